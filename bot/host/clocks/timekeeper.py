"""The time that games go by: Discord's, so that the machine's own clock may be wrong or jump."""

import time
from collections.abc import Callable

_SLACK = 2.0
"""Seconds by which two clocks may differ and still agree."""
_ANSWERS_TO_CONVINCE = 3


class Timekeeper:
    """Follows the wall clock until Discord has told the time, and then a monotonic clock."""

    def __init__(self, wall_clock: Callable[[], float]) -> None:
        self._wall_clock = wall_clock
        self._offset: float | None = None
        self._disagreements = 0

    def now(self) -> float:
        if self._offset is None:
            return self._wall_clock()
        return time.monotonic() + self._offset

    @property
    def wall_clock_error(self) -> float:
        """Return how far the machine's clock is ahead, in seconds."""
        return self._wall_clock() - self.now()

    def hear(self, earliest: float, latest: float) -> None:
        """Take Discord's word that it is now between these two moments."""

        def agrees(moment: float) -> bool:
            return earliest - _SLACK <= moment <= latest + _SLACK

        if self._offset is not None and agrees(self.now()):
            self._disagreements = 0
            return
        self._disagreements += 1
        if agrees(wall_time := self._wall_clock()):  # As after the machine has slept.
            self._set(wall_time)
        elif self._offset is None or self._disagreements >= _ANSWERS_TO_CONVINCE:
            self._set(earliest)

    def _set(self, now: float) -> None:
        self._offset, self._disagreements = now - time.monotonic(), 0
