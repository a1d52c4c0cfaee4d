"""Looking a database over without changing it, also while a bot is using it."""

import sqlite3
from pathlib import Path

import aiosqlite

from bot.store.database import UnusableDatabase, connect, migrations, version_of


async def report(path: Path) -> str:
    """What a sound one holds, or `UnusableDatabase`."""
    try:
        async with connect(path, "ro") as connection:
            return await _report(connection)
    except (OSError, sqlite3.Error, UnusableDatabase) as error:
        raise UnusableDatabase(f"Cannot use {path}: {error}.") from error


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
