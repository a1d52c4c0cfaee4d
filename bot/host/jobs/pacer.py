"""Spacing out all requests together, so that the host is neither limited nor banned."""

import asyncio

PER_SECOND, BURST = 38, 6
"""Discord allows 50 in a second. The rest is room for requests that bunch up on their way."""
REFUSAL_COST = 0.1
"""In seconds. Discord bans a host for 10,000 refusals in ten minutes, and this allows 4,800."""


class _Gate:
    def __init__(self) -> None:
        self.queue = asyncio.Lock()
        self._free_at = 0.0

    def hold(self, seconds: float) -> float:
        """Keep the gate shut for `seconds` more, and return how long it is until it opens."""
        now = asyncio.get_running_loop().time()
        self._free_at = max(self._free_at, now - BURST / PER_SECOND) + seconds
        return self._free_at - now

    async def wait(self) -> None:
        if (seconds := self.hold(1 / PER_SECOND)) > 0:
            await asyncio.sleep(seconds)


class Pacer:
    def __init__(self) -> None:
        self._requests, self._unhurried = _Gate(), _Gate()
        self.is_on = False
        """True only with a real gateway: simcord has no limits, and its clock stands still."""

    async def slot(self) -> None:
        """Wait before each request."""
        if self.is_on:
            async with self._requests.queue:
                await self._requests.wait()

    async def lull(self) -> None:
        """Wait before work that is in no hurry. It joins the back of the queue, one at a time."""
        if self.is_on:
            async with self._unhurried.queue:
                await self._unhurried.wait()
                async with self._requests.queue:
                    pass

    def refused(self) -> None:
        self._requests.hold(REFUSAL_COST)
