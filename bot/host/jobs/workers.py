"""The processes in which computers think and films are made.

They are plain subprocesses, since a pool from the standard library cannot kill one that overruns,
and would import the whole bot into each.
"""

import asyncio
import contextlib
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

PATIENCE = 60.0
"""Seconds, and far more than any level needs on a slow machine."""
_MOST = 4


class WorkerFailed(Exception):
    pass


class _Worker:
    def __init__(self) -> None:
        inherited = {name: it for name, it in os.environ.items() if name != "DISCORD_TOKEN"}
        paths = [str(Path(__file__).parents[3]), inherited.get("PYTHONPATH", "")]
        own = {"PYTHONPATH": os.pathsep.join(filter(None, paths)), "OPENBLAS_NUM_THREADS": "1"}
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "bot.host.jobs.child_process"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=inherited | own,
        )

    def ask(self, job: tuple[Any, ...]) -> Any:
        process = self.process
        assert process.stdin is not None
        assert process.stdout is not None
        overrun = threading.Timer(PATIENCE, process.kill)
        overrun.start()
        try:
            pickle.dump(job, process.stdin)
            process.stdin.flush()
            return pickle.load(process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError) as error:
            why = (
                f"took over {PATIENCE:g} s"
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


class Workers:
    """Started when first needed. One core is left to the bot."""

    def __init__(self) -> None:
        self._turns = asyncio.Semaphore(max(1, min(_MOST, (os.cpu_count() or 1) - 1)))
        self._idle: list[_Worker] = []

    async def call(self, function: Callable[..., T], *arguments: object) -> T:
        """The function must be one that can be imported by name."""
        async with self._turns:
            worker = self._take()
            try:
                result: T = await asyncio.to_thread(worker.ask, (function, arguments))
            except BaseException:
                worker.stop()
                raise
            self._idle.append(worker)
            return result

    def _take(self) -> _Worker:
        while self._idle:
            if (worker := self._idle.pop()).process.poll() is None:
                return worker
            worker.stop()
        return _Worker()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().stop()
