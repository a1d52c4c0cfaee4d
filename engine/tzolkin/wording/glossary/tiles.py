"""What buildings, monuments and wealth tiles cost and give, under one player's rules."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import assert_never

from msgspec.structs import replace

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
from engine.tzolkin.wording.glossary.terms import amounts
from engine.vocabulary import counted, together


def cost_text(tile: str, player: Player) -> str:
    """Describe a tile's price in blocks, before Architecture and renovation."""
    customs = player.customs
    cost, extra = amounts(customs.edition.constructions[tile].cost), customs.extra_blocks_to_build()
    if extra and tile not in printed.MONUMENTS:
        return f"{cost} and any {counted(extra, 'block')}"
    return cost


def farm_feeds_fully(player: Player) -> bool:
    """Tell whether a worker of this player would eat nothing if a farm covered it."""
    with_farm = replace(player, built=(*player.built, "farm_one"))
    return min(food_day.rations(with_farm)) == 0


def effects_text(effects: Sequence[TileEffect], player: Player) -> str:
    """Describe the effects in their order, followed by any toll on them."""
    gifts = ", ".join(effect_text(effect, player) for effect in effects)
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
            return f"{vp} VP"
        case Climb(temple, steps):
            if temple is None:
                return f"{counted(steps, 'step')} in any temple"
            return counted(steps, f"{temple.title} step")
        case FreeAdvance(track, advances):
            if track is None:
                return f"{counted(advances, 'free advance')} of your choice"
            return f"{track.title} advance"
        case Farm(workers, discount):
            if discount:
                return f"every worker eats {discount} less"
            eaters = "1 worker eats" if workers == 1 else f"{workers} workers eat"
            if farm_feeds_fully(player):
                return f"{eaters} nothing"
            return f"{eaters} {printed.RATION} corn less{' each' if workers > 1 else ''}"
        case ExtraWorker():
            return "an extra worker"
        case GrantBuild():
            return "build again"
        case GrantMarket():
            return "trade at the market"
        case GrantAnyAction():
            return f"any small-gear action for {printed.UXMAL_ANY_ACTION_CORN} corn"
        case Income((first, second)) if first != second:
            return f"{amounts(first)} each Food Day in Age 1, {amounts(second)} in Age 2"
        case Income(by_age):
            return f"{amounts(by_age[0])} each Food Day"
        case GrantMonument():
            return "may build a monument"
        case ExchangeLevels():
            return "one technology down a level, the other three up"
        case OfferSkull(vp):
            return f"{vp} VP, 1 step in any temple"
        case _:
            assert_never(effect)


_COUNTED = {
    "tombs": "tomb you own, this one too",
    "civics": "civic tile you own, this one too",
    "shrines": "shrine you own, this one too",
    "all_constructions": "building and monument you own",
    "all_monuments": "monument built by anyone",
    "corn_tiles": "corn tile you hold",
    "wood_tiles": "wood tile you hold",
    "workers": "workers",
    "tech_levels": "technology level",
    "maxed_techs": f"technologies at level {printed.TOP_LEVEL}",
    "best_temple": "step above the start in your best temple",
    "temples_again": "point on your three temple steps",
    "placed_skulls": "skull at Chichen Itza",
}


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
        return f"{points} VP for {counts} {_COUNTED[tile]}"
    each = monument.rate(players)
    return f"{each} VP per {_COUNTED[tile]}"
