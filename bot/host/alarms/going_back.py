"""The first start on a restored backup: telling each table that may have gone back, once."""

import logging

from msgspec.structs import replace

from bot.host.host import Host
from bot.host.play import turns
from bot.store.database import DamagedRow
from bot.store.disk import rollback
from bot.store.models import MOTIONS, Seat, Table
from bot.store.queries import facts, listings, outbox, seasons
from bot.store.queries.outbox import About, News
from bot.store.statements import Statement

_REVISION_JUMPS = range(10_000, 90_000)
"""Panels from the lost turns are still on people's screens, and must never match again."""

log = logging.getLogger(__name__)


async def settle(host: Host) -> None:
    """Act on the marks that a copy carries. If this is cut short, the next start goes on."""
    store = host.store
    if (stored := await facts.load(store, rollback.COPY)) is None:
        return
    losses = await facts.starting_with(store, rollback.TABLE_PREFIX)
    done = [facts.remove(f"{rollback.TABLE_PREFIX}{table_id}") for table_id in losses]
    mark = rollback.read_mark(stored, await facts.load(store, facts.CONNECTED))
    if mark is None:
        await store.transaction(*done, facts.remove(rollback.COPY))
        return
    log.warning("This database is a restored backup, so its games have gone back to that copy")
    await store.transaction(outbox.mark_all_attempted(mark.taken_at))
    for (table_id, loss), is_done in zip(losses.items(), done, strict=True):
        try:
            await _settle_table(host, await host.table(int(table_id)), loss, mark.taken_at, is_done)
        except DamagedRow as error:
            log.error("Could not tell a table that it has gone back: %s", error)
    await store.transaction(
        *done,
        *await _stale_sheets(host),
        listings.make_boards_stale(),
        facts.save(facts.CONNECTED, str(mark.taken_at)),  # The gap is then downtime.
        facts.remove(rollback.COPY),
    )


async def _settle_table(
    host: Host, table: Table, loss: str, taken_at: float, is_done: Statement
) -> None:
    loses_rating = loss != "moves" and table.rated and table.started_at is not None
    if loses_rating:
        table = table.exposed()
    if table.closed_at is not None:
        await host.commit(table, is_done)
        return
    about = About(copied_at=taken_at, lost_rating=loses_rating, lost_votes=bool(table.votes))
    jump = host.rng.choice(_REVISION_JUMPS)
    seats = tuple(_afresh(host, seat, jump) for seat in table.seats)
    table = replace(table.without_votes(*MOTIONS), seats=seats)
    news = [News("restored", table.awaited, about)]
    if table.status == "lobby":
        news.insert(0, News("lobby"))
    await host.commit(table, is_done, news=news)


def _afresh(host: Host, seat: Seat, revision_jump: int) -> Seat:
    """Drop whatever would act by itself, since its owner may have stopped it after the copy."""
    unqueued = tuple(replace(turn, queued=False) for turn in seat.plan.turns)
    seat = replace(
        seat,
        revision=seat.revision + revision_jump,
        plan=replace(seat.plan, turns=unqueued),
        preferences={},
    )
    if seat.paused_call:
        return replace(seat, paused_call=replace(seat.paused_call, spent=0, takeover=None))
    if seat.call:
        called = turns.called(host, seat)
        assert called.call is not None
        return replace(called, call=replace(called.call, advice=seat.call.advice))
    return seat


async def _stale_sheets(host: Host) -> list[Statement]:
    """Have each sign-up sheet written again, since it may show people who came after the copy."""
    return [
        seasons.save(season.with_stale_sheet())
        for guild_id in await seasons.busy_servers(host.store)
        for season in await seasons.busy_in(host.store, guild_id)
    ]
