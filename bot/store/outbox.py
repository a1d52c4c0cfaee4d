"""Channel messages that are owed. A row is written with the change that it announces."""

import secrets
from typing import Literal, NamedTuple, TypeAlias

from bot.store.database import Statement, Store

Kind: TypeAlias = Literal["lobby", "start", "turn", "vote", "kept", "ended"]


class Letter(NamedTuple):
    id: int
    table_id: int
    kind: Kind
    turn: int
    nonce: str
    attempted_at: float | None


def add(table_id: int, kind: Kind, turn: int) -> Statement:
    return Statement(
        "INSERT INTO outbox (table_id, kind, turn, nonce) VALUES (?, ?, ?, ?)",
        (table_id, kind, turn, secrets.token_hex(10)),
    )


async def next_for(store: Store, table_id: int) -> Letter | None:
    rows = await store.rows(
        f"SELECT {', '.join(Letter._fields)} FROM outbox"
        " WHERE table_id = ? AND sent_at IS NULL ORDER BY id LIMIT 1",
        table_id,
    )
    return Letter(*rows[0]) if rows else None


async def tables_owed(store: Store) -> list[int]:
    rows = await store.rows("SELECT DISTINCT table_id FROM outbox WHERE sent_at IS NULL")
    return [table_id for (table_id,) in rows]


async def lobby_message(store: Store, table_id: int) -> int | None:
    [(message_id,)] = await store.rows(
        "SELECT max(message_id) FROM outbox WHERE table_id = ? AND kind = 'lobby'", table_id
    )
    return int(message_id) if message_id else None


def mark_attempted(letter: Letter, now: float) -> Statement:
    return Statement("UPDATE outbox SET attempted_at = ? WHERE id = ?", (now, letter.id))


def mark_sent(letter: Letter, now: float, message_id: int | None) -> Statement:
    """With no message id, the row was given up or had nothing left to say."""
    sql = "UPDATE outbox SET sent_at = ?, message_id = ? WHERE id = ?"
    return Statement(sql, (now, message_id, letter.id))
