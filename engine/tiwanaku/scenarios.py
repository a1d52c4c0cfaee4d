"""Making a fresh scenario, and checking one that a record brings.

Regions are laid first and crops fitted to them. The other way round is quicker, but puts the low
crops in stripes that players could learn.
"""

from collections import Counter
from itertools import islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from engine.tiwanaku.components import (
    CLUES,
    CROP_TILES,
    LARGEST_REGION,
    ROWS,
    TERRAIN_TILES,
    Grid,
    grid,
)
from engine.tiwanaku.solver import Candidates, Puzzle, groups

_SIZES = (5, 5, 5, 5, 5, 5, 4, 4, 4, 3, 2, 1)
"""The sizes that a region may aim for. Many small regions leave no way to plant the crops."""
_STRIPES = 0.2
_DEAD_ENDS, _CLUE_TRIES, _COLOURINGS = 40, 3, 30


class Scenario(NamedTuple):
    terrain: str
    crops: list[int]
    clues: list[int]


def make(columns: int, rng: Random) -> Scenario:
    """Generate a random scenario, starting again at any dead end."""
    board = grid(columns)
    while True:
        regions = _regions(board, rng)
        sizes = Counter(value for region in regions for value in range(1, len(region) + 1))
        if not sizes <= Counter(CROP_TILES) or len(regions) > len(board.cells) / 3.5:
            continue
        puzzle = Puzzle(len(board.cells), regions)
        solved = next(filter(None, islice(puzzle.search(puzzle.deduce({}), rng), _DEAD_ENDS)), None)
        crops = [bits.bit_length() for bits in solved or ()]
        if (
            crops
            and not _is_striped(crops, columns)
            and (terrain := _coloured(board, regions, rng))
        ):
            for _ in range(_CLUE_TRIES):
                if clues := _clues(puzzle, crops, CLUES[columns], rng):
                    return Scenario(terrain, crops, clues)


def _is_striped(crops: list[int], columns: int) -> bool:
    """Return whether crops 1 and 2 favour every other row, or every other column."""
    for axis in (0, 1):
        even, odd = (
            fmean(
                crop <= 2
                for cell, crop in enumerate(crops)
                if divmod(cell, columns)[axis] % 2 == parity
            )
            for parity in (0, 1)
        )
        if abs(even - odd) > _STRIPES:
            return True
    return False


def _regions(board: Grid, rng: Random) -> list[list[int]]:
    """Divide the grid into regions, taking hemmed-in cells first so that few scraps are left."""
    free, regions = set(board.cells), []

    def tightness(cell: int) -> float:
        return sum(side in free for side in board.sides[cell]) + 1.8 * rng.random()

    while free:
        region: list[int] = []
        border, size = sorted(free), rng.choice(_SIZES)
        while border and len(region) < size:
            region.append(min(border, key=tightness))
            free.remove(region[-1])
            border = sorted({side for cell in region for side in board.sides[cell]} & free)
        regions.append(region)
    return regions


def _coloured(board: Grid, regions: list[list[int]], rng: Random) -> str | None:
    for _ in range(_COLOURINGS):
        terrain, stock = [""] * len(board.cells), dict(TERRAIN_TILES)
        for region in sorted(
            regions, key=lambda region: min(member % board.columns for member in region)
        ):
            near = {terrain[neighbour] for cell in region for neighbour in board.around[cell]}
            options = [
                letter for letter in stock if letter not in near and stock[letter] >= len(region)
            ]
            if not options:
                break
            stock[kind := rng.choice(options)] -= len(region)
            for cell in region:
                terrain[cell] = kind
        else:
            return "".join(terrain)
    return None


def _doubt(known: Candidates | None) -> int:
    assert known is not None, "true clues never clash"
    return sum(bits.bit_count() - 1 for bits in known)


def _clues(puzzle: Puzzle, crops: list[int], allowed: range, rng: Random) -> list[int] | None:
    """Add the most telling clue until the two deductions settle all, then drop what is spare."""
    clues: list[int] = []
    known = puzzle.deduce({})
    while known and _doubt(known):
        unsure = [cell for cell, bits in enumerate(known) if bits & bits - 1]
        tried = {
            cell: puzzle.deduce({cell: crops[cell]}, known)
            for cell in rng.sample(unsure, min(16, len(unsure)))
        }
        clues.append(min(tried, key=lambda cell: _doubt(tried[cell])))
        known = tried[clues[-1]]
    for clue in list(clues):
        if not _doubt(puzzle.deduce({cell: crops[cell] for cell in clues if cell != clue})):
            clues.remove(clue)
    if len(clues) > allowed[-1]:
        return None
    spare = [cell for cell in range(len(crops)) if cell not in clues]
    return sorted(clues + rng.sample(spare, max(0, allowed[0] - len(clues))))


def flaw(scenario: Scenario) -> str | None:
    """Say how the scenario breaks the rules of the hidden solution, or return None."""
    terrain, crops, _ = scenario
    board = grid(len(terrain) // ROWS)
    regions = groups(terrain, board.sides)
    if max(map(len, regions)) > LARGEST_REGION:
        return f"a region has more than {LARGEST_REGION} cells"
    if len(regions) != len(groups(terrain, board.around)):
        return "two regions of one terrain share a corner"
    if any(
        sorted(crops[cell] for cell in region) != [*range(1, len(region) + 1)] for region in regions
    ):
        return "a region does not hold each crop up to its size once"
    if any(
        crops[cell] == crops[neighbour] for cell in board.cells for neighbour in board.around[cell]
    ):
        return "two cells that touch have the same crop"
    return None
