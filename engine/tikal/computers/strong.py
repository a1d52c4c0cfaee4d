"""The strong computer's beam search for a turn.

Lines of play are grouped by the action points that they leave, and only the best few of each group
are played on. Every move costs points, so a group is complete before the search reaches it.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine.rows import put
from engine.tikal.components import ACTION_POINTS
from engine.tikal.computers.errands import Line, children, errands
from engine.tikal.computers.prospects import Prospects
from engine.tikal.state import Position
from engine.tikal.steps import parse

_LAYS_TRIED = 3
"""How many ways of laying the tile get a quick search, to choose one for the full search."""
_WIDTH = 3
"""How many lines of each group the full search plays on."""


class _Found(NamedTuple):
    worth: float
    line: Line
    lifted: int = 0
    """How many treasures the line has lifted. Its position leaves them out."""


def best_turn(starts: Sequence[Line]) -> Line:
    """Search for the best turn. Each start is a way to lay the tile, the most promising first."""
    prospects = Prospects(starts[0].state.position)
    if len(starts) > 1:
        tried = starts[:_LAYS_TRIED]
        starts = [max(tried, key=lambda start: _search(start, prospects, width=1).worth)]
    return _search(starts[0], prospects, _WIDTH).line


def _search(start: Line, prospects: Prospects, width: int) -> _Found:
    by_points: list[dict[Position, _Found]] = [{} for _ in range(ACTION_POINTS + 1)]
    position = start.state.position
    best = _Found(prospects.worth(position), start)
    by_points[position.points][position] = best
    for group in reversed(by_points[1:]):
        for parent in sorted(group.values(), key=lambda candidate: -candidate.worth)[:width]:
            for line, lifted in _onward(parent):
                position = line.state.position
                if position not in by_points[position.points]:
                    found = _Found(prospects.worth(position, lifted), line, lifted)
                    by_points[position.points][position] = found
                    best = max(best, found, key=lambda candidate: candidate.worth)
    return best


def _onward(parent: _Found) -> Iterator[tuple[Line, int]]:
    """Yield each line that is one errand or one deployment longer, with its count of lifts."""
    before = parent.line.state.position
    for line in (*errands(parent.line, is_easy=False), *children(parent.line, "deploy")):
        if parse(line.steps[-1]).verb == "lift":
            yield _unseen(line, before), parent.lifted + 1
        else:
            yield line, parent.lifted


def _unseen(line: Line, before: Position) -> Line:
    """Return the line without the treasure that it lifted, since the real one is face down.

    The computer plays a line only up to its first lift, and then searches again.
    """
    position = line.state.position
    player = replace(position.player, treasures=before.player.treasures)
    position = replace(position, players=put(position.players, position.seat, player))
    return line._replace(state=replace(line.state, position=position))
