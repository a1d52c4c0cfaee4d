"""What Discord sends while the bot stops must not find the database closed."""

import asyncio
from contextlib import contextmanager
from unittest.mock import patch

import pytest

from bot.store.database import Store

EVENTS = ("ready", "guild_join", "guild_remove", "guild_channel_delete")


def dispatch(world, event):
    bot = world.env.bot
    if event == "ready":
        details = []
    elif event == "guild_channel_delete":
        details = [bot.get_channel(world.channel.id)]
    else:
        details = [bot.get_guild(world.guild.id)]
    with world.as_bot():
        bot.dispatch(event, *details)


@contextmanager
def slow_reads():
    """Make each read wait, and yield an event that is set when the first one has begun."""
    has_begun, rows = asyncio.Event(), Store.rows

    async def slow_rows(store, *query):
        has_begun.set()
        await asyncio.sleep(0.03)
        return await rows(store, *query)

    with patch.object(Store, "rows", slow_rows):
        yield has_begun


@pytest.mark.parametrize("event", EVENTS)
async def test_an_event_after_the_stop_is_ignored(world, event, logged_errors):
    await world.start_game()
    await world.env.bot.stop_hosting()
    dispatch(world, event)
    await world.settle()
    assert logged_errors.take() == []


@pytest.mark.parametrize("event", EVENTS)
async def test_the_stop_waits_for_an_event_that_is_under_way(world, event, logged_errors):
    await world.start_game()
    with slow_reads() as is_reading:
        dispatch(world, event)
        await is_reading.wait()
        await world.env.bot.stop_hosting()
        await world.settle()
    assert logged_errors.take() == []


async def test_nothing_is_suggested_after_the_stop(world):
    first, _ = await world.start_game()
    assert await first.autocomplete(world.channel, "game play", "steps", "")
    await world.env.bot.stop_hosting()
    assert await first.autocomplete(world.channel, "game play", "steps", "") == []
