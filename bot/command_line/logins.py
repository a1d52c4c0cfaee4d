"""Logging in to Discord: not too often, and saying why it failed."""

import discord
from discord.app_commands import CommandSyncFailure

from bot.chat.ui.requests import fault
from bot.config import TOKEN_HELP

_FREE_LOGINS = 50
_BAD_TOKEN = 4004


def explained(error: Exception) -> tuple[str, int]:
    """Return a message and an exit status for a failure to connect.

    The status is 1 if trying again may help, and 2 if something must change first.
    """
    if isinstance(error, discord.GatewayNotFound) and isinstance(error.__cause__, Exception):
        error = error.__cause__
    is_http = isinstance(error, discord.HTTPException)
    is_closed = isinstance(error, discord.ConnectionClosed)
    status, code = getattr(error, "status", None), getattr(error, "code", None)
    if (
        isinstance(error, discord.LoginFailure)
        or status == 401
        or (is_closed and code == _BAD_TOKEN)
    ):
        return f"Discord rejected DISCORD_TOKEN.\n{TOKEN_HELP}", 2
    if isinstance(error, discord.HTTPException) and fault(error) != "temporary":
        if isinstance(error, CommandSyncFailure) or error.response.url.name == "commands":
            return (
                f"Discord rejected the list of commands: {error}\nThe network and the token are "
                "fine. Run `tzolkin doctor --connect`, and if it finds nothing, update the bot.",
                2,
            )
        return f"Discord refused a request: {error}\nRun `tzolkin doctor --connect`.", 2
    if is_http or is_closed:
        return f"Discord turned the bot away for now: {error}\nTry again later.", 1
    return f"Could not connect to Discord: {error}\nCheck the network and try again.", 1


def login_pause(total: int, remaining: int, reset_after: float) -> float:
    """Return the seconds to wait before logging in, from Discord's count of the day's logins.

    Discord resets a token that uses them all, so a crash loop must slow down before that.
    """
    growing = max(0, total - remaining - _FREE_LOGINS) / 5
    return max(growing, reset_after / max(1, remaining - 10) if remaining < total / 2 else 0)
