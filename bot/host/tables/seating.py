"""Handing a seat in a running game to another person or to the computer."""

from msgspec.structs import replace

from bot.host.clocks import agenda
from bot.host.clocks.pace import PACES, spoken
from bot.host.host import Host, at_rest
from bot.host.person import Person
from bot.host.play import drafts, turns
from bot.host.refusals import Refusal, require_seat, require_under_way
from bot.store import tables
from bot.store.models import Occupant, Seat, Table, Takeover
from bot.store.outbox import About, News

MOST_TABLES = 50
"""Open ones at which one person sits."""


def computer(host: Host, table: Table, level: str | None) -> Occupant:
    """One of that level, or of the middle one, with a name that the table does not have yet."""
    levels = list(host.games[table.game].computer.LEVELS)
    level = level or levels[len(levels) // 2]
    if level not in levels:
        raise Refusal(f"This game's computer players are: {', '.join(levels)}.")
    names = (f"{level.title()} computer {n or ''}".strip() for n in (0, *range(2, table.size + 2)))
    return Occupant(name=next(name for name in names if name not in table.names), computer=level)


async def require_room(host: Host, user_id: int) -> None:
    if len(await tables.of_person(host.store, user_id)) >= MOST_TABLES:
        raise Refusal(
            f"<@{user_id}> is at {MOST_TABLES} tables, which is the most. `/game list` shows them."
        )


async def leave(host: Host, table_id: int, person: Person, successor: Occupant) -> str:
    async with host.locked(table_id) as table:
        require_under_way(table)
        await hand_over(host, table, require_seat(table, person), successor)
    way_back = " `/game turn` here lets you take the seat back." * bool(successor.computer)
    return f"You have left the game.{way_back}"


async def reclaim(host: Host, table_id: int, person: Person) -> str:
    async with host.locked(table_id) as table:
        require_under_way(table)
        seat = table.seat_owned_by(person.id)
        if seat is None:
            raise Refusal("The computer is not keeping a seat for you here.")
        await hand_over(host, table, seat, Occupant(person.id, person.name))
    return "The seat is yours again."


async def ask(host: Host, table_id: int, person: Person, number: int, successor: Occupant) -> str:
    """At once for a manager, for one's own seat and for a computer's; else after a warning."""
    async with host.locked(table_id) as table:
        require_under_way(table)
        seat = table.seats[number]
        is_own = person.id in (seat.user_id, seat.owner_id)
        if not (person.is_manager or is_own or table.seat_of(person.id)):
            raise Refusal(
                "Only its players, or someone with Manage Channels, can replace a player."
            )
        if person.is_manager or is_own:
            await hand_over(host, table, seat, successor)
        elif not seat.computer:
            return await _warn(host, table, seat, successor)
        elif successor.computer:
            raise Refusal("That seat is a computer's already. Name a `substitute` to take it.")
        else:
            await hand_over(host, table, seat, successor)
    return "The seat has changed hands."


async def _warn(host: Host, table: Table, seat: Seat, successor: Occupant) -> str:
    await _check(host, table, seat, successor)
    if seat.call is None or table.parked:
        raise Refusal(f"<@{seat.user_id}> is not holding the game up, so cannot be replaced.")
    clock = (await host.clocks(table))[seat.number]
    if (due := agenda.deadline(table, seat.call, clock)) > host.now():
        raise Refusal(f"<@{seat.user_id}> is not overdue: their turn is due <t:{int(due)}:R>.")
    if warned := seat.call.takeover:
        await host.commit(table.with_call(seat, takeover=replace(warned, successor=successor)))
        when = int(agenda.handover(table, warned, clock))
        return f"They have been warned already. The seat goes to your choice <t:{when}:R>."
    table = table.with_call(seat, takeover=Takeover(host.now(), successor), heard_at=host.now())
    await host.commit(table, news=[News("warning", [seat])])
    return (
        f"They are warned, and keep the seat if they move in {spoken(PACES[table.pace].warning)}."
    )


async def _check(host: Host, table: Table, seat: Seat, successor: Occupant) -> None:
    if successor.user_id is None:
        if table.people == [seat.user_id]:
            raise Refusal(
                "That would leave only computers. Name a `substitute`, or use `/game end`."
            )
    elif table.seat_of(successor.user_id):
        raise Refusal(f"<@{successor.user_id}> already has a seat in this game.")
    elif table.seat_owned_by(successor.user_id) not in (None, seat):
        raise Refusal(f"<@{successor.user_id}> has a seat of their own to take back.")
    elif successor.user_id != seat.owner_id:
        await require_room(host, successor.user_id)


async def hand_over(host: Host, table: Table, seat: Seat, successor: Occupant) -> None:
    await _check(host, table, seat, successor)
    table, news = handed_over(host, table, seat, successor)
    await host.commit(table, news=[news])


def handed_over(host: Host, table: Table, seat: Seat, successor: Occupant) -> tuple[Table, News]:
    """The seat's secrets go with it, but not the note or what the draft can still take back."""
    owner_id = seat.user_id or seat.owner_id
    if successor.computer:
        successor = computer(host, table, successor.computer)
    after = replace(
        at_rest(seat),
        user_id=successor.user_id,
        name=successor.name,
        computer=successor.computer,
        owner_id=owner_id if successor.computer else None,
        draft=seat.draft[: len(seat.draft) - drafts.undoable(seat)],
        note=seat.note if successor.user_id in (None, owner_id) else "",
        preferences={},
    )
    after = turns.called(host, after) if seat.call else after
    news = News("replaced", [after], About(seat.number, seat.name, seat.user_id))
    return table.with_seat(after).without_votes("rewind"), news
