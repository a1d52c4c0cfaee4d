"""The legal moves on a board."""

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast import customs, shopping, tables
from engine.tzolkin.computer.fast.actions import can_do, can_reap
from engine.tzolkin.computer.fast.board import Board, Move
from engine.tzolkin.computer.fast.turns import angering, turn_moves
from engine.tzolkin.gears.uxmal import ANY_ACTION
from engine.tzolkin.model import components as printed

_TRACKS = len(printed.TRACKS)


def moves(board: Board) -> list[Move]:
    if len(board) == layout.SIZE:
        return turn_moves(board)
    about, question = divmod(board[-1], layout.ABOUT)
    found = _answers(board, question, about)
    if is_optional(question):
        found.append((layout.DONE, 0, 0, 0))
    return found


def is_optional(question: int) -> bool:
    return question in (
        layout.SECOND_TRACK,
        layout.SECOND_BUILDING,
        layout.MONUMENT,
        layout.TRADE,
        layout.GRANTED_ACTION,
        layout.DEVOTION,
    )


def is_between_turns(board: Board) -> bool:
    """Return whether a question is open that is no part of a turn."""
    if len(board) == layout.SIZE:
        return False
    return board[-1] % layout.ABOUT in (layout.DAYS, layout.STEP_DOWN, layout.FOOD_DAY_TOLL)


def _each(verb: int, first: int, many: int) -> list[Move]:
    return [(verb, number, 0, 0) for number in range(first, first + many)]


def _actions(board: Board, corn: int) -> list[Move]:
    found: list[Move] = []
    for gear in range(tables.CHICHEN_ITZA):
        for action in range(1, tables.LAST_ACTION[gear] + 1):
            if (gear, action) != (tables.UXMAL, ANY_ACTION) and can_do(board, gear, action, corn):
                found.append((layout.DO, gear, action, 0))
    return found


def _harvests(board: Board, number: int) -> list[Move]:
    found: list[Move] = []
    if can_reap(board, number):
        found.append((layout.REAP, 0, 0, 0))
    if board[layout.FOREST + number - tables.FIRST_FIELD]:
        found.append((layout.FELL, 0, 0, 0))
        found += angering(board, layout.BURN)
    return found


def _tolls(board: Board, about: int) -> list[Move]:
    corn = customs.TOLL_CORN[board[layout.FATE]][about]
    blocks = customs.TOLL_BLOCKS[board[layout.FATE]][about]
    if corn:
        found = _each(layout.ACCEPT, 0, 1 if corn <= board[layout.CORN] else 0)
    elif blocks:
        found = shopping.any_blocks(board, blocks)
    else:
        found = angering(board, layout.ANGER)
    found.append((layout.DECLINE, 0, 0, 0))
    return found


def _constructions(board: Board) -> list[Move]:
    found = shopping.buildings(board, shopping.discount(board), 0) + shopping.monuments(board)
    if board[layout.ARCHITECTURE]:
        found += shopping.buildings(board, 0, 1)
    return found


def _answers(board: Board, question: int, about: int) -> list[Move]:
    if question == layout.HARVEST:
        return _harvests(board, about)
    if question in (layout.TRACK, layout.SECOND_TRACK):
        return shopping.tracks(board)
    if question == layout.FREE_TRACK:
        return _each(layout.STUDY, 0, _TRACKS)
    if question == layout.PAY_FOR_ADVANCE:
        return shopping.any_blocks(board, shopping.advance_price(board, about))
    if question in (layout.BUILDING, layout.SECOND_BUILDING):
        return shopping.buildings(board, shopping.discount(board) if about else 0, 0)
    if question == layout.BUILDING_IN_CORN:
        return shopping.buildings_in_corn(board, board[layout.CORN])
    if question == layout.CONSTRUCTION:
        return _constructions(board)
    if question == layout.MONUMENT:
        return shopping.monuments(board)
    if question == layout.PAY_AS_ARCHITECT:
        return shopping.payments(board, about, shopping.discount(board))
    if question == layout.PAY_IN_FULL:
        return shopping.payments(board, about, 0)
    if question == layout.PAY_FOR_TWO_TEMPLES:
        return shopping.any_blocks(board, printed.TIKAL_CLIMB_BLOCKS)
    if question == layout.PAY_FOR_DEVOTION:
        return shopping.any_blocks(board, printed.THEOLOGY_CLIMB_BLOCKS)
    if question in (layout.TEMPLE, layout.FIRST_TEMPLE):
        return _each(layout.CLIMB, 0, tables.TEMPLE_COUNT)
    if question == layout.OTHER_TEMPLE:
        return [move for move in _each(layout.CLIMB, 0, tables.TEMPLE_COUNT) if move[1] != about]
    if question == layout.DEVOTION:
        can_pay = shopping.blocks(board) >= printed.THEOLOGY_CLIMB_BLOCKS
        return _each(layout.CLIMB, 0, tables.TEMPLE_COUNT if can_pay else 0)
    if question == layout.TRADE:
        return shopping.trades(board)
    if question == layout.ACTION:
        return _actions(board, board[layout.CORN])
    if question == layout.GRANTED_ACTION:
        return _actions(board, board[layout.CORN] - printed.UXMAL_ANY_ACTION_CORN)
    if question == layout.BLOCK:
        return _each(layout.TAKE, 0, len(tables.PRICE))
    if question in (layout.TOLL, layout.FOOD_DAY_TOLL):
        return _tolls(board, about % layout.TOLLED)
    if question == layout.BONUS:
        return _each(layout.TAKE_BONUS, 0, _TRACKS)
    if question == layout.LOWER_TRACK:
        lowerings = _each(layout.LOWER, 0, _TRACKS)
        return [move for move in lowerings if board[layout.AGRICULTURE + move[1]]]
    if question == layout.STEP_DOWN:
        return angering(board, layout.ANGER)
    return _each(layout.ADVANCE, 1, 2)
