"""What players hear, keep and lose when the host restores a backup."""

import gzip
import json
import shutil
from unittest.mock import patch

import pytest

from bot.host.alarms import going_back
from bot.host.clocks.pace import DAY, HOUR
from bot.host.host import Host
from bot.store.disk import backups, files, restoring
from bot.store.queries import facts
from bot.store.statements import NotSaved, Statement
from tests.bot.chat.club.conftest import Club
from tests.harness.databases.ruining import overwrite_with_noise, remove_database, zero_a_page
from tests.harness.simulated.world import ids, pinged

GONE_BACK, UNRATED = "has gone back", "no longer rated"


async def back_up(world):
    await backups.daily(world.database, world.host.now())
    return backups.dailies(world.database)[-1]


async def restore(world, backup, after=None, down_for=0):
    """Stop the bot, do `after` to its database, restore and start. Return the outlook."""
    outlooks, now = [], world.host.now()

    def meanwhile():
        if after:
            after(world.database)
        restoring.restore(world.database, backup, now, outlooks.append)

    await world.restart(down_for, meanwhile)
    return outlooks[0]


async def unpack_by_hand(world, backup):
    def meanwhile():
        remove_database(world.database)
        world.database.write_bytes(gzip.decompress(backup.read_bytes()))

    await world.restart(meanwhile=meanwhile)


def notices(world, channel=None):
    return [post for post in world.posts(channel) if GONE_BACK in post.text]


@pytest.mark.parametrize("ruin", [remove_database, overwrite_with_noise])
async def test_with_no_later_database_every_table_is_told_once_and_is_unrated(world, ruin):
    await world.under_way()
    awaited, backup = await world.to_move(), await back_up(world)
    await world.moves(3)
    await restore(world, backup, ruin)
    await world.restart()
    [notice] = notices(world)
    assert (notice.pictures, notice.pings, UNRATED in notice.text) == (
        ["board"],
        {awaited.id},
        True,
    )
    assert ((await world.table()).turn, (await world.table()).rated) == (2, False)
    await world.move()


@pytest.mark.parametrize("damage", [None, lambda database: zero_a_page(database, "results")])
async def test_the_replaced_database_spares_tables_that_did_not_move(world, damage):
    still, moved, ended, new = (world.guild.create_text_channel(name) for name in "abcd")
    for channel in (still, moved, ended):
        first, _ = await world.under_way(2, channel)
    backup = await back_up(world)
    await world.moves(1, moved)
    await world.said(first, "leave", ended, concede=True)
    await world.start_game(2, new)
    outlook = await restore(world, backup, damage)

    assert (outlook.going_back, outlook.vanished) == (2, [(world.guild.id, new.id)])
    told = [
        [UNRATED in post.text for post in notices(world, channel)]
        for channel in (still, moved, ended)
    ]
    assert told == [[], [False], [True]]
    assert [(await world.table(channel)).rated for channel in (still, moved, ended)] == [
        True,
        True,
        False,
    ]


async def test_a_second_restore_before_any_start_still_compares_with_the_real_database(world):
    still = world.guild.create_text_channel("still")
    await world.under_way(2, still)
    first, _ = await world.under_way()
    backup = await back_up(world)
    await world.said(first, "leave", concede=True)
    await restore(world, backup, lambda database: restoring.restore(database, backup, 0, print))
    assert (notices(world, still), UNRATED in notices(world)[0].text) == ([], True)


@pytest.mark.parametrize("how", ["restore", "by hand"])
async def test_a_game_whose_solution_is_in_the_channel_is_not_rated(world, how):
    first, second = await world.start_game(game="tiwanaku")
    await world.moves(2)
    backup = await back_up(world)
    await world.said(second, "leave", concede=True)
    assert "crops" in json.loads(await world.posts()[-1].file(".json"))["setup"]
    await (restore if how == "restore" else unpack_by_hand)(world, backup)
    await world.said(first, "leave", concede=True)
    assert "unrated" in world.posts()[-1].text


@pytest.mark.parametrize("game", ["tzolkin", "tikal", "tiwanaku"])
async def test_a_game_is_unrated_if_it_loses_a_turn_that_revealed_something(world, game):
    await world.start_game(game=game)
    backup = await back_up(world)
    await world.moves(6)
    await restore(world, backup)
    assert UNRATED in notices(world)[0].text


async def test_nobodys_clock_is_charged_for_the_gap(world):
    still = world.guild.create_text_channel("still")
    await world.under_way(2, still)
    await world.under_way()
    await world.during(2 * HOUR)
    backup = await back_up(world)
    await world.moves(1)
    await world.during(HOUR)
    await restore(world, backup, down_for=3 * DAY)
    for channel, hours_left in ((world.channel, 24), (still, 22)):
        table = await world.table(channel)
        clock = (await world.host.clocks(table))[table.awaited[0].number]
        call = table.awaited[0].call
        assert round(24 - clock.elapsed(call.clock_from, world.host.now()) / HOUR) == hours_left


async def test_nothing_that_was_called_off_after_the_copy_happens(world):
    first, second, third = await world.under_way(3)
    await world.during(2 * DAY)
    assert "warned" in await world.said(second, "replace", player=f"<@{first.id}>")
    await world.said(second, "end")
    assert "queued" in await world.said(second, "plan", steps="place Y, end", queue=True)
    backup = await back_up(world)
    await world.click(
        third, [post for post in world.posts() if "a vote" in post.text][-1], "Keep playing"
    )
    await world.said(second, "plan", queue=False)
    await world.moves(1)

    await restore(world, backup)
    assert "open votes are dropped" in notices(world)[0].text
    await world.during(5 * DAY)
    await world.moves(1)
    table = await world.table()
    assert (table.status, table.people) == ("playing", [first.id, second.id, third.id])
    assert table.awaited[0].user_id == second.id


async def test_a_panel_from_the_lost_turns_never_works_again(world):
    first, _ = await world.under_way()
    backup = await back_up(world)
    panel = await world.slash(first, "game play", steps="place P")
    end_turn = (first, panel, panel.buttons["End turn"])
    await restore(world, backup)
    for _ in range(2):
        assert "out of date" in (await world.send_clicks(end_turn))[0].text
        await world.said(first, "play", steps="place Y")


async def test_lobbies_paused_games_and_solo_games_are_told_too(world):
    lobby, solo = (world.guild.create_text_channel(name) for name in "ab")
    await world.slash(world.people[0], "tzolkin new", lobby, seats=3)
    await world.slash(world.people[2], "tiwanaku new", solo, seats=1)
    seated = await world.under_way()
    await world.said(world.manager, "pause")
    backup = await back_up(world)
    await world.click(world.people[1], world.posts(lobby)[0], "Join")
    await restore(world, backup, remove_database)
    assert [pinged(notices(world, channel)) for channel in (lobby, solo, world.channel)] == [
        {world.people[0].id},
        {world.people[2].id},
        ids(seated),
    ]
    assert world.people[1].name not in world.posts(lobby)[0].text
    assert (await world.table(lobby)).rated


async def test_a_post_that_was_owed_in_the_copy_is_not_sent_twice(world):
    await world.under_way()
    with patch.object(world.host, "on_outbox_row"):
        await world.moves(1)
    backup = await back_up(world)
    await world.restart()
    posts = len(world.posts())
    await restore(world, backup)
    assert len(world.posts()) == posts


async def test_a_start_that_is_cut_short_tells_each_table_once(world):
    other = world.guild.create_text_channel("other")
    for channel in (world.channel, other):
        await world.under_way(2, channel)
    backup, commit, commits = await back_up(world), Host.commit, []

    async def failing_second_time(*arguments, **news):
        commits.append(arguments)
        if len(commits) == 2:
            raise NotSaved
        return await commit(*arguments, **news)

    with patch.object(going_back, "settle"):
        await restore(world, backup, remove_database)
    with patch.object(Host, "commit", failing_second_time), world.as_bot(), pytest.raises(NotSaved):
        await going_back.settle(world.host)
    world.env.bot.alarm.is_held = True  # It had not connected yet, so it leaves no heartbeat.
    await world.restart()
    assert [len(notices(world, channel)) for channel in (world.channel, other)] == [1, 1]


async def test_marks_mean_nothing_once_an_older_release_has_run_on_the_copy(world):
    await world.under_way()
    with patch.object(going_back, "settle"):
        await restore(world, await back_up(world), remove_database)
    await world.restart(down_for=DAY)
    assert (notices(world), (await world.table()).rated) == ([], True)
    assert not await facts.starting_with(world.host.store, "gone back")


async def test_a_sign_up_sheet_drops_whoever_came_after_the_copy(world):
    await Club(world).open(1)
    backup = await back_up(world)
    await world.click(world.people[1], world.posts()[-1], "Sign up")
    await restore(world, backup)
    assert "Signed up: 1" in world.posts()[-1].text


@pytest.mark.parametrize(
    "what_survived", ["all", "the backups", "the database", "a copy of the folder", "by hand"]
)
async def test_someone_erased_stays_erased(world, what_survived, tmp_path):
    first, _ = await world.under_way()
    await Club(world).open(2)
    await world.said(first, "note", text="go for skulls")
    backup, folder = await back_up(world), files.backups_folder(world.database)
    await world.erase(first)
    if what_survived == "by hand":
        await unpack_by_hand(world, backup)
    elif what_survived == "the database":
        backup = shutil.copy(backup, tmp_path / "mine")
        await restore(world, backup, lambda _: shutil.rmtree(folder))
    elif what_survived == "a copy of the folder":
        backup = shutil.copytree(folder, tmp_path / "elsewhere") / backup.name
        await restore(world, backup, lambda database: shutil.rmtree(database.parent))
    else:
        await restore(world, backup, remove_database if what_survived == "the backups" else None)

    stored = str(await world.dump())
    assert not [secret for secret in (str(first.id), first.name, 'skulls"') if secret in stored]
    assert b"go for skulls" not in world.database.read_bytes()
    assert first.id not in pinged([*notices(world), *await world.during(2 * DAY)])
    assert str(first.id) not in str(list(folder.rglob("*")))


async def test_someone_who_came_back_before_the_copy_is_not_erased_again(world):
    await world.said(world.people[0], "settings", timezone="Lima")
    await world.erase(world.people[0])
    await world.under_way()
    await restore(world, await back_up(world), remove_database)
    assert world.people[0].id in (await world.table()).people


async def test_a_damaged_table_does_not_stop_the_others_being_told(world, logged_errors):
    await world.under_way(2, world.guild.create_text_channel("damaged"))
    await world.host.store.transaction(Statement("UPDATE tables SET votes = '[', wake_at = NULL"))
    await world.under_way()
    await restore(world, await back_up(world), remove_database)
    assert (len(notices(world)), len(logged_errors.take())) == (1, 1)
