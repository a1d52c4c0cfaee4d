"""What buildings, monuments and wealth tiles cost and give, under one player's rules."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import assert_never

from msgspec.structs import replace

from engine.language import Translated, mark, tr, trn
from engine.phrasing import commas, together
from engine.tzolkin.model import components as printed
from engine.tzolkin.model.pieces import Goods
from engine.tzolkin.model.state import Player
from engine.tzolkin.model.tiles import (
    Climb,
    ExchangeLevels,
    ExtraWorker,
    Farm,
    FreeAdvance,
    GrantAnyAction,
    GrantBuild,
    GrantMarket,
    GrantMonument,
    Income,
    OfferSkull,
    Points,
    TileEffect,
)
from engine.tzolkin.rounds import food_day
from engine.tzolkin.wording.glossary import tolls
from engine.tzolkin.wording.glossary.terms import amounts, steps_text


def cost_text(tile: str, player: Player) -> str:
    """Describe a tile's price in blocks, before Architecture and renovation."""
    customs = player.customs
    cost, extra = amounts(customs.edition.constructions[tile].cost), customs.extra_blocks_to_build()
    if extra and tile not in printed.MONUMENTS:
        return trn(
            "{cost} and any {count} block", "{cost} and any {count} blocks", extra, cost=cost
        )
    return cost


def farm_feeds_fully(player: Player) -> bool:
    """Tell whether a worker of this player would eat nothing if a farm covered it."""
    with_farm = replace(player, built=(*player.built, "farm_one"))
    return min(food_day.rations(with_farm)) == 0


def effects_text(effects: Sequence[TileEffect], player: Player) -> str:
    """Describe the effects in their order, followed by any toll on them."""
    gifts = commas(effect_text(effect, player) for effect in effects)
    return gifts + tolls.on_effects(player, effects)


def wealth_text(tiles: Iterable[str], player: Player) -> str:
    tiles = list(tiles)
    effects = [effect for tile in tiles for effect in printed.WEALTH[tile].effects]
    goods = sum((effect for effect in effects if isinstance(effect, Goods)), Goods())
    others = [effect for effect in effects if not isinstance(effect, Goods)]
    if len(tiles) <= printed.WEALTH_KEPT:
        return effects_text([goods, *others] if goods else others, player)
    # The gifts of extra tiles would overflow a list entry, so equal rises are grouped.
    rises: Counter[str] = Counter()
    rest = []
    for effect in others:
        if isinstance(effect, Climb) and effect.temple is not None:
            rises[effect.temple.title] += effect.steps
        elif isinstance(effect, FreeAdvance) and effect.track is not None:
            rises[effect.track.title] += effect.advances
        else:
            rest.append(effect_text(effect, player))
    ranked = sorted(set(rises.values()), reverse=True)
    risen = [
        f"+{rise} {together([title for title in rises if rises[title] == rise])}" for rise in ranked
    ]
    return "; ".join(filter(None, [amounts(goods), *risen, *rest]))


def effect_text(effect: TileEffect, player: Player) -> str:
    match effect:
        case Goods():
            return amounts(effect)
        case Points(vp):
            return tr("{vp} VP", vp=vp)
        case Climb(temple, steps):
            if temple is None:
                return trn("{count} step in any temple", "{count} steps in any temple", steps)
            return steps_text(temple, steps)
        case FreeAdvance(track, advances):
            if track is None:
                return trn(
                    "{count} free advance of your choice",
                    "{count} free advances of your choice",
                    advances,
                )
            return tr("{track} advance", track=track.title)
        case Farm(workers, discount):
            if discount:
                return tr("every worker eats {discount} less", discount=discount)
            if farm_feeds_fully(player):
                return trn("{count} worker eats nothing", "{count} workers eat nothing", workers)
            return trn(
                "{count} worker eats {corn} corn less",
                "{count} workers eat {corn} corn less each",
                workers,
                corn=printed.RATION,
            )
        case ExtraWorker():
            return tr("an extra worker")
        case GrantBuild():
            return tr("build again")
        case GrantMarket():
            return tr("trade at the market")
        case GrantAnyAction():
            return tr("any small-gear action for {corn} corn", corn=printed.UXMAL_ANY_ACTION_CORN)
        case Income((first, second)) if first != second:
            return tr(
                "{goods} each Food Day in Age 1, {later_goods} in Age 2",
                goods=amounts(first),
                later_goods=amounts(second),
            )
        case Income(by_age):
            return tr("{goods} each Food Day", goods=amounts(by_age[0]))
        case GrantMonument():
            return tr("may build a monument")
        case ExchangeLevels():
            return tr("one technology down a level, the other three up")
        case OfferSkull(vp):
            return tr("{vp} VP, 1 step in any temple", vp=vp)
        case _:
            assert_never(effect)


_COUNTED = Translated(
    {
        "tombs": mark("tomb you own, this one too"),
        "civics": mark("civic tile you own, this one too"),
        "shrines": mark("shrine you own, this one too"),
        "all_constructions": mark("building and monument you own"),
        "all_monuments": mark("monument built by anyone"),
        "corn_tiles": mark("corn tile you hold"),
        "wood_tiles": mark("wood tile you hold"),
        "workers": mark("workers"),
        "tech_levels": mark("technology level"),
        "maxed_techs": lambda: tr("technologies at level {top_level}", top_level=printed.TOP_LEVEL),
        "best_temple": mark("step above the start in your best temple"),
        "temples_again": mark("point on your three temple steps"),
        "placed_skulls": mark("skull at Chichen Itza"),
    }
)


def tile_text(tile: str, players: int, player: Player) -> str:
    """Describe what a building, monument or wealth tile gives, in a game of that many players."""
    if tile in printed.WEALTH:  # It takes effect before any prophecy.
        return effects_text(printed.WEALTH[tile].effects, player.under(prophecy=""))
    if building := player.customs.edition.buildings.get(tile):
        return effects_text(building.effects, player)
    monument = printed.MONUMENTS[tile]
    if monument.vp_by_count:
        table = {count: vp for count, vp in monument.vp_by_count.items() if vp}
        points, counts = "/".join(map(str, table.values())), "/".join(map(str, table))
        return tr(
            "{points} VP for {counts} {things}", points=points, counts=counts, things=_COUNTED[tile]
        )
    each = monument.rate(players)
    return tr("{vp} VP per {thing}", vp=each, thing=_COUNTED[tile])
