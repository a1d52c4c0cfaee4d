"""The host itself: what it works with, and how a table is loaded, locked and committed."""

import asyncio
from collections.abc import AsyncIterator, Callable, Hashable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random, SystemRandom

from cachebox import LRUCache
from msgspec.structs import replace

from bot.host.clocks import agenda
from bot.host.clocks.clock import Clock, Span
from bot.host.game import Game
from bot.host.jobs.locks import Locks
from bot.host.jobs.pacer import Pacer
from bot.host.jobs.painter import Painter
from bot.host.jobs.shutdown import Shutdown
from bot.host.jobs.workers import Workers
from bot.host.person import Visit
from bot.host.reach import Reach
from bot.host.refusals import Refusal
from bot.store import archives
from bot.store.database import Store
from bot.store.models import MOTIONS, Plan, Seat, Status, Table
from bot.store.queries import listings, outbox, people, tables
from bot.store.queries.outbox import About, News
from bot.store.queries.people import Settings
from bot.store.statements import Statement
from engine.language import tr

_LISTED = (
    *("lobby", "finale", "ended", "reopened"),
    *("paused", "resumed", "moved", "back", "replaced"),
)
"""The news that changes how a table is listed."""
_UNSAID_ALONE = (
    *("lobby", "start", "turn", "paused", "resumed"),
    *("rewound", "reopened", "result", "language"),
)
_MOST_VISITS = 2000


def _unheard(*_: object) -> None:
    pass


@dataclass
class Host:
    store: Store
    games: Mapping[str, Game]
    now: Callable[[], float]
    rng: Random = field(default_factory=SystemRandom)
    outages: list[Span] = field(default_factory=list)
    painter: Painter = field(default_factory=Painter)
    workers: Workers = field(default_factory=Workers)
    shutdown: Shutdown = field(default_factory=Shutdown)
    pacer: Pacer = field(default_factory=Pacer)
    reach: Reach = field(default_factory=Reach)
    on_outbox_row: Callable[[int], None] = _unheard
    """Told a table's id when its outbox has grown."""
    on_change: Callable[[Table], None] = _unheard
    _locks: Locks = field(default_factory=Locks)
    emojis: dict[str, dict[str, str]] = field(default_factory=dict)
    """The chat text of each uploaded emoji, by game and then by icon."""
    docs_url: str = ""
    """Where the `docs` folder is published, if anywhere."""
    on_review: Callable[[int], None] = _unheard
    """Told a table's id when nobody is waiting for its unfinished review."""
    review_patience: float = 600
    """Seconds for which a card follows a review's work. Discord lets it be edited for 900."""
    on_listing: Callable[[int], None] = _unheard
    """Told a server's id when its list of tables or its seasons may need attention."""
    on_clocks_changed: Callable[[], None] = _unheard
    """Called when the time at which any table is due may have changed."""
    visits: LRUCache[int, Visit] = field(default_factory=lambda: LRUCache(_MOST_VISITS))
    """Each person's latest, by user id."""
    last_beat: float | None = None
    """None until the heartbeat has begun."""

    async def table(self, table_id: int) -> Table:
        table = await tables.load(self.store, table_id)
        if table is None:
            raise Refusal(tr("That table no longer exists."))
        return table

    def lock(self, key: Hashable) -> asyncio.Lock:
        return self._locks[key]

    @asynccontextmanager
    async def locked(self, table_id: int) -> AsyncIterator[Table]:
        """Lock a table and yield its current state, so that nobody else changes it meanwhile."""
        async with self.lock(table_id):
            yield await self.table(table_id)

    async def clocks_of(self, user_ids: Sequence[int]) -> dict[int, Clock]:
        known = await people.settings(self.store, user_ids)
        return {
            user_id: Clock(known.get(user_id, Settings()), self.outages) for user_id in user_ids
        }

    async def clocks(self, table: Table) -> dict[int, Clock]:
        """Return the clocks of the awaited people, by seat number."""
        users = {seat.number: seat.user_id for seat in table.awaited if seat.user_id is not None}
        clocks = await self.clocks_of(list(users.values()))
        return {number: clocks[user_id] for number, user_id in users.items()}

    async def clocks_at(self, table: Table) -> dict[int, Clock]:
        """Return the clocks of everyone for whom something may fall due at a table, by user id."""
        awaited = [seat.user_id for seat in table.awaited if seat.user_id is not None]
        voters = table.voters if table.votes else []
        return await self.clocks_of([*awaited, *voters, *(ping.user_id for ping in table.unheard)])

    async def agenda(self, table: Table) -> list[agenda.Due]:
        people = await self.clocks_at(table)
        seats = {
            seat.number: people[seat.user_id] for seat in table.awaited if seat.user_id is not None
        }
        return agenda.of(table, seats, self.outages, people)

    async def commit(self, table: Table, *more: Statement, news: Sequence[News] = ()) -> Table:
        """Store a table, what goes with it, and the messages that tell of it, all or nothing."""
        tallies = (
            About(vote=vote.id, closed=vote, verdict=how) for vote, how in table.closed_votes
        )
        news = [*news, *(News("tally", about=tally) for tally in tallies)]
        news += await self._for_the_board(table, news)
        wake_at = next((due.at for due in await self.agenda(table)), None)
        table = replace(table, wake_at=wake_at, closed_votes=())
        told = [item for item in news if not (table.is_solo and item.kind in _UNSAID_ALONE)]
        rows = [statement for item in told for statement in outbox.add(table, item)]
        packing = archives.pack(table.id) if table.closed_at and not table.ending else []
        await self.store.transaction(*tables.save(table), *more, *rows, *packing)
        if told:
            self.on_outbox_row(table.id)
        self.on_change(table)
        if table.parked or any(item.kind in _LISTED for item in news):
            self.on_listing(table.guild_id)
        return table

    async def _for_the_board(self, table: Table, news: Sequence[News]) -> list[News]:
        if table.is_lesson or not any(item.kind == "finale" for item in news):
            return []
        board = await listings.board_of(self.store, table.guild_id)
        return [News("result")] if board and board.has_results else []

    def closed(self, table: Table, status: Status) -> Table:
        """Return the table closed: channel freed, open panels stale, and notes and plans gone."""
        seats = tuple(
            replace(at_rest(seat), note="", owner_id=None, preferences={}, plan=Plan(), marks={})
            for seat in table.seats
        )
        table = table.without_votes(*MOTIONS)
        return replace(table, status=status, closed_at=self.now(), seats=seats)


def at_rest(seat: Seat) -> Seat:
    """Return the seat with its draft dropped, no longer awaited."""
    return replace(seat, revision=seat.revision + 1, draft=(), call=None, paused_call=None)
