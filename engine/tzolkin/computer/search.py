"""A beam search over the moves of one turn. Whole turns are far too many to list."""

from typing import NamedTuple

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast import customs
from engine.tzolkin.computer.fast.board import Board, Move
from engine.tzolkin.computer.fast.making import make
from engine.tzolkin.computer.fast.moves import is_optional, moves
from engine.tzolkin.computer.fast.rounds import days_to_food, is_last_round
from engine.tzolkin.computer.fast.tables import TIKAL, UXMAL
from engine.tzolkin.computer.fast.turns import has_moved, may_end, owes_quick_action, step_down_fee
from engine.tzolkin.computer.features import surroundings
from engine.tzolkin.computer.network import Network
from engine.tzolkin.computer.value import final_score, values_without_repeats
from engine.tzolkin.gears import tikal, uxmal
from engine.tzolkin.model.components import UXMAL_ANY_ACTION_CORN

_DEAREST_STEP_DOWN = 2
_NEVER = -1e9
_IS_ASKED, _HAS_PLACED, _HAS_BEGGED, _IS_UNMOVED, _KINDS = 1, 2, 4, 8, 16


class Beam(NamedTuple):
    """How widely a search looks."""

    width: int
    """How many lines of each kind go on to another worker or trade."""
    margin: float
    """A pick-up this many points behind the best one goes no further."""
    thorough: bool = False
    """Whether to try every payment, step down and plea. Most of them seldom matter."""
    sight: float = 1.0
    """The weight of the points still to come. Under 1, it grabs what is near, as beginners do."""


QUICK = Beam(width=1, margin=2.0)
WIDE = Beam(width=4, margin=5.0, thorough=True)


class Line(NamedTuple):
    """Some moves of a turn, and where they lead."""

    value: float
    """The mover's expected final score."""
    board: Board
    moves: list[Move]
    """The moves so far, not including the one that ends the turn."""


def unmoved(board: Board) -> Line:
    no_moves: list[Move] = [(layout.END, 0, 0, 0)][:0]  # Numba must see what a list will hold.
    return Line(0.0, board, no_moves)


def turns(network: Network, board: Board, beam: Beam) -> list[Line]:
    """Search for ways to finish the turn, and return them in no order."""
    around, start = surroundings(board), unmoved(board)
    reached = [start] if is_finished(board) else _pauses(start, beam)
    finished, best_pickup = reached[:0], _NEVER
    while len(reached):
        boards = [line.board for line in reached]
        values = values_without_repeats(network, boards, around, beam.sight)
        kinds = [reached[:0] for _ in range(_KINDS)]
        for index, (_, after, made) in enumerate(reached):
            line = Line(values[index], after, made)
            if is_finished(after):
                value = final_score(after) if is_last_round(after) else line.value
                finished.append(Line(value, after, made))
            if after[layout.PICKED]:
                best_pickup = max(best_pickup, line.value)
            kinds[_kind(line)].append(line)
        floor = best_pickup - beam.margin if len(finished) else _NEVER
        reached = reached[:0]
        for kind, lines in enumerate(kinds):
            if len(lines):
                for line in best(lines, 1 if kind & _IS_UNMOVED else beam.width):
                    if not line.board[layout.PICKED] or line.value >= floor:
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
    if len(line.board) > layout.SIZE:
        kind |= _IS_ASKED
    if line.board[layout.PLACED]:
        kind |= _HAS_PLACED
    if _has_begged(line):
        kind |= _HAS_BEGGED
    if not has_moved(line.board):
        kind |= _IS_UNMOVED
    return kind


def _has_begged(line: Line) -> bool:
    return len(line.moves) > 0 and line.moves[0][0] == layout.BEG


def is_finished(board: Board) -> bool:
    return len(board) == layout.SIZE and may_end(board)


def _is_pause(board: Board) -> bool:
    """Return whether nothing is half paid for, so that the network can judge the board."""
    if len(board) == layout.SIZE:
        return not owes_quick_action(board)
    return is_optional(board[-1] % layout.ABOUT)


def _pauses(start: Line, beam: Beam) -> list[Line]:
    """Extend a line to each next pause."""
    open_lines = [start]
    found = open_lines[:0]
    while len(open_lines):
        line = open_lines.pop()
        for move in _tried(line, beam):
            board, made = line.board.copy(), line.moves.copy()
            make(board, move)
            made.append(move)
            if _is_pause(board):
                found.append(Line(0.0, board, made))
            else:
                open_lines.append(Line(0.0, board, made))
    return found


def _tried(line: Line, beam: Beam) -> list[Move]:
    """List the legal moves that are worth trying next."""
    board, legal = line.board, moves(line.board)
    if len(board) == layout.SIZE:
        worthwhile = [move for move in legal if _is_worth_trying(line, move, beam)]
        return [move for move in worthwhile if not _is_outdone(board, move, worthwhile)]
    question = board[-1] % layout.ABOUT
    if question == layout.TRADE:
        return [move for move in legal if not _undoes_a_trade(line, move)]
    if question in (layout.ACTION, layout.GRANTED_ACTION):
        return [move for move in legal if move[1] != TIKAL or not _fuller_action(TIKAL, move[2])]
    if question == layout.CONSTRUCTION and not beam.thorough:
        return [move for move in legal if not move[2]]  # Architecture goes to the first building.
    if question == layout.FIRST_TEMPLE:
        return legal[:-1]  # Two temples come to the same in either order.
    if len(legal) > 2 and legal[0][0] == layout.PAY:
        if question == layout.TOLL:
            return [legal[0], legal[-1]]  # The cheapest block, or none.
        is_padded = customs.EXTRA_BLOCKS[board[layout.FATE]] > 0
        if (question == layout.PAY_FOR_ADVANCE and not beam.thorough) or is_padded:
            return [legal[0], _most_even(board, legal)]
    return legal


def _is_worth_trying(line: Line, move: Move, beam: Beam) -> bool:
    verb, gear, tooth, action = move
    if owes_quick_action(line.board):
        return verb == layout.QUICK  # A quick space is tried only as the last placement.
    if verb == layout.BEG:
        return not len(line.moves)
    if beam.thorough or verb not in (layout.PICK, layout.PICK_ACROSS):
        return verb != layout.END
    if _has_begged(line) and days_to_food(line.board):
        return False
    if not action:
        return gear >= TIKAL or tooth == 0 or not len(line.moves)
    return step_down_fee(line.board, gear, tooth, action) <= _DEAREST_STEP_DOWN


def _fuller_action(gear: int, action: int) -> int:
    """Return the action that offers all that this one does and more, or 0 if none does."""
    if gear == TIKAL and action == tikal.ONE_ADVANCE:
        return tikal.TWO_ADVANCES
    if gear == TIKAL and action == tikal.ONE_BUILDING:
        return tikal.CONSTRUCTION
    if gear == UXMAL and 0 < action < uxmal.ANY_ACTION:
        return uxmal.ANY_ACTION
    return 0


def _is_outdone(board: Board, move: Move, others: list[Move]) -> bool:
    """Return whether the same worker could do the same and more, for no more corn."""
    verb, gear, tooth, action = move
    if verb not in (layout.PICK, layout.PICK_ACROSS):
        return False
    worked = gear if verb == layout.PICK else customs.PAIRED_GEAR[board[layout.FATE]][gear]
    fuller = _fuller_action(worked, action)
    if not fuller or (verb, gear, tooth, fuller) not in others:
        return False
    price = step_down_fee(board, gear, tooth, fuller)
    if worked == UXMAL:
        price += UXMAL_ANY_ACTION_CORN
    return price <= step_down_fee(board, gear, tooth, action)


def _undoes_a_trade(line: Line, move: Move) -> bool:
    opposite = layout.SELL if move[0] == layout.BUY else layout.BUY
    return move[0] != layout.DONE and (opposite, move[1], 0, 0) in line.moves


def _most_even(board: Board, payments: list[Move]) -> Move:
    """Return the payment, other than the cheapest, that leaves the most even mix of blocks."""
    chosen, least = payments[1], -_NEVER
    for move in payments[1:]:
        wood = board[layout.WOOD] - move[1]
        stone = board[layout.STONE] - move[2]
        gold = board[layout.GOLD] - move[3]
        if wood * wood + stone * stone + gold * gold < least:
            chosen, least = move, wood * wood + stone * stone + gold * gold
    return chosen
