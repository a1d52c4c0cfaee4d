"""How a level chooses among its likeliest turns."""

from math import sqrt
from random import Random

from engine.tzolkin.computer.levels import Level
from engine.tzolkin.computer.weighing import HOPELESS, Effort, Prospect, Scales
from engine.tzolkin.model.components import FOOD_DAYS
from engine.tzolkin.model.state import View
from engine.tzolkin.steps import parse

_ONE_ROUND = Effort(kept=(1,), plans=1)
"""The network judges only turns, so every level must play on to judge a lone answer."""
_LAST_DOUBT, _DOUBT_A_DAY = 4, 1.2
"""The lead that is fairly safe on the last day, and how much more it takes for each day left."""


def choose(view: View, level: Level, rng: Random) -> tuple[str, ...]:
    scales = Scales(view, rng, level.beam, level.dreads_hunger)
    if scales.is_a_turn and not level.effort:
        return _slipping(scales, level.slips, rng).steps

    def worth(prospect: Prospect) -> float:
        chance = chance_of_winning(scales.lead(prospect), view.position.day)
        return scales.score(prospect) + level.win * chance

    likely = scales.likeliest(alike=2, margin=HOPELESS)
    return scales.ranked(likely, level.effort or _ONE_ROUND, worth)[0].steps


def chance_of_winning(lead: float, day: int) -> float:
    """Estimate the chance of winning from the lead that is expected over the best rival."""
    lead /= _LAST_DOUBT + _DOUBT_A_DAY * max(0, FOOD_DAYS[-1].day - day)
    return (1 + lead / sqrt(1 + lead * lead)) / 2


def _slipping(scales: Scales, slips: float, rng: Random) -> Prospect:
    """Misjudge which workers to move, but use those workers as well as possible.

    A beginner's mistakes are of timing. Nobody begs or wastes a worker for no reason.
    """
    by_workers: dict[tuple[str, ...], Prospect] = {}
    for prospect in scales.likeliest(alike=1, margin=slips):
        if not (by_workers and _looks_absurd(prospect)):
            by_workers.setdefault(_workers_moved(prospect), prospect)
    return max(by_workers.values(), key=lambda option: scales.score(option) + rng.random() * slips)


def _workers_moved(prospect: Prospect) -> tuple[str, ...]:
    steps = [parse(step) for step in prospect.steps]
    moved = [step.letter or str(step.worker) for step in steps if step.letter or step.worker]
    return tuple(sorted(moved))


def _looks_absurd(prospect: Prospect) -> bool:
    steps = map(parse, prospect.steps)
    return any(step.verb == "beg" or (step.worker and not step.action) for step in steps)
