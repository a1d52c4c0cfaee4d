"""Testing turns by playing on from each, many times, with the same luck for all of them.

A quick judgement errs by a few points, and its largest findings are mostly those errors. A
play-out shuffles the hidden tiles afresh and gives every player whims, so its errors average out.
"""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from engine.coach import Check
from engine.tzolkin.coach import consequences
from engine.tzolkin.computer.fast.rounds import is_over
from engine.tzolkin.computer.playing_on import Plan
from engine.tzolkin.computer.weighing import Prospect, Scales
from engine.tzolkin.model.state import View

ROUNDS = 5
"""The network takes over after this many. Playing to the end triples the noise, and the cost."""
_ROUNDS_AVERAGED = 3


class Budget(NamedTuple):
    fewest: int
    most: int
    """How many play-outs each turn gets."""
    work: int
    """Once it has `fewest`, it stops when the network has judged this many positions."""


class Playouts:
    """The play-outs of several turns from one position. Turns are known by their index."""

    def __init__(self, view: View, turns: Sequence[Sequence[str]], rng: Random) -> None:
        assert view.seat is not None
        self._view, self._seat, self._turns, self._rng = view, view.seat, turns, rng
        self._samples: list[list[Plan]] = []
        self._work = 0

    def run(self, budget: Budget, is_decided: Callable[[], bool]) -> None:
        while len(self._samples) < budget.fewest:
            self._play_one_each()
        while len(self._samples) < budget.most and self._work < budget.work and not is_decided():
            self._play_one_each()

    def _play_one_each(self) -> None:
        scales = Scales(self._view, Random(self._rng.getrandbits(64)), has_whims=True)
        # The rivals fit their turns to whichever board comes first, so that place goes round.
        first, count = len(self._samples), len(self._turns)
        order = [(first + later) % count for later in range(count)]
        plans = {index: _played_on(scales, scales.prospect(self._turns[index])) for index in order}
        self._samples.append([plans[index] for index in range(count)])
        self._work += scales.work

    def score(self, turn: int) -> float:
        return fmean(_score(plans[turn], self._seat) for plans in self._samples)

    def gain(self, turn: int, other: int) -> Check:
        gains = [
            _score(plans[turn], self._seat) - _score(plans[other], self._seat)
            for plans in self._samples
        ]
        error = stdev(gains) / sqrt(len(gains))
        return Check(round(fmean(gains), 2), round(error, 2), len(gains))

    def explained_gain(self, turn: int, other: int) -> Check:
        found = consequences.found([(plans[turn], plans[other]) for plans in self._samples])
        check = self.gain(turn, other)
        return Check(check.gain, check.error, check.playouts, found)


def outlook(view: View, rng: Random) -> list[float]:
    """Play on once from the start of a turn. Return the score that each seat can expect."""
    scales = Scales(view, Random(rng.getrandbits(64)), has_whims=True)
    plan = _played_on(scales, scales.unmoved())
    return [round(_score(plan, seat), 2) for seat in range(len(view.position.players))]


def _played_on(scales: Scales, prospect: Prospect) -> Plan:
    for _ in range(ROUNDS):
        prospect = scales.a_round_on(prospect, plans=1)
    return prospect.plans[0]


def _score(plan: Plan, seat: int) -> float:
    if is_over(plan.board):
        return plan.scores[-1][seat]
    # A seat has no score in a round if the start space let another move twice before it.
    expected = [scores[seat] for scores in plan.scores if seat in scores]
    return fmean(expected[-_ROUNDS_AVERAGED:])
