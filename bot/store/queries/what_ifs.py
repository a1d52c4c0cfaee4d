"""The lines that people try out from a game's positions, and those that they have shared."""

from collections.abc import Sequence
from contextlib import suppress

import msgspec

from bot.store.database import Store, as_json
from bot.store.models import TriedEntry
from bot.store.statements import Statement


async def _line(store: Store, sql: str, *values: object) -> tuple[TriedEntry, ...]:
    """Load a line. A damaged one counts as empty, since nothing depends on it."""
    for (text,) in await store.rows(sql, *values):
        with suppress(ValueError):
            return msgspec.json.decode(text, type=tuple[TriedEntry, ...])
    return ()


async def own(store: Store, table_id: int, user_id: int, turn: int) -> tuple[TriedEntry, ...]:
    sql = "SELECT line FROM what_ifs WHERE table_id = ? AND user_id = ? AND turn = ?"
    return await _line(store, sql, table_id, user_id, turn)


def keep(table_id: int, user_id: int, turn: int, line: Sequence[TriedEntry]) -> Statement:
    if not line:
        sql = "DELETE FROM what_ifs WHERE table_id = ? AND user_id = ? AND turn = ?"
        return Statement(sql, (table_id, user_id, turn))
    sql = "REPLACE INTO what_ifs VALUES (?, ?, ?, ?)"
    return Statement(sql, (table_id, user_id, turn, as_json(line)))


async def shared(store: Store, table_id: int, turn: int, mark: int) -> tuple[TriedEntry, ...]:
    sql = "SELECT line FROM shared_lines WHERE table_id = ? AND turn = ? AND mark = ?"
    return await _line(store, sql, table_id, turn, mark)


def share(table_id: int, turn: int, mark: int, line: Sequence[TriedEntry]) -> Statement:
    sql = "REPLACE INTO shared_lines VALUES (?, ?, ?, ?)"
    return Statement(sql, (table_id, turn, mark, as_json(line)))


def unshare(table_id: int, turn: int, mark: int) -> Statement:
    sql = "DELETE FROM shared_lines WHERE table_id = ? AND turn = ? AND mark = ?"
    return Statement(sql, (table_id, turn, mark))
