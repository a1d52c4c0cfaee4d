"""A finished game, turn by turn, as its coach sees it.

Every turn is screened. Each player's most suspect turns, and their most promising one, are then
checked by play-outs, and only what those confirm is told. `engine.reviewing` does that work.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from engine import record
from engine.coach import CLEAR_POINTS, Advice, AnyCoach, Check, Verdict
from engine.game import AnyRules, Result
from engine.language import tr, trn
from engine.phrasing import commas
from engine.wording import AnyWording, points

COSTLIEST = 3
WORTH_TELLING = CLEAR_POINTS
"""In points. A turn that seems to lose less is not checked."""
_CHECKED = 4
"""How many of a player's suspect turns are checked."""
_REASONS = 3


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


class Gap(NamedTuple):
    """How far one player finished behind another, and why."""

    seat: int
    rival: int
    points: float
    """It is below zero for a player who finished ahead."""
    by_source: list[tuple[str, float]]
    """The rival's points less the player's for each source, largest first."""


class Review(NamedTuple):
    players: int
    turns: Sequence[tuple[Moment, Verdict]]
    result: Result | None
    outlooks: Sequence[Sequence[float]] = ()

    @classmethod
    def of(
        cls,
        players: int,
        played: Sequence[Moment],
        verdicts: Sequence[Verdict | None],
        result: Result | None,
        outlooks: Sequence[Sequence[float]] | None = None,
    ) -> "Review":
        judged = [
            (moment, verdict) for moment, verdict in zip(played, verdicts, strict=True) if verdict
        ]
        return cls(players, judged, result, outlooks or ())

    def turns_of(self, seat: int) -> list[tuple[Moment, Verdict]]:
        return [turn for turn in self.turns if turn[0].seat == seat]

    def loss(self, seat: int) -> float:
        """Return the mean points that the seat gave up per turn. Most turns are only screened."""
        return fmean([verdict.loss for _, verdict in self.turns_of(seat)] or [0])

    def nominated(self, seat: int) -> list[tuple[Moment, Verdict]]:
        """Return the turns to check: those that looked worst, and the one that looked best."""
        suspect = [turn for turn in self.turns_of(seat) if _lead(turn[1]) <= -WORTH_TELLING]
        suspect.sort(key=lambda turn: _lead(turn[1]))
        return [*suspect[:_CHECKED], *filter(None, [self.best(seat)])]

    def costliest(self, seat: int) -> list[tuple[Moment, Verdict]]:
        """Return the turns that play-outs showed to be mistakes, the worst first."""
        costly = [
            (moment, verdict)
            for moment, verdict in self.turns_of(seat)
            if verdict.better and verdict.check and verdict.check.is_clear
        ]
        return sorted(costly, key=lambda turn: -turn[1].loss)[:COSTLIEST]

    def best(self, seat: int) -> tuple[Moment, Verdict] | None:
        """Return the turn that looked furthest ahead of any other that the coach could find.

        The last round is left out, since anyone can count its points.
        """
        right = [turn for turn in self.turns_of(seat)[:-1] if turn[1].runner_up]
        return max(right, key=lambda turn: _lead(turn[1]), default=None)

    def gap(self, seat: int) -> Gap | None:
        """Compare a seat's score with the winner's, or a winner's with the runner-up's."""
        if self.result is None:
            return None
        rival = next(other for other in self.result.ranking if other != seat)
        own, theirs = self.result.scores[seat], self.result.scores[rival]
        gaps: dict[str, float] = defaultdict(float)
        for source, vp in theirs.parts:
            gaps[source] += vp
        for source, vp in own.parts:
            gaps[source] -= vp
        by_source = sorted(
            (part for part in gaps.items() if part[1]), key=lambda part: -abs(part[1])
        )
        return Gap(seat, rival, theirs.total - own.total, by_source)

    def head_start(self, seat: int, rival: int) -> Check:
        """Return how far the rival could expect to finish ahead, before anyone had moved."""
        leads = [scores[rival] - scores[seat] for scores in self.outlooks]
        return Check(fmean(leads), stdev(leads) / sqrt(len(leads)), len(leads))

    def rounds(self) -> list[tuple[Any, list[float]]]:
        """Return a view and the seats' expected scores, for each round in which all moved."""
        rounds: dict[int, dict[int, float]] = defaultdict(dict)
        views = {}
        for moment, verdict in self.turns:
            rounds[moment.round][moment.seat], views[moment.round] = verdict.score, moment.view
        return [
            (views[round_], [scores[seat] for seat in range(self.players)])
            for round_, scores in rounds.items()
            if len(scores) == self.players
        ]

    def expected_scores(self) -> list[list[float]]:
        """Return the rows of `rounds`. For a finished game, the last has the real scores."""
        rows = [scores for _, scores in self.rounds()]
        return [*rows[:-1], [score.total for score in self.result.scores]] if self.result else rows


def _lead(verdict: Verdict) -> float:
    """Return by how much a turn looked better than the best other turn, before any check."""
    other = verdict.better or verdict.runner_up
    return verdict.score - other.score if other else 0


def told(wording: AnyWording, coach: AnyCoach, moment: Moment, verdict: Verdict) -> list[str]:
    """Describe a costly turn in lines: a title, where the two turns differ, and what follows."""
    assert verdict.better is not None
    played = Advice(moment.steps, verdict.score)
    contrast = coach.contrast(moment.view, verdict.better, played)
    follows = coach.consequences(verdict.check) if verdict.check else []
    reasons = [*follows[:2], *contrast.advantages][:_REASONS]
    return [
        trn(
            "{when} cost about {count} point",
            "{when} cost about {count} points",
            round(verdict.loss),
            when=wording.when(moment.view),
        ),
        tr("Played: {turn}", turn=coach.reasons(moment.view, played)[0]),
        *(f"- {deed}" for deed in contrast.others),
        tr("Better: {turn}", turn=coach.reasons(moment.view, verdict.better)[0]),
        *(f"- {deed}" for deed in contrast.own),
        *([tr("Why:")] if reasons else []),
        *(f"- {reason}" for reason in reasons),
    ]


def praised(wording: AnyWording, coach: AnyCoach, moment: Moment, verdict: Verdict) -> list[str]:
    """Describe a player's best turn in lines. It has a figure only if play-outs bore that out."""
    assert verdict.runner_up is not None
    played = Advice(moment.steps, verdict.score)
    headline, *deeds = coach.reasons(moment.view, played)
    lines = [tr("{when} was the best turn", when=wording.when(moment.view)), headline]
    lines += [f"- {deed}" for deed in deeds]
    if not (verdict.check and verdict.check.is_clear):
        return [*lines, tr("It was my first choice too.")]
    advantages = coach.contrast(moment.view, played, verdict.runner_up).advantages
    lines.append(
        trn(
            "It gained about {count} point over the next best turn that I found.",
            "It gained about {count} points over the next best turn that I found.",
            round(verdict.check.gain),
        )
    )
    return [*lines, *(f"- {reason}" for reason in advantages[: _REASONS - 1])]


def won_and_lost(review: Review, seat: int, names: Sequence[str]) -> list[str]:
    """Say where a player's gap to the winner came from. A conceded game has no such gap."""
    if (gap := review.gap(seat)) is None:
        return []
    name, rival, size = names[seat], names[gap.rival], points(abs(gap.points))
    if gap.points > 0:
        lines = [tr("{name} finished {vp} VP behind {rival}.", name=name, vp=size, rival=rival)]
    elif gap.points < 0:
        lines = [tr("{name} finished {vp} VP ahead of {rival}.", name=name, vp=size, rival=rival)]
    else:
        lines = [tr("{name} finished level with {rival}.", name=name, rival=rival)]
    lost = [f"{tr(source)} {points(vp)}" for source, vp in gap.by_source if vp > 0]
    gained = [f"{tr(source)} {points(-vp)}" for source, vp in gap.by_source if vp < 0]
    if lost:
        lines.append(tr("{name} did better on: {sources}.", name=rival, sources=commas(lost)))
    if gained:
        lines.append(tr("{name} did better on: {sources}.", name=name, sources=commas(gained)))
    if review.outlooks:
        lines.append(_head_start(review, (seat, gap.rival), names))
    return lines


def _head_start(review: Review, seats: tuple[int, int], names: Sequence[str]) -> str:
    for behind, ahead in (seats, seats[::-1]):
        if (lead := review.head_start(behind, ahead)).is_clear:
            return trn(
                "The starting tiles and seats gave {name} about {count} point of a start.",
                "The starting tiles and seats gave {name} about {count} points of a start.",
                round(lead.gain),
                name=names[ahead],
            )
    return tr("The starting tiles and seats gave neither of them a clear start.")
