"""What people do to a season: open it, sign up, start it, drop out and end it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

from msgspec.structs import replace

from bot.host import languages
from bot.host.club import following, standings
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.person import Person
from bot.host.refusals import Refusal
from bot.host.tables import seating
from bot.store.database import DamagedRow
from bot.store.models import Table
from bot.store.names import NOBODY
from bot.store.queries import erasing
from bot.store.queries import seasons as stored
from bot.store.queries.seasons import Entrant, Season, Sheet
from engine.language import LANGUAGES, tr, trn
from engine.matching.vocabulary import fold

MOST_PEOPLE, MOST_ROUNDS, MOST_SEASONS = 250, 25, 10
"""`MOST_SEASONS` limits the seasons that one server has open at once."""


async def load(host: Host, season_id: int) -> Season:
    if (season := await stored.load(host.store, season_id)) is None:
        raise Refusal(tr("That season no longer exists."))
    return season


@asynccontextmanager
async def locked(host: Host, season_id: int) -> AsyncIterator[Season]:
    """Lock a season and yield it. Take this lock before any of its tables' locks."""
    async with host.lock(("season", season_id)):
        yield await load(host, season_id)


async def save(host: Host, season: Season) -> Season:
    await host.store.transaction(stored.save(season))
    return season


async def commit(host: Host, season: Season) -> None:
    await save(host, season)
    host.on_listing(season.guild_id)


def require_live(season: Season) -> None:
    if not season.is_live:
        raise Refusal(tr("This season is over. `/season standings` shows how it ended."))


def require_manager(person: Person) -> None:
    if not person.is_manager:
        raise Refusal(tr("Running a season is for people with Manage Channels."))


async def create(host: Host, season: Season) -> None:
    if not season.name:
        raise Refusal(tr("That name has no letters that I can show. Choose another."))
    async with host.lock("new season"):
        live = [
            other for other in await stored.busy_in(host.store, season.guild_id) if other.is_live
        ]
        if any(other.name.casefold() == season.name.casefold() for other in live):
            raise Refusal(tr("This server has a season of that name already. Choose another name."))
        if len(live) >= MOST_SEASONS:
            raise Refusal(
                tr(
                    "This server has {most} seasons open, which is the most. Wait for one to "
                    "finish, or use `/season end`.",
                    most=MOST_SEASONS,
                )
            )
        # Ids follow the clock, as tables' do.
        season_id = max(await stored.highest_id(host.store) + 1, int(host.now()))
        language = await languages.for_server(host, season.guild_id)
        await commit(host, replace(season, id=season_id, language=language))


def is_called(season: Season, typed: str) -> bool:
    return typed == str(season.id) or fold(typed) == fold(season.name) != ""


async def sign_up(host: Host, season_id: int, person: Person) -> str:
    """Add a person to a season, or seat them again if they withdrew or ran out of time."""
    async with locked(host, season_id) as season:
        require_live(season)
        if (entry := season.entry_of(person.id)) is not None:
            if season.entrants[entry].out == "removed":
                raise Refusal(
                    tr("An organiser took you out, so only an organiser can put you back.")
                )
            if season.entrants[entry].out not in ("withdrew", "silent"):
                raise Refusal(tr("You are signed up already."))
            await commit(host, season.with_entrant(entry, out=""))
            return tr("You are back in, and will be seated in the games that have yet to open.")
        if not season.takes_entrants:
            raise Refusal(tr("This season has started, and its list is closed."))
        if len(season.entrants) >= MOST_PEOPLE:
            raise Refusal(tr("This season has {most} people, which is the most.", most=MOST_PEOPLE))
        entrants = (*season.entrants, Entrant(person.id, person.name))
        await commit(host, replace(season, entrants=entrants).with_stale_sheet())
    if season.round:
        return tr(
            "You are signed up, and will be seated from round {round}. The earlier rounds give "
            "you no points.",
            round=season.round + 1,
        )
    return tr(
        "You are signed up. I will seat you in each of your games, and ping you at its table."
    )


async def withdraw(host: Host, season_id: int, person: Person) -> str:
    async with locked(host, season_id) as season:
        require_live(season)
        if (entry := season.entry_of(person.id)) is None:
            raise Refusal(tr("You are not signed up."))
        if season.status != "sign-up":
            raise Refusal(tr("This season has started. `/season drop` takes you out of it."))
        await commit(host, _without(season, entry))
    return tr("You are off the list.")


async def close_sign_up(host: Host, season_id: int, person: Person) -> str:
    require_manager(person)
    async with locked(host, season_id) as season:
        require_live(season)
        await commit(host, replace(season, takes_latecomers=False).with_stale_sheet())
    return tr("Nobody more can sign up.")


def _without(season: Season, entry: int) -> Season:
    """Remove an entrant. Do so only before the start, since pairings go by places in the list."""
    entrants = season.entrants[:entry] + season.entrants[entry + 1 :]
    return replace(season, entrants=entrants).with_stale_sheet()


async def start(host: Host, season_id: int, person: Person) -> str:
    require_manager(person)
    async with locked(host, season_id) as season:
        require_live(season)
        if season.status == "playing":
            raise Refusal(tr("This season has started already. `/season status` shows its tables."))
        if len(season.entrants) < 2:
            raise Refusal(tr("A season needs at least two people. Wait for more to press Sign up."))
        await commit(host, replace(season, status="playing").with_stale_sheet())
    if season.takes_latecomers and season.rounds > 1:
        return tr(
            "Round 1 begins with {count} people. Others can join the later rounds.",
            count=len(season.entrants),
        )
    return tr(
        "The list is closed with {count} people, and the games begin.", count=len(season.entrants)
    )


async def drop(host: Host, season_id: int, person: Person, user_id: int, undo: bool) -> str:
    """Take someone out of a season, or with `undo` put them back.

    Their points stand, and they keep their seats in running games until they hand them on.
    """
    is_own = user_id == person.id
    if not is_own:
        require_manager(person)
    async with locked(host, season_id) as season:
        require_live(season)
        if (entry := season.entry_of(user_id)) is None:
            raise Refusal(
                tr("You are not in this season.") if is_own else tr("They are not in it.")
            )
        entrant = season.entrants[entry]
        name, is_out = escaped(entrant.name), entrant.has_left
        if undo:
            if not (is_out or entrant.out == "silent"):
                raise Refusal(tr("{name} has not dropped out.", name=name))
            if entrant.out == "removed":
                require_manager(person)
            await commit(host, season.with_entrant(entry, out=""))
            return tr("{name} is back in, for the games that have yet to open.", name=name)
        if is_out:
            raise Refusal(
                tr("{name} has dropped out already. `undo:True` takes that back.", name=name)
            )
        told = season if is_own else season.owing("removed", [user_id])
        if season.status == "sign-up":
            await commit(host, _without(told, entry))
            return tr("{name} is off the list.", name=name)
        await commit(host, told.with_entrant(entry, out="withdrew" if is_own else "removed"))
    return tr(
        "{name} will not be paired again. The points so far stand, but cannot win the title.",
        name=name,
    )


async def running_seats(host: Host, season: Season, entry: int) -> list[Table]:
    """Find the season's running tables at which an entrant still sits."""
    user_id = season.entrants[entry].user_id
    found = [
        await host.table(pairing.table_id)
        for pairing in season.pairings
        if pairing.table_id and pairing.is_running and entry in pairing.entrants
    ]
    return [table for table in found if table.closed_at is None and user_id in table.people]


async def hand_on_seats(host: Host, season_id: int, person: Person, user_id: int) -> str:
    """Give the computer every running seat of someone who has dropped out."""
    if user_id != person.id:
        require_manager(person)
    async with locked(host, season_id) as season:
        entry = season.entry_of(user_id)
        if entry is None or not season.entrants[entry].has_left:
            raise Refusal(tr("That player has not dropped out, so their seats stay as they are."))
        handed_on = 0
        for known in await running_seats(host, season, entry):
            async with host.locked(known.id) as table:
                if table.closed_at is None and (seat := table.seat_of(user_id)):
                    await seating.leave_to_computer(host, table, seat, person)
                    handed_on += 1
    if not handed_on:
        raise Refusal(tr("None of those seats is in a running game of the season any more."))
    return trn(
        "The computer has taken over {count} seat.",
        "The computer has taken over {count} seats.",
        handed_on,
    )


async def end(host: Host, season_id: int, person: Person) -> str:
    """End a season early. Its running games go on outside it.

    An unfinished round does not count. In a league, every game that is over does.
    """
    require_manager(person)
    async with locked(host, season_id) as season:
        require_live(season)
        dropped = [pairing for pairing in season.pairings if not pairing.finishes]
        if not (season.is_league or all(pairing.finishes for pairing in season.current)):
            dropped += season.current
        for table_id in {pairing.table_id for pairing in dropped if pairing.table_id}:
            async with host.locked(table_id) as table:
                await host.commit(following.detached(table))
        kept = tuple(pairing for pairing in season.pairings if pairing not in dropped)
        season = replace(season, pairings=kept, round=kept[-1].round if kept else 0)
        await commit(host, closed(season, "ended", person.id))
    return tr("The season is ended.")


async def cut_short(host: Host, season_id: int, person: Person) -> str:
    require_manager(person)
    async with locked(host, season_id) as season:
        require_live(season)
        if season.is_league or season.final:
            raise Refusal(tr("There is no later round to leave out."))
        season = replace(season, rounds=max(1, season.round), has_final=False, final_at=None)
        await commit(host, season.with_stale_sheet())
    return tr("Round {round} is now the last.", round=season.rounds)


def closed(season: Season, status: Literal["finished", "ended"], by: int | None = None) -> Season:
    """Return the season with its champions named, and its last post owed to all who stayed in."""
    people = [
        season.organiser_id,
        *(entrant.user_id for entrant in season.entrants if not entrant.out),
    ]
    season = replace(season, status=status, champions=standings.champions(season), stuck="")
    return season.with_stale_sheet().owing("final", (each for each in people if each != by))


async def move(host: Host, season_id: int, person: Person, channel_id: int) -> str:
    require_manager(person)
    async with locked(host, season_id) as season:
        require_live(season)
        if season.channel_id == channel_id:
            raise Refusal(
                tr("That season is here already. Use this in the channel it should go to.")
            )
        await commit(host, replace(season, channel_id=channel_id, sheet=Sheet(), stuck=""))
    return tr("The season's posts and new threads go here from now on.")


async def choose_language(host: Host, season_id: int, person: Person, language: str) -> str:
    require_manager(person)
    async with locked(host, season_id) as season:
        require_live(season)
        await commit(host, replace(season, language=languages.checked(language)).with_stale_sheet())
    return tr(
        "The language of this season's posts and new tables is now {language}.",
        language=LANGUAGES[language],
    )


async def forget(host: Host, user_id: int) -> None:
    """Erase a person from every season.

    Their results stay under no name, since others' tie-breaks and pairings rest on them.
    """
    for season_id in await stored.naming(host.store, user_id):
        try:
            async with locked(host, season_id) as season:
                await commit(host, _unmentioned(season, user_id))
        except DamagedRow:
            await host.store.transaction(
                *await erasing.from_damaged_season(host.store, season_id, user_id)
            )


def _unmentioned(season: Season, user_id: int) -> Season:
    entry = season.entry_of(user_id)
    if entry is not None and season.status == "sign-up":
        season = _without(season, entry)
    elif entry is not None:
        season = season.with_entrant(entry, user_id=None, name=NOBODY, out="withdrew")
    owed = tuple(
        replace(post, people=tuple(person for person in post.people if person != user_id))
        for post in season.owed
    )
    organiser_id = None if season.organiser_id == user_id else season.organiser_id
    return replace(season, owed=owed, organiser_id=organiser_id)
