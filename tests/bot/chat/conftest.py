from unittest.mock import patch

import pytest
from cachetools import LRUCache
from PIL import Image
from simcord.http import router

from bot.client import create_bot
from bot.host.jobs import painter, tasks
from bot.host.play import drafts
from bot.store.queries import outbox
from engine.tzolkin import rules
from renderer.picture import Picture, encode
from tests.harness import games
from tests.harness.strictness import Strictness
from tests.harness.world import World
from tests.monkey.running import skip_drawing_and_workers

SETTLE = 40
_DRAWN = LRUCache(400)
"""Deals are seeded, so most tests draw the same few boards. They share one painter's memory."""


@pytest.fixture
def bots():
    return []


@pytest.fixture
async def simcord_bot(tmp_path, bots):
    bots.append(create_bot(tmp_path / "data" / "games.sqlite3"))
    yield bots[0]
    for bot in bots:  # simcord never closes a bot, and an open database would block exit.
        await bot.stop_hosting()


@pytest.fixture
async def world(simcord_env, bots, monkeypatch):
    strictness = Strictness(router.dispatch)
    monkeypatch.setattr(router, "dispatch", strictness)
    # simcord waits out any sooner timer for real, and a busy machine needs this long for a film.
    simcord_env.settle_timeout = SETTLE
    monkeypatch.setattr(tasks, "FIRST_RETRY", SETTLE + 1)
    bots[0].host.painter._drawn = _DRAWN
    world = World(simcord_env, bots[0].host.store.path, bots, strictness)
    await simcord_env.settle()
    yield world
    for key in [
        key for key, picture in _DRAWN.items() if not picture.done() or picture.cancelled()
    ]:
        del _DRAWN[key]  # Its loop is about to close.
    assert not world.unanswered()
    assert not strictness.breaches


@pytest.fixture
def blank_panels(monkeypatch):
    """For whole games that look at no panel's picture: drawing them would be half of the time."""
    draw, blank = painter.Painter.draw, encode(Image.new("RGB", (64, 64)))

    async def boards_only(self, pictures, part, *arguments):
        if part == "board":
            return await draw(self, pictures, part, *arguments)
        return Picture(part, blank, "A panel")

    monkeypatch.setattr(painter.Painter, "draw", boards_only)


@pytest.fixture
def quick(monkeypatch):
    """For tests that look at no picture and need no worker process."""
    skip_drawing_and_workers(monkeypatch)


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
    """As `play_to`, with the turns neither typed nor posted. A negative count is from the end."""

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
