"""Channel messages that are owed. A row is written with the change that it announces."""

import secrets
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

import msgspec
from msgspec import Struct

from bot.store.database import Statement, Store, as_json
from bot.store.models import Seat, Table

Kind: TypeAlias = Literal[
    "lobby",
    "start",
    "turn",
    "finale",
    "reminder",
    "nudge",
    "warning",
    "replaced",
    "vote",
    "failed",
    "paused",
    "resumed",
    "rewound",
    "moved",
    "ended",
]


class About(Struct, frozen=True, omit_defaults=True):
    """What a message needs that the table may no longer show."""

    seat: int | None = None
    name: str = ""
    user_id: int | None = None
    """Both say who had that seat."""
    vote: str = ""
    """An open vote's id, or a failed one's motion."""
    seen: tuple[str, ...] = ()
    idle: bool = False


class News(NamedTuple):
    """A message to be owed."""

    kind: Kind
    calls: Sequence[Seat] = ()
    """The awaited seats that it pings, if they have not moved by the time it is sent."""
    about: About = About()
    turns: int = 1
    """How many of the latest turns it tells."""
    held: bool = False
    """Another computer is about to move, and will share the message."""
    joins_held: bool = False


class Letter(NamedTuple):
    id: int
    table_id: int
    kind: Kind
    first_turn: int
    turn: int
    calls: dict[int, int]
    """Call ids by seat."""
    about: About
    nonce: str
    attempted_at: float | None

    def still_calls(self, table: Table) -> list[Seat]:
        return [it for it in table.seats if it.call and it.call.id == self.calls.get(it.number)]


_ADD = """
    INSERT INTO outbox (table_id, kind, first_turn, turn, calls, about, nonce, held)
    VALUES (?1, ?2,
            coalesce((SELECT first_turn FROM outbox WHERE table_id = ?1 AND held AND ?9), ?3),
            ?4, ?5, ?6, ?7, ?8)"""
_OLDER_HELD = "table_id = ?1 AND held AND id < (SELECT max(id) FROM outbox WHERE table_id = ?1)"


def add(table: Table, news: News) -> list[Statement]:
    """A held row is always the last: the next one either swallows it or lets it go."""
    calls = {seat.number: seat.call.id for seat in news.calls if seat.call}
    told = (table.turn - news.turns + 1, table.turn, as_json(calls), as_json(news.about))
    values = (table.id, news.kind, *told, secrets.token_hex(10), news.held, news.joins_held)
    settle = "DELETE FROM outbox" if news.joins_held else "UPDATE outbox SET held = 0"
    return [Statement(_ADD, values), Statement(f"{settle} WHERE {_OLDER_HELD}", (table.id,))]


async def next_for(store: Store, table_id: int) -> Letter | None:
    columns = ", ".join(Letter._fields)
    sql = f"SELECT {columns} FROM outbox WHERE table_id = ? AND NOT held ORDER BY id LIMIT 1"
    for row in await store.rows(sql, table_id):
        stored = Letter(*row)
        return stored._replace(
            calls=msgspec.json.decode(str(stored.calls), type=dict[int, int]),
            about=msgspec.json.decode(str(stored.about), type=About),
        )
    return None


async def is_behind(store: Store, table_id: int) -> bool:
    return bool(await store.rows("SELECT 1 FROM outbox WHERE table_id = ? LIMIT 1", table_id))


async def owes_ping(store: Store, table_id: int, seat: int, call_id: int) -> bool:
    sql = "SELECT 1 FROM outbox WHERE table_id = ? AND json_extract(calls, ?) = ?"
    return bool(await store.rows(sql, table_id, f'$."{seat}"', call_id))


async def tables_owed(store: Store) -> list[int]:
    """Less the parked ones, whose channels would refuse."""
    rows = await store.rows(
        "SELECT DISTINCT table_id FROM outbox CROSS JOIN tables ON tables.id = table_id"
        " WHERE parked IS NOT 'channel'"
    )
    return [table_id for (table_id,) in rows]


async def lobby_message(store: Store, table_id: int) -> int | None:
    rows = await store.rows("SELECT message_id FROM lobby_messages WHERE table_id = ?", table_id)
    return int(rows[0][0]) if rows else None


def mark_attempted(letter: Letter, now: float) -> Statement:
    return Statement("UPDATE outbox SET attempted_at = ? WHERE id = ?", (now, letter.id))


def mark_sent(letter: Letter, message_id: int | None) -> list[Statement]:
    """With no message id, the row was given up or had nothing left to say."""
    done = [Statement("DELETE FROM outbox WHERE id = ?", (letter.id,))]
    if letter.kind == "lobby" and message_id:
        values = (letter.table_id, message_id)
        done.append(Statement("REPLACE INTO lobby_messages VALUES (?, ?)", values))
    return done
