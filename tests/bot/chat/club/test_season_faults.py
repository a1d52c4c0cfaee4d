"""A season outlives kills, refusals and lost channels, with no table opened twice or missed."""

import asyncio
from itertools import count
from unittest.mock import patch

import discord
import pytest
from msgspec.structs import replace
from simcord.backend.errors import BackendError

from bot.chat.ui import reach
from bot.host.clocks.pace import DAY, WEEK
from bot.host.club import seasons
from bot.store.database import Store
from bot.store.queries.seasons import Entrant, Finish, Pairing
from tests.harness.simulated.world import ids, pinged


async def killed_at(world, write, deed):
    """False if the season's work was over before that write. From there on, none takes effect."""
    writes, transaction, has_died = count(), Store.transaction, False

    async def dying(store, *statements):
        nonlocal has_died
        if any(
            "seasons" in statement.sql or "threads" in statement.sql for statement in statements
        ):
            is_stewards = asyncio.current_task() in world.env.bot.steward._tasks._running.values()
            if is_stewards and next(writes) >= write:
                has_died = True
                raise asyncio.CancelledError
        await transaction(store, *statements)

    with patch.object(Store, "transaction", dying):
        await deed()
    await world.restart(down_for=600)  # Discord has forgotten every nonce by then.
    return has_died


async def test_a_kill_before_any_of_its_writes_loses_and_doubles_nothing(world, club):
    for write in count():
        world.channel = world.guild.create_text_channel(f"kill {write}")
        kills = [await killed_at(world, write, lambda: club.open(0, seats=2))]
        for member in world.people[:4]:
            await world.click(member, world.posts()[-1], "Sign up")
        kills.append(await killed_at(world, write, lambda: club.run("start")))
        for _ in range(2):
            one, other = threads = await club.threads()
            for thread in threads:
                assert pinged(world.posts(thread)) == ids(await world.seated(thread))
            await club.concede(one)
            kills.append(await killed_at(world, write, lambda thread=other: club.concede(thread)))
        told = ("Spring\n", "round 1 of 2", "round 2 of 2", "🏆")
        assert [len(club.said(words)) for words in told] == [1, 1, 1, 1], write
        assert (len(world.channel.threads), await club.threads()) == (4, [])
        if not any(kills):
            break
    assert write > 8


async def test_a_thread_whose_reply_was_lost_is_used_even_once_archived(world, club):
    await club.open(2)
    create = discord.TextChannel.create_thread

    async def lost(channel, **options):
        await create(channel, **options)
        raise asyncio.CancelledError

    with patch.object(discord.TextChannel, "create_thread", lost):
        await club.run("start")
        await world.env.bot.steward.close()
    [thread] = world.channel.threads
    await world.change_thread(thread, archived=True)
    await world.restart(down_for=WEEK)
    assert (await world.table(thread)).status == "playing"
    assert len(world.channel.threads) == 1


async def test_without_leave_to_open_threads_it_says_so_once_and_carries_on_when_given(world, club):
    await club.open(4, seats=2)
    await world.permit_bot(create_public_threads=False)
    await club.run("start")
    await world.env.advance_time(DAY)
    [alert] = club.said("cannot open the tables")
    assert alert.pings == {world.manager.id}
    assert "cannot open" in (await club.run("status")).text
    await world.permit_bot(create_public_threads=True)
    assert len(await club.threads()) == 2
    assert "cannot open" not in (await club.run("status")).text


async def test_a_name_that_automod_blocks_gives_way_to_a_plain_one(world, club):
    await club.open(2)
    dispatch = world.strictness._dispatch

    def automod(backend, method, path, json=None, **more):
        if path.endswith("/threads") and "Spring" in json["name"]:
            raise BackendError(400, 200001, "Title was blocked by automatic moderation")
        return dispatch(backend, method, path, json=json, **more)

    world.strictness._dispatch = automod
    await club.run("start")
    assert [thread.name.startswith("Season ") for thread in await club.threads()] == [True]


async def test_a_season_whose_channel_is_deleted_moves_with_its_games(world, club):
    await club.start(4, seats=2)
    for lost in world.channel.threads:  # With no event of their own.
        del world.env.backend.channels[lost.id]
        world.env.backend.get_guild(world.guild.id).thread_ids.remove(lost.id)
    world.env.backend.delete_channel(world.channel.id)
    await world.settle()
    world.channel = world.guild.create_text_channel("new")
    assert "/season move" in (await club.run("status")).text
    await club.run("move")
    threads = await club.threads()
    assert {user_id for each in threads for user_id in pinged(world.posts(each))} == ids(
        world.people[:4]
    )
    for thread in threads:
        await club.concede(thread)
    assert club.said("round 2 of 2")


async def test_a_thread_that_was_deleted_while_the_bot_was_down_is_replaced(world, club):
    await club.start(2)
    await world.env.bot.stop_hosting()
    world.env.backend.delete_channel(world.channel.threads[0].id)
    await world.restart()
    await world.env.advance_time(DAY)
    assert pinged(world.posts((await club.threads())[0])) == ids(world.people[:2])


async def test_a_deleted_sign_up_message_returns(world, club):
    world.delete(await club.open(1))
    await world.click(world.stranger, await club.run("status", world.stranger), "Sign up")
    assert "Signed up: 2" in world.posts()[-1].text


async def test_nobody_is_taken_for_gone_while_discord_does_not_answer(world, club):
    await club.open(3)
    with patch.object(reach, "fetched", side_effect=reach.CannotTell):
        await club.run("start")
    assert not world.channel.threads
    await world.env.advance_time(60)
    assert len(await world.seated((await club.threads())[0])) == 3


@pytest.mark.parametrize("status", ["sign-up", "playing", "finished"])
async def test_the_largest_season_fits_every_message(world, club, status):
    await club.open(0, rounds=seasons.MOST_ROUNDS, name="*" * 60)
    people = range(seasons.MOST_PEOPLE)
    entrants = tuple(Entrant(10**18 + n, f"{n}{'_' * 29}") for n in people)
    finishes = tuple(Finish(n + 1, 100 - n) for n in range(5))
    pairings = tuple(
        Pairing(round_, n + 1, tuple(people[n::50]), finishes=finishes)
        for round_ in range(1, seasons.MOST_ROUNDS + 1)
        for n in range(50)
    )
    season = replace(await club.season(), entrants=entrants, status=status).with_stale_sheet()
    if status != "sign-up":
        season = replace(season, pairings=pairings, round=seasons.MOST_ROUNDS).owing("round")
    if status == "finished":
        season = seasons.closed(replace(season, status="playing"), "finished")
    await seasons.save(world.host, season)
    await world.restart()
    assert "\\_" in (await club.run("status")).text
    if status != "sign-up":
        assert sum(post.text.count("<@") for post in world.posts()) == seasons.MOST_PEOPLE + 1
        page = await world.click(world.manager, await club.run("standings"), "Next page")
        assert (page.pictures, page.text.count("\n`")) == (["season"], 20)
        await club.run("standings", share=True)


async def test_a_season_can_be_moved_out_of_a_channel_that_is_hidden_from_the_bot(world, club):
    await club.start(4, seats=2)
    await world.hide_channel_from_bot()
    new = world.guild.create_text_channel("new")
    await world.settle()
    assert "go here from now on" in (await club.run("move", channel=new)).text


async def test_a_refused_look_up_does_not_count_anyone_as_having_left(world, club):
    await club.open(4, seats=2)
    world.env.inject_error("GET", "/guilds/*/members/*", status=403, code=50001, times=1)
    await club.run("start")
    await world.during(120)
    assert [entrant.out for entrant in (await club.season()).entrants] == [""] * 4
    assert len(await club.threads()) == 2
