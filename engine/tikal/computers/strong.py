"""The strong computer's search: the best few ways to have spent each number of action points."""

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
_WIDTH = 3


class _Found(NamedTuple):
    worth: float
    line: Line
    lifted: int = 0


def best_turn(starts: Sequence[Line]) -> Line:
    """Search for the best turn. Each start has its tile laid, and the most promising is first."""
    prospects = Prospects(starts[0].state.position)
    if len(starts) > 1:
        tried = starts[:_LAYS_TRIED]
        starts = [max(tried, key=lambda start: _search(start, prospects, width=1).worth)]
    return _search(starts[0], prospects, _WIDTH).line


def _search(start: Line, prospects: Prospects, width: int) -> _Found:
    by_points: list[dict[Position, _Found]] = [{} for _ in range(ACTION_POINTS + 1)]
    position = start.state.position
    best = by_points[position.points][position] = _Found(prospects.worth(position), start)
    for level in reversed(by_points[1:]):
        for parent in sorted(level.values(), key=lambda candidate: -candidate.worth)[:width]:
            for line, lifted in _onward(parent):
                position = line.state.position
                if position not in by_points[position.points]:
                    found = _Found(prospects.worth(position, lifted), line, lifted)
                    by_points[position.points][position] = found
                    best = max(best, found, key=lambda candidate: candidate.worth)
    return best


def _onward(parent: _Found) -> Iterator[tuple[Line, int]]:
    before = parent.line.state.position
    for line in (*errands(parent.line, is_easy=False), *children(parent.line, "deploy")):
        if parse(line.steps[-1]).verb == "lift":
            yield _unseen(line, before), parent.lifted + 1
        else:
            yield line, parent.lifted


def _unseen(line: Line, before: Position) -> Line:
    """Return the line without the treasure that it lifted, which was only imagined."""
    position = line.state.position
    player = replace(position.player, treasures=before.player.treasures)
    position = replace(position, players=put(position.players, position.seat, player))
    return line._replace(state=replace(line.state, position=position))
