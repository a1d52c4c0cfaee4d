"""Opening a season's tables, each in a thread of its own and each exactly once."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from bot.host.clocks.pace import MINUTE
from bot.host.club import seasons
from bot.host.host import Host
from bot.host.play import turns
from bot.host.tables import channels, lobby
from bot.host.tables.lobby import TableRequest
from bot.host.voting import motions
from bot.store.models import Seat, Table
from bot.store.queries import seasons as stored
from bot.store.queries.outbox import About
from bot.store.queries.seasons import Finish, Pairing, Season
from engine.language import tr

THREADS_A_MINUTE = 8
"""In one server. Discord publishes no limit for new threads, so this is cautious."""
MOST_RUNNING = 200
"""In one season, since Discord limits a server's active threads."""


class Throttled(Exception):
    """The server has had its threads for this minute."""


def table_name(season: Season, paired: Pairing) -> str:
    return f"{season.name} · {_place(season, paired)}"


def _place(season: Season, paired: Pairing) -> str:
    if paired.is_final:
        return tr("final")
    if season.is_league:
        return tr("table {number}", number=paired.number)
    return tr("round {round}, table {number}", round=paired.round, number=paired.number)


async def open_next(host: Host, season: Season, tables: Mapping[int, Table]) -> bool:
    """Open the next table that can be, or else a thread for one whose own was deleted.

    Return False if there was neither to do.
    """
    if paired := _next_to_open(season):
        await _open(host, season, paired)
        return True
    for paired in season.pairings:
        table = tables.get(paired.table_id or 0)
        is_parked = table and table.parked == "channel" and table.closed_at is None
        if table and is_parked and await host.reach.is_gone(table.channel_id):
            _, thread_id = await _thread(host, season, paired)
            async with host.locked(table.id) as latest:
                if latest.channel_id == table.channel_id and latest.closed_at is None:
                    await motions.relocate(host, latest, thread_id, About())
            return True
    return False


def _next_to_open(season: Season) -> Pairing | None:
    running = [paired for paired in season.current if paired.is_running]
    if len(running) >= MOST_RUNNING:
        return None
    games = Counter(entry for paired in running for entry in paired.entrants)
    busy = {entry for entry, count in games.items() if count >= season.at_a_time > 0}
    for paired in season.current:
        if not (paired.table_id or paired.finishes) and busy.isdisjoint(_present(season, paired)):
            return paired
    return None


def _present(season: Season, paired: Pairing) -> tuple[int, ...]:
    return tuple(entry for entry in paired.entrants if not season.entrants[entry].out)


async def _thread(host: Host, season: Season, paired: Pairing) -> tuple[Season, int]:
    """Open a thread for a pairing, and return the updated season and the thread's id.

    The attempt is stored first, so that a thread which was made and not used is found again.
    """
    every = await stored.busy_in(host.store, season.guild_id)
    asked = [each.attempted_at or 0 for other in every for each in other.pairings]
    if sum(moment > host.now() - MINUTE for moment in asked) >= THREADS_A_MINUTE:
        raise Throttled
    season = await seasons.save(host, season.with_pairing(paired, attempted_at=host.now()))
    names = (
        table_name(season, paired),
        tr("Season {id} · {place}", id=season.id, place=_place(season, paired)),
    )
    may_exist = paired.attempted_at is not None
    return season, await host.reach.thread(season.guild_id, season.channel_id, names, may_exist)


async def _open(host: Host, season: Season, paired: Pairing) -> None:
    """Open a table for those who are still in. Someone who is left alone wins without playing."""
    present = _present(season, paired)
    if len(present) < 2:
        walkover = tuple(Finish(1, 0, forfeit=entry not in present) for entry in paired.entrants)
        await seasons.save(host, season.with_pairing(paired, finishes=walkover))
        return
    season, thread_id = await _thread(host, season, paired)
    entrants = [season.entrants[entry] for entry in present]
    request = TableRequest(season.game, len(entrants), season.pace, options=season.options)
    table = replace(
        lobby.as_asked(host, request, season.guild_id, None),
        name=table_name(season, paired),
        season_id=season.id,
        has_bank=season.has_bank,
        language=season.language,
        seats=tuple(Seat(n, each.user_id, each.name) for n, each in enumerate(entrants)),
    )
    async with channels.claimed(host, table, thread_id) as table:
        table = replace(table, id=await lobby.new_id(host))
        season = season.with_pairing(paired, table_id=table.id, entrants=present)
        await turns.begin(host, table, None, stored.save(replace(season, stuck="")))
