"""Making long Tiwanaku boards: how long it takes, and whether the low crops fall in stripes."""

from random import Random
from statistics import mean, median
from time import perf_counter

from engine.tiwanaku import scenarios
from engine.tiwanaku.components import LONG

BOARDS = 100


def low_share(boards, parity):
    rows = [(cell // LONG, crop) for board in boards for cell, crop in enumerate(board.crops)]
    return 100 * mean(crop <= 2 for row, crop in rows if row % 2 == parity)


def measure():
    boards, seconds = [], []
    for seed in range(BOARDS):
        start = perf_counter()
        boards.append(scenarios.make(LONG, Random(seed)))
        seconds.append(perf_counter() - start)
    even, odd = low_share(boards, 0), low_share(boards, 1)
    return {
        "median_s": round(median(seconds), 3),
        "worst_s": round(max(seconds), 3),
        "low_share_even_rows": round(even, 1),
        "low_share_odd_rows": round(odd, 1),
        "stripe_points": round(abs(even - odd), 1),
        "mean_clues": round(mean(len(board.clues) for board in boards), 1),
    }
