"""Weighing a seat's choices by playing on from each, and dropping those that fall behind."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from engine.tzolkin import rules
from engine.tzolkin.computer.master.simulating import Turn, simulator_for
from engine.tzolkin.model.state import View
from engine.tzolkin.steps import with_verb

_TRUST = 0.35
"""How far a later round's values replace the earlier ones. The others may not play as imagined."""
_UNKNOWN = float("-inf")
_TELLING = ("place", "pick", "build", "monument", "tech", "do", "quick")
"""Turns that agree in these steps differ only in detail, such as how they pay."""


class Prospect(NamedTuple):
    """A choice, and how far it has been played on."""

    steps: tuple[str, ...]
    """The choice's steps, up to and including the final one."""
    scene: Any
    scores: dict[int, float]
    """The final scores to be expected, of the seats that have moved."""
    later: tuple[Turn, ...] = ()
    """The seat's own next turns."""


def gist(steps: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted(with_verb(steps, *_TELLING))) or tuple(steps)


class Scales:
    """A comparer of one seat's choices. Hidden parts are invented once, so luck is equal."""

    def __init__(self, view: View, rng: Random) -> None:
        assert view.seat is not None
        self.seat, self._state = view.seat, rules.imagine(view, rng)
        for other in self._state.position.choosing:
            if other != self.seat:
                step = rng.choice(self._legal(other))
                self._state, _ = rules.apply(self._state, other, step)
        self._simulator = simulator_for(self._state)

    def _legal(self, seat: int) -> tuple[str, ...]:
        question = rules.question(self._state, seat)
        assert question is not None
        return question.steps

    @property
    def is_a_turn(self) -> bool:
        """Return whether the choice is a turn, not a lone answer such as which wealth to keep."""
        position = self._state.position
        return not (position.choosing or position.is_between_turns)

    def prospect(self, steps: Sequence[str]) -> Prospect:
        before = state = self._state
        for step in steps:
            before, (state, _) = state, rules.apply(state, self.seat, step)
        scores = {self.seat: self._simulator.value(before)} if self.is_a_turn else {}
        return Prospect(tuple(steps), self._simulator.scene(state), scores)

    def likeliest(self, many: int, alike: int, margin: float) -> list[Prospect]:
        """Return up to `many` of the best turns, or every answer if the choice is not a turn.

        At most `alike` turns share a gist, and none looks more than `margin` worse than the best.
        """
        if not self.is_a_turn:
            return [self.a_round_on(self.prospect([step])) for step in self._legal(self.seat)]
        turns = self._simulator.turns(self._state)
        near = [turn for turn in turns if turn[0] >= turns[0][0] - margin]
        return [self.prospect((*steps, "end")) for steps in list(_varied(near, alike))[:many]]

    def a_round_on(self, prospect: Prospect) -> Prospect:
        found = [_UNKNOWN] * len(self._state.position.players)
        scene, turn = self._simulator.a_round_on(prospect.scene, found, self.seat)
        doubt = 1 - _TRUST if turn.steps else 0  # With no turn left, the scores are final.
        blended = {
            seat: score + doubt * (prospect.scores.get(seat, score) - score)
            for seat, score in enumerate(found)
            if score != _UNKNOWN
        }
        return Prospect(prospect.steps, scene, prospect.scores | blended, (*prospect.later, turn))

    def score(self, prospect: Prospect) -> float:
        return prospect.scores[self.seat]

    def ranked(self, prospects: list[Prospect], counts: Sequence[int]) -> list[Prospect]:
        """Play the prospects on, and rank them by the seat's own score, best first.

        `counts` says how many are kept for each round.
        """
        for count in counts:
            kept = sorted(prospects, key=self.score, reverse=True)[:count]
            prospects = [self.a_round_on(prospect) for prospect in kept]
        return sorted(prospects, key=self.score, reverse=True)


def _varied(turns: list[tuple[float, tuple[str, ...]]], alike: int) -> Iterator[tuple[str, ...]]:
    """Yield the turns' steps, keeping at most `alike` of each gist.

    Turns with the same gist and value are one turn in another order, so only the first is kept.
    """
    seen: set[tuple[float, tuple[str, ...]]] = set()
    kept: Counter[tuple[str, ...]] = Counter()
    for value, steps in turns:
        if (value, kind := gist(steps)) not in seen and kept[kind] < alike:
            seen.add((value, kind))
            kept[kind] += 1
            yield steps
