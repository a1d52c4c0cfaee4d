"""The work of a review, cut into jobs of a few seconds, which any process can do."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.coach import AnyCoach, Verdict
from engine.review import Moment, Review, judged
from engine.rows import put

TURNS_A_JOB = 4


class Findings(Struct, frozen=True):
    """What a review has found so far. It is stored, so that the work can go on after a restart."""

    verdicts: tuple[Verdict | None, ...] = ()
    """One for each turn that has been screened."""
    outlooks: list[list[float]] | None = None
    """The scores to expect before the first real turn: a row for each play-out."""


class Job(NamedTuple):
    """A call to make, and how to add its answer to the findings."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    keep: Callable[[Findings, Any], Findings]


def jobs(coach: AnyCoach, played: Sequence[Moment], findings: Findings) -> list[Job]:
    """List the work that can be done now. Its answers must be kept in this order.

    Each job has its own seed, so a game gets the same review anywhere.
    """
    if unscreened := played[len(findings.verdicts) :]:
        return [
            Job(judged, (coach.screen, unscreened[start : start + TURNS_A_JOB]), _with_screened)
            for start in range(0, len(unscreened), TURNS_A_JOB)
        ]
    seats = {moment.seat for moment in played}
    found = Review.of(len(seats), played, findings.verdicts, None)
    due = [
        Job(
            coach.check,
            (moment.view, moment.steps, verdict, Random(f"check {moment.number}")),
            partial(_with_checked, moment),
        )
        for seat in sorted(seats)
        for moment, verdict in found.nominated(seat)
        if verdict.check is None
    ]
    if found.turns and findings.outlooks is None:
        first, _ = found.turns[0]
        due.append(Job(coach.outlooks, (first.view, Random("outlooks")), _with_outlooks))
    return due


def _with_screened(findings: Findings, verdicts: list[Verdict | None]) -> Findings:
    return replace(findings, verdicts=(*findings.verdicts, *verdicts))


def _with_checked(moment: Moment, findings: Findings, verdict: Verdict) -> Findings:
    return replace(findings, verdicts=put(findings.verdicts, moment.number - 1, verdict))


def _with_outlooks(findings: Findings, outlooks: list[list[float]]) -> Findings:
    return replace(findings, outlooks=outlooks)


def findings_of(coach: AnyCoach, played: Sequence[Moment]) -> Findings:
    """Do a whole review in this process."""
    findings = Findings()
    while due := jobs(coach, played, findings):
        for job in due:
            findings = job.keep(findings, job.function(*job.arguments))
    return findings
