"""Not spending Discord's daily logins too fast."""

_FREE_LOGINS = 50


def login_pause(total: int, remaining: int, reset_after: float) -> float:
    """Seconds to wait before logging in, from Discord's own count of the day's logins.

    Discord resets a token that uses them all, so a crash loop must slow down before that.
    """
    growing = max(0, total - remaining - _FREE_LOGINS) / 5
    return max(growing, reset_after / max(1, remaining - 10) if remaining < total / 2 else 0)
