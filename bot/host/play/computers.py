"""Playing the computers' seats. They think unlocked, and their steps count only if still wanted."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from random import Random
from typing import Any

from bot.host.game import Game
from bot.host.host import Host
from bot.host.jobs.tasks import Tasks
from bot.host.play import drafts, snapshots
from bot.store.models import Seat, Table
from bot.store.queries import tables
from engine.computer import at_random
from engine.typed import Walk

log = logging.getLogger(__name__)


def _to_move(table: Table) -> Seat | None:
    return next((seat for seat in table.awaited if seat.computer), None)


class Computers:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._tasks: Tasks[int] = Tasks("Thinking for table", self._play)

    def notice(self, table: Table) -> None:
        if _to_move(table):
            self._tasks.wake(table.id)

    async def resume(self) -> None:
        for table_id in await tables.awaiting_computers(self._host.store):
            self._tasks.wake(table_id)

    async def close(self) -> None:
        await self._tasks.close()

    async def _play(self, table_id: int) -> None:
        """Play a computer's steps, up to and including the first that cannot be undone.

        The commit wakes this task again if a computer is still to move.
        """
        host = self._host
        async with host.locked(table_id) as table:
            if (seat := _to_move(table)) is None:
                return
            game = host.games[table.game]
            try:
                seat, walk = drafts.retrace(game, await snapshots.present(host, table), seat)
            except snapshots.Damaged:
                return
        await drafts.submit(host, table_id, seat, await self._think(game, table, seat, walk))

    async def _think(self, game: Game, table: Table, seat: Seat, walk: Walk) -> Sequence[str]:
        view = game.rules.view(walk.state, seat.number)
        seed, quickest = (
            f"{table.id}:{table.turn}:{seat.revision}",
            next(iter(game.computer.LEVELS)),
        )
        ways: tuple[tuple[Callable[..., Awaitable[Any]], str | None], ...] = (
            (partial(self._host.workers.call, people=table.people), seat.computer),
            (asyncio.to_thread, quickest),
        )
        for run, level in ways:
            try:
                steps: Sequence[str] = await run(game.computer.choose, view, level, Random(seed))
                if not drafts.taken(game, seat, walk, steps).effect.final:
                    raise ValueError(f"{steps} stop short")
            except Exception:
                log.exception("Table %s, seat %s: the computer failed", table.id, seat.number)
            else:
                return steps
        return at_random(game.rules, view, seat.number, Random(seed))
