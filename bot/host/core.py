"""The host itself: its games, its clock, its locks and the way a change is committed."""

import asyncio
from collections.abc import AsyncIterator, Callable, Hashable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from msgspec.structs import replace

from bot.store import history, outbox, tables
from bot.store.database import Statement, Store
from bot.store.tables import Seat, Status, Table
from engine.computer import AnyComputer
from engine.game import AnyRules
from engine.wording import AnyWording
from renderer.picture import Pictures


class Refusal(Exception):
    """Says to a person why nothing was changed, and what to do instead."""


class Person(NamedTuple):
    id: int
    name: str
    is_manager: bool = False


class Game(NamedTuple):
    rules: AnyRules
    wording: AnyWording
    pictures: Pictures
    computer: AnyComputer


def _unheard(*_: object) -> None:
    pass


@dataclass
class Host:
    store: Store
    games: Mapping[str, Game]
    now: Callable[[], float]
    rng: Random = field(default_factory=SystemRandom)
    on_letter: Callable[[int], None] = _unheard
    """Told a table's id when its outbox has grown."""
    on_timer: Callable[[], None] = _unheard
    _locks: WeakValueDictionary[Hashable, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    async def table(self, table_id: int) -> Table:
        table = await tables.load(self.store, table_id)
        if table is None:
            raise Refusal("That table no longer exists.")
        return table

    def lock(self, key: Hashable) -> asyncio.Lock:
        """The same lock for the same key, for as long as anyone holds or awaits it."""
        return self._locks.setdefault(key, asyncio.Lock())

    @asynccontextmanager
    async def locked(self, table_id: int) -> AsyncIterator[Table]:
        """The table as it stands, with nobody else changing it."""
        async with self.lock(table_id):
            yield await self.table(table_id)

    async def state(self, table: Table) -> Any:
        """The game as its last whole turn left it."""
        return self.restore(table, await history.snapshot(self.store, table.id, table.turn))

    def restore(self, table: Table, snapshot: history.Snapshot) -> Any:
        return self.games[table.game].rules.load_state(snapshot.state.encode(), snapshot.version)

    async def commit(self, table: Table, *more: Statement, announce: list[outbox.Kind]) -> None:
        """Store a table, what goes with it, and the messages that tell of it, all or nothing."""
        letters = [outbox.add(table.id, kind, table.turn) for kind in announce]
        await self.store.transaction(*tables.save(table), *more, *letters)
        self.on_letter(table.id)

    def closed(self, table: Table, status: Status) -> Table:
        """The table with its channel freed and every open panel made stale."""
        seats = tuple(map(at_rest, table.seats))
        return replace(table, status=status, closed_at=self.now(), seats=seats)


def at_rest(seat: Seat) -> Seat:
    """No longer awaited."""
    return Seat(seat.number, seat.user_id, seat.name, seat.held, seat.revision + 1)
