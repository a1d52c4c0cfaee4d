"""Reminding a player who is awaited, and putting that off."""

from collections.abc import Sequence

from bot.host.clocks.pace import PACES, spoken
from bot.host.host import Host
from bot.host.person import Person
from bot.host.refusals import Refusal
from bot.store import outbox
from bot.store.models import Seat, Table
from bot.store.outbox import Kind, News


async def snooze(host: Host, table_id: int, person: Person, number: int, call_id: int) -> str:
    async with host.locked(table_id) as table:
        seat = table.seat_of(person.id)
        if seat is None or seat.number != number:
            raise Refusal("That reminder is for someone else.")
        if seat.call is None or seat.call.id != call_id:
            raise Refusal("That reminder is for a turn that is over.")
        pause = PACES[table.pace].snooze
        await host.commit(table.with_call(seat, recall_at=host.now() + pause))
        return f"I will leave you alone for {spoken(pause)}. The deadline stays as it is."


async def owe_pings(host: Host, table_id: int, calls: Sequence[Seat]) -> None:
    """These seats were called in silence, so a ping is to sound when they can hear it."""
    async with host.locked(table_id) as table:
        for called in calls:
            seat = table.seats[called.number]
            if seat.call and called.call and seat.call.id == called.call.id:
                table = table.with_call(seat, recall_at=host.now())
        await host.commit(table)


async def remind(host: Host, table: Table, seat: Seat, duties: Sequence[str]) -> None:
    """One ping serves for every reminder and nudge that is due by now."""
    kind: Kind = "nudge" if duties[0] == "nudge" else "reminder"
    assert seat.call is not None
    nudged = seat.call.nudged or "nudge" in duties
    changed = table.with_call(seat, heard_at=host.now(), recall_at=None, nudged=nudged)
    # While Discord is out of reach, pings must not pile up.
    is_owed = await outbox.owes_ping(host.store, table.id, seat.number, seat.call.id)
    await host.commit(changed, news=[] if is_owed else [News(kind, [seat])])
