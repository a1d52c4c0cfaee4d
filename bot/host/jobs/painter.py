"""Drawing off the event loop: one at a time, never the same twice running, and within reason."""

import asyncio
import hashlib
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import msgspec

from renderer import marks
from renderer.picture import Picture, Pictures

PICTURES_A_MINUTE = 60
_REMEMBERED = 32
# Every thread that has drawn keeps a heap the size of a board, and a second one gains little.
_PAINTER = ThreadPoolExecutor(1, "painter")


def _as_plan(pictures: Pictures, *arguments: Any) -> Picture:
    return marks.as_plan(pictures.draw(*arguments))


class Painter:
    def __init__(self) -> None:
        self._drawn: OrderedDict[bytes, asyncio.Future[Picture]] = OrderedDict()
        self._asked: Counter[Hashable] = Counter()
        self._minute = 0.0

    def allows(self, asker: Hashable, now: float) -> bool:
        """Counts one more picture for them in this minute."""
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
        is_plan: bool = False,
    ) -> Picture:
        key = hashlib.blake2s(msgspec.msgpack.encode((part, view, names, recent, is_plan))).digest()
        if key not in self._drawn:
            draw = partial(_as_plan, pictures) if is_plan else pictures.draw
            self._drawn[key] = self.paint(draw, part, view, names, recent)
            if len(self._drawn) > _REMEMBERED:
                self._drawn.popitem(last=False)
        try:
            return await self._drawn[key]
        except BaseException:
            self._drawn.pop(key, None)
            raise

    def paint(self, draw: Callable[..., Picture], *arguments: object) -> asyncio.Future[Picture]:
        return asyncio.get_running_loop().run_in_executor(_PAINTER, draw, *arguments)
