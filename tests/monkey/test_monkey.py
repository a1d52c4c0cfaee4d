from unittest.mock import patch

import pytest

from bot.chat.posts import announcement
from bot.host.alarms import delivery
from tests.monkey.running import run


@pytest.mark.parametrize("seed", range(2))
async def test_every_running_game_has_told_someone(tmp_path, seed):
    used, turns = await run(tmp_path, seed, steps=300)
    assert (len(used) > 35, turns > 10) == (True, True)


async def until_a_breach(folder):
    for seed in range(5, 15):
        await run(folder, seed, steps=300)


@pytest.mark.parametrize(
    "fault",
    [
        patch.object(announcement, "called", lambda table, letter: []),
        patch.object(delivery, "_owing", lambda table, *_: table),
    ],
    ids=["nobody is called", "sleepers are forgotten"],
)
async def test_a_planted_silence_is_noticed(tmp_path, fault):
    with fault, pytest.raises(AssertionError, match="was never told"):
        await until_a_breach(tmp_path)
