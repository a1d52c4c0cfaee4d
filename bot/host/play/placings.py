"""Where each seat of a closed game came."""

from typing import NamedTuple

from bot.host.host import Host
from bot.host.play import credit, ratings, snapshots
from bot.store.models import Occupant, Table
from engine.game import Result


class Placing(NamedTuple):
    seat: int
    who: Occupant
    place: int
    """Counted from 1. Seats that tie share a place."""
    score: float
    conceded: bool


async def of(host: Host, table: Table) -> list[Placing]:
    """Place each credit, or none if the game is damaged. One cut short counts as things stood."""
    rules = host.games[table.game].rules
    try:
        state = await snapshots.present(host, table)
    except snapshots.Damaged:
        return []
    result = rules.result(state) or Result.shared(rules.standings(rules.view(state, None)))
    result, seat_credits = result.with_conceded(table.conceded_seats), await credit.of(host, table)
    ranks = [ratings.rank(table, result, credited) for credited in seat_credits]
    return [
        Placing(
            credited.seat,
            credited.who,
            place=1 + sum(other > rank for other in ranks),
            score=result.scores[credited.seat].total,
            conceded=credited.conceded,
        )
        for credited, rank in zip(seat_credits, ranks, strict=True)
    ]
