"""Carrying a season on. Each step is worked out from what is stored, so any can be cut short."""

import asyncio
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from bot.host.clocks.pace import HOUR, PACES
from bot.host.club import fixtures, following, opening, pairing, seasons, standings
from bot.host.host import Host
from bot.host.reach import NoThread
from bot.store.models import Table
from bot.store.queries.seasons import Out, Pairing, Season


async def step(host: Host, season: Season) -> bool:
    """Do the next thing, under the season's lock. False if there is nothing to do for now."""
    if season.status == "sign-up":
        return await _start_if_due(host, season)
    if season.status != "playing":
        return False
    tables = await following.tables_of(host, season)
    noted = following.with_silences(await following.with_results(host, season, tables), tables)
    if noted != season:
        await seasons.save(host, noted)
        return True
    if await _give_up_on_one(host, season, tables):
        return True
    try:
        if await opening.open_next(host, season, tables) or await _advance(host, season):
            return True
        noted = replace(season, stuck="")
    except NoThread as refused:
        season = await seasons.load(host, season.id)
        noted = season if season.stuck else season.owing("stuck", [season.organiser_id])
        noted = replace(noted, stuck=str(refused))
    if (noted := following.with_delays(host, noted, tables)) != season:
        await seasons.save(host, noted)
    return False


def moments(season: Season) -> list[float]:
    """List the times at which a season may have a step to take, though nothing else happens."""
    found = (season.starts_at, season.ends_at, season.final_at, closes_no_sooner_than(season))
    return [moment for moment in found if moment and season.is_live]


def time_to_take_back(season: Season) -> int:
    """Return how long a late settlement delays the end, so that it can be taken back."""
    return min(HOUR, PACES[season.pace].turn)


def closes_no_sooner_than(season: Season) -> float:
    """Return when the last round's settlements, and any made since it began, are old enough."""
    began = min((each.attempted_at for each in season.current if each.attempted_at), default=0)
    settled = [
        each.settled_at
        for each in season.pairings
        if each.settled_at and (each.round == season.round or each.settled_at > began)
    ]
    return max(settled) + time_to_take_back(season) if settled else 0


def is_past_its_last_day(host: Host, season: Season) -> bool:
    return season.ends_at is not None and season.ends_at <= host.now()


async def _start_if_due(host: Host, season: Season) -> bool:
    if is_past_its_last_day(host, season):
        await seasons.commit(host, seasons.closed(season, "ended"))
        return True
    if season.starts_at and season.starts_at <= host.now() and len(season.entrants) >= 2:
        await seasons.commit(host, replace(season, status="playing").with_stale_sheet())
        return True
    return False


async def _give_up_on_one(host: Host, season: Season, tables: Mapping[int, Table]) -> bool:
    """Stop waiting for a game that is deserted, or that the last day has overtaken."""
    is_too_late = is_past_its_last_day(host, season) and not season.final
    for paired, table in following.paired_with(season, tables):
        if paired.is_running and (is_too_late or following.is_deserted(season, paired, table)):
            await following.release(host, season, paired)
            return True
    begun = tuple(each for each in season.pairings if each.table_id or each.finishes)
    if is_too_late and begun != season.pairings:
        await seasons.save(host, replace(season, pairings=begun))
        return True
    return False


async def _advance(host: Host, season: Season) -> bool:
    """Go on to the next round, the final or the end, if the games before it are over."""
    if season.final_at and not all(each.finishes for each in season.pairings):
        await seasons.save(host, replace(season, final_at=None, finalists=()))  # One was reopened.
        return True
    if not all(each.finishes for each in season.current):
        return False
    if season.has_rounds_left and not is_past_its_last_day(host, season):
        season = await _with_roll_called(host, season)
        if sum(not entrant.out for entrant in season.entrants) >= 2:
            await _begin_round(host, season)
            return True
    if not all(each.finishes for each in season.pairings):
        return False
    if season.has_final and not season.final and len(standings.finalists(season)) >= 2:
        return await _towards_the_final(host, season)
    if closes_no_sooner_than(season) > host.now():
        return False
    if await _sealed(host, season, including_settled=True):
        await seasons.commit(host, seasons.closed(season, "finished"))
    return True


async def _begin_round(host: Host, season: Season) -> None:
    if not await _sealed(host, season, including_settled=False):
        return
    rows = [row for row in standings.of(season) if not row.entrant.out]
    host.rng.shuffle(rows)
    field = [row.entry for row in sorted(rows, key=lambda row: row.place)]
    if season.is_league:
        drawn = await asyncio.to_thread(fixtures.draw, field, season.seats, season.rounds, host.rng)
    else:
        past = [each.entrants for each in season.pairings]
        drawn = await asyncio.to_thread(pairing.pair, field, season.seats, past, host.rng)
    await seasons.commit(host, _with_round(season, drawn).owing("round").with_stale_sheet())


def _with_round(season: Season, drawn: Iterable[tuple[int, ...]], is_final: bool = False) -> Season:
    round_ = season.round + 1
    new = [
        Pairing(round_, number, entrants, is_final=is_final)
        for number, entrants in enumerate(drawn, 1)
    ]
    return replace(season, round=round_, pairings=(*season.pairings, *new))


async def _towards_the_final(host: Host, season: Season) -> bool:
    """Announce the finalists, again if they change, and seat them when the time has come."""
    is_due = season.final_at is not None and season.final_at <= host.now()
    if is_due or season.final_at is None:
        called = await _with_roll_called(host, season)
        if called != season:
            await seasons.save(host, called)
            return True
    finalists = standings.finalists(season)
    if set(finalists) != set(season.finalists):
        new = [
            season.entrants[entry].user_id for entry in finalists if entry not in season.finalists
        ]
        final_at = season.final_at or host.now() + PACES[season.pace].warning
        season = replace(season, final_at=final_at, finalists=finalists).with_stale_sheet()
        await seasons.commit(host, season.owing("finalists", new))
        return True
    if is_due and await _sealed(host, season, including_settled=True):
        seated = tuple(host.rng.sample(finalists, len(finalists)))
        await seasons.save(
            host, _with_round(replace(season, final_at=None), [seated], is_final=True)
        )
    return is_due


async def _with_roll_called(host: Host, season: Season) -> Season:
    """Return the season with entrants marked absent if they can no longer see its channel.

    With no member list, only asking shows who has left. Whoever comes back is paired again.
    """
    if not await host.reach.can_post(season.guild_id, season.channel_id):
        raise NoThread("no posts")
    for entry, entrant in enumerate(season.entrants):
        if entrant.user_id and entrant.out in ("", "absent"):
            access = await host.reach.access(season.guild_id, season.channel_id, entrant.user_id)
            out: Out = "" if access == "sees" else "absent"
            season = season.with_entrant(entry, out=out)
    return season


async def _sealed(host: Host, season: Season, including_settled: bool) -> bool:
    """Seal the games that were ended early against reopening. False if one just was reopened."""
    for paired, known in following.paired_with(season, await following.tables_of(host, season)):
        if paired.finishes and (including_settled or not paired.settled_at):
            async with host.locked(known.id) as table:
                if table.closed_at != paired.closed_at:
                    return False
                if table.ending:
                    await host.commit(replace(table, ending=None))
    return True
