"""A clock that jumps costs nobody anything."""

import time

import pytest

from bot.host.clocks.pace import DAY, HOUR
from bot.host.clocks.timekeeper import Timekeeper
from tests.harness.simulated.world import pinged


async def jump_and_come_back(world, seconds):
    """Move the bot's own time for a moment, as if Discord had not been there to correct it."""
    heartbeat, true_time = world.env.bot.upkeep, world.host.now
    await heartbeat.beat()
    world.host.now = lambda: true_time() + seconds
    with world.as_bot():
        world.env.bot.alarm.wake()
    await world.settle()
    await heartbeat.beat()
    world.host.now = true_time
    with world.as_bot():
        await heartbeat.beat()
    await world.restart()


@pytest.mark.parametrize("seconds", [365 * DAY, 3 * DAY, -3 * DAY, -365 * DAY])
async def test_a_jump_costs_no_reminder_seat_vote_or_reopening(world, seconds):
    ended, later = (world.guild.create_text_channel(name) for name in "ab")
    first, second = await world.under_way()
    await world.during(DAY + HOUR)
    assert "warned" in await world.said(second, "replace", player=f"<@{first.id}>")
    await world.said(second, "end")
    await world.under_way(2, ended)
    await world.said(world.manager, "end", ended)

    await jump_and_come_back(world, seconds)
    table = await world.table()
    assert (table.people, len(table.votes)) == ([first.id, second.id], 1)
    await world.move()
    assert "open again" in (await world.click(world.manager, world.posts(ended)[-1], "Reopen")).text
    await world.under_way(2, later)
    awaited, before = await world.to_move(), len(world.posts())
    assert pinged(await world.during(13 * HOUR, later))
    assert awaited.id in pinged(world.posts()[before:])


async def test_downtime_does_not_use_up_the_week_for_reopening(world):
    await world.under_way()
    await world.said(world.manager, "end")
    await world.restart(down_for=10 * DAY)
    assert "open again" in (await world.click(world.manager, world.posts()[-1], "Reopen")).text


class WallClock:
    error = 0

    def __call__(self):
        return time.time() + self.error


def error_of(timekeeper):
    return round(timekeeper.now() - time.time(), -1)


def hear(timekeeper, error=0):
    timekeeper.hear(time.time() + error - 1, time.time() + error + 1)


@pytest.mark.parametrize("jump", [10 * 365 * DAY, -DAY, 30])
def test_the_wall_clock_counts_only_until_discord_has_told_the_time(jump):
    timekeeper = Timekeeper(wall := WallClock())
    wall.error = jump
    assert error_of(timekeeper) == jump
    hear(timekeeper)
    wall.error = -jump
    assert (error_of(timekeeper), round(timekeeper.wall_clock_error, -1)) == (0, -jump)


def test_one_odd_answer_does_not_move_the_time_but_several_do():
    timekeeper = Timekeeper(WallClock())
    for error in (0, HOUR, HOUR, 0, HOUR, HOUR):
        hear(timekeeper, error)
        assert error_of(timekeeper) == 0
    hear(timekeeper, HOUR)
    assert error_of(timekeeper) == HOUR


def test_time_spent_asleep_counts_as_soon_as_discord_confirms_it():
    timekeeper = Timekeeper(wall := WallClock())
    hear(timekeeper)
    wall.error = DAY
    hear(timekeeper, DAY)
    assert error_of(timekeeper) == DAY
