"""Doing what has fallen due at a table."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.host import motions, seating, votes
from bot.host.agenda import Due
from bot.host.core import Host, Refusal
from bot.store import outbox
from bot.store.outbox import Kind, News
from bot.store.shapes import Seat, Table


async def attend(host: Host, table_id: int) -> None:
    """Do the first thing due. Its commit sets the table's next wake."""
    async with host.locked(table_id) as table:
        if due := [it for it in await host.agenda(table) if it.at <= host.now()]:
            await _do(host, table, *due)
        else:
            await host.commit(table)  # Downtime has put it off.


async def _do(host: Host, table: Table, due: Due, *also_due: Due) -> None:
    match due.duty:
        case "lapse":
            await host.commit(host.closed(table, "ended"), news=[News("lobby")])
        case "idle":
            await motions.pause(host, table, idle=True)
        case "vote":
            await votes.close(host, table, table.votes[due.number])
        case "remind" | "nudge":
            duties = [it.duty for it in (due, *also_due) if it.number == due.number]
            await _ping(host, table, table.seats[due.number], duties)
        case "take over":
            await _take_over(host, table, table.seats[due.number])


async def _ping(host: Host, table: Table, seat: Seat, duties: Sequence[str]) -> None:
    """One ping serves for every reminder and nudge that is due by now."""
    kind: Kind = "nudge" if duties[0] == "nudge" else "reminder"
    assert seat.call is not None
    nudged = seat.call.nudged or "nudge" in duties
    changed = table.with_call(seat, heard_at=host.now(), recall_at=None, nudged=nudged)
    # While Discord is out of reach, pings must not pile up.
    is_owed = await outbox.owes_ping(host.store, table.id, seat.number, seat.call.id)
    await host.commit(changed, news=[] if is_owed else [News(kind, [seat])])


async def _take_over(host: Host, table: Table, seat: Seat) -> None:
    assert seat.call is not None
    assert seat.call.takeover is not None
    # The substitute may have taken another seat since, or everyone else may have left.
    for successor in (seat.call.takeover.successor, seating.computer(host, table, None)):
        try:
            await seating.hand_over(host, table, seat, successor)
        except Refusal:
            continue
        return
    await host.commit(table.with_seat(replace(seat, call=replace(seat.call, takeover=None))))
