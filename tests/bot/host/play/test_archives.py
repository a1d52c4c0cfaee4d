"""A game that is over for good is packed, and reads as it did."""

import pytest

from bot.host.clocks.pace import DAY
from bot.store.statements import Statement


async def reading(world):
    asked = [
        await world.slash(world.stranger, "game board", part="text"),
        await world.slash(world.stranger, "game board", part="text", round=2),
    ]
    return [answer.text for answer in asked]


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


async def flip_a_bit(world, column):
    [(blob,)] = await world.host.store.rows(f"SELECT {column} FROM archives")
    damaged = bytearray(blob)
    damaged[len(damaged) // 2] ^= 1
    await world.host.store.transaction(
        Statement(f"UPDATE archives SET {column} = ?", (bytes(damaged),))
    )


async def test_a_damaged_archive_never_passes_off_one_round_as_another(world, skip_to):
    async def boards():
        return [await world.said(world.stranger, "board", part="text", round=n) for n in (5, 1, 20)]

    await skip_to(-1, "game-4368")
    await world.move()
    before = await boards()
    await flip_a_bit(world, "snapshots")
    await world.slash(world.stranger, "tables finished")  # This rebuilds the last snapshot alone.
    assert await boards() == before


async def test_a_damaged_archive_still_gives_the_log_or_says_why_not(world, play_to, caplog):
    first, _ = await play_to(6, "game-4368")
    await world.said(first, "leave", concede=True)
    before = await world.said(world.stranger, "log")
    await flip_a_bit(world, "events")
    assert [await world.said(world.stranger, "log") for _ in range(2)] == [before, before]
    assert caplog.text.count("rebuilt damaged events") == 1

    await world.host.store.transaction(
        Statement("DELETE FROM events"), Statement("UPDATE turns SET steps = 'place Z'")
    )
    assert "log is damaged" in await world.said(world.stranger, "log")
