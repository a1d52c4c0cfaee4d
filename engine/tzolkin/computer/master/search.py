"""A beam search over the moves of one turn."""

from typing import NamedTuple

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast.board import Board, Move
from engine.tzolkin.computer.fast.making import make
from engine.tzolkin.computer.fast.moves import is_optional, moves, step_down_fee
from engine.tzolkin.computer.fast.rounds import days_to_food
from engine.tzolkin.computer.fast.tables import TIKAL
from engine.tzolkin.computer.master.features import (
    counts,
    final_score,
    in_hand,
    is_last_round,
    surroundings,
)
from engine.tzolkin.computer.network import Network
from engine.tzolkin.computer.search import Beam

_DEAREST_STEP_DOWN = 2
_KINDS = 8
_NEVER = -1e9


class Line(NamedTuple):
    value: float
    """The mover's expected final score."""
    board: Board
    moves: list[Move]
    """The moves so far, not including the one that ends the turn."""


def unmoved(board: Board) -> Line:
    return Line(0.0, board, [(layout.END, 0, 0, 0)][:0])  # Numba must see what a list will hold.


def predict(network: Network, rows: list[list[int]]) -> list[float]:
    return network.points([bytes(row) for row in rows])


def turns(network: Network, board: Board, beam: Beam) -> list[Line]:
    """Search for ways to finish the turn, and return them in no order."""
    around, start = surroundings(board), unmoved(board)
    reached = [start] if _is_finished(board) else _pauses(start, beam)
    finished, best_pickup = reached[:0], _NEVER
    while len(reached):
        to_come = predict(network, [counts(line.board, around) for line in reached])
        kinds = [reached[:0] for _ in range(_KINDS)]
        for index, (_, after, made) in enumerate(reached):
            line = Line(in_hand(after) + to_come[index], after, made)
            if _is_finished(after):
                value = final_score(after) if is_last_round(after) else line.value
                finished.append(Line(value, after, made))
            if after[layout.PICKED]:
                best_pickup = max(best_pickup, line.value)
            kinds[_kind(line)].append(line)
        reached = reached[:0]
        for lines in kinds:
            for line in best(lines, beam.width if len(lines) and _has_moved(lines[0].board) else 1):
                if not line.board[layout.PICKED] or line.value >= best_pickup - beam.margin:
                    reached += _pauses(line, beam)
    return finished


def best(lines: list[Line], many: int) -> list[Line]:
    """Return up to `many` lines, best first.

    Lines of equal value are taken to be one turn in another order, so only the first is kept.
    """
    found, ceiling = lines[:0], -_NEVER
    while len(found) < many:
        chosen, floor = -1, _NEVER
        for index in range(len(lines)):
            if floor < lines[index].value < ceiling:
                chosen, floor = index, lines[index].value
        if chosen < 0:
            break
        found.append(lines[chosen])
        ceiling = floor
    return found


def _kind(line: Line) -> int:
    """Number a line's kind of turn. Kinds pay off at different speeds, so each has its own beam."""
    kind = 0
    if len(line.moves) > 0 and line.moves[0][0] == layout.BEG:
        kind |= 0b100
    if line.board[layout.PLACED] > 0:
        kind |= 0b010
    if len(line.board) > layout.SIZE:  # A question is open.
        kind |= 0b001
    return kind


def _has_moved(board: Board) -> bool:
    return board[layout.PLACED] + board[layout.PICKED] > 0


def _is_finished(board: Board) -> bool:
    return len(board) == layout.SIZE and _has_moved(board)


def _pauses(start: Line, beam: Beam) -> list[Line]:
    """Extend a line to each next point where the player could stop, with nothing half paid for."""
    open_lines = [start]
    found = open_lines[:0]
    while len(open_lines):
        line = open_lines.pop()
        for move in _tried(line, beam):
            board, made = line.board.copy(), line.moves.copy()
            make(board, move)
            made.append(move)
            if len(board) == layout.SIZE or is_optional(board[-1] % layout.ABOUT):
                found.append(Line(0.0, board, made))
            else:
                open_lines.append(Line(0.0, board, made))
    return found


def _tried(line: Line, beam: Beam) -> list[Move]:
    board, legal = line.board, moves(line.board)
    if len(board) == layout.SIZE:
        return [move for move in legal if _is_worth_trying(line, move, beam)]
    question = board[-1] % layout.ABOUT
    if question == layout.TRADE:
        return [
            move
            for move in legal
            if (layout.BUY + layout.SELL - move[0], move[1], 0, 0) not in line.moves
        ]
    if question == layout.FIRST_TEMPLE:
        return legal[:-1]  # Two temples come to the same in either order.
    if question == layout.PAY_FOR_ADVANCE and len(legal) > 2 and not beam.thorough:
        return [legal[0], _most_even(board, legal)]
    return legal


def _is_worth_trying(line: Line, move: Move, beam: Beam) -> bool:
    verb, gear, tooth, action = move
    if verb != layout.PICK or beam.thorough:
        return verb != layout.END
    if len(line.moves) and line.moves[0][0] == layout.BEG and days_to_food(line.board):
        return False
    if not action:
        return gear >= TIKAL or tooth == 0 or not len(line.moves)
    return step_down_fee(line.board, gear, tooth, action) <= _DEAREST_STEP_DOWN


def _most_even(board: Board, payments: list[Move]) -> Move:
    """Return the payment, other than the cheapest, that leaves the most even mix of blocks."""
    chosen, least = payments[1], -_NEVER
    for move in payments[1:]:
        wood, stone, gold = (
            board[layout.WOOD] - move[1],
            board[layout.STONE] - move[2],
            board[layout.GOLD] - move[3],
        )
        if wood * wood + stone * stone + gold * gold < least:
            chosen, least = move, wood * wood + stone * stone + gold * gold
    return chosen
