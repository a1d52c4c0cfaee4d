"""The time allowed for a turn."""

from typing import NamedTuple

MINUTE, HOUR, DAY, WEEK = 60, 3600, 86_400, 604_800


class Pace(NamedTuple):
    turn: int
    snooze: int
    warning: int
    """How long a warning lasts before an overdue player's seat is handed on."""
    bank: int
    """In a season: how much time beyond their deadlines a player may take in one game."""
    free_absence: int
    """In a season: how long one game waits for an absent player, in all, at no cost."""


PACES = {
    "live": Pace(10 * MINUTE, 5 * MINUTE, 5 * MINUTE, bank=30 * MINUTE, free_absence=0),
    "fast": Pace(8 * HOUR, 2 * HOUR, DAY, bank=2 * DAY, free_absence=7 * DAY),
    "daily": Pace(24 * HOUR, 4 * HOUR, DAY, bank=4 * DAY, free_absence=10 * DAY),
    "relaxed": Pace(3 * DAY, 12 * HOUR, DAY, bank=9 * DAY, free_absence=21 * DAY),
}
DEFAULT_PACE = "daily"


def spoken(seconds: float) -> str:
    """Put a length of time into words, in the largest unit of which there are at least two."""
    for unit, name in ((WEEK, "weeks"), (DAY, "days"), (HOUR, "hours"), (MINUTE, "minutes")):
        if seconds >= 2 * unit:
            return f"{round(seconds / unit)} {name}"
    return "1 second" if round(seconds) == 1 else f"{round(seconds)} seconds"
