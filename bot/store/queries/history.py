"""What has been played: each game's setup, its turns and its snapshots."""

import zlib
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

import msgspec

from bot.store.database import Store
from bot.store.packing import packed, unpacked
from bot.store.statements import Statement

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


class Mover(NamedTuple):
    """A turn's number, and who played it."""

    number: int
    seat: int
    user_id: int | None


class Snapshot(NamedTuple):
    turn: int
    round: int
    opens_round: bool
    version: int
    state: str


_TURN = ", ".join(StoredTurn._fields)


def add_setup(table_id: int, setup: str) -> Statement:
    return Statement("INSERT INTO setups VALUES (?, ?)", (table_id, setup))


async def setup(store: Store, table_id: int) -> str:
    [(found,)] = await store.rows("SELECT setup FROM setups WHERE table_id = ?", table_id)
    return str(found)


def add_turn(table_id: int, turn: StoredTurn) -> Statement:
    values = (turn._asdict() | {"events": packed(turn.events)}).values()
    sql = f"INSERT INTO turns_with_events (table_id, {_TURN}) VALUES (?{', ?' * len(turn)})"
    return Statement(sql, (table_id, *values))


async def _turns(store: Store, table_id: int, rest: str, *values: object) -> list[StoredTurn]:
    sql = f"SELECT {_TURN} FROM turns_with_events WHERE table_id = ? AND {rest}"
    rows = await store.rows(sql, table_id, *values)
    found = [StoredTurn(*row) for row in rows]
    loose: list[Any] = [turn.events for turn in found]
    archived = dict(await _archived(store, table_id, "events")) if None in loose else {}
    return [
        turn._replace(events=unpacked(events) if events else archived.get(turn.number, ""))
        for turn, events in zip(found, loose, strict=True)
    ]


async def turns(store: Store, table_id: int, first: int, last: int) -> list[StoredTurn]:
    return await _turns(store, table_id, "number BETWEEN ? AND ? ORDER BY number", first, last)


async def turns_of_round(store: Store, table_id: int, round_: int) -> list[StoredTurn]:
    return await _turns(store, table_id, "round = ? ORDER BY number", round_)


async def last_turn_of(
    store: Store, table_id: int, seat: int, in_person: bool = False, before: int | None = None
) -> StoredTurn | None:
    """Find a seat's latest turn. With `in_person`, skip turns that were settled in advance."""
    sql = (
        "seat = ? AND (asked_at IS NOT NULL OR NOT ?) "
        "AND number < coalesce(?, number + 1) ORDER BY number DESC LIMIT 1"
    )
    return next(iter(await _turns(store, table_id, sql, seat, in_person, before)), None)


async def queued_turns(store: Store, table_id: int, first: int) -> dict[int, int]:
    """Map the number of each turn that was played from a queue to its seat, from `first` on."""
    sql = "SELECT number, seat FROM turns WHERE table_id = ? AND number >= ? AND queued"
    return dict(await store.rows(sql, table_id, first))


async def advised_turns(store: Store, table_id: int, first: int) -> list[int]:
    sql = "SELECT number FROM turns WHERE table_id = ? AND number >= ? AND advised"
    return [number for (number,) in await store.rows(sql, table_id, first)]


async def movers(store: Store, table_id: int) -> list[Mover]:
    sql = "SELECT number, seat, user_id FROM turns WHERE table_id = ? ORDER BY number"
    return [Mover(*row) for row in await store.rows(sql, table_id)]


async def people_who_played(store: Store, table_id: int) -> set[int]:
    """Find who has had a real turn. That finishes with `end`, unlike a bid or a secret choice."""
    sql = "SELECT DISTINCT user_id FROM turns WHERE table_id = ? AND user_id AND steps LIKE '%end'"
    return {user_id for (user_id,) in await store.rows(sql, table_id)}


def forget_after(table_id: int, turn: int) -> list[Statement]:
    return [
        Statement("DELETE FROM turns WHERE table_id = ? AND number > ?", (table_id, turn)),
        Statement("DELETE FROM snapshots WHERE table_id = ? AND turn > ?", (table_id, turn)),
    ]


async def rounds_played(store: Store, table_id: int) -> list[int]:
    sql = "SELECT DISTINCT round FROM turns WHERE table_id = ? ORDER BY round"
    return [round_ for (round_,) in await store.rows(sql, table_id)]


def add_snapshot(table_id: int, snapshot: Snapshot) -> list[Statement]:
    """Store a snapshot, and prune those of older rounds.

    An older round keeps only its first snapshot, and any that an unsent message needs.
    """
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
    """Store a snapshot again, unless the game has been rewound to before it meanwhile."""
    sql = (
        "REPLACE INTO snapshots SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7"
        " FROM tables WHERE id = ?1 AND turn >= ?2"
    )
    return Statement(sql, _sealed(table_id, snapshot))


def _sealed(table_id: int, snapshot: Snapshot) -> tuple[object, ...]:
    return (table_id, *snapshot[:-1], packed(snapshot.state), zlib.crc32(snapshot.state.encode()))


async def snapshot(store: Store, table_id: int, turn: int) -> Snapshot | None:
    """Load a turn's snapshot, or return None if it is missing or fails its checksum."""
    found = await _sound_snapshots(store, table_id, "turn = ?", turn)
    return next((each for each in found if each.turn == turn), None)


async def opening_snapshots(store: Store, table_id: int) -> list[Snapshot]:
    found = await _sound_snapshots(store, table_id, "opens_round")
    return sorted(each for each in found if each.opens_round)


async def _sound_snapshots(
    store: Store, table_id: int, condition: str, *values: object
) -> Iterator[Snapshot]:
    """Load the snapshots that meet the condition, or else all that the game's archive has."""
    columns = ", ".join(Snapshot._fields)
    sql = f"SELECT {columns}, checksum FROM snapshots WHERE table_id = ? AND {condition}"
    rows = await store.rows(sql, table_id, *values)
    loose = [(*row[:-2], unpacked(row[-2]), row[-1]) for row in rows]
    return (
        Snapshot(*fields)
        for *fields, checksum in loose or await _archived(store, table_id, "snapshots")
        if zlib.crc32(fields[-1].encode()) == checksum
    )


async def round_openings(store: Store, table_id: int) -> dict[int, int]:
    """Find the turn after which each round began, for the rounds in which someone has moved."""
    sql = (
        "SELECT round, min(number) - 1 FROM turns WHERE table_id = ? GROUP BY round ORDER BY round"
    )
    return dict(await store.rows(sql, table_id))


def mend_events(table_id: int, turn: StoredTurn) -> Statement:
    """Store a turn's events again, unless it has been rewound meanwhile."""
    sql = (
        "REPLACE INTO events SELECT table_id, number, ? FROM turns"
        " WHERE table_id = ? AND number = ? AND played_at = ?"
    )
    return Statement(sql, (packed(turn.events), table_id, turn.number, turn.played_at))


async def _archived(
    store: Store, table_id: int, part: Literal["events", "snapshots"]
) -> list[list[Any]]:
    """Return an archived game's rows, as the SQL table of that name had them.

    Read that table first, or the game could be archived between the two reads.
    """
    for (data,) in await store.rows(f"SELECT {part} FROM archives WHERE table_id = ?", table_id):
        return msgspec.json.decode(unpacked(data) or "[]", type=list[list[Any]])
    return []
