"""Forged controls, hostile names, stated limits and being forgotten."""

import json
import re

from bot.chat.clicks import routing
from bot.chat.clicks.moves import Move
from bot.chat.clicks.taps import AtTable
from bot.host.clocks.pace import HOUR
from bot.host.jobs import painter
from bot.host.tables import seating
from engine.typed import MAX_STEPS

HOSTILE = "@everyone **[a](http://b.c)<@1>`"

TABLE_VERBS = [verb for verb, route in routing.ROUTES.items() if isinstance(route, AtTable | Move)]


def test_no_verb_has_two_routes():
    assert len(routing.ROUTES) == sum(len(subject.ROUTES) for subject in routing.SUBJECTS)


async def test_no_control_works_for_someone_who_cannot_see_its_table(world):
    hidden = world.hidden_from(world.stranger)
    first, _ = await world.start_game(channel=hidden)
    table = await world.table(hidden)
    abroad, (leaver, outsider) = world.second_server(first, world.manager)
    world.guild.remove_member(first)
    before = await world.dump()
    for member, channel, refusal in (
        (outsider, abroad, "do not know that control"),
        (outsider, outsider.user.dm_channel, "do not know that control"),
        (world.stranger, world.channel, "a channel that you cannot see"),
        (leaver, abroad, "a server that you have left"),
        (leaver, leaver.user.dm_channel, "a server that you have left"),
    ):
        shown = await world.slash(member, "game help", channel)
        forged = [f"{verb}:{table.id}:{table.seats[0].revision}:0" for verb in TABLE_VERBS]
        for answer in await world.send_clicks(*((member, shown, control) for control in forged)):
            assert refusal in answer.text
    assert await world.dump() == before


async def test_a_stranger_gets_nothing_from_any_forged_control(world):
    first, _ = await world.start_game()
    table, post = await world.table(), world.posts()[-1]
    secret = (await world.slash(first, "game turn")).lists["Choose a pair"]["options"][0]["label"]
    before = await world.dump()
    tails = ("", ":", f":{table.seats[0].revision}:keep A B", ":0:1", ":-1", ":" + "9" * 30, ":٣:x")
    forged = [f"{verb}:{table.id}{tail}" for verb in TABLE_VERBS for tail in tails]
    forged += ["", ":", "set:x", "set:zone", f"forget:{first.id}", "thread:a:b:c:d", "step:1:1:end"]
    for answer in await world.send_clicks(
        *((world.stranger, post, custom_id) for custom_id in forged)
    ):
        assert answer.is_private
        assert secret not in json.dumps(answer.stored.components, ensure_ascii=False)
    assert await world.dump() == before


async def test_made_up_autocomplete_values_do_nothing(world):
    await world.start_game()
    before = await world.dump()
    for value in ("9" * 30, "' OR 1=1 --", "../..", "\u202e\x00"):
        for command, option in (
            ("game board", "part"),
            ("game replace", "player"),
            ("game move", "game"),
            ("game admin", "end"),
            ("game admin", "disallow"),
            ("game settings", "timezone"),
            ("game play", "steps"),
            ("tzolkin beg", "temple"),
        ):
            assert (await world.slash(world.manager, command, **{option: value})).is_private
    assert await world.dump() == before


async def test_names_and_notes_stay_text_in_every_message(world):
    world.people[:2] = world.add_member(HOSTILE), world.add_member(HOSTILE[::-1])
    first, second = await world.start_game()
    for _ in range(4):
        await world.move()
    await world.slash(first, "game note", text=HOSTILE)
    for command in ("turn", "log", "list", "note", "rewind", "leave"):
        await world.slash(first, f"game {command}")
    await world.slash(second, "game board", part="text", share=True)
    await world.slash(second, "game replace", player="nobody")
    await world.slash(second, "tzolkin forecast")
    await world.slash(world.manager, "game admin")
    await world.slash(second, "game play", steps=HOSTILE)
    await world.slash(second, "game move", world.guild.create_text_channel("elsewhere"))

    texts = [message.text for message in world.every_message()]
    assert sum("everyone" in text for text in texts) > 8
    for text in (re.sub(r"(?<!\\)`[^`]*`", "", text) for text in texts):
        assert not re.search(r"(?<!\\)@everyone|\]\(|http:|<@1>|\*\*\[", text), text
    assert not any(message.stored.mention_everyone for message in world.every_message())


async def test_too_many_pictures_are_refused_but_play_goes_on(world, monkeypatch):
    first, second = await world.start_game()
    await world.env.advance_time(60)
    monkeypatch.setattr(painter, "PICTURES_A_MINUTE", 2)
    shown = [(await world.slash(first, "game board", part="players")) for _ in range(3)]
    assert [bool(message.pictures) for message in shown] == [True, True, False]
    panel = await world.slash(first, "game turn")
    assert (panel.pictures, "a minute" in panel.text, "Choose a pair" in panel.lists) == (
        [],
        True,
        True,
    )
    assert (await world.slash(second, "game turn")).pictures
    await world.env.advance_time(60)
    assert (await world.slash(first, "game turn")).pictures


async def test_one_person_sits_at_only_so_many_tables(world, monkeypatch):
    monkeypatch.setattr(seating, "MOST_TABLES", 1)
    first, second = await world.start_game()
    lounge = world.guild.create_text_channel("lounge")
    for options in ({}, {"thread": True}):
        assert "is the most" in (await world.slash(first, "tzolkin new", lounge, **options)).text
    assert not lounge.threads
    await world.slash(world.stranger, "tzolkin new", lounge)
    assert "is the most" in (await world.click(second, world.posts(lounge)[0], "Join")).text
    assert "is the most" in (await world.slash(first, "game leave", substitute=world.stranger)).text


async def test_a_turn_cannot_go_on_for_ever(world, play_to):
    mover, *_ = await play_to(4)
    for steps in ("place U, place U, end", *["place P, end"] * 3):
        await world.slash(await world.to_move(), "game play", steps=steps)
    await world.slash(mover, "game play", steps="pick U2 U2")
    trades = ", ".join(["buy wood, sell wood"] * 40)
    answers = [(await world.insist(mover, "game play", steps=trades)).text for _ in range(5)]
    assert [f"at most {MAX_STEPS} steps" in answer for answer in answers] == [False] * 4 + [True]


async def test_forgetting_erases_a_person_and_leaves_the_others_games_whole(world):
    world.people[0] = gone = world.add_member("Xiuhcoatl")
    names = ("done", "alone", "lobby", "left", "watched")
    done, alone, lobby, left, watched = map(world.guild.create_text_channel, names)
    for channel in (None, done, alone, left):
        await world.start_game(channel=channel)
        for _ in range(3):
            await world.move(channel)
    await world.slash(world.manager, "game end", done)
    await world.slash(world.people[1], "game leave", alone)
    await world.slash(gone, "game note", left, text="secret plan")
    await world.slash(gone, "game pause", left)
    await world.slash(gone, "game leave", left)
    await world.slash(gone, "game pause")
    await world.slash(gone, "game settings", timezone="Lima")
    await world.slash(gone, "tzolkin new", lobby)
    await world.click(world.stranger, world.posts(lobby)[0], "Join")
    await world.slash(world.people[2], "tzolkin new", watched, seats=2)
    await world.click(world.people[3], world.posts(watched)[0], "Join")
    await world.slash(gone, "game watch", watched)
    await world.during(25 * HOUR)
    await world.slash(
        world.people[2], "game replace", watched, player=world.people[3].name, substitute=gone
    )

    before = await world.dump()
    offer = await world.slash(gone, "game forget-me")
    assert await world.dump() == before
    assert "You are erased" in (await world.click(gone, offer, "Erase me")).text
    assert not re.search(f"{gone.id}|Xiuhcoatl|secret plan|Lima", str(await world.dump()))
    on_disk = b"".join(
        path.read_bytes() for path in world.database.parent.rglob("*") if path.is_file()
    )
    assert not re.search(b"Xiuhcoatl|secret plan|Lima", on_disk)

    assert [(await world.table(channel)).status for channel in (None, alone, lobby)] == [
        "playing",
        "ended",
        "lobby",
    ]
    assert (await world.table(lobby)).creator_id == world.stranger.id
    for channel in (None, left):
        assert await world.move(channel) is world.people[1]
    record = json.loads(await (await world.slash(world.people[1], "game export", done)).file())
    assert (len(record["turns"]), "Former player" in record["names"]) == (3, True)
