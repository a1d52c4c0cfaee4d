"""Consistent copies of the database, taken while it is in use."""

import asyncio
import os
import sqlite3
import threading
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

DAILY_KEPT = 7
UPGRADE_KEPT = timedelta(days=30)
_PAGES_AT_A_TIME, _PAUSE = 256, 0.05
"""A gentle copy takes at most 20 MB a second."""


class BackupFailed(Exception):
    """Says why. No half-written copy is left behind."""


def folder_of(database: Path) -> Path:
    return database.with_name(f"{database.name}-backups")


async def copy(database: Path, target: Path, gently: bool = False) -> None:
    """One file with everything committed so far. Writers are not held up meanwhile."""
    stop = threading.Event()
    try:
        await asyncio.to_thread(_copy, database, target, stop, _PAUSE if gently else 0)
    finally:
        stop.set()


def _copy(database: Path, target: Path, stop: threading.Event, pause: float) -> None:
    partial, uri = _prepare(database, target)
    try:
        with (
            partial.open("r+b") as file,
            closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as source,
            closing(sqlite3.connect(partial)) as duplicate,
        ):

            def breathe(*_: int) -> None:
                os.fsync(file)  # All at once at the end, it would stall the bot's own commits.
                if stop.wait(pause):
                    raise InterruptedError("it was stopped")

            # Without one long read, the copy would start again at every commit.
            source.executescript("BEGIN; SELECT count(*) FROM sqlite_schema")
            source.backup(duplicate, pages=_PAGES_AT_A_TIME, progress=breathe)
            duplicate.execute("PRAGMA journal_mode = DELETE")
        partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise BackupFailed(f"Cannot copy {database} to {target}: {error}.") from error
    finally:
        partial.unlink(missing_ok=True)


def _prepare(database: Path, target: Path) -> tuple[Path, str]:
    if not database.is_file():
        raise BackupFailed(f"There is no database at {database}. Check TZOLKIN_DATABASE.")
    try:
        if target.exists():
            raise BackupFailed(f"{target} exists already. Name a new file.")
        partial = target.absolute().with_name(f"{target.name}.partial")
        partial.parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        partial.touch(0o600)  # It holds every game's secrets.
    except OSError as error:
        raise BackupFailed(f"Cannot write {target}: {error.strerror}.") from error
    return partial, f"{database.absolute().as_uri()}?mode=ro"


async def before_upgrade(database: Path, version: int) -> None:
    name = f"before-upgrade-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}-version-{version}.sqlite3"
    await copy(database, folder_of(database) / name)


async def daily(database: Path, now: float) -> None:
    """Take today's copy unless it is there, and drop those that have had their time."""
    today, folder = datetime.fromtimestamp(now, UTC), folder_of(database)
    target = folder / f"daily-{today:%Y-%m-%d}.sqlite3"
    if target.exists():
        return
    await copy(database, target, gently=True)
    expired = f"before-upgrade-{today - UPGRADE_KEPT:%Y-%m-%d}"
    old_upgrades = [it for it in folder.glob("before-upgrade-*") if it.name < expired]
    old_dailies = sorted(folder.glob("daily-*.sqlite3"))[:-DAILY_KEPT]
    for path in (*old_upgrades, *old_dailies, *folder.glob("daily-*.partial")):
        path.unlink()
