from functools import partial
from unittest.mock import patch

import aiosqlite
import pytest
from simcord.http import router

from bot.client import create_bot
from bot.host.jobs import tasks
from bot.host.jobs.painter import Painter
from bot.host.jobs.workers import Workers
from bot.host.play import drafts
from bot.store.queries import outbox
from engine.tiwanaku import scenarios
from engine.tzolkin import rules
from tests.harness import games
from tests.harness.simulated import shortcuts
from tests.harness.simulated.strictness import Strictness
from tests.harness.simulated.world import World

SETTLE = 40


@pytest.fixture
def bots():
    return []


@pytest.fixture
async def simcord_bot(tmp_path, bots, monkeypatch):
    """Make a bot that queries without threads. The monkey and the store's tests keep those."""
    monkeypatch.setattr(aiosqlite, "connect", partial(aiosqlite.connect, check_same_thread=False))
    monkeypatch.setattr(aiosqlite.Connection, "_execute", shortcuts.query_here)
    bots.append(create_bot(shortcuts.ready_database(tmp_path / "data" / "games.sqlite3")))
    with shortcuts.unsynced_writes():
        yield bots[0]
    for bot in bots:  # simcord never closes a bot, and an open database would block exit.
        await bot.stop_hosting()


@pytest.fixture
async def world(simcord_env, bots, monkeypatch):
    """Run the real bot under simcord. `real_pictures` and `real_workers` undo two shortcuts."""
    strictness = Strictness(router.dispatch)
    monkeypatch.setattr(router, "dispatch", strictness)
    # simcord waits out any sooner timer for real, and a busy machine needs this long for a film.
    simcord_env.settle_timeout = SETTLE
    monkeypatch.setattr(tasks, "FIRST_RETRY", SETTLE + 1)
    monkeypatch.setattr(Painter, "draw", shortcuts.draw_once)
    monkeypatch.setattr(Workers, "_ask", shortcuts.work_here)
    monkeypatch.setattr(scenarios, "make", shortcuts.deal_once)
    world = World(simcord_env, bots[0].host.store.path, bots, strictness)
    await simcord_env.settle()
    with shortcuts.brief_coach():
        yield world
    assert not world.unanswered()
    assert not strictness.breaches


@pytest.fixture
def real_pictures(world, monkeypatch):
    monkeypatch.setattr(Painter, "draw", shortcuts.REAL_DRAW)


@pytest.fixture
def real_boards(world, monkeypatch):
    """Draw every board, but not the panels, which would be half of a whole game's time."""

    def draw(painter, pictures, part, *rest):
        drawing = shortcuts.REAL_DRAW if part == "board" else shortcuts.draw_once
        return drawing(painter, pictures, part, *rest)

    monkeypatch.setattr(Painter, "draw", draw)


@pytest.fixture
def real_workers(world, monkeypatch):
    monkeypatch.setattr(Workers, "_ask", shortcuts.REAL_ASK)


@pytest.fixture
def deal(monkeypatch):
    """Make the next games start with a recorded game's shuffle."""

    def deal(name):
        record = games.recorded(name)
        monkeypatch.setattr(rules, "shuffle", lambda *_: rules.load_setup(bytes(record.setup)))
        return record

    return deal


@pytest.fixture
def play_to(world, deal):
    """Type in the first turns of a recorded game, and return the members by seat."""

    async def play_to(turns, name="rulebook-example"):
        record = deal(name)
        seated = await world.start_game(record.players)
        for seat, steps in record.turns[:turns]:
            await world.env.advance_time(61)
            answer = await world.slash(seated[seat], "game play", steps=steps)
            assert "saved" in answer.text
        return seated

    return play_to


@pytest.fixture
def skip_to(world, deal):
    """Do as `play_to` does, without typing or posting. A negative count is from the end."""

    async def skip_to(turns, name):
        record, host = deal(name), world.host
        seated, table = await world.start_game(record.players), await world.table()
        with patch.object(host, "on_outbox_row"):
            for seat, steps in record.turns[:turns]:
                thinker = (await host.table(table.id)).seats[seat]
                await drafts.submit(host, table.id, thinker, steps.split(", "))
        await host.store.transaction(outbox.drop(table.id))
        await world.restart()
        return seated

    return skip_to
