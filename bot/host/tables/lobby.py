"""Opening a table, taking and leaving seats, and starting."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.host import languages
from bot.host.escaping import escaped, visible
from bot.host.host import Host
from bot.host.person import Person
from bot.host.play import turns
from bot.host.refusals import Refusal
from bot.host.tables import channels, seating
from bot.store.models import NO_SERVER, Seat, Table
from bot.store.queries import listings, tables
from bot.store.queries.outbox import About, News
from engine.language import mark, tr, trn


class TableRequest(NamedTuple):
    """The table that someone asks for."""

    game: str
    size: int
    pace: str
    invited: Sequence[Person] = ()
    computers: Sequence[str] = ()
    options: Mapping[str, str] = {}
    rated: bool = True
    is_lesson: bool = False
    name: str = ""
    is_organised: bool = False
    """The creator takes no seat unless they are among those invited."""
    in_order: bool = False
    continues: turns.Continuation | None = None


def tidy(name: str) -> str:
    """Reduce a table's or a season's name to one line of visible characters."""
    return " ".join(visible(" ".join(name.split())).split())


def check_room(size: int, guests: int) -> None:
    if guests and size == 1:
        raise Refusal(tr("A table of one seat has no room for guests. Ask for more seats."))
    if guests >= size:
        raise Refusal(
            trn(
                "You and {count} guest do not fit on {size} seats. Invite fewer people, or ask "
                "for more seats.",
                "You and {count} guests do not fit on {size} seats. Invite fewer people, or ask "
                "for more seats.",
                guests,
                size=size,
            )
        )


async def require_room_to_organise(host: Host, person: Person) -> None:
    if await listings.count_organised(host.store, person.id) >= seating.MOST_TABLES:
        raise Refusal(
            tr(
                "You have set up {most} tables that have yet to start, which is the most.",
                most=seating.MOST_TABLES,
            )
        )


def as_asked(host: Host, request: TableRequest, guild_id: int, creator_id: int | None) -> Table:
    """Build the requested table, with no seats, channel or id yet."""
    return Table(
        *(0, request.game, guild_id, 0, creator_id, request.size, request.pace),
        options=dict(request.options),
        status="lobby",
        turn=0,
        opened_at=host.now(),
        rated=request.rated and request.size > 1 and guild_id != NO_SERVER,
        is_lesson=request.is_lesson,
        name=request.name,
        is_organised=request.is_organised,
        in_order=request.in_order,
    )


async def new_id(host: Host) -> int:
    """Choose an id for a new table.

    Ids follow the clock, so that posted buttons never name another table after a restore.
    """
    return max(await tables.highest_id(host.store) + 1, int(host.now()))


async def open_table(
    host: Host, request: TableRequest, creator: Person, guild_id: int, channel_id: int
) -> Table:
    """Open a table, which starts at once if it is full, and return it."""
    seats = [Seat(0, guest.id, guest.name, held=True) for guest in request.invited]
    if not request.is_organised:
        check_room(request.size, len(request.invited))
        await seating.require_room(host, creator.id)
        seats.insert(0, Seat(0, creator.id, creator.name))
    table = _seated(as_asked(host, request, guild_id, creator.id), seats)
    table = replace(table, language=await languages.for_server(host, guild_id))
    for level in request.computers:
        table = _with_computer(host, table, level)
    if request.continues:
        own, *others = table.seats
        table = _seated(
            table, [*others[: request.continues.seat], own, *others[request.continues.seat :]]
        )
    board = await listings.board_of(host.store, guild_id)
    seeking = [News("looking")] if board and board.role_id and len(table.seats) < table.size else []
    async with channels.claimed(host, table, channel_id) as table:
        table = replace(table, id=await new_id(host))
        if request.continues:
            await turns.begin(host, table, creator.occupant, continues=request.continues)
        else:
            await _seats_changed(host, table, creator, *seeking)
    return await host.table(table.id)


def _seated(table: Table, seats: Iterable[Seat]) -> Table:
    return replace(table, seats=tuple(replace(seat, number=n) for n, seat in enumerate(seats)))


def _with_computer(host: Host, table: Table, level: str) -> Table:
    computer = seating.computer(host, table, level)
    return _seated(table, [*table.seats, Seat(0, None, computer.name, computer.computer)])


async def _seats_changed(host: Host, table: Table, by: Person, *more: News) -> bool:
    """Commit the new seating, and start the game if the table is full. Return whether it began."""
    if len(_present(table)) < table.size:
        await host.commit(table, news=[News("lobby"), *more])
        return False
    await _start(host, table, by)
    return True


def _present(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if not seat.held]


def _require_lobby(table: Table) -> None:
    if table.status == "playing":
        raise Refusal(tr("This game has started. You can follow it with `/game board`."))
    if table.status != "lobby":
        raise Refusal(
            tr("This table is closed. Open a new one with `/{game} new`.", game=table.game)
        )


def _require_creator(table: Table, person: Person, refusal: str) -> None:
    """Refuse anyone but the table's creator, with a marked message that has a place for them."""
    if person.id != table.creator_id:
        creator = escaped(table.name_of(table.creator_id) or tr("its creator"))
        raise Refusal(tr(refusal, creator=creator))


async def join(host: Host, table_id: int, person: Person) -> str:
    async with host.locked(table_id) as table:
        _require_lobby(table)
        seat = table.seat_of(person.id)
        if seat and not seat.held:
            raise Refusal(tr("You already have a seat here."))
        if seat:
            await seating.require_room(host, person.id)
            table = table.with_seat(replace(seat, name=person.name, held=False))
        elif len(table.seats) < table.size:
            await seating.require_room(host, person.id)
            table = _seated(table, [*table.seats, Seat(0, person.id, person.name)])
        else:
            raise Refusal(tr("The remaining seats are held for people who are invited."))

        if await _seats_changed(host, table, person):
            return tr("You took the last seat, so the game begins.")
        return tr("You have a seat. You will be pinged when the game starts.")


def check_computer_wanted(table: Table, person: Person) -> None:
    _require_lobby(table)
    _require_creator(table, person, mark("Only {creator}, whose table it is, can add a computer."))
    if len(table.seats) >= table.size:
        raise Refusal(
            tr("The remaining seats are held for people who are invited. Clear one first.")
        )


async def add_computer(host: Host, table_id: int, person: Person, level: str, taken: int) -> str:
    """Seat a computer in a lobby.

    `taken` is how many seats the person saw filled, so that a double click adds only one.
    """
    async with host.locked(table_id) as table:
        check_computer_wanted(table, person)
        if len(table.seats) != taken:
            raise Refusal(tr("The seats have changed since, so nobody was added."))
        if await _seats_changed(host, _with_computer(host, table, level), person):
            return tr("The computer took the last seat, so the game begins.")
        return tr("The computer has a seat.")


async def leave(host: Host, table_id: int, person: Person) -> str:
    async with host.locked(table_id) as table:
        _require_lobby(table)
        if (seat := table.seat_of(person.id)) is None:
            raise Refusal(tr("You have no seat here to leave."))
        organiser = (
            table.creator_id if table.is_organised and table.creator_id != person.id else None
        )
        told = (
            [News("declined", about=About(by=person.occupant, people=(organiser,)))]
            if organiser
            else []
        )
        await vacate(host, table, seat, *told)
        return tr("You have left the table.")


def seat_key(seat: Seat) -> str:
    """Return a key that identifies a seat in a lobby, where seat numbers shift."""
    return str(seat.user_id or seat.name)


async def clear_seat(host: Host, table_id: int, person: Person, key: str) -> str:
    async with host.locked(table_id) as table:
        _require_lobby(table)
        _require_creator(
            table, person, mark("Only {creator}, whose table it is, can clear a seat.")
        )
        seat = next((seat for seat in table.seats if seat_key(seat) == key), None)
        if seat is None:
            raise Refusal(tr("That seat is already free."))
        await vacate(host, table, seat)
        return tr("The seat is free again.")


async def vacate(host: Host, table: Table, leaving: Seat, *more: News) -> None:
    table = _seated(table, (seat for seat in table.seats if seat != leaving))
    people = (
        table.people
        if table.is_organised
        else [seat.user_id for seat in _present(table) if seat.user_id]
    )
    if not people:
        table = host.closed(table, "ended")
    elif table.creator_id not in people and not table.is_organised:
        table = replace(table, creator_id=people[0])
    await host.commit(table, news=[News("lobby"), *more])


async def close(host: Host, table: Table, person: Person) -> str:
    if not (person.is_manager or person.id == table.creator_id):
        raise Refusal(tr("Only the table's creator can close it. Press Leave to give up a seat."))
    await host.commit(host.closed(table, "ended"), news=[News("lobby")])
    return tr("The table is closed.")


def rematch(table: Table, person: Person) -> TableRequest:
    if not table.seat_of(person.id):
        raise Refusal(
            tr("Only its players can call a rematch. `/{game} new` opens a table.", game=table.game)
        )
    others = [
        Person(seat.user_id, seat.name)
        for seat in table.seats
        if seat.user_id and seat.user_id != person.id
    ]
    computers = [seat.computer for seat in table.seats if seat.computer]
    began_rated = table.rated or bool(table.why_unrated)
    return TableRequest(
        table.game, len(table.seats), table.pace, others, computers, table.options, began_rated
    )


async def start(host: Host, table_id: int, person: Person) -> str:
    async with host.locked(table_id) as table:
        _require_lobby(table)
        _require_creator(
            table, person, mark("Only {creator}, whose table it is, can start the game.")
        )
        seats = host.games[table.game].rules.SEATS
        if len(_present(table)) < (fewest := max(2, seats[0])):
            advice = tr(
                "The game needs at least {fewest} players. Ask someone to press Join, or add a "
                "computer.",
                fewest=fewest,
            )
            if 1 in seats:
                advice += " " + tr(
                    "To play alone, leave and use `/{game} new seats:1`.", game=table.game
                )
            raise Refusal(advice)
        if not any(seat.user_id for seat in _present(table)):
            raise Refusal(tr("Nobody has pressed Join yet, and a game needs at least one person."))
        await _start(host, table, person)
        return tr("The game begins.")


async def _start(host: Host, table: Table, by: Person) -> None:
    players = _present(table)
    if not table.in_order:
        host.rng.shuffle(players)
    await turns.begin(host, _seated(table, players), by.occupant)
