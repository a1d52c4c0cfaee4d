"""Tikal's computer players. Easy and normal run errands, best gain for the points first."""

from collections.abc import Sequence
from random import Random

from engine.language import Translated, mark
from engine.tikal import rules
from engine.tikal.computers import strong
from engine.tikal.computers.errands import Line, children, errands, lays
from engine.tikal.computers.prospects import Prospects, tile_worth
from engine.tikal.events import AnyEvent, Lifted
from engine.tikal.state import Position, View
from engine.tikal.steps import parse

LEVELS = Translated(
    {
        "easy": mark("For a first game"),
        "normal": mark("For someone who knows the rules well"),
        "strong": mark("For a regular player"),
    }
)
COACH = None

_IDLE_POINT = 0.15
"""What an action point is worth when there is nothing better to do than deploy."""


def choose(view: View, level: str, rng: Random) -> Sequence[str]:
    line, is_easy = Line((), rules.imagine(view, rng)), level == "easy"
    if view.position.phase == "bid":
        return ["pass" if is_easy else _bid(view.position)]
    if view.position.phase == "take":
        line = max(
            children(line, "take"), key=lambda child: tile_worth(child.state.position.tile or "")
        )
    starts = lays(line, is_easy, rng) if line.state.position.phase == "lay" else [line]
    if level == "strong":
        steps = strong.best_turn(starts).steps
    else:
        steps = _spend(starts[0], is_easy, rng).steps
    lifts = [index for index, step in enumerate(steps) if parse(step).verb == "lift"]
    return steps[: lifts[0] + 1] if lifts else (*steps, "end")


def _bid(position: Position) -> str:
    assert position.auction is not None
    best, *others = sorted(map(tile_worth, filter(None, position.auction.offer)), reverse=True)
    edge = (best - sum(others) / len(others)) * position.scorings_left / 4
    return f"bid {position.auction.bid + 1}" if position.auction.bid + 1 <= edge else "pass"


def _spend(line: Line, is_easy: bool, rng: Random) -> Line:
    """Spend a turn's action points, each time on the errand that gains the most for a point."""
    prospects = Prospects(line.state.position)
    while points := line.state.position.points:
        now, best, best_rate = prospects.worth(line.state.position), None, _IDLE_POINT
        for errand in errands(line, is_easy):
            after = errand.state.position
            rate = (prospects.worth(after) - now) / (points - after.points)
            rate *= rng.random()  # These levels misjudge what an errand gains.
            if rate > best_rate:
                best, best_rate = errand, rate
        best = best or next(reversed(children(line, "deploy")[:3]), None)
        if best is None:
            break
        line = best
    return line


def tallies(events: Sequence[AnyEvent], seat: int) -> dict[str, int]:
    return {"treasures": sum(isinstance(event, Lifted) and event.seat == seat for event in events)}
