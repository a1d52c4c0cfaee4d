"""The real process starting after three days down, when every table's reminder is due at once."""

import asyncio
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from bot.host.clocks.pace import DAY
from tests.harness.databases.stock import FIRST_ID, multiply, play_originals
from tests.harness.loopback.crowd import Crowd
from tests.harness.loopback.parties import Party
from tests.harness.loopback.process import Launcher, until
from tests.harness.loopback.wire import Wire

TABLES, DOWN_FOR = 3000, 3 * DAY
DIRECT_ONE_IN = 10
"""Of the players, those who also want a direct message, which takes two more requests."""
GIVE_UP = 15
"""Seconds with no new post."""


def prepare(launcher, originals, tables):
    multiply(originals, launcher.database, tables, DOWN_FOR, first_due=360)
    with closing(sqlite3.connect(launcher.database)) as database, database:
        database.execute(
            "INSERT INTO facts VALUES ('last seen alive', ?)", [time.time() - DOWN_FOR]
        )
        database.execute(
            "INSERT INTO people (user_id, direct)"
            f" SELECT user_id, 'on' FROM seats WHERE table_id % {DIRECT_ONE_IN} = 0"
        )


async def turns_meanwhile(launcher, party):
    """Play turns while the reminders go out. Return the longest wait from a move to its post."""
    await party.gather()
    waits, posts = [], launcher.wire.messages[party.channel]
    for _ in range(4):
        await until(
            lambda: not launcher.rows("SELECT 1 FROM outbox WHERE table_id = ?", party.table[0])
        )
        before = len(posts)
        await party.turns(1)
        start = time.perf_counter()
        await until(lambda: len(posts) > before)  # noqa: B023 - called at once.
        waits.append(time.perf_counter() - start)
    return max(waits)


async def run(folder, tables=TABLES, forks=False, **settings):
    await play_originals(folder / "originals.db", [5, 10])
    async with Wire() as wire, Launcher(wire, folder, forks) as launcher:
        prepare(launcher, folder / "originals.db", tables)
        Crowd(launcher, tables)
        party, channels = (
            Party(launcher),
            [wire.messages[FIRST_ID + index] for index in range(tables)],
        )
        await launcher.start(**settings)
        start = progress_at = time.perf_counter()
        await until(lambda: sum(map(bool, channels)) >= tables // 10)
        turn_wait, reminded_by_then = (
            await turns_meanwhile(launcher, party),
            sum(map(bool, channels)),
        )

        posted = 0
        while time.perf_counter() - progress_at < GIVE_UP:
            if len(wire.nonces) > posted:
                posted, progress_at = len(wire.nonces), time.perf_counter()
            elif all(channels) and not launcher.rows("SELECT 1 FROM outbox"):
                break
            await asyncio.sleep(0.5)
        return {
            "tables": tables,
            "rate_limited": wire.rate_limited,
            "owed": sum(not posts for posts in channels),
            "doubled": sum(len(posts) > 1 for posts in channels),
            "seconds": round(progress_at - start, 1),
            "busiest_second": wire.busiest_second,
            "longest_turn_wait_s": round(turn_wait, 2),
            "reminders_behind_turns": tables - reminded_by_then,
            "errors": launcher.log.count(" ERROR "),
        }


def measure():
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(run(Path(folder)))
