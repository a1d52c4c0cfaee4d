"""Drawing off the event loop: a few at a time, never the same twice running, and within reason."""

import asyncio
import hashlib
from collections import Counter, OrderedDict
from collections.abc import Hashable, Sequence
from typing import Any

import msgspec

from bot.host.pace import MINUTE
from renderer.picture import Picture, Pictures

PICTURES_A_MINUTE = 60
_AT_ONCE = 2
_REMEMBERED = 32


class Easel:
    def __init__(self) -> None:
        self._room = asyncio.Semaphore(_AT_ONCE)
        self._drawn: OrderedDict[bytes, Picture] = OrderedDict()
        self._asked: Counter[Hashable] = Counter()
        self._minute = 0.0

    def allows(self, asker: Hashable, now: float) -> bool:
        """Counts one more picture for them in this minute."""
        if now // MINUTE != self._minute:
            self._minute = now // MINUTE
            self._asked.clear()
        self._asked[asker] += 1
        return self._asked[asker] <= PICTURES_A_MINUTE

    async def draw(
        self, pictures: Pictures, part: str, view: Any, names: list[str], recent: Sequence[Any]
    ) -> Picture:
        key = hashlib.blake2s(msgspec.msgpack.encode((part, view, names, recent))).digest()
        async with self._room:
            if key not in self._drawn:
                self._drawn[key] = await asyncio.to_thread(pictures.draw, part, view, names, recent)
                if len(self._drawn) > _REMEMBERED:
                    self._drawn.popitem(last=False)
            return self._drawn[key]
