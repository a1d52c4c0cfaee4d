"""Erasing a person, and leaving the others' games whole."""

from msgspec.structs import replace

from bot.host.host import Host
from bot.host.tables import lobby, seating
from bot.store import erasing
from bot.store.models import Table
from bot.store.outbox import News


async def forget(host: Host, user_id: int) -> None:
    """It can be run again if it is cut short."""
    for table_id in await erasing.tables_naming(host.store, user_id):
        async with host.locked(table_id) as table:
            await _withdraw(host, table, user_id)
    await host.store.transaction(*erasing.the_rest(user_id))
    await host.store.flush()


async def _withdraw(host: Host, table: Table, user_id: int) -> None:
    seat, news = table.seat_of(user_id), []
    if table.closed_at is not None:
        return
    if seat and table.status == "lobby":
        await lobby.vacate(host, table, seat)
        return
    if seat and table.people == [user_id]:
        table, news = host.closed(table, "ended"), [News("ended")]
    elif seat:
        nameless = replace(seat, user_id=None, name=erasing.NOBODY, note="")
        table, told = seating.handed_over(
            host, table, nameless, seating.computer(host, table, None)
        )
        news = [told]
    await host.commit(_unmentioned(table, user_id), news=news)


def _unmentioned(table: Table, user_id: int) -> Table:
    if owned := table.seat_owned_by(user_id):
        table = table.with_seat(replace(owned, owner_id=None, note=""))
    for seat in table.seats:
        if seat.call and seat.call.takeover and seat.call.takeover.successor.user_id == user_id:
            table = table.with_call(seat, takeover=None)
    votes = (replace(it, ayes=it.ayes - {user_id}, noes=it.noes - {user_id}) for it in table.votes)
    return replace(table, votes=tuple(vote for vote in votes if vote.ayes))
