"""Putting a backup in the database's place, so that a kill at any point leaves one or the other."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from bot.store.disk import backups, copying, files, formats, rollback, tombstones
from bot.store.disk.formats import ForeignDatabase, UnusableDatabase
from bot.store.disk.rollback import Loss


class NotRestored(Exception):
    """A restore failed, for the one-line reason in the message. The database is as it was."""


class Contents(NamedTuple):
    taken_at: float
    tables: int
    latest_move: float | None


class Outlook(NamedTuple):
    """What restoring a backup will do."""

    backup: Contents
    is_compared: bool
    """The database that it replaces could be read, so tables that did not move are spared."""
    going_back: int
    """How many open tables will be told."""
    vanished: list[tuple[int, int]]
    """The server and channel of each running table that the backup does not have."""


class _Later(NamedTuple):
    """The database on which the bot last ran."""

    connection: sqlite3.Connection
    kept_as: str = ""
    """The name of its backup, if an earlier restore has replaced it already."""


def contents_of(backup: Path, database: Path) -> Contents:
    """Check all of a backup and say what it holds, or raise `UnusableDatabase`."""
    with copying.unpacked(backup, database) as plain:
        return _contents(plain, backup)


def _contents(plain: Path, backup: Path) -> Contents:
    try:
        taken_at = copying.taken_at(plain) or backup.stat().st_mtime
        with formats.connected(plain) as copy:
            [tables] = copy.execute("SELECT count(*) FROM tables").fetchone()
            return Contents(taken_at, tables, rollback.latest_move(copy))
    except (sqlite3.Error, ValueError) as error:
        raise UnusableDatabase(f"it is damaged ({error})") from error


def restore(
    database: Path, backup: Path, now: float, confirm: Callable[[Outlook], None]
) -> Path | None:
    """Replace the database, and return where the old one is kept. `confirm` may raise to stop."""
    try:
        _require_ready(database, backup)
        with copying.unpacked(backup, database) as staged, files.locked(database):
            kept = _prepare(database, backup, staged, now, confirm)
            _swap(database, staged)
        files.drop_scratch_folders(database)
    except (OSError, sqlite3.Error, UnusableDatabase) as error:
        raise NotRestored(f"Cannot restore {backup}: {error}. Nothing was changed.") from error
    return kept


def _require_ready(database: Path, backup: Path) -> None:
    if not backup.is_file():
        raise UnusableDatabase("there is no such file, and `tzolkin restore` lists the backups")
    if database.exists() and backup.samefile(database):
        raise UnusableDatabase("that is the database itself, so name a backup")
    if files.is_in_use(database):
        raise UnusableDatabase("the bot is running, so stop it first")


def _prepare(
    database: Path, backup: Path, staged: Path, now: float, confirm: Callable[[Outlook], None]
) -> Path | None:
    """Keep the old database, and mark the staged copy with what its tables lose."""
    contents, erased = _contents(staged, backup), tombstones.in_folder(backup.parent)
    with formats.connected(staged, "rw") as copy:
        with _later_database(database, copy) as later:
            losses = rollback.losses(copy, later.connection if later else None)
            vanished = []
            if later:
                with suppress(sqlite3.Error):
                    vanished = rollback.vanished(copy, later.connection)
                with suppress(sqlite3.Error):
                    erased |= tombstones.in_database(later.connection)
        confirm(Outlook(contents, later is not None, _count_open(copy, losses), vanished))

        tombstones.write(database, erased)
        kept = _keep(database, now)
        replaced = (later.kept_as or kept.name) if later and kept else ""
        rollback.mark_restored(copy, contents.taken_at, losses, replaced)
    return kept


def _count_open(copy: sqlite3.Connection, losses: dict[int, Loss]) -> int:
    open_tables = copy.execute("SELECT id FROM tables WHERE closed_at IS NULL")
    return sum(table_id in losses for (table_id,) in open_tables)


@contextmanager
def _later_database(database: Path, copy: sqlite3.Connection) -> Iterator[_Later | None]:
    """Open the database on which the bot ran after the copy, or yield None if there is none."""
    with ExitStack() as opened:
        later = None
        try:
            formats.require_safe_to_open(database)
            found = _Later(opened.enter_context(formats.connected(database)))
            formats.version_of(found.connection)
            if mark := rollback.mark_of(found.connection):  # No bot has run on this one yet.
                earlier = files.backups_folder(database) / mark.replaced
                plain = opened.enter_context(copying.unpacked(earlier, database))
                found = _Later(opened.enter_context(formats.connected(plain)), mark.replaced)
            if rollback.last_alive(found.connection) >= rollback.last_alive(copy):
                later = found
        except ForeignDatabase as error:
            raise UnusableDatabase(
                f"{database} belongs to another program, so check TZOLKIN_DATABASE"
            ) from error
        except (OSError, sqlite3.Error, UnusableDatabase, ValueError):
            pass  # It is missing or ruined, so any table may have moved.
        yield later


def _keep(database: Path, now: float) -> Path | None:
    """Put the old database among the backups: as a checked copy, or else byte for byte."""
    log = files.beside(database, "-wal")
    if not any(path.is_file() and path.stat().st_size for path in (database, log)):
        return None
    files.make_folder(database, files.backups_folder(database))
    backups.drop_unfinished(database)
    with suppress(UnusableDatabase, copying.BackupFailed):
        formats.require_safe_to_open(database)
        copying.copy_and_wait(database, kept := backups.new_name(database, "replaced", now))
        return kept
    kept = backups.new_name(database, "replaced", now, "-damaged")
    if log.is_file() and log.stat().st_size:
        copying.compress(log, files.beside(kept, "-wal"))
    if not database.is_file():
        return files.beside(kept, "-wal")
    copying.compress(database, kept)
    return kept


def _swap(database: Path, staged: Path) -> None:
    """Leave the old database whole in its one file, and then rename the new one over it."""
    _empty_log(database)
    files.give_to_service(database, staged, *files.all_of(database))
    for suffix in files.SQLITE_SUFFIXES:
        files.beside(database, suffix).unlink(missing_ok=True)
    files.sync_folder(database.resolve().parent)
    files.rename_durably(staged, database.resolve())


def _empty_log(database: Path) -> None:
    if not database.is_file() or formats.has_stale_log(database):
        return
    try:
        with formats.connected(database, "rw") as old:
            is_busy, *_ = old.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except sqlite3.DatabaseError as error:
        if not formats.shows_damage(error):
            raise
        return  # It is ruined, and its bytes have been kept.
    if is_busy:
        raise UnusableDatabase(f"another program has {database} open, so close that first")
