"""The marks in a copy of the database that tell a bot starting on it what has gone back.

They are rows of `facts`, which every format has, so a marked copy still opens in its own release.
"""

import sqlite3
from collections.abc import Iterator
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct

from bot.store.models import DraftEntry

Loss: TypeAlias = Literal["moves", "secrets"]
"""What a table may have lost since the copy: only moves, or its secrets too. A turn can reveal
some, and after an ending they are all public."""

HEARTBEAT = "last seen alive"
COPY = "is a copy"
RESTORED = "was restored"
TABLE_PREFIX = "gone back "

_TABLE_DEFAULTS = {
    **dict.fromkeys(("status", "turn", "channel_id", "closed_at", "votes", "ending")),
    "rated": 1,
    "was_advised": 0,
}
_SEAT_DEFAULTS = {
    **dict.fromkeys(("user_id", "computer", "held", "revision", "draft", "note", "preferences")),
    **dict.fromkeys(("plan", "marks"), "{}"),
}
"""Both have the columns that people change. The defaults are for those that format 1 lacks."""


class CopyMark(Struct, frozen=True):
    taken_at: float
    heartbeat: str | None
    """As it was in the copy. If it differs, an older release has run on the copy since."""
    replaced: str = ""
    """The backup that holds the database on which the bot last ran, if there is one."""


def _fact(connection: sqlite3.Connection, name: str) -> str | None:
    row = connection.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
    return str(row[0]) if row else None


def _save(connection: sqlite3.Connection, name: str, value: str) -> None:
    connection.execute("REPLACE INTO facts VALUES (?, ?)", (name, value))


def read_mark(stored: str | None, heartbeat: str | None) -> CopyMark | None:
    """Return the mark of a copy on which no bot has run yet."""
    mark = msgspec.json.decode(stored, type=CopyMark) if stored else None
    return mark if mark and mark.heartbeat == heartbeat else None


def mark_of(connection: sqlite3.Connection) -> CopyMark | None:
    return read_mark(_fact(connection, COPY), _fact(connection, HEARTBEAT))


def was_restored(connection: sqlite3.Connection) -> bool:
    return _fact(connection, RESTORED) is not None


def latest_move(connection: sqlite3.Connection) -> float | None:
    moment: float | None = connection.execute("SELECT max(played_at) FROM turns").fetchone()[0]
    return moment


def last_alive(connection: sqlite3.Connection) -> float:
    """Return the last moment at which a bot is known to have run on this database."""
    [opened_at] = connection.execute("SELECT max(opened_at) FROM tables").fetchone()
    heartbeat = float(_fact(connection, HEARTBEAT) or 0)
    return max(heartbeat, latest_move(connection) or 0, opened_at or 0)


def _unfinished(connection: sqlite3.Connection) -> list[int]:
    """List the tables that are open, or that were ended early and might be reopened."""
    sql = "SELECT id FROM tables WHERE closed_at IS NULL OR (status = 'ended' AND started_at)"
    return [table_id for (table_id,) in connection.execute(sql)]


def mark_copy(copy: sqlite3.Connection, taken_at: float) -> None:
    """Mark a new copy. What follows it is not known yet, so every table assumes the worst."""
    _mark(
        copy,
        CopyMark(taken_at, _fact(copy, HEARTBEAT)),
        dict.fromkeys(_unfinished(copy), "secrets"),
    )


def mark_restored(
    copy: sqlite3.Connection, taken_at: float, losses: dict[int, Loss], replaced: str
) -> None:
    _mark(copy, CopyMark(taken_at, _fact(copy, HEARTBEAT), replaced), losses)
    _save(copy, RESTORED, "yes")


def _mark(copy: sqlite3.Connection, mark: CopyMark, losses: dict[int, Loss]) -> None:
    copy.execute("BEGIN")
    copy.execute("DELETE FROM facts WHERE name GLOB ?", (f"{TABLE_PREFIX}*",))
    _save(copy, COPY, msgspec.json.encode(mark).decode())
    for table_id, loss in losses.items():
        _save(copy, f"{TABLE_PREFIX}{table_id}", loss)
    copy.execute("COMMIT")


def losses(copy: sqlite3.Connection, later: sqlite3.Connection | None) -> dict[int, Loss]:
    """Work out what each table loses by going back from the later database to the copy."""
    found: dict[int, Loss] = {}
    for table_id in _unfinished(copy):
        try:
            loss = _loss(copy, later, table_id) if later else "secrets"
        except sqlite3.Error:  # That part of the later database is damaged.
            loss = "secrets"
        if loss:
            found[table_id] = loss
    return found


def _loss(copy: sqlite3.Connection, later: sqlite3.Connection, table_id: int) -> Loss | None:
    then, now = _position(copy, table_id), _position(later, table_id)
    if then == now:
        return None
    if then is None or now is None or now["closed_at"]:
        return "secrets"
    if now["rated"] < then["rated"] or now["was_advised"] > then["was_advised"]:
        return "secrets"
    revealing_turns = later.execute(
        "SELECT 1 FROM turns WHERE table_id = ? AND number > ? AND reveals",
        (table_id, then["turn"]),
    ).fetchall()
    new_drafts = {seat["draft"] for seat in now["seats"]} - {
        seat["draft"] for seat in then["seats"]
    }
    if revealing_turns or any(map(_reveals, new_drafts)):
        return "secrets"
    return "moves"


def _reveals(draft: str) -> bool:
    """Say whether a stored draft has revealed something. A damaged one may have."""
    try:
        return any(entry.final for entry in msgspec.json.decode(draft, type=list[DraftEntry]))
    except msgspec.DecodeError:
        return True


def _position(connection: sqlite3.Connection, table_id: int) -> dict[str, Any] | None:
    """Read all of a table that its players would miss."""
    tables = "SELECT * FROM tables WHERE id = ?"
    seats = "SELECT * FROM seats WHERE table_id = ? ORDER BY number"
    for table in _rows(connection, tables, table_id, _TABLE_DEFAULTS):
        return table | {"seats": list(_rows(connection, seats, table_id, _SEAT_DEFAULTS))}
    return None


def _rows(
    connection: sqlite3.Connection, sql: str, table_id: int, defaults: dict[str, Any]
) -> Iterator[dict[str, Any]]:
    cursor = connection.execute(sql, (table_id,))
    columns = [column for column, *_ in cursor.description]
    for values in cursor.fetchall():
        row = dict(zip(columns, values, strict=True))
        yield {column: row.get(column, default) for column, default in defaults.items()}


def vanished(copy: sqlite3.Connection, later: sqlite3.Connection) -> list[tuple[int, int]]:
    """List the server and channel of each table that is open now and is not open in the copy."""
    kept = {
        table_id for (table_id,) in copy.execute("SELECT id FROM tables WHERE closed_at IS NULL")
    }
    rows = later.execute("SELECT id, guild_id, channel_id FROM tables WHERE closed_at IS NULL")
    return [
        (guild_id, channel_id) for table_id, guild_id, channel_id in rows if table_id not in kept
    ]
