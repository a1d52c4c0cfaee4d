"""Background work without idle loops: a short-lived task for each key that has been woken."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

from engine.language import ENGLISH, speaking

Key = TypeVar("Key", bound=Hashable)

FIRST_RETRY, LONGEST_RETRY = 15.0, 1800.0

log = logging.getLogger(__name__)


class TryLater(Exception):
    """A passing fault outside the bot."""


class Tasks(Generic[Key]):
    """Runs `work(key)` when woken, again if woken meanwhile, and ever more slowly if it fails."""

    def __init__(self, name: str, work: Callable[[Key], Awaitable[None]]) -> None:
        self._name = name
        self._work = work
        self._running: dict[Key, asyncio.Task[None]] = {}
        self._woken: set[Key] = set()
        self._timers: dict[Key, asyncio.TimerHandle] = {}
        self._pauses: dict[Key, float] = {}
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
        self._cancel_timer(key)
        self._timers[key] = asyncio.get_running_loop().call_later(seconds, self.wake, key)

    def _cancel_timer(self, key: Key) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()

    async def _run(self, key: Key) -> None:
        try:
            while key in self._woken:
                self._woken.remove(key)
                with speaking(ENGLISH):  # A task inherits the language of whoever woke it.
                    await self._work(key)
            self._pauses.pop(key, None)
        except Exception as error:
            self._woken.discard(key)
            pause = self._pauses.get(key, FIRST_RETRY)
            self._pauses[key] = min(2 * pause, LONGEST_RETRY)
            self.wake_in(pause, key)
            if isinstance(error, TryLater):
                log.warning("%s %s: %s; trying again in %d s", self._name, key, error, pause)
            else:
                log.exception("%s %s failed; trying again in %d s", self._name, key, pause)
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
