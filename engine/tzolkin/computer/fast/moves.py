"""The legal moves on a board."""

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast.board import Board, Move
from engine.tzolkin.computer.fast.tables import (
    BLOCKS_DUE,
    CHICHEN_ITZA,
    COST,
    FIRST_FIELD,
    FIRST_MONUMENT,
    GEAR_COUNT,
    LACKING,
    LAST_ACTION,
    LAST_SPACE,
    LOWEST_FREE,
    MONUMENT_COUNT,
    PALENQUE,
    PRICE,
    TEMPLE_COUNT,
    TIKAL,
    UXMAL,
    purse,
)
from engine.tzolkin.gears.tikal import CONSTRUCTION, ONE_ADVANCE, TWO_ADVANCES, TWO_TEMPLES
from engine.tzolkin.gears.uxmal import ANY_ACTION, BUILDING, TEMPLE
from engine.tzolkin.model.components import (
    ADVANCE_BLOCKS,
    ARCHITECTURE_DISCOUNT,
    BEGGAR_CORN,
    BUILDING_ROW,
    FISHING,
    HARVEST_WITHOUT_TILE_LEVEL,
    SPACES_AHEAD,
    STEP_DOWN_CORN,
    SURCHARGE,
    THEOLOGY_CLIMB_BLOCKS,
    TIKAL_CLIMB_BLOCKS,
    UXMAL_ANY_ACTION_CORN,
    UXMAL_CLIMB_CORN,
    UXMAL_CORN_PER_BLOCK,
)


def moves(board: Board) -> list[Move]:
    if len(board) > layout.SIZE:
        return _answers(board, board[-1] % layout.ABOUT, board[-1] // layout.ABOUT)
    if board[layout.PLACED]:
        found = _placements(board)
    elif board[layout.PICKED]:
        found = _pickups(board)
    else:
        found = _placements(board) + _pickups(board)
        if board[layout.CORN] < BEGGAR_CORN:
            found += _angering(board, layout.BEG)
        return found if len(found) else _by_pity(board)
    found.append((layout.END, 0, 0, 0))
    return found


def _placements(board: Board) -> list[Move]:
    found: list[Move] = []
    if board[layout.IN_HAND]:
        surcharge = SURCHARGE[board[layout.PLACED] + 1] - SURCHARGE[board[layout.PLACED]]
        for gear in range(GEAR_COUNT):
            space = LOWEST_FREE[board[layout.TAKEN + gear]]
            if space <= LAST_SPACE[gear] and space + surcharge <= board[layout.CORN]:
                found.append((layout.PLACE, gear, space + surcharge, 0))
        if not board[layout.IS_START_TAKEN] and surcharge <= board[layout.CORN]:
            found.append((layout.PLACE, layout.START, surcharge, 0))
    return found


def _by_pity(board: Board) -> list[Move]:
    spaces = [LOWEST_FREE[board[layout.TAKEN + gear]] for gear in range(GEAR_COUNT)]
    return [
        (layout.PLACE, gear, board[layout.CORN], 0)
        for gear in range(GEAR_COUNT)
        if spaces[gear] == min(spaces)
    ]


def _angering(board: Board, verb: int) -> list[Move]:
    return [(verb, temple, 0, 0) for temple in range(TEMPLE_COUNT) if board[layout.HEIGHT + temple]]


def _reach(board: Board, gear: int, tooth: int) -> int:
    return tooth + (SPACES_AHEAD[board[layout.THEOLOGY]] if gear == CHICHEN_ITZA else 0)


def step_down_fee(board: Board, gear: int, tooth: int, action: int) -> int:
    if action >= tooth or _reach(board, gear, tooth) > LAST_ACTION[gear]:
        return 0
    return (tooth - action) * STEP_DOWN_CORN


def _pickups(board: Board) -> list[Move]:
    found = []
    for gear in range(GEAR_COUNT):
        teeth = board[layout.ON_GEAR + gear]
        while teeth:
            tooth = LOWEST_FREE[teeth - 1]
            teeth &= teeth - 1
            for action in range(min(_reach(board, gear, tooth), LAST_ACTION[gear]), 0, -1):
                corn = board[layout.CORN] - step_down_fee(board, gear, tooth, action)
                if corn >= 0 and _can_do(board, gear, action, corn):
                    found.append((layout.PICK, gear, tooth, action))
            found.append((layout.PICK, gear, tooth, 0))
    return found


def blocks(board: Board) -> int:
    return board[layout.WOOD] + board[layout.STONE] + board[layout.GOLD]


def can_reap(board: Board, number: int) -> bool:
    has_tile = board[layout.OPEN_CORN + number - FIRST_FIELD] > 0
    return has_tile or board[layout.AGRICULTURE] >= HARVEST_WITHOUT_TILE_LEVEL


def _can_do(board: Board, gear: int, action: int, corn: int) -> bool:
    """Return whether the mover can take the action with `corn` left to spend."""
    if gear == PALENQUE and action != FISHING:
        return can_reap(board, action) or board[layout.FOREST + action - FIRST_FIELD] > 0
    if gear == TIKAL:
        if action in (ONE_ADVANCE, TWO_ADVANCES):
            return len(_tracks(board)) > 0
        if action == TWO_TEMPLES:
            return blocks(board) >= TIKAL_CLIMB_BLOCKS
        if len(_buildings(board, discount(board), 0)):
            return True
        return action == CONSTRUCTION and len(_monuments(board)) > 0
    if gear == UXMAL:
        if action == BUILDING:
            return len(_buildings_in_corn(board, corn)) > 0
        if action == TEMPLE:
            return corn >= UXMAL_CLIMB_CORN
        return action != ANY_ACTION or corn >= UXMAL_ANY_ACTION_CORN
    if gear == CHICHEN_ITZA:
        return board[layout.SKULLS] > 0 and not board[layout.OFFERED] >> action & 1
    return True


def _tracks(board: Board) -> list[Move]:
    held = blocks(board)
    return [
        (layout.STUDY, track, 0, 0)
        for track in range(4)
        if ADVANCE_BLOCKS[board[layout.AGRICULTURE + track]] <= held
    ]


def discount(board: Board) -> int:
    return ARCHITECTURE_DISCOUNT[board[layout.ARCHITECTURE]]


def _buildings(board: Board, left_out: int, is_plain: int) -> list[Move]:
    found: list[Move] = []
    lacking = LACKING[purse(board)]
    for cell in range(layout.ROW, layout.ROW + BUILDING_ROW):
        tile = board[cell]
        if (
            tile != layout.GAP
            and lacking[tile] <= left_out
            and board.index(tile, layout.ROW) == cell
        ):
            found.append((layout.BUILD, tile, is_plain, 0))
    return found


def corn_price(board: Board, tile: int) -> int:
    return (BLOCKS_DUE[tile] - discount(board)) * UXMAL_CORN_PER_BLOCK


def _buildings_in_corn(board: Board, corn: int) -> list[Move]:
    found: list[Move] = []
    for cell in range(layout.ROW, layout.ROW + BUILDING_ROW):
        tile = board[cell]
        if (
            tile != layout.GAP
            and corn_price(board, tile) <= corn
            and board.index(tile, layout.ROW) == cell
        ):
            found.append((layout.BUILD, tile, 0, 0))
    return found


def _monuments(board: Board) -> list[Move]:
    found: list[Move] = []
    lacking = LACKING[purse(board)]
    for number in range(MONUMENT_COUNT):
        tile = FIRST_MONUMENT + number
        is_there = board[layout.MONUMENTS_LEFT] >> number & 1
        if is_there and not lacking[tile] and COST[tile][-1] <= board[layout.SKULLS]:
            found.append((layout.RAISE, tile, 0, 0))
    return found


def _payments(board: Board, count: int, wood: int, stone: int, gold: int) -> list[Move]:
    """List the ways to pay `count` blocks within the limit for each kind, cheapest first."""
    found: list[Move] = []
    for in_gold in range(min(count, gold, board[layout.GOLD]) + 1):
        for in_stone in range(min(count - in_gold, stone, board[layout.STONE]) + 1):
            if count - in_gold - in_stone <= min(wood, board[layout.WOOD]):
                found.append((layout.PAY, count - in_gold - in_stone, in_stone, in_gold))
    return found


def _any_blocks(board: Board, count: int) -> list[Move]:
    return _payments(board, count, count, count, count)


def _actions(board: Board, corn: int) -> list[Move]:
    found: list[Move] = []
    for gear in range(CHICHEN_ITZA if corn >= 0 else 0):
        for action in range(1, LAST_ACTION[gear] + 1):
            if (gear, action) != (UXMAL, ANY_ACTION) and _can_do(board, gear, action, corn):
                found.append((layout.DO, gear, action, 0))
    return found


def _harvests(board: Board, number: int) -> list[Move]:
    found: list[Move] = []
    if can_reap(board, number):
        found.append((layout.REAP, 0, 0, 0))
    if board[layout.FOREST + number - FIRST_FIELD]:
        found.append((layout.FELL, 0, 0, 0))
        found += _angering(board, layout.BURN)
    return found


def _trades(board: Board) -> list[Move]:
    found: list[Move] = []
    for block in range(len(PRICE)):
        if PRICE[block] <= board[layout.CORN]:
            found.append((layout.BUY, block, 0, 0))
        if board[layout.WOOD + block]:
            found.append((layout.SELL, block, 0, 0))
    return found


def _each(verb: int, first: int, many: int) -> list[Move]:
    return [(verb, number, 0, 0) for number in range(first, first + many)]


def is_optional(question: int) -> bool:
    return question in (
        layout.SECOND_TRACK,
        layout.SECOND_BUILDING,
        layout.TRADE,
        layout.GRANTED_ACTION,
        layout.DEVOTION,
    )


def _answers(board: Board, question: int, about: int) -> list[Move]:
    if question == layout.HARVEST:
        found = _harvests(board, about)
    elif question in (layout.TRACK, layout.SECOND_TRACK):
        found = _tracks(board)
    elif question == layout.FREE_TRACK:
        found = _each(layout.STUDY, 0, 4)
    elif question == layout.PAY_FOR_ADVANCE:
        found = _any_blocks(board, ADVANCE_BLOCKS[board[layout.AGRICULTURE + about]])
    elif question in (layout.BUILDING, layout.SECOND_BUILDING):
        found = _buildings(board, discount(board) if about or question == layout.BUILDING else 0, 0)
    elif question == layout.BUILDING_IN_CORN:
        found = _buildings_in_corn(board, board[layout.CORN])
    elif question == layout.CONSTRUCTION:
        found = _buildings(board, discount(board), 0) + _monuments(board)
        if board[layout.ARCHITECTURE]:
            found += _buildings(board, 0, 1)
    elif question in (layout.PAY_AS_ARCHITECT, layout.PAY_IN_FULL):
        due = BLOCKS_DUE[about] - (discount(board) if question == layout.PAY_AS_ARCHITECT else 0)
        found = _payments(board, due, COST[about][1], COST[about][2], COST[about][3])
    elif question == layout.PAY_FOR_TWO_TEMPLES:
        found = _any_blocks(board, TIKAL_CLIMB_BLOCKS)
    elif question == layout.PAY_FOR_DEVOTION:
        found = _any_blocks(board, THEOLOGY_CLIMB_BLOCKS)
    elif question in (layout.TEMPLE, layout.FIRST_TEMPLE, layout.OTHER_TEMPLE):
        found = _each(layout.CLIMB, 0, TEMPLE_COUNT)
        if question == layout.OTHER_TEMPLE:
            found.pop(about)
    elif question == layout.DEVOTION:
        found = _each(
            layout.CLIMB, 0, TEMPLE_COUNT if blocks(board) >= THEOLOGY_CLIMB_BLOCKS else 0
        )
    elif question == layout.TRADE:
        found = _trades(board)
    elif question == layout.ACTION:
        found = _actions(board, board[layout.CORN])
    elif question == layout.GRANTED_ACTION:
        found = _actions(board, board[layout.CORN] - UXMAL_ANY_ACTION_CORN)
    elif question == layout.BLOCK:
        found = _each(layout.TAKE, 0, len(PRICE))
    else:
        found = _each(layout.ADVANCE, 1, 2)
    if is_optional(question):
        found.append((layout.DONE, 0, 0, 0))
    return found
