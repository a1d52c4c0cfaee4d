"""Telling what a file is: a database of which format, another program's, or a damaged one."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import resources
from pathlib import Path

APPLICATION_ID = int.from_bytes(b"TZOL")
OLDEST_SQLITE = (3, 37)
"""The first with STRICT tables."""
BUSY_SECONDS = 1

_GZIP = b"\x1f\x8b"
_SQLITE = b"SQLite format 3\0"
_JOURNAL_BYTE, _ROLLBACK_JOURNAL = 18, b"\x01"
"""Where the file's header says whether it uses a write-ahead log."""


class UnusableDatabase(Exception):
    """The bot cannot use a database file, for the reason in the message."""


class ForeignDatabase(UnusableDatabase):
    def __init__(self) -> None:
        super().__init__("it belongs to another program")


def migrations() -> list[str]:
    """Return the scripts in order. A database's `user_version` is how many it has had."""
    files = resources.files("bot.store").joinpath("migrations").iterdir()
    scripts = sorted(
        (file for file in files if file.name.endswith(".sql")), key=lambda file: file.name
    )
    return [script.read_text(encoding="utf-8") for script in scripts]


def uri(path: Path, mode: str) -> str:
    return f"{path.absolute().as_uri()}?mode={mode}"


@contextmanager
def connected(path: Path, mode: str = "ro") -> Iterator[sqlite3.Connection]:
    """Open a blocking connection, for work on a whole file in a thread or a command."""
    connection = sqlite3.connect(
        uri(path, mode), uri=True, isolation_level=None, timeout=BUSY_SECONDS
    )
    connection.text_factory = tolerant_text
    with closing(connection):
        yield connection


def tolerant_text(data: bytes) -> str:
    """Decode stored text so that bytes which have rotted spoil one value, not a whole query."""
    return data.decode(errors="replace")


def require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        needed = ".".join(map(str, OLDEST_SQLITE))
        raise UnusableDatabase(
            f"this Python has SQLite {sqlite3.sqlite_version}, and the bot needs {needed} or "
            "later, so use a Python from `uv python install`, or the Docker image"
        )


def _header(path: Path) -> bytes:
    """Read a file's first bytes. Closing it drops this process's SQLite locks on it."""
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(100)


def is_compressed(path: Path) -> bool:
    return _header(path).startswith(_GZIP)


def has_stale_log(path: Path) -> bool:
    """Say whether a `-wal` file lies beside a database that cannot have written it.

    SQLite would mix its pages in all the same. The bot's backups use no write-ahead log.
    """
    log, header = Path(f"{path.resolve()}-wal"), _header(path)
    if not (log.is_file() and log.stat().st_size):
        return False
    return not header.startswith(_SQLITE) or header[_JOURNAL_BYTE:].startswith(_ROLLBACK_JOURNAL)


def require_safe_to_open(path: Path) -> None:
    """Refuse what SQLite would misread, or would damage further by opening it."""
    require_recent_sqlite()
    if is_compressed(path):
        raise UnusableDatabase(
            "it is a compressed backup, so put it in place with `tzolkin restore`"
        )
    if has_stale_log(path):
        raise UnusableDatabase(
            f"{path.name}-wal beside it is left from another database, so run `tzolkin restore`"
        )


def version_of(connection: sqlite3.Connection) -> int:
    """Return the format of a database that this release can use. An empty one has 0."""
    owner, version, objects = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_schema)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if objects and owner != APPLICATION_ID:
        raise ForeignDatabase
    if version > len(migrations()):
        raise UnusableDatabase("a newer release wrote it, so upgrade the bot")
    return int(version)


def with_advice(error: Exception) -> str:
    """Word an error from opening the database, with the way out if it shows damage."""
    reason = str(error).rstrip(".")
    return f"{reason}, so run `tzolkin restore`" if shows_damage(error) else reason


def shows_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # The rest of it is a finer code.
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def require_whole(connection: sqlite3.Connection) -> None:
    """Read every page and index, and refuse a database in which any is damaged."""
    [verdict] = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise UnusableDatabase(f"it is damaged ({verdict.splitlines()[-1]})")


def has_tables(connection: sqlite3.Connection) -> bool:
    """Say whether anyone has ever opened a game table. The bot never deletes one."""
    return connection.execute("SELECT 1 FROM tables LIMIT 1").fetchone() is not None
