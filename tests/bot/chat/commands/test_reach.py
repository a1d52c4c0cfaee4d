"""The bot promises nothing where it cannot post, or to someone who cannot read it."""

import pytest

from bot.host.clocks.pace import HOUR, MINUTE


async def test_no_table_opens_in_a_private_thread_without_the_bot(world):
    thread = world.private_thread(*world.people[:2])
    assert "Mention me" in (await world.slash(world.people[0], "tzolkin new", thread)).text
    assert await world.table(thread) is None
    await world.start_game()
    assert "Mention me" in await world.said(world.people[0], "move", thread)

    world.env.backend.get_channel(thread.id).thread_members[world.env.bot.user.id] = (
        world.env.backend.now_iso()
    )
    assert "table is open" in (await world.slash(world.people[0], "tzolkin new", thread)).text


@pytest.mark.parametrize("sign", ["permissions", "not in the server"])
async def test_an_install_without_the_bot_is_given_the_link(world, sign):
    if sign == "permissions":
        world.allow_bot(view_channel=False, send_messages=False)
    else:
        await world.emit("GUILD_DELETE", {"id": str(world.guild.id)})
        world.env.inject_error("GET", f"/guilds/{world.guild.id}", status=404, code=10004)
    assert "oauth2/authorize" in (await world.slash(world.people[0], "tzolkin new")).text
    assert await world.table() is None


async def test_nobody_is_invited_to_or_seated_in_a_channel_that_they_cannot_see(world):
    world.channel = world.hidden_from(world.stranger)
    answer = await world.slash(world.people[0], "tzolkin new", invite=world.stranger.mention)
    assert "Heron cannot see" in answer.text
    first, second = await world.start_game()
    assert "Heron cannot see" in await world.said(first, "leave", substitute=world.stranger)
    assert "cannot see" in await world.said(
        world.manager, "replace", player="pink", substitute=world.stranger
    )
    assert await world.seated() == [first, second]


async def test_a_substitute_who_has_left_by_the_handover_gives_way_to_the_computer(world):
    first, second = await world.under_way()
    await world.during(25 * HOUR)
    await world.said(second, "replace", player=first.name, substitute=world.stranger)
    world.guild.remove_member(world.stranger)
    world.env.inject_error("GET", "/guilds/*/members/*", status=503)
    await world.during(24 * HOUR + MINUTE)
    assert await world.seated() == [first, second]  # It could not tell, so it asks again later.
    await world.during(HOUR)
    assert await world.seated() == [None, second]


async def test_a_game_does_not_move_out_of_a_players_sight(world):
    first, second = await world.start_game()
    assert f"{second.name} cannot see" in await world.said(first, "move", world.hidden_from(second))
    assert not (await world.table()).votes


@pytest.mark.parametrize("closing", ["agreement", "silence"])
async def test_a_game_does_not_move_to_a_channel_that_is_gone(world, closing):
    first, second = await world.start_game()
    other = world.guild.create_text_channel("other")
    await world.said(first, "move", other)
    vote = world.posts()[-1]
    world.env.backend.delete_channel(other.id)
    await (world.click(second, vote, "Move") if closing == "agreement" else world.during(49 * HOUR))
    table = await world.table()
    assert (table.channel_id, table.parked, table.votes) == (world.channel.id, None, ())
    assert next(post.pings for post in world.posts() if "has not moved" in post.text) >= {first.id}
