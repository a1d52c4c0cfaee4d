"""The time allowed for a turn."""

from typing import NamedTuple

from engine.language import Translated, tr, trc, trn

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
PACE_NAMES = Translated(
    {
        "live": lambda: trc("pace", "live"),
        "fast": lambda: trc("pace", "fast"),
        "daily": lambda: trc("pace", "daily"),
        "relaxed": lambda: trc("pace", "relaxed"),
    }
)
DEFAULT_PACE = "daily"


def spoken(seconds: float) -> str:
    """Put a length of time into words, in the largest unit of which there are at least two."""
    if seconds >= 2 * WEEK:
        return trn("{count} week", "{count} weeks", round(seconds / WEEK))
    if seconds >= 2 * DAY:
        return trn("{count} day", "{count} days", round(seconds / DAY))
    if seconds >= 2 * HOUR:
        return trn("{count} hour", "{count} hours", round(seconds / HOUR))
    if seconds >= 2 * MINUTE:
        return trn("{count} minute", "{count} minutes", round(seconds / MINUTE))
    return trn("{count} second", "{count} seconds", round(seconds))


def described(pace: str) -> str:
    return tr("{pace}: {time} a turn", pace=PACE_NAMES[pace], time=spoken(PACES[pace].turn))
