"""A position as the row of counts that the network reads, from the side of the seat to move.

Each group has a tuple of tops: the highest value of each count that is told apart from the next.
Changing a group means fitting the weights again.
"""

from functools import lru_cache
from typing import NamedTuple

from engine.tzolkin.gears import buildings, palenque
from engine.tzolkin.model.components import (
    ARCHITECTURE,
    ARCHITECTURE_DISCOUNT,
    BUILDINGS,
    CHICHEN_ITZA,
    CONSTRUCTIONS,
    FISHING,
    GEARS,
    JUNGLE,
    MONUMENTS,
    OFFERINGS,
    PALENQUE,
    PYRAMIDS,
    SPACES_AHEAD,
    TEMPLES,
    THEOLOGY,
    WHEELS,
)
from engine.tzolkin.model.pieces import Gear
from engine.tzolkin.model.state import DUMMY, Fields, Player, Position, numbers_held
from engine.tzolkin.model.tiles import Kind
from engine.tzolkin.rounds import food_day, scoring

_TIME = (28, 7, 3, 3, 4, 6)


def time(position: Position) -> bytes:
    players = len(position.players)
    yet_to_move = (position.first - position.seat - 1) % players
    days_to_food = position.days_to_food or 0
    pile = position.pile
    return bytes((position.day, days_to_food, position.food_days, yet_to_move, players, pile))


_RIVALS = (1, 12, 6, 12, *[4] * len(GEARS))


def rivals(position: Position) -> bytes:
    seats = [seat for seat in range(len(position.players)) if seat != position.seat]
    return bytes(
        (
            position.start_space in seats,
            sum(map(position.in_hand, seats)),
            sum(position.players[seat].skulls for seat in seats),
            min(255, max(position.players[seat].blocks for seat in seats)),
            *(sum(map(teeth.count, seats)) for teeth in position.gears),
        )
    )


class Estate(NamedTuple):
    """The lasting part of a player's position, as opposed to goods and workers on the move."""

    counts: bytes
    corn_owed: int
    monument_points: int
    step_points: int
    prospects: tuple[tuple[str, int], ...]
    """Each monument on offer, with what it would score now."""


_KINDS: tuple[Kind, ...] = ("civic", "tomb", "shrine")
_ESTATE = (
    *(6, 12, 6, 2, 1, 8, 8, 12, 12),
    *(3, 3, 3, 3),
    *(pyramid.top + 1 for pyramid in PYRAMIDS.values()),
    *(6, 6, 6),
    *(5, 5, 5),
    *[1] * len(MONUMENTS),
)


def estate(position: Position) -> Estate:
    player, farm = position.player, food_day.farms(position.player)
    others = [other.temples for seat, other in enumerate(position.players) if seat != position.seat]
    leads = [player.temples[temple] - max(steps[temple] for steps in others) for temple in TEMPLES]
    bonus = sum(
        pyramid.leader_bonus[position.age] // (1 if lead else 2)
        for pyramid, lead in zip(PYRAMIDS.values(), leads, strict=True)
        if lead >= 0
    )
    owed = food_day.corn_owed(food_day.at_feeding(position, player, position.food_days))
    kinds = [position.edition.constructions[tile].kind for tile in player.built]
    counts = (
        *(player.workers, owed, farm.workers, farm.discount, player.light),
        *(player.corn_tiles, player.wood_tiles, len(player.built), bonus),
        *player.tech,
        *[step + 1 for step in player.temples],
        *[max(0, lead + 3) for lead in leads],
        *map(kinds.count, _KINDS),
        *[tile in player.built for tile in MONUMENTS],
    )
    owned = [tile for tile in player.built if tile in MONUMENTS]
    return Estate(
        bytes(counts),
        owed,
        sum(scoring.monument_points(position, player, tile) for tile in owned),
        food_day.step_points(player),
        tuple(
            (tile, scoring.monument_points(position, player, tile)) for tile in position.monuments
        ),
    )


_PURSE = (30, 12, 8, 8, 8, 20, 5, 6, 6, 1, 12, 15, 10, 16, 13, 3)


def purse(position: Position, player: Player, corn: int, owed: int) -> bytes:
    """Encode goods and hunger, and what the workers furthest along will bring in."""
    seat, gears = position.seat, position.gears
    harvest = _harvest_after(position, player, 1)
    by_food_day = _harvest_after(position, player, position.days_to_food or 0)
    pilgrims = gears[CHICHEN_ITZA].count(seat)
    counts = (
        *(corn, corn // 8, player.wood, player.stone, player.gold, player.blocks, player.skulls),
        *(position.bank_skulls, position.in_hand(seat), position.start_space == seat),
        *(max(0, owed - corn), max(0, corn - owed), max(0, owed - corn - by_food_day), harvest),
        _offering_tomorrow(position, player) if pilgrims else 0,
        min(pilgrims, player.skulls),
    )
    return (
        bytes(counts) if corn + player.blocks < 256 else bytes(min(count, 255) for count in counts)
    )


def _harvest_after(position: Position, player: Player, days: int) -> int:
    teeth, corn = position.gears[PALENQUE], 0
    if days and position.seat in teeth:
        for number in numbers_held(teeth, position.seat):
            field = min(number + days, JUNGLE[-1])
            while field > FISHING and not palenque.can_take_corn(position, player, field):
                field -= 1
            corn += palenque.corn_yield(player, field)
    return corn


def _offering_tomorrow(position: Position, player: Player) -> int:
    reach = numbers_held(position.gears[CHICHEN_ITZA], position.seat)[-1] + 1
    reach += SPACES_AHEAD[player.tech[THEOLOGY]]
    free = (
        offering.vp
        for number, offering in OFFERINGS.items()
        if number <= reach and number not in position.offered
    )
    return max(free, default=0)


_GEARS = tuple(
    top
    for wheel in WHEELS.values()
    for top in (*[1] * (wheel.last_space + 1), 3, wheel.last_space + 1, 5, 1)
)


@lru_cache(maxsize=16384)
def gear(which: Gear, teeth: tuple[int | None, ...], seat: int) -> bytes:
    numbers = [min(number, WHEELS[which].last_space) for number in numbers_held(teeth, seat)]
    return bytes(
        (
            *[number in numbers for number in range(WHEELS[which].last_space + 1)],
            len(numbers),
            max(numbers, default=-1) + 1,
            (*teeth, None).index(None),
            teeth[-1] == DUMMY,
        )
    )


_LAND = (*(3, 3) * len(JUNGLE), *[1] * len(OFFERINGS))


@lru_cache(maxsize=1024)
def land(jungle: tuple[Fields, ...], offered: tuple[int, ...]) -> bytes:
    tiles = [count for fields in jungle for count in (fields.open_corn, fields.wood)]
    return bytes((*tiles, *[number in offered for number in OFFERINGS]))


_NEAR_BUILDING, _NEAR_MONUMENT = 3, 6
_LACKING = (0, 2, 4, 9)
_SHOPPING = (4, *[_NEAR_BUILDING] * len(BUILDINGS), *[_NEAR_MONUMENT] * len(MONUMENTS), *[16] * 4)
_TILES = {tile: index for index, tile in enumerate(CONSTRUCTIONS)}


def shopping(position: Position, player: Player, prospects: tuple[tuple[str, int], ...]) -> bytes:
    """Encode how nearly affordable each tile on offer is, and the best monument per distance."""
    blocks = min(player.wood, 4), min(player.stone, 4), min(player.gold, 4)
    discount = ARCHITECTURE_DISCOUNT[player.tech[ARCHITECTURE]]
    return _shopping(blocks, discount, position.buildings, prospects)


@lru_cache(maxsize=4096)
def _shopping(
    blocks: tuple[int, int, int],
    discount: int,
    row: tuple[str | None, ...],
    prospects: tuple[tuple[str, int], ...],
) -> bytes:
    lacking, nearness, best = buildings.blocks_lacking(*blocks), bytearray(len(_TILES)), [0] * 4
    affordable = 0
    for tile in (name for name in row if name in _TILES):  # The network knows only the base game's.
        short = max(0, lacking[tile] - discount)
        nearness[_TILES[tile]] = max(1, _NEAR_BUILDING - short)
        affordable += not short
    for tile, points in prospects:
        nearness[_TILES[tile]] = max(1, _NEAR_MONUMENT - lacking[tile])
        for index, distance in enumerate(_LACKING):
            if lacking[tile] <= distance and points // 2 > best[index]:
                best[index] = points // 2
    return bytes((affordable, *nearness, *best))


TOPS = (*_TIME, *_RIVALS, *_ESTATE, *_PURSE, *_GEARS, *_LAND, *_SHOPPING)
