"""Where each number stands on a board, and how its questions and moves are numbered."""

from itertools import count, islice
from typing import TypeAlias

from engine.tzolkin.model.components import (
    BUILDING_ROW,
    GEARS,
    JUNGLE,
    MONUMENTS_IN_PLAY,
    STACKS,
    TEMPLES,
    TRACKS,
)

Board: TypeAlias = list[int]
"""The table, then the mover, then the others in their order, then open questions, the next last."""

Move: TypeAlias = tuple[int, int, int, int]
"""A verb and its details."""

_CELLS = count()


def _cells(many: int = 1) -> int:
    return min(islice(_CELLS, many))


MOST_SEATS = max(MONUMENTS_IN_PLAY)
STACK_ROOM = max(map(len, STACKS.values()))
GAP = -1
"""Marks an empty place in the row or a stack of buildings."""

# The table. A set is a number with a bit for each member.

PLAYERS = _cells()
DAY = _cells()
FOOD_DAYS_HELD = _cells()
PILE = _cells()
PLACED = _cells()
PICKED = _cells()
IS_START_TAKEN = _cells()
MONUMENTS_LEFT = _cells()
MONUMENTS_BUILT = _cells()
OFFERED = _cells()
BANK_SKULLS = _cells()
OPEN_CORN = _cells(len(JUNGLE))
FOREST = _cells(len(JUNGLE))
TAKEN = _cells(len(GEARS))
"""By gear, the set of teeth with anybody on them."""
ROW = _cells(BUILDING_ROW)
STACK = _cells(STACK_ROOM)
NEXT_STACK = _cells(STACK_ROOM)

# The mover. The next player's cells are `PLAYER` further on, and so forth.

MOVER = SEAT = _cells()
HAS_MARKER = _cells()
VP = _cells()
CORN, WOOD, STONE, GOLD, SKULLS = (_cells() for _ in range(5))
WORKERS = _cells()
IN_HAND = _cells()
IS_ON_START = _cells()
IS_LIGHT = _cells()
CORN_TILES = _cells()
WOOD_TILES = _cells()
FARMED = _cells()
"""How many workers eat nothing."""
GRANARIES = _cells()
AGRICULTURE, EXTRACTION, ARCHITECTURE, THEOLOGY = (_cells() for _ in TRACKS)
HEIGHT = _cells(len(TEMPLES))
"""The mover's height on each temple, counted from the bottom step."""
FARMS, CIVICS, TOMBS, SHRINES = (_cells() for _ in range(4))
MONUMENTS_OWNED = _cells()
ON_GEAR = _cells(len(GEARS))

PLAYER = _cells() - MOVER
SIZE = MOVER + MOST_SEATS * PLAYER
"""The length of a board with no question open."""

# Questions. One about something, such as a track, has `ABOUT` times its number added.

(
    HARVEST,
    TRACK,
    SECOND_TRACK,
    FREE_TRACK,
    PAY_FOR_ADVANCE,
    BUILDING,
    BUILDING_IN_CORN,
    SECOND_BUILDING,  # Its "about" number says whether Architecture counts.
    CONSTRUCTION,
    PAY_AS_ARCHITECT,
    PAY_IN_FULL,
    PAY_FOR_TWO_TEMPLES,
    TEMPLE,
    FIRST_TEMPLE,
    OTHER_TEMPLE,
    TRADE,
    ACTION,
    GRANTED_ACTION,
    BLOCK,
    DEVOTION,
    PAY_FOR_DEVOTION,
    DAYS,
) = range(22)
ABOUT = 32

# Verbs

(
    PLACE,  # The gear, or `START`, and the price.
    PICK,  # The gear, the tooth, and the action or 0.
    BEG,
    END,
    REAP,
    FELL,
    BURN,
    STUDY,
    PAY,  # Wood, stone and gold.
    BUILD,  # The tile, and 1 to forgo Architecture.
    RAISE,
    CLIMB,
    BUY,
    SELL,
    DO,
    TAKE,
    DONE,
    ADVANCE,
) = range(18)
START = len(GEARS)
