import asyncio
import contextlib
import os
import subprocess
import sys
import time
from pathlib import Path

import loky
import pytest

from bot.host.jobs.painter import Painter
from bot.host.jobs.workers import Workers, usable_cores
from engine.tzolkin import rules
from renderer import marks
from renderer.picture import UnknownPart
from renderer.tzolkin import pictures
from tests.harness import games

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


async def test_no_call_waits_behind_work_that_can_wait(monkeypatch):
    monkeypatch.setattr(loky, "cpu_count", lambda: 2)
    with contextlib.closing(Workers()) as workers:
        films = [asyncio.create_task(workers.call_last(time.sleep, 50)) for _ in range(20)]
        await asyncio.sleep(0)
        assert await workers.call(str, 7) == "7"
        assert (len(workers._busy), any(film.done() for film in films)) == (1, False)
        for unfinished in films:
            unfinished.cancel()
        await asyncio.wait(films)


@pytest.mark.parametrize(("cores", "processes"), [(2, 1), (4, 3)])
async def test_spare_cores_draw_while_the_thread_is_busy(monkeypatch, cores, processes):
    monkeypatch.setattr(loky, "cpu_count", lambda: cores)
    with contextlib.closing(Painter()) as painter:
        painter.use_spare_cores()
        assert (
            len(set(await asyncio.gather(*(painter.paint(os.getpid) for _ in range(6)))))
            == processes
        )
        view, names = rules.view(games.after_turns("game-6725", 30)[0], 0), games.NAMES[:4]
        parts = [("gears", marks.PLAN), ("temples", marks.PLAN), ("players", None), ("no", None)]
        *drawn, failed = await asyncio.gather(
            *(painter.draw(pictures, part, view, names, (), band) for part, band in parts),
            return_exceptions=True,
        )
    assert drawn[1] == marks.under(marks.PLAN, pictures.draw("temples", view, names))
    assert isinstance(failed, UnknownPart)


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="it needs Linux")
def test_cores_that_the_process_may_not_use_are_not_counted(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    allowed = os.sched_getaffinity(0)
    try:
        os.sched_setaffinity(0, [min(allowed)])
        assert usable_cores() == 1
    finally:
        os.sched_setaffinity(0, allowed)
