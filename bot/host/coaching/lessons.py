"""The guided game: opening it, and which lesson its panel shows."""

from bot.host.clocks.pace import DEFAULT_PACE
from bot.host.host import Host
from bot.host.person import Person
from bot.host.play.views import Sight
from bot.host.tables.lobby import TableRequest
from bot.store.models import Table
from bot.store.queries import coaching, tables
from engine.coach import Lesson


def request(host: Host, game: str) -> TableRequest:
    gentlest = next(iter(host.games[game].computer.LEVELS))
    return TableRequest(
        game, 2, DEFAULT_PACE, computers=[gentlest], rated=False, is_lesson=True, in_order=True
    )


async def running(host: Host, game: str, guild_id: int, person: Person) -> Table | None:
    """Find a guided game that a person can still go back to in a server."""
    for table_id in await tables.of_person(host.store, person.id):
        table = await host.table(table_id)
        if table.is_lesson and (table.game, table.guild_id, table.parked) == (game, guild_id, None):
            return table
    return None


async def current(host: Host, sight: Sight) -> Lesson | None:
    """Return the lesson to show, if any, and record it as taught if it is new.

    Each change to the turn brings one at most. It stays until the next, or the turn's end.
    """
    table, seat, coach = sight.table, sight.seat, sight.game.computer.COACH
    if not (table.is_lesson and coach and seat and seat.call and seat.user_id == table.creator_id):
        return None
    taught = await coaching.lessons(host.store, table.id)
    idea, revision = next(reversed(taught.items()), ("", -1))
    if revision != seat.revision and (new := coach.lesson(sight.view, taught)):
        await host.store.transaction(coaching.add_lesson(table.id, new.idea, seat.revision))
        return new
    return coach.lesson_on(sight.view, idea) if revision >= seat.call.id else None
