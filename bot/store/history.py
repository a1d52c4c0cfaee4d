"""What has been played: each game's setup, its turns and its snapshots."""

import zlib
from typing import NamedTuple

from bot.store.database import Statement, Store

ROUNDS_KEPT_WHOLE = 2


class StoredTurn(NamedTuple):
    number: int
    round: int
    seat: int
    user_id: int | None
    """None for a computer."""
    steps: str
    events: str
    reveals: bool
    asked_at: float | None
    """None for a standing answer or a queued turn."""
    played_at: float
    queued: bool = False
    advised: bool = False
    """Its player asked for suggestions."""


class Snapshot(NamedTuple):
    turn: int
    round: int
    opens_round: bool
    version: int
    state: str


_TURNS = f"SELECT {', '.join(StoredTurn._fields)} FROM turns WHERE table_id = ?"


def add_setup(table_id: int, setup: str) -> Statement:
    return Statement("INSERT INTO setups VALUES (?, ?)", (table_id, setup))


async def setup(store: Store, table_id: int) -> str:
    [(found,)] = await store.rows("SELECT setup FROM setups WHERE table_id = ?", table_id)
    return str(found)


def add_turn(table_id: int, turn: StoredTurn) -> Statement:
    return Statement(f"INSERT INTO turns VALUES (?{', ?' * len(turn)})", (table_id, *turn))


async def turns(store: Store, table_id: int, first: int, last: int) -> list[StoredTurn]:
    sql = f"{_TURNS} AND number BETWEEN ? AND ? ORDER BY number"
    return [StoredTurn(*row) for row in await store.rows(sql, table_id, first, last)]


async def turns_of_round(store: Store, table_id: int, round_: int) -> list[StoredTurn]:
    rows = await store.rows(f"{_TURNS} AND round = ? ORDER BY number", table_id, round_)
    return [StoredTurn(*row) for row in rows]


async def last_turn_of(
    store: Store, table_id: int, seat: int, in_person: bool = False, before: int | None = None
) -> StoredTurn | None:
    """With `in_person`, turns that were settled in advance are passed over."""
    sql = (
        f"{_TURNS} AND seat = ? AND (asked_at IS NOT NULL OR NOT ?) "
        "AND number < coalesce(?, number + 1) ORDER BY number DESC LIMIT 1"
    )
    rows = await store.rows(sql, table_id, seat, in_person, before)
    return StoredTurn(*rows[0]) if rows else None


async def queued_turns(store: Store, table_id: int, first: int) -> dict[int, int]:
    """Their seats by number, from that turn on."""
    sql = "SELECT number, seat FROM turns WHERE table_id = ? AND number >= ? AND queued"
    return dict(await store.rows(sql, table_id, first))


async def advised_turns(store: Store, table_id: int, first: int) -> list[int]:
    sql = "SELECT number FROM turns WHERE table_id = ? AND number >= ? AND advised"
    return [number for (number,) in await store.rows(sql, table_id, first)]


async def turns_by_player(store: Store, table_id: int) -> list[tuple[int, int | None, int]]:
    """Each seat and user id, with how many turns they played in it."""
    sql = "SELECT seat, user_id, count(*) FROM turns WHERE table_id = ? GROUP BY seat, user_id"
    return await store.rows(sql, table_id)


def forget_after(table_id: int, turn: int) -> list[Statement]:
    return [
        Statement("DELETE FROM turns WHERE table_id = ? AND number > ?", (table_id, turn)),
        Statement("DELETE FROM snapshots WHERE table_id = ? AND turn > ?", (table_id, turn)),
    ]


async def rounds_played(store: Store, table_id: int) -> list[int]:
    sql = "SELECT DISTINCT round FROM turns WHERE table_id = ? ORDER BY round"
    return [round_ for (round_,) in await store.rows(sql, table_id)]


def add_snapshot(table_id: int, snapshot: Snapshot) -> list[Statement]:
    """Older rounds keep only their first snapshot, and any that an unsent message needs."""
    return [
        Statement(
            "INSERT INTO snapshots VALUES (?, ?, ?, ?, ?, ?, ?)", _sealed(table_id, snapshot)
        ),
        Statement(
            "DELETE FROM snapshots WHERE table_id = ? AND round < ? AND NOT opens_round"
            " AND turn NOT IN (SELECT turn FROM outbox WHERE table_id = ?)",
            (table_id, snapshot.round - ROUNDS_KEPT_WHOLE, table_id),
        ),
    ]


def mend_snapshot(table_id: int, snapshot: Snapshot) -> Statement:
    """Unless the game has been rewound to before it meanwhile."""
    sql = (
        "REPLACE INTO snapshots SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7"
        " FROM tables WHERE id = ?1 AND turn >= ?2"
    )
    return Statement(sql, _sealed(table_id, snapshot))


def _sealed(table_id: int, snapshot: Snapshot) -> tuple[object, ...]:
    return (table_id, *snapshot, zlib.crc32(snapshot.state.encode()))


async def snapshot(store: Store, table_id: int, turn: int) -> Snapshot | None:
    """None if it is missing, or is not as it was written."""
    columns = ", ".join(Snapshot._fields)
    sql = f"SELECT {columns}, checksum FROM snapshots WHERE table_id = ? AND turn = ?"
    for *fields, checksum in await store.rows(sql, table_id, turn):
        if _sealed(table_id, found := Snapshot(*fields))[-1] == checksum:
            return found
    return None


async def round_openings(store: Store, table_id: int) -> dict[int, int]:
    """The turn after which each round began."""
    sql = "SELECT round, turn FROM snapshots WHERE table_id = ? AND opens_round ORDER BY turn"
    return dict(await store.rows(sql, table_id))
