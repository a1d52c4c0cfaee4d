"""Words for goods, tiles, technologies and actions, as they are printed."""

from collections.abc import Sequence

from engine.language import Translated, mark, tr, trn
from engine.phrasing import commas
from engine.tzolkin.expansion.editions import EDITIONS, latest
from engine.tzolkin.model import components as printed
from engine.tzolkin.model.pieces import Goods, Space, Temple, Track
from engine.tzolkin.steps import parse

HAND_LETTERS = "ABCD"
"""Players know the wealth tiles in their hand by these letters, never by id."""
KIND_NAMES = Translated(
    {"farm": mark("farm"), "civic": mark("civic"), "tomb": mark("tomb"), "shrine": mark("shrine")}
)
TEMPLE_COLOURS = Translated(
    {"brown": mark("brown"), "yellow": mark("yellow"), "green": mark("green")}
)
START_ICON = "start"
TILE_NAMES = Translated(
    {tile: construction.name for tile, construction in EDITIONS[latest()].constructions.items()}
)


def gear_icon(space: Space) -> str:
    """Return the icon name of a space's gear. Goods have icons too, named after their fields."""
    return space.gear.name.lower()


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def amount_text(kind: str, amount: int) -> str:
    """Write an amount of one kind of goods. Other languages have plurals where English has none."""
    match kind:
        case "corn":
            return trn("{count} corn", "{count} corn", amount)
        case "wood":
            return trn("{count} wood", "{count} wood", amount)
        case "stone":
            return trn("{count} stone", "{count} stone", amount)
        case "gold":
            return trn("{count} gold", "{count} gold", amount)
    return trn("{count} skull", "{count} skulls", amount)


def amounts(goods: Goods, sign: str = "") -> str:
    return commas(sign + amount_text(kind, amount) for kind, amount in goods.items())


def blocks_text(count: int) -> str:
    return trn("{count} block", "{count} blocks", count)


def days_text(count: int) -> str:
    return trn("{count} day", "{count} days", count)


def steps_text(temple: Temple, count: int) -> str:
    return trn("{count} {temple} step", "{count} {temple} steps", count, temple=temple.title)


def temple_points_text(steps: int, bonus: int) -> str:
    return tr(
        "{vp} VP (steps {steps}, bonuses {bonus})",
        vp=signed(steps + bonus),
        steps=signed(steps),
        bonus=signed(bonus),
    )


def readable(step: str) -> str:
    """Write a step as a person would type it, with tiles by name."""
    parsed = parse(step)
    if not parsed.tile:
        return step
    plain = " plain" if parsed.is_plain else ""
    over = f" over {TILE_NAMES[parsed.over]}" if parsed.over else ""
    return f"{parsed.verb} {TILE_NAMES[parsed.tile]}{plain}{over}"


def level_name(track: Track, level: int) -> str:
    """Name a level of a track. The bonus counts as the level after the top one."""
    if level > printed.TOP_LEVEL:
        return tr("{track} bonus", track=track.title)
    return f"{track.title} {level}"


def price_list(costs: Sequence[str]) -> str:
    return commas(costs) or tr("free")


def _step_up(table: tuple[int, ...], level: int) -> int:
    return table[level] - table[level - 1]


def level_texts(track: Track) -> tuple[str, ...]:
    """Describe what levels 1, 2 and 3 of a track give, and then its bonus."""
    match track:
        case Track.AGRICULTURE:
            return (
                tr("+{corn} corn from the jungle", corn=_step_up(printed.JUNGLE_EXTRA_CORN, 1)),
                tr(
                    "+{corn} corn from fishing, and jungle corn needs no tile",
                    corn=printed.FISHING_EXTRA_CORN[2],
                ),
                tr(
                    "+{corn} more corn from the jungle", corn=_step_up(printed.JUNGLE_EXTRA_CORN, 3)
                ),
                tr("a step in any temple"),
            )
        case Track.EXTRACTION:
            return (
                tr(
                    "+{goods} from Yaxchilan and the jungle",
                    goods=amount_text("wood", printed.EXTRA_WOOD[1]),
                ),
                tr("+{goods} from Yaxchilan", goods=amount_text("stone", printed.EXTRA_STONE[2])),
                tr("+{goods} from Yaxchilan", goods=amount_text("gold", printed.EXTRA_GOLD[3])),
                tr("any {blocks}", blocks=blocks_text(printed.EXTRACTION_BONUS_BLOCKS)),
            )
        case Track.ARCHITECTURE:
            return (
                tr("+{corn} corn per building", corn=printed.ARCHITECTURE_CORN[1]),
                tr("+{vp} VP per building", vp=printed.ARCHITECTURE_VP[2]),
                tr(
                    "buildings cost {blocks} less",
                    blocks=blocks_text(printed.ARCHITECTURE_DISCOUNT[3]),
                ),
                tr("{vp} VP", vp=printed.ARCHITECTURE_BONUS_VP),
            )
    return (
        tr("use the next space up at Chichen Itza"),
        tr(
            "a temple step for {blocks} after an offering",
            blocks=blocks_text(printed.THEOLOGY_CLIMB_BLOCKS),
        ),
        tr("+{goods} from Yaxchilan 4", goods=amount_text("skulls", printed.EXTRA_SKULLS[3])),
        amount_text("skulls", printed.THEOLOGY_BONUS_SKULLS),
    )
