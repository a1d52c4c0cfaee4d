"""Giving up: the game still counts, and whoever concedes is last."""

from msgspec.structs import replace

from bot.host.host import Host
from bot.host.person import Person
from bot.host.play import ratings, snapshots
from bot.host.refusals import require_seat, require_under_way
from bot.host.tables import seating
from bot.store.models import Handover
from bot.store.queries.outbox import About, News
from engine.language import tr


async def concede(host: Host, table_id: int, person: Person) -> str:
    """Concede a person's seat. The game ends if only one rival is left, or only computers."""
    async with host.locked(table_id) as table:
        require_under_way(table)
        seat = require_seat(table, person)
        if len(table.seats) - len(table.conceded_seats) > 2 and len(table.people) > 1:
            computer = seating.computer(host, table, None)
            table, news = seating.handed_over(host, table, seat, computer, person, conceded=True)
            await host.commit(table, news=[news])
            notice = tr(
                "You have conceded. The computer plays on for you, and you will be placed last."
            )
            return notice + seating.what_was_dropped(seat, table.seats[seat.number])

        rules = host.games[table.game].rules
        view = rules.view(await snapshots.present(host, table), None)
        concession = Handover(table.turn, seat.number, seat.occupant, conceded=True)
        table = replace(table, handovers=(*table.handovers, concession))
        table, outcomes = await ratings.settle(
            host, table, ratings.so_far(rules, view), cut_short=True
        )
        about = About(by=person.occupant, people=(*table.people, *table.owners))
        told = [News("conceded", about=about), News("finale")]
        await host.commit(host.closed(table, "finished"), *outcomes, news=told)
        return tr("You have conceded, and the game is over.")
