"""Weighing a seat's choices by playing on from each, and dropping those that fall behind."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from random import Random
from typing import NamedTuple

from engine.tzolkin import rules
from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast.board import Board
from engine.tzolkin.computer.fast.scores import seats
from engine.tzolkin.computer.fast.translating import board_of, step_of
from engine.tzolkin.computer.network import shipped
from engine.tzolkin.computer.playing_on import Future, Plan, RandomFuture, ended, settle
from engine.tzolkin.computer.search import WIDE, Beam, Line, turns
from engine.tzolkin.computer.value import expected_score
from engine.tzolkin.model.components import FOOD_DAYS
from engine.tzolkin.model.state import View
from engine.tzolkin.steps import with_verb

HOPELESS = 8.0
"""A choice this many points behind at a glance is dropped. The gap narrows with each round."""
_TELLING = ("place", "pick", "build", "monument", "tech", "do", "quick")
"""Turns that agree in these steps differ only in detail, such as how they pay."""


class Effort(NamedTuple):
    """How hard to look ahead."""

    kept: tuple[int, ...]
    """For each round that it plays on, how many of the choices are still in the running."""
    plans: int
    """How many ways to go on it follows from each choice."""
    work: int = 60_000
    """Once the network has judged this many positions, the last whole round decides."""


class Prospect(NamedTuple):
    """A choice, and the plans that follow from it, best first."""

    steps: tuple[str, ...]
    """The choice's steps, up to and including the final one."""
    glance: float | None
    """The network's own value of it, if it is a turn."""
    plans: list[Plan]


def gist(steps: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted(with_verb(steps, *_TELLING))) or tuple(steps)


class Scales:
    """A comparer of one seat's choices. It sees only that seat's view, and invents the rest."""

    def __init__(
        self,
        view: View,
        rng: Random,
        beam: Beam = WIDE,
        dreads_hunger: bool = False,
        has_whims: bool = False,
    ) -> None:
        assert view.seat is not None
        self.seat, self._position = view.seat, view.position
        self.is_a_turn = view.position.asks_for_a_turn
        self._beam, self._dreads_hunger = beam, dreads_hunger
        self._network = copy(shipped())  # So that it counts this work alone.
        self._network.judged = 0
        if has_whims:
            self._future: Future = RandomFuture(self._network, self.seat, rng)
        else:
            self._future = Future(self._network, self.seat)
        self._state = rules.imagine(view, rng)
        for other in self._position.choosing:
            if other != self.seat:
                self._state, _ = rules.apply(self._state, other, rng.choice(self._legal(other)))

    def _legal(self, seat: int) -> tuple[str, ...]:
        question = rules.question(self._state, seat)
        assert question is not None
        return question.steps

    def _board(self, steps: Sequence[str] = ()) -> Board:
        state = self._state
        for step in steps:
            state, _ = rules.apply(state, self.seat, step)
        board = board_of(state)
        for at in seats(board):
            if self._dreads_hunger and board[layout.SEAT + at] == self.seat:
                board[layout.DREADS_HUNGER + at] = 1
        return board

    @property
    def work(self) -> int:
        """Return how many positions the network has judged so far."""
        return self._network.judged

    def prospect(self, steps: Sequence[str]) -> Prospect:
        glance = expected_score(self._network, self._board(steps[:-1])) if self.is_a_turn else None
        board = self._board(steps)
        settle(board)
        return Prospect(tuple(steps), glance, [Plan(board)])

    def unmoved(self) -> Prospect:
        """Return the prospect of the position as it is, with the turn still to be chosen."""
        board = self._board()
        settle(board)
        return Prospect((), None, [Plan(board)])

    def likeliest(self, alike: int, margin: float) -> list[Prospect]:
        """Return the best turns, best first, or every answer if the choice is not a turn.

        At most `alike` turns share a gist, and none looks more than `margin` worse than the best.
        """
        if not self.is_a_turn:
            return [self.prospect([step]) for step in self._legal(self.seat)]
        lines = turns(self._network, self._board(), self._beam)
        lines.sort(key=lambda line: -line.value)
        near = [line for line in lines if line.value >= lines[0].value - margin]
        return [
            Prospect(_steps(line), line.value, [Plan(ended(line))]) for line in _varied(near, alike)
        ]

    def score(self, prospect: Prospect) -> float:
        """Return the final score to expect: the mean of the values along the choice's best plan."""
        values = [scores[self.seat] for scores in prospect.plans[0].scores]
        is_exact = bool(values) and self._position.day >= FOOD_DAYS[-1].day
        if prospect.glance is not None and not is_exact:
            values.append(prospect.glance)
        return sum(values) / len(values) if values else 0.0

    def lead(self, prospect: Prospect) -> float:
        """Return the lead over the best rival that the choice's best plan promises."""
        by_rival = defaultdict(list)
        for scores in prospect.plans[0].scores:
            for seat in scores.keys() - {self.seat}:
                by_rival[seat].append(scores[seat])
        rivals = [sum(values) / len(values) for values in by_rival.values()]
        return self.score(prospect) - max(rivals) if rivals else 0.0

    def a_round_on(self, prospect: Prospect, plans: int) -> Prospect:
        return prospect._replace(plans=self._future.a_round_on(prospect.plans, plans))

    def ranked(
        self,
        prospects: list[Prospect],
        effort: Effort,
        worth: Callable[[Prospect], float] | None = None,
        at_least: int = 1,
    ) -> list[Prospect]:
        """Play the prospects on, and return those that stayed in the running, best first.

        They are judged by `worth`, or else by their score. The best `at_least` stay in the running
        however far behind they fall.
        """
        worth = worth or self.score
        for number, kept in enumerate(effort.kept):
            if self.is_a_turn or number:  # Lone answers have no value until they are played on.
                floor = worth(prospects[0]) - HOPELESS / (1 + number / 2)
                near = [prospect for prospect in prospects[:kept] if worth(prospect) >= floor]
                prospects = near if len(near) >= at_least else prospects[:at_least]
            if len(prospects) == 1:
                break
            further = []
            for prospect in prospects:
                if number and self.work > effort.work:
                    return prospects
                further.append(self.a_round_on(prospect, effort.plans))
            prospects = sorted(further, key=worth, reverse=True)
        return prospects


def _steps(line: Line) -> tuple[str, ...]:
    return (*map(step_of, line.moves), "end")


def _varied(lines: list[Line], alike: int) -> Iterator[Line]:
    """Yield the lines, keeping at most `alike` of each gist.

    Lines with the same gist and value are one turn in another order, so only the first is kept.
    """
    seen: set[tuple[float, tuple[str, ...]]] = set()
    kept: Counter[tuple[str, ...]] = Counter()
    for line in lines:
        kind = gist(_steps(line))
        if (line.value, kind) not in seen and kept[kind] < alike:
            seen.add((line.value, kind))
            kept[kind] += 1
            yield line
