"""Drawing off the event loop: never the same twice running, and within reason."""

import asyncio
import contextlib
import hashlib
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import msgspec
from cachebox import LRUCache
from PIL import Image

from bot.host.jobs.workers import WorkerFailed, Workers, usable_cores
from engine.language import call_in, current
from renderer import marks
from renderer.picture import Picture, Pictures

PICTURES_A_MINUTE = 60
_REMEMBERED = 16
_MOST_HELPERS = 3
# Every thread that has drawn keeps a heap the size of a board, and a second one gains little.
_PAINTER = ThreadPoolExecutor(1, "painter")
# In small blocks, a picture fits the gaps that earlier ones left, and that heap stops growing.
Image.core.set_block_size(256 * 1024)  # type: ignore[attr-defined]


class Painter:
    def __init__(self) -> None:
        self._drawn: LRUCache[bytes, asyncio.Future[Picture]] = LRUCache(_REMEMBERED)
        self._asked: Counter[Hashable] = Counter()
        self._minute = 0.0
        self._in_thread, self._free_helpers = 0, 0
        self._helpers = Workers(_MOST_HELPERS)

    def use_spare_cores(self) -> None:
        """Let worker processes draw while the drawing thread is busy.

        The thread and the bot keep a core each.
        """
        self._free_helpers = max(0, min(_MOST_HELPERS, usable_cores() - 2))

    def close(self) -> None:
        self._helpers.close()

    def allows(self, asker: Hashable, now: float) -> bool:
        """Count a picture for the asker, and say whether it is within this minute's limit."""
        if now // 60 != self._minute:
            self._minute = now // 60
            self._asked.clear()
        self._asked[asker] += 1
        return self._asked[asker] <= PICTURES_A_MINUTE

    async def draw(
        self,
        pictures: Pictures,
        part: str,
        view: Any,
        names: list[str],
        recent: Sequence[Any],
        band: marks.Band | None = None,
    ) -> Picture:
        view = pictures.as_drawn(view)
        key = hashlib.blake2s(
            msgspec.msgpack.encode((current(), part, view, names, recent, band))
        ).digest()
        if key not in self._drawn:
            draw = partial(marks.drawn_under, band, pictures.draw) if band else pictures.draw
            self._drawn[key] = self.paint(draw, part, view, names, recent)
        try:
            return await self._drawn[key]
        except BaseException:
            self._drawn.pop(key, None)
            raise

    def paint(self, draw: Callable[..., Picture], *arguments: object) -> asyncio.Future[Picture]:
        return asyncio.ensure_future(self._paint(draw, arguments))

    async def _paint(self, draw: Callable[..., Picture], arguments: tuple[object, ...]) -> Picture:
        if self._in_thread and self._free_helpers:
            self._free_helpers -= 1
            try:
                with contextlib.suppress(WorkerFailed):  # The thread then draws it.
                    return await self._helpers.call(draw, *arguments)
            finally:
                self._free_helpers += 1
        self._in_thread += 1
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(_PAINTER, call_in, current(), draw, *arguments)
        finally:
            self._in_thread -= 1
