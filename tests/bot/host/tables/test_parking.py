"""A game that loses its channel."""

import pytest

from bot.host.clocks.pace import DAY, HOUR
from bot.store.queries import tables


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
    before = world.strictness.tries
    await world.restart()
    await world.env.advance_time(9 * DAY)
    assert world.strictness.tries - before == (
        0 if loss == "deleted" else 10
    )  # At the start, and then daily.
    assert "**parked**" in await world.said(second, "list")

    assert "no game in this server" in await world.said(world.stranger, "move")
    await world.slash(first, "game move")
    assert [post.pings for post in world.posts() if post.pings][-1] == {first.id, second.id}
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


async def shut_out(world):
    """Make a move whose post is refused, and return the players."""
    seated = await world.under_way()
    await world.permit_bot(send_messages=False)
    await world.move()
    assert (await world.table()).parked == "channel"
    return seated


@pytest.mark.parametrize("sign", ["role", "channel", "server", "start", "a day"])
async def test_what_is_owed_is_posted_at_any_sign_that_the_bot_is_let_in(world, sign):
    _, second = await shut_out(world)
    before = len(world.posts())
    if sign == "role":
        await world.permit_bot(send_messages=True)
    elif sign == "channel":
        await world.permit_bot_here(send_messages=True)
    elif sign == "server":
        world.allow_bot(send_messages=True)
        await world.emit("GUILD_CREATE")
    else:
        world.allow_bot(send_messages=True)
        await (world.restart() if sign == "start" else world.during(DAY + 1))
    [post] = world.posts()[before:]
    assert (post.pings, (await world.table()).parked) == ({second.id}, None)


async def test_changes_that_plainly_do_not_help_cost_no_request(world):
    await shut_out(world)
    before = world.strictness.tries
    for _ in range(5):
        await world.permit_bot(embed_links=False)
    assert world.strictness.tries == before


async def test_a_bot_that_is_removed_and_invited_again_carries_on_with_the_clock_as_it_was(world):
    first, _ = await world.under_way()
    await world.during(5 * HOUR)
    await world.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.during(10 * HOUR)
    await world.emit("GUILD_CREATE")
    post = world.posts()[-1]
    assert (post.pings, "can post here again" in post.text) == ({first.id}, True)
    assert f"<t:{int(world.host.now() + 19 * HOUR)}:R>" in post.text


async def test_players_who_allow_it_are_told_once_by_direct_message_and_when_awake(world):
    first, second, third = await world.under_way(3)
    await world.said(first, "settings", direct_messages=True)
    await world.said(second, "settings", direct_messages=True, timezone="UTC", quiet_hours="22-6")
    world.allow_bot(send_messages=False)
    await world.move()
    assert [len(world.direct_messages(member)) for member in (first, second, third)] == [1, 0, 0]
    await world.during(9 * DAY)
    [told] = world.direct_messages(second)
    assert ("cannot post" in told.text, "It is your move" in told.text) == (True, True)
    for _ in range(2):
        await world.move()
    assert ["It is your move" in message.text for message in world.direct_messages(first)] == [
        False,
        True,
    ]
    await world.said(world.manager, "end")
    assert "The game is over" in world.direct_messages(first)[-1].text


async def test_an_ending_waits_for_its_thread_to_be_unlocked(world):
    await world.slash(world.people[0], "tzolkin new", seats=2, thread=True)
    [thread] = world.channel.threads
    await world.click(world.people[1], world.posts(thread)[0], "Join")
    await world.change_thread(thread, locked=True)
    await world.said(world.manager, "admin", end=str((await world.table(thread)).id))
    await world.during(3 * DAY)
    await world.change_thread(thread, locked=False)
    assert "ended early" in world.posts(thread)[-1].text
    assert not await world.host.store.rows("SELECT * FROM outbox")


async def test_an_ending_that_can_never_be_posted_is_given_up(world):
    deleted = world.guild.create_text_channel("deleted")
    await world.start_game(channel=deleted)
    table_id = (await world.table(deleted)).id
    world.env.backend.delete_channel(deleted.id)
    await world.said(world.manager, "admin", end=str(table_id))
    await shut_out(world)
    await world.said(world.manager, "end")
    await world.during(62 * DAY)
    assert not await world.host.store.rows("SELECT * FROM outbox")
    assert not await tables.first_to_wake(world.host.store)
