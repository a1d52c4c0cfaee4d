"""A game that loses its channel."""

import pytest

from bot.host.clocks.pace import DAY, HOUR


@pytest.mark.parametrize("loss", ["deleted", "locked", "closed"])
async def test_a_game_that_loses_its_channel_is_parked_and_moved(world, loss):
    await world.slash(world.people[0], "tzolkin new", seats=2, thread=True)
    [thread] = world.channel.threads
    await world.click(world.people[1], world.posts(thread)[0], "Join")
    first, second = await world.seated(thread)
    await world.move(thread)
    if loss == "deleted":
        world.env.backend.delete_channel(thread.id)
    elif loss == "locked":
        await world.change_thread(thread, locked=True)
    else:
        world.allow_bot(send_messages_in_threads=False)
    await world.env.advance_time(DAY)
    requests = len(world.env.http_requests)
    await world.restart()
    await world.env.advance_time(9 * DAY)
    assert not [it for it in world.env.http_requests[requests:] if "/channels/" in it.path]
    assert "**parked**" in await world.said(second, "list")

    assert "no game in this server" in await world.said(world.stranger, "move")
    await world.slash(first, "game move")
    assert [post.pings for post in world.posts() if post.pings] == [{second.id}]
    assert "your turn**, due" in await world.said(second, "list")
    assert await world.move() is second


async def test_unlocking_a_thread_carries_its_game_on(world):
    await world.slash(world.people[0], "tzolkin new", seats=2, thread=True)
    [thread] = world.channel.threads
    await world.click(world.people[1], world.posts(thread)[0], "Join")
    await world.change_thread(thread, locked=True)
    assert not await world.during(3 * DAY, thread)
    await world.change_thread(thread, locked=False)
    assert len(await world.during(13 * HOUR, thread)) == 2
