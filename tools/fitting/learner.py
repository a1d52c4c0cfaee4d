"""The network in floating point, learning by temporal differences."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.tzolkin.computer.network import POINTS, SCALE

Array: TypeAlias = NDArray[Any]

LAMBDA = 0.7
"""How far a turn's target leans on what happened later, as against the next turn's value."""
DECAY = 0.1
AVERAGING = 0.003
"""The network that plays is a running average of the one that learns, which jitters."""


class Career(NamedTuple):
    """One seat's game, turn by turn."""

    rows: bytes
    in_hand: Sequence[float]
    regrets: Sequence[float]
    """What each turn gave up on a whim, which is not held against the turns before it."""
    score: float
    kind: str
    """The heading under which its score is reported, if any."""


class Shape(NamedTuple):
    tops: tuple[int, ...]
    widths: tuple[int, int]
    batch: int


def forward(layers: list[Array], inputs: Array) -> list[Array]:
    """Run the network and return every layer's output, the inputs first."""
    outputs = [inputs]
    for matrix, bias in zip(layers[0::2], layers[1::2], strict=True):
        summed = outputs[-1] @ matrix + bias
        outputs.append(summed if matrix is layers[-2] else np.maximum(summed, 0))
    return outputs


def gradients(layers: list[Array], outputs: list[Array], error: Array) -> list[Array]:
    found = []
    for matrix, below in zip(layers[-2::-2], outputs[-2::-1], strict=True):
        found += [error.sum(axis=0), below.T @ error]
        if matrix is not layers[0]:
            error = np.where(below > 0, error @ matrix.T, 0)
    return found[::-1]


class Learner:
    def __init__(self, shape: Shape, seed: int) -> None:
        self.shape, tops = shape, shape.tops
        self._heights = np.concatenate([np.arange(top) for top in tops]).astype(np.uint8)
        self.rng = np.random.default_rng(seed)
        self.layers: list[Array] = []
        for below, above in pairwise((sum(tops), *shape.widths, 1)):
            matrix = self.rng.normal(0, 0.5 / below**0.5, (below, above))
            self.layers += [matrix.astype(np.float32), np.zeros(above, np.float32)]
        self.average = [layer.copy() for layer in self.layers]
        self.moments = [(np.zeros_like(layer), np.zeros_like(layer)) for layer in self.layers]
        self.centre = np.zeros(sum(tops), np.float32)
        self.steps = 0

    def weights(self) -> dict[str, Array]:
        """Export the averaged weights as integers, in the form that `Network` reads."""
        first, first_bias, second, second_bias, last, last_bias = self.average
        named = {
            "rungs": first,
            "first_bias": first_bias - self.centre @ first,
            "second": second,
            "second_bias": second_bias,
            "last": last[:, 0],
            "last_bias": last_bias,
        }
        whole = {name: np.round(layer * SCALE).astype(np.int16) for name, layer in named.items()}
        return {"tops": np.array(self.shape.tops, np.uint8), **whole}

    def adopt(self, weights: Mapping[str, Array]) -> None:
        """Start from what `weights` gave, in place of a random network."""
        first, first_bias, second, second_bias, last, last_bias = (
            weights[name].astype(np.float32) / SCALE
            for name in ("rungs", "first_bias", "second", "second_bias", "last", "last_bias")
        )
        self.layers = [first, first_bias, second, second_bias, last[:, None], last_bias]
        self.average = [layer.copy() for layer in self.layers]

    def rungs(self, counts: Array) -> Array:
        switched: Array = counts.repeat(self.shape.tops, axis=1) > self._heights
        return switched.astype(np.float32)

    def inputs(self, counts: Array) -> Array:
        rungs = self.rungs(counts)
        rungs -= self.centre
        return rungs

    def _batches(self, rows: Array) -> list[Array]:
        return np.array_split(rows, len(rows) // self.shape.batch + 1)

    def learn(self, careers: list[Career], rate: float) -> float:
        """Train for one pass over the careers' turns. Return the typical error, in points."""
        joined = b"".join(career.rows for career in careers)
        counts = np.frombuffer(joined, np.uint8).reshape(-1, len(self.shape.tops))
        self._recentre(self.rungs(counts[:: 1 + len(counts) // 10_000]).mean(axis=0))
        targets, squares = self._targets(careers, counts), []
        for batch in self._batches(self.rng.permutation(len(counts))):
            outputs = forward(self.layers, self.inputs(counts[batch]))
            error = outputs[-1] - targets[batch, None]
            squares.append(np.mean(error**2))
            self._adam(gradients(self.layers, outputs, error / len(batch)), rate)
        return float(POINTS * np.mean(squares) ** 0.5)

    def _recentre(self, centre: Array) -> None:
        """Centre the inputs on a new mean, without changing the outputs.

        Inputs that average zero are learnt much faster.
        """
        for layers in (self.layers, self.average):
            layers[1] += (centre - self.centre) @ layers[0]
        self.centre = centre

    def _targets(self, careers: list[Career], counts: Array) -> Array:
        chunks = self._batches(counts)
        predicted = [forward(self.average, self.inputs(chunk))[-1][:, 0] for chunk in chunks]
        later, targets = (np.concatenate(predicted) * POINTS).tolist(), []
        for career in reversed(careers):
            outcome = career.score
            for in_hand, regret in zip(career.in_hand[::-1], career.regrets[::-1], strict=True):
                targets.append(outcome - in_hand)
                outcome = LAMBDA * outcome + (1 - LAMBDA) * (in_hand + later.pop()) + regret
        return np.array(targets[::-1], np.float32) / POINTS

    def _adam(self, slopes: list[Array], rate: float) -> None:
        self.steps += 1
        size = rate * (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for layer, average, slope, (mean, square) in zip(
            self.layers, self.average, slopes, self.moments, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope + 1e-16 - square)
            if layer.ndim > 1:
                layer *= 1 - rate * DECAY
            layer -= size * mean / (np.sqrt(square) + 1e-7)
            average += max(AVERAGING, 1 / self.steps) * (layer - average)
