"""Requests to Discord in the bot's own name: making them, and what their failures mean."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, TypeVar

import aiohttp
import discord

from bot.host.host import Host
from bot.host.jobs.tasks import TryLater

T = TypeVar("T")
Fault: TypeAlias = Literal["temporary", "files", "message", "shut out"]
"""What a failure is about: Discord's own trouble, the uploads, the message, or the channel."""

# discord.py retries some failures itself, but lets Linux's connection resets through.
UNREACHABLE = (OSError, aiohttp.ClientError, TimeoutError)

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE = 10003, 10008
_UNKNOWN_PLACE = (UNKNOWN_CHANNEL, 10004)
_UNKNOWN_PERSON = (10007, 10013)
_TEMPORARY = (20028, 30046, 40003, 40333, 130000)
"""Write limits, Cloudflare and overload."""
_FILES = (40005, 50045, 400001)
_WORDS = (200000, 200001, 240000)
"""AutoMod and the link filter."""
_THREAD_CLOSED = (50083, 160005, 160006)

_in_flight: set[asyncio.Future[Any]] = set()
"""The event loop does not keep a task alive once its caller has given up on it."""


def fault(error: discord.HTTPException) -> Fault:
    """Say what a failure is about, by Discord's code. A 401 is about the token, not the channel."""
    is_error_page = error.status in (403, 404) and not error.code  # Cloudflare's, or a proxy's.
    if (
        error.status >= 500
        or error.status in (401, 429)
        or error.code in _TEMPORARY
        or is_error_page
    ):
        return "temporary"
    if error.code in _FILES or error.status == 413:
        return "files"
    if error.code in (*_UNKNOWN_PLACE, *_THREAD_CLOSED):
        return "shut out"
    return "shut out" if error.status == 403 and error.code not in _WORDS else "message"


@contextmanager
def retried_if_temporary() -> Iterator[None]:
    """Turn a temporary failure into `TryLater`, so that the background task is run again."""
    try:
        yield
    except UNREACHABLE as error:
        raise TryLater(repr(error)) from error
    except discord.HTTPException as error:
        if fault(error) == "temporary":
            raise TryLater(str(error)) from error
        raise


def is_gone(error: discord.HTTPException) -> bool:
    """Say whether the server, channel or member that was asked for does not exist."""
    return error.code in (*_UNKNOWN_PLACE, *_UNKNOWN_PERSON)


async def paced(
    host: Host, request: Callable[[], Awaitable[T]], patience: float | None = None
) -> T:
    """Make a request in its turn. Answers to interactions are not limited, and need none of this.

    The caller may time out or be cancelled, but the request always runs to its end. If discord.py
    is cancelled while it waits out a global rate limit, it never lets another request through.
    """
    await host.pacer.slot()
    running = asyncio.ensure_future(request())
    _in_flight.add(running)
    running.add_done_callback(lambda _: _on_done(host, running))
    async with asyncio.timeout(patience):
        await asyncio.wait([running])
    return running.result()


def _on_done(host: Host, request: asyncio.Future[Any]) -> None:
    _in_flight.discard(request)
    error = None if request.cancelled() else request.exception()
    if isinstance(error, discord.HTTPException) and error.status in (401, 403, 429):
        host.pacer.refused()


@dataclass
class Attempts:
    count: int = 0


_attempts: ContextVar[Attempts | None] = ContextVar("attempts", default=None)


@contextmanager
def counting_attempts() -> Iterator[Attempts]:
    """Count the HTTP requests that this task sends, with the retries that discord.py hides."""
    token = _attempts.set(attempts := Attempts())
    try:
        yield attempts
    finally:
        _attempts.reset(token)


def count_attempt() -> None:
    if attempts := _attempts.get():
        attempts.count += 1
