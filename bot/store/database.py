"""The SQLite file: opening and migrating it, and the one way to write to it."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from itertools import groupby
from pathlib import Path
from typing import Any

import aiosqlite
import msgspec

from bot.store import packing, repacking
from bot.store.disk import backups, files, formats
from bot.store.disk.copying import BackupFailed
from bot.store.disk.formats import APPLICATION_ID, UnusableDatabase, migrations
from bot.store.statements import NotSaved, Statement

PRAGMAS = (
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
    " PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 16000000;"
)
_FLUSH_AGAIN = 60
"""Seconds before a flush that failed is tried again."""

log = logging.getLogger(__name__)


class DamagedRow(Exception):
    """A stored table or season cannot be decoded."""


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _connect(path: Path, mode: str) -> aiosqlite.Connection:
    uri = formats.uri(path, mode)
    return aiosqlite.connect(uri, uri=True, isolation_level=None, timeout=formats.BUSY_SECONDS)


class Store:
    """The open database, with one connection for writes and another for reads.

    Reads have their own because coroutines that share a connection share its transaction.
    """

    def __init__(self, path: Path, now: Callable[[], float] = time.time) -> None:
        self.path = path
        self._now = now
        self._opened = AsyncExitStack()
        self._writing = asyncio.Lock()
        self._next_flush: asyncio.TimerHandle | None = None
        self._flushing: asyncio.Task[None] | None = None

    async def open(self) -> None:
        try:
            self._opened.enter_context(files.locked(self.path))
            version = await asyncio.to_thread(self._prepare_file)
            self._writer = await self._opened.enter_async_context(_connect(self.path, "rw"))
            for function in (packing.packed, packing.unpacked):
                await self._writer.create_function(function.__name__, 1, function)
            await self._migrate(version)
            # Writes share a cursor: one freed on the loop would reset a statement that is in use.
            self._cursor = await self._writer.cursor()
            self._reader = await self._opened.enter_async_context(_connect(self.path, "ro"))
            await repacking.finish(self)
            await self.flush()  # The bot may have been killed while an erasure waited for this.
        except (OSError, sqlite3.Error, NotSaved, UnusableDatabase, BackupFailed) as error:
            await self.close()
            reason = formats.with_advice(error)
            raise UnusableDatabase(f"Cannot use the database {self.path}: {reason}.") from error
        self._reader.text_factory = formats.tolerant_text

    def _prepare_file(self) -> int:
        """Check the file or make it, keep it private, and return its format."""
        formats.require_recent_sqlite()
        files.drop_scratch_folders(self.path)
        if not self.path.exists():
            backups.require_none_lost(self.path, None)
        formats.require_safe_to_open(self.path)
        if not self.path.exists():
            self.path.touch(files.PRIVATE_FILE)  # SQLite gives its side files the same mode.
        with formats.connected(self.path, "rw") as connection:
            version = formats.version_of(connection)
            backups.require_none_lost(self.path, connection)
        files.make_private(self.path)
        return version

    async def _migrate(self, version: int) -> None:
        scripts = migrations()
        if 0 < version < len(scripts):
            log.info("Upgrading the database from format %d: first taking a copy", version)
            await backups.before_upgrade(self.path, version, self._now())
            log.info("Upgrading the database: changing its tables")
        await self._writer.executescript(PRAGMAS)
        for number, script in enumerate(scripts[version:], version + 1):
            await self._writer.executescript(
                f"BEGIN IMMEDIATE; {script}; PRAGMA application_id = {APPLICATION_ID};"
                f" PRAGMA user_version = {number}; COMMIT;"
            )

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._cancel_next_flush()
        async with self._writing:
            await self._opened.aclose()

    async def rows(self, sql: str, *values: object) -> list[Any]:
        return list(await self._reader.execute_fetchall(sql, values))

    async def transaction(self, *statements: Statement) -> None:
        """Commit all of the statements durably, or none. Cancelling the caller does not stop it."""
        await asyncio.shield(self._write(statements))

    async def _write(self, statements: tuple[Statement, ...]) -> None:
        async with self._writing:
            try:
                await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                # Each call is a round trip to the connection's thread, so batch runs of one SQL.
                for sql, alike in groupby(statements, key=lambda statement: statement.sql):
                    await self._cursor.executemany(sql, [statement.values for statement in alike])
                await self._writer.commit()
            except BaseException as error:
                await self._writer.rollback()
                if isinstance(error, sqlite3.OperationalError):
                    raise NotSaved(str(error)) from error
                raise

    async def vacuum(self) -> None:
        async with self._writing:
            try:
                await self._writer.execute_fetchall("VACUUM")
            except sqlite3.OperationalError as error:
                raise NotSaved(str(error)) from error
        await self.flush()

    async def flush(self) -> None:
        """Empty the write-ahead log, so that deleted rows are overwritten in both files.

        A long read, such as a backup's, prevents that. It is then tried again until it works.
        """
        async with self._writing:
            self._cancel_next_flush()
            try:
                [(is_busy, *_)] = await self._writer.execute_fetchall(
                    "PRAGMA wal_checkpoint(TRUNCATE)"
                )
            except sqlite3.OperationalError as error:
                log.warning("Could not empty the write-ahead log: %s", error)
                is_busy = True
            if is_busy:
                loop = asyncio.get_running_loop()
                self._next_flush = loop.call_later(_FLUSH_AGAIN, self._flush_in_background)

    def _flush_in_background(self) -> None:
        self._flushing = asyncio.create_task(self.flush())

    def _cancel_next_flush(self) -> None:
        if self._next_flush:
            self._next_flush.cancel()
            self._next_flush = None
