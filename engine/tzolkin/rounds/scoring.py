"""Final scoring."""

from collections.abc import Callable

from msgspec import UNSET
from msgspec.structs import replace

from engine.game import Result, Score
from engine.language import mark
from engine.rows import put
from engine.tzolkin.gears.buildings import owned
from engine.tzolkin.model.components import (
    CORN_PER_VP,
    FOOD_DAYS,
    MARKET,
    MONUMENTS,
    SKULL_VP,
    TOP_LEVEL,
)
from engine.tzolkin.model.questions import ProphecyDue
from engine.tzolkin.model.state import Player, Position
from engine.tzolkin.model.tiles import Kind
from engine.tzolkin.rounds.food_day import leader_bonuses, prophecy_score, step_points


def _of_kind(player: Player, kind: Kind) -> int:
    tiles = player.customs.edition.constructions
    return sum(tiles[tile].kind == kind for tile in player.built)


def _skulls_placed(position: Position) -> int:
    on_tiles = sum(tile.cost.skulls for player in position.players for tile in owned(player))
    return len(position.offered) + on_tiles


def _monuments_built(position: Position) -> int:
    return sum(tile in MONUMENTS for player in position.players for tile in player.built)


_COUNTS: dict[str, Callable[[Position, Player], int]] = {
    "tombs": lambda _, player: _of_kind(player, "tomb"),
    "civics": lambda _, player: _of_kind(player, "civic"),
    "shrines": lambda _, player: _of_kind(player, "shrine"),
    "all_constructions": lambda _, player: len(player.built),
    "all_monuments": lambda position, _: _monuments_built(position),
    "corn_tiles": lambda _, player: player.corn_tiles,
    "wood_tiles": lambda _, player: player.wood_tiles,
    "workers": lambda _, player: player.workers,
    "tech_levels": lambda _, player: sum(player.tech),
    "maxed_techs": lambda _, player: player.tech.count(TOP_LEVEL),
    "best_temple": lambda _, player: max(0, *player.temples),
    "temples_again": lambda _, player: step_points(player),
    "placed_skulls": lambda position, _: _skulls_placed(position),
}


def monument_points(position: Position, player: Player, tile: str) -> int:
    monument, count = MONUMENTS[tile], _COUNTS[tile](position, player)
    if monument.vp_by_count:
        return monument.vp_by_count[count]
    return count * monument.rate(len(position.players))


def would_score(position: Position, seat: int, tile: str) -> int:
    """Return what a monument on offer would score if the seat built it now.

    It is added to the player's tiles first, because some monuments count themselves.
    """
    player = position.players[seat]
    owner = replace(player, built=(*player.built, tile))
    return monument_points(
        replace(position, players=put(position.players, seat, owner)), owner, tile
    )


def corn_value(player: Player) -> int:
    """Return the player's corn plus the value of their blocks at the market's rates."""
    wood, stone, gold = MARKET.values()
    return player.corn + player.wood * wood + player.stone * stone + player.gold * gold


def _handicap(player: Player) -> list[tuple[str, int]]:
    return [] if player.handicap is UNSET else [(mark("handicap"), player.handicap)]


def final_score(position: Position, player: Player) -> Score:
    monuments = [
        (MONUMENTS[tile].name, monument_points(position, player, tile))
        for tile in player.built
        if tile in MONUMENTS
    ]
    return Score(
        (
            (mark("during play"), player.vp - (player.handicap or 0)),
            *_handicap(player),
            (mark("corn and blocks"), corn_value(player) / CORN_PER_VP),
            (mark("skulls"), player.skulls * SKULL_VP),
            *monuments,
        )
    )


def ages_to_score(position: Position) -> list[int]:
    return [food_day.age for food_day in FOOD_DAYS[position.food_days :] if food_day.ends_age]


def prophecies_to_score(position: Position) -> tuple[str, ...]:
    scored = position.food_days - 1  # The first Food Day has no prophecy.
    if any(isinstance(question, ProphecyDue) for question in position.pending):
        scored -= 1
    return position.modules.prophecies[max(0, scored) :]


def standing(position: Position, seat: int) -> Score:
    """Return the seat's final score, assuming that nobody gains, spends or eats anything more."""
    player, ages = position.players[seat], ages_to_score(position)
    monuments = (
        monument_points(position, player, tile) for tile in player.built if tile in MONUMENTS
    )
    foretold = sum(
        prophecy_score(position, seat, prophecy)[1] for prophecy in prophecies_to_score(position)
    )
    parts: list[tuple[str, float]] = [
        (mark("in hand"), player.vp - (player.handicap or 0)),
        *_handicap(player),
        (mark("temple steps"), step_points(player) * len(ages)),
        (mark("temple bonuses"), sum(leader_bonuses(position, age)[seat] for age in ages)),
    ]
    if position.modules.prophecies:
        parts.append((mark("prophecies"), foretold))
    parts += [
        (mark("monuments"), sum(monuments)),
        (mark("skulls"), player.skulls * SKULL_VP),
        (mark("corn and blocks"), corn_value(player) / CORN_PER_VP),
    ]
    return Score(tuple(parts))


def result(position: Position) -> Result:
    scores = tuple(final_score(position, player) for player in position.players)
    ranks = [(score.total, len(position.workers_of(seat))) for seat, score in enumerate(scores)]
    return Result(scores, tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks)))
