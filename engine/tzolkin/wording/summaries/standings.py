"""Who leads, and what is still to be had."""

from collections import Counter

from engine.language import Translated, mark, tr
from engine.standings import Prospect, Standings
from engine.tzolkin import rules
from engine.tzolkin.model.components import STACKS
from engine.tzolkin.model.state import Player, Position, View
from engine.tzolkin.rounds import scoring
from engine.tzolkin.views import face_down
from engine.tzolkin.wording.glossary.terms import TILE_NAMES
from engine.tzolkin.wording.summaries.description import offer_text

_TEMPLES = Translated(
    {
        2: mark("Both temple scorings are counted, at today's steps."),
        1: mark("The last temple scoring is counted, at today's steps."),
    }
)


def standings(view: View) -> Standings:
    position, scores = view.position, rules.standings(view)
    if position.over:
        return Standings(scores, [tr("Nothing is left to score.")])
    prospects = [
        Prospect(
            TILE_NAMES[tile],
            [scoring.would_score(position, seat, tile) for seat in range(len(scores))],
        )
        for tile in position.monuments
    ]
    basis = [
        _TEMPLES[len(scoring.ages_to_score(position))],
        tr("Feeding and the workers on the gears are not."),
    ]
    if scoring.prophecies_to_score(position):
        basis.append(tr("Each prophecy to come is scored by today's count, with every worker fed."))
    return Standings(scores, basis, tr("what each monument would score"), prospects)


def upcoming(position: Position) -> dict[int, dict[str, int]]:
    """Count the copies of each building still face down, by age. Their order stays secret."""
    ages = [] if position.over else [age for age in STACKS if age >= position.age]
    return {age: _by_kind(position, Counter(face_down(position, age))) for age in ages}


def builder_in(view: View, age: int) -> Player:
    """Return the reader as a builder in an age. Today's prophecy ends before the next age."""
    return view.reader if age == view.position.age else view.reader.under(prophecy="")


def upcoming_text(view: View) -> str:
    lines = []
    for age, tiles in upcoming(view.position).items():
        title = tr("Buildings still to come in Age {age}:", age=age)
        lines.append(title if tiles else f"{title} {tr('none')}.")
        for tile, count in tiles.items():
            offer = offer_text(view.position, tile, builder_in(view, age))
            lines.append(f"{count} × {offer}" if count > 1 else offer)
    return "\n".join(lines) or tr("The game is over, so no more buildings will come.")


def _by_kind(position: Position, counts: Counter[str]) -> dict[str, int]:
    tiles = position.edition.buildings
    return {
        tile: counts[tile]
        for tile in sorted(counts, key=lambda tile: (tiles[tile].kind, tiles[tile].name))
    }
