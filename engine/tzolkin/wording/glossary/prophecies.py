"""The prophecies in words."""

from typing import NamedTuple

from engine.language import Translated, mark, tr, trc
from engine.phrasing import commas
from engine.tzolkin.expansion.editions import Edition
from engine.tzolkin.model.components import FOOD_DAYS, MARKET, TEMPLES, UXMAL_CORN_PER_BLOCK
from engine.tzolkin.model.state import Position
from engine.tzolkin.wording.glossary.terms import blocks_text
from engine.wording import points

NAMES = Translated(
    {
        "wrathful_gods": mark("Wrathful Gods"),
        "angry_chaac": mark("Angry Chaac"),
        "angry_quetzalcoatl": mark("Angry Quetzalcoatl"),
        "angry_kukulcan": mark("Angry Kukulcan"),
        "forest_fires": mark("Forest Fires"),
        "drought": mark("Drought"),
        "gold_shortage": mark("Gold Shortage"),
        "desecration": mark("Desecration"),
        "teacher_shortage": mark("Teacher Shortage"),
        "forgotten_lore": mark("Forgotten Lore"),
        "crowded_cities": mark("Crowded Cities"),
        "hunger": mark("Hunger"),
        "high_floodwaters": mark("High Floodwaters"),
    }
)


class Omen(NamedTuple):
    calamity: str
    counts: str
    fine_print: str


def omen(prophecy: str, edition: Edition) -> Omen:
    size = edition.calamities[prophecy].size
    blocks = blocks_text(size)
    return {
        "wrathful_gods": Omen(
            tr("Each step up a temple has a toll of {size} corn.", size=size),
            tr("temple steps in all"),
            tr("A bottom step counts as −1. A step that would be lost anyway has no toll."),
        ),
        **{
            f"angry_{temple.word}": Omen(
                tr(
                    "Each step up {title} has a toll of {blocks}.",
                    title=temple.title,
                    blocks=blocks,
                ),
                tr("step in {title}", title=temple.title),
                tr("You choose the kind of block. The other two temples have no toll."),
            )
            for temple in TEMPLES
        },
        "forest_fires": Omen(
            tr("The jungle gives {size} wood less.", size=size),
            tr("wood tiles"),
            tr("You still keep the tile. Wood from anywhere else is not touched."),
        ),
        "drought": Omen(
            tr("The jungle gives {size} corn less.", size=size),
            tr("corn tiles"),
            tr("That holds for burning too, but not for fishing at Palenque 1."),
        ),
        "gold_shortage": Omen(
            tr("Each gold you gain has a toll of {size} corn.", size=size),
            tr("gold held"),
            tr(
                "The market sells gold for {asked} and still buys it for {paid}. Gold from income "
                "and temples has the toll too.",
                asked=MARKET["gold"] + size,
                paid=MARKET["gold"],
            ),
        ),
        "desecration": Omen(
            tr("Each skull you gain has a toll of a step down in a temple."),
            tr("skulls held"),
            tr("Offering a skull has no toll, but an offered skull is no longer counted."),
        ),
        "teacher_shortage": Omen(
            tr("Every technology advance costs {blocks} more.", blocks=blocks),
            tr("technology levels"),
            tr("For an advance that would be free, the block is a toll that you may decline."),
        ),
        "forgotten_lore": Omen(
            tr("Level {size} of every technology does nothing.", size=size),
            tr("tracks at level {size} or more", size=size),
            tr("The other levels and the bonuses work, and you must still climb through this one."),
        ),
        "crowded_cities": Omen(
            tr("Every building costs {blocks} more.", blocks=blocks),
            tr("buildings owned"),
            tr(
                "Any kind will do, or {size} corn at Uxmal 4, and no discount takes it off. "
                "Monuments neither cost more nor count.",
                size=size * UXMAL_CORN_PER_BLOCK,
            ),
        ),
        "hunger": Omen(
            tr("On its Food Day each worker eats {size} corn more.", size=size),
            tr("workers fed"),
            tr(
                "That includes a worker whom a farm covers. One who still eats nothing counts as "
                "fed."
            ),
        ),
        "high_floodwaters": Omen(
            tr("Placing at Chichen Itza costs {size} corn more.", size=size),
            tr("workers at Chichen Itza"),
            tr("A worker on the last space counts, since the gears turn only after the scoring."),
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
    ranges = [tr("under {first}", first=first), *between, f"{thresholds[-1]}+"]
    return list(zip(ranges, edition.prophecy_points, strict=True))


def scoring_text(prophecy: str, edition: Edition) -> str:
    table = commas(
        tr("{vp} VP for {span}", vp=signed_points(vp), span=span)
        for span, vp in bands(prophecy, edition)
    )
    return tr(
        "It counts your {counts}: {table}.", counts=omen(prophecy, edition).counts, table=table
    )


def days(order: int) -> tuple[int, int]:
    """Return the first and last day of the prophecy drawn in this order (counted from 0).

    It assumes that no Food Day is jumped.
    """
    return FOOD_DAYS[order].day + 1, FOOD_DAYS[order + 1].day


def timing(position: Position, order: int) -> str:
    first, last = days(order)
    if position.modules.prophecies[order] == position.prophecy:
        return tr("in force, scored on day {last}", last=max(last, position.date))
    if position.food_days > order + 1:
        return trc("a prophecy", "over")
    # A Food Day that was jumped is held a day late, and holds back the prophecy after it.
    return tr("days {first}–{last}", first=max(first, position.day + 1), last=last)
