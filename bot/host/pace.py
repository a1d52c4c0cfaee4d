"""The time allowed for a turn."""

MINUTE, HOUR, DAY, WEEK = 60, 3600, 86_400, 604_800

PACES = {"live": 10 * MINUTE, "fast": 8 * HOUR, "daily": 24 * HOUR, "relaxed": 3 * DAY}
DEFAULT_PACE = "daily"


def spoken(seconds: float) -> str:
    """A length of time, in the largest unit of which there are at least two."""
    for unit, name in ((WEEK, "weeks"), (DAY, "days"), (HOUR, "hours")):
        if seconds >= 2 * unit:
            return f"{round(seconds / unit)} {name}"
    return f"{round(seconds / MINUTE)} minutes"
