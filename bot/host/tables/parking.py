"""A game outlives its channel. While it cannot be posted there, its clocks stand still."""

from msgspec.structs import replace

from bot.host.clocks import stopping
from bot.host.clocks.agenda import IDLE_LIMIT
from bot.host.clocks.pace import DAY
from bot.host.host import Host
from bot.store.models import Table, Unheard
from bot.store.queries import outbox
from bot.store.queries.outbox import News


async def park(host: Host, table_id: int, channel_id: int, is_deleted: bool = False) -> bool:
    """Park a game that cannot be posted in its channel. A deleted channel is not tried again.

    Return False if the game has left that channel since.
    """
    async with host.locked(table_id) as table:
        if table.channel_id != channel_id:
            return False
        now, was_parked = host.now(), table.parked == "channel"
        table = stopping.bank(table, await host.clocks_of(table.voters), now)
        retry_at = table.retry_at if was_parked else now + DAY
        table = replace(table, parked="channel", retry_at=None if is_deleted else retry_at)
        is_hopeless = table.closed_at is not None and table.retry_at is None
        dropped = [outbox.drop(table.id)] if is_hopeless else []
        await host.commit(await _relaying(host, table, was_parked), *dropped)
        return True


async def _relaying(host: Host, table: Table, was_parked: bool) -> Table:
    """Return the table with direct messages owed to the players who accept them.

    Everyone hears that the game is parked, paused or over. After that, only whoever is to move
    hears.
    """
    stage = f"{table.turn} {table.status}"
    if stage == table.relayed or (table.closed_at is not None and table.started_at is None):
        return table
    is_a_turn = was_parked and table.relayed.endswith("playing") and table.status == "playing"
    seats = table.awaited if is_a_turn else table.seats
    clocks = await host.clocks_of([seat.user_id for seat in seats if seat.user_id])
    owed = [
        Unheard(user_id, "parked", host.now())
        for user_id in clocks
        if clocks[user_id].settings.direct == "on"
    ]
    return replace(table, relayed=stage, unheard=(*table.unheard, *owed))


async def retry(host: Host, table_id: int) -> None:
    """Try a parked table's channel again, after a change that may let the bot back in."""
    async with host.locked(table_id) as table:
        if table.parked == "channel":
            await try_again(host, table)


async def try_again(host: Host, table: Table) -> None:
    """Test a parked table's channel by posting what is owed, or else word that the game goes on.

    A closed table is given up on if it owes nothing or has been closed too long.
    """
    now, has_more = host.now(), await outbox.is_behind(host.store, table.id)
    if table.closed_at is None:
        back = News("lobby") if table.status == "lobby" else News("back", table.awaited)
        table = replace(table, retry_at=now + DAY)
        await host.commit(table, outbox.drop(table.id, back.kind), news=[back])
    elif has_more and now - table.closed_at < IDLE_LIMIT:
        await host.commit(replace(table, retry_at=now + DAY))
        host.on_outbox_row(table.id)
    else:
        await host.commit(replace(reopened(host, table), unheard=()), outbox.drop(table.id))


def reopened(host: Host, table: Table) -> Table:
    """Return the table unparked, with its clocks going on from where they stopped."""
    unheard = tuple(ping for ping in table.unheard if ping.kind != "parked")
    table = replace(table, parked=None, retry_at=None, relayed="", unheard=unheard)
    return stopping.restart(table, host.now())
