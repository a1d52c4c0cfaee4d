"""`kill -9` at random moments of concurrent games, then an audit of the log and the channels."""

import asyncio
import tempfile
from pathlib import Path

from tests.harness.crashing import survive
from tests.harness.process import Launcher
from tests.harness.wire import Wire

KILLS = 300
TABLES = [(4, 0), (3, 0), (2, 0), (2, 2), (1, 1)]


async def run(folder):
    async with Wire() as wire, Launcher(wire, folder) as launcher:
        return await survive(launcher, KILLS, TABLES)


def measure():
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(run(Path(folder)))
