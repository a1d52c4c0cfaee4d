"""Master's choice: the one that leaves it furthest ahead."""

from random import Random
from statistics import fmean

from engine.tzolkin.components import FOOD_DAYS
from engine.tzolkin.computer.master.weighing import Prospect, Scales
from engine.tzolkin.state import View

_KEPT_BY_ROUND = (12, 8, 5, 3, 2, 2)
_HOPELESS = 4
_FIRST_RIVALRY = 0.25
"""What a point of its rivals' weighs on the first day, against one of its own. On the last, 1."""


def lead(prospect: Prospect, seat: int, day: int) -> float:
    """Early on it is unclear who the rival is, and what a turn costs them. Later it is plain."""
    rivals = [score for other, score in prospect.scores.items() if other != seat] or [0]
    late = min(1, day / FOOD_DAYS[-1].day)
    rivalry = _FIRST_RIVALRY + (1 - _FIRST_RIVALRY) * late * late * late
    threat = rivalry * max(rivals) + (1 - rivalry) * fmean(rivals)
    return prospect.scores[seat] - rivalry * threat


def choose(view: View, rng: Random) -> tuple[str, ...]:
    scales = Scales(view, rng)
    prospects = scales.likeliest(_KEPT_BY_ROUND[0], alike=2, margin=2 * _HOPELESS)

    def worth(prospect: Prospect) -> float:
        return lead(prospect, scales.seat, view.position.day)

    for number, count in enumerate(_KEPT_BY_ROUND):
        prospects.sort(key=worth, reverse=True)
        # Before the first round it has not seen what a turn does to the others.
        floor = worth(prospects[0]) - _HOPELESS * (1 if number else 2)
        prospects = [it for it in prospects[:count] if worth(it) >= floor]
        if len(prospects) > 1:
            prospects = [scales.a_round_on(it) for it in prospects]
    return max(prospects, key=worth).steps
