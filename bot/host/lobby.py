"""Opening a table, taking and leaving seats, and starting."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.host import turns
from bot.host.core import Host, Person, Refusal
from bot.store import tables
from bot.store.tables import Seat, Table


class ChannelBusy(Refusal):
    def __init__(self) -> None:
        super().__init__("This channel already has a table. `/game turn` shows it.")


class Plan(NamedTuple):
    """The table that someone asks for."""

    game: str
    size: int
    pace: str
    invited: Sequence[Person] = ()


def check_room(size: int, guests: int) -> None:
    if guests >= size:
        raise Refusal(
            f"You and {guests} guests do not fit on {size} seats. "
            "Invite fewer people, or ask for more seats."
        )


async def open_table(
    host: Host, plan: Plan, creator: Person, guild_id: int, channel_id: int
) -> None:
    check_room(plan.size, len(plan.invited))
    seats = [Seat(0, creator.id, creator.name)]
    seats += [Seat(0, guest.id, guest.name, held=True) for guest in plan.invited]
    async with host.lock("opening"):  # While the table takes its id and its channel.
        current = await tables.latest_in(host.store, channel_id)
        if current and current.closed_at is None:
            raise ChannelBusy
        # Ids follow the clock, so that posted buttons never name another table after a restore.
        table_id = max(await tables.highest_id(host.store) + 1, int(host.now()))
        table = Table(
            table_id,
            plan.game,
            guild_id,
            channel_id,
            creator.id,
            plan.size,
            plan.pace,
            options={},
            status="lobby",
            turn=0,
            opened_at=host.now(),
        )
        await host.commit(_seated(table, seats), announce=["lobby"])


def _seated(table: Table, seats: Iterable[Seat]) -> Table:
    return replace(table, seats=tuple(replace(seat, number=n) for n, seat in enumerate(seats)))


def _present(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if not seat.held]


def _require_lobby(table: Table) -> None:
    if table.status == "playing":
        raise Refusal("This game has started. You can follow it with `/game board`.")
    if table.status != "lobby":
        raise Refusal(f"This table is closed. Open a new one with `/{table.game} new`.")


def _require_creator(table: Table, person: Person, deed: str) -> None:
    creator = table.seat_of(table.creator_id)
    if creator and person.id != creator.user_id:
        raise Refusal(f"Only <@{creator.user_id}>, whose table it is, can {deed}.")


async def join(host: Host, table_id: int, person: Person) -> str:
    async with host.locked(table_id) as table:
        _require_lobby(table)
        seat = table.seat_of(person.id)
        if seat and not seat.held:
            raise Refusal("You already have a seat here.")
        if seat:
            table = table.with_seat(replace(seat, name=person.name, held=False))
        elif len(table.seats) < table.size:
            table = _seated(table, [*table.seats, Seat(0, person.id, person.name)])
        else:
            raise Refusal("The remaining seats are held for people who are invited.")

        if len(_present(table)) < table.size:
            await host.commit(table, announce=["lobby"])
            return "You have a seat. You will be pinged when the game starts."
        await _start(host, table)
        return "You took the last seat, so the game begins."


async def leave(host: Host, table_id: int, person: Person) -> str:
    async with host.locked(table_id) as table:
        _require_lobby(table)
        if not table.seat_of(person.id):
            raise Refusal("You have no seat here to leave.")
        await _vacate(host, table, person.id)
        return "You have left the table."


async def clear_seat(host: Host, table_id: int, person: Person, user_id: int) -> str:
    async with host.locked(table_id) as table:
        _require_lobby(table)
        _require_creator(table, person, "clear a seat")
        if not table.seat_of(user_id):
            raise Refusal("That seat is already free.")
        await _vacate(host, table, user_id)
        return "The seat is free again."


async def _vacate(host: Host, table: Table, user_id: int) -> None:
    table = _seated(table, (seat for seat in table.seats if seat.user_id != user_id))
    if not _present(table):
        table = host.closed(table, "ended")
    elif user_id == table.creator_id:
        table = replace(table, creator_id=_present(table)[0].user_id)
    await host.commit(table, announce=["lobby"])


async def start(host: Host, table_id: int, person: Person) -> str:
    async with host.locked(table_id) as table:
        _require_lobby(table)
        _require_creator(table, person, "start the game")
        fewest = host.games[table.game].rules.SEATS[0]
        if len(_present(table)) < fewest:
            raise Refusal(f"The game needs at least {fewest} players. Ask someone to press Join.")
        await _start(host, table)
        return "The game begins."


async def _start(host: Host, table: Table) -> None:
    players = _present(table)
    host.rng.shuffle(players)
    await turns.begin(host, _seated(table, players))
