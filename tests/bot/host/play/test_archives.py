"""A game that is over for good is packed, and reads as it did."""

import pytest

from bot.host.clocks.pace import DAY
from bot.store.database import Statement


async def reading(world):
    asked = [
        await world.slash(world.stranger, "game board", part="text"),
        await world.slash(world.stranger, "game board", part="text", round=2),
    ]
    return [it.text for it in asked]


async def kept(world):
    rows = await world.dump()
    return [part for part in ("events", "snapshots", "archives") if rows[part]]


@pytest.fixture
async def ended(world, play_to):
    await play_to(13)
    await world.said(world.manager, "end")


async def test_it_is_packed_once_it_cannot_be_reopened(world, ended):
    before, log = await reading(world), await world.said(world.stranger, "log")
    assert "placed" in log
    await world.during(6 * DAY)
    assert await kept(world) == ["events", "snapshots"]
    await world.during(2 * DAY)
    assert await kept(world) == ["archives"]
    assert (await reading(world), await world.said(world.stranger, "log")) == (before, log)


@pytest.mark.parametrize("damage", ["x'ff00fe'", "substr(snapshots, 1, 99)"])
async def test_a_damaged_archive_is_rebuilt_from_the_turns(world, ended, damage):
    await world.during(8 * DAY)
    before = await reading(world)
    await world.host.store.transaction(
        Statement(f"UPDATE archives SET snapshots = {damage}, events = {damage}")
    )
    await world.restart()
    assert await reading(world) == before
    assert await (await world.slash(world.stranger, "game export")).file(".json")
