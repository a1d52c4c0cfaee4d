"""Following a season's tables: their results, who ran out of time, and what holds them up."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from bot.host.clocks.pace import DAY, PACES
from bot.host.club import standings
from bot.host.host import Host
from bot.store.models import Table
from bot.store.queries import seasons as stored
from bot.store.queries.seasons import Pairing, Ruling, Season

_SLOW_TURNS = 3


async def tables_of(host: Host, season: Season) -> dict[int, Table]:
    """Load the tables whose results can still change. A settled one can be reopened late."""
    return {
        paired.table_id: await host.table(paired.table_id)
        for paired in season.pairings
        if paired.table_id
        and not paired.is_released
        and (paired.round == season.round or paired.settled_at or not paired.finishes)
    }


def paired_with(season: Season, tables: Mapping[int, Table]) -> Iterator[tuple[Pairing, Table]]:
    for paired in season.pairings:
        if paired.table_id and paired.table_id in tables:
            yield paired, tables[paired.table_id]


async def with_results(host: Host, season: Season, tables: Mapping[int, Table]) -> Season:
    for paired, table in paired_with(season, tables):
        if table.closed_at is None and (paired.finishes or paired.ruling != Ruling()):
            # It was reopened.
            season = season.with_pairing(
                paired, finishes=(), correction=(), closed_at=None, ruling=Ruling(), settled_at=None
            )
        elif table.closed_at != paired.closed_at:
            finishes = await standings.finishes(host, season, paired, table)
            season = season.with_pairing(paired, finishes=finishes, closed_at=table.closed_at)
    return season


def with_silences(season: Season, tables: Mapping[int, Table]) -> Season:
    """Stop seating whoever has run out of time, until they take their seat back or say so."""
    for paired, table in paired_with(season, tables):
        timed_out = tuple(
            entry
            for entry in paired.entrants
            if _has_timed_out(table, season.entrants[entry].user_id)
        )
        for entry in set(timed_out) - set(paired.timed_out):
            if not (entrant := season.entrants[entry]).out:
                season = season.with_entrant(entry, out="silent").owing("silent", [entrant.user_id])
        for entry in set(paired.timed_out) - set(timed_out):
            if season.entrants[entry].out == "silent":
                season = season.with_entrant(entry, out="")
        if timed_out != paired.timed_out:
            season = season.with_pairing(paired, timed_out=timed_out)
    return season


def _has_timed_out(table: Table, user_id: int | None) -> bool:
    if user_id is None or table.seat_of(user_id):
        return False
    left = [handover for handover in table.handovers if handover.leaver.user_id == user_id]
    return bool(left) and left[-1].timed_out


def is_deserted(season: Season, paired: Pairing, table: Table) -> bool:
    """Say whether nobody who is still in the season is playing at this table."""
    entrants = (season.entrants[entry] for entry in paired.entrants)
    return not any(each.user_id in table.people and not each.has_left for each in entrants)


async def release(host: Host, season: Season, paired: Pairing) -> None:
    """Count a running game as things stand, and let it go on outside the season."""
    assert paired.table_id is not None
    async with host.locked(paired.table_id) as table:
        if table.closed_at is None:
            finishes = await standings.finishes(host, season, paired, table)
            season = season.with_pairing(paired, finishes=finishes, is_released=True)
            season = season.owing("released", table.people, paired)
            await host.commit(detached(table), stored.save(season))


def detached(table: Table) -> Table:
    return replace(table, season_id=None, has_bank=False)


def delay(host: Host, table: Table) -> str:
    """Name what is holding a game up, if it is something that its season should hear of."""
    if table.closed_at is not None:
        return ""
    if table.parked or table.status == "paused":
        return table.parked or "paused"
    patience = max(DAY, _SLOW_TURNS * PACES[table.pace].turn)
    is_idle = table.idle_since and host.now() - table.idle_since > patience
    return "idle" if is_idle else ""


def with_delays(host: Host, season: Season, tables: Mapping[int, Table]) -> Season:
    for paired, table in paired_with(season, tables):
        reason = delay(host, table)
        if reason and not paired.reported:
            season = season.owing("held up", [season.organiser_id], paired)
        if reason != paired.reported:
            season = season.with_pairing(paired, reported=reason)
    return season
