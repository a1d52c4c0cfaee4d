"""What a position is worth: the final score that the seat to move can expect if it ends there."""

from collections.abc import Hashable, Sequence

from engine.tzolkin.computer import features, foresight
from engine.tzolkin.computer.features import Estate
from engine.tzolkin.computer.network import Network
from engine.tzolkin.model.components import CORN_PER_VP, FOOD_DAYS, GEARS, SKULL_VP
from engine.tzolkin.model.state import Position
from engine.tzolkin.rounds import food_day, scoring

HUNGER = -3
"""Added to the rules' penalty for an unfed worker, since starving on purpose looks like a bug."""


def is_last_round(position: Position) -> bool:
    return position.day >= FOOD_DAYS[-1].day


class Appraiser:
    """An evaluator for the positions that one turn can reach. It reads the rivals only once."""

    def __init__(self, network: Network, start: Position) -> None:
        self._network = network
        self._start = start
        self._fixed = features.time(start) + features.rivals(start)
        self._scorings_left = sum(day.ends_age for day in FOOD_DAYS[start.food_days :])
        self._estates: dict[Hashable, Estate] = {}

    def values(self, positions: Sequence[Position]) -> list[float]:
        if is_last_round(self._start):
            return [_score_if_nobody_else_moves(position) for position in positions]
        rows, in_hand = zip(*map(self.read, positions), strict=True)
        return [now + later for now, later in zip(in_hand, self._network.points(rows), strict=True)]

    def read(self, position: Position) -> tuple[bytes, float]:
        """Return the network's inputs, and the points as good as scored. It predicts the rest."""
        seat, player, estate = position.seat, position.player, self._estate(position)
        pile = position.pile if position.start_space == seat else 0
        corn = player.corn + pile
        row = (
            self._fixed,
            estate.counts,
            features.purse(position, player, corn, estate.corn_owed),
            *[features.gear(gear, position.gears[gear], seat) for gear in GEARS],
            features.land(position.jungle, position.offered),
            features.shopping(position, player, estate.prospects),
        )
        points: float = (
            player.vp + estate.monument_points + estate.step_points * self._scorings_left
        )
        points += player.skulls * SKULL_VP
        unfed = 0
        if corn < estate.corn_owed and position.days_to_food == 0:
            unfed = food_day.unfed(food_day.at_next_feeding(position, seat))
            points += unfed * (player.customs.starving_vp() + HUNGER)
        if position.expansion:
            points += foresight.points_to_come(position, unfed)
        return b"".join(row), points + (scoring.corn_value(player) + pile) / CORN_PER_VP

    def _estate(self, position: Position) -> Estate:
        player = position.player
        key = (
            player.built,
            player.tech,
            player.temples,
            player.workers,
            player.corn_tiles,
            player.wood_tiles,
            player.light,
        )
        found = self._estates.get((key, position.offered))
        if found is None:
            found = self._estates[key, position.offered] = features.estate(position)
        return found


def _score_if_nobody_else_moves(position: Position) -> float:
    seat = position.seat
    player = food_day.at_next_feeding(position, seat)
    temples, unfed = food_day.temple_points(position, position.age)[seat], food_day.unfed(player)
    score = scoring.final_score(position, food_day.feed(player)).total
    if position.prophecy:
        score += food_day.prophecy_score(position, seat, position.prophecy, unfed)[1]
    return score + temples + unfed * HUNGER
