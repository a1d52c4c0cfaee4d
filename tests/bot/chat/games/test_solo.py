"""Tiwanaku alone, and its panel."""

import json
from random import Random

from click.testing import CliRunner

from bot.command_line.main import main
from bot.host.clocks.pace import DAY
from bot.host.play import snapshots, views
from engine.tiwanaku.components import TERRAINS
from tests.harness.simulated.world import pinged


async def position(world):
    return await snapshots.present(world.host, await world.table())


async def play_to_the_end(world, level):
    table, game = await world.table(), world.host.games["tiwanaku"]
    rng = Random(0)
    while (await world.table()).status == "playing":
        sight = await views.private(world.host, await world.table(), table.creator_id)
        steps = game.computer.choose(sight.view, level, rng)
        panel = await world.slash(world.people[0], "game play", steps=", ".join(steps))
    return panel


async def test_a_solo_game_is_all_on_the_panel_until_its_one_message(world, tmp_path):
    me = world.people[0]
    panel = await world.slash(me, "tiwanaku new", seats=1)
    par = (await position(world)).position.par
    assert (panel.is_private, panel.pictures) == (True, ["board"])
    assert f"par is {par}" in panel.text
    assert "house rule" in panel.text
    assert "with no clock" in await world.said(me, "list")
    await world.choose(me, panel, "Bring in a pawn…", "A1")
    await world.restart()
    assert await world.during(30 * DAY) == []

    last = await play_to_the_end(world, "easy")
    [post] = world.posts()
    assert (pinged([post]), world.direct_messages(me)) == (set(), [])
    assert f"par of {par}" in post.text
    assert f"par of {par}" in last.text
    assert last.pictures == post.pictures[:1] == ["board"]
    assert not await world.host.store.rows("SELECT * FROM results")

    (tmp_path / "solo.json").write_bytes(await post.file(".json"))
    assert json.loads(await post.file(".json"))["setup"]["par"] == par
    replayed = CliRunner().invoke(main, ["replay", str(tmp_path / "solo.json")])
    assert f"against par of {par}" in replayed.stdout
    assert "par is" in (await world.click(me, post, "Play again")).text
    assert len(world.posts()) == 1


async def test_ending_it_early_is_its_one_message(world):
    me = world.people[0]
    await world.slash(me, "tiwanaku new", seats=1)
    for command in ("pause", "resume", "end"):
        await world.said(me, command)
    [post] = world.posts()
    assert ((await world.table()).status, post.pings) == ("ended", set())


async def test_only_seats_1_opens_one(world):
    me, friend = world.people[:2]
    refused = await world.slash(me, "tiwanaku new", seats=1, invite=friend.mention)
    assert "no room for guests" in refused.text
    await world.slash(me, "tiwanaku new")
    assert "`/tiwanaku new seats:1`" in (await world.click(me, world.posts()[0], "Start")).text
    answer = await world.slash(world.manager, "tables create", game="tiwanaku", players=me.mention)
    assert "2 to 4 players" in answer.text

    offer = await world.slash(friend, "tiwanaku new", seats=1)
    assert "par is" in (await world.click(friend, offer, "Open mine in a thread")).text
    [thread] = world.channel.threads
    assert "par is" in await world.said(friend, "turn", thread)


async def test_a_reveal_and_a_wrong_guess_show_what_was_found_and_the_board(world):
    first, second = await world.start_game(game="tiwanaku")
    state = await position(world)
    board = state.position.grid
    cell, other, *_ = (cell for cell in board.edge if not state.position.terrain[cell])
    name = board.names[cell]
    panel = await world.choose(
        first, await world.slash(first, "game turn"), "Bring in a pawn…", name
    )
    assert f"**{name} is {TERRAINS[state.terrain[cell]]}: +1**" in panel.text
    assert panel.pictures == ["board"]

    await world.slash(second, "game play", steps=f"enter {board.names[other]}")
    crop = state.crops[cell]
    panel = await world.slash(first, "game play", steps=f"guess {name} {crop % 5 + 1}")
    assert f"({crop}): not {crop % 5 + 1}, so −{crop}**" in panel.text
    assert panel.pictures == ["board"]


def alt(shown):
    return json.dumps([shown.stored.attachments, shown.stored.components], default=str)


async def test_pencil_marks_are_on_ones_own_picture_alone(real_pictures, world):
    first, second = await world.start_game(game="tiwanaku", size="long")
    state = await position(world)
    name = next(
        name for n, name in enumerate(state.position.grid.names) if not state.position.crops[n]
    )
    waiting, open_panel = [await world.slash(member, "game turn") for member in (second, first)]
    blank = await (await world.slash(second, "game board")).file()

    card = await world.click(second, waiting, "Pencil marks")
    card = await world.choose(second, card, "Mark a cell, A to E…", name)
    one, three = card.buttons["1 sweet potato"], card.buttons["3 chili"]
    *_, card = await world.send_clicks(
        *((second, card, custom_id) for custom_id in (one, one, three))
    )
    await world.restart()
    assert (await world.table()).seat_of(second.id).marks == {name: "13"}
    own = await world.slash(second, "game board")
    assert f"pencil marks: {name} 1 3" in alt(own)
    assert await own.file() != blank
    for member in (first, world.stranger):
        assert "pencil" not in alt(await world.slash(member, "game board"))
    await world.slash(second, "game board", share=True)
    assert "pencil" not in alt(world.posts()[-1])

    card = await world.slash(first, "tiwanaku mark", cell=name.lower(), crops="5 or maize")
    assert {"✓ 4 maize", "✓ 5 quinoa", "3 chili"} <= card.buttons.keys()
    assert "✓" not in str((await world.click(first, card, "Erase")).buttons)
    moved = await world.choose(first, open_panel, "Bring in a pawn, A to E…", "A1")
    assert "out of date" not in moved.text


async def test_bad_marks_are_explained_and_marks_do_not_go_with_the_seat(world):
    first, _ = await world.start_game(game="tiwanaku")
    start = (await position(world)).position
    free, clue = (start.grid.names[[bool(crop) for crop in start.crops].index(n)] for n in (0, 1))
    await world.slash(first, "tiwanaku mark", cell=free, crops="2")
    before = await world.dump()
    for member, cell, crops, advice in [
        (first, "Z9", "1", "not a cell that is still open"),
        (first, clue, "1", "not a cell that is still open"),
        (first, free, "7", "as they were"),
        (first, free, "?", "`1 3 5`"),
        (world.stranger, free, "1", "seat"),
    ]:
        assert advice in (await world.slash(member, "tiwanaku mark", cell=cell, crops=crops)).text
    assert await world.dump() == before
    await world.slash(first, "game leave", substitute=world.stranger)
    assert [seat.marks for seat in (await world.table()).seats] == [{}, {}]
