"""Words for goods, tiles, technologies and actions, as they are printed."""

from collections import Counter
from collections.abc import Iterable
from typing import assert_never

from engine.tzolkin import components as printed
from engine.tzolkin.expansion.editions import EDITIONS, Edition, latest
from engine.tzolkin.pieces import Goods, Space, Track
from engine.tzolkin.tiles import (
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
from engine.vocabulary import counted, together

HAND_LETTERS = "ABCD"
"""Players know the wealth tiles in their hand by these letters, never by id."""
START_ICON = "start"
_LATEST = EDITIONS[latest()]
TILE_NAMES = {tile: it.name for tile, it in _LATEST.constructions.items()}


def gear_icon(space: Space) -> str:
    """Goods have icons too, under the names of their fields."""
    return space.gear.name.lower()


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def amounts(goods: Goods, sign: str = "") -> str:
    return ", ".join(
        sign + (counted(amount, "skull") if kind == "skulls" else f"{amount} {kind}")
        for kind, amount in goods.items()
    )


def temple_points_text(steps: int, bonus: int) -> str:
    return f"{signed(steps + bonus)} VP (steps {signed(steps)}, bonuses {signed(bonus)})"


def readable(step: str) -> str:
    """A step as a person would type it, with tiles by name."""
    verb, *words = step.split()
    if verb in ("build", "monument"):
        words = [TILE_NAMES.get(word, word) for word in words]
    return " ".join([verb, *words])


def effects_text(effects: Iterable[TileEffect]) -> str:
    return ", ".join(map(effect_text, effects))


def wealth_text(tiles: Iterable[str]) -> str:
    tiles = list(tiles)
    effects = [effect for tile in tiles for effect in printed.WEALTH[tile].effects]
    goods = sum((effect for effect in effects if isinstance(effect, Goods)), Goods())
    others = [effect for effect in effects if not isinstance(effect, Goods)]
    if len(tiles) <= printed.WEALTH_KEPT:
        return effects_text([goods, *others] if goods else others)
    # More tiles than usual give more than an entry of a list has room for.
    rises: Counter[str] = Counter()
    rest = []
    for effect in others:
        if isinstance(effect, Climb) and effect.temple is not None:
            rises[effect.temple.title] += effect.steps
        elif isinstance(effect, FreeAdvance) and effect.track is not None:
            rises[effect.track.title] += effect.advances
        else:
            rest.append(effect_text(effect))
    ranked = sorted(set(rises.values()), reverse=True)
    risen = [f"+{n} {together([it for it in rises if rises[it] == n])}" for n in ranked]
    return "; ".join(filter(None, [amounts(goods), *risen, *rest]))


def effect_text(effect: TileEffect) -> str:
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
            return f"{counted(workers, 'worker')} {'eats' if workers == 1 else 'eat'} nothing"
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


def tile_text(tile: str, players: int, edition: Edition = _LATEST) -> str:
    """What a building, monument or wealth tile gives."""
    if tile in printed.WEALTH:
        return effects_text(printed.WEALTH[tile].effects)
    if tile in edition.buildings:
        return effects_text(edition.buildings[tile].effects)
    monument = printed.MONUMENTS[tile]
    if monument.vp_by_count:
        table = {count: vp for count, vp in monument.vp_by_count.items() if vp}
        points, counts = "/".join(map(str, table.values())), "/".join(map(str, table))
        return f"{points} VP for {counts} {_COUNTED[tile]}"
    each = monument.rate(players)
    return f"{each} VP per {_COUNTED[tile]}"


def _step_up(table: tuple[int, ...], level: int) -> int:
    return table[level] - table[level - 1]


LEVEL_TEXTS: dict[Track, tuple[str, ...]] = {
    Track.AGRICULTURE: (
        f"+{_step_up(printed.JUNGLE_EXTRA_CORN, 1)} corn from the jungle",
        f"+{printed.FISHING_EXTRA_CORN[2]} corn from fishing, and jungle corn needs no tile",
        f"+{_step_up(printed.JUNGLE_EXTRA_CORN, 3)} more corn from the jungle",
        "a step in any temple",
    ),
    Track.EXTRACTION: (
        f"+{printed.EXTRA_WOOD[1]} wood from Yaxchilan and the jungle",
        f"+{printed.EXTRA_STONE[2]} stone from Yaxchilan",
        f"+{printed.EXTRA_GOLD[3]} gold from Yaxchilan",
        f"any {printed.EXTRACTION_BONUS_BLOCKS} blocks",
    ),
    Track.ARCHITECTURE: (
        f"+{printed.ARCHITECTURE_CORN[1]} corn per building",
        f"+{printed.ARCHITECTURE_VP[2]} VP per building",
        f"buildings cost {counted(printed.ARCHITECTURE_DISCOUNT[3], 'block')} less",
        f"{printed.ARCHITECTURE_BONUS_VP} VP",
    ),
    Track.THEOLOGY: (
        "use the next space up at Chichen Itza",
        f"a temple step for {counted(printed.THEOLOGY_CLIMB_BLOCKS, 'block')} after an offering",
        f"+{counted(printed.EXTRA_SKULLS[3], 'skull')} from Yaxchilan 4",
        counted(printed.THEOLOGY_BONUS_SKULLS, "skull"),
    ),
}
"""What levels 1, 2 and 3 and the bonus give."""
