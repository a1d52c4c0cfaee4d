"""Playing from a direct message or another channel, and who may not."""

import pytest
from simcord.backend.models import Overwrite

from bot.host.clocks.pace import DAY, HOUR
from bot.store.queries import tables
from tests.harness.simulated.tapping import duel, finish_turn


async def my_games(world, member):
    return await world.slash(member, "game list", member.user.dm_channel)


def hide(world, channel, member):
    view = 1 << 10
    world.env.backend.set_overwrite(channel.id, Overwrite(member.id, 1, 0, view))


async def test_turns_of_all_three_games_in_two_servers_are_played_from_one_card(world):
    me, rival = world.people[:2]
    abroad, (me_abroad, rival_abroad) = world.second_server(me, rival)
    lounge = world.guild.create_text_channel("lounge")
    by_urgency = [
        await duel(world, me_abroad, rival_abroad, abroad, "tikal", pace="fast"),
        await duel(world, me, rival, lounge, "tiwanaku"),
        await duel(world, me, rival, world.channel, "tzolkin", pace="relaxed"),
    ]
    posts = [len(world.posts(channel)) for channel in (abroad, lounge, world.channel)]
    card = await my_games(world, me)
    assert card.text.startswith("### 3 games are waiting for you.")
    first_card = card.stored.id

    [card] = await world.send_clicks((me, card, f"turn:{by_urgency[0].id}"))
    for table in by_urgency:
        assert f"channels/{table.guild_id}/{table.channel_id}" in card.text
        assert (card.pictures != [], f"with {rival.name}" in card.text) == (True, True)
        card = await finish_turn(world, me, card)
        assert (await world.host.table(table.id)).turn == table.turn + 1
        if table is not by_urgency[-1]:
            card = await world.click(me, card, "Next game")
    assert ("Next game" in card.buttons, card.stored.id) == (False, first_card)
    assert [len(world.posts(channel)) for channel in (abroad, lounge, world.channel)] == [
        count + 1 for count in posts
    ]


async def test_the_list_puts_the_most_urgent_first_and_has_pages(world):
    me, rival = world.people[:2]
    rooms = [world.guild.create_text_channel(f"room {number}") for number in range(9)]
    for room in rooms[:7]:
        await world.slash(me, "tikal new", room)
    await duel(world, me, rival, rooms[7], "tzolkin", pace="daily")
    await world.env.advance_time(HOUR)
    await duel(world, me, rival, rooms[8], "tzolkin", pace="fast")
    card = await my_games(world, me)
    places = [card.text.find(str(room.id)) for room in (rooms[8], rooms[7], rooms[0])]
    assert 0 < places[0] < places[1] < places[2]
    assert str(rooms[6].id) in (await world.click(me, card, "Next page")).text


async def test_undo_plans_queues_and_votes_work_there_under_the_servers_name(world):
    first, second = await world.under_way()
    world.env.backend.edit_member(world.guild.id, first.id, {"nick": "Spots"})
    panel = await world.tap(first, await my_games(world, first), "Play", "Palenque 0 · free")
    panel = await world.tap(first, panel, "Undo", "Tikal 0 · free", "End turn")
    assert "Spots placed 1 worker" in world.posts()[-1].text
    await world.tap(first, panel, "Plan ahead", "Uxmal 0 · free", "End planned turn", "Queue")
    assert (await world.table()).seats[0].plan.turns[0].queued

    await world.said(second, "pause")
    listed = await my_games(world, first)
    assert ("1 game is waiting" in listed.text, "needs your vote" in listed.text) == (True, True)
    await world.tap(first, listed, "Play", "Pause")
    assert (await world.table()).status == "paused"


@pytest.mark.parametrize("how", ["removed", "hidden"])
async def test_someone_who_can_no_longer_see_the_table_gets_nothing(world, how):
    first, second = await world.under_way()
    await world.said(first, "settings", direct_messages=True)
    panel = await world.tap(first, await my_games(world, first), "Play", "Palenque 0 · free")
    old = await world.tap(first, await my_games(world, first), "Play", "More")
    if how == "removed":
        world.guild.remove_member(first)
    else:
        hide(world, world.channel, first)
    await world.settle()

    before = await world.dump()
    for card, label in ((panel, "End turn"), (panel, "Plan ahead"), (old, "Log")):
        assert (
            "That table is in a channel that you cannot"
            in (await world.click(first, card, label)).text
        )
    assert "cannot see" in (await world.fill_in(first, old, "Note", text="x")).text
    assert await world.dump() == before
    listed = await my_games(world, first)
    assert ("Play" in listed.buttons, second.name in listed.text) == (False, False)
    assert "No game is waiting" in listed.text
    await world.env.advance_time(DAY)
    assert not world.direct_messages(first)


async def test_nothing_is_shown_or_changed_while_discord_will_not_say(world):
    first, second = await world.under_way()
    panel = await world.click(first, await my_games(world, first), "Play")
    world.env.inject_error("GET", "/guilds/*/members/*", status=503, code=0, times=2)
    assert "not answering" in (await world.click(first, panel, "Palenque 0 · free")).text
    listed = await my_games(world, first)
    assert (second.name in listed.text, (await world.table()).seats[0].draft) == (False, ())
    assert "Palenque 0 · free" in (await world.click(first, listed, "Try it")).buttons


async def test_managing_one_server_gives_no_rights_in_another(world):
    owl, rival = world.manager, world.people[0]
    abroad, (owl_abroad, rival_abroad) = world.second_server(owl, rival)
    await duel(world, owl_abroad, rival_abroad, abroad, "tikal")
    card = await world.tap(owl, await world.slash(owl, "game list"), "Play", "More", "Pause")
    assert (card.is_private, (await world.table(abroad)).status) == (True, "playing")
    assert not world.posts()


async def test_a_direct_message_names_the_table_and_the_rivals_and_has_play(world):
    first, second = await world.start_game(name="Friday")
    await world.said(second, "settings", direct_messages=True)
    for _ in range(3):
        await world.move()
    message = world.direct_messages(second)[-1]
    assert f"your move in **Friday** · Tzolk'in with {first.name}" in message.text
    await finish_turn(world, second, await world.click(second, message, "Play"))


async def test_a_game_in_a_direct_message_is_private_unrated_and_has_no_clock(world):
    me = world.people[0]
    chat = me.user.dm_channel
    await world.slash(world.manager, "tables board", results=True)
    card = await world.tap(me, await world.slash(me, "game help", chat), "New table", "Tikal")
    panel = await world.click(me, card, "Start the game")
    table = await world.table(chat)
    assert (table.rated, len(table.people), table.status) == (False, 1, "playing")
    await finish_turn(world, me, await world.slash(me, "game turn", chat))
    assert not await world.during(10 * DAY, chat)
    assert "channels/@me/" in await world.said(me, "list")

    assert "one game at a time" in (await world.slash(me, "tzolkin learn", chat)).text
    board = await world.slash(world.stranger, "game help")
    [answer] = await world.send_clicks((world.stranger, board, f"board:{table.id}"))
    assert "do not know that control" in answer.text
    panel = await world.slash(me, "game turn", chat)
    await world.tap(me, panel, "More", "Concede", "Yes, concede")
    for command in ("tables open", "tables finished", "game stats", "game admin"):
        assert "Tikal with" not in (text := (await world.slash(world.manager, command)).text)
        assert me.name not in text
    assert [post for post in world.posts() if me.name in post.text] == []

    await world.click(me, world.posts(chat)[-1], "Rematch")
    assert (await world.table(chat)).status == "playing"


async def test_the_guided_game_is_played_in_a_direct_message(world):
    me = world.people[0]
    panel = await world.slash(me, "tzolkin learn", me.user.dm_channel)
    assert "🎓" in panel.text
    await finish_turn(world, me, panel)
    assert "🎓" in world.latest_for(me, me.user.dm_channel).text
    assert not await tables.open_in_guild(world.host.store, world.guild.id)
