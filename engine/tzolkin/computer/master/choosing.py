"""Master's choice: the one with the best score and chance of winning."""

from math import sqrt
from random import Random

from engine.tzolkin.computer.master.weighing import Prospect, Scales
from engine.tzolkin.model.components import FOOD_DAYS
from engine.tzolkin.model.state import View

_KEPT_BY_ROUND = (8, 4)
"""More rounds score no better, since the others seldom play as imagined for that long."""
_HOPELESS = 4
_WIN = 8
"""What winning is worth, in points. With more, it gives up its own game to spoil the others'."""
_LAST_DOUBT, _DOUBT_A_DAY = 4, 1.2
"""The lead that is fairly safe on the last day, and how much more it takes for each day left."""


def promise(prospect: Prospect, seat: int, day: int) -> float:
    """Return the seat's expected score plus a bonus for its chance of winning."""
    own = prospect.scores[seat]
    rival = max((score for other, score in prospect.scores.items() if other != seat), default=own)
    doubt = _LAST_DOUBT + _DOUBT_A_DAY * max(0, FOOD_DAYS[-1].day - day)
    lead = (own - rival) / doubt
    return own + _WIN * (1 + lead / sqrt(1 + lead * lead)) / 2


def choose(view: View, rng: Random) -> tuple[str, ...]:
    scales = Scales(view, rng)
    prospects = scales.likeliest(_KEPT_BY_ROUND[0], alike=2, margin=2 * _HOPELESS)

    def worth(prospect: Prospect) -> float:
        return promise(prospect, scales.seat, view.position.day)

    for number, count in enumerate(_KEPT_BY_ROUND):
        prospects.sort(key=worth, reverse=True)
        # Before the first round it has not seen what a turn does to the others.
        floor = worth(prospects[0]) - _HOPELESS * (1 if number else 2)
        prospects = [prospect for prospect in prospects[:count] if worth(prospect) >= floor]
        if len(prospects) > 1:
            prospects = [scales.a_round_on(prospect) for prospect in prospects]
    return max(prospects, key=worth).steps
