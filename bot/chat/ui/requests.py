"""Requests to Discord in the bot's own name: pacing them, and what their failures mean."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

import aiohttp
import discord

from bot.host.host import Host

# discord.py retries some failures itself, but lets Linux's connection resets through.
UNREACHABLE = (OSError, aiohttp.ClientError, TimeoutError)

_PASSING = (20028, 30046, 40003, 40333, 130000)
"""Write limits, Cloudflare and overload."""
_FILES = (40005, 50045, 400001)
_WORDS = (200000, 200001, 240000)
"""AutoMod and the link filter."""
_THREAD_CLOSED = (50083, 160005, 160006)


def fault(error: discord.HTTPException) -> Literal["passing", "files", "message", "shut out"]:
    """Cloudflare's 403 is a page, which has no code. A 401 is about the token, not the channel."""
    is_blocked = error.status == 403 and not error.code
    if error.status >= 500 or error.status in (401, 429) or error.code in _PASSING or is_blocked:
        return "passing"
    if error.code in _FILES or error.status == 413:
        return "files"
    is_shut = error.status in (403, 404) or error.code in _THREAD_CLOSED
    return "shut out" if is_shut and error.code not in _WORDS else "message"


@asynccontextmanager
async def paced(host: Host) -> AsyncIterator[None]:
    """Around each request. Answers to interactions are not limited, and need none of this."""
    await host.pacer.slot()
    try:
        yield
    except discord.HTTPException as error:
        if error.status in (401, 403, 429):
            host.pacer.refused()
        raise
