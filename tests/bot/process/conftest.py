import pytest

from tests.harness.loopback.parties import Party
from tests.harness.loopback.process import Launcher
from tests.harness.loopback.wire import Wire


@pytest.fixture
async def wire():
    async with Wire() as wire:
        yield wire


@pytest.fixture
async def launcher(wire, tmp_path):
    async with Launcher(wire, tmp_path, forks=True, NO_PICTURES="1") as launcher:
        yield launcher


@pytest.fixture
async def parties(launcher):
    """Start the bot, and return the people of two tables, each on day 1."""
    parties = [Party(launcher, seed=seed) for seed in range(2)]
    await launcher.start(IMPATIENT="1")
    for party in parties:
        await party.gather()
        await party.turns(2)
    await launcher.caught_up()
    return parties
