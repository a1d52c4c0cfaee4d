"""Points to come from the expansion's pieces, which the network was not fitted on."""

from itertools import pairwise

from engine.tzolkin.model.components import FOOD_DAYS, SKULL_VP
from engine.tzolkin.model.pieces import Goods
from engine.tzolkin.model.state import Player, Position
from engine.tzolkin.rounds import food_day, scoring

_INCOME_VP_A_CORN = 0.5
"""Goods are worth more during the game than the quarter point they are at its end."""
_TRUST = (0.8, 0.4, 0.2)
"""The weights given to today's count for the next prophecy to be scored, and those after it."""


def points_to_come(position: Position, unfed: int) -> float:
    """Estimate the expansion's points still to come for the seat to move.

    `unfed` is how many of its workers will go hungry if this is a Food Day.
    """
    total, seat = _income(position), position.seat
    for name, trust in zip(scoring.prophecies_to_score(position), _TRUST, strict=False):
        count, vp = food_day.prophecy_score(position, seat, name, unfed)
        is_today = name == position.prophecy and position.days_to_food == 0
        total += vp if is_today else trust * _on_the_way(position, name, count)
    return total


def _income(position: Position) -> float:
    due = (food_day.income(position.player, day.age) for day in FOOD_DAYS[position.food_days :])
    goods = sum(due, Goods())
    return scoring.corn_value(Player().plus(goods)) * _INCOME_VP_A_CORN + goods.skulls * SKULL_VP


def _on_the_way(position: Position, name: str, count: int) -> float:
    """Interpolate the prophecy's points between thresholds, so that a first step counts."""
    edition = position.edition
    thresholds, points = edition.calamities[name].thresholds, edition.prophecy_points
    marks = zip((min(0, thresholds[0] - 1), *thresholds), points, strict=True)
    for (low, below), (high, above) in pairwise(marks):
        if count < high:
            return below + (above - below) * max(0, count - low) / (high - low)
    return points[-1]
