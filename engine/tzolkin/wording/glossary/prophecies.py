"""The prophecies in words."""

from typing import NamedTuple

from engine.tzolkin.expansion.editions import Edition
from engine.tzolkin.model.components import FOOD_DAYS, MARKET, TEMPLES, UXMAL_CORN_PER_BLOCK
from engine.tzolkin.model.state import Position
from engine.vocabulary import counted
from engine.wording import points

NAMES = {
    "wrathful_gods": "Wrathful Gods",
    **{f"angry_{temple.word}": f"Angry {temple.title}" for temple in TEMPLES},
    "forest_fires": "Forest Fires",
    "drought": "Drought",
    "gold_shortage": "Gold Shortage",
    "desecration": "Desecration",
    "teacher_shortage": "Teacher Shortage",
    "forgotten_lore": "Forgotten Lore",
    "crowded_cities": "Crowded Cities",
    "hunger": "Hunger",
    "high_floodwaters": "High Floodwaters",
}


class Omen(NamedTuple):
    calamity: str
    counts: str
    fine_print: str


def omen(prophecy: str, edition: Edition) -> Omen:
    size = edition.calamities[prophecy].size
    blocks = counted(size, "block")
    return {
        "wrathful_gods": Omen(
            f"Each step up a temple has a toll of {size} corn.",
            "temple steps in all",
            "A bottom step counts as −1. A step that would be lost anyway has no toll.",
        ),
        **{
            f"angry_{temple.word}": Omen(
                f"Each step up {temple.title} has a toll of {blocks}.",
                f"step in {temple.title}",
                "You choose the kind of block. The other two temples have no toll.",
            )
            for temple in TEMPLES
        },
        "forest_fires": Omen(
            f"The jungle gives {size} wood less.",
            "wood tiles",
            "You still keep the tile. Wood from anywhere else is not touched.",
        ),
        "drought": Omen(
            f"The jungle gives {size} corn less.",
            "corn tiles",
            "That holds for burning too, but not for fishing at Palenque 1.",
        ),
        "gold_shortage": Omen(
            f"Each gold you gain has a toll of {size} corn.",
            "gold held",
            f"The market sells gold for {MARKET['gold'] + size} and still buys it for "
            f"{MARKET['gold']}. Gold from income and temples has the toll too.",
        ),
        "desecration": Omen(
            "Each skull you gain has a toll of a step down in a temple.",
            "skulls held",
            "Offering a skull has no toll, but an offered skull is no longer counted.",
        ),
        "teacher_shortage": Omen(
            f"Every technology advance costs {blocks} more.",
            "technology levels",
            "For an advance that would be free, the block is a toll that you may decline.",
        ),
        "forgotten_lore": Omen(
            f"Level {size} of every technology does nothing.",
            f"tracks at level {size} or more",
            "The other levels and the bonuses work, and you must still climb through this one.",
        ),
        "crowded_cities": Omen(
            f"Every building costs {blocks} more.",
            "buildings owned",
            f"Any kind will do, or {size * UXMAL_CORN_PER_BLOCK} corn at Uxmal 4, and no discount "
            "takes it off. Monuments neither cost more nor count.",
        ),
        "hunger": Omen(
            f"On its Food Day each worker eats {size} corn more.",
            "workers fed",
            "That includes a worker whom a farm covers. One who still eats nothing counts as fed.",
        ),
        "high_floodwaters": Omen(
            f"Placing at Chichen Itza costs {size} corn more.",
            "workers at Chichen Itza",
            "A worker on the last space counts, since the gears turn only after the scoring.",
        ),
    }[prophecy]


def signed_points(vp: int) -> str:
    return f"+{points(vp)}" if vp > 0 else points(vp)


def bands(prophecy: str, edition: Edition) -> list[tuple[str, int]]:
    """Return each range of counts, in words, with the points that it scores."""
    first, *rest = thresholds = edition.calamities[prophecy].thresholds
    between = [
        str(low) if high == low + 1 else f"{low}–{high - 1}"
        for low, high in zip(thresholds, rest, strict=False)
    ]
    ranges = [f"under {first}", *between, f"{thresholds[-1]}+"]
    return list(zip(ranges, edition.prophecy_points, strict=True))


def scoring_text(prophecy: str, edition: Edition) -> str:
    table = ", ".join(f"{signed_points(vp)} VP for {span}" for span, vp in bands(prophecy, edition))
    return f"It counts your {omen(prophecy, edition).counts}: {table}."


def days(order: int) -> tuple[int, int]:
    """Return the first and last day of the prophecy drawn in this order (counted from 0).

    It assumes that no Food Day is jumped.
    """
    return FOOD_DAYS[order].day + 1, FOOD_DAYS[order + 1].day


def timing(position: Position, order: int) -> str:
    first, last = days(order)
    if position.modules.prophecies[order] == position.prophecy:
        return f"in force, scored on day {max(last, position.date)}"
    if position.food_days > order + 1:
        return "over"
    # A Food Day that was jumped is held a day late, and holds back the prophecy after it.
    return f"days {max(first, position.day + 1)}–{last}"
