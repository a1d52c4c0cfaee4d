"""What Tikal's computers choose among: ways to lay a tile, and errands of a few steps each."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from engine.tikal import paths, rules
from engine.tikal.components import ACTION_POINTS, DEPLOY, HEXES, LEADER_STRENGTH, TILES
from engine.tikal.state import Position, State
from engine.tikal.steps import parse, with_verb

_EASY_VERBS = ("raise", "lift")
_MOST_SENT = 4


class Line(NamedTuple):
    steps: tuple[str, ...]
    state: State

    def then(self, step: str) -> "Line | None":
        position = self.state.position
        if step not in rules.answers(position):
            return None
        return Line((*self.steps, step), rules.apply(self.state, position.seat, step)[0])


def children(line: Line, *verbs: str) -> list[Line]:
    steps = with_verb(rules.answers(line.state.position), *verbs)
    return [child for step in steps if (child := line.then(step))]


def lays(line: Line, is_easy: bool, rng: Random) -> list[Line]:
    """List the ways to lay the tile, best first: near this player and far from the others.

    For the easy level, or for a volcano, return a single random way.
    """
    position, every = line.state.position, children(line, "lay")
    if is_easy or TILES[position.tile or ""].terrain == "volcano":
        return [rng.choice(every)]

    def advantage(lay: Line) -> float:
        after, goal = lay.state.position, parse(lay.steps[-1]).places[0]
        mine, *theirs = (_reach(after, seat, goal) for seat in after.clockwise(after.seat))
        return min(theirs) - 1.5 * mine

    return sorted(every, key=advantage, reverse=True)


def _reach(position: Position, seat: int, goal: int) -> int:
    camps = paths.camps(position, seat)
    costs = paths.costs(paths.layout(position), camps, goal)
    starts = [*camps, *(at for at, hex_ in position.laid if hex_.figures(seat))]
    return min(costs.get(start, 2 * ACTION_POINTS) for start in starts)


def errands(line: Line, is_easy: bool) -> Iterator[Line]:
    verbs = _EASY_VERBS if is_easy else (*_EASY_VERBS, "guard", "camp", "swap")
    yield from children(line, *verbs)
    for goal, hex_ in line.state.position.laid:
        if hex_.buried or (hex_.value and hex_.guard is None):
            yield from _reinforcements(line, goal, is_easy)


def _reinforcements(line: Line, goal: int, is_easy: bool) -> Iterator[Line]:
    """Yield lines that send figures to `goal` and perhaps dig there.

    Figures go by the cheapest ways, with a penalty for giving up a temple.
    """
    is_temple = line.state.position.at(goal).value > 0
    for with_leader in (False, True) if is_temple else (False,):
        sent: Line | None = line
        for number in range(2 if is_easy or not is_temple else _MOST_SENT):
            if not sent or not (sent := _send(sent, goal, with_leader and number == 0)):
                break
            yield sent
            if dug := sent.then(f"{'raise' if is_temple else 'lift'} {HEXES[goal]}"):
                yield dug
            if sent.state.position.at(goal).majority == sent.state.position.seat and is_temple:
                break


def _send(line: Line, goal: int, is_leader: bool) -> Line | None:
    position = line.state.position
    who = " leader" if is_leader else ""
    seat, camps = position.seat, paths.camps(position, position.seat)
    costs, ways = paths.costs(paths.layout(position), camps, goal), []
    for start, cost in costs.items():
        hex_, move = position.at(start), f"move {HEXES[start]} {HEXES[goal]}{who}"
        if cost and (seat in hex_.leaders if is_leader else hex_.workers[seat]):
            rival = max(hex_.strength(other) for other in position.clockwise(seat)[1:])
            left = hex_.strength(seat) - (LEADER_STRENGTH if is_leader else 1)
            loses_temple = hex_.guard is None and hex_.majority == seat and left <= rival
            regret = 2 * hex_.value if loses_temple else 0
            if hex_.buried:
                regret += 2
            ways.append((cost + regret, cost, [move]))
        if start in camps and (position.player.leader if is_leader else position.player.workers):
            ways.append((cost + DEPLOY, cost + DEPLOY, [f"deploy {HEXES[start]}{who}", move]))
    affordable = [way for way in ways if way[1] <= position.points]
    sent: Line | None = line if affordable else None
    for step in min(affordable)[2] if affordable else ():
        sent = sent and sent.then(step)
    return sent
