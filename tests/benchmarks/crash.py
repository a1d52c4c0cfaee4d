"""`kill -9` at random moments of concurrent games, with an audit of the log and the channels."""

import asyncio
import tempfile
from pathlib import Path

from tests.harness.loopback.crashing import survive
from tests.harness.loopback.league import League
from tests.harness.loopback.parties import Party
from tests.harness.loopback.process import Launcher
from tests.harness.loopback.wire import Wire

KILLS = 1000
TABLES = [
    {"people": 4, "queues": 0.4, "chatter": 0.15},
    {"people": 3, "chatter": 0.15},
    {"people": 2, "queues": 0.4},
    {"people": 2, "computers": 2},
    {"people": 1, "computers": 1},
]


async def run(folder, kills):
    async with Wire() as wire, Launcher(wire, folder, forks=True) as launcher:
        parties = [Party(launcher, seed=seed, **table) for seed, table in enumerate(TABLES)]
        return await survive(launcher, kills, parties, League(launcher))


def measure(kills=KILLS):
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(run(Path(folder), kills))
