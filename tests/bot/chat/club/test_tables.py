"""Finding a game, and setting one up for others."""

import csv
import io
import json

import discord
import pytest

from bot.chat.club import board, notices
from bot.chat.ui import spreadsheets
from tests.harness.simulated.world import ids, pinged

GAP = board.EDIT_GAP + 1


async def tables(world, command, member=None, channel=None, **options):
    return await world.slash(member or world.manager, f"tables {command}", channel, **options)


async def create(world, people, game="tzolkin", **options):
    players = " ".join(member.mention for member in people)
    return await tables(world, "create", game=game, players=players, **options)


@pytest.fixture
def hall(world):
    """Make a channel for the board, and open the games' channel to everyone."""
    everyone = {"permissions": discord.Permissions(view_channel=True).value}
    world.env.backend.edit_role(world.guild.id, world.guild.id, everyone)
    return world.guild.create_text_channel("hall")


def members_only(world):
    overwrites = {
        world.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        world.guild.roles["Player"]: discord.PermissionOverwrite(view_channel=True),
        world.bot_role: discord.PermissionOverwrite(view_channel=True),
    }
    return world.guild.create_text_channel("members", overwrites=overwrites)


async def test_open_lists_free_seats_and_games_that_the_reader_can_see(world):
    reader, host = world.stranger, world.people[0]
    rooms = [world.guild.create_text_channel(f"room {n}") for n in range(2)]
    await world.start_game(channel=rooms[0], name="Running")
    await world.slash(host, "tikal new", rooms[1], seats=2, name="Free")
    await world.slash(host, "tikal new", world.hidden_from(reader), name="Hidden")
    await create(world, world.people[:2], name="Held")
    card = await tables(world, "open", reader)
    shown = [name for name in ("Free", "Running", "Hidden", "Held") if f"**{name}**" in card.text]
    assert (shown, f"/{rooms[0].id}" in card.text) == (["Free", "Running"], True)
    assert "game begins" in (await world.click(reader, card, "Join")).text
    assert "**Held**" in (await tables(world, "open", host)).text


async def test_a_hidden_table_cannot_be_joined_by_its_id(world):
    hidden = world.hidden_from(world.stranger)
    await world.slash(world.people[0], "tikal new", hidden)
    card, table = await tables(world, "open", world.stranger), await world.table(hidden)
    [answer] = await world.send_clicks((world.stranger, card, f"sit:{table.id}"))
    assert "cannot see" in answer.text


async def test_open_is_paged_and_knows_archived_threads(world):
    for _ in range(10):
        await world.insist(world.people[0], "tiwanaku new", thread=True)
    assert len({thread.name for thread in world.channel.threads}) == 10
    for thread in world.channel.threads:
        await world.change_thread(thread, archived=True)
    await world.restart()
    card = await tables(world, "open", world.stranger)
    assert card.text.count("seats free") == 8
    assert (await world.click(world.stranger, card, "Next page")).text.count("seats free") == 2


async def test_the_board_keeps_one_message_current_within_limits_and_returns(world, hall):
    assert "Manage Channels" in (await tables(world, "board", world.stranger, hall)).text
    await tables(world, "board", channel=hall)
    [post] = world.posts(hall)
    for name in ("One", "Two"):
        await world.slash(world.people[0], "tikal new", thread=True, name=name)
    await world.slash(world.people[0], "tikal new", members_only(world), name="Private")
    assert "No table is open" in post.text
    await world.restart()
    await world.env.advance_time(GAP)
    assert [f"**{name}**" in post.text for name in ("One", "Two", "Private")] == [True, True, False]

    await world.click(world.stranger, post, "Join 1")
    world.delete(post)
    await world.env.advance_time(GAP)
    [post] = world.posts(hall)
    assert world.stranger.name in post.text
    await tables(world, "board", off=True)
    assert "no longer kept" in post.text


async def test_a_board_whose_edit_is_rejected_is_made_plainer_and_not_posted_again(world, hall):
    await tables(world, "board", channel=hall)
    world.env.inject_error("PATCH", f"/channels/{hall.id}/messages/*", status=400, code=200000)
    await world.slash(world.people[0], "tikal new", name="Rude")
    await world.during(GAP)
    [post] = world.posts(hall)
    assert "Press **All tables**" in post.text


async def test_the_board_pings_a_role_once_an_hour_and_posts_public_results(world, hall):
    shy = world.guild.create_role("Shy")
    assert "anyone may mention" in (await tables(world, "board", channel=hall, role=shy)).text
    role = world.guild.create_role("Looking", mentionable=True)
    await tables(world, "board", channel=hall, role=role, results=True)

    def said(words):
        return sum(words in post.text for post in world.posts(hall))

    first, _ = await world.start_game(channel=(private := members_only(world)))
    await world.said(first, "leave", private, concede=True)
    assert (said("looking for"), said("is over")) == (0, 0)
    first, second = await world.start_game()
    await world.slash(first, "tikal new", thread=True)
    assert said(f"<@&{role.id}>") == 1
    await world.env.advance_time(notices.PING_GAP)
    await world.slash(first, "tikal new", thread=True)
    assert [post.stored.mention_role_ids for post in world.posts(hall)[1:]] == [[role.id]] * 2
    await world.said(first, "leave", concede=True)
    assert said(f"**{second.name} ") == 1


async def test_create_holds_every_seat_and_starts_when_all_have_joined(world):
    people = world.people[3::-1]
    await create(world, people, name="Final", in_order=True, handicap=True)
    [thread] = world.channel.threads
    [lobby] = world.posts(thread)
    assert (thread.name, pinged([lobby])) == ("Final", ids(people))
    for outsider in (world.stranger, world.manager):
        assert "held for" in (await world.click(outsider, lobby, "Join")).text
    for member in people:
        assert (await world.table(thread)).status == "lobby"
        await world.click(member, lobby, "Join")
    assert await world.seated(thread) == people

    for _ in people:
        await world.move(thread)
    assert "andicap" in await world.said(world.stranger, "board", thread, part="standings")
    await world.said(world.manager, "end", thread)
    exported = await (await world.slash(world.stranger, "game export", thread)).file()
    assert json.loads(exported)["setup"]["handicap"] == [-5, 0, 0, 2]


async def test_create_refuses_before_it_opens_a_thread(world):
    one, two, *_ = world.people
    for people, options, words in (
        ([one], {"game": "tikal"}, "2 to 4 players"),
        ([one, one], {}, "named twice"),
        ([one, two], {"handicap": True}, "only for tables of 4"),
        ([one, two], {"auction": True}, "has no `auction`"),
    ):
        assert words in (await create(world, people, **options)).text
    assert not world.channel.threads


async def test_the_organiser_hears_when_someone_declines(world):
    await create(world, world.people[:2], game="tikal", auction=True)
    [thread] = world.channel.threads
    await world.click(world.people[0], world.posts(thread)[0], "Leave")
    assert world.posts(thread)[-1].pings == {world.manager.id}
    await world.click(world.manager, await world.slash(world.manager, "game forget-me"), "Erase me")
    assert str(world.manager.id) not in str(await world.dump())


async def test_finished_has_scores_records_reviews_and_a_sheet(world, skip_to):
    world.people[0] = world.add_member("=SUM(A1)")
    seated = await skip_to(-1, "game-4368")
    await world.move()
    hidden = world.hidden_from(world.stranger)
    first, _ = await world.start_game(channel=hidden, game="tikal")
    await world.said(first, "leave", hidden, concede=True)

    elsewhere = world.guild.create_text_channel("elsewhere")
    assert "Tikal" in (await tables(world, "finished", first, elsewhere)).text
    assert "has not" in (await tables(world, "finished", first, player=world.manager)).text
    card = await tables(world, "finished", world.stranger, elsewhere)
    assert ("Tikal" in card.text, "Review" in card.buttons) == (False, True)
    record = json.loads(await (await world.click(world.stranger, card, "Record")).file())
    data = await (await world.click(world.stranger, card, "All as CSV")).file()
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert [float(row["score"]) for row in rows] == record["scores"]
    assert [row["player"] for row in rows] == [member.name.replace("=", "'=") for member in seated]


@pytest.mark.parametrize("name", ["=1", "+1", "-1", "@a", " =1", "007", "1e5", "TRUE", "Mar 3"])
def test_what_a_spreadsheet_would_compute_is_marked_as_text(name):
    assert spreadsheets.text(name) == f"'{name}"


async def test_stats_are_paged_and_can_be_shared(world):
    for number in range(6):
        world.people[:2] = [world.add_member(f"Member {number}{letter}") for letter in "ab"]
        first, _ = await world.start_game(game="tikal")
        await world.one_turn_each()
        await world.said(first, "leave", concede=True)
    page = await world.slash(world.stranger, "game stats")
    assert ("`10.`" in page.text, "`11.`" in page.text) == (True, False)
    assert "`12.`" in (await world.click(world.stranger, page, "Next page")).text
    await world.said(world.stranger, "stats", page=9, share=True)
    assert "`12.`" in world.posts()[-1].text


async def test_watched_games_are_listed(world):
    await world.start_game(name="The *big* one")
    await world.said(world.stranger, "watch")
    assert r"The \*big\* one" in await world.said(world.stranger, "list")


async def test_a_name_survives_the_offer_of_a_thread(world):
    await world.start_game()
    offer = await world.slash(world.stranger, "tikal new", name="Mine")
    await world.click(world.stranger, offer, "Open mine in a thread")
    assert [thread.name for thread in world.channel.threads] == ["Mine"]
