"""`/game admin`."""

from unittest.mock import patch


async def test_admin_lists_and_ends_tables_and_limits_where_they_open(world):
    first, _ = await world.start_game()
    lounge = world.guild.create_text_channel("lounge")
    assert "Manage Channels" in await world.said(first, "admin", allow=lounge)
    assert not await first.autocomplete(lounge, "game admin", "end", "")
    assert f"/{world.channel.id}" in await world.said(world.manager, "admin", allow=world.channel)
    assert world.channel.mention in (await world.slash(first, "tzolkin new", lounge)).text
    assert world.channel.mention in await world.said(first, "move", lounge)
    assert "open in" in (await world.slash(first, "tzolkin new", thread=True)).text

    [listed] = await world.manager.autocomplete(lounge, "game admin", "disallow", "gam")
    assert "any channel" in await world.said(world.manager, "admin", disallow=listed["value"])
    assert "Choose from the list" in await world.said(world.manager, "admin", lounge, end="1")
    ending, _ = await world.manager.autocomplete(lounge, "game admin", "end", "")
    await world.slash(world.manager, "game admin", lounge, end=ending["value"])
    assert (await world.table()).status == "ended"


async def test_the_lists_take_as_many_queries_for_many_tables_as_for_few(world):
    async def queries():
        with patch.object(store, "rows", wraps=store.rows) as rows:
            await world.said(world.manager, "admin")
            await world.manager.autocomplete(world.channel, "game admin", "end", "")
            await world.said(world.people[0], "stats")
        return rows.call_count

    store, counts = world.host.store, []
    for more in (1, 4):
        for _ in range(more):
            channel = world.guild.create_text_channel("more")
            first, _ = await world.start_game(channel=channel)
            await world.one_turn_each(channel)
            await world.said(first, "leave", channel, concede=True)
            await world.start_game(channel=channel)
        counts.append(await queries())
    assert counts[0] == counts[1] > 0
