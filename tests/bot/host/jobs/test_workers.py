import asyncio
import contextlib
import os
import subprocess
import sys
from pathlib import Path

from bot.host.jobs.workers import Workers

BOT = """
import asyncio
from bot.host.jobs.workers import Workers
from tests.harness import faulty_computer
asyncio.run(Workers().call(faulty_computer.choose, None, "hang", None))
"""


def test_a_thinking_worker_exits_when_the_bot_is_killed():
    root = Path(__file__).parents[4]
    with subprocess.Popen([sys.executable, "-c", BOT], cwd=root, stderr=subprocess.PIPE) as bot:
        assert bot.stderr.readline() == b"thinking\n"
        bot.kill()
        # The worker shares this pipe, so it reaches its end only when both are gone.
        assert bot.communicate(timeout=30) == (None, b"")


async def test_work_that_can_wait_lets_every_other_call_go_first(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    workers, done = Workers(), []

    async def job(call, name):
        done.append(await call(str, name))

    calls = [workers.call, workers.call_last, workers.call_last, workers.call, workers.call]
    with contextlib.closing(workers):
        await asyncio.gather(*(job(call, number) for number, call in enumerate(calls)))
    assert done == ["0", "3", "4", "1", "2"]
