"""Saying no to a person, and the checks that most changes begin with."""

from bot.host.person import Person
from bot.store.models import Seat, Table
from engine.language import tr


class Refusal(Exception):
    """Says to a person why nothing was changed, and what to do instead."""


def require_under_way(table: Table) -> None:
    if table.status == "lobby":
        raise Refusal(tr("The game has not started yet."))
    if table.closed_at is not None:
        raise Refusal(tr("This game is over."))


def require_seat(table: Table, person: Person) -> Seat:
    if seat := table.seat_of(person.id):
        return seat
    if table.seat_owned_by(person.id):
        raise Refusal(tr("The computer has your seat. The game's panel lets you take it back."))
    if table.claim_of(person.id):
        raise Refusal(tr("Someone else has your seat. The game's panel lets you ask for it back."))
    raise Refusal(tr("You have no seat in this game, but you are welcome to watch."))
