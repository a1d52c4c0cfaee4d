"""Stopping: no new work is begun, and work under way gets a moment to finish."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any


@dataclass
class Shutdown:
    under_way: set[asyncio.Task[Any]] = field(default_factory=set)
    has_begun: bool = False

    @contextmanager
    def delayed(self) -> Iterator[None]:
        """Make a shutdown wait for the current task while it is inside this block."""
        task = asyncio.current_task()
        assert task is not None
        self.under_way.add(task)
        try:
            yield
        finally:
            self.under_way.discard(task)

    async def begin(self, patience: float) -> None:
        self.has_begun = True
        if self.under_way:
            _, slow = await asyncio.wait(self.under_way, timeout=patience)
            for task in slow:
                task.cancel()
