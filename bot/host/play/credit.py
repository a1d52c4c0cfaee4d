"""Who is credited with each seat of a game. Ratings, results, lists and seasons all go by this."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.host.host import Host
from bot.store.models import Occupant, Seat, Table
from bot.store.queries import history
from bot.store.queries.history import Mover
from engine.phrasing import together


class Credit(NamedTuple):
    seat: int
    who: Occupant
    """It has no user id if a computer earned the seat, or if nobody played most of its turns."""
    conceded: bool = False


async def of(host: Host, table: Table, unsaved: Sequence[Mover] = ()) -> list[Credit]:
    """Credit each seat to whoever played most of its turns, even if they have left.

    Whoever concedes keeps their seat's credit, as a loss. If another person then takes the seat up,
    it has two. `unsaved` has the turns that are about to be committed.
    """
    if not table.handovers:
        return [Credit(seat.number, seat.occupant) for seat in table.seats]
    movers = [*await history.movers(host.store, table.id), *unsaved]
    seat_credits = [Credit(left.seat, left.leaver, conceded=True) for left in table.concessions]
    for seat in table.seats:
        if seat.number in table.conceded_seats:
            continue
        who = _main_player(table, seat, [mover for mover in movers if mover.seat == seat.number])
        if who.user_id in {credit.who.user_id for credit in seat_credits} - {None}:
            who = Occupant(name=seat.name, computer=seat.computer)  # Nobody counts twice.
        seat_credits.append(Credit(seat.number, who))
    return sorted(seat_credits, key=lambda credit: (credit.seat, credit.conceded))


def _main_player(table: Table, seat: Seat, movers: Sequence[Mover]) -> Occupant:
    if not movers:
        return seat.occupant
    turns = Counter(_player_of(table, mover) for mover in movers)
    [(who, count)] = turns.most_common(1)
    if count > len(movers) / 2:
        return who
    return Occupant(name=together(player.shown_name for player in turns))


def _player_of(table: Table, mover: Mover) -> Occupant:
    if mover.user_id:
        return Occupant(mover.user_id, table.name_of(mover.user_id) or "")
    then = table.occupant_at(mover.number, mover.seat)
    return Occupant(name=then.name, computer=then.computer)


def by_person(seat_credits: Sequence[Credit]) -> dict[int, Credit]:
    return {credit.who.user_id: credit for credit in seat_credits if credit.who.user_id}


async def names(host: Host, table: Table) -> list[str]:
    """Give one name for each seat's score."""
    seat_credits = await of(host, table)
    return [
        next(credit.who.shown_name for credit in seat_credits if credit.seat == seat.number)
        for seat in table.seats
    ]
