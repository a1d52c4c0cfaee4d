"""Tolls in words, so that no label promises for nothing what has a price."""

from engine.tzolkin import temples
from engine.tzolkin.components import TEMPLES, TOP_LEVEL
from engine.tzolkin.customs import Price
from engine.tzolkin.events import Declined
from engine.tzolkin.expansion import tolls
from engine.tzolkin.pieces import Track
from engine.tzolkin.questions import Toll
from engine.tzolkin.state import Player
from engine.tzolkin.wording.terms import LEVEL_TEXTS, amounts
from engine.vocabulary import counted


def price_text(price: Price) -> str:
    if price.corn:
        return f"{price.corn} corn"
    return counted(price.blocks, "block") if price.blocks else "a step down"


def can_pay(player: Player, price: Price) -> bool:
    if price.steps_down:
        return bool(temples.can_anger(player))
    return player.corn >= price.corn and player.blocks >= price.blocks


def prize(toll: Toll) -> str:
    if toll.goods:
        return amounts(toll.goods)
    if toll.temple is not None:
        return f"1 {toll.temple.title} step"
    assert toll.track is not None
    return f"1 {toll.track.title} advance"


def offer(player: Player, toll: Toll) -> str:
    return f"{prize(toll)} for {price_text(tolls.price(player.customs, toll))}"


def unpaid(event: Declined) -> str:
    return f"{prize(Toll(event.lost, event.temple, event.track))} forgone"


def _remark(player: Player, price: Price | None, on: str, is_now: bool) -> str:
    if price is None:
        return ""
    lacking = ", which you lack" * (is_now and not can_pay(player, price))
    return f" (toll{on}: {price_text(price)}{lacking})"


def on_steps(player: Player, is_now: bool = True) -> str:
    """To follow words that promise steps in temples of the player's choice."""
    tolled = {it: price for it in TEMPLES if (price := player.customs.toll_on_step(it))}
    where = "" if len(tolled) == len(TEMPLES) else "".join(f" in {it.title}" for it in tolled)
    return _remark(player, next(iter(tolled.values()), None), where or " per step", is_now)


def on_goods(player: Player, kind: str, is_now: bool = True) -> str:
    each = f" per {kind.removesuffix('s')}"
    return _remark(player, player.customs.toll_on_goods(kind), each, is_now)


def on_free_advance(player: Player) -> str:
    return _remark(player, player.customs.toll_on_free_advance(), "", True)


def bonus_text(player: Player, track: Track) -> str:
    remarks = {
        Track.AGRICULTURE: on_steps(player, is_now=False),
        Track.EXTRACTION: on_goods(player, "gold", is_now=False),
        Track.THEOLOGY: on_goods(player, "skulls"),
    }
    return LEVEL_TEXTS[track][TOP_LEVEL] + remarks.get(track, "")


def advance_text(player: Player, track: Track) -> str:
    """What the player's next advance on that track gives."""
    customs, level = player.customs, player.tech[track]
    if level == TOP_LEVEL:
        return "any track's bonus" if customs.may_choose_bonus() else bonus_text(player, track)
    asleep = ", once this prophecy is over" * (not customs.level_works(level + 1))
    return LEVEL_TEXTS[track][level] + asleep
