"""The gears' actions on a board: whether each can be done, and doing it."""

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast import customs, shopping, tables
from engine.tzolkin.computer.fast.board import Board
from engine.tzolkin.computer.fast.gaining import (
    advance_freely,
    ask,
    climb,
    gain,
    has_level,
    hire,
    receive,
)
from engine.tzolkin.gears import tikal, uxmal
from engine.tzolkin.model import components as printed


def can_reap(board: Board, number: int) -> bool:
    has_tile = board[layout.OPEN_CORN + number - tables.FIRST_FIELD] > 0
    return has_tile or has_level(board, layout.AGRICULTURE, printed.HARVEST_WITHOUT_TILE_LEVEL)


def can_do(board: Board, gear: int, number: int, corn: int) -> bool:
    """Return whether the mover can take the action with `corn` left to spend."""
    if corn < 0:
        return False
    if gear == tables.PALENQUE and number != printed.FISHING_SPACE:
        return can_reap(board, number) or board[layout.FOREST + number - tables.FIRST_FIELD] > 0
    if gear == tables.TIKAL:
        if number in (tikal.ONE_ADVANCE, tikal.TWO_ADVANCES):
            return len(shopping.tracks(board)) > 0
        if number == tikal.TWO_TEMPLES:
            return shopping.blocks(board) >= printed.TIKAL_CLIMB_BLOCKS
        if len(shopping.buildings(board, shopping.discount(board), 0)):
            return True
        return number == tikal.CONSTRUCTION and len(shopping.monuments(board)) > 0
    if gear == tables.UXMAL:
        if number == uxmal.BUILDING:
            return len(shopping.buildings_in_corn(board, corn)) > 0
        if number == uxmal.TEMPLE:
            return corn >= printed.UXMAL_CLIMB_CORN
        return number != uxmal.ANY_ACTION or corn >= printed.UXMAL_ANY_ACTION_CORN
    if gear == tables.CHICHEN_ITZA:
        return board[layout.SKULLS] > 0 and not board[layout.OFFERED] >> number & 1
    return True


def act(board: Board, gear: int, number: int) -> None:
    if gear == tables.PALENQUE:
        if number == printed.FISHING_SPACE:
            board[layout.CORN] += corn_yield(board, number)
        else:
            ask(board, layout.HARVEST, number)
    elif gear == tables.YAXCHILAN:
        _mine(board, number)
    elif gear == tables.TIKAL:
        _work(board, number)
    elif gear == tables.UXMAL:
        _spend(board, number)
    else:
        _offer(board, number)


def corn_yield(board: Board, number: int) -> int:
    fate, level = board[layout.FATE], board[layout.AGRICULTURE]
    if number == printed.FISHING_SPACE:
        return tables.FISH + customs.FISHING_EXTRA_CORN[fate][level]
    return customs.JUNGLE_CORN[fate][number] + customs.JUNGLE_EXTRA_CORN[fate][level]


def harvest(board: Board, number: int, verb: int, temple: int) -> None:
    field, fate = number - tables.FIRST_FIELD, board[layout.FATE]
    if verb == layout.FELL:
        board[layout.FOREST + field] -= 1
        board[layout.OPEN_CORN + field] += 1
        board[layout.WOOD_TILES] += 1
        board[layout.WOOD] += customs.JUNGLE_WOOD[fate][number]
        board[layout.WOOD] += customs.EXTRA_WOOD[fate][board[layout.EXTRACTION]]
        return
    board[layout.CORN] += corn_yield(board, number)
    if verb == layout.BURN:
        board[layout.FOREST + field] -= 1
        board[layout.CORN_TILES] += 1
        board[layout.HEIGHT + temple] -= 1
    elif board[layout.OPEN_CORN + field]:
        board[layout.OPEN_CORN + field] -= 1
        board[layout.CORN_TILES] += 1


def _mine(board: Board, number: int) -> None:
    goods, fate, level = tables.MINED[number], board[layout.FATE], board[layout.EXTRACTION]
    board[layout.CORN] += goods[0]
    if goods[1]:
        board[layout.WOOD] += goods[1] + customs.EXTRA_WOOD[fate][level]
    if goods[2]:
        board[layout.STONE] += goods[2] + customs.EXTRA_STONE[fate][level]
    if goods[3]:
        gain(board, layout.GOLD, goods[3] + customs.EXTRA_GOLD[fate][level])
    if goods[4]:
        gain(board, layout.SKULLS, goods[4] + customs.EXTRA_SKULLS[fate][board[layout.THEOLOGY]])


def _work(board: Board, number: int) -> None:
    if number == tikal.ONE_BUILDING:
        ask(board, layout.BUILDING, 1)
    elif number == tikal.CONSTRUCTION:
        ask(board, layout.CONSTRUCTION, 0)
    elif number == tikal.TWO_TEMPLES:
        ask(board, layout.PAY_FOR_TWO_TEMPLES, 0)
    else:
        ask(board, layout.TRACK, 0)
        if number == tikal.TWO_ADVANCES:
            ask(board, layout.SECOND_TRACK, 0)


def _spend(board: Board, number: int) -> None:
    if number == uxmal.TEMPLE:
        board[layout.CORN] -= printed.UXMAL_CLIMB_CORN
        ask(board, layout.TEMPLE, 0)
    elif number == uxmal.MARKETPLACE:
        ask(board, layout.TRADE, 0)
    elif number == uxmal.NEW_WORKER:
        hire(board)
    elif number == uxmal.BUILDING:
        ask(board, layout.BUILDING_IN_CORN, 0)
    else:
        board[layout.CORN] -= printed.UXMAL_ANY_ACTION_CORN
        ask(board, layout.ACTION, 0)


def _offer(board: Board, number: int) -> None:
    offering = tables.OFFERING[number]
    board[layout.SKULLS] -= 1
    board[layout.OFFERED] += 1 << number
    board[layout.VP] += offering[0]
    if offering[2]:
        ask(board, layout.BLOCK, 0)
    climb(board, offering[1])
    _after_offering(board)


def _after_offering(board: Board) -> None:
    if has_level(board, layout.THEOLOGY, printed.THEOLOGY_CLIMB_LEVEL):
        ask(board, layout.DEVOTION, 0)


def _acquire(board: Board, way: int) -> int:
    """Count a tile as the mover's, give up any that it is built over, and return its number."""
    over, tile = divmod(way, tables.TILE_COUNT)
    board[tables.KIND[tile]] += 1
    if over:
        board[layout.INCOMES] -= 1 << (over - 1)
        board[tables.KIND[tables.INCOME_TILE[over - 1]]] -= 1
    return tile


def build(board: Board, way: int, architecture: int) -> None:
    """Build a building that has been paid for, with this level of Architecture."""
    tile, fate = _acquire(board, way), board[layout.FATE]
    board[board.index(tile, layout.ROW)] = layout.GAP
    board[layout.SKULLS] -= tables.COST[way][-1]
    board[layout.SKULLS_ON_TILES] += tables.COST[way][-1]
    board[layout.CORN] += customs.ARCHITECTURE_CORN[fate][architecture]
    board[layout.VP] += customs.ARCHITECTURE_VP[fate][architecture]
    for effect in tables.EFFECTS[tile]:
        if effect[0] == tables.NOTHING:
            break
        _resolve(board, effect[0], effect[1], effect[2])


def _resolve(board: Board, effect: int, subject: int, amount: int) -> None:
    if effect == tables.GAIN:
        gain(board, subject, amount)
    elif effect == tables.ADD:
        board[subject] += amount
    elif effect == tables.STEP_UP:
        climb(board, subject)
    elif effect == tables.LEVEL_UP:
        advance_freely(board, subject)
    elif effect == tables.HIRE:
        hire(board)
    elif effect == tables.ASK:
        ask(board, subject, amount)
    elif effect == tables.DEVOTE:
        _after_offering(board)
    elif max(board[layout.AGRICULTURE : layout.THEOLOGY + 1]):
        ask(board, layout.LOWER_TRACK, 0)


def raise_monument(board: Board, way: int) -> None:
    monument = 1 << (_acquire(board, way) - tables.FIRST_MONUMENT)
    board[layout.MONUMENTS_LEFT] -= monument
    board[layout.MONUMENTS_OWNED] += monument
    board[layout.MONUMENTS_BUILT] += 1
    for kind in range(len(tables.COST[way])):
        receive(board, 0, layout.CORN + kind, -tables.COST[way][kind])
