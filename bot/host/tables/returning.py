"""Asking for one's seat back from a substitute."""

from msgspec.structs import replace

from bot.host.clocks.pace import DAY
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.person import Person
from bot.host.refusals import Refusal, require_under_way
from bot.host.tables import seating
from bot.store.models import Handover, Table
from bot.store.queries.outbox import About, News
from engine.language import tr


def _changed(table: Table, claim: Handover, **changes: object) -> Table:
    asked = replace(claim, **changes)
    return replace(
        table,
        handovers=tuple(asked if handover is claim else handover for handover in table.handovers),
    )


async def ask(host: Host, table_id: int, person: Person) -> str:
    """Ask a substitute to give a seat back. A computer gives it back at once."""
    async with host.locked(table_id) as table:
        require_under_way(table)
        if (claim := table.claim_of(person.id)) is None:
            raise Refusal(tr("You have no seat here to ask for."))
        seat = table.seats[claim.seat]
        if seat.user_id is None:
            await seating.hand_over(host, table, seat, person.occupant, person)
            return tr("The seat is yours again.")
        if claim.asked_back_at is not None and host.now() < claim.asked_back_at + DAY:
            raise Refusal(
                tr(
                    "You have asked already. You can ask again <t:{moment}:R>.",
                    moment=int(claim.asked_back_at + DAY),
                )
            )
        about = About(seat.number, by=person.occupant, people=(seat.user_id,))
        await host.commit(
            _changed(table, claim, asked_back_at=host.now(), was_refused=False),
            news=[News("asked back", about=about)],
        )
        return tr(
            "I have asked {name}. You will be pinged with the answer.", name=escaped(seat.name)
        )


async def answer(host: Host, table_id: int, person: Person, asker_id: int, agrees: bool) -> str:
    async with host.locked(table_id) as table:
        require_under_way(table)
        claim = table.claim_of(asker_id)
        if claim is None or claim.asked_back_at is None or claim.was_refused:
            raise Refusal(tr("That request has been settled."))
        seat = table.seats[claim.seat]
        if not (person.id == seat.user_id or person.is_manager):
            raise Refusal(
                tr(
                    "Only {name}, or someone with Manage Channels, can answer that.",
                    name=escaped(seat.name),
                )
            )
        if agrees:
            table = await seating.hand_over(host, table, seat, claim.leaver, person)
            if person.id != seat.user_id:
                return tr("The seat is handed back.")
            dropped = seating.what_was_dropped(seat, table.seats[seat.number])
            return tr("The seat is handed back.") + dropped
        about = About(seat.number, by=person.occupant, people=(asker_id,))
        await host.commit(
            _changed(table, claim, was_refused=True), news=[News("kept", about=about)]
        )
        return tr("The seat stays as it is.")
