"""Judging a turn that was played: quickly, and then by play-outs."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from engine.coach import CLEAR_ERRORS, CLEAR_POINTS, Verdict
from engine.tzolkin.coach import judgement, playouts
from engine.tzolkin.coach.playouts import Budget, Playouts
from engine.tzolkin.computer.weighing import Scales
from engine.tzolkin.model.state import View

BUDGET = Budget(fewest=8, most=32, work=70_000)
OUTLOOKS = 24
_PRECISE_ENOUGH = 0.12
"""Play-outs stop once the standard error is at most this share of the gain."""


def screen(view: View, steps: Sequence[str], rng: Random) -> Verdict | None:
    scales = Scales(view, rng)
    if not scales.is_a_turn:
        return None
    choices = judgement.best_choices(scales)
    rounds = len(choices[0].plans[0].scores)
    played = judgement.as_far_as(scales, scales.prospect(steps), rounds)
    score, outcome = round(scales.score(played), 2), scales.prospect(steps).plans
    others = [
        judgement.as_advice(view, scales, choice)
        for choice in choices
        if scales.prospect(choice.steps).plans != outcome
    ]
    if not others:
        return Verdict(score)
    if others[0].score > score:
        return Verdict(score, better=others[0])
    return Verdict(score, runner_up=others[0])


def check(view: View, steps: Sequence[str], verdict: Verdict, rng: Random) -> Verdict:
    if verdict.better:
        tested = Playouts(view, [verdict.better.steps, steps], rng)
    elif verdict.runner_up:
        tested = Playouts(view, [steps, verdict.runner_up.steps], rng)
    else:
        return verdict

    def is_decided() -> bool:
        so_far = tested.gain(0, 1)
        is_hopeless = so_far.gain + CLEAR_ERRORS / 2 * so_far.error < CLEAR_POINTS
        return is_hopeless or so_far.error <= _PRECISE_ENOUGH * so_far.gain

    tested.run(BUDGET, is_decided)
    return replace(verdict, check=tested.explained_gain(0, 1))


def judge(view: View, steps: Sequence[str], rng: Random) -> Verdict | None:
    verdict = screen(view, steps, rng)
    if verdict is None or verdict.loss < CLEAR_POINTS:
        return verdict
    return check(view, steps, verdict, rng)


def outlooks(view: View, rng: Random) -> list[list[float]]:
    return [playouts.outlook(view, rng) for _ in range(OUTLOOKS)]
