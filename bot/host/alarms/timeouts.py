"""Doing what has fallen due at a table."""

from msgspec.structs import replace

from bot.host.alarms import reminders
from bot.host.clocks.agenda import Due
from bot.host.clocks.pace import PACES
from bot.host.host import Host
from bot.host.reach import CannotTell
from bot.host.refusals import Refusal
from bot.host.tables import ending, parking, seating
from bot.host.voting import motions, votes
from bot.store.models import Seat, Table, Takeover
from bot.store.queries.outbox import About, News


async def attend(host: Host, table_id: int) -> None:
    """Do the first thing due. Its commit sets the table's next wake."""
    async with host.locked(table_id) as table:
        if due := [item for item in await host.agenda(table) if item.at <= host.now()]:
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
        case "last call":
            await votes.last_call(host, table, table.votes[due.number])
        case "remind" | "nudge" | "tell":
            await reminders.ping(host, table, due, *also_due)
        case "empty bank":
            seat = table.seats[due.number]
            warning = Takeover(
                host.now(), seating.computer(host, table, None), is_posted=False, is_by_rule=True
            )
            table = table.with_call(seat, takeover=warning, heard_at=host.now())
            await host.commit(table, news=[News("warning", [seat])])
        case "resume":
            await motions.resume(host, table, About(idle=True))
        case "take over":
            await _take_over(host, table, table.seats[due.number])
        case "retry":
            await parking.try_again(host, table)
        case "seal":
            await ending.seal(host, table)


async def _take_over(host: Host, table: Table, seat: Seat) -> None:
    assert seat.call is not None
    assert seat.call.takeover is not None
    if seat.call.takeover.is_by_rule and seat.call.takeover.successor.computer and table.has_bank:
        spent = replace(seat, overtime=PACES[table.pace].bank)
        await seating.leave_to_computer(host, table, spent, timed_out=True)
        return
    # The substitute may have taken another seat or left since, or everyone else may have left.
    for successor in (seat.call.takeover.successor, seating.computer(host, table, None)):
        try:
            await seating.hand_over(host, table, seat, successor)
        except CannotTell:
            raise
        except Refusal:
            continue
        return
    await host.commit(table.with_seat(replace(seat, call=replace(seat.call, takeover=None))))
