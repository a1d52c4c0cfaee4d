"""Dealing a scenario, laying out its clues, and inventing the hidden part again."""

from collections.abc import Mapping
from functools import partial
from random import Random

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from engine.game import InvalidSetup
from engine.language import Translated, mark, tr
from engine.tiwanaku import scenarios, solo
from engine.tiwanaku.components import (
    CROPS,
    LONG,
    PAWNS,
    ROWS,
    SHORT,
    TERRAINS,
    TRACK_TOP,
    TRACK_TOPS,
)
from engine.tiwanaku.scenarios import Scenario
from engine.tiwanaku.state import Player, Position, State, View

_TOPS = {f"top-{top}": top for top in TRACK_TOPS if top != TRACK_TOP}


def _tracks_text(top: int) -> str:
    return tr("with tracks of {top} steps", top=top)


OPTIONS = Translated(
    {
        "long": mark("on the long board"),
        **{name: partial(_tracks_text, top) for name, top in _TOPS.items()},
    }
)


class Setup(Struct, frozen=True):
    terrain: tuple[str, ...]
    crops: tuple[str, ...]
    """`terrain` and `crops` each have a string for each row."""
    clues: tuple[tuple[int, int], ...]
    """Row and column, from 0."""
    top: int = TRACK_TOP
    par: int | UnsetType = UNSET
    """The solo target. It is stored, so a better computer cannot change an old game's result."""


def shuffle(players: int, options: Mapping[str, str], rng: Random) -> Setup:
    columns = LONG if "long" in options else SHORT
    terrain, crops, clues = scenarios.make(columns, rng)

    def rows(cells: str) -> tuple[str, ...]:
        return tuple(cells[first : first + columns] for first in range(0, len(cells), columns))

    top = next((top for name, top in _TOPS.items() if name in options), TRACK_TOP)
    places = tuple(divmod(cell, columns) for cell in clues)
    setup = Setup(rows(terrain), rows("".join(map(str, crops))), places, top)
    return replace(setup, par=start(1, setup).position.par) if players == 1 else setup


def scenario_of(setup: Setup) -> Scenario:
    widths = {len(row) for row in (*setup.terrain, *setup.crops)}
    if {len(setup.terrain), len(setup.crops)} != {ROWS} or widths not in ({SHORT}, {LONG}):
        raise InvalidSetup(f'"terrain" and "crops" must each have {ROWS} rows of {SHORT} or {LONG}')
    terrain, crops, columns = "".join(setup.terrain), "".join(setup.crops), widths.pop()
    if not (set(terrain) <= TERRAINS.keys() and set(crops) <= set(map(str, CROPS))):
        raise InvalidSetup(
            '"terrain" takes the letters E, S, G and R, and "crops" the digits 1 to 5'
        )
    on_grid = all(row in range(ROWS) and column in range(columns) for row, column in setup.clues)
    if not on_grid or len(set(setup.clues)) == len(terrain):
        raise InvalidSetup('"clues" must be some of the cells, each as [row, column] from 0')
    if setup.top not in TRACK_TOPS:
        raise InvalidSetup(f'"top" must be from {TRACK_TOPS[0]} to {TRACK_TOPS[-1]}')
    found = Scenario(
        terrain, list(map(int, crops)), [row * columns + column for row, column in setup.clues]
    )
    if flaw := scenarios.flaw(found):
        raise InvalidSetup(flaw)
    return found


def start(players: int, setup: Setup) -> State:
    terrain, crops, clues = scenario_of(setup)
    hidden = [letter for cell, letter in enumerate(terrain) if cell not in clues]
    position = Position(
        players=(Player(PAWNS[players]),) * players,
        terrain=tuple(letter if cell in clues else None for cell, letter in enumerate(terrain)),
        crops=tuple(crop if cell in clues else None for cell, crop in enumerate(crops)),
        reserve=tuple(map(hidden.count, TERRAINS)),
        top=setup.top,
    )
    state = State(position, terrain, tuple(crops))
    if players > 1:
        return state
    par = solo.par(state) if setup.par is UNSET else setup.par
    return replace(state, position=replace(position, par=par))


def imagine(view: View, rng: Random) -> State:
    """Invent the hidden cells, matching the reserve's counts.

    The result need not be a lawful scenario, since nothing plays on past a step that reveals.
    """
    position = view.position
    tiles = iter(
        rng.sample(list(TERRAINS), sum(position.reserve), counts=position.reserve)
        if any(position.reserve)
        else ()
    )
    terrain = "".join(letter or next(tiles) for letter in position.terrain)
    crops = tuple(crop or rng.choice(list(CROPS)) for crop in position.crops)
    return State(position, terrain, position.solution or crops)
