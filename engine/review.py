"""A finished game, turn by turn, as its coach sees it."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from engine import record
from engine.coach import Advice, AnyCoach, Verdict
from engine.game import AnyRules, Result
from engine.vocabulary import counted
from engine.wording import AnyWording

COSTLIEST = 3
WORTH_TELLING = 0.5
"""In points. A smaller loss is within the coach's own error."""


class Moment(NamedTuple):
    """One turn, with what its player could see before it."""

    number: int
    seat: int
    round: int
    view: Any
    steps: tuple[str, ...]


def moments(rules: AnyRules, game: record.Record) -> tuple[list[Moment], Result | None]:
    """With how the game came out, if it was played to its end."""
    found: list[Moment] = []
    state, turn = record.opening(rules, game), []
    for played in record.replay(rules, game):
        turn.append(played)
        if played.ends_turn:
            view, steps = rules.view(state, played.seat), tuple(it.step for it in turn)
            found.append(Moment(len(found) + 1, played.seat, rules.round_of(view), view, steps))
            state, turn = played.state, []
    return found, rules.result(state)


def judged(judge: Callable[..., Verdict | None], due: Sequence[Moment]) -> list[Verdict | None]:
    """Seeded by the turn's number, so that a game gets the same review anywhere."""
    return [judge(it.view, it.steps, Random(it.number)) for it in due]


def told(wording: AnyWording, coach: AnyCoach, moment: Moment, verdict: Verdict) -> list[str]:
    """A costly turn: a title, what was played, and what was better."""
    assert verdict.better is not None
    played = coach.reasons(moment.view, Advice(moment.steps, verdict.score))
    better = coach.reasons(moment.view, verdict.better)
    cost = counted(max(1, round(verdict.loss)), "point")
    return [
        f"{wording.when(moment.view)} cost about {cost}",
        f"Played: {played[0]}",
        *(f"- {it}" for it in played[1:]),
        f"Better: {better[0]}",
        *(f"- {it}" for it in better[1:]),
    ]


class Review(NamedTuple):
    players: int
    turns: Sequence[tuple[Moment, Verdict]]
    result: Result | None

    @classmethod
    def of(
        cls,
        players: int,
        played: Sequence[Moment],
        verdicts: Sequence[Verdict | None],
        result: Result | None,
    ) -> "Review":
        judged = [(moment, it) for moment, it in zip(played, verdicts, strict=True) if it]
        return cls(players, judged, result)

    def turns_of(self, seat: int) -> list[tuple[Moment, Verdict]]:
        return [it for it in self.turns if it[0].seat == seat]

    def loss(self, seat: int) -> float:
        """The mean points given up per turn."""
        return fmean([verdict.loss for _, verdict in self.turns_of(seat)] or [0])

    def costliest(self, seat: int) -> list[tuple[Moment, Verdict]]:
        costly = [it for it in self.turns_of(seat) if it[1].loss >= WORTH_TELLING]
        return sorted(costly, key=lambda it: -it[1].loss)[:COSTLIEST]

    def expected_scores(self) -> list[list[float]]:
        """A row for each round in which all moved. A whole game's last has the real scores."""
        rounds: dict[int, dict[int, float]] = {}
        for moment, verdict in self.turns:
            rounds.setdefault(moment.round, {})[moment.seat] = verdict.score
        seats = range(self.players)
        rows = [[it[seat] for seat in seats] for it in rounds.values() if len(it) == self.players]
        return [*rows[:-1], [it.total for it in self.result.scores]] if self.result else rows
