"""Erasing a person, and leaving the others' games whole."""

import asyncio
import logging
from typing import TypeVar

from msgspec.structs import replace

from bot.host.club import seasons
from bot.host.host import Host
from bot.host.tables import lobby, seating
from bot.store.database import DamagedRow
from bot.store.disk import tombstones
from bot.store.models import Call, Occupant, Plan, Seat, Table, Vote
from bot.store.names import NOBODY
from bot.store.queries import erasing, outbox
from bot.store.queries.outbox import About, News
from bot.store.statements import Statement

Named = TypeVar("Named", Occupant, Seat, About)

log = logging.getLogger(__name__)


async def forget(host: Host, user_id: int) -> None:
    """Erase a person, and leave a tombstone so that no restored backup brings them back."""
    await erase(host, user_id, erasing.record_tombstone(tombstones.new(user_id)))
    await write_tombstones(host)
    await host.store.flush()


async def erase(host: Host, user_id: int, *along_with: Statement) -> None:
    """Take a person out of every row. It can be run again if it is cut short."""
    await seasons.forget(host, user_id)  # First, or one might seat them again meanwhile.
    for table_id in await erasing.tables_naming(host.store, user_id):
        try:
            async with host.locked(table_id) as table:
                await _withdraw(host, table, user_id)
            async with host.locked(table_id) as table:
                await _unmention(host, table, user_id)
        except DamagedRow:
            await host.store.transaction(
                *await erasing.from_damaged_table(host.store, table_id, user_id)
            )
    await host.store.transaction(*erasing.the_rest(user_id), *along_with)


async def write_tombstones(host: Host) -> None:
    """Copy the database's tombstones to the backups folder, which may outlive it."""
    names = await erasing.tombstones_carried_out(host.store)
    try:
        await asyncio.to_thread(tombstones.write, host.store.path, names)
    except OSError as error:
        log.error("Could not note an erasure among the backups; it is tried hourly: %s", error)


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
        table = _unmentioned(table, user_id)  # First, or the post would ping them.
        table, told = seating.handed_over(host, table, table.seats[seat.number], computer)
        await host.commit(table, news=[told])


async def _unmention(host: Host, table: Table, user_id: int) -> None:
    rows = await outbox.all_for(host.store, table.id)
    reworded = (outbox.reword(row, _about(row.about, user_id)) for row in rows)
    await host.commit(_unmentioned(table, user_id), *reworded)


def _unmentioned(table: Table, user_id: int) -> Table:
    ending = table.ending
    if any(user_id in vote.absentees for vote in table.votes):
        table = table.without_votes("rewind")  # It needed their consent.
    if ending:
        seats = tuple(_seat(seat, user_id) for seat in ending.seats)
        ending = replace(ending, ender_ids=ending.ender_ids - {user_id}, seats=seats)
    table = replace(
        table,
        seats=tuple(_seat(seat, user_id) for seat in table.seats),
        votes=tuple(_vote(vote, user_id) for vote in table.votes),
        closed_votes=tuple((_vote(vote, user_id), how) for vote, how in table.closed_votes),
        unheard=tuple(ping for ping in table.unheard if ping.user_id != user_id),
        handovers=tuple(
            replace(handover, leaver=_nameless(handover.leaver, user_id))
            for handover in table.handovers
        ),
        ending=ending if ending and any(seat.user_id for seat in ending.seats) else None,
    )
    return table.without_votes(*(vote.motion for vote in table.votes if not vote.ayes))


def _nameless(named: Named, user_id: int) -> Named:
    return replace(named, user_id=None, name=NOBODY) if named.user_id == user_id else named


def _seat(seat: Seat, user_id: int) -> Seat:
    def call(original: Call | None) -> Call | None:
        is_heir = original and original.takeover and original.takeover.successor.user_id == user_id
        return replace(original, takeover=None) if original and is_heir else original

    if user_id in (seat.user_id, seat.owner_id):
        seat = replace(_nameless(seat, user_id), owner_id=None, note="", plan=Plan(), marks={})
    return replace(seat, call=call(seat.call), paused_call=call(seat.paused_call))


def _vote(vote: Vote, user_id: int) -> Vote:
    return replace(
        vote,
        ayes=vote.ayes - {user_id},
        noes=vote.noes - {user_id},
        absentees=tuple(absentee for absentee in vote.absentees if absentee != user_id),
        has_lost_voter=vote.has_lost_voter or user_id in vote.noes,
        asker_id=None if vote.asker_id == user_id else vote.asker_id,
        voters={voter_id: voter for voter_id, voter in vote.voters.items() if voter_id != user_id},
    )


def _about(about: About, user_id: int) -> About:
    return replace(
        _nameless(about, user_id),
        by=_nameless(about.by, user_id),
        successor=about.successor and _nameless(about.successor, user_id),
        people=tuple(person_id for person_id in about.people if person_id != user_id),
        closed=about.closed and _vote(about.closed, user_id),
        missed=tuple(ping for ping in about.missed if ping.user_id != user_id),
    )
