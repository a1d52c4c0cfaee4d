"""Recorded games played through Discord must end as the independent implementation ended them."""

import io
import json

import pytest
from PIL import Image

from bot.chat.ui.controls import unstamped
from engine import record
from engine.phrasing import together
from engine.tzolkin import rules
from engine.tzolkin.wording.glossary import tribes
from engine.tzolkin.wording.glossary.terms import HAND_LETTERS, TILE_NAMES
from engine.wording import points
from tests.harness import games
from tests.harness.simulated.tapping import finish_turn

RESTART_EVERY = 23
PAGES = {"place": "Place instead", "beg": "Beg", "climb": "One at a time"}


def own_moves(name):
    """List the steps that are not forced, each with whether it ends the turn."""
    return [
        (before, seat, step, rules.effect(before, seat, step).ends_turn)
        for before, seat, step, _, _ in games.recorded_moves(name)
        if not rules.automatic(rules.view(before, seat), {})
    ]


def letters(state, seat, keep):
    hand = rules.view(state, seat).hand
    return sorted(HAND_LETTERS[hand.index(tile)] for tile in keep.split()[1:] if tile in hand)


async def tap(world, member, panel, step):
    verb = step.split()[0]
    wanted = (
        step.replace(" ", " 1 ") if verb != "done" and "Leave the market" in panel.buttons else step
    )
    for page in panel.buttons.keys() & {PAGES.get(verb), *ways_to(step)}:
        panel = await world.click(member, panel, page)
    for label, custom_id in panel.buttons.items():
        if custom_id.startswith("step:") and custom_id.endswith(f":{wanted}"):
            return await world.click(member, panel, label)
    for menu in panel.lists.values():
        if values := [
            option["value"] for option in menu["options"] if unstamped(option["value"]) == wanted
        ]:
            chosen = await member.select(panel.handle, values, custom_id=menu["custom_id"])
            return world.answer_to(chosen)
    raise AssertionError(f"no control takes {step!r}:\n{panel.text}")


def ways_to(step):
    """List the pages that might hold a step, as a player would look for it."""
    verb, *words = step.split()
    labels = [f"Build over your {TILE_NAMES[words[-1]]}"] if "over" in words else []
    return [*labels, *{"sell": ["Sell a block"], "place": ["Place more first"]}.get(verb, [])]


async def check_the_channel_and_the_ending(world, name, seated):
    game, trace = games.recorded(name), games.expected_trace(name)
    _, start, *turns, _ = world.posts()
    assert len(turns) == len(game.turns)

    assert start.pings == {member.id for member in seated}
    last_keep = game.players - 1
    for number, (post, (next_seat, _)) in enumerate(zip(turns, game.turns[1:], strict=False)):
        assert post.pings == (set() if number < last_keep else {seated[next_seat].id})

    days = [1, *(line["after"]["day"] for line in trace if "after" in line)]
    for number, post in enumerate(turns):
        closes_round = number == last_keep or days[number + 1] != days[number]
        assert post.pictures == (["board"] if closes_round else [])

    ending = trace[-1]["after"]
    scores = [player["vp"] for player in ending["players"]]
    for member, score in zip(seated, scores, strict=True):
        assert f"{member.name}: **{points(score)}**" in turns[-1].text
    assert f"**{seated[ending['winners'][0]].name} wins" in turns[-1].text

    exported = await (await world.slash(world.stranger, "game export")).file()
    assert json.loads(exported)["scores"] == scores
    again = record.read(exported, {"tzolkin": rules})
    assert again.turns == game.turns
    *_, last = record.replay(rules, again)
    assert rules.trace(last.state) == ending

    assert "table is open" in (await world.slash(seated[0], "tzolkin new")).text


@pytest.mark.parametrize("players", [2, 4])
async def test_a_whole_game_by_clicks_alone(world, deal, players, request):
    if players == 2:
        request.getfixturevalue("real_pictures")
    name = games.BY_PLAYERS[players]
    deal(name)
    seated, panel, restarts_in_mid_turn = await world.start_game(players), None, 0
    for number, (state, seat, step, ends_turn) in enumerate(own_moves(name)):
        member = seated[seat]
        if number % RESTART_EVERY == 0:
            await world.restart()
            restarts_in_mid_turn += panel is not None
            panel = panel if number % 2 else None  # Half the time the panel is dismissed too.
        panel = panel or await world.click(member, world.posts()[-1], "Take my turn")
        if step.startswith("keep"):
            pair = " and ".join(letters(state, seat, step))
            panel = await world.choose(member, panel, "Choose a pair", pair)
            panel = await world.click(member, panel, f"Keep {pair}")
        else:
            panel = await tap(world, member, panel, step)
        assert panel.is_private
        panel = None if ends_turn else panel
    assert restarts_in_mid_turn >= 3
    last_turn = world.posts()[-2]
    await check_the_channel_and_the_ending(world, name, seated)
    if players == 2:
        assert Image.open(io.BytesIO(await last_turn.file())).size == (1600, 2300)
        assert "Game over" in last_turn.stored.attachments[0]["description"]


async def test_five_people_play_the_expansion_by_clicks_alone(world, deal, real_workers):
    name = games.BY_PLAYERS[5]
    game, panel, restarts_in_mid_turn = deal(name), None, 0
    seated = await world.start_game(5, expansion=True)
    for number, (state, seat, step, ends_turn) in enumerate(own_moves(name)):
        member = seated[seat]
        if number % (2 * RESTART_EVERY) == 0 or state.position.is_between_turns:
            await world.restart()
            restarts_in_mid_turn += panel is not None
        panel = panel or await world.click(member, world.posts()[-1], "Take my turn")
        if step.startswith("keep"):
            tribe = tribes.NAMES[step.split()[1]]
            kept = f"{tribe} with {together(letters(state, seat, step))}"
            panel = await world.choose(member, panel, f"{tribe}, with tiles…", kept)
            panel = await world.click(member, panel, f"Keep {kept}")
        else:
            panel = await tap(world, member, panel, step)
        assert "⚠️ `" not in panel.text
        panel = None if ends_turn else panel
    assert restarts_in_mid_turn >= 3

    *_, last_turn, finale = world.posts()
    ending = games.expected_trace(name)[-1]["after"]
    for member, player in zip(seated, ending["players"], strict=True):
        assert f"{member.name}: **{points(player['vp'])}**" in last_turn.text
    exported = await (await world.slash(world.stranger, "game export")).file()
    again = record.read(exported, {"tzolkin": rules})
    *_, last = record.replay(rules, again)
    assert (again.turns, rules.trace(last.state)) == (game.turns, ending)
    assert Image.open(io.BytesIO(await finale.file(".gif"))).n_frames > 50

    await world.click(seated[0], finale, "Rematch")
    assert "up to 5, with all of Tribes & Prophecies" in world.posts()[-1].text


async def test_a_whole_game_by_slash_commands_alone(world, deal):
    players = 3
    name = games.BY_PLAYERS[players]
    deal(name)
    seated, in_turn, restarts_in_mid_turn = await world.start_game(players), False, 0
    options = {"place": ("place", "gears"), "pick": ("pickup", "workers"), "beg": ("beg", "temple")}
    for number, (state, seat, step, ends_turn) in enumerate(own_moves(name)):
        if number % RESTART_EVERY == 0:
            await world.restart()
            restarts_in_mid_turn += in_turn
        verb, _, words = step.partition(" ")
        if verb in options:
            command, option = options[verb]
            answer = await world.insist(seated[seat], f"tzolkin {command}", **{option: words})
        else:
            text = "keep " + " ".join(letters(state, seat, step)) if verb == "keep" else step
            answer = await world.insist(seated[seat], "game play", steps=text)
        assert answer.is_private
        assert "Nothing was changed" not in answer.text
        in_turn = not ends_turn
    assert restarts_in_mid_turn >= 3
    await check_the_channel_and_the_ending(world, name, seated)


async def test_a_whole_game_with_a_note_a_pause_and_a_rewind_needs_only_game_help(world):
    async def home(member):
        return await world.slash(member, "game help")

    async def panel_of(member):
        return await world.click(member, await home(member), "This table")

    opener, guest = world.people[:2]
    card = await world.click(opener, await home(opener), "New table")
    await world.click(opener, await world.choose(opener, card, "Seats", "2"), "Open the table")
    await world.tap(guest, await home(guest), "Find a table", "Join")
    while (table := await world.table()).status == "playing":
        mover = await world.to_move()
        other = guest if mover is opener else opener
        # After the secret choices, which both make at once, each panel comes unasked.
        panel = world.latest_for(mover) if table.turn >= 2 else await panel_of(mover)
        await finish_turn(world, mover, panel)
        if table.turn == 10 and not table.seat_of(other.id).note:
            card = await world.click(other, await panel_of(other), "More")
            await world.fill_in(other, card, "Note", text="Mind the corn")
            for motion in ("Pause", "Resume"):
                await world.tap(mover, await panel_of(mover), "More", motion)
                await world.tap(other, await home(other), "Play", motion)
            await world.tap(mover, await panel_of(mover), "More", "Rewind", "Yes, rewind")
            assert (await world.table()).turn == 10
            assert "Mind the corn" in (await panel_of(other)).text

    told = "\n".join(post.text for post in world.posts())
    assert all(news in told for news in ("paused", "Rewound", "the game is over", "**Ratings**")), (
        told
    )
    records = world.env.backend.interactions.values()
    assert {record.command_name for record in records} == {None, "game"}
