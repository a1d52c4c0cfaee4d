"""Stand-ins for the bot's slowest work, for tests that look at no picture, process or thread."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager
from functools import cache
from unittest.mock import patch

from PIL import Image

from bot.host.jobs.painter import Painter
from bot.host.jobs.workers import Workers
from bot.store import database
from bot.store.disk import formats
from engine.tiwanaku import scenarios
from engine.tzolkin.coach import judgement, judging, playouts, suggesting
from engine.tzolkin.computer.weighing import Effort
from renderer.picture import Picture, encode

REAL_DRAW, REAL_ASK = Painter.draw, Workers._ask
BLANK = encode(Image.new("RGB", (64, 64)))
_REAL_DEAL = scenarios.make
_drawn, _dealt = {}, {}


async def draw_once(painter, pictures, part, view, names, recent, band=None):
    """Give a blank picture. Each part of each game is drawn once, to show that it can be."""
    if (key := (pictures, part, band)) not in _drawn:
        _drawn[key] = await REAL_DRAW(painter, pictures, part, view, names, recent, band)
    return Picture(_drawn[key].part, BLANK, "A blank picture")


async def work_here(workers, function, arguments):
    """Do a worker's job in this process, and skip the film."""
    return b"GIF" if function.__name__ == "movie" else function(*arguments)


async def think_little(workers, function, arguments):
    """Do as `work_here` does, with every computer playing as `easy`."""
    if function.__name__ == "choose":
        view, _, rng = arguments
        arguments = view, "easy", rng
    return await work_here(workers, function, arguments)


def deal_once(columns, rng):
    """Make a scenario of Tiwanaku, or give the one that was made from this state of `rng`."""
    if (key := (columns, rng.getstate())) not in _dealt:
        _dealt[key] = _REAL_DEAL(columns, rng), rng.getstate()
    scenario, after_dealing = _dealt[key]
    rng.setstate(after_dealing)
    return scenario


@contextmanager
def brief_coach():
    """Have the coach take all its steps, but look less far ahead and play out less often."""
    budget = playouts.Budget(fewest=3, most=3, work=0)
    # An outlook scores every seat, and in two rounds one of them may never get to move.
    outlook = patch.object(playouts, "ROUNDS", 3)(playouts.outlook)
    with (
        patch.object(judgement, "EFFORT", Effort(kept=(3,), plans=1)),
        patch.multiple(playouts, ROUNDS=2, outlook=outlook),
        patch.object(suggesting, "BUDGET", budget),
        patch.multiple(judging, BUDGET=budget, OUTLOOKS=3),
    ):
        yield


@cache
def _migrated():
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(";".join(formats.migrations()))
        connection.execute(f"PRAGMA application_id = {formats.APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(formats.migrations())}")
        return connection.serialize()


def ready_database(path):
    """Write an empty database of today's format, so that the bot has no migrations to run."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_migrated())
    return path


def unsynced_writes():
    """Return a context in which a commit does not wait for the disk."""
    return patch.object(database, "PRAGMAS", database.PRAGMAS + " PRAGMA synchronous = OFF;")


async def query_here(connection, function, *arguments, **options):
    """Run a query in the caller's thread, and then let other tasks go on, as aiosqlite does.

    simcord polls for a thread's answers, which costs more than the queries do.
    """
    if not (connection._running and connection._connection):
        raise ValueError("Connection closed")
    try:
        return function(*arguments, **options)
    finally:
        await asyncio.sleep(0)
