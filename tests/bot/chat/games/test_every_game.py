"""The host's promises, for the games beside Tzolk'in."""

import io
import json
import re
from random import Random

import pytest
from click.testing import CliRunner
from PIL import Image

from bot.chat.ui.controls import unstamped
from bot.command_line.main import main
from bot.games import GAMES
from bot.host.play import drafts, snapshots
from tests.bot.chat.ui.test_limits import check_panels
from tests.engine.test_contract import TABLES, moves

OTHERS = [table for table in TABLES if table.values[0] != "tzolkin" and table.values[1] != 3]


@pytest.mark.parametrize(("name", "players", "options"), OTHERS)
async def test_every_panel_fits_and_hides_no_step(name, players, options):
    rules = GAMES[name].rules
    played = [(*move, *rules.apply(*move)) for move in moves(rules, players, 4, options)]
    check_panels(played, name, every=5)


async def tap(world, member, panel, step):
    """Find the step among the panel's controls, through at most one page."""

    def controls(shown):
        yield from (
            (label, None, custom_id.split(":", 3)) for label, custom_id in shown.buttons.items()
        )
        for title, menu in shown.lists.items():
            verb = menu["custom_id"].split(":")[0]
            yield from (
                (option["label"], title, [verb, unstamped(option["value"])])
                for option in menu["options"]
            )

    async def press(shown, label, title):
        return await (
            world.choose(member, shown, title, label)
            if title
            else world.click(member, shown, label)
        )

    words = step.split()
    pages = [
        page
        for page in (
            " ".join(words[:2]),
            " ".join([*words[1:2], *words[3:]]),
            *words[:2],
            f"move {words[-1]}",
            *(f"to {place}" for place in words[2:3] if words[0] == "move"),
        )
        if page
    ]
    for wanted in (["step", step], *(["page", page] for page in pages)):
        for label, title, (verb, *_, subject) in controls(panel):
            if [verb, subject] == wanted:
                panel = await press(panel, label, title)
                return panel if verb == "step" else await tap(world, member, panel, step)
    raise AssertionError(f"no control takes {step!r}:\n{panel.text}")


async def play_out(world, name, clicked_turns):
    """Play the first turns by clicks, with restarts in mid-turn, and type the rest."""
    game, restarts = GAMES[name], 0
    while (table := await world.table()).status == "playing":
        member = await world.to_move()
        seat, walk = drafts.retrace(
            game, await snapshots.present(world.host, table), table.awaited[0]
        )
        view = game.rules.view(walk.state, seat.number)
        steps = game.computer.choose(view, "easy", Random(table.turn))
        if table.turn >= clicked_turns:
            await world.env.advance_time(61)
            answer = await world.slash(member, "game play", steps=", ".join(steps))
            assert "Nothing was changed" not in answer.text
            continue
        panel = await world.slash(member, "game turn")
        for number, step in enumerate(steps):
            if (seat.draft or number) and restarts < 5:
                await world.restart()
                restarts += 1
            panel = await tap(world, member, panel, step)
    assert restarts


async def check_the_record(world, folder):
    finale = world.posts()[-1]
    (folder / "game.json").write_bytes(await finale.file(".json"))
    assert Image.open(io.BytesIO(await finale.file(".gif"))).n_frames > 5
    arguments = ["replay", str(folder / "game.json"), "--picture", str(folder / "a.png"), "--trace"]
    result = CliRunner().invoke(main, arguments)
    assert (result.exit_code, result.stderr) == (0, "")
    assert json.loads(result.stdout.splitlines()[-1])["after"]["winners"]
    assert Image.open(folder / "a.png").width == 1000


async def test_a_whole_game_of_tikal(real_workers, real_boards, world, tmp_path):
    first, second, *_ = world.people
    world.host.rng = Random(1)
    assert (await world.slash(first, "tikal rules")).pictures == ["icons"]
    await world.slash(first, "tikal new", seats=2)
    await world.click(second, world.posts()[0], "Join")
    await world.slash(world.stranger, "game watch")
    assert "another game" in (await world.slash(first, "tzolkin place", gears="P")).text
    partial = await (await world.slash(first, "game export")).file()
    assert b"setup" not in partial
    await play_out(world, "tikal", clicked_turns=8)

    _, _, *turns, _ = world.posts()
    assert len(turns) == (await world.table()).turn == 36 + 4 * 2
    assert all(post.pictures == ["board"] for post in turns if post.text.startswith("**Scoring"))
    assert sum(bool(post.pictures) for post in turns) == 18 + 4 * 2
    assert sum(world.stranger.id in post.pings for post in turns) == 4
    assert "Lifted a treasure" in "".join(post.text for post in turns)
    assert "### Tikal" in (await world.slash(first, "game stats")).text
    await check_the_record(world, tmp_path)


async def test_an_auction_of_tikal_survives_a_thread_offer_and_seats_computers(world):
    await world.start_game()
    person = world.people[2]
    offer = await world.slash(person, "tikal new", seats=3, auction=True)
    await world.click(person, offer, "Open mine in a thread")
    [thread] = world.channel.threads
    [lobby] = world.posts(thread)
    assert "with the auction" in lobby.text
    levels = await world.click(person, lobby, "Add computer")
    assert list(levels.buttons) == ["Easy", "Normal", "Strong"]
    for level in ("Easy", "Normal"):
        levels = await world.click(person, levels, level)
    panel = await world.slash(person, "game turn", thread)
    await world.click(person, panel, "Pass")
    assert world.posts(thread)[-1].pings == {person.id}
    assert "Auction" in "".join(post.text for post in world.posts(thread))


async def test_a_whole_game_of_tiwanaku_against_the_computer(
    real_workers, real_boards, world, tmp_path
):
    person = world.people[0]
    world.host.rng = Random(3)
    assert (await world.slash(person, "tiwanaku rules", topic="hidden")).pictures == ["board"]
    await world.slash(person, "tiwanaku new", seats=2, track_top=4)
    assert "tracks of 4 steps" in world.posts()[0].text
    await world.click(person, await world.click(person, world.posts()[0], "Add computer"), "Normal")
    await world.move()
    before = await world.dump()
    assert "no going back" in (await world.slash(person, "game rewind")).text
    assert await world.dump() == before
    assert b"terrain" not in await (await world.slash(person, "game export")).file()

    await play_out(world, "tiwanaku", clicked_turns=999)
    await check_the_record(world, tmp_path)
    setup = json.loads((tmp_path / "game.json").read_text())["setup"]
    final = world.posts()[-2].stored.attachments[0]["description"]
    assert re.findall(r"[A-E][1-5] [a-z]+ ([1-5])", final) == list("".join(setup["crops"]))


async def test_a_second_typed_pass_in_an_auction_counts_once_it_is_confirmed(world):
    first, second, third = await world.start_game(3, game="tikal", auction=True)
    for member, steps in [(first, "pass"), (second, "bid 1"), (third, "pass")]:
        await world.slash(member, "game play", steps=steps)
    while (await world.to_move()) == second:
        await world.try_move()
    assert f"{second.name} has played" in (await world.slash(third, "game turn")).text
    for member in (third, first):
        assert "saved" in (await world.insist(member, "game play", steps="pass")).text


@pytest.mark.parametrize("name", GAMES)
async def test_no_list_has_the_values_that_it_had_a_step_ago(world, name):
    def values(panel):
        return {option["value"] for menu in panel.lists.values() for option in menu["options"]}

    first, *_ = await world.start_game(game=name)
    before = values(await world.slash(first, "game turn"))
    await world.try_move()
    while (await world.to_move()) != first:
        await world.try_move()
    after = values(await world.slash(first, "game turn"))
    assert (bool(before), bool(after), before & after) == (True, True, set())
