"""Background work without idle loops: a short-lived task for each key that has been woken.

A key says what the work is about, and is usually the id of a table or a server.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

from engine.language import ENGLISH, speaking

Key = TypeVar("Key", bound=Hashable)

FIRST_RETRY, LONGEST_RETRY = 15.0, 1800.0

log = logging.getLogger(__name__)


class TryLater(Exception):
    """A temporary fault outside the bot. It is retried like any other, but logs no traceback."""


class Tasks(Generic[Key]):
    """Runs `work(key)` when the key is woken, and once more if it was woken during that run.

    A run that fails is retried at the next wake, or after a delay that doubles with each failure.
    """

    def __init__(self, name: str, work: Callable[[Key], Awaitable[None]]) -> None:
        self._name = name
        self._work = work
        self._running: dict[Key, asyncio.Task[None]] = {}
        self._woken: set[Key] = set()
        self._timers: dict[Key, asyncio.TimerHandle] = {}
        self._retry_delays: dict[Key, float] = {}
        self._closed = False

    @property
    def is_busy(self) -> bool:
        """Say whether any work is running, as opposed to waiting for a retry."""
        return bool(self._running)

    def wake(self, key: Key) -> None:
        self._cancel_timer(key)
        self._woken.add(key)
        if key not in self._running and not self._closed:
            self._running[key] = asyncio.create_task(self._run(key))

    def wake_in(self, seconds: float, key: Key) -> None:
        """Wake the key later. This replaces any timer that it has, even an earlier one."""
        self._cancel_timer(key)
        self._timers[key] = asyncio.get_running_loop().call_later(seconds, self.wake, key)

    def _cancel_timer(self, key: Key) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()

    async def _run(self, key: Key) -> None:
        try:
            while key in self._woken:
                self._woken.remove(key)
                with speaking(ENGLISH):  # Or it would speak the language of whoever woke it.
                    await self._work(key)
            self._retry_delays.pop(key, None)
        except Exception as error:
            # Work can wake its own key, so running again at once could fail in a tight loop.
            self._woken.discard(key)
            delay = self._retry_delays.get(key, FIRST_RETRY)
            self._retry_delays[key] = min(2 * delay, LONGEST_RETRY)
            self.wake_in(delay, key)
            if isinstance(error, TryLater):
                log.warning("%s %s: %s; trying again in %d s", self._name, key, error, delay)
            else:
                log.exception("%s %s failed; trying again in %d s", self._name, key, delay)
        finally:
            del self._running[key]

    async def close(self) -> None:
        """Cancel all work and timers. Unfinished work stays in the database for the next start."""
        self._closed = True
        for key in list(self._timers):
            self._cancel_timer(key)
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)
