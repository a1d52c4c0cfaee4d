"""Consistent copies of the database, taken while it is in use."""

import asyncio
import os
import sqlite3
from datetime import UTC, datetime, timedelta
from pathlib import Path

import aiosqlite

DAILY_KEPT = 7
UPGRADE_KEPT = timedelta(days=30)


class BackupFailed(Exception):
    """Says why. No half-written copy is left behind."""


def folder_of(database: Path) -> Path:
    return database.with_name(f"{database.name}-backups")


async def copy(database: Path, target: Path) -> None:
    """One file with everything committed so far. Writers are not held up meanwhile."""
    partial, source = _prepare(database, target)
    try:
        async with aiosqlite.connect(source, uri=True) as connection:
            try:
                await connection.execute("VACUUM INTO ?", (str(partial),))
            except asyncio.CancelledError:
                await connection.interrupt()
                raise
        await asyncio.to_thread(_settle, partial, target)
    except (OSError, sqlite3.Error) as error:
        raise BackupFailed(f"Cannot copy {database} to {target}: {error}.") from error
    finally:
        partial.unlink(missing_ok=True)


def _prepare(database: Path, target: Path) -> tuple[Path, str]:
    if not database.is_file():
        raise BackupFailed(f"There is no database at {database}. Check TZOLKIN_DATABASE.")
    if target.exists():
        raise BackupFailed(f"{target} exists already. Name a new file.")
    partial = target.absolute().with_name(f"{target.name}.partial")
    try:
        partial.parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        partial.touch(0o600)  # It holds every game's secrets.
    except OSError as error:
        raise BackupFailed(f"Cannot write {target}: {error.strerror}.") from error
    return partial, f"{database.absolute().as_uri()}?mode=ro"


def _settle(partial: Path, target: Path) -> None:
    """Flushed first, so that a power cut cannot leave a good name on half a copy."""
    with partial.open("r+b") as file:
        os.fsync(file)
    partial.replace(target)


async def before_upgrade(database: Path, version: int) -> None:
    name = f"before-upgrade-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}-version-{version}.sqlite3"
    await copy(database, folder_of(database) / name)


async def daily(database: Path, now: float) -> None:
    """Take today's copy unless it is there, and drop those that have had their time."""
    today, folder = datetime.fromtimestamp(now, UTC), folder_of(database)
    target = folder / f"daily-{today:%Y-%m-%d}.sqlite3"
    if target.exists():
        return
    await copy(database, target)
    expired = f"before-upgrade-{today - UPGRADE_KEPT:%Y-%m-%d}"
    old_upgrades = [it for it in folder.glob("before-upgrade-*") if it.name < expired]
    old_dailies = sorted(folder.glob("daily-*.sqlite3"))[:-DAILY_KEPT]
    for path in (*old_upgrades, *old_dailies, *folder.glob("daily-*.partial")):
        path.unlink()
