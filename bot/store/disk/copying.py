"""Making a checked copy of the database while it is in use, and unpacking one again."""

import asyncio
import gzip
import os
import shutil
import sqlite3
import threading
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from bot.store.disk import files, formats, rollback
from bot.store.disk.formats import UnusableDatabase

_PAGES_AT_A_TIME, _PAUSE = 256, 0.05
"""A gentle copy takes at most 20 MB a second."""
_CHUNK = 2**20
_STEPS_BETWEEN_LOOKS = 100_000


class BackupFailed(Exception):
    """A backup failed, for the reason in the message. No half-written copy is left behind."""


class _Pace:
    """Slows a copy down, and stops it when its caller is cancelled."""

    def __init__(self, pause: float = 0) -> None:
        self.stop, self._pause = threading.Event(), pause

    def after_writing(self, file: IO[bytes]) -> None:
        os.fsync(file)  # One big sync at the end would stall the bot's own commits.
        if self.stop.wait(self._pause):
            raise InterruptedError("it was stopped")

    def is_stopped_after_reading(self) -> bool:
        """Rest briefly, and say whether the copy has been stopped.

        Checking takes a whole core unless it rests too, though it needs shorter rests than writing.
        """
        return self.stop.wait(self._pause / 4)


async def copy(
    database: Path, target: Path, gently: bool = False, played_on_from: float | None = None
) -> None:
    """Write everything committed so far to one new file, compressed if its name ends in `.gz`.

    Writers are not held up. If the bot plays on, `played_on_from` is the time now, and the copy is
    marked so that a bot which starts on it knows that its games have gone back.
    """
    pace = _Pace(_PAUSE if gently else 0)
    try:
        await asyncio.to_thread(copy_and_wait, database, target, played_on_from, pace)
    finally:
        pace.stop.set()


def copy_and_wait(
    database: Path, target: Path, played_on_from: float | None = None, pace: _Pace | None = None
) -> None:
    """Do what `copy` does, in this thread."""
    pace = pace or _Pace()
    partial = _prepare(database, target)
    try:
        _duplicate(database, partial, pace.after_writing)
        with formats.connected(partial, "rw") as duplicate:
            duplicate.set_progress_handler(pace.is_stopped_after_reading, _STEPS_BETWEEN_LOOKS)
            formats.require_whole(duplicate)
            if played_on_from is not None:
                rollback.mark_copy(duplicate, played_on_from)
        if target.suffix == ".gz":
            compress(partial, target, pace)
        else:
            files.rename_durably(partial, target)
    except (OSError, sqlite3.Error, UnusableDatabase) as error:
        raise BackupFailed(f"Cannot copy {database} to {target}: {error}.") from error
    finally:
        partial.unlink(missing_ok=True)


def _prepare(database: Path, target: Path) -> Path:
    """Make the empty file that the copy is written to until it is whole."""
    if not database.is_file():
        raise BackupFailed(f"There is no database at {database}. Check TZOLKIN_DATABASE.")
    try:
        if target.exists():
            raise BackupFailed(f"{target} exists already. Name a new file.")
        partial = target.absolute().with_name(f"{target.name}.partial")
        partial.parent.mkdir(files.PRIVATE_FOLDER, parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        partial.touch(files.PRIVATE_FILE)
    except OSError as error:
        raise BackupFailed(f"Cannot write {target}: {error.strerror}.") from error
    return partial


def _duplicate(database: Path, target: Path, after_writing: Callable[[IO[bytes]], None]) -> None:
    with (
        target.open("r+b") as file,
        formats.connected(database) as source,
        formats.connected(target, "rw") as duplicate,
    ):
        # Without one long read, the copy would start again at every commit.
        source.executescript("BEGIN; SELECT count(*) FROM sqlite_schema")
        source.backup(duplicate, pages=_PAGES_AT_A_TIME, progress=lambda *_: after_writing(file))
        duplicate.execute("PRAGMA journal_mode = DELETE")


def compress(source: Path, target: Path, pace: _Pace | None = None) -> None:
    """Gzip a file to a private one, which gets its name only once it has been read back."""
    pace = pace or _Pace()
    partial = target.with_name(f"{target.name}.packed.partial")
    try:
        partial.touch(files.PRIVATE_FILE)
        with (
            source.open("rb") as plain,
            partial.open("wb") as file,
            gzip.GzipFile("", "wb", compresslevel=1, fileobj=file) as packer,
        ):
            while chunk := plain.read(_CHUNK):
                packer.write(chunk)
                pace.after_writing(file)
        with gzip.open(partial) as written:
            while written.read(_CHUNK):  # At the end it compares checksums.
                if pace.is_stopped_after_reading():
                    raise InterruptedError("it was stopped")
        files.rename_durably(partial, target)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def unpacked(backup: Path, database: Path) -> Iterator[Path]:
    """Lend a checked, plain duplicate of a backup, or raise `UnusableDatabase`."""
    formats.require_recent_sqlite()
    with files.scratch_folder(database) as folder:
        duplicate = folder / "copy.sqlite3"
        _unpack(backup, duplicate)
        if not duplicate.stat().st_size:
            raise UnusableDatabase("it is empty")
        # A database that was moved aside by hand has its latest turns in its log.
        if (log := files.beside(backup, "-wal")).is_file():
            _unpack(log, files.beside(duplicate, "-wal"))
            if formats.has_stale_log(duplicate):
                files.beside(duplicate, "-wal").unlink()
        _check(duplicate)
        yield duplicate


def _unpack(source: Path, target: Path) -> None:
    target.touch(files.PRIVATE_FILE)
    open_source = gzip.open if formats.is_compressed(source) else open
    try:
        with open_source(source, "rb") as packed, target.open("wb") as plain:
            shutil.copyfileobj(packed, plain, _CHUNK)
    except EOFError as error:
        raise UnusableDatabase("it is cut short") from error
    except (gzip.BadGzipFile, zlib.error) as error:
        raise UnusableDatabase(f"it is damaged ({error})") from error


def _check(duplicate: Path) -> None:
    try:
        with formats.connected(duplicate, "rw") as connection:
            if formats.version_of(connection) == 0:
                raise UnusableDatabase("it is empty")
            connection.execute("PRAGMA journal_mode = DELETE")
            [size] = connection.execute(
                "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            ).fetchone()
            if duplicate.stat().st_size < size:  # SQLite reads the missing bytes as zeros.
                raise UnusableDatabase("it is cut short")
            formats.require_whole(connection)
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
            raise UnusableDatabase("it is not a database") from error
        raise UnusableDatabase(f"it is damaged or cut short ({error})") from error


def taken_at(plain: Path) -> float:
    """Say when a copy was taken. Earlier releases left no mark, so theirs go by its last use."""
    with formats.connected(plain) as connection:
        mark = rollback.mark_of(connection)
        return mark.taken_at if mark else rollback.last_alive(connection)
