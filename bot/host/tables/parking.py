"""A game outlives its channel. While it cannot be posted there, its clocks stand still."""

from msgspec.structs import replace

from bot.host.host import Host
from bot.store.models import Table


async def park(host: Host, table_id: int, channel_id: int) -> bool:
    """False if the game has left that channel since."""
    async with host.locked(table_id) as table:
        if table.channel_id == channel_id and table.parked != "channel":
            await host.commit(replace(table, parked="channel"))
        return table.channel_id == channel_id


async def unpark(host: Host, table_id: int) -> None:
    async with host.locked(table_id) as table:
        if table.parked == "channel":
            await host.commit(reopened(host, table))


def reopened(host: Host, table: Table) -> Table:
    """Everyone awaited gets a whole turn's time again."""
    now = host.now()
    for seat in table.seats:
        if seat.call:
            table = table.with_call(seat, clock_from=now, heard_at=now, spent=0, takeover=None)
    return replace(table, parked=None)
