"""Words for goods, tiles, technologies and actions, as they are printed."""

from engine.tzolkin.expansion.editions import EDITIONS, latest
from engine.tzolkin.model import components as printed
from engine.tzolkin.model.pieces import Goods, Space, Track
from engine.tzolkin.steps import parse
from engine.vocabulary import counted

HAND_LETTERS = "ABCD"
"""Players know the wealth tiles in their hand by these letters, never by id."""
START_ICON = "start"
TILE_NAMES = {
    tile: construction.name for tile, construction in EDITIONS[latest()].constructions.items()
}


def gear_icon(space: Space) -> str:
    """Return the icon name of a space's gear. Goods have icons too, named after their fields."""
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
    """Write a step as a person would type it, with tiles by name."""
    parsed = parse(step)
    if not parsed.tile:
        return step
    plain = " plain" if parsed.is_plain else ""
    over = f" over {TILE_NAMES[parsed.over]}" if parsed.over else ""
    return f"{parsed.verb} {TILE_NAMES[parsed.tile]}{plain}{over}"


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
