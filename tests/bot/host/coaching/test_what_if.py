"""What if: a private copy in which one person moves for every seat."""

import json
from types import SimpleNamespace

import discord
import pytest

from bot.chat.ui.reply import Reply
from bot.host.coaching import what_if
from bot.host.play import snapshots, views
from engine import record
from engine.tzolkin import rules


async def opened(world, member, turn):
    table = await world.table()
    card = await world.slash(member, "game board")
    [card] = await world.send_clicks((member, card, f"at:{table.id}:{turn}:board"))
    return await world.click(member, card, "What if")


async def place(world, member, card):
    label = next(label for label, id_ in card.buttons.items() if id_.endswith(":place Y"))
    return await world.click(member, card, label)


async def a_turn(world, member, card):
    return await world.click(member, await place(world, member, card), "End this turn")


@pytest.fixture
async def finished(world, skip_to):
    seated = await skip_to(-1, "game-4368")
    await world.move()
    return seated


async def test_a_spectator_moves_for_every_seat_and_nothing_else_changes(world, play_to):
    first, second = await play_to(4, "game-4368")
    who, before, posts = world.stranger, await world.dump(but="what_ifs"), len(world.posts())
    card = await opened(world, who, 2)
    start = card.text
    assert f"You move for {first.name}" in start
    card = await a_turn(world, who, card)
    assert f"You move for {second.name}" in card.text
    assert card.pictures == ["whatif_gears"]
    assert not {"Suggest", "Estimate", "Share", "Play on from here"} & {*card.buttons, *card.lists}
    assert (await world.dump(but="what_ifs"), len(world.posts())) == (before, posts)

    await world.restart()
    assert (await opened(world, who, 2)).text == card.text
    assert (await opened(world, first, 2)).text == start
    card = await world.click(who, card, "Undo")
    assert f"{first.name}, so far" in card.text
    assert (await world.click(who, card, "Start over")).text == start


async def test_a_running_game_refuses_forged_advice_sharing_and_playing_on(world, play_to):
    first, _ = await play_to(4, "game-4368")
    card, table = await a_turn(world, first, await opened(world, first, 2)), await world.table()
    scope = card.buttons["Undo"].removeprefix("ifundo:")
    for control in ([f"ifestimate:{scope}"], [f"ifshare:{scope}"], [f"playon:{table.id}:2", "0"]):
        [answer] = await world.send_clicks((first, card, *control))
        assert "once the game is over for good" in answer.text


async def test_the_copy_has_no_hidden_tiles_until_the_game_cannot_be_reopened(world, play_to):
    first, _ = await play_to(4, "game-4368")

    async def hidden():
        line = await what_if.load(world.host, await world.table(), first.id, 3)
        return [tile for stack in line.start.secrets.stacks for tile in stack]

    assert not await hidden()
    await world.said(world.manager, "end")
    assert not await hidden()
    await world.during(30 * 24 * 3600)
    assert await hidden()


async def test_a_stale_or_doubled_tap_acts_once(world, play_to):
    first, _ = await play_to(4, "game-4368")
    one, two = [await opened(world, first, 2) for _ in range(2)]
    await place(world, first, one)
    assert "out of date" in (await place(world, first, two)).text
    line = await what_if.load(world.host, await world.table(), first.id, 2)
    assert line.walk.steps == ("place Y",)


async def test_a_line_from_a_turn_that_was_rewound_says_so(world, play_to):
    _, second = await play_to(4, "game-4368")
    card = await opened(world, world.stranger, 4)
    await world.said(second, "rewind")
    assert "no longer part" in (await world.choose(world.stranger, card, "View…", "Gears")).text


async def test_erasing_someone_erases_their_lines(world, play_to):
    await play_to(4, "game-4368")
    await place(world, world.stranger, await opened(world, world.stranger, 2))
    assert (await world.dump())["what_ifs"]
    await world.erase(world.stranger)
    assert not (await world.dump())["what_ifs"]


async def test_a_line_is_estimated_shared_once_and_opened_by_others(world, finished):
    first, second = finished
    card = await a_turn(world, first, await opened(world, first, 2))
    card = await world.click(first, card, "Estimate")
    assert card.text.count("before your line") == 2
    posts, press = len(world.posts()), (first, card, card.buttons["Share"])
    await world.send_clicks(press, press)
    [post] = world.posts()[posts:]
    assert (post.pictures, post.pings) == (["whatif_board"], set())
    assert f"{first.name} placed 1 worker" in post.text
    await world.click(first, card, "Start over")

    theirs = await world.click(world.stranger, post, "Try this line")
    assert (theirs.is_private, f"You move for {second.name}" in theirs.text) == (True, True)


async def test_a_post_that_discord_refuses_can_be_shared_later(world, finished, monkeypatch):
    first, _ = finished
    card = await a_turn(world, first, await opened(world, first, 2))

    async def refuse(*_):
        raise discord.Forbidden(SimpleNamespace(status=403, reason=""), "Missing Permissions")

    with monkeypatch.context() as patch:
        patch.setattr(Reply, "share", refuse)
        assert "Your line is kept" in (await world.click(first, card, "Share")).text
    await world.click(first, card, "Share")
    assert "What if?" in world.posts()[-1].text


async def test_playing_on_is_a_new_unrated_game_with_a_whole_record(world, finished):
    _, second = finished
    old, who = await world.table(), world.stranger
    card = await a_turn(world, who, await opened(world, who, 2))
    line = await what_if.load(world.host, old, who.id, 2)
    panel = await world.choose(who, card, "Play on from here", f"As {second.name}")
    table = await world.table()
    assert (table.rated, [seat.user_id for seat in table.seats]) == (False, [None, who.id])
    assert await snapshots.present(world.host, table) == line.walk.state
    assert ("your turn" in panel.text, "Suggest" in panel.buttons) == (True, True)
    assert "earlier game: Day 1" in world.posts()[-1].text
    assert await world.host.table(old.id) == old

    await world.moves(4)
    await world.said(who, "leave", concede=True)
    text = await views.export(world.host, table := await world.table())
    *_, last = record.replay(rules, record.read(text, {"tzolkin": rules}))
    assert last.state == await snapshots.present(world.host, table)
    assert json.loads(text)["turns"][2] == [0, "place Y, end"]


async def test_playing_on_late_in_a_busy_channel_opens_a_thread(world, finished):
    first, _ = finished
    card = await opened(world, first, 40)
    await world.slash(world.stranger, "tikal new")
    await world.choose(first, card, "Play on from here", f"As {first.name}")
    [thread] = world.channel.threads
    await world.move(thread)
    assert (await world.table(thread)).turn > 41
    assert "Day" in (await world.slash(first, "game log", thread)).text
