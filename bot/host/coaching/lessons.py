"""The guided game: opening it, and the lesson and the move that its panel shows."""

import logging

from bot.host.clocks.pace import DEFAULT_PACE
from bot.host.host import Host
from bot.host.jobs.workers import WorkerFailed
from bot.host.person import Person
from bot.host.play.views import Sight
from bot.host.tables.lobby import TableRequest
from bot.store.models import Table
from bot.store.queries import coaching, tables
from engine.coach import AnyCoach, Hint, Lesson

log = logging.getLogger(__name__)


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


def _teacher(sight: Sight) -> AnyCoach | None:
    """Return the coach, if this is the learner's own view of a guided game."""
    is_learner = sight.seat is not None and sight.seat.user_id == sight.table.creator_id
    return sight.game.computer.COACH if sight.table.is_lesson and is_learner else None


async def hint(host: Host, sight: Sight) -> Hint | None:
    """Find the move to offer a learner whose turn it is. The panel can do without it."""
    coach = _teacher(sight)
    if not (coach and coach.is_teaching(sight.view)):
        return None
    try:
        return await host.workers.call(coach.hint, sight.view, people=sight.table.people)
    except WorkerFailed as error:
        log.error("Table %s: no hint, as %s", sight.table.id, error)
        return None


async def current(host: Host, sight: Sight) -> Lesson | None:
    """Return the lesson to show, if any, and record it as taught if it is new.

    Each change to the turn brings one at most. It stays until the next, or the turn's end.
    """
    table, seat, coach = sight.table, sight.seat, _teacher(sight)
    if not (coach and seat and seat.call):
        return None
    taught = await coaching.lessons(host.store, table.id)
    idea, revision = next(reversed(taught.items()), ("", -1))
    if revision != seat.revision and (new := coach.lesson(sight.view, taught)):
        await host.store.transaction(coaching.add_lesson(table.id, new.idea, seat.revision))
        return new
    return coach.lesson_on(sight.view, idea) if revision >= seat.call.id else None
