"""Erasing a person, and leaving the others' games whole."""

from typing import TypeVar

from msgspec.structs import replace

from bot.host.club import seasons
from bot.host.host import Host
from bot.host.tables import lobby, seating
from bot.store import erasing, outbox
from bot.store.erasing import NOBODY
from bot.store.models import Call, Occupant, Plan, Seat, Table, Vote
from bot.store.outbox import About, News

Named = TypeVar("Named", Occupant, Seat, About)


async def forget(host: Host, user_id: int) -> None:
    """It can be run again if it is cut short."""
    await seasons.forget(host, user_id)  # First, or one might seat them again meanwhile.
    for table_id in await erasing.tables_naming(host.store, user_id):
        async with host.locked(table_id) as table:
            await _withdraw(host, table, user_id)
        async with host.locked(table_id) as table:
            await _unmention(host, table, user_id)
    await host.store.transaction(*erasing.the_rest(user_id))
    await host.store.flush()


async def _withdraw(host: Host, table: Table, user_id: int) -> None:
    seat = table.seat_of(user_id)
    if seat is None or table.closed_at is not None:
        return
    if table.status == "lobby":
        await lobby.vacate(host, table, seat)
    elif table.people == [user_id]:
        ended = News("ended", about=About(people=tuple(table.owners)))
        await host.commit(host.closed(table, "ended"), news=[ended])
    else:
        computer = seating.computer(host, table, None)
        table, told = seating.handed_over(host, table, _seat(seat, user_id), computer)
        await host.commit(table, news=[told])


async def _unmention(host: Host, table: Table, user_id: int) -> None:
    ending = table.ending
    if ending:
        seats = tuple(_seat(it, user_id) for it in ending.seats)
        ending = replace(ending, ender_ids=ending.ender_ids - {user_id}, seats=seats)
    table = replace(
        table,
        seats=tuple(_seat(it, user_id) for it in table.seats),
        votes=tuple(_vote(it, user_id) for it in table.votes),
        unheard=tuple(it for it in table.unheard if it.user_id != user_id),
        handovers=tuple(
            replace(it, leaver=_nameless(it.leaver, user_id)) for it in table.handovers
        ),
        ending=ending if ending and any(it.user_id for it in ending.seats) else None,
    )
    table = table.without_votes(*(vote.motion for vote in table.votes if not vote.ayes))
    letters = await outbox.all_for(host.store, table.id)
    await host.commit(table, *(outbox.reword(it, _about(it.about, user_id)) for it in letters))


def _nameless(it: Named, user_id: int) -> Named:
    return replace(it, user_id=None, name=NOBODY) if it.user_id == user_id else it


def _seat(seat: Seat, user_id: int) -> Seat:
    def call(it: Call | None) -> Call | None:
        is_heir = it and it.takeover and it.takeover.successor.user_id == user_id
        return replace(it, takeover=None) if it and is_heir else it

    if user_id in (seat.user_id, seat.owner_id):
        seat = replace(_nameless(seat, user_id), owner_id=None, note="", plan=Plan(), marks={})
    return replace(seat, call=call(seat.call), paused_call=call(seat.paused_call))


def _vote(vote: Vote, user_id: int) -> Vote:
    return replace(
        vote,
        ayes=vote.ayes - {user_id},
        noes=vote.noes - {user_id},
        asker_id=None if vote.asker_id == user_id else vote.asker_id,
        voters={it: voter for it, voter in vote.voters.items() if it != user_id},
    )


def _about(about: About, user_id: int) -> About:
    return replace(
        _nameless(about, user_id),
        by=_nameless(about.by, user_id),
        people=tuple(it for it in about.people if it != user_id),
        closed=about.closed and _vote(about.closed, user_id),
        missed=tuple(it for it in about.missed if it.user_id != user_id),
    )
