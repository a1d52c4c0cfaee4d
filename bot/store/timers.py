"""Things due at a set time."""

from typing import NamedTuple

from bot.store.database import Statement, Store


class Timer(NamedTuple):
    table_id: int
    kind: str
    due_at: float


async def earliest(store: Store) -> Timer | None:
    rows = await store.rows("SELECT table_id, kind, due_at FROM timers ORDER BY due_at LIMIT 1")
    return Timer(*rows[0]) if rows else None


def save(timer: Timer) -> Statement:
    return Statement("REPLACE INTO timers VALUES (?, ?, ?)", timer)


def remove(table_id: int, kind: str) -> Statement:
    return Statement("DELETE FROM timers WHERE table_id = ? AND kind = ?", (table_id, kind))
