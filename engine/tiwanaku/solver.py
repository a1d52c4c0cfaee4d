"""Which crops a map of terrain allows. A cell's candidates are bits: bit 0 stands for crop 1."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from engine.tiwanaku.components import LARGEST_REGION, ROWS, grid

Candidates = list[int]


def values(candidates: int) -> list[int]:
    return [value for value in range(1, LARGEST_REGION + 1) if candidates >> value - 1 & 1]


def groups(terrain: Sequence[str | None], touching: Sequence[Sequence[int]]) -> list[list[int]]:
    """Group the joined cells of each terrain. Hidden cells are in no group."""
    found, unplaced = [], {cell for cell, letter in enumerate(terrain) if letter}
    while unplaced:
        group = [min(unplaced)]
        unplaced.remove(group[0])
        for cell in group:
            joined = [
                other
                for other in touching[cell]
                if other in unplaced and terrain[other] == terrain[cell]
            ]
            unplaced.difference_update(joined)
            group += joined
        found.append(group)
    return found


class Puzzle:
    """A solver with two deductions: a cell with one candidate, and a crop with one place to go."""

    def __init__(
        self, cells: int, regions: Sequence[Sequence[int]], unfinished: Sequence[Sequence[int]] = ()
    ) -> None:
        """Set up the puzzle for a grid's regions.

        An unfinished region may still grow, so nothing is known of what it must hold.
        """
        peers = [set(around) for around in grid(cells // ROWS).around]
        self._regions = regions
        self.open: Candidates = [2**LARGEST_REGION - 1] * cells
        for region in (*regions, *unfinished):
            for cell in region:
                peers[cell].update(other for other in region if other != cell)
        for region in regions:
            for cell in region:
                self.open[cell] = 2 ** len(region) - 1
        self._peers = [tuple(others) for others in peers]

    @classmethod
    def of(cls, terrain: str) -> "Puzzle":
        return cls(len(terrain), groups(terrain, grid(len(terrain) // ROWS).sides))

    def deduce(
        self, clues: Mapping[int, int], known: Candidates | None = None
    ) -> Candidates | None:
        """Deduce all that follows from the clues and from `known`. Return None if they clash."""
        left = list(known or self.open)
        settled = [] if known else [cell for cell, bits in enumerate(left) if bits == 1]
        for cell, value in clues.items():
            if not left[cell] & 1 << value - 1:
                return None
            left[cell] = 1 << value - 1
            settled.append(cell)
        while True:
            if not (self._strike_out(left, settled) and self._find_homes(left, settled)):
                return None
            if not settled:
                return left

    def _strike_out(self, left: Candidates, settled: list[int]) -> bool:
        while settled:
            crop = left[cell := settled.pop()]
            for peer in self._peers[cell]:
                if left[peer] & crop:
                    rest = left[peer] = left[peer] ^ crop
                    if not rest:
                        return False
                    if not rest & rest - 1:
                        settled.append(peer)
        return True

    def _find_homes(self, left: Candidates, settled: list[int]) -> bool:
        for region in self._regions:
            once = twice = 0
            for cell in region:
                once, twice = once | left[cell], twice | once & left[cell]
            if once != 2 ** len(region) - 1:
                return False
            for cell in region if once != twice else ():
                if (only_here := left[cell] & ~twice) and only_here != left[cell]:
                    if only_here & only_here - 1:
                        return False
                    left[cell] = only_here
                    settled.append(cell)
        return True

    def search(
        self, known: Candidates | None, rng: Random | None = None
    ) -> Iterator[Candidates | None]:
        """Yield each solution, and None for each dead end so that a caller can give up."""
        open_cells = [
            (bits.bit_count(), cell) for cell, bits in enumerate(known or ()) if bits & bits - 1
        ]
        if not (known and open_cells):
            yield known
            return
        _, cell = min(open_cells)
        options = values(known[cell])
        for value in rng.sample(options, len(options)) if rng else options:
            yield from self.search(self.deduce({cell: value}, known), rng)

    def count(self, clues: Mapping[int, int]) -> int:
        """Count the solutions that fit the clues.

        Cells are filled column by column, so that many ways of planting the left side leave the
        same puzzle, whose count is cached.
        """
        columns = len(self.open) // ROWS
        order = sorted(range(len(self.open)), key=lambda cell: cell % columns)
        counts: dict[tuple[int, ...], int] = {}

        def solutions(known: Candidates | None) -> int:
            if known is None:
                return 0
            unsettled = tuple(bits if bits & bits - 1 else 0 for bits in known)
            cell = next((cell for cell in order if unsettled[cell]), None)
            if cell is not None and unsettled not in counts:
                ways = (self.deduce({cell: value}, known) for value in values(known[cell]))
                counts[unsettled] = sum(map(solutions, ways))
            return 1 if cell is None else counts[unsettled]

        return solutions(self.deduce(clues))
