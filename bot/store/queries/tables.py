"""Loading, finding and saving tables with their seats."""

import logging
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

import msgspec

from bot.store.database import DamagedRow, Store, as_json
from bot.store.models import Seat, Table
from bot.store.statements import Statement

_TABLE_COLUMNS = tuple(
    field for field in Table.__struct_fields__ if field not in ("seats", "closed_votes")
)
_SEAT_COLUMNS = Seat.__struct_fields__
_LOAD = f"""
    SELECT tables.{", tables.".join(_TABLE_COLUMNS)}, seats.{", seats.".join(_SEAT_COLUMNS)}
    FROM tables LEFT JOIN seats ON table_id = id WHERE id {{}} ORDER BY id, number"""
_UPDATES = ", ".join(f"{column} = excluded.{column}" for column in _TABLE_COLUMNS[1:])
_SAVE_TABLE = f"""
    INSERT INTO tables ({", ".join(_TABLE_COLUMNS)}) VALUES (?{", ?" * len(_TABLE_COLUMNS[1:])})
    ON CONFLICT (id) DO UPDATE SET {_UPDATES}"""
_SAVE_SEAT = f"""
    REPLACE INTO seats (table_id, {", ".join(_SEAT_COLUMNS)})
    VALUES (?{", ?" * len(_SEAT_COLUMNS)})"""
_JSON_COLUMNS = {
    *("options", "former_channels", "votes", "unheard", "handovers", "ending"),
    *("draft", "call", "preferences", "paused_call", "plan", "marks"),
}

log = logging.getLogger(__name__)


def _values(row: Table | Seat, columns: tuple[str, ...]) -> list[object]:
    values = ((column, getattr(row, column)) for column in columns)
    return [
        as_json(value) if column in _JSON_COLUMNS and value is not None else value
        for column, value in values
    ]


def _fields(values: tuple[str, ...], columns: tuple[str, ...]) -> dict[str, object]:
    return {
        column: msgspec.json.decode(value) if column in _JSON_COLUMNS and value else value
        for column, value in zip(columns, values, strict=True)
    }


async def load(store: Store, table_id: int) -> Table | None:
    """Load a table and its seats in one statement, so that no commit can fall between them."""
    rows = await store.rows(_LOAD.format("= ?"), table_id)
    return _table(rows) if rows else None


async def load_all(store: Store, table_ids: Sequence[int]) -> list[Table]:
    """Load tables in the order given. Any that is gone or damaged is left out."""
    sql = _LOAD.format("IN (SELECT value FROM json_each(?))")
    rows = await store.rows(sql, as_json(table_ids))
    found = {}
    for table_id, its_rows in groupby(rows, itemgetter(0)):
        try:
            found[table_id] = _table(list(its_rows))
        except DamagedRow as error:
            log.warning("Left out of a list: %s", error)
    return [found[wanted_id] for wanted_id in table_ids if wanted_id in found]


def _table(rows: list[Any]) -> Table:
    split = len(_TABLE_COLUMNS)
    try:
        seats = [_fields(row[split:], _SEAT_COLUMNS) for row in rows if row[split] is not None]
        fields = _fields(rows[0][:split], _TABLE_COLUMNS)
        return msgspec.convert({**fields, "seats": seats}, Table, strict=False)
    except msgspec.DecodeError as error:
        raise DamagedRow(f"table {rows[0][0]} is damaged ({error})") from error


async def latest_in(store: Store, channel_id: int, started: bool = False) -> Table | None:
    """Load the channel's open table, or else its last game. With `started`, skip a lobby."""
    rows = await store.rows(
        "SELECT id FROM tables"
        " WHERE channel_id = ? AND (closed_at IS NULL AND NOT ? OR started_at IS NOT NULL)"
        " ORDER BY closed_at IS NULL DESC, arrival DESC, closed_at DESC, id DESC LIMIT 1",
        *(channel_id, started),
    )
    return await load(store, rows[0][0]) if rows else None


async def moved_on_from(store: Store, guild_id: int, channel_id: int) -> int | None:
    """Find the present channel of a running game that used to be in the given channel."""
    sql = (
        "SELECT channel_id FROM tables, json_each(former_channels)"
        " WHERE guild_id = ? AND closed_at IS NULL AND value = ? ORDER BY tables.id DESC"
    )
    return next(iter(await _ids(store, sql, guild_id, channel_id)), None)


async def _ids(store: Store, sql: str, *values: object) -> list[int]:
    return [table_id for (table_id,) in await store.rows(sql, *values)]


async def of_person(store: Store, user_id: int, closed_too: bool = False) -> list[int]:
    """List the tables where a person has a seat, or can take one back from the computer."""
    sql = (
        "SELECT DISTINCT id FROM seats JOIN tables ON id = table_id"
        " WHERE (user_id = ?1 OR owner_id = ?1) AND (closed_at IS NULL OR ?2) ORDER BY id"
    )
    return await _ids(store, sql, user_id, closed_too)


async def may_await(store: Store, user_id: int) -> list[int]:
    """List a person's open tables at which they are to move, or at which a vote is open."""
    sql = (
        "SELECT DISTINCT id FROM seats JOIN tables ON id = table_id"
        " WHERE (user_id = ?1 OR owner_id = ?1) AND closed_at IS NULL"
        " AND (user_id = ?1 AND call IS NOT NULL OR votes != '[]')"
    )
    return await _ids(store, sql, user_id)


async def count_taken(store: Store, user_id: int) -> int:
    """Count a person's open tables, leaving out invitations that they have not accepted."""
    sql = (
        "SELECT DISTINCT id FROM seats JOIN tables ON id = table_id"
        " WHERE (user_id = ?1 OR owner_id = ?1) AND closed_at IS NULL AND NOT held"
    )
    return len(await _ids(store, sql, user_id))


async def owing_pings(store: Store, user_id: int) -> list[int]:
    sql = "SELECT id FROM tables WHERE unheard != '[]' AND instr(unheard, ?)"
    return await _ids(store, sql, user_id)


async def to_retry(store: Store, guild_id: int) -> list[tuple[int, int]]:
    """List the id and channel of the server's parked tables whose channels may still exist."""
    sql = "SELECT id, channel_id FROM tables WHERE retry_at IS NOT NULL AND guild_id = ?"
    return await store.rows(sql, guild_id)


def retry_all(now: float) -> Statement:
    sql = (
        "UPDATE tables SET retry_at = ?1, wake_at = min(coalesce(wake_at, ?1), ?1)"
        " WHERE retry_at IS NOT NULL"
    )
    return Statement(sql, (now,))


async def open_in_guild(store: Store, guild_id: int) -> list[int]:
    sql = "SELECT id FROM tables WHERE guild_id = ? AND closed_at IS NULL ORDER BY id"
    return await _ids(store, sql, guild_id)


async def awaiting_computers(store: Store) -> list[int]:
    sql = "SELECT DISTINCT table_id FROM seats WHERE computer IS NOT NULL AND call IS NOT NULL"
    return await _ids(store, sql)


async def first_to_wake(store: Store) -> tuple[int, float] | None:
    sql = "SELECT id, wake_at FROM tables WHERE wake_at IS NOT NULL ORDER BY wake_at LIMIT 1"
    return next(iter(await store.rows(sql)), None)


def mark_damaged(table_id: int) -> Statement:
    return Statement("UPDATE tables SET parked = 'damaged' WHERE id = ?", (table_id,))


def wake(table_id: int, moment: float | None) -> Statement:
    return Statement("UPDATE tables SET wake_at = ? WHERE id = ?", (moment, table_id))


def wake_all(now: float) -> Statement:
    """Have every table that waits for a later time work that time out again."""
    return Statement("UPDATE tables SET wake_at = ?1 WHERE wake_at > ?1", (now,))


async def highest_id(store: Store) -> int:
    [(highest,)] = await store.rows("SELECT coalesce(max(id), 0) FROM tables")
    return int(highest)


def save(table: Table) -> list[Statement]:
    return [
        Statement(_SAVE_TABLE, tuple(_values(table, _TABLE_COLUMNS))),
        Statement("DELETE FROM seats WHERE table_id = ?", (table.id,)),
        *(save_seat(table.id, seat) for seat in table.seats),
    ]


def save_seat(table_id: int, seat: Seat) -> Statement:
    return Statement(_SAVE_SEAT, (table_id, *_values(seat, _SEAT_COLUMNS)))
