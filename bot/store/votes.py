"""Open votes: at most one of each kind at a table."""

from typing import NamedTuple

import msgspec

from bot.store.database import Statement, Store, as_json


class Vote(NamedTuple):
    kind: str
    ayes: frozenset[int]
    noes: frozenset[int]
    """Both hold user ids."""
    closes_at: float


async def load(store: Store, table_id: int, kind: str) -> Vote | None:
    sql = "SELECT ayes, noes, closes_at FROM votes WHERE table_id = ? AND kind = ?"
    for *sides, closes_at in await store.rows(sql, table_id, kind):
        ayes, noes = (msgspec.json.decode(side, type=frozenset[int]) for side in sides)
        return Vote(kind, ayes, noes, closes_at)
    return None


def save(table_id: int, vote: Vote) -> Statement:
    values = (table_id, vote.kind, as_json(vote.ayes), as_json(vote.noes), vote.closes_at)
    return Statement("REPLACE INTO votes VALUES (?, ?, ?, ?, ?)", values)


def remove(table_id: int, kind: str) -> Statement:
    return Statement("DELETE FROM votes WHERE table_id = ? AND kind = ?", (table_id, kind))
