"""A small neural network in whole numbers, so that every machine gets the very same answer."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import resources
from typing import Any

import numpy as np
from numpy.typing import NDArray

SCALE = 1024
"""A stored weight of this size stands for 1."""
POINTS = 20
"""An output of 1 stands for this many victory points."""


class Network:
    """A network whose inputs are counts. A count of n switches on its first n `rungs`."""

    def __init__(self, weights: Mapping[str, NDArray[Any]]) -> None:
        self.judged = 0
        """How many positions it has judged, which is the measure of a search's work."""
        self.tops = weights["tops"].astype(np.uint8)
        ladders = np.split(weights["rungs"], np.cumsum(self.tops, dtype=np.intp)[:-1])
        # Summed beforehand, so that a count costs one row however high it is.
        summed = [np.pad(ladder, ((1, 0), (0, 0))).cumsum(axis=0) for ladder in ladders]
        summed[0] += weights["first_bias"]
        self.rows = np.concatenate(summed).astype(np.int16)
        self.starts = np.cumsum([0, *map(len, summed[:-1])])
        # Whole numbers below 2**53 are exact as floats, which multiply much faster.
        self._second = weights["second"].astype(np.float64)
        self._second_bias = weights["second_bias"].astype(np.float64) * SCALE
        self._last = weights["last"].astype(np.float64)
        self._last_bias = float(weights["last_bias"][0]) * SCALE**2

    def points(self, inputs: Sequence[bytes]) -> list[float]:
        self.judged += len(inputs)
        counts = np.frombuffer(b"".join(inputs), np.uint8).reshape(-1, len(self.tops))
        chosen = np.minimum(counts, self.tops) + self.starts
        # The positions of one search differ in few counts, so the rest are summed once.
        varies = (chosen != chosen[0]).any(axis=0)
        shared = self.rows.take(chosen[0, ~varies], axis=0).sum(axis=0, dtype=np.int16)
        own = self.rows.take(chosen.T[varies], axis=0).sum(axis=0, dtype=np.int16)
        first = np.maximum(own + shared, 0)
        second = np.maximum(first @ self._second + self._second_bias, 0)
        points: list[float] = ((second @ self._last + self._last_bias) * POINTS / SCALE**3).tolist()
        return points


@cache
def shipped() -> Network:
    with resources.files(__package__).joinpath("weights.npz").open("rb") as file:
        return Network(np.load(file))
