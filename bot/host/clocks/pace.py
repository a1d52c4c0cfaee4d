"""The time allowed for a turn."""

from typing import NamedTuple

MINUTE, HOUR, DAY, WEEK = 60, 3600, 86_400, 604_800


class Pace(NamedTuple):
    turn: int
    snooze: int
    warning: int
    """How long a warning lasts before an overdue player's seat is handed on."""


PACES = {
    "live": Pace(10 * MINUTE, 5 * MINUTE, 5 * MINUTE),
    "fast": Pace(8 * HOUR, 2 * HOUR, DAY),
    "daily": Pace(24 * HOUR, 4 * HOUR, DAY),
    "relaxed": Pace(3 * DAY, 12 * HOUR, DAY),
}
DEFAULT_PACE = "daily"


def spoken(seconds: float) -> str:
    """Put a length of time into words, in the largest unit of which there are at least two."""
    for unit, name in ((WEEK, "weeks"), (DAY, "days"), (HOUR, "hours"), (MINUTE, "minutes")):
        if seconds >= 2 * unit:
            return f"{round(seconds / unit)} {name}"
    return "1 second" if round(seconds) == 1 else f"{round(seconds)} seconds"
