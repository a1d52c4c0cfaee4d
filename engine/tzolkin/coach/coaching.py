"""Tzolk'in's coach, as `engine.coach.Coach` describes it. It thinks with master's mind."""

from collections.abc import Sequence
from random import Random

from engine.coach import Advice, Verdict
from engine.tzolkin.coach.facts import reasons as reasons
from engine.tzolkin.coach.facts import tried
from engine.tzolkin.coach.lessons import lesson as lesson
from engine.tzolkin.coach.lessons import lesson_deal as lesson_deal
from engine.tzolkin.coach.lessons import lesson_on as lesson_on
from engine.tzolkin.computer.master.weighing import Prospect, Scales
from engine.tzolkin.model.pieces import Space
from engine.tzolkin.model.state import View
from engine.tzolkin.steps import parse

_SUGGESTED_BY_ROUND = (10, 7, 5, 3, 3, 3)
_JUDGED_BY_ROUND = (6, 3, 2)
_AIMS = 3
_FAR_BEHIND = 12
"""A turn that looks this many points worse than the best is not worth naming."""


def suggest(view: View, rng: Random) -> list[Advice]:
    scales = Scales(view, rng)
    likely = scales.likeliest(_SUGGESTED_BY_ROUND[0], alike=1, margin=_FAR_BEHIND)
    return [
        _advice(view, scales, prospect) for prospect in scales.ranked(likely, _SUGGESTED_BY_ROUND)
    ]


def judge(view: View, steps: Sequence[str], rng: Random) -> Verdict | None:
    scales = Scales(view, rng)
    if not scales.is_a_turn:
        return None
    played = scales.prospect(steps)
    likely = scales.likeliest(_JUDGED_BY_ROUND[0], alike=1, margin=_FAR_BEHIND)
    others = scales.ranked(
        [other for other in likely if other.scene != played.scene], _JUDGED_BY_ROUND
    )
    # Look as far ahead as for the others: scores from different depths cannot be compared.
    [played] = scales.ranked([played], [1] * len(_JUDGED_BY_ROUND))
    score = _rounded(scales.score(played))
    if others and _rounded(scales.score(others[0])) > score:
        return Verdict(score, _advice(view, scales, others[0]))
    return Verdict(score)


def _rounded(score: float) -> float:
    return round(score, 2)


def _advice(view: View, scales: Scales, prospect: Prospect) -> Advice:
    score = _rounded(scales.score(prospect))
    if not scales.is_a_turn:
        return Advice(prospect.steps, score)
    before, after = view.position, tried(view, prospect.steps)[0]
    # Workers just placed come first, and then those left to ride.
    riders = sorted(after.workers_of(scales.seat), key=before.workers_of(scales.seat).__contains__)
    aims = [(str(space), aim) for space in riders if (aim := _aim(space, before.day, prospect))]
    return Advice(prospect.steps, score, dict(aims[:_AIMS]))


def _aim(space: Space, today: int, prospect: Prospect) -> str | None:
    """Return the space where this worker is picked up in the imagined later turns, if it is."""
    for day, steps in prospect.later:
        there = Space(space.gear, space.number + day - today)
        if any(parse(step).worker == there for step in steps):
            return str(there)
    return None
