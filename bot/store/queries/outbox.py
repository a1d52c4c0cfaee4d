"""Channel messages that are owed. A row is written with the change that it announces."""

from collections.abc import Sequence
from itertools import starmap
from typing import Literal, NamedTuple, TypeAlias

import msgspec
from msgspec import Struct

from bot.store.database import DamagedRow, Store, as_json
from bot.store.models import Occupant, Seat, Table, Undoing, Unheard, Verdict, Vote, new_nonce
from bot.store.statements import Statement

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
    "reopened",
    "conceded",
    "last call",
    "missed",
    "back",
    "asked back",
    "kept",
    "tally",
    "left",
    "direct",
    "declined",
    "looking",
    "result",
    "restored",
    "language",
]
FOR_THE_BOARD: tuple[Kind, ...] = ("looking", "result")
ASIDES: tuple[Kind, ...] = ("tally", "left", "direct", *FOR_THE_BOARD)
"""These are not new posts in the table's channel, so they go out even while it is closed."""


class About(Struct, frozen=True, omit_defaults=True):
    """What a message needs that the table may no longer show."""

    seat: int | None = None
    """For a rewind, it is a place in `Table.cast`."""
    name: str = ""
    user_id: int | None = None
    """This and `name` say who had that seat."""
    vote: str = ""
    """An open vote's id, or a failed one's motion."""
    idle: bool = False
    by: Occupant = Occupant()
    """Who did it, or asked for the vote that did."""
    by_vote: bool = False
    people: tuple[int, ...] = ()
    """Whom it is for, if not the whole table."""
    channel_id: int = 0
    closed: Vote | None = None
    verdict: Verdict | None = None
    undoing: Undoing = Undoing()
    seen: tuple[str, ...] = ()
    undone: tuple[str, ...] = ()
    """All three are as in a `Vote`."""
    lost_drafts: tuple[int, ...] = ()
    lost_answers: tuple[int, ...] = ()
    """Both are seats."""
    exported_by: str = "nobody"
    conceded: bool = False
    missed: tuple[Unheard, ...] = ()
    successor: Occupant | None = None
    """Who was given that seat."""
    copied_at: float = 0
    """When the backup was taken that the table has gone back to."""
    lost_rating: bool = False
    lost_votes: bool = False


class News(NamedTuple):
    """A message that is to be added to the outbox."""

    kind: Kind
    calls: Sequence[Seat] = ()
    """The awaited seats that it pings, if they have not moved by the time it is sent."""
    about: About = About()
    turns: int = 1
    """How many of the latest turns it tells."""
    held: bool = False
    """Another computer is about to move, and will share the message."""
    joins_held: bool = False
    as_of: int | None = None
    """The turn that it follows, if later ones are committed with it."""


class OutboxRow(NamedTuple):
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
        return [
            seat
            for seat in table.seats
            if seat.call and seat.call.id == self.calls.get(seat.number)
        ]


_ADD = """
    INSERT INTO outbox (table_id, kind, first_turn, turn, calls, about, nonce, held)
    VALUES (?1, ?2,
            coalesce((SELECT first_turn FROM outbox WHERE table_id = ?1 AND held AND ?9), ?3),
            ?4, ?5, ?6, ?7, ?8)"""
_OLDER_HELD = "table_id = ?1 AND held AND id < (SELECT max(id) FROM outbox WHERE table_id = ?1)"


def add(table: Table, news: News) -> list[Statement]:
    """Add a message to the outbox.

    Unless it is an aside, it either absorbs an earlier held message or releases it for sending.
    """
    calls = {seat.number: seat.call.id for seat in news.calls if seat.call}
    last = table.turn if news.as_of is None else news.as_of
    told = (last - news.turns + 1, last, as_json(calls), as_json(news.about))
    values = (table.id, news.kind, *told, new_nonce(), news.held, news.joins_held)
    if news.kind in ASIDES:
        return [Statement(_ADD, values)]
    settle = "DELETE FROM outbox" if news.joins_held else "UPDATE outbox SET held = 0"
    return [Statement(_ADD, values), Statement(f"{settle} WHERE {_OLDER_HELD}", (table.id,))]


async def _load(store: Store, table_id: int, rest: str) -> list[OutboxRow]:
    sql = f"SELECT {', '.join(OutboxRow._fields)} FROM outbox WHERE table_id = ? {rest}"
    try:
        return [
            row._replace(
                calls=msgspec.json.decode(str(row.calls), type=dict[int, int]),
                about=msgspec.json.decode(str(row.about), type=About),
            )
            for row in starmap(OutboxRow, await store.rows(sql, table_id))
        ]
    except msgspec.DecodeError as error:
        raise DamagedRow(f"a post of table {table_id} is damaged ({error})") from error


async def next_for(store: Store, table_id: int) -> OutboxRow | None:
    found = await _load(store, table_id, f"AND NOT held ORDER BY kind NOT IN {ASIDES}, id LIMIT 1")
    return found[0] if found else None


async def all_for(store: Store, table_id: int) -> list[OutboxRow]:
    return await _load(store, table_id, "ORDER BY id")


def reword(row: OutboxRow, about: About) -> Statement:
    return Statement(
        "UPDATE outbox SET about = ? WHERE id = ? AND nonce = ?",
        (as_json(about), row.id, row.nonce),
    )


def drop(table_id: int, kind: Kind | None = None) -> Statement:
    """Delete a table's unsent posts of one kind, or of every kind. Asides are kept."""
    wanted = f"kind = coalesce(?, kind) AND kind NOT IN {ASIDES}"
    return Statement(f"DELETE FROM outbox WHERE table_id = ? AND {wanted}", (table_id, kind))


async def is_behind(store: Store, table_id: int) -> bool:
    sql = f"SELECT 1 FROM outbox WHERE table_id = ? AND kind NOT IN {ASIDES} LIMIT 1"
    return bool(await store.rows(sql, table_id))


async def owes_ping(store: Store, table_id: int, seat: int, call_id: int) -> bool:
    sql = "SELECT 1 FROM outbox WHERE table_id = ? AND json_extract(calls, ?) = ?"
    return bool(await store.rows(sql, table_id, f'$."{seat}"', call_id))


async def tables_owed(store: Store) -> list[int]:
    """List the tables that have unsent posts.

    A table that is parked for its channel counts only for asides, since its agenda retries the
    rest.
    """
    rows = await store.rows(
        "SELECT DISTINCT table_id FROM outbox CROSS JOIN tables ON tables.id = table_id"
        f" WHERE parked IS NOT 'channel' OR kind IN {ASIDES}"
    )
    return [table_id for (table_id,) in rows]


async def lobby_message(store: Store, table_id: int) -> int | None:
    rows = await store.rows("SELECT message_id FROM lobby_messages WHERE table_id = ?", table_id)
    return int(rows[0][0]) if rows else None


async def vote_post(store: Store, table_id: int, vote_id: str) -> tuple[int, int] | None:
    """Find the channel id and message id of a vote's post."""
    sql = "SELECT channel_id, message_id FROM vote_posts WHERE table_id = ? AND vote_id = ?"
    return next(iter(await store.rows(sql, table_id, vote_id)), None)


async def other_vote_posts(store: Store, table_id: int, vote_id: str) -> list[tuple[int, int]]:
    """List the channel and id of each reminder that has the vote's buttons too."""
    sql = "SELECT channel_id, message_id FROM vote_posts WHERE table_id = ? AND vote_id GLOB ?"
    return await store.rows(sql, table_id, f"{vote_id} *")


def keep_other_vote_post(
    table_id: int, vote_id: str, channel_id: int, message_id: int
) -> Statement:
    return keep_vote_post(table_id, f"{vote_id} {message_id}", channel_id, message_id)


def keep_vote_post(table_id: int, vote_id: str, channel_id: int, message_id: int) -> Statement:
    values = (table_id, vote_id, channel_id, message_id)
    return Statement("REPLACE INTO vote_posts VALUES (?, ?, ?, ?)", values)


async def leaders(store: Store, table_id: int) -> tuple[int, ...] | None:
    """Load the leading seats as the channel last heard of them, or None if it has not."""
    rows = await store.rows("SELECT seats FROM leaders WHERE table_id = ?", table_id)
    return msgspec.json.decode(rows[0][0], type=tuple[int, ...]) if rows else None


def keep_leaders(table_id: int, seats: Sequence[int]) -> Statement:
    return Statement("REPLACE INTO leaders VALUES (?, ?)", (table_id, as_json(seats)))


def mark_attempted(row: OutboxRow, now: float | None) -> Statement:
    """Record when sending a message was attempted.

    None means that no attempt can have got through, so there is no copy to look for.
    """
    return Statement(
        "UPDATE outbox SET attempted_at = ? WHERE nonce = ? AND id = ?",
        (now, row.nonce, row.id),
    )


def mark_all_attempted(moment: float) -> Statement:
    """Have every row looked for in its channel before it is sent, as it may have gone out."""
    return Statement("UPDATE outbox SET attempted_at = ? WHERE attempted_at IS NULL", (moment,))


def mark_sent(row: OutboxRow, message_id: int | None) -> list[Statement]:
    """Remove a message from the outbox, and remember its id if it is a lobby's.

    With no message id, the row was given up or had nothing left to say.
    """
    # Rows are dropped while they are being sent, and SQLite then gives their ids to others.
    done = [Statement("DELETE FROM outbox WHERE id = ? AND nonce = ?", (row.id, row.nonce))]
    if row.kind == "lobby" and message_id:
        values = (row.table_id, message_id)
        done.append(Statement("REPLACE INTO lobby_messages VALUES (?, ?)", values))
    return done
