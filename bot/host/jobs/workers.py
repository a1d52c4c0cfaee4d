"""Worker processes: for computers' turns, the coach, films and the arena.

They are plain subprocesses. The standard library's pool cannot kill one that overruns, and those of
loky, Pebble and AnyIO leave a busy one running when the bot is killed.
"""

import asyncio
import contextlib
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

import loky

from bot.host.jobs.locks import Locks
from engine.language import call_in, current

T = TypeVar("T")

PATIENCE = 60.0
"""Seconds, and far more than any level needs on a slow machine."""
_MOST = 4


class WorkerFailed(Exception):
    pass


class _Worker:
    def __init__(self) -> None:
        inherited = {name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"}
        paths = [str(Path(__file__).parents[3]), inherited.get("PYTHONPATH", "")]
        own = {"PYTHONPATH": os.pathsep.join(filter(None, paths)), "OPENBLAS_NUM_THREADS": "1"}
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "bot.host.jobs.child_process"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=inherited | own,
        )

    def ask(self, job: tuple[Any, ...], patience: float) -> Any:
        process = self.process
        assert process.stdin is not None
        assert process.stdout is not None
        overrun = threading.Timer(patience, process.kill)
        overrun.start()
        try:
            pickle.dump(job, process.stdin)
            process.stdin.flush()
            return pickle.load(process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError) as error:
            why = (
                f"took over {patience:g} s"
                if overrun.finished.is_set()
                else "crashed or was killed"
            )
            raise WorkerFailed(f"its worker {why}") from error
        finally:
            overrun.cancel()

    def stop(self) -> None:
        self.process.kill()
        with contextlib.suppress(OSError), self.process:
            pass  # Leaving closes its pipes and reaps it.


def usable_cores() -> int:
    """Count the cores that this process may use, within its affinity and its container's quota."""
    return int(loky.cpu_count())


class Workers:
    """A pool of worker processes, started when first needed. Functions must be importable by name.

    A job may be on behalf of some people. Each such set has one job in line at a time, so however
    much one person asks for, anyone else waits for only one of their jobs.
    """

    def __init__(self, most: int | None = None) -> None:
        """Allow `most` calls at once. The default leaves one core to the bot."""
        self._turns = asyncio.Semaphore(most or max(1, min(_MOST, usable_cores() - 1)))
        self._last_in_line = asyncio.Semaphore(1)
        self._shares = Locks()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()

    async def call(
        self, function: Callable[..., T], *arguments: object, people: Iterable[int] | None = None
    ) -> T:
        async with self._share(self._turns, people), self._turns:
            return await self._ask(function, arguments)

    async def call_last(
        self, function: Callable[..., T], *arguments: object, people: Iterable[int] | None = None
    ) -> T:
        """Run work that can wait. It has one worker of its own, so no `call` waits behind it."""
        async with self._share(self._last_in_line, people), self._last_in_line:
            return await self._ask(function, arguments)

    def _share(
        self, line: asyncio.Semaphore, people: Iterable[int] | None
    ) -> contextlib.AbstractAsyncContextManager[None]:
        if people is None:
            return contextlib.nullcontext()
        return self._shares[line, frozenset(people)]

    async def _ask(self, function: Callable[..., T], arguments: tuple[object, ...]) -> T:
        job = call_in, (current(), function, *arguments)
        with self._lent() as worker:
            result: T = await asyncio.to_thread(worker.ask, job, PATIENCE)
        return result

    def run(self, function: Callable[..., T], *arguments: object) -> T:
        """Run a function in a worker, and block the calling thread however long it takes."""
        with self._lent() as worker:
            result: T = worker.ask((function, arguments), threading.TIMEOUT_MAX)
        return result

    @contextlib.contextmanager
    def _lent(self) -> Iterator[_Worker]:
        self._busy.add(worker := self._take())
        try:
            yield worker
        except BaseException:
            worker.stop()
            raise
        finally:
            self._busy.remove(worker)
        self._idle.append(worker)

    def _take(self) -> _Worker:
        with contextlib.suppress(IndexError):  # Another thread may take the last.
            while (worker := self._idle.pop()).process.poll() is not None:
                worker.stop()
            return worker
        return _Worker()

    def close(self) -> None:
        for worker in list(self._busy):
            worker.process.kill()  # Its borrower then stops it.
        while self._idle:
            self._idle.pop().stop()


@contextlib.contextmanager
def on_every_core() -> Iterator[Callable[..., Future[Any]]]:
    """Yield a function that submits a job. Leaving the block drops the unfinished jobs."""
    workers = Workers()
    with contextlib.closing(workers), ThreadPoolExecutor(usable_cores()) as threads:
        try:
            yield lambda *job: threads.submit(workers.run, *job)
        finally:
            threads.shutdown(wait=False, cancel_futures=True)
            workers.close()
