"""Gaining goods, temple steps and technology on a board, and asking the questions that follow.

`at` is how far a player's cells are from the mover's.
"""

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast import customs, tables
from engine.tzolkin.computer.fast.board import Board
from engine.tzolkin.model import components as printed


def ask(board: Board, question: int, about: int) -> None:
    """Ask a question after those that this move has asked already, and before any older one."""
    board.insert(board[layout.WAITING], question + layout.ABOUT * about)


def is_asking(board: Board) -> bool:
    return len(board) > board[layout.WAITING]


def receive(board: Board, at: int, cell: int, amount: int) -> None:
    """Hand over goods with no toll, as far as the bank has them. A negative amount is paid."""
    if cell == layout.SKULLS:
        amount = min(amount, board[layout.BANK_SKULLS])
        board[layout.BANK_SKULLS] -= amount
    board[cell + at] += amount


def has_toll(board: Board, about: int) -> bool:
    return customs.HAS_TOLL[board[layout.FATE]][about] > 0


def offer(board: Board, question: int, about: int) -> None:
    """Ask for the toll on one piece of goods, provided that the bank has it."""
    if layout.CORN + about % layout.TOLLED != layout.SKULLS or board[layout.BANK_SKULLS]:
        ask(board, question, about)


def gain(board: Board, cell: int, amount: int) -> None:
    if has_toll(board, cell - layout.CORN):
        for _ in range(amount):
            offer(board, layout.TOLL, cell - layout.CORN)
    else:
        receive(board, 0, cell, amount)


def hire(board: Board) -> None:
    if board[layout.WORKERS] < printed.MAX_WORKERS:
        board[layout.WORKERS] += 1
        board[layout.IN_HAND] += 1


def _can_climb(board: Board, temple: int) -> bool:
    cell, top = layout.HEIGHT + temple, tables.TOP_HEIGHT[temple]
    return board[cell] + 1 < top or top not in board[cell : layout.SIZE : layout.PLAYER]


def climb(board: Board, temple: int) -> None:
    if has_toll(board, layout.TOLL_ON_TEMPLE + temple) and _can_climb(board, temple):
        ask(board, layout.TOLL, layout.TOLL_ON_TEMPLE + temple)
    else:
        step_up(board, temple)


def step_up(board: Board, temple: int) -> None:
    if _can_climb(board, temple):
        board[layout.HEIGHT + temple] += 1
        if board[layout.HEIGHT + temple] == tables.TOP_HEIGHT[temple]:
            board[layout.IS_LIGHT] = 1


def has_level(board: Board, cell: int, level: int) -> bool:
    return board[cell] >= level and customs.LEVEL_WORKS[board[layout.FATE]][level] > 0


def advance_freely(board: Board, track: int) -> None:
    if has_toll(board, layout.TOLL_ON_TRACK + track):
        ask(board, layout.TOLL, layout.TOLL_ON_TRACK + track)
    else:
        advance(board, track)


def advance(board: Board, track: int) -> None:
    if board[layout.AGRICULTURE + track] < printed.TOP_LEVEL:
        board[layout.AGRICULTURE + track] += 1
    elif customs.MAY_CHOOSE_BONUS[board[layout.FATE]]:
        ask(board, layout.BONUS, 0)
    else:
        take_bonus(board, track)


def take_bonus(board: Board, track: int) -> None:
    cell = layout.AGRICULTURE + track
    if cell == layout.AGRICULTURE:
        ask(board, layout.TEMPLE, 0)
    elif cell == layout.EXTRACTION:
        for _ in range(printed.EXTRACTION_BONUS_BLOCKS):
            ask(board, layout.BLOCK, 0)
    elif cell == layout.ARCHITECTURE:
        board[layout.VP] += printed.ARCHITECTURE_BONUS_VP
    else:
        gain(board, layout.SKULLS, printed.THEOLOGY_BONUS_SKULLS)


def grant(board: Board, about: int) -> None:
    """Give what a toll was paid for."""
    if about >= layout.TOLL_ON_TRACK:
        advance(board, about - layout.TOLL_ON_TRACK)
    elif about >= layout.TOLL_ON_TEMPLE:
        step_up(board, about - layout.TOLL_ON_TEMPLE)
    else:
        receive(board, 0, layout.CORN + about, 1)
