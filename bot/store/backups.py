"""Consistent copies of the database, taken while it is in use."""

import asyncio
import gzip
import os
import shutil
import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import IO

DAILY_KEPT = 7
UPGRADE_KEPT = timedelta(days=30)
_PAGES_AT_A_TIME, _PAUSE = 256, 0.05
"""A gentle copy takes at most 20 MB a second."""
_CHUNK = 2**20
_SPARE = 100_000_000


class BackupFailed(Exception):
    """Says why. No half-written copy is left behind."""


def folder_of(database: Path) -> Path:
    return database.with_name(f"{database.name}-backups")


def is_compressed(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(2) == b"\x1f\x8b"


def dailies(database: Path) -> list[Path]:
    """Oldest first. The first release's are not compressed."""
    found = folder_of(database).glob("daily-*")
    return sorted(it for it in found if it.name.endswith((".sqlite3", ".sqlite3.gz")))


def megabytes(size: int) -> str:
    return f"{size / 1e6:,.1f} MB"


def lack_of_room(database: Path) -> str:
    """Empty if there is enough. A backup is copied whole before it is compressed."""
    free, needed = shutil.disk_usage(database).free, 2 * database.stat().st_size + _SPARE
    return (
        f"The disk is nearly full: {megabytes(free)} is free, and {megabytes(needed)} should be."
    ) * (free < needed)


async def copy(database: Path, target: Path, gently: bool = False) -> None:
    """One file with everything committed so far, compressed if its name ends in `.gz`.

    Writers are not held up meanwhile.
    """
    stop = threading.Event()
    try:
        await asyncio.to_thread(_copy, database, target, stop, _PAUSE if gently else 0)
    finally:
        stop.set()


def _copy(database: Path, target: Path, stop: threading.Event, pause: float) -> None:
    def breathe(file: IO[bytes]) -> None:
        os.fsync(file)  # All at once at the end, it would stall the bot's own commits.
        if stop.wait(pause):
            raise InterruptedError("it was stopped")

    partial, uri = _prepare(database, target)
    compressed = partial.with_suffix(".packed.partial")
    try:
        _duplicate(uri, partial, breathe)
        if target.suffix == ".gz":
            _compress(partial, compressed, breathe)
            compressed.replace(partial)
        partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise BackupFailed(f"Cannot copy {database} to {target}: {error}.") from error
    finally:
        partial.unlink(missing_ok=True)
        compressed.unlink(missing_ok=True)


def _duplicate(uri: str, target: Path, breathe: Callable[[IO[bytes]], None]) -> None:
    with (
        target.open("r+b") as file,
        closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as source,
        closing(sqlite3.connect(target)) as duplicate,
    ):
        # Without one long read, the copy would start again at every commit.
        source.executescript("BEGIN; SELECT count(*) FROM sqlite_schema")
        source.backup(duplicate, pages=_PAGES_AT_A_TIME, progress=lambda *_: breathe(file))
        duplicate.execute("PRAGMA journal_mode = DELETE")


def _compress(source: Path, target: Path, breathe: Callable[[IO[bytes]], None]) -> None:
    target.touch(0o600)
    with source.open("rb") as plain, target.open("wb") as file:
        with gzip.GzipFile("", "wb", compresslevel=1, fileobj=file) as packer:
            while chunk := plain.read(_CHUNK):
                packer.write(chunk)
                breathe(file)
        file.flush()
        os.fsync(file)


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
    name = f"before-upgrade-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}-version-{version}.sqlite3.gz"
    _drop_unfinished(database)
    await copy(database, folder_of(database) / name)


async def daily(database: Path, now: float) -> None:
    """Take today's copy unless it is there, and drop those that have had their time."""
    today, folder = datetime.fromtimestamp(now, UTC), folder_of(database)
    target = folder / f"daily-{today:%Y-%m-%d}.sqlite3.gz"
    if target.exists():
        return
    _drop_unfinished(database)
    await copy(database, target, gently=True)
    expired = f"before-upgrade-{today - UPGRADE_KEPT:%Y-%m-%d}"
    old_upgrades = [it for it in folder.glob("before-upgrade-*") if it.name < expired]
    for path in (*old_upgrades, *dailies(database)[:-DAILY_KEPT]):
        path.unlink()


def _drop_unfinished(database: Path) -> None:
    """What a kill left behind."""
    for kind in ("daily", "before-upgrade"):
        for path in folder_of(database).glob(f"{kind}-*.partial*"):
            path.unlink()
