"""The SQLite file: opening and migrating it, and the one way to write to it."""

import asyncio
import sqlite3
from importlib import resources
from pathlib import Path
from typing import Any, NamedTuple

import aiosqlite
import msgspec

APPLICATION_ID = int.from_bytes(b"TZOL")


class UnusableDatabase(Exception):
    """Says why the bot cannot start on this file."""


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


class Store:
    """Coroutines that share a connection share its transaction, so reads have their own."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connections: list[aiosqlite.Connection] = []
        self._writing = asyncio.Lock()

    async def open(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._writer = await self._connect("rwc")
            await self._migrate()
            self._reader = await self._connect("ro")
        except (OSError, sqlite3.Error, UnusableDatabase) as error:
            await self.close()
            raise UnusableDatabase(f"Cannot use the database {self.path}: {error}.") from error

    async def _connect(self, mode: str) -> aiosqlite.Connection:
        uri = f"{self.path.absolute().as_uri()}?mode={mode}"
        connection = await aiosqlite.connect(uri, uri=True, isolation_level=None)
        self._connections.append(connection)
        return connection

    async def _migrate(self) -> None:
        [(owner, version, objects)] = await self._writer.execute_fetchall(
            "SELECT *, (SELECT count(*) FROM sqlite_schema)"
            " FROM pragma_application_id, pragma_user_version"
        )
        scripts = migrations()
        if objects and owner != APPLICATION_ID:
            raise UnusableDatabase("it belongs to another program")
        if version > len(scripts):
            raise UnusableDatabase("a newer release wrote it, so upgrade the bot")
        await self._writer.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        )
        for number, script in enumerate(scripts[version:], version + 1):
            await self._writer.executescript(
                f"BEGIN IMMEDIATE; {script}; PRAGMA application_id = {APPLICATION_ID};"
                f" PRAGMA user_version = {number}; COMMIT;"
            )

    async def close(self) -> None:
        async with self._writing:
            while self._connections:
                await self._connections.pop().close()

    async def rows(self, sql: str, *values: object) -> list[Any]:
        return list(await self._reader.execute_fetchall(sql, values))

    async def transaction(self, *statements: Statement) -> None:
        """All of the statements durably, or none. Cancelling the caller does not stop it."""
        await asyncio.shield(self._write(statements))

    async def _write(self, statements: tuple[Statement, ...]) -> None:
        async with self._writing:
            try:
                for statement in (Statement("BEGIN IMMEDIATE"), *statements, Statement("COMMIT")):
                    await self._writer.execute_fetchall(*statement)
            except BaseException:
                await self._writer.rollback()
                raise
