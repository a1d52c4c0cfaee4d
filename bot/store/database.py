"""The SQLite file: opening and migrating it, and the one way to write to it."""

import asyncio
import logging
import sqlite3
from contextlib import AsyncExitStack
from importlib import resources
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import aiosqlite
import msgspec
from filelock import FileLock, Timeout

from bot.store import backups, packing

APPLICATION_ID = int.from_bytes(b"TZOL")
_BUSY_SECONDS = 1

log = logging.getLogger(__name__)


class UnusableDatabase(Exception):
    """Says why the bot cannot start on this file."""


class NotSaved(Exception):
    """The disk is full or the file is locked, say. Nothing of the transaction was kept."""


class Statement(NamedTuple):
    sql: str
    values: tuple[Any, ...] = ()


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def migrations() -> list[str]:
    """In order; a database's `user_version` is how many it has had."""
    files = resources.files("bot.store").joinpath("migrations").iterdir()
    scripts = sorted((file for file in files if file.name.endswith(".sql")), key=lambda f: f.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def connect(path: Path, mode: str) -> aiosqlite.Connection:
    uri = f"{path.absolute().as_uri()}?mode={mode}"
    return aiosqlite.connect(uri, uri=True, isolation_level=None, timeout=_BUSY_SECONDS)


def require_unpacked(path: Path) -> None:
    if backups.is_compressed(path):
        raise UnusableDatabase(
            "it is a compressed backup, so give it back its .gz ending and unpack it with gunzip"
        )


async def version_of(connection: aiosqlite.Connection) -> int:
    """Of a database that this release can use. A new one has 0."""
    [(owner, version, objects)] = await connection.execute_fetchall(
        "SELECT *, (SELECT count(*) FROM sqlite_schema)"
        " FROM pragma_application_id, pragma_user_version"
    )
    if objects and owner != APPLICATION_ID:
        raise UnusableDatabase("it belongs to another program")
    if version > len(migrations()):
        raise UnusableDatabase("a newer release wrote it, so upgrade the bot")
    return int(version)


class Store:
    """Coroutines that share a connection share its transaction, so reads have their own."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._opened = AsyncExitStack()
        self._writing = asyncio.Lock()

    async def open(self) -> None:
        from bot.store import repacking  # It is written in terms of this class.

        try:
            self._claim()
            require_unpacked(self.path)
            self._writer = await self._opened.enter_async_context(connect(self.path, "rwc"))
            for function in (packing.packed, packing.unpacked):
                await self._writer.create_function(function.__name__, 1, function)
            await self._migrate()
            # One for all writes: a cursor freed on the loop would reset a statement that is in use.
            self._cursor = await self._writer.cursor()
            self._reader = await self._opened.enter_async_context(connect(self.path, "ro"))
            await repacking.finish(self)
        except (OSError, sqlite3.Error, NotSaved, UnusableDatabase, backups.BackupFailed) as error:
            await self.close()
            raise UnusableDatabase(f"Cannot use the database {self.path}: {error}.") from error
        # Bytes that have rotted then spoil one value, not every query that meets them.
        self._reader.text_factory = lambda data: data.decode(errors="replace")

    def _claim(self) -> None:
        """One process to a file. The system frees the lock however that process ends."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.path.is_dir():
            raise UnusableDatabase("it is a folder")
        lock = FileLock(f"{self.path.resolve()}.lock", timeout=0, is_singleton=True)
        try:
            self._opened.enter_context(lock)
        except Timeout:
            raise UnusableDatabase("another bot is running on it, so stop that one first") from None

    async def _migrate(self) -> None:
        version, scripts = await version_of(self._writer), migrations()
        if 0 < version < len(scripts):
            log.info("Upgrading the database from format %d: first taking a copy", version)
            await backups.before_upgrade(self.path, version)
            log.info("Upgrading the database: changing its tables")
        await self._writer.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
            " PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 16000000;"
        )
        for number, script in enumerate(scripts[version:], version + 1):
            await self._writer.executescript(
                f"BEGIN IMMEDIATE; {script}; PRAGMA application_id = {APPLICATION_ID};"
                f" PRAGMA user_version = {number}; COMMIT;"
            )

    async def close(self) -> None:
        async with self._writing:
            await self._opened.aclose()

    async def rows(self, sql: str, *values: object) -> list[Any]:
        return list(await self._reader.execute_fetchall(sql, values))

    async def transaction(self, *statements: Statement) -> None:
        """All of the statements durably, or none. Cancelling the caller does not stop it."""
        await asyncio.shield(self._write(statements))

    async def _write(self, statements: tuple[Statement, ...]) -> None:
        async with self._writing:
            try:
                await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                # Each call is a round trip to the connection's thread, so like goes with like.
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
        """Empty the write-ahead log, where deleted rows would linger."""
        async with self._writing:
            await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
