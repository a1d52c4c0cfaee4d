import subprocess
import sys
from pathlib import Path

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
