"""Where each seat of a closed game came."""

from typing import NamedTuple

from bot.host.host import Host
from bot.host.play import ratings, snapshots
from bot.store.models import Table
from engine.game import Result


class Placing(NamedTuple):
    seat: int
    place: int
    """From 1. Seats that tie have the same."""
    score: float
    conceded: bool


async def of(host: Host, table: Table) -> list[Placing]:
    """By seat, or none if the game is damaged. One that was cut short counts as things stood."""
    rules = host.games[table.game].rules
    try:
        state = await snapshots.present(host, table)
    except snapshots.Damaged:
        return []
    result = rules.result(state) or Result.shared(rules.standings(rules.view(state, None)))
    result, conceded = ratings.placed(table, result), table.conceded_seats
    ranks = [
        (0, conceded.index(seat), 0.0)
        if seat in conceded
        else (1, seat in result.winners, it.total)
        for seat, it in enumerate(result.scores)
    ]
    return [
        Placing(seat, 1 + sum(other > ranks[seat] for other in ranks), it.total, seat in conceded)
        for seat, it in enumerate(result.scores)
    ]
