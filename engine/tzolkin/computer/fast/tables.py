"""The printed values as rectangles of numbers. Tiles are numbered in their printed order."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast.customs import QUICK_NAMES
from engine.tzolkin.expansion.components import QUICK_GOODS
from engine.tzolkin.expansion.editions import EDITIONS
from engine.tzolkin.model import components as printed
from engine.tzolkin.model import tiles
from engine.tzolkin.model.pieces import Goods

PALENQUE, YAXCHILAN, TIKAL, UXMAL, CHICHEN_ITZA = map(int, printed.GEARS)
GEAR_COUNT, TEMPLE_COUNT = len(printed.GEARS), len(printed.TEMPLES)
TEETH, LAST_SPACE, LAST_ACTION = zip(*printed.WHEELS.values(), strict=True)
NO_TOOTH = max(TEETH)
LOWEST_FREE = tuple((~taken & (taken + 1)).bit_length() - 1 for taken in range(1 << NO_TOOTH))
MEMBERS = tuple(bits.bit_count() for bits in range(1 << NO_TOOTH))

FOOD_DAY, AGE, ENDS_AGE = (
    tuple(map(int, column)) for column in zip(*printed.FOOD_DAYS, strict=True)
)
SCORINGS_LEFT = tuple(sum(ENDS_AGE[held:]) for held in range(len(FOOD_DAY)))

_ACTIONS = range(LAST_ACTION[PALENQUE] + 1)
FIRST_FIELD = printed.JUNGLE[0]
FISH = printed.PALENQUE_CORN[printed.FISHING_SPACE]
PRICE = tuple(printed.MARKET.values())


def _counts(goods: Goods) -> tuple[int, ...]:
    """Return the amounts of the goods, in the order of a board's cells."""
    return goods.corn, goods.wood, goods.stone, goods.gold, goods.skulls


MINED = tuple(_counts(printed.YAXCHILAN_GOODS.get(number, Goods())) for number in _ACTIONS)
QUICKLY_GAINED = tuple(_counts(QUICK_GOODS.get(name, Goods())) for name in QUICK_NAMES)
OFFERING = ((0, 0, 0), *[tuple(map(int, offering)) for offering in printed.OFFERINGS.values()])

_PYRAMIDS = printed.PYRAMIDS.values()
_STEPS = range(printed.BOTTOM_STEP, max(pyramid.top for pyramid in _PYRAMIDS) + 1)
TOP_HEIGHT = tuple(pyramid.top - printed.BOTTOM_STEP for pyramid in _PYRAMIDS)
HEIGHT_VP = tuple(tuple(pyramid.vp.get(step, 0) for step in _STEPS) for pyramid in _PYRAMIDS)
LEADER_BONUS = tuple(tuple(pyramid.leader_bonus[age] for age in AGE) for pyramid in _PYRAMIDS)
"""The bonus for leading a temple, by temple and Food Day."""
GIFTS = tuple(
    tuple(
        _counts(sum((pyramid.goods[lower] for lower in pyramid.goods if lower <= step), Goods()))
        for step in _STEPS
    )
    for pyramid in _PYRAMIDS
)

_BUILDINGS = list(
    dict.fromkeys(tile for edition in EDITIONS.values() for tile in edition.buildings.values())
)
TILES: list[tiles.Building | tiles.Monument] = [*_BUILDINGS, *printed.MONUMENTS.values()]
TILE_COUNT, FIRST_MONUMENT, MONUMENT_COUNT = len(TILES), len(_BUILDINGS), len(printed.MONUMENTS)
_CELLS = {
    "farm": layout.FARMS,
    "civic": layout.CIVICS,
    "tomb": layout.TOMBS,
    "shrine": layout.SHRINES,
}
KIND = tuple(_CELLS[tile.kind] for tile in TILES)

INCOME_TILE = tuple(number for number, tile in enumerate(_BUILDINGS) if tile.income)
INCOME = tuple(tuple(map(_counts, tile.income.by_age)) for tile in _BUILDINGS if tile.income)
"""The goods that each of those tiles brings, by age."""

# A way to build is a tile's number. Building it over the nth income tile adds n * TILE_COUNT.

_SAVINGS = [Goods(), *[TILES[number].cost for number in INCOME_TILE]]
COST = tuple(
    tuple(max(0, amount) for amount in _counts(tile.cost - saving))
    for saving in _SAVINGS
    for tile in TILES
)
_BLOCK_COSTS = np.array(COST)[:, 1:-1]
BLOCKS_DUE = tuple(_BLOCK_COSTS.sum(axis=1).tolist())
PLENTY = max(map(max, COST))
LACKING = tuple(
    tuple(np.maximum(_BLOCK_COSTS - held, 0).sum(axis=1).tolist())
    for held in product(range(PLENTY + 1), repeat=len(PRICE))
)
"""How many blocks are lacking for a way to build, by `purse` and way."""


def purse(board: layout.Board) -> int:
    wood, stone, gold = board[layout.WOOD], board[layout.STONE], board[layout.GOLD]
    return (min(wood, PLENTY) * (PLENTY + 1) + min(stone, PLENTY)) * (PLENTY + 1) + min(
        gold, PLENTY
    )


_MOST_COUNTED = 40
MONUMENT_VP = tuple(
    tuple(
        tuple(
            monument.vp_by_count.get(count, 0)
            if monument.vp_by_count
            else count * monument.rate(max(2, players))
            # Temple steps can count below zero, which reads from the end.
            for count in (*range(_MOST_COUNTED), *range(-_MOST_COUNTED, 0))
        )
        for monument in printed.MONUMENTS.values()
    )
    for players in range(layout.MOST_SEATS + 1)
)
"""A monument's points, by the number of players, the monument and the quantity it counts."""

NOTHING, GAIN, ADD, STEP_UP, LEVEL_UP, HIRE, ASK, EXCHANGE, DEVOTE = range(9)
_GRANTS: dict[type, tuple[int, int]] = {
    tiles.GrantBuild: (layout.SECOND_BUILDING, 1),
    tiles.GrantMarket: (layout.TRADE, 0),
    tiles.GrantAnyAction: (layout.GRANTED_ACTION, 0),
    tiles.GrantMonument: (layout.MONUMENT, 0),
}


def _parts(tile: int, effect: tiles.TileEffect) -> Iterator[tuple[int, int, int]]:
    match effect:
        case Goods():
            yield from (
                (GAIN, layout.CORN + kind, amount)
                for kind, amount in enumerate(_counts(effect))
                if amount
            )
        case tiles.Points(vp):
            yield ADD, layout.VP, vp
        case tiles.Farm(workers, discount):
            yield from ((ADD, layout.FARMED, workers), (ADD, layout.GRANARIES, discount))
        case tiles.Income():
            yield ADD, layout.INCOMES, 1 << INCOME_TILE.index(tile)
        case tiles.Climb(temple, steps):
            for _ in range(steps):
                yield (ASK, layout.TEMPLE, 0) if temple is None else (STEP_UP, temple, 0)
        case tiles.FreeAdvance(track, many):
            for _ in range(many):
                yield (ASK, layout.FREE_TRACK, 0) if track is None else (LEVEL_UP, track, 0)
        case tiles.ExtraWorker():
            yield HIRE, 0, 0
        case tiles.ExchangeLevels():
            yield EXCHANGE, 0, 0
        case tiles.OfferSkull(vp):
            yield from ((ADD, layout.VP, vp), (ASK, layout.TEMPLE, 0), (DEVOTE, 0, 0))
        case _:
            question, about = _GRANTS[type(effect)]
            yield ASK, question, about


_PARTS = [
    [part for effect in tile.effects for part in _parts(number, effect)]
    for number, tile in enumerate(_BUILDINGS)
]
EFFECTS = tuple(
    (*parts, *[(NOTHING, 0, 0)] * (max(map(len, _PARTS)) - len(parts))) for parts in _PARTS
)
