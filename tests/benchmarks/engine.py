"""Random games, listing the legal steps and applying one, beside python-chess doing the same."""

from random import Random
from statistics import median
from time import process_time

import chess

from engine.tzolkin import rules

PAIRS, GAMES_EACH, PLAYERS = 15, 20, 4
LONGEST_CHESS_GAME = 200
"""Random chess drifts into bare endings, which would flatter it."""


def tzolkin_game(rng):
    state, steps = rules.start(PLAYERS, rules.shuffle(PLAYERS, {}, rng)), 0
    while waiting := rules.waiting(state):
        legal = rules.question(state, waiting[0]).steps
        state, _ = rules.apply(state, waiting[0], rng.choice(legal))
        steps += 1
    return steps


def chess_game(rng):
    board, moves = chess.Board(), 0
    while moves < LONGEST_CHESS_GAME and (legal := list(board.legal_moves)):
        board.push(rng.choice(legal))
        moves += 1
    return moves


def per_second(play, seed):
    rng, start = Random(seed), process_time()
    return sum(play(rng) for _ in range(GAMES_EACH)) / (process_time() - start)


def measure():
    # In pairs, so that a busy moment on the machine slows both sides alike.
    pairs = [
        (per_second(tzolkin_game, seed), per_second(chess_game, seed)) for seed in range(PAIRS)
    ]
    ours, theirs = (median(rates) for rates in zip(*pairs, strict=True))
    return {
        "ratio_to_chess": round(ours / theirs, 2),
        "steps_per_second": round(ours),
        "chess_moves_per_second": round(theirs),
    }
