"""An early ending can be taken back for a week."""

import re

import pytest

from bot.host.clocks.pace import DAY, HOUR
from tests.harness.simulated.world import ids


async def ended(world, game="tzolkin"):
    seated = await world.start_game(game=game)
    await world.said(world.manager, "end")
    return seated, world.posts()[-1]


async def test_reopening_restores_the_position_notes_drafts_and_clock(world, play_to):
    first, *_ = seated = await play_to(4)
    await world.said(first, "note", text="go for skulls")
    await world.slash(first, "tzolkin place", gears="T")
    await world.during(5 * HOUR)
    before = await world.slash(first, "game turn")
    await world.said(world.manager, "end")
    post = world.posts()[-1]
    assert ("by Owl" in post.text, post.pings) == (True, ids(seated))
    assert "skulls" not in await world.said(first, "turn")
    await world.during(7 * DAY - HOUR)
    await world.restart()

    assert "Only whoever ended" in (await world.click(first, post, "Reopen")).text
    answers = await world.send_clicks(*[(world.manager, post, post.buttons["Reopen"])] * 2)
    assert sorted(answer.text for answer in answers) == [
        "The game is open again.",
        "This game is running.",
    ]
    notice = world.posts()[-1]
    assert ("Owl reopened" in notice.text, notice.pings) == (True, ids(seated))
    assert f"<t:{int(world.host.now() + 19 * HOUR)}:R>" in notice.text
    assert await world.said(first, "turn") == before.text
    assert "out of date" in (await world.click(first, before, "End turn")).text
    assert (await world.table()).rated


async def test_a_lone_player_reopens_from_the_panel_and_the_computer_plays_on(world):
    await world.start_with_computers("easy")
    person = world.people[0]
    await world.said(person, "end")
    await world.click(person, await world.slash(person, "game turn"), "Reopen")
    for _ in range(3):
        assert await world.move() is person


async def test_after_a_week_notes_and_drafts_are_gone_from_the_disk(world):
    first, _ = await world.under_way()
    await world.said(first, "note", text="go for skulls")
    await world.said(world.manager, "end")
    post = world.posts()[-1]
    await world.during(7 * DAY + 1)
    assert "no longer" in (await world.click(world.manager, post, "Reopen")).text
    assert b"go for skulls" not in b"".join(
        path.read_bytes() for path in world.database.parent.iterdir()
    )


async def test_it_needs_the_channel_free_and_is_then_the_channels_game(world):
    _, post = await ended(world)
    await world.start_game(game="tikal")
    assert "already has a table" in (await world.click(world.manager, post, "Reopen")).text
    await world.said(world.manager, "end")
    await world.click(world.manager, post, "Reopen")
    await world.said(world.manager, "end")
    assert (await world.table()).game == "tzolkin"


async def test_a_paused_game_reopens_paused(world):
    await world.under_way()
    for command in ("pause", "end"):
        await world.said(world.manager, command)
    await world.click(world.manager, world.posts()[-1], "Reopen")
    assert (await world.table()).status == "paused"
    await world.said(world.manager, "resume")
    await world.move()


@pytest.mark.parametrize("is_player", [True, False])
async def test_anyones_export_of_the_setup_leaves_it_unrated(world, is_player):
    (first, _), post = await ended(world)
    await world.said(first if is_player else world.stranger, "export")
    await world.click(world.manager, post, "Reopen")
    assert "exported its hidden setup" in world.posts()[-1].text
    assert "no longer rated" in world.posts()[-1].text
    await world.one_turn_each()
    await world.said(first, "leave", concede=True)
    assert "unrated" in world.posts()[-1].text
    assert "Nobody has finished" in await world.said(first, "stats")


async def test_tiwanaku_stays_closed_once_its_solution_has_been_shown(world):
    _, post = await ended(world, "tiwanaku")
    await world.said(world.stranger, "export")
    assert "solution has been shown" in (await world.click(world.manager, post, "Reopen")).text


async def test_someone_erased_meanwhile_leaves_no_note_and_the_computer_gets_their_seat(world):
    first, second = await world.under_way()
    await world.said(first, "note", text="go for skulls")
    await world.said(world.manager, "end")
    post = world.posts()[-1]
    await world.click(first, await world.slash(first, "game forget-me"), "Erase me")
    assert not re.search(f"{first.id}|{first.name}|go for skulls", str(await world.dump()))
    await world.click(world.manager, post, "Reopen")
    assert (await world.seated(), await world.to_move()) == ([None, second], second)
