"""A full disk and damaged rows."""

import pytest

from bot.host.clocks.pace import DAY
from bot.store.statements import Statement
from engine.storing import Stored
from engine.tzolkin import rules
from engine.tzolkin.model.events import AnyEvent
from engine.tzolkin.model.state import State
from engine.tzolkin.setup import Setup
from tests.bot.chat.club.conftest import Club


async def spoil(world, *changes):
    table_id = (await world.table()).id
    await world.host.store.transaction(
        *(Statement(f"{change} WHERE table_id = ?", (table_id,)) for change in changes)
    )


async def test_a_full_disk_refuses_the_move_and_loses_nothing(world, logged_errors):
    await world.start_game()
    await world.host.store.vacuum()  # Or its free pages would hold the whole game.
    writer = world.host.store._writer
    await writer.execute_fetchall("PRAGMA max_page_count = 1")  # It stays as large as it is.
    for _ in range(40):
        before = await world.dump()
        answer = await world.try_move()
        if "saved" not in answer.text:
            break
    assert "could not save" in answer.text
    assert "disk is full" in logged_errors.take()[0]
    assert await world.dump() == before
    await writer.execute_fetchall("PRAGMA max_page_count = 100000")
    await world.move()


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE snapshots SET state = substr(state, 1, 99)",
        "UPDATE snapshots SET state = packed(replace(unpacked(state), '\"vp\":0', '\"vp\":9'))",
        "UPDATE snapshots SET state = x'ff00fe'",
        "UPDATE snapshots SET state = packed(x'ff00fe')",
        "UPDATE snapshots SET version = 0",
        "DELETE FROM snapshots",
    ],
)
async def test_a_damaged_snapshot_is_rebuilt_from_the_log(world, play_to, damage):
    await play_to(9)
    board = (await world.slash(world.stranger, "game board", part="text")).text
    latest = (await world.dump())["snapshots"][-1]
    await spoil(world, damage)
    assert (await world.slash(world.stranger, "game board", part="text")).text == board
    assert latest in (await world.dump())["snapshots"]
    await world.move()


@pytest.mark.parametrize("damage", ["packed('[')", "x'ff00fe'"])
async def test_damaged_events_cost_only_their_story(world, play_to, damage):
    await play_to(6)
    await spoil(world, f"UPDATE events SET events = {damage}")
    assert "your turn" in (await world.slash(await world.to_move(), "game turn")).text
    await world.move()


async def test_a_game_that_cannot_be_rebuilt_is_parked_alone(world, logged_errors):
    elsewhere = world.guild.create_text_channel("elsewhere")
    await world.start_game(channel=elsewhere)
    await world.start_with_computers("easy")
    await world.move()
    await spoil(world, "UPDATE snapshots SET state = x''", "UPDATE turns SET steps = 'place Z'")
    person = world.people[0]
    assert "damaged" in (await world.slash(person, "game turn")).text
    assert await person.autocomplete(world.channel, "game play", "steps", "") == []
    assert "damaged" in (await world.slash(person, "game list")).text
    assert len(logged_errors.take()) == 1
    await world.restart()
    assert not await world.during(2 * DAY)
    assert "Snooze" in world.posts(elsewhere)[-1].buttons
    await world.move(elsewhere)


async def test_one_tables_broken_duty_holds_up_no_other(world, logged_errors):
    await world.start_game()
    await spoil(world, "UPDATE seats SET call = 'nonsense'")
    await world.env.advance_time(60)
    elsewhere = world.guild.create_text_channel("elsewhere")
    await world.start_game(channel=elsewhere)
    assert len(await world.during(DAY / 2 + 60, elsewhere)) == 2
    assert len(logged_errors.take()) == 1


async def test_a_sound_snapshot_that_cannot_be_read_is_an_error_and_is_kept(
    world, play_to, monkeypatch, logged_errors
):
    await play_to(6)
    forgetful = Stored(Setup, State, list[AnyEvent], [lambda old: {"position": old["position"]}])
    monkeypatch.setattr(rules, "load_state", forgetful.load_state)
    monkeypatch.setattr(rules, "SNAPSHOT_VERSION", forgetful.version)
    before = await world.dump()
    assert "Day 1" in await world.said(world.stranger, "board")
    [error] = logged_errors.take()
    assert "cannot read a sound version 1 snapshot" in error
    assert await world.dump() == before


async def test_a_damaged_season_says_so_and_spares_the_others_and_forget_me(world, logged_errors):
    club, (erased, other, *_) = Club(world), world.people
    await club.start(2, game="tzolkin")
    sheet = world.posts()[0]
    await club.open(2, name="Other")
    flipped = """replace(record, '"pace"', '"pabe"') WHERE instr(record, 'Spring')"""
    await world.host.store.transaction(Statement(f"UPDATE seasons SET record = {flipped}"))

    assert "seasons is damaged" in (await club.run("start")).text
    assert "Round 1 begins" in (await club.run("start", season="Other")).text
    assert "is damaged" in (await world.click(other, sheet, "Tables")).text
    await world.restart()
    assert ["damaged" in error for error in logged_errors.take()] == [True, True]
    await world.erase(erased)
    records = str((await world.dump())["seasons"])
    assert (erased.name in records, str(erased.id) in records, other.name in records) == (
        False,
        False,
        True,
    )


async def test_a_damaged_table_blocks_neither_the_list_nor_settings_nor_forget_me(world):
    erased, leaver = await world.under_way()
    await world.said(erased, "note", text="go for skulls")
    await world.said(erased, "leave", substitute=world.stranger)
    await world.said(leaver, "leave", substitute=erased)
    await spoil(world, "UPDATE seats SET draft = '['")
    await world.host.store.transaction(Statement("UPDATE tables SET wake_at = NULL"))
    await world.slash(erased, "tikal new", world.guild.create_text_channel("other"))
    assert "Tikal" in await world.said(erased, "list")
    assert "Lima" in await world.said(erased, "settings", timezone="Lima")
    await world.erase(erased)
    stored = str(await world.dump())
    assert (erased.name in stored, str(erased.id) in stored, leaver.name in stored) == (
        False,
        False,
        True,
    )


@pytest.mark.parametrize(
    "damage",
    [
        "zone = 'Europe/Berlim'",
        "zone = x'ff' || ''",
        "quiet_until = 1 << 40",
        "quiet_from = NULL",
        "away_until = 1e300",
        "direct = 'on!'",
    ],
)
async def test_damaged_settings_are_off_and_their_owner_is_told(world, damage):
    first, second = await world.under_way()
    await world.said(second, "settings", timezone="Berlin", quiet_hours="12-13")
    assert "damaged" not in await world.said(second, "turn")
    await world.host.store.transaction(
        Statement(f"UPDATE people SET {damage} WHERE user_id = ?", (second.id,))
    )
    assert await world.move() == first
    assert world.posts()[-1].pings == {second.id}
    for command in ("turn", "settings"):
        assert "settings were damaged" in await world.said(second, command)
    assert "damaged" not in await world.said(second, "settings", timezone="Lima")
