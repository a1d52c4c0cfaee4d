"""Master's games against itself, compiled."""

import math
from collections.abc import Mapping
from random import Random

import numpy as np

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast.board import Board
from engine.tzolkin.computer.fast.making import make
from engine.tzolkin.computer.fast.moves import blocks
from engine.tzolkin.computer.fast.rounds import end_turn, is_over
from engine.tzolkin.computer.fast.scores import score, seats
from engine.tzolkin.computer.fast.tables import FOOD_DAY, TIKAL
from engine.tzolkin.computer.fast.translating import board_of
from engine.tzolkin.computer.lookahead import QUICK
from engine.tzolkin.computer.master.features import (
    TOPS,
    counts,
    in_hand,
    is_last_round,
    surroundings,
)
from engine.tzolkin.computer.master.playing_on import is_choosing_days, play_on
from engine.tzolkin.computer.master.search import Line, best, turns
from engine.tzolkin.computer.network import Network
from engine.tzolkin.model.components import TOP_LEVEL, TRACKS
from tools.fitting import selfplay
from tools.fitting.compiling import Tally, compiled
from tools.fitting.learner import Array, Career, Shape
from tools.fitting.selfplay import WHIMSY, Bent

SHAPE = Shape(TOPS, widths=(256, 32), batch=512)
_TRACKS, _COUNTS = len(TRACKS), len(TOPS)
_TURNS = FOOD_DAY[-1]


def _liking(bent: Array, board: Board) -> float:
    """Compute `Bent.liking` for a fast-path board, given the bent as an array."""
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
    return -WHIMSY * math.log(-math.log(np.random.random()))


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


def _after_days(network: Network, board: Board) -> Board:
    seat, boards, outlooks = board[layout.SEAT], [board.copy(), board.copy()], np.zeros(2)
    for extra in range(2):
        values = [0.0] * layout.MOST_SEATS
        make(boards[extra], (layout.ADVANCE, 1 + extra, 0, 0))
        play_on(network, boards[extra], values, seat, QUICK)
        outlooks[extra] = values[seat] + _whim()
    return boards[int(outlooks[1] > outlooks[0])]


def _play(network: Network, opening: Array, bents: Array, seed: int) -> tuple[Array, ...]:
    np.random.seed(seed)
    board = list(opening)
    rows = np.zeros((layout.MOST_SEATS, _TURNS, _COUNTS), np.uint8)
    held, regrets = np.zeros((layout.MOST_SEATS, _TURNS)), np.zeros((layout.MOST_SEATS, _TURNS))
    lengths, scores = np.zeros(layout.MOST_SEATS, np.int64), np.zeros(layout.MOST_SEATS)
    while not is_over(board):
        if is_choosing_days(board):
            board = _after_days(network, board)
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


def play_all(weights: Mapping[str, Array], seeds: list[str], head_starts: float) -> list[Career]:
    tally, careers = Tally.of(weights), []
    for rng in map(Random, seeds):
        state, typical = selfplay.opening(rng, head_starts)
        bents = [Bent.drawn(rng) if rng.random() < head_starts else Bent() for _ in typical]
        tastes = np.array([(*taste.levels, taste.worker) for taste in bents], float)
        played = compiled(_play)(tally, np.array(board_of(state)), tastes, rng.getrandbits(32))
        for plain, bent, rows, held, regrets, turns_, total in zip(
            typical, bents, *played, strict=False
        ):
            told = rows[:turns_].tobytes(), held[:turns_].tolist(), regrets[:turns_].tolist()
            careers.append(Career(*told, float(total), 0, plain and bent == Bent()))
    return careers
