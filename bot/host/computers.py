"""Playing the computers' seats. They think unlocked, and their steps count only if still wanted."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from random import Random

from bot.host import drafts, states
from bot.host.chores import Chores
from bot.host.core import Game, Host, Refusal
from bot.host.workers import Workers
from bot.store import tables
from bot.store.shapes import Seat, Table
from engine.computer import at_random
from engine.typed import Walk

log = logging.getLogger(__name__)


def _to_move(table: Table) -> Seat | None:
    is_damaged = table.parked == "damaged"
    return None if is_damaged else next((seat for seat in table.awaited if seat.computer), None)


class Computers:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._chores: Chores[int] = Chores("Thinking for table", self._play)
        self._workers = Workers()

    def notice(self, table: Table) -> None:
        if _to_move(table):
            self._chores.wake(table.id)

    async def resume(self) -> None:
        for table_id in await tables.awaiting_computers(self._host.store):
            self._chores.wake(table_id)

    async def close(self) -> None:
        await self._chores.close()
        self._workers.close()

    async def _play(self, table_id: int) -> None:
        """Up to one final step. Its commit wakes this again if a computer is still to move."""
        host = self._host
        async with host.locked(table_id) as table:
            if (seat := _to_move(table)) is None:
                return
            game = host.games[table.game]
            try:
                seat, walk = drafts.retrace(game, await states.present(host, table), seat)
            except Refusal:
                return  # It is damaged, and now parked.
        await drafts.submit(host, table_id, seat, await self._think(game, table, seat, walk))

    async def _think(self, game: Game, table: Table, seat: Seat, walk: Walk) -> Sequence[str]:
        view = game.rules.view(walk.state, seat.number)
        seed, quickest = (
            f"{table.id}:{table.turn}:{seat.revision}",
            next(iter(game.computer.LEVELS)),
        )
        ways: tuple[Callable[[], Awaitable[Sequence[str]]], ...] = (
            lambda: self._workers.choose(game.computer, view, seat.computer or quickest, seed),
            lambda: asyncio.to_thread(game.computer.choose, view, quickest, Random(seed)),
        )
        for think in ways:
            try:
                steps = await think()
                if not drafts.taken(game, seat, walk, steps).effect.final:
                    raise ValueError(f"{steps} stop short")
            except Exception:
                log.exception("Table %s, seat %s: the computer failed", table.id, seat.number)
            else:
                return steps
        return at_random(game.rules, view, seat.number, Random(seed))
