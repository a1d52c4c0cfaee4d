"""Where each number stands on a board, and how its questions and moves are numbered."""

from itertools import count, islice
from typing import TypeAlias

from engine.tzolkin.expansion.components import MODULES, MOST_PLAYERS
from engine.tzolkin.expansion.editions import EDITIONS
from engine.tzolkin.model.components import (
    BUILDING_ROW,
    FOOD_DAYS,
    GEARS,
    JUNGLE,
    STACKS,
    TEMPLES,
    TRACKS,
)
from engine.tzolkin.setup import stack

Board: TypeAlias = list[int]
"""The table, then the mover, then the others in their order, then open questions, the next last."""

Move: TypeAlias = tuple[int, int, int, int]
"""A verb and its details."""

_CELLS = count()


def _cells(many: int = 1) -> int:
    return min(islice(_CELLS, many))


MOST_SEATS = MOST_PLAYERS
STACK_ROOM = max(
    len(stack(age, MODULES, edition)) for age in STACKS for edition in EDITIONS.values()
)
GAP = -1
"""Marks an empty place in the row or a stack of buildings."""

# The table. A set is a number with a bit for each member.

PLAYERS = _cells()
DAY = _cells()
FOOD_DAYS_HELD = _cells()
PILE = _cells()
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

HAS_MODULES = _cells()
SKULLS_ON_TILES = _cells()
PROPHECY = _cells(len(FOOD_DAYS) + 1)
"""The prophecy in force, by how many Food Days have been held. 0 is none."""
QUICK_TILES = _cells()
"""Every quick tile of the game, as the digits of a number in base `DIGIT`, the first lowest."""
QUICK_DUMMIES = _cells()
QUICK_TAKEN = _cells()
DIGIT = 8

# The turn in progress

PLACED = _cells()
PICKED = _cells()
TRIBE_USES = _cells()
IS_DONE_MOVING = _cells()
HIGHEST_PLACED = _cells()
JUST_PLACED = _cells(len(GEARS))
SKIPPED = _cells(len(GEARS))
WAITING = _cells()
"""While a move is being made, how long the board is without the questions that it has asked."""

# The mover. The next player's cells are `PLAYER` further on, and so forth.

MOVER = SEAT = _cells()
FATE = _cells()
"""The player's row in the tables of `customs`."""
DREADS_HUNGER = _cells()
"""Whether an unfed worker costs this player extra points. No rule sets it, but a level may."""
HAS_MARKER = _cells()
IS_ON_QUICK = _cells()
INCOMES = _cells()
"""The set of tiles owned that bring an income."""
VP = _cells()
CORN, WOOD, STONE, GOLD, SKULLS = (_cells() for _ in range(5))
WORKERS = _cells()
IN_HAND = _cells()
IS_ON_START = _cells()
IS_LIGHT = _cells()
CORN_TILES = _cells()
WOOD_TILES = _cells()
FARMED = _cells()
"""How many workers a farm feeds."""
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
    BUILDING,  # This and the next are about 1 if Architecture counts.
    SECOND_BUILDING,
    BUILDING_IN_CORN,
    CONSTRUCTION,
    MONUMENT,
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
    BONUS,
    LOWER_TRACK,
    DAYS,
    STEP_DOWN,
    TOLL,  # From here on, each is carried out or asked afresh when its time comes.
    FOOD_DAY_TOLL,
    ADVANCE_DUE,
    FEEDING_DUE,
    PROPHECY_DUE,  # It is about each seat's unfed workers, as digits.
    CALENDAR_DUE,
) = range(32)
ABOUT = 32

# A toll is about a kind of goods, a temple or a track. A Food Day's adds `TOLLED` times the seat.

TOLL_ON_TEMPLE = SKULLS - CORN + 1
TOLL_ON_TRACK = TOLL_ON_TEMPLE + len(TEMPLES)
TOLLED = TOLL_ON_TRACK + len(TRACKS)

# Verbs

(
    PLACE,  # The gear, `START` or `QUICK_SPACE`, then the price, then the manner.
    PICK,  # The gear, the tooth, and the action or 0.
    PICK_ACROSS,  # The same, with the action on the paired gear.
    PICK_HIGHER,  # The same, going a space up.
    BEG,
    QUICK,
    END,
    REAP,
    FELL,
    BURN,
    STUDY,
    PAY,  # Wood, stone and gold.
    BUILD,  # The way to build, and 1 to forgo Architecture.
    RAISE,
    CLIMB,
    BUY,
    SELL,
    DO,
    TAKE,
    DONE,
    ADVANCE,
    ACCEPT,
    DECLINE,
    ANGER,
    TAKE_BONUS,
    LOWER,
) = range(26)
START, QUICK_SPACE = len(GEARS), len(GEARS) + 1
PLAINLY, SKIPPING, BY_PITY = range(3)
