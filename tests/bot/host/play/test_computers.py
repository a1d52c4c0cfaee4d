import asyncio
import re

import pytest

from bot.games import GAMES
from bot.host.jobs import workers
from bot.host.person import Person
from bot.host.play import snapshots
from bot.host.tables import seating
from bot.store.models import Occupant
from tests.harness import faulty_computer, hosting


async def test_only_the_creator_adds_computers_and_a_double_click_adds_one(world):
    creator, guest, *_ = world.people
    await world.slash(creator, "tzolkin new")
    [lobby] = world.posts()
    await world.click(guest, lobby, "Join")
    assert f"Only {creator.name}" in (await world.click(guest, lobby, "Add computer")).text
    offer = await world.click(creator, lobby, "Add computer")
    assert (offer.is_private, list(offer.buttons)) == (
        True,
        ["Easy", "Casual", "Normal", "Strong", "Master"],
    )
    await world.send_clicks(*[(creator, offer, offer.buttons["Strong"])] * 2)
    assert lobby.text.count("Strong computer") == 1

    await world.choose(creator, lobby, "Clear a seat…", "Strong")
    assert "computer" not in lobby.text


async def test_a_lobby_of_only_computers_closes(world):
    creator = world.people[0]
    await world.slash(creator, "tzolkin new")
    [lobby] = world.posts()
    await world.click(creator, await world.click(creator, lobby, "Add computer"), "Easy")
    await world.slash(creator, "game leave")
    assert "closed" in lobby.text


async def test_a_whole_game_against_three_computers_shares_their_messages(world):
    await world.start_with_computers("easy", "normal", "normal")
    person = world.people[0]
    assert "Coati (normal computer)" in (await world.table()).names
    while (await world.table()).status == "playing":
        assert person.id in world.posts()[-1].pings or (await world.table()).turn < 4
        before = len(world.posts())
        await world.move()
        new = [post for post in world.posts()[before:] if "Rematch" not in post.buttons]
        assert 1 <= len(new) <= 2
        assert sum(len(post.pings) for post in new) <= 1
        assert "computer" not in re.search(r"^\*\*.*", new[0].text, re.MULTILINE)[0]

    *posts, finale = world.posts()
    told = sum(
        len(re.findall(r"\*\*.* (placed|picked up|chose|turned) ", post.text)) for post in posts
    )
    assert told == (await world.table()).turn
    rounds = max(await snapshots.round_openings(world.host, await world.table()))
    assert sum(post.pictures == ["board"] for post in posts) == rounds + 1
    assert "only when people play people" in finale.text

    await world.click(person, finale, "Rematch")
    assert ((await world.table()).status, len((await world.table()).seats)) == ("playing", 4)


async def test_a_restart_resumes_a_computers_turn(world):
    await world.start_with_computers("easy")
    await world.move()
    await world.env.bot.computers.close()
    await world.move()
    assert (await world.table()).awaited[0].computer
    await world.restart()
    assert world.posts()[-1].pings == {world.people[0].id}


@pytest.mark.parametrize(
    ("level", "cause"),
    [("crash", "crashed"), ("hang", "took over"), ("cheat", "IllegalStep"), ("dither", "short")],
)
async def test_a_failed_thought_is_logged_and_a_quick_turn_played(
    real_workers, world, monkeypatch, logged_errors, level, cause
):
    monkeypatch.setitem(GAMES, "tzolkin", GAMES["tzolkin"]._replace(computer=faulty_computer))
    if level == "hang":
        monkeypatch.setattr(workers, "PATIENCE", 0.5)
    await world.start_with_computers(level)
    table = await world.table()
    assert [seat.user_id for seat in table.awaited] == [world.people[0].id]
    [error] = logged_errors.take()
    assert f"Table {table.id}, seat" in error
    assert cause in error


async def test_a_thinking_computer_holds_no_lock_and_its_late_answer_is_dropped(
    real_workers, world, monkeypatch
):
    first, second = await world.start_game()
    person, table = Person(first.id, first.name), await world.table()
    thinking, may_answer, choose = asyncio.Event(), asyncio.Event(), workers.Workers.call

    async def slowly(*arguments, people):
        thinking.set()
        await may_answer.wait()
        return await choose(*arguments, people=people)

    monkeypatch.setattr(workers.Workers, "call", slowly)
    await seating.leave(world.host, table.id, person, Occupant(computer="easy"))
    await thinking.wait()
    await hosting.play(world.host, table.id, Person(second.id, second.name), "keep A B")
    await seating.reclaim(world.host, table.id, person)
    may_answer.set()
    await asyncio.gather(*world.env.bot.computers._tasks._running.values())
    assert [seat.user_id for seat in (await world.table()).awaited] == [first.id]
