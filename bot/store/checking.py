"""Looking a database over without changing it, also while a bot is using it."""

import asyncio
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from bot.store.disk import backups, files, formats
from bot.store.disk.formats import UnusableDatabase
from bot.store.queries import facts

_NEARLY_THE_SAME = 0.85
_MIXED_UP = """
    SELECT count(*) FROM tables WHERE started_at IS NOT NULL AND (
        NOT EXISTS (SELECT 1 FROM setups WHERE table_id = id)
        OR NOT EXISTS (SELECT 1 FROM seats WHERE table_id = id)
        OR turn != (SELECT count(*) FROM turns WHERE table_id = id))"""


class Figures(NamedTuple):
    tables: dict[str, int]
    """How many tables have each status."""
    parked: int
    posts_owed: int
    """The posts of tables that are parked for their channel are not counted."""
    computers_to_move: int
    connected_at: float | None
    moved_at: float | None
    clock_error: float | None
    """How far the machine's clock was ahead of Discord's, in seconds."""


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        formats.require_safe_to_open(path)
        with formats.connected(path) as connection:
            yield connection
    except (OSError, sqlite3.Error, UnusableDatabase) as error:
        raise UnusableDatabase(f"Cannot use {path}: {formats.with_advice(error)}.") from error


def figures(path: Path) -> Figures:
    """Read how the bot is doing, quickly whatever the size of the file."""
    with _opened(path) as connection:
        if formats.version_of(connection) < len(formats.migrations()):
            raise UnusableDatabase("the bot has yet to upgrade it")
        tables = dict(connection.execute("SELECT status, count(*) FROM tables GROUP BY 1"))
        rest = connection.execute(
            """SELECT (SELECT count(parked) FROM tables),
                (SELECT count(*) FROM outbox CROSS JOIN tables ON tables.id = table_id
                 WHERE parked IS NOT 'channel'),
                (SELECT count(*) FROM seats WHERE computer IS NOT NULL AND call IS NOT NULL),
                (SELECT CAST(value AS REAL) FROM facts WHERE name = ?),
                (SELECT CAST(value AS REAL) FROM facts WHERE name = ?),
                (SELECT CAST(value AS REAL) FROM facts WHERE name = ?)""",
            (facts.CONNECTED, facts.OUTBOX_MOVED, facts.CLOCK_ERROR),
        ).fetchone()
    return Figures(tables, *rest)


async def report(path: Path) -> str:
    """Check all of a database and say what it holds, or raise `UnusableDatabase`."""
    return await asyncio.to_thread(_report, path)


def _report(path: Path) -> str:
    with _opened(path) as connection:
        if in_the_way := files.owned_by_root(path):
            owner = ":".join(map(str, files.service_user(path) or ()))
            names = " ".join(f"'{file}'" for file in in_the_way)
            raise UnusableDatabase(
                f"root owns files that the bot's user needs, so run chown -R {owner} {names}"
            )
        connection.execute("BEGIN")  # A running bot's commits must not fall between two checks.
        version = formats.version_of(connection)
        backups.require_none_lost(path, connection)
        if version == 0:
            raise UnusableDatabase("it is empty, so run `tzolkin restore`, or delete it")
        try:
            formats.require_whole(connection)
            _require_consistent(connection)
        except (sqlite3.DatabaseError, UnusableDatabase) as error:
            raise UnusableDatabase(f"{error}, so run `tzolkin restore`") from error
        running, parked = connection.execute(
            "SELECT count(*), count(parked) FROM tables WHERE closed_at IS NULL"
        ).fetchone()
    holds = f"{running} open tables, {parked} of them parked"
    if version < len(formats.migrations()):
        return f"{holds}, in format {version}, which the next start upgrades"
    return holds


def _require_consistent(connection: sqlite3.Connection) -> None:
    """Refuse pages from two different moments, which can each be sound by themselves."""
    if connection.execute("SELECT 1 FROM sqlite_schema WHERE name = 'turns_1'").fetchone():
        return  # An upgrade is still moving the turns.
    has_orphans = connection.execute("PRAGMA foreign_key_check").fetchone() is not None
    if has_orphans or connection.execute(_MIXED_UP).fetchone()[0]:
        raise UnusableDatabase("its games and their turns do not match")


def require_may_be_made(path: Path) -> None:
    """Refuse, as a start would, to make a new database at this path."""
    require_not_misspelt(path)
    try:
        formats.require_safe_to_open(path)
        backups.require_none_lost(path, None)
    except UnusableDatabase as error:
        raise UnusableDatabase(f"Cannot use {path}: {error}.") from error


def require_not_misspelt(path: Path) -> None:
    """Refuse to make a new database when one exists under nearly the same path."""
    if path.exists():
        return
    place = files.nearest_existing(path.absolute())
    candidates = [place]
    for part in path.absolute().relative_to(place).parts:
        candidates = [child for folder in candidates for child in _named_like(folder, part)]
    for candidate in filter(_has_been_run_on, candidates):
        raise UnusableDatabase(
            f"There is no database at {path}, but there is one at {candidate}. Correct "
            "TZOLKIN_DATABASE, or if you want a second database, make an empty file there."
        )


def _named_like(folder: Path, name: str) -> list[Path]:
    try:
        names = [child.name for child in folder.iterdir()]
    except OSError:
        return []
    same_stem = [other for other in names if Path(other).stem.lower() == Path(name).stem.lower()]
    alike = get_close_matches(name, names, cutoff=_NEARLY_THE_SAME)
    return [folder / other for other in dict.fromkeys(same_stem + alike)]


def _has_been_run_on(path: Path) -> bool:
    """Tell a bot's database from a copy or any other file by its lock file."""
    return path.is_file() and files.beside(path, ".lock").exists()
