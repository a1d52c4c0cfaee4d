"""Tables and their seats."""

from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.store.database import Statement, Store, as_json

Status: TypeAlias = Literal["lobby", "playing", "finished", "ended"]
"""A game is "finished" by its rules, or "ended" early by its players."""


class Click(Struct, frozen=True, omit_defaults=True):
    """One click or command in a draft, with the steps that followed from it."""

    steps: tuple[str, ...]
    forced: tuple[str, ...] = ()
    """Those at the end that the host took unasked."""
    queued: tuple[str, ...] = ()
    final: bool = False
    """It revealed something, so it cannot be undone."""


class Seat(Struct, frozen=True):
    number: int
    user_id: int
    name: str
    held: bool = False
    """Kept in a lobby for someone who is invited."""
    revision: int = 0
    draft: tuple[Click, ...] = ()
    awaited_turn: int | None = None
    """The turn after which this seat was asked to move; None while it is not awaited."""
    asked_at: float | None = None
    due_at: float | None = None


class Table(Struct, frozen=True):
    id: int
    game: str
    guild_id: int
    channel_id: int
    creator_id: int
    size: int
    pace: str
    options: dict[str, str]
    status: Status
    turn: int
    opened_at: float
    started_at: float | None = None
    closed_at: float | None = None
    seats: tuple[Seat, ...] = ()

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def awaited(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.awaited_turn is not None]

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.user_id == user_id), None)

    def with_seat(self, seat: Seat) -> "Table":
        seats = tuple(seat if other.number == seat.number else other for other in self.seats)
        return replace(self, seats=seats)


_TABLE_COLUMNS = Table.__struct_fields__[:-1]
_SEAT_COLUMNS = Seat.__struct_fields__
_LOAD = f"""
    SELECT {", ".join(_TABLE_COLUMNS + _SEAT_COLUMNS)}
    FROM tables LEFT JOIN seats ON table_id = id WHERE id = ? ORDER BY number"""
_SAVE_TABLE = f"""
    INSERT INTO tables ({", ".join(_TABLE_COLUMNS)}) VALUES (?{", ?" * len(_TABLE_COLUMNS[1:])})
    ON CONFLICT (id) DO UPDATE SET {", ".join(f"{c} = excluded.{c}" for c in _TABLE_COLUMNS[1:])}"""
_SAVE_SEAT = f"""
    REPLACE INTO seats (table_id, {", ".join(_SEAT_COLUMNS)})
    VALUES (?{", ?" * len(_SEAT_COLUMNS)})"""
_JSON_COLUMNS = ("options", "draft")


def _values(row: Table | Seat, columns: tuple[str, ...]) -> list[object]:
    return [as_json(getattr(row, c)) if c in _JSON_COLUMNS else getattr(row, c) for c in columns]


def _fields(values: tuple[str, ...], columns: tuple[str, ...]) -> dict[str, object]:
    return {
        column: msgspec.json.decode(value) if column in _JSON_COLUMNS else value
        for column, value in zip(columns, values, strict=True)
    }


async def load(store: Store, table_id: int) -> Table | None:
    """In one statement, so that a commit cannot fall between the table and its seats."""
    rows, split = await store.rows(_LOAD, table_id), len(_TABLE_COLUMNS)
    if not rows:
        return None
    seats = [_fields(row[split:], _SEAT_COLUMNS) for row in rows if row[split] is not None]
    fields = _fields(rows[0][:split], _TABLE_COLUMNS)
    return msgspec.convert({**fields, "seats": seats}, Table, strict=False)


async def latest_in(store: Store, channel_id: int) -> Table | None:
    """The channel's open table, or else the last game that was played there."""
    rows = await store.rows(
        "SELECT id FROM tables"
        " WHERE channel_id = ? AND (closed_at IS NULL OR started_at IS NOT NULL)"
        " ORDER BY closed_at IS NULL DESC, id DESC LIMIT 1",
        channel_id,
    )
    return await load(store, rows[0][0]) if rows else None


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
