"""Carrying a season on. Each step is worked out from what is stored, so any can be cut short."""

import asyncio

from msgspec.structs import replace

from bot.host.clocks.pace import DAY, MINUTE, PACES
from bot.host.club import pairing, seasons, standings
from bot.host.host import Host
from bot.host.play import turns
from bot.host.reach import NoThread
from bot.host.tables import channels, lobby, seating
from bot.host.tables.lobby import TableRequest
from bot.host.voting import motions
from bot.store.models import Seat, Table
from bot.store.queries import seasons as stored
from bot.store.queries.outbox import About
from bot.store.queries.seasons import Finish, Out, Pairing, Ruling, Season

THREADS_A_MINUTE = 8
"""In one server. Discord publishes no limit for new threads, so this is cautious."""
_SLOW_TURNS = 3


class Throttled(Exception):
    """The server has had its threads for this minute."""


def table_name(season: Season, paired: Pairing) -> str:
    return f"{season.name} · round {paired.round}, table {paired.number}"


def delay(host: Host, table: Table) -> str:
    """Name what is holding a game up, if it is something that its organiser should hear of."""
    if table.closed_at is not None:
        return ""
    if table.parked or table.status == "paused":
        return table.parked or "paused"
    patience = max(DAY, _SLOW_TURNS * PACES[table.pace].turn)
    is_idle = table.idle_since and host.now() - table.idle_since > patience
    return "idle" if is_idle else ""


async def step(host: Host, season: Season) -> bool:
    """Do the next thing, under the season's lock. False if there is nothing to do for now."""
    if season.status != "playing":
        return False
    tables = {
        paired.number: await host.table(paired.table_id)
        for paired in season.current
        if paired.table_id
    }
    if (noted := await _with_results(host, season, tables)) != season:
        await seasons.save(host, noted)
        return True
    try:
        if await _open_next(host, season, tables) or await _next_round(host, season):
            return True
    except NoThread as refused:
        is_news, season = not season.stuck, await seasons.load(host, season.id)
        season = season.owing("stuck", [season.organiser_id]) if is_news else season
        await seasons.save(host, replace(season, stuck=str(refused)))
        return False
    if (noted := _with_delays(host, season, tables)) != season:
        await seasons.save(host, noted)
    return False


async def _with_results(host: Host, season: Season, tables: dict[int, Table]) -> Season:
    for paired in season.current:
        if (table := tables.get(paired.number)) is None:
            continue
        if table.closed_at is None and (paired.finishes or paired.ruling != Ruling()):
            # It was reopened.
            season = season.with_pairing(paired, finishes=(), closed_at=None, ruling=Ruling())
        elif table.closed_at != paired.closed_at:
            finishes = await standings.finishes(host, season, paired, table)
            season = season.with_pairing(paired, finishes=finishes, closed_at=table.closed_at)
    return season


def _with_delays(host: Host, season: Season, tables: dict[int, Table]) -> Season:
    for paired in season.current:
        reason = delay(host, tables[paired.number]) if paired.number in tables else ""
        if reason and not paired.reported:
            season = season.owing("held up", [season.organiser_id], paired.number)
        season = (
            season.with_pairing(paired, reported=reason) if reason != paired.reported else season
        )
    return replace(season, stuck="")


async def _open_next(host: Host, season: Season, tables: dict[int, Table]) -> bool:
    """Open the next table that has yet to open, or else a thread for one whose own was deleted.

    Return False if there was neither to do.
    """
    for paired in season.current:
        if not (paired.table_id or paired.finishes):
            await _open(host, season, paired)
            return True
    for paired in season.current:
        table = tables.get(paired.number)
        is_parked = table and table.parked == "channel" and table.closed_at is None
        if table and is_parked and await host.reach.is_gone(table.channel_id):
            _, thread_id = await _thread(host, season, paired)
            async with host.locked(table.id) as latest:
                if latest.channel_id == table.channel_id and latest.closed_at is None:
                    await motions.relocate(host, latest, thread_id, About())
            return True
    return False


async def _thread(host: Host, season: Season, paired: Pairing) -> tuple[Season, int]:
    """Open a thread for a pairing, and return the updated season and the thread's id.

    The attempt is stored first, so that a thread which was made and not used is found again.
    """
    every = await stored.busy_in(host.store, season.guild_id)
    asked = [each.attempted_at or 0 for other in every for each in other.current]
    if sum(moment > host.now() - MINUTE for moment in asked) >= THREADS_A_MINUTE:
        raise Throttled
    season = await seasons.save(host, season.with_pairing(paired, attempted_at=host.now()))
    names = (
        table_name(season, paired),
        f"Season {season.id} · round {paired.round}, table {paired.number}",
    )
    may_exist = paired.attempted_at is not None
    return season, await host.reach.thread(season.guild_id, season.channel_id, names, may_exist)


async def _open(host: Host, season: Season, paired: Pairing) -> None:
    entrants = [season.entrants[entry] for entry in paired.entrants]
    if not any(entrant.user_id for entrant in entrants):  # All have been erased since the pairing.
        forfeits = (Finish(1, 0, forfeit=True),) * len(entrants)
        await seasons.save(host, season.with_pairing(paired, finishes=forfeits))
        return
    season, thread_id = await _thread(host, season, paired)
    request = TableRequest(season.game, len(entrants), season.pace, options=season.options)
    table = replace(
        lobby.as_asked(host, request, season.guild_id, None),
        name=table_name(season, paired),
        season_id=season.id,
        seats=tuple(Seat(n, each.user_id, each.name) for n, each in enumerate(entrants)),
    )
    for seat in (seat for seat in table.seats if not seat.user_id):
        computer = seating.computer(host, table, None)
        table = table.with_seat(replace(seat, name=computer.name, computer=computer.computer))
    async with channels.claimed(host, table, thread_id) as table:
        table = replace(table, id=await lobby.new_id(host))
        season = season.with_pairing(paired, table_id=table.id, attempted_at=host.now())
        await turns.begin(host, table, None, stored.save(replace(season, stuck="")))


async def _next_round(host: Host, season: Season) -> bool:
    if not all(each.finishes for each in season.current):
        return False
    field = []
    if season.round < season.rounds:
        season = await _with_roll_called(host, season)
        rows = [row for row in standings.of(season) if not row.entrant.out]
        host.rng.shuffle(rows)
        field = [row.entry for row in sorted(rows, key=lambda row: row.place)]
    for paired in season.current:
        if not await _sealed(host, paired):
            return True
    if len(field) < 2:
        await seasons.save(host, seasons.closed(replace(season, status="finished")))
        return True
    past, number = [each.entrants for each in season.pairings], season.round + 1
    tables = await asyncio.to_thread(pairing.pair, field, season.seats, past, host.rng)
    new = (Pairing(number, n, entrants) for n, entrants in enumerate(tables, 1))
    season = replace(season, round=number, pairings=(*season.pairings, *new))
    await seasons.save(host, season.owing("round"))
    return True


async def _with_roll_called(host: Host, season: Season) -> Season:
    """Return the season with entrants marked absent if they can no longer see its channel.

    With no member list, only asking shows who has left. Whoever comes back is paired again.
    """
    if not await host.reach.can_post(season.guild_id, season.channel_id):
        raise NoThread("I cannot post in its channel.")
    for entry, entrant in enumerate(season.entrants):
        if entrant.user_id and entrant.out in ("", "absent"):
            access = await host.reach.access(season.guild_id, season.channel_id, entrant.user_id)
            out: Out = "" if access == "sees" else "absent"
            season = season.with_entrant(entry, out=out)
    return season


async def _sealed(host: Host, paired: Pairing) -> bool:
    """Seal a pairing's table so that it cannot be reopened. Return False if it just has been."""
    if paired.table_id is None:
        return True
    async with host.locked(paired.table_id) as table:
        if table.closed_at == paired.closed_at and table.ending:
            await host.commit(replace(table, ending=None))
        return table.closed_at == paired.closed_at
