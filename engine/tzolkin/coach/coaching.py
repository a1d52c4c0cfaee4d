"""Tzolk'in's coach, as `engine.coach.Coach` describes it. It thinks with master's mind."""

from collections.abc import Sequence
from random import Random

from engine.coach import Advice, Verdict
from engine.tzolkin.coach.facts import reasons as reasons
from engine.tzolkin.coach.facts import tried
from engine.tzolkin.coach.lessons import lesson as lesson
from engine.tzolkin.coach.lessons import lesson_deal as lesson_deal
from engine.tzolkin.coach.lessons import lesson_on as lesson_on
from engine.tzolkin.computer.fast.translating import step_of
from engine.tzolkin.computer.weighing import Effort, Prospect, Scales
from engine.tzolkin.model.pieces import Space
from engine.tzolkin.model.state import View
from engine.tzolkin.steps import parse

_SUGGESTING = Effort(kept=(10, 6, 4, 3, 3), plans=4)
_JUDGING = Effort(kept=(6, 3, 2), plans=2)
_SUGGESTED = 3
_AIMS = 3
_FAR_BEHIND = 12
"""A turn that looks this many points worse than the best is not worth naming."""


def suggest(view: View, rng: Random) -> list[Advice]:
    scales = Scales(view, rng)
    likely = scales.likeliest(alike=1, margin=_FAR_BEHIND)
    ranked = scales.ranked(likely, _SUGGESTING, at_least=_SUGGESTED)
    return [_advice(view, scales, prospect) for prospect in ranked[:_SUGGESTED]]


def judge(view: View, steps: Sequence[str], rng: Random) -> Verdict | None:
    scales = Scales(view, rng)
    if not scales.is_a_turn:
        return None
    played = scales.prospect(steps)
    likely = scales.likeliest(alike=1, margin=_FAR_BEHIND)
    others = [other for other in likely if other.plans != played.plans]
    best = scales.ranked(others, _JUDGING, at_least=2)[0] if others else played
    # Scores from different depths cannot be compared.
    while len(played.plans[0].scores) < max(1, len(best.plans[0].scores)):
        played = scales.a_round_on(played, _JUDGING.plans)
    if not best.plans[0].scores:
        best = scales.a_round_on(best, _JUDGING.plans)
    score = _rounded(scales.score(played))
    if _rounded(scales.score(best)) > score:
        return Verdict(score, _advice(view, scales, best))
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
    for day, moves in prospect.plans[0].turns:
        there = Space(space.gear, space.number + day - today)
        if any(parse(step_of(move)).worker == there for move in moves):
            return str(there)
    return None
