"""Playing a board on quickly, to see where a choice leads."""

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast.board import Board
from engine.tzolkin.computer.fast.making import make
from engine.tzolkin.computer.fast.rounds import end_turn, is_over
from engine.tzolkin.computer.fast.scores import score, seats
from engine.tzolkin.computer.lookahead import QUICK
from engine.tzolkin.computer.master.search import Line, best, turns, unmoved
from engine.tzolkin.computer.network import Network
from engine.tzolkin.computer.search import Beam


def is_choosing_days(board: Board) -> bool:
    return len(board) > layout.SIZE and board[-1] == layout.DAYS


def play_on(
    network: Network, board: Board, values: list[float], seat: int, beam: Beam
) -> tuple[int, Line]:
    """Play through the seat's next turn, or to the game's end. Return that turn's day and line.

    Each seat's entry in `values` becomes what it expects once it has moved. `beam` is used for this
    seat only.
    """
    board = board.copy()
    day, own = board[layout.DAY], unmoved(board)
    while not (len(own.moves) or is_over(board)):
        if is_choosing_days(board):
            make(board, (layout.ADVANCE, 1, 0, 0))
        line = best(turns(network, board, beam if board[layout.SEAT] == seat else QUICK), 1)[0]
        values[board[layout.SEAT]] = line.value
        if board[layout.SEAT] == seat:
            day, own = board[layout.DAY], line
        board = line.board
        end_turn(board)
    if is_over(board):
        for at in seats(board):
            values[board[layout.SEAT + at]] = score(board, at)
    return day, Line(own.value, board, own.moves)
