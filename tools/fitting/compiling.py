"""The fast path and master's search, compiled by numba. Only fitting needs that much speed."""

from collections.abc import Callable, Mapping
from functools import cache
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

import numba
import numpy as np

from engine.tzolkin.computer.master import search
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
            np.ascontiguousarray(weights["second"].T, np.float32),
            weights["second_bias"].astype(np.float32) * SCALE,
            weights["last"].astype(np.float32),
            float(weights["last_bias"][0]) * SCALE**2,
            np.zeros(len(starts), np.int64),
            rows[starts].sum(axis=0, dtype=np.int16),
        )


@numba.njit(nogil=True, fastmath=True)
def _predict(tally: Tally, batch: list[list[int]]) -> list[float]:
    rows, starts, tops, second, second_bias, last, last_bias, known, sums = tally
    found, first = [], np.empty(len(sums), np.float32)
    for counts in batch:
        for index in range(len(known)):
            if counts[index] != known[index]:
                old = starts[index] + min(known[index], tops[index])
                new = starts[index] + min(counts[index], tops[index])
                for unit in range(len(sums)):
                    sums[unit] += rows[new, unit] - rows[old, unit]
                known[index] = counts[index]
        for unit in range(len(sums)):
            first[unit] = max(np.float32(sums[unit]), np.float32(0))
        output = last_bias
        for above in range(len(last)):
            total = second_bias[above]
            for unit in range(len(sums)):
                total += first[unit] * second[above, unit]
            output += max(total, 0) * last[above]
        found.append(output * POINTS / SCALE**3)
    return found


@cache
def compiled(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compile a copy of a function with numba, along with every function that it names.

    The copy takes a `Tally` in place of a network.
    """
    if function is search.predict:
        return _predict
    assert isinstance(function, FunctionType)
    names, known = _names(function.__code__), function.__globals__
    scope = {name: _for_numba(known[name], names) for name in names if name in known}
    copy = FunctionType(function.__code__, {"__name__": function.__module__, **scope})
    done: Callable[..., Any] = numba.njit(nogil=True, error_model="numpy")(copy)
    return done


def _names(code: Any) -> set[str]:
    inner = (_names(constant) for constant in code.co_consts if hasattr(constant, "co_names"))
    return set(code.co_names).union(*inner)


def _for_numba(value: Any, names: set[str]) -> Any:
    if isinstance(value, FunctionType):
        return compiled(value)
    if isinstance(value, ModuleType) and value.__name__.startswith("engine"):
        copy = ModuleType(value.__name__)
        vars(copy).update(
            {name: _for_numba(vars(value)[name], set()) for name in names & {*vars(value)}}
        )
        return copy
    # Numba reads a long tuple through a switch with a case for each item.
    if type(value) is tuple:
        return np.array(value)
    return value
