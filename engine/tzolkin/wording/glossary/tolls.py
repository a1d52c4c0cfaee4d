"""Tolls in words, so that no label promises for nothing what has a price."""

from collections.abc import Iterable

from engine.language import tr
from engine.phrasing import labelled
from engine.tzolkin.expansion import tolls
from engine.tzolkin.gears import temples
from engine.tzolkin.model.components import TEMPLES, TOP_LEVEL
from engine.tzolkin.model.customs import Price
from engine.tzolkin.model.events import Declined
from engine.tzolkin.model.pieces import GOODS_NAMES, Goods, Temple, Track
from engine.tzolkin.model.questions import Toll
from engine.tzolkin.model.state import Player
from engine.tzolkin.model.tiles import (
    Climb,
    ExchangeLevels,
    FreeAdvance,
    Income,
    OfferSkull,
    TileEffect,
)
from engine.tzolkin.wording.glossary.terms import (
    amount_text,
    amounts,
    blocks_text,
    level_texts,
    steps_text,
)


def price_text(price: Price) -> str:
    if price.corn:
        return amount_text("corn", price.corn)
    return blocks_text(price.blocks) if price.blocks else tr("a step down")


def can_pay(player: Player, price: Price) -> bool:
    if price.steps_down:
        return bool(temples.can_anger(player))
    return player.corn >= price.corn and player.blocks >= price.blocks


def prize(toll: Toll) -> str:
    if toll.goods:
        return amounts(toll.goods)
    if toll.temple is not None:
        return steps_text(toll.temple, 1)
    assert toll.track is not None
    return tr("1 {track} advance", track=toll.track.title)


def offer(player: Player, toll: Toll) -> str:
    return tr(
        "{prize} for {price}",
        prize=prize(toll),
        price=price_text(tolls.price(player.customs, toll)),
    )


def unpaid(event: Declined) -> str:
    return tr("{prize} forgone", prize=prize(Toll(event.lost, event.temple, event.track)))


def _remark(player: Player, price: Price | None, toll: str, is_now: bool) -> str:
    """Put a toll's name and price in brackets, or return "" if there is no price."""
    if price is None:
        return ""
    if is_now and not can_pay(player, price):
        return " " + tr("({toll}: {price}, which you lack)", toll=toll, price=price_text(price))
    return f" ({labelled(toll, price_text(price))})"


def on_steps(player: Player, is_now: bool = True) -> str:
    """Return a note on any toll, to follow text that promises steps in temples of one's choice."""
    tolled = {temple: price for temple in TEMPLES if (price := player.customs.toll_on_step(temple))}
    if not tolled:
        return ""
    temple, price = next(iter(tolled.items()))
    toll = tr("toll per step") if len(tolled) > 1 else tr("toll in {temple}", temple=temple.title)
    return _remark(player, price, toll, is_now)


def on_goods(player: Player, kind: str, is_now: bool = True) -> str:
    toll = tr("toll per {goods}", goods=GOODS_NAMES[kind])
    return _remark(player, player.customs.toll_on_goods(kind), toll, is_now)


def on_step_in(player: Player, temple: Temple) -> str:
    """Return a note on any toll for a step that is promised in one temple."""
    return on_steps(player, is_now=False) if player.customs.toll_on_step(temple) else ""


def on_each_of(player: Player, goods: Goods) -> str:
    """Return a note on any toll for these goods, which are to come later."""
    return "".join(on_goods(player, kind, is_now=False) for kind, _ in goods.items())


def on_free_advance(player: Player) -> str:
    return _remark(player, player.customs.toll_on_free_advance(), tr("toll"), True)


def on_effects(player: Player, effects: Iterable[TileEffect]) -> str:
    """Return a note on each toll that a tile's effects meet, without repeats."""
    return "".join(dict.fromkeys(_on_effect(player, effect) for effect in effects))


def _on_effect(player: Player, effect: TileEffect) -> str:
    match effect:
        case Goods():
            return on_each_of(player, effect)
        case Income(by_age):
            return on_each_of(player, sum(by_age, Goods()))
        case Climb(temple) if temple is not None:
            return on_step_in(player, temple)
        case Climb() | OfferSkull():
            return on_steps(player, is_now=False)
        case FreeAdvance() | ExchangeLevels():
            return _remark(
                player, player.customs.toll_on_free_advance(), tr("toll per advance"), False
            )
    return ""


def on_level(player: Player, track: Track, level: int, is_now: bool = False) -> str:
    """Return a note on what the prophecy does to a technology's level.

    The bonus counts as the level after the top one.
    """
    if not player.customs.level_works(level):
        return ", " + tr("once this prophecy is over")
    match track, level:
        case (Track.AGRICULTURE, 4) | (Track.THEOLOGY, 2):
            return on_steps(player, is_now=False)
        case Track.EXTRACTION, 3 | 4:
            return on_goods(player, "gold", is_now=False)
        case Track.THEOLOGY, 3 | 4:
            return on_goods(player, "skulls", is_now)
    return ""


def advance_text(player: Player, track: Track) -> str:
    """Describe what the player's next advance on a track gives."""
    level = player.tech[track]
    is_bonus = level == TOP_LEVEL
    if is_bonus and player.customs.may_choose_bonus():
        return tr("any track's bonus")
    return level_texts(track)[level] + on_level(player, track, level + 1, is_now=is_bonus)
