"""Settling a coming question in advance."""

from msgspec.structs import replace

from bot.host.host import Host
from bot.host.person import Person
from bot.host.play import views
from bot.host.refusals import Refusal, require_seat, require_under_way
from engine.language import tr


async def prefer(host: Host, table_id: int, person: Person, answer: str) -> str:
    async with host.locked(table_id) as table:
        require_under_way(table)
        seat, sight = require_seat(table, person), await views.private(host, table, person.id)
        standing = sight.game.wording.standing(sight.view)
        if standing is None or answer not in standing.answers:
            raise Refusal(tr("That can no longer be settled in advance."))
        preferences = seat.preferences | {standing.name: answer}
        await host.commit(table.with_seat(replace(seat, preferences=preferences)))
        return ""
