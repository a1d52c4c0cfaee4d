"""A person's games, and which of them are waiting for that person."""

import math
from collections.abc import Sequence

from bot.host.clocks import agenda
from bot.host.host import Host
from bot.store.models import Table
from bot.store.queries import tables


def is_to_move(table: Table, user_id: int) -> bool:
    return any(seat.user_id == user_id for seat in table.awaited)


def is_waiting_for(table: Table, user_id: int) -> bool:
    """Say whether a game needs this person's move or vote."""
    is_asked = is_to_move(table, user_id) or bool(table.votes_awaiting(user_id))
    return is_asked and table.parked != "damaged"


async def all_games(host: Host, user_id: int) -> list[Table]:
    """Load a person's open tables, those that wait for them first and the most urgent on top."""
    return await _by_urgency(host, user_id, await tables.of_person(host.store, user_id))


async def waiting_games(host: Host, user_id: int) -> list[Table]:
    """Load the games that wait for a person, the most urgent first."""
    found = await _by_urgency(host, user_id, await tables.may_await(host.store, user_id))
    return [table for table in found if is_waiting_for(table, user_id)]


async def _by_urgency(host: Host, user_id: int, table_ids: Sequence[int]) -> list[Table]:
    if not table_ids:
        return []
    clock = (await host.clocks_of([user_id]))[user_id]

    def due_at(table: Table) -> float:
        seat = table.seat_of(user_id)
        moments = [vote.opened_at + agenda.VOTE_LIFE for vote in table.votes_awaiting(user_id)]
        if seat and seat.call and table.has_clock:
            moments.append(agenda.deadline(table, seat.call, clock))
        return min(moments, default=math.inf)

    return sorted(
        await tables.load_all(host.store, table_ids),
        key=lambda table: (
            not is_waiting_for(table, user_id),
            due_at(table),
            table.idle_since or table.opened_at,
        ),
    )
