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
    """Replay a record and return its turns, and its result if it was played to the end."""
    found: list[Moment] = []
    state, turn = record.opening(rules, game), []
    for played in record.replay(rules, game):
        turn.append(played)
        if played.ends_turn:
            view, steps = rules.view(state, played.seat), tuple(entry.step for entry in turn)
            found.append(Moment(len(found) + 1, played.seat, rules.round_of(view), view, steps))
            state, turn = played.state, []
    return found, rules.result(state)


def judged(judge: Callable[..., Verdict | None], due: Sequence[Moment]) -> list[Verdict | None]:
    """Judge each turn, seeded by its number so that a game gets the same review anywhere."""
    return [judge(moment.view, moment.steps, Random(moment.number)) for moment in due]


def told(wording: AnyWording, coach: AnyCoach, moment: Moment, verdict: Verdict) -> list[str]:
    """Describe a costly turn in lines: a title, what was played, and what was better."""
    assert verdict.better is not None
    played = coach.reasons(moment.view, Advice(moment.steps, verdict.score))
    better = coach.reasons(moment.view, verdict.better)
    cost = counted(max(1, round(verdict.loss)), "point")
    return [
        f"{wording.when(moment.view)} cost about {cost}",
        f"Played: {played[0]}",
        *(f"- {reason}" for reason in played[1:]),
        f"Better: {better[0]}",
        *(f"- {reason}" for reason in better[1:]),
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
        judged = [
            (moment, verdict) for moment, verdict in zip(played, verdicts, strict=True) if verdict
        ]
        return cls(players, judged, result)

    def turns_of(self, seat: int) -> list[tuple[Moment, Verdict]]:
        return [turn for turn in self.turns if turn[0].seat == seat]

    def loss(self, seat: int) -> float:
        """Return the mean points that the seat gave up per turn."""
        return fmean([verdict.loss for _, verdict in self.turns_of(seat)] or [0])

    def costliest(self, seat: int) -> list[tuple[Moment, Verdict]]:
        costly = [turn for turn in self.turns_of(seat) if turn[1].loss >= WORTH_TELLING]
        return sorted(costly, key=lambda turn: -turn[1].loss)[:COSTLIEST]

    def expected_scores(self) -> list[list[float]]:
        """Return the seats' expected scores, with a row for each round in which all moved.

        For a finished game, the last row has the real scores.
        """
        rounds: dict[int, dict[int, float]] = {}
        for moment, verdict in self.turns:
            rounds.setdefault(moment.round, {})[moment.seat] = verdict.score
        seats = range(self.players)
        rows = [
            [scores[seat] for seat in seats]
            for scores in rounds.values()
            if len(scores) == self.players
        ]
        return [*rows[:-1], [score.total for score in self.result.scores]] if self.result else rows
