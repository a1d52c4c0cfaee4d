"""The network's games against itself. `compiling` makes them fast."""

import math
from collections.abc import Mapping
from random import Random

import numpy as np

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast.board import Board
from engine.tzolkin.computer.fast.making import end_turn, make
from engine.tzolkin.computer.fast.moves import is_between_turns, moves
from engine.tzolkin.computer.fast.rounds import is_last_round, is_over, turn_to
from engine.tzolkin.computer.fast.scores import score, seats
from engine.tzolkin.computer.fast.shopping import blocks
from engine.tzolkin.computer.fast.tables import FOOD_DAY, TIKAL
from engine.tzolkin.computer.features import TOPS, counts, surroundings
from engine.tzolkin.computer.network import Network
from engine.tzolkin.computer.playing_on import ended, settle
from engine.tzolkin.computer.search import QUICK, Line, best, turns
from engine.tzolkin.computer.value import in_hand
from engine.tzolkin.model.components import TOP_LEVEL, TRACKS
from tools.fitting.compiling import Tally, compiled
from tools.fitting.learner import Array, Career
from tools.fitting.openings import opening

_WHIMSY = 0.3
"""In points: how far from its best a turn is likely to stray."""
_TRACKS, _COUNTS = len(TRACKS), len(TOPS)
_TURNS = FOOD_DAY[-1]


def _liking(bent: Array, board: Board) -> float:
    """Return the points that a `Bent`, given as an array, adds to a board in the first age."""
    if board[layout.FOOD_DAYS_HELD] > 1:
        return 0.0
    liking: float = bent[_TRACKS] * min(board[layout.WORKERS], 5)
    for track in range(_TRACKS):
        level = board[layout.AGRICULTURE + track]
        liking += bent[track] * level
        if level < TOP_LEVEL and blocks(board) > level and board[layout.ON_GEAR + TIKAL]:
            liking += bent[track] / 3
    return liking


def _whim() -> float:
    return -_WHIMSY * math.log(-math.log(np.random.random()))


def _fancied(lines: list[Line], bent: Array) -> tuple[Line, float]:
    """Choose a line by value, bent and whim. Return it with the value lost against the best."""
    liked = [
        Line(option.value + _liking(bent, option.board), option.board, option.moves)
        for option in lines
    ]
    whims = [Line(option[0] + _whim(), option[1], option[2]) for option in best(liked, 6)]
    chosen = best(whims, 1)[0]
    for line in lines:
        if line.board is chosen.board:
            chosen = line
    return chosen, best(lines, 1)[0].value - chosen.value


def _outlook(network: Network, board: Board, seat: int) -> float:
    """Return the value of the seat's next turn, or its score if the game ends first."""
    board = board.copy()
    settle(board)
    while not is_over(board):
        line = best(turns(network, board, QUICK), 1)[0]
        if board[layout.SEAT] == seat:
            return line.value
        board = ended(line)
    turn_to(board, seat)
    return score(board, 0)


def _answered(network: Network, board: Board) -> Board:
    """Answer a question between turns, by playing on for a round from each answer."""
    chosen, highest = board, -np.inf
    for move in moves(board):
        after = board.copy()
        make(after, move)
        outlook = _outlook(network, after, board[layout.SEAT]) + _whim()
        if outlook > highest:
            chosen, highest = after, outlook
    return chosen


def _play(network: Network, start: Array, bents: Array, seed: int) -> tuple[Array, ...]:
    """Play a game. Return, by seat, what a `Career` holds and how many turns it had."""
    np.random.seed(seed)
    board = list(start)
    rows = np.zeros((layout.MOST_SEATS, _TURNS, _COUNTS), np.uint8)
    held, regrets = np.zeros((layout.MOST_SEATS, _TURNS)), np.zeros((layout.MOST_SEATS, _TURNS))
    lengths, scores = np.zeros(layout.MOST_SEATS, np.int64), np.zeros(layout.MOST_SEATS)
    while is_between_turns(board) or not is_over(board):
        if is_between_turns(board):
            board = _answered(network, board)
            continue
        seat, around = board[layout.SEAT], surroundings(board)
        line, regret = _fancied(turns(network, board, QUICK), bents[seat])
        board, turn = line.board, lengths[seat]
        if not is_last_round(board):
            for index, count in enumerate(counts(board, around)):
                rows[seat, turn, index] = count
            held[seat, turn], regrets[seat, turn] = in_hand(board), regret
            lengths[seat] += 1
        end_turn(board)
    for at in seats(board):
        scores[board[layout.SEAT + at]] = score(board, at)
    return rows, held, regrets, lengths, scores


def play_all(weights: Mapping[str, Array], seeds: list[str], oddity: float) -> list[Career]:
    tally, careers = Tally.of(weights), []
    for rng in map(Random, seeds):
        board, bents, kinds = opening(rng, oddity)
        tastes = np.array([(*bent.levels, bent.worker) for bent in bents], float)
        played = compiled(_play)(tally, np.array(board), tastes, rng.getrandbits(32))
        for kind, rows, held, regrets, length, total in zip(kinds, *played, strict=False):
            told = rows[:length].tobytes(), held[:length].tolist(), regrets[:length].tolist()
            careers.append(Career(*told, float(total), kind))
    return careers
