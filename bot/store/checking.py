"""Looking a database over without changing it, also while a bot is using it."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

import aiosqlite

from bot.store import facts
from bot.store.database import UnusableDatabase, connect, migrations, require_unpacked, version_of


class Figures(NamedTuple):
    tables: dict[str, int]
    """By status."""
    parked: int
    posts_owed: int
    """Less those of parked tables."""
    computers_to_move: int
    connected_at: float | None
    moved_at: float | None


@asynccontextmanager
async def _opened(path: Path) -> AsyncIterator[aiosqlite.Connection]:
    try:
        require_unpacked(path)
        async with connect(path, "ro") as connection:
            yield connection
    except (OSError, sqlite3.Error, UnusableDatabase) as error:
        raise UnusableDatabase(f"Cannot use {path}: {error}.") from error


async def figures(path: Path) -> Figures:
    """Quickly, whatever the size of the file."""
    async with _opened(path) as connection:
        if await version_of(connection) < len(migrations()):
            raise UnusableDatabase("the bot has yet to upgrade it")
        tables = await connection.execute_fetchall("SELECT status, count(*) FROM tables GROUP BY 1")
        [rest] = await connection.execute_fetchall(
            """SELECT (SELECT count(parked) FROM tables),
                (SELECT count(*) FROM outbox CROSS JOIN tables ON tables.id = table_id
                 WHERE parked IS NOT 'channel'),
                (SELECT count(*) FROM seats WHERE computer IS NOT NULL AND call IS NOT NULL),
                (SELECT CAST(value AS REAL) FROM facts WHERE name = ?),
                (SELECT CAST(value AS REAL) FROM facts WHERE name = ?)""",
            (facts.CONNECTED, facts.OUTBOX_MOVED),
        )
    return Figures({row[0]: row[1] for row in tables}, *rest)


async def report(path: Path) -> str:
    """What a sound one holds, or `UnusableDatabase`."""
    async with _opened(path) as connection:
        return await _report(connection)


async def _report(connection: aiosqlite.Connection) -> str:
    version = await version_of(connection)
    [(verdict,)] = await connection.execute_fetchall("PRAGMA quick_check(1)")
    if verdict != "ok":
        raise UnusableDatabase(f"it is damaged, so restore a backup ({verdict})")
    if version < len(migrations()):
        return f"format {version}, which the next start upgrades"
    [(running, parked)] = await connection.execute_fetchall(
        "SELECT count(*), count(parked) FROM tables WHERE closed_at IS NULL"
    )
    return f"{running} open tables, {parked} of them parked"
