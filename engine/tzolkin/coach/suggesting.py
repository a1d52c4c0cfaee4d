"""Suggesting turns: the quick judgement's best, tested against each other by play-outs."""

from math import inf
from random import Random

from msgspec.structs import replace

from engine.coach import CLEAR_ERRORS, Advice
from engine.tzolkin.coach import facts, judgement
from engine.tzolkin.coach.playouts import Budget, Playouts
from engine.tzolkin.computer.weighing import Scales
from engine.tzolkin.model.state import View

BUDGET = Budget(fewest=6, most=16, work=50_000)


def suggest(view: View, rng: Random) -> list[Advice]:
    scales = Scales(view, rng)
    choices = [judgement.as_advice(view, scales, each) for each in judgement.best_choices(scales)]
    unfed = [_unfed(view, advice) for advice in choices]
    if min(unfed) and (feeding := _feeding_more(view, min(unfed), rng)):
        choices.append(feeding)
        unfed.append(_unfed(view, feeding))
    if len(choices) == 1:
        return choices

    playouts = Playouts(view, [advice.steps for advice in choices], rng)

    def is_decided() -> bool:
        checks = (playouts.gain(0, other) for other in range(1, len(choices)))
        return all(abs(check.gain) >= 2 * CLEAR_ERRORS * check.error for check in checks)

    playouts.run(BUDGET, is_decided)

    # A worker goes hungry only where that clearly pays.
    safest, kept = unfed.index(min(unfed)), {}
    for index, advice in enumerate(choices):
        if unfed[index] == unfed[safest]:
            kept[index] = replace(advice, is_safest=unfed[index] > 0)
        elif (check := playouts.gain(index, safest)).is_clear:
            kept[index] = replace(advice, safer=replace(choices[safest], behind=check))
    return _in_order(kept, playouts)[: judgement.CHOICES]


def _in_order(choices: dict[int, Advice], playouts: Playouts) -> list[Advice]:
    """Keep the quick judgement's choice first, unless the play-outs clearly prefer another."""
    by_playouts = sorted(choices, key=playouts.score, reverse=True)
    better = [index for index in by_playouts if playouts.gain(index, min(choices)).is_clear]
    first = better[0] if better else min(choices)
    others = [
        replace(choices[index], behind=playouts.gain(first, index))
        for index in by_playouts
        if index != first
    ]
    return [choices[first], *others]


def _unfed(view: View, advice: Advice) -> int:
    return facts.tried(view, advice.steps).unfed if view.position.asks_for_a_turn else 0


def _feeding_more(view: View, unfed: int, rng: Random) -> Advice | None:
    """Find the best turn that leaves fewer workers hungry, by a search that dreads hunger."""
    for prospect in Scales(view, rng, dreads_hunger=True).likeliest(alike=2, margin=inf):
        if facts.tried(view, prospect.steps).unfed < unfed:
            scales = Scales(view, rng)
            weighed = judgement.as_far_as(scales, scales.prospect(prospect.steps), rounds=1)
            return judgement.as_advice(view, scales, weighed)
    return None
