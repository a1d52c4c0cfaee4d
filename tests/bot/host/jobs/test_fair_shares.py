"""One person's jobs do not all go before someone else's."""

import asyncio
import time

import loky
import pytest

from bot.host.jobs.workers import Workers
from bot.host.person import Person
from bot.host.tables import conceding
from tests.harness.simulated.shortcuts import think_little


@pytest.fixture
def jobs(world, monkeypatch):
    """Keep the real queues, and cut each job to a moment. Return their names as they run."""
    ran = []

    async def ask(workers, function, arguments):
        ran.append(function.__name__)
        if getattr(workers, "is_slow", False):
            await asyncio.to_thread(time.sleep, 0.3)
        if function.__name__ == "judged":
            return [None] * len(arguments[1])
        return () if function.__name__ == "suggest" else await think_little(0, function, arguments)

    monkeypatch.setattr(Workers, "_ask", ask)
    monkeypatch.setattr(loky, "cpu_count", lambda: 2)
    return ran


async def against_the_computer(world, member, name):
    channel = world.guild.create_text_channel(name)
    await world.slash(member, "tzolkin new", channel, seats=2)
    offer = await world.click(member, world.posts(channel)[-1], "Add computer")
    await world.click(member, offer, "Easy")
    await world.move(channel)
    return channel


async def test_one_persons_suggests_do_not_all_go_before_anothers_computer(jobs, world):
    eager, other, clicks = *world.people[:2], []
    for number in range(8):
        channel = await against_the_computer(world, eager, f"game {number}")
        panel = await world.slash(eager, "game turn", channel)
        clicks.append((eager, panel, panel.buttons["Suggest"]))
    channel = await against_the_computer(world, other, "other")
    panel = await world.slash(other, "game play", channel, steps="place Y")
    jobs.clear()
    world.host.workers.is_slow = True
    await world.send_clicks(*clicks, (other, panel, panel.buttons["End turn"]))
    assert jobs.index("choose") <= 3, jobs


async def test_one_persons_reviews_do_not_all_go_before_anothers_finale(jobs, world):
    clicks = []
    for number in range(8):
        channel = world.guild.create_text_channel(f"game {number}")
        first, _ = await world.under_way(2, channel)
        await world.moves(2, channel)
        if number < 7:
            await world.said(first, "leave", channel, concede=True)
            finale = world.posts(channel)[-1]
            clicks.append((world.stranger, finale, finale.buttons["Review"]))
    jobs.clear()
    world.host.workers.is_slow = True
    reviewing = asyncio.create_task(world.send_clicks(*clicks))
    while not jobs:
        await asyncio.to_thread(time.sleep, 0.01)
    with world.as_bot():
        await conceding.concede(world.host, (await world.table(channel)).id, Person(first.id, "A"))
    await reviewing
    assert jobs.index("movie") <= 4, jobs


@pytest.mark.parametrize("line", ["call", "call_last"])
async def test_someone_who_comes_later_waits_for_one_job(monkeypatch, line):
    ran = []

    async def ask(workers, function, arguments):
        ran.extend(arguments)
        await asyncio.sleep(0)

    monkeypatch.setattr(Workers, "_ask", ask)
    call = getattr(Workers(1), line)
    await asyncio.gather(*(call(print, person, people=[person]) for person in (1, 1, 1, 1, 2, 3)))
    assert ran == [1, 2, 3, 1, 1, 1]
