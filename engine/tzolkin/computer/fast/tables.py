"""The printed values as rectangles of numbers. Tiles are numbered in their printed order."""

from collections.abc import Iterator
from itertools import product

from engine.tzolkin.computer.fast import board as layout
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
FIELD_CORN = tuple(printed.PALENQUE_CORN.get(number, 0) for number in _ACTIONS)
FIELD_WOOD = tuple(printed.PALENQUE_WOOD.get(number, 0) for number in _ACTIONS)
PRICE = tuple(printed.MARKET.values())


def _counts(goods: Goods) -> tuple[int, ...]:
    """Return the amounts of the goods, in the order of a board's cells."""
    return goods.corn, goods.wood, goods.stone, goods.gold, goods.skulls


MINED = tuple(_counts(printed.YAXCHILAN_GOODS.get(number, Goods())) for number in _ACTIONS)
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

TILES = tuple(printed.CONSTRUCTIONS)
FIRST_MONUMENT, MONUMENT_COUNT = len(printed.BUILDINGS), len(printed.MONUMENTS)
_CELLS = {
    "farm": layout.FARMS,
    "civic": layout.CIVICS,
    "tomb": layout.TOMBS,
    "shrine": layout.SHRINES,
}
KIND = tuple(_CELLS[tile.kind] for tile in printed.CONSTRUCTIONS.values())
COST = tuple(_counts(tile.cost) for tile in printed.CONSTRUCTIONS.values())
BLOCKS_DUE = tuple(len(tile.cost.blocks) for tile in printed.CONSTRUCTIONS.values())
PLENTY = max(map(max, COST))
LACKING = tuple(
    tuple(len((tile.cost - Goods(0, *held)).blocks) for tile in printed.CONSTRUCTIONS.values())
    for held in product(range(PLENTY + 1), repeat=len(PRICE))
)
"""How many blocks are lacking to pay for a tile, by `purse` and tile."""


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

NOTHING, GAIN, STEP_UP, LEVEL_UP, HIRE, ASK = range(6)
_GRANTS: dict[type, int] = {
    tiles.GrantBuild: layout.SECOND_BUILDING + layout.ABOUT,
    tiles.GrantMarket: layout.TRADE,
    tiles.GrantAnyAction: layout.GRANTED_ACTION,
}


def _parts(effect: tiles.TileEffect) -> Iterator[tuple[int, int, int]]:
    match effect:
        case Goods():
            yield from (
                (GAIN, layout.CORN + kind, amount)
                for kind, amount in enumerate(_counts(effect))
                if amount
            )
        case tiles.Points(vp):
            yield GAIN, layout.VP, vp
        case tiles.Farm(workers, discount):
            yield from ((GAIN, layout.FARMED, workers), (GAIN, layout.GRANARIES, discount))
        case tiles.Climb(temple, steps):
            yield from [(ASK, layout.TEMPLE, 0) if temple is None else (STEP_UP, temple, 0)] * steps
        case tiles.FreeAdvance(track, many):
            yield from [
                (ASK, layout.FREE_TRACK, 0) if track is None else (LEVEL_UP, track, 0)
            ] * many
        case tiles.ExtraWorker():
            yield HIRE, 0, 0
        case _:
            yield ASK, _GRANTS[type(effect)], 0


_PARTS = [
    [part for effect in tile.effects for part in _parts(effect)]
    for tile in printed.BUILDINGS.values()
]
EFFECTS = tuple(
    (*reversed(parts), *[(NOTHING, 0, 0)] * (max(map(len, _PARTS)) - len(parts)))
    for parts in _PARTS
)
"""Each building's effects in reverse, since the question asked last is answered first."""
