"""Playing on from a choice: the rivals simply, and the chooser along several plans at once."""

from collections import defaultdict
from random import Random
from typing import NamedTuple

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast.board import Board, Move
from engine.tzolkin.computer.fast.making import end_turn, make
from engine.tzolkin.computer.fast.moves import is_between_turns, moves
from engine.tzolkin.computer.fast.rounds import is_last_round, is_over
from engine.tzolkin.computer.fast.scores import score, seats
from engine.tzolkin.computer.network import Network
from engine.tzolkin.computer.search import QUICK, WIDE, Beam, Line, best, is_finished, turns
from engine.tzolkin.computer.value import expected_score

_OWN_BEAM = Beam(width=2, margin=3.0)
_BRANCHES = 3
"""How many of its next turns the chooser tries in each plan."""
_NEAR = 4.0
"""A plan whose total is this many points behind the best is given up."""
_SOURED = 4.0
"""A rival thinks again if the turn that it made on another board has lost this many points."""
_SPOILT = -1e9
_WHIM, _WHIMSICAL_TURNS = 2.0, 3
"""In a play-out, the best few turns each get a random bonus of up to this many points."""


def settle(board: Board) -> None:
    """Answer any questions between turns: pay each toll, and turn the calendar by one day."""
    while is_between_turns(board):
        make(board, moves(board)[0])


def best_turns(network: Network, board: Board, beam: Beam, many: int) -> list[Line]:
    return best(turns(network, board, beam), many)


def repeated(network: Network, board: Board, made: list[Move]) -> Line:
    """Make the same moves on another board. If they do not fit it, the value is hopeless."""
    board = board.copy()
    for move in made:
        fitting = [other for other in moves(board) if _is_much_the_same(move, other)]
        if not len(fitting):
            return Line(_SPOILT, board, made)
        make(board, fitting[0])
    return Line(expected_score(network, board) if is_finished(board) else _SPOILT, board, made)


def _is_much_the_same(move: Move, other: Move) -> bool:
    if move[0] == other[0] == layout.PLACE:  # The space may cost one corn more.
        return move[1] == other[1] and move[3] == other[3] and other[2] <= move[2] + 1
    return move == other


class Plan(NamedTuple):
    """One way for the chooser to go on, as far as it has been played."""

    board: Board
    scores: tuple[dict[int, float], ...] = ()
    """For each round, the final score that each seat then expected, or the real one at the end."""
    turns: tuple[Line, ...] = ()
    """The chooser's own turns."""

    def total(self, seat: int) -> float:
        return sum(scores[seat] for scores in self.scores)


class Future:
    """How the rivals play on, shared by all the choices and plans of one seat.

    A rival repeats on every board the turn that it made on the first, where that still makes sense.
    The choices then differ by their own merits and not by luck, and most searches are saved.
    """

    def __init__(self, network: Network, seat: int) -> None:
        self._network, self._seat = network, seat
        self._first_made: dict[tuple[int, int], Line] = {}

    def a_round_on(self, plans: list[Plan], many: int) -> list[Plan]:
        """Extend each plan through the seat's next turn. Return up to `many`, best first.

        A plan is ranked by all its rounds, since the highest single value is often an error.
        """
        longer = [branch for plan in plans for branch in self._branches(plan, min(many, _BRANCHES))]
        longer.sort(key=lambda plan: -plan.total(self._seat))
        floor = longer[0].total(self._seat) - _NEAR
        return [plan for plan in longer[:many] if plan.total(self._seat) >= floor]

    def _branches(self, plan: Plan, many: int) -> list[Plan]:
        board, scores = plan.board, {}
        while board[layout.SEAT] != self._seat and not is_over(board):
            line = self._rivals_turn(board)
            scores[board[layout.SEAT]] = line.value
            board = ended(line)
        if is_over(board):
            return [Plan(board, (*plan.scores, _final_scores(board)), plan.turns)]
        branches = []
        for line in self._chosen(board, _OWN_BEAM, many):
            after = ended(line)
            found = _final_scores(after) if is_over(after) else scores | {self._seat: line.value}
            branches.append(Plan(after, (*plan.scores, found), (*plan.turns, line)))
        return branches

    def _rivals_turn(self, board: Board) -> Line:
        when = board[layout.DAY], board[layout.SEAT]
        first = self._first_made.get(when)
        if first and not is_last_round(board):  # Anyone can count the points of a last turn.
            again = repeated(self._network, board, first.moves)
            if again.value > first.value - _SOURED:
                return again
        [line] = self._chosen(board, QUICK, 1)
        self._first_made.setdefault(when, line)
        return line

    def _chosen(self, board: Board, beam: Beam, many: int) -> list[Line]:
        return best_turns(self._network, board, beam, many)


class RandomFuture(Future):
    """One of the many ways in which a game could go on, since every player has whims.

    A player has the same whim for the same turn on every board, so luck favours no choice.
    """

    def __init__(self, network: Network, seat: int, rng: Random) -> None:
        super().__init__(network, seat)
        self._whims: dict[object, float] = defaultdict(lambda: rng.random() * _WHIM)

    def _chosen(self, board: Board, beam: Beam, many: int) -> list[Line]:
        if is_last_round(board):
            # A last turn that the narrow search missed would count in full against the choice.
            return super()._chosen(board, WIDE if board[layout.SEAT] == self._seat else beam, many)
        when = board[layout.DAY], board[layout.SEAT]
        lines = super()._chosen(board, beam, max(many, _WHIMSICAL_TURNS))
        lines.sort(key=lambda line: -line.value - self._whims[when, tuple(sorted(line.moves))])
        return lines[:many]


def ended(line: Line) -> Board:
    """Return the board once the line's turn has ended and the next one can begin."""
    board = line.board.copy()
    end_turn(board)
    settle(board)
    return board


def _final_scores(board: Board) -> dict[int, float]:
    return {board[layout.SEAT + at]: score(board, at) for at in seats(board)}
