"""The fast path and the search, compiled by numba. Only fitting needs that much speed."""

import dis
from collections.abc import Callable, Mapping
from enum import IntEnum
from functools import cache
from types import CodeType, FunctionType, ModuleType
from typing import Any, NamedTuple

import numba
import numpy as np

from engine.tzolkin.computer import value
from engine.tzolkin.computer.network import POINTS, SCALE, Network
from tools.fitting.learner import Array


class Tally(NamedTuple):
    """A network that caches its first layer's sums, since each input is much like the last."""

    rows: Array
    starts: Array
    tops: Array
    second: Array
    second_bias: Array
    last: Array
    last_bias: float
    counts: Array
    sums: Array

    @classmethod
    def of(cls, weights: Mapping[str, Array]) -> "Tally":
        network = Network(weights)
        rows, starts = network.rows, network.starts
        return cls(
            *(rows, starts, network.tops.astype(np.int64)),
            np.ascontiguousarray(weights["second"].T),
            weights["second_bias"].astype(np.int32) * SCALE,
            weights["last"].astype(np.float64),
            float(weights["last_bias"][0]) * SCALE**2,
            np.zeros(len(starts), np.int64),
            rows[starts].sum(axis=0, dtype=np.int16),
        )


@numba.njit(nogil=True)
def _predict(tally: Tally, batch: list[list[int]]) -> list[float]:
    """Give exactly the answers of `Network.points`."""
    rows, starts, tops, second, second_bias, last, last_bias, known, sums = tally
    found, first = [], np.empty_like(sums)
    for counts in batch:
        for index in range(len(known)):
            if counts[index] != known[index]:
                old = rows[starts[index] + min(known[index], tops[index])]
                new = rows[starts[index] + min(counts[index], tops[index])]
                for unit in range(len(sums)):
                    sums[unit] += new[unit] - old[unit]
                known[index] = counts[index]
        for unit in range(len(sums)):
            first[unit] = max(sums[unit], np.int16(0))
        output = last_bias
        for above in range(len(last)):
            total = second_bias[above]
            for unit in range(len(sums)):
                # Without the cast numba would add in 64 bits, which is several times slower.
                total = np.int32(total + first[unit] * second[above, unit])
            output += max(total, 0) * last[above]
        found.append(output * POINTS / SCALE**3)
    return found


@cache
def compiled(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compile a copy of a function with numba, along with every function that it names.

    The copy takes a `Tally` in place of a network.
    """
    if function is value.predict:
        return _predict
    if function is value.values_without_repeats:  # Numba has no tuples of any length.
        return compiled(value.values)
    assert isinstance(function, FunctionType)
    known, attributes = function.__globals__, _names(function.__code__, "LOAD_ATTR", "LOAD_METHOD")
    scope = {
        name: _for_numba(known[name], attributes)
        for name in _names(function.__code__, "LOAD_GLOBAL") & known.keys()
    }
    copy = FunctionType(function.__code__, {"__name__": function.__module__, **scope})
    done: Callable[..., Any] = numba.njit(nogil=True, error_model="numpy")(copy)
    return done


def _names(code: CodeType, *operations: str) -> set[str]:
    """Return the names that the code and its comprehensions read with these operations."""
    own = {step.argval for step in dis.get_instructions(code) if step.opname in operations}
    inner = [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    return own.union(*(_names(part, *operations) for part in inner))


def _for_numba(named: Any, names: set[str]) -> Any:
    if isinstance(named, FunctionType):
        return compiled(named)
    if isinstance(named, ModuleType) and named.__name__.startswith("engine"):
        copy = ModuleType(named.__name__)
        vars(copy).update(
            {name: _for_numba(vars(named)[name], set()) for name in names & {*vars(named)}}
        )
        return copy
    # Numba reads a long tuple through a switch with a case for each item.
    if type(named) is tuple:
        return np.array(named)
    # Numba would compile a function afresh for each plain constant that it is called with.
    return np.int64(named) if type(named) is int or isinstance(named, IntEnum) else named
