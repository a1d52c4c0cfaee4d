"""Reminding a player who is awaited, and putting that off."""

from msgspec.structs import replace

from bot.host.clocks.agenda import Due
from bot.host.clocks.pace import PACES, spoken
from bot.host.host import Host
from bot.host.person import Person
from bot.host.refusals import Refusal
from bot.store.models import Table
from bot.store.queries import outbox
from bot.store.queries.outbox import About, Kind, News
from engine.language import tr


async def snooze(host: Host, table_id: int, person: Person, number: int, call_id: int) -> str:
    async with host.locked(table_id) as table:
        seat = table.seat_of(person.id)
        if seat is None or seat.number != number:
            raise Refusal(tr("That reminder is for someone else."))
        if seat.call is None or seat.call.id != call_id:
            raise Refusal(tr("That reminder is for a turn that is over."))
        pause = PACES[table.pace].snooze
        await host.commit(table.with_call(seat, recall_at=host.now() + pause))
        return tr(
            "I will leave you alone for {time}. The deadline stays as it is.", time=spoken(pause)
        )


async def ping(host: Host, table: Table, *due: Due) -> None:
    """Send one ping for every reminder, nudge and piece of news that is due to one person."""

    def whom(entry: Due) -> int | None:
        return entry.number if entry.duty == "tell" else table.seats[entry.number].user_id

    pings = [item for item in due if item.duty in ("remind", "nudge", "tell")]
    user_id = whom(pings[0])
    assert user_id is not None
    duties = [item.duty for item in pings if whom(item) == user_id]
    is_parked = table.parked == "channel"
    owed = [
        unheard
        for unheard in table.unheard
        if unheard.user_id == user_id and (unheard.kind == "parked") == is_parked
    ]
    table = replace(
        table, unheard=tuple(unheard for unheard in table.unheard if unheard not in owed)
    )
    about = About(people=(user_id,), missed=tuple(owed))
    news = [News("direct" if is_parked else "missed", about=about)] if owed else []

    if (seat := table.seat_of(user_id)) and seat.call and {"remind", "nudge"} & set(duties):
        kind: Kind = "nudge" if duties[0] == "nudge" else "reminder"
        nudged = seat.call.nudged or "nudge" in duties
        table = table.with_call(seat, heard_at=host.now(), recall_at=None, nudged=nudged)
        # While Discord is out of reach, pings must not pile up.
        if not await outbox.owes_ping(host.store, table.id, seat.number, seat.call.id):
            news = [News(kind, [seat], about)]
    await host.commit(table, news=news)
