"""Removing every mention of one person."""

import re

from bot.store.database import Store
from bot.store.disk import tombstones
from bot.store.names import NOBODY
from bot.store.queries import facts
from bot.store.statements import Statement

_JSON_WITH_IDS = {
    "tables": ("votes", "handovers", "unheard", "ending"),
    "seats": ("call", "paused_call"),
    "outbox": ("about",),
    "seasons": ("record",),
}
_COLUMNS_OF_IDS = {
    **dict.fromkeys(
        ("people", "watchers", "results", "careers", "movers", "last_commands", "last_tables"),
        ("user_id",),
    ),
    "what_ifs": ("user_id",),
    "languages": ("user_id",),
    "seats": ("user_id", "owner_id"),
    "tables": ("creator_id",),
}


async def tables_naming(store: Store, user_id: int) -> list[int]:
    """Find the tables with a seat, vote, hand-over or unsent post that may hold the id."""
    rows = await store.rows(
        "SELECT id FROM tables JOIN seats ON table_id = id"
        " WHERE closed_at IS NULL AND ?1 IN (user_id, owner_id) OR instr(votes, ?1)"
        " OR instr(call, ?1) OR instr(paused_call, ?1) OR instr(handovers, ?1)"
        " OR instr(unheard, ?1) OR instr(ending, ?1)"
        " UNION SELECT table_id FROM outbox WHERE instr(about, ?1)",
        user_id,
    )
    return [table_id for (table_id,) in rows]


def the_rest(user_id: int) -> list[Statement]:
    """Erase what is left once they are out of every open table. Their moves stay, under no name."""
    statements = (
        "DELETE FROM people WHERE user_id = ?",
        "DELETE FROM languages WHERE user_id = ?",
        "DELETE FROM last_commands WHERE user_id = ?",
        "DELETE FROM last_tables WHERE user_id = ?",
        "DELETE FROM what_ifs WHERE user_id = ?",
        "DELETE FROM watchers WHERE user_id = ?",
        "DELETE FROM results WHERE user_id = ?",
        "DELETE FROM careers WHERE user_id = ?",
        "UPDATE turns SET user_id = NULL WHERE user_id = ?1"
        " AND table_id IN (SELECT table_id FROM movers WHERE user_id = ?1)",
        "DELETE FROM movers WHERE user_id = ?",
        "UPDATE tables SET creator_id = NULL WHERE creator_id = ?",
        "UPDATE seats SET owner_id = NULL, note = '', plan = '{}', marks = '{}'"
        " WHERE user_id = ?1 OR owner_id = ?1",
        f"UPDATE seats SET user_id = NULL, name = '{NOBODY}' WHERE user_id = ?",
    )
    return [Statement(sql, (user_id,)) for sql in statements]


async def from_damaged_table(store: Store, table_id: int, user_id: int) -> list[Statement]:
    """Strike a person out of a table that cannot be decoded. It can no longer be reopened."""
    return [
        *await _struck_out(store, "tables", "id", table_id, user_id),
        *await _struck_out(store, "seats", "table_id", table_id, user_id),
        *await _struck_out(store, "outbox", "table_id", table_id, user_id),
        Statement("UPDATE tables SET ending = NULL WHERE id = ?", (table_id,)),
    ]


async def from_damaged_season(store: Store, season_id: int, user_id: int) -> list[Statement]:
    return await _struck_out(store, "seasons", "id", season_id, user_id)


async def _struck_out(
    store: Store, sql_table: str, key: str, row_id: int, user_id: int
) -> list[Statement]:
    """Replace the id, and the name that follows it, in the text of the JSON columns."""
    # A damaged byte may be anywhere, so accept any key in front of the name.
    with_name = re.compile(rf'(?<=:){user_id}(.{{1,10}}?:)"(?:[^"\\]|\\.)*"')
    alone = re.compile(rf"(?<!\d){user_id}(?!\d)")
    statements = []
    for column in _JSON_WITH_IDS[sql_table]:
        where = f"WHERE {key} = ? AND instr({column}, ?)"
        sql = f"SELECT {column}, CAST({column} AS BLOB) FROM {sql_table} {where}"
        for text, stored in await store.rows(sql, row_id, user_id):
            cleaned = alone.sub("0", with_name.sub(rf'null\1"{NOBODY}"', text))
            same_row = f"WHERE {key} = ? AND CAST({column} AS BLOB) = ?"
            sql = f"UPDATE {sql_table} SET {column} = ? {same_row}"
            statements.append(Statement(sql, (cleaned, row_id, stored)))
    return statements


async def every_possible_id(store: Store) -> set[int]:
    """Collect each stored number that may be a person's id, to compare with tombstones."""
    found: set[int] = set()
    for sql_table, columns in _COLUMNS_OF_IDS.items():
        for column in columns:
            sql = f"SELECT DISTINCT {column} FROM {sql_table} WHERE {column} IS NOT NULL"
            found.update(user_id for (user_id,) in await store.rows(sql))
    for sql_table, columns in _JSON_WITH_IDS.items():
        for column in columns:
            sql = f"SELECT {column} FROM {sql_table} WHERE {column} != '[]'"
            for (text,) in await store.rows(sql):
                found.update(map(int, re.findall(r"(?<![\d.])\d{1,20}(?![\d.])", text)))
    return found


async def tombstones_carried_out(store: Store) -> set[str]:
    return {name for (name,) in await store.rows(tombstones.CARRIED_OUT)}


def record_tombstone(name: str) -> Statement:
    return facts.save(f"{tombstones.FACT_PREFIX}{name}", "")
