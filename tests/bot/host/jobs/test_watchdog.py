import subprocess
import sys

BUSY_BUT_STUCK = """
import asyncio
from bot.host.jobs import watchdog

async def nested(depth):
    if depth:
        await nested(depth - 1)

async def main():
    watchdog.PATIENCE, watchdog._FIRST_TRY = 30, 0.002
    with watchdog.Watchdog().armed():
        while True:
            await asyncio.create_task(nested(8))

asyncio.run(main())
"""


def test_the_stacks_of_a_bot_that_still_runs_are_dumped_with_its_threads_held_still():
    ended = subprocess.run([sys.executable, "-c", BUSY_BUT_STUCK], capture_output=True, timeout=60)
    assert ended.returncode == 1
    assert b"in _dump_stacks_and_exit" in ended.stderr
    assert b"in run_until_complete" in ended.stderr
