"""Tikal's computer players. They run errands, best gain for the points first, while any pays."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from engine.tikal import components as c
from engine.tikal import paths, rules
from engine.tikal.appraisal import tile_worth, worth
from engine.tikal.components import HEXES, TILES
from engine.tikal.events import AnyEvent, Lifted
from engine.tikal.state import Position, State, View

LEVELS = {"easy": "For a first game", "normal": "Builds camps, posts guards and swaps"}
COACH = None

_EASY_VERBS = ("raise", "lift")
_LAYS_TRIED = 3
_MOST_SENT = 4
_IDLE_POINT = 0.15
"""What an action point is worth when there is nothing better to do than deploy."""


class _Line(NamedTuple):
    steps: tuple[str, ...]
    state: State

    def then(self, step: str) -> "_Line | None":
        position = self.state.position
        if step not in rules.answers(position):
            return None
        return _Line((*self.steps, step), rules.apply(self.state, position.seat, step)[0])


def choose(view: View, level: str, rng: Random) -> Sequence[str]:
    line, is_easy = _Line((), rules.imagine(view, rng)), level == "easy"
    if view.position.phase == "bid":
        return ["pass" if is_easy else _bid(view.position)]
    if view.position.phase == "take":
        line = max(_children(line), key=lambda it: tile_worth(it.state.position.tile or ""))
    starts = _lays(line, is_easy, rng) if line.state.position.phase == "lay" else [line]
    turns = [_spend(start, is_easy, rng) for start in starts]
    steps = max(turns, key=lambda it: worth(it.state.position, view.position.seat)).steps
    lifts = [index for index, step in enumerate(steps) if step.startswith("lift")]
    return steps[: lifts[0] + 1] if lifts else (*steps, "end")


def _children(line: _Line, verbs: tuple[str, ...] = ("",)) -> list[_Line]:
    steps = [step for step in rules.answers(line.state.position) if step.startswith(verbs)]
    return [child for step in steps if (child := line.then(step))]


def _bid(position: Position) -> str:
    assert position.auction is not None
    best, *others = sorted(map(tile_worth, filter(None, position.auction.offer)), reverse=True)
    edge = (best - sum(others) / len(others)) * position.scorings_left / 4
    return f"bid {position.auction.bid + 1}" if position.auction.bid + 1 <= edge else "pass"


def _lays(line: _Line, is_easy: bool, rng: Random) -> list[_Line]:
    """Those that put the tile nearest to this player and furthest from the others."""
    position, lays = line.state.position, _children(line)
    if is_easy or TILES[position.tile or ""].terrain == "volcano":
        return [rng.choice(lays)]

    def advantage(lay: _Line) -> float:
        after, goal = lay.state.position, HEXES.index(lay.steps[-1].split()[1])
        mine, *theirs = (_reach(after, seat, goal) for seat in after.clockwise(after.seat))
        return min(theirs) - 1.5 * mine

    return sorted(lays, key=advantage, reverse=True)[:_LAYS_TRIED]


def _reach(position: Position, seat: int, goal: int) -> int:
    camps = paths.camps(position, seat)
    costs = paths.costs(paths.layout(position), camps, goal)
    starts = [*camps, *(at for at, it in position.laid if it.figures(seat))]
    return min(costs.get(start, 2 * c.ACTION_POINTS) for start in starts)


def _spend(line: _Line, is_easy: bool, rng: Random) -> _Line:
    seat = line.state.position.seat
    while points := line.state.position.points:
        now, best, best_rate = worth(line.state.position, seat), None, _IDLE_POINT
        for errand in _errands(line, is_easy):
            after = errand.state.position
            rate = (worth(after, seat) - now) / (points - after.points)
            if (rate := rate * (rng.random() if is_easy else 1)) > best_rate:
                best, best_rate = errand, rate
        best = best or next(reversed(_children(line, ("deploy",))[:3]), None)
        if best is None:
            break
        line = best
    return line


def _errands(line: _Line, is_easy: bool) -> Iterator[_Line]:
    yield from _children(line, _EASY_VERBS if is_easy else (*_EASY_VERBS, "guard", "camp", "swap"))
    for goal, it in line.state.position.laid:
        if it.buried or (it.value and it.guard is None):
            yield from _reinforcements(line, goal, is_easy)


def _reinforcements(line: _Line, goal: int, is_easy: bool) -> Iterator[_Line]:
    """Send figures there, by the cheapest ways that give up no temple, and perhaps dig."""
    is_temple = line.state.position.at(goal).value > 0
    for with_leader in (False, True) if is_temple else (False,):
        sent: _Line | None = line
        for number in range(2 if is_easy or not is_temple else _MOST_SENT):
            if not sent or not (sent := _send(sent, goal, with_leader and number == 0)):
                break
            yield sent
            if dug := sent.then(f"{'raise' if is_temple else 'lift'} {HEXES[goal]}"):
                yield dug
            if sent.state.position.at(goal).majority == sent.state.position.seat and is_temple:
                break


def _send(line: _Line, goal: int, is_leader: bool) -> _Line | None:
    position, who = line.state.position, " leader" * is_leader
    seat, camps = position.seat, paths.camps(position, position.seat)
    costs, ways = paths.costs(paths.layout(position), camps, goal), []
    for start, cost in costs.items():
        it, move = position.at(start), f"move {HEXES[start]} {HEXES[goal]}{who}"
        if cost and (seat in it.leaders if is_leader else it.workers[seat]):
            rival = max(it.strength(other) for other in position.clockwise(seat)[1:])
            left = it.strength(seat) - (c.LEADER_STRENGTH if is_leader else 1)
            gives_up = it.value * (it.guard is None and it.majority == seat and left <= rival)
            ways.append((cost + 2 * gives_up + 2 * bool(it.buried), cost, [move]))
        if start in camps and (position.player.leader if is_leader else position.player.workers):
            ways.append((cost + c.DEPLOY, cost + c.DEPLOY, [f"deploy {HEXES[start]}{who}", move]))
    affordable = [way for way in ways if way[1] <= position.points]
    sent: _Line | None = line if affordable else None
    for step in min(affordable)[2] if affordable else ():
        sent = sent and sent.then(step)
    return sent


def tallies(events: Sequence[AnyEvent], seat: int) -> dict[str, int]:
    return {"treasures": sum(isinstance(it, Lifted) and it.seat == seat for it in events)}
