"""What is in the box, and the shape of the grid."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from engine.language import Translated, mark

SEATS = range(1, 5)
ROWS, SHORT, LONG = 5, 5, 9
CLUES = {SHORT: range(3, 8), LONG: range(5, 13)}

TERRAINS = Translated(
    {"E": mark("earth"), "S": mark("sand"), "G": mark("grass"), "R": mark("rock")}
)
TERRAIN_TILES = {"E": 15, "S": 17, "G": 15, "R": 15}
CROPS = Translated(
    {
        1: mark("sweet potato"),
        2: mark("coca"),
        3: mark("chili"),
        4: mark("maize"),
        5: mark("quinoa"),
    }
)
CROP_TILES = {1: 13, 2: 12, 3: 12, 4: 10, 5: 10}
LARGEST_REGION = len(CROPS)

PAWNS = {1: 5, 2: 5, 3: 4, 4: 3}
STARTING_SCORE = 10
TRACK_TOP, TRACK_TOPS = 5, range(4, 7)
AT_THE_TOP = 1
OFFERING = (0, 0, 1, 3, 6, 10)
"""The points for an offering, by the number of tokens."""


class Grid(NamedTuple):
    """Cells are numbered in reading order, and named by column letter and row number."""

    columns: int
    names: tuple[str, ...]
    sides: tuple[tuple[int, ...], ...]
    around: tuple[tuple[int, ...], ...]
    """Each cell's neighbours, including those that touch only at a corner."""

    @property
    def cells(self) -> range:
        return range(len(self.names))

    @property
    def edge(self) -> list[int]:
        return [cell for cell in self.cells if len(self.sides[cell]) < 4]


@cache
def grid(columns: int) -> Grid:
    places = [divmod(cell, columns) for cell in range(ROWS * columns)]

    def within(distance: Callable[[Iterable[int]], int]) -> tuple[tuple[int, ...], ...]:
        return tuple(
            tuple(
                cell
                for cell, (other_row, other_col) in enumerate(places)
                if distance((abs(other_row - row), abs(other_col - col))) == 1
            )
            for row, col in places
        )

    names = tuple(f"{'ABCDEFGHI'[column]}{row + 1}" for row, column in places)
    return Grid(columns, names, within(sum), within(max))
