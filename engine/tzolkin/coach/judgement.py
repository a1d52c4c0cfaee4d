"""The one quick judgement, from which suggestions, reviews and hints all start."""

from engine.coach import Advice
from engine.tzolkin.coach import facts
from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast.translating import step_of
from engine.tzolkin.computer.weighing import Effort, Prospect, Scales
from engine.tzolkin.model.pieces import Space
from engine.tzolkin.model.state import View
from engine.tzolkin.steps import parse

EFFORT = Effort(kept=(8, 4, 3), plans=3, work=40_000)
CHOICES = 3
FAR_BEHIND = 12
"""A turn that looks this many points worse than the best is not worth naming."""


def best_choices(scales: Scales) -> list[Prospect]:
    """Return the best few turns, each different from the others, best first."""
    likely = scales.likeliest(alike=1, margin=FAR_BEHIND)
    ranked = scales.ranked(likely, EFFORT, at_least=CHOICES)[:CHOICES]
    # A lone choice has not been played on, so it would have no aims.
    return [as_far_as(scales, prospect, rounds=1) for prospect in ranked]


def as_far_as(scales: Scales, prospect: Prospect, rounds: int) -> Prospect:
    """Play a prospect on. Scores can be compared only after the same number of rounds."""
    while len(prospect.plans[0].scores) < rounds:
        prospect = scales.a_round_on(prospect, EFFORT.plans)
    return prospect


def as_advice(view: View, scales: Scales, prospect: Prospect) -> Advice:
    score = round(scales.score(prospect), 2)
    if not scales.is_a_turn:
        return Advice(prospect.steps, score)
    riders = facts.tried(view, prospect.steps).position.workers_of(scales.seat)
    aims = {str(space): aim for space in riders if (aim := _aim(space, view, prospect))}
    return Advice(prospect.steps, score, aims)


def _aim(space: Space, view: View, prospect: Prospect) -> str | None:
    """Return the space where this worker is picked up in the imagined later turns, if it is."""
    for turn in prospect.plans[0].turns:
        there = Space(space.gear, space.number + turn.board[layout.DAY] - view.position.day)
        if any(parse(step_of(move)).worker == there for move in turn.moves):
            return str(there)
    return None
