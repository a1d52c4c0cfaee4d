"""One intention makes one action, however often its command or its tap arrives."""

from random import Random

import pytest
from simcord.components import walk_components

from bot.store.queries import history
from engine.tikal import rules as tikal
from tests.bot.chat.club.conftest import Club

HELD = "a moment ago"


async def played(world):
    table = await world.table()
    return [turn.steps for turn in await history.turns(world.host.store, table.id, 1, table.turn)]


async def drafted(world, member):
    return [
        step for entry in (await world.table()).seat_of(member.id).draft for step in entry.steps
    ]


def play(steps):
    return "game play", {"steps": steps}


@pytest.mark.parametrize("second_copy", ["place Y, end", "Place yaxchilan,END", "place y end"])
async def test_a_turn_sent_twice_is_played_once_across_a_standing_answer(world, second_copy):
    first, second = await world.under_way()
    await world.said(first, "play", steps="place P, end")
    panel = await world.slash(second, "game play", steps="place S")
    await world.choose(second, panel, "Turning the calendar", "One day")
    saved, held = await world.at_once(second, play("place Y, end"), play(second_copy))
    assert ("saved" in saved.text, HELD in held.text) == (True, True)
    assert (await played(world))[3:] == ["place S, place Y, end", "advance 1"]

    again = (second, held, held.buttons["Do it again"])
    assert "out of date" in (await world.send_clicks((first, *again[1:])))[0].text
    await world.send_clicks(again, again)
    assert (await played(world))[5:] == ["place Y, end"]


async def test_a_copy_is_known_across_a_restart_and_for_a_minute(world):
    first, second = await world.under_way()
    for member, steps in ((first, "place Y, end"), (second, "place T, end")):
        await world.said(member, "play", steps=steps)
    await world.restart()
    for _ in range(2):
        assert HELD in await world.said(first, "play", steps="place Y, end")
    await world.env.advance_time(61)
    assert "saved" in await world.said(first, "play", steps="place Y, end")
    assert "placed 1 worker" in world.posts()[-1].text


async def test_the_same_steps_by_another_command_are_a_copy_but_not_after_a_tap(world):
    first, _ = await world.under_way()
    panel, _ = await world.at_once(first, ("tzolkin place", {"gears": "p"}), play("place Palenque"))
    assert await drafted(world, first) == ["place P"]
    await world.click(first, panel, "Undo")
    await world.slash(first, "tzolkin place", gears="p")
    assert await drafted(world, first) == ["place P"]


async def test_a_command_that_was_refused_can_be_sent_again(world):
    first, second = await world.under_way()
    assert "not your turn" in await world.said(second, "play", steps="place T, end")
    await world.said(first, "play", steps="place P, end")
    assert "saved" in await world.said(second, "play", steps="place T, end")


async def test_a_lift_sent_twice_lifts_one_treasure(world, monkeypatch):
    setup = tikal.shuffle(2, {}, Random(0))
    monkeypatch.setattr(tikal, "shuffle", lambda *_: setup)
    first, _ = await world.start_game(game="tikal")
    await world.said(first, "play", steps="lay B3 E, deploy x2, move A1 B3 x2, end")
    await world.moves(1)
    await world.said(first, "play", steps="lay A3 E")
    _, held = await world.at_once(first, play("lift B3"), play("LIFT b3"))
    assert (await drafted(world, first)).count("lift B3") == 1
    await world.click(first, held, "Do it again")
    assert (await drafted(world, first)).count("lift B3") == 2


async def test_a_pass_sent_twice_does_not_pass_in_the_next_auction(world):
    person = world.people[0]
    world.host.rng.seed(1)
    await world.slash(person, "tikal new", seats=3, auction=True)
    offer = await world.click(person, world.posts()[-1], "Add computer")
    for _ in range(2):
        offer = await world.click(person, offer, "Easy")
    await world.said(person, "play", steps="pass")
    once = await played(world)
    assert await world.to_move() is person
    await world.said(person, "play", steps="pass")
    assert await played(world) == once


async def test_a_table_asked_for_twice_opens_once(world):
    new = ("tzolkin new", {"thread": True})
    await world.at_once(world.people[0], new, ("tzolkin new", {"thread": True, "seats": 4}))
    assert len(world.channel.threads) == 1
    players = " ".join(member.mention for member in world.people[:2])
    await world.at_once(
        world.manager, *[("tables create", {"game": "tikal", "players": players})] * 2
    )
    assert len(world.channel.threads) == 2


async def test_undo_rewind_watch_share_and_replace_each_act_once(world):
    first, second = await world.under_way()
    for steps in ("place P", "place Y"):
        await world.said(first, "play", steps=steps)
    await world.at_once(first, *[("game undo", {})] * 2)
    assert await drafted(world, first) == ["place P"]
    await world.said(first, "play", steps="end")
    await world.at_once(first, *[("game rewind", {})] * 2)
    table = await world.table()
    assert (table.turn, table.votes) == (2, ())
    await world.at_once(world.stranger, *[("game watch", {})] * 2)
    assert "Games you watch" in await world.said(world.stranger, "list")

    posts = len(world.posts())
    await world.at_once(second, *[("game board", {"share": True})] * 2)
    await world.at_once(
        world.manager, *(("game replace", {"player": name}) for name in (second.name, "blue"))
    )
    assert (len(world.posts()), len((await world.table()).handovers)) == (posts + 2, 1)


async def test_settling_twice_does_not_end_the_next_rounds_table(world):
    await (club := Club(world)).start(2, rounds=3)
    for _ in range(2):
        await club.run("settle", table=1)
    assert (await club.season()).round == 2


@pytest.mark.parametrize("together", [True, False])
async def test_a_second_tap_on_end_turn_leaves_saved_on_the_panel(world, together):
    first, _ = await world.under_way()
    panel = await world.slash(first, "game play", steps="place P")
    tap = (first, panel, panel.buttons["End turn"])
    for taps in [(tap, tap)] if together else [(tap,), (tap,)]:
        await world.send_clicks(*taps)
    assert ("Your move is saved" in panel.text, "nothing changed" in panel.text) == (True, False)
    assert len(await played(world)) == 3


async def test_a_tap_that_comes_before_the_card_could_be_read_does_nothing(world):
    first, _ = await world.under_way()
    panel = await world.click(first, await world.slash(first, "game turn"), "Palenque 0 · free")
    world.env.bot.double_taps.can_time_taps = True
    for seconds, turns in ((0.3, 2), (0.4, 3)):
        await world.env.advance_time(seconds)
        await world.click(first, panel, "End turn")
        assert len(await played(world)) == turns


def places(card):
    """Map each usable button to its row, counted from the bottom, and its column."""
    rows = [row for row in walk_components(card.stored.components) if row["type"] == 1]
    return {
        control["label"]: (number, column)
        for number, row in enumerate(reversed(rows))
        for column, control in enumerate(row["components"])
        if "label" in control and not control.get("disabled")
    }


async def tap(world, member, card, label):
    """Tap a button, and return the label of what is then under the finger."""
    place = places(card)[label]
    await world.click(member, card, label)
    return next((label for label, there in places(card).items() if there == place), None)


async def test_what_appears_under_the_finger_is_never_final(world):
    first, second = await world.start_game(rated=False)
    await world.moves(2)
    harmless = {None, "Refresh", "How to play", "Plan ahead", "Back to the game", "Back to my turn"}
    harmless.add("More")
    card = await world.slash(first, "game play", steps="place P")
    for label in ("Suggest", "Back to my turn", "Plan ahead", "Back to the game", "End turn"):
        assert await tap(world, first, card, label) in harmless, label
    card = await world.slash(first, "game plan", steps="place Y")
    for label in ("End planned turn", "Queue", "Cancel queue"):
        assert await tap(world, first, card, label) in harmless, label

    card = await world.slash(second, "game play", steps="place S")
    assert await tap(world, second, card, "End turn") in harmless
    [one_day] = [label for label in card.buttons if "day" in label][:1]
    assert await tap(world, second, card, one_day) not in ("End turn", "Suggest")


async def test_erasing_pencil_marks_twice_does_not_set_them_all(world):
    first, _ = await world.start_game(game="tiwanaku")
    card = await world.click(first, await world.slash(first, "game turn"), "Pencil marks")
    title, menu = next(iter(card.lists.items()))
    await world.choose(first, card, title, menu["options"][0]["label"])
    assert [await tap(world, first, card, label) for label in ("All", "Erase")] == [None, None]


async def test_a_second_tap_does_not_answer_the_next_vote(world):
    first, second, *_ = await world.under_way(4)
    for motion in ("pause", "end"):
        await world.said(first, motion)
    card = await world.slash(second, "game turn")
    await world.click(second, card, "Pause")
    assert not {"End the game", "Keep playing"} & card.buttons.keys()
    assert "End the game" in (await world.click(second, card, "Refresh")).buttons


async def test_a_command_is_not_remembered_for_long_nor_past_an_erasure(world):
    first, second = await world.under_way()
    await world.erase(first)
    assert [row[0] for row in (await world.dump())["last_commands"]] == [second.id]
    await world.during(61)
    await world.env.bot.upkeep.beat()
    assert not (await world.dump())["last_commands"]
