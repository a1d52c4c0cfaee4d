"""What people do to a season: open it, sign up, start it, drop out, settle a table and end it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec.structs import replace

from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.person import Person
from bot.host.refusals import Refusal
from bot.host.tables import ending
from bot.store.database import DamagedRow
from bot.store.queries import erasing
from bot.store.queries import seasons as stored
from bot.store.queries.erasing import NOBODY
from bot.store.queries.outbox import About
from bot.store.queries.seasons import Entrant, Ruling, Season, Sheet
from engine.vocabulary import fold

MOST_PEOPLE, MOST_ROUNDS, MOST_SEASONS = 250, 25, 10
"""`MOST_SEASONS` limits the seasons that one server has open at once."""


async def load(host: Host, season_id: int) -> Season:
    if (season := await stored.load(host.store, season_id)) is None:
        raise Refusal("That season no longer exists.")
    return season


@asynccontextmanager
async def locked(host: Host, season_id: int) -> AsyncIterator[Season]:
    """Lock a season and yield it. Take this lock before any of its tables' locks."""
    async with host.lock(("season", season_id)):
        yield await load(host, season_id)


async def save(host: Host, season: Season) -> Season:
    await host.store.transaction(stored.save(season))
    return season


async def _commit(host: Host, season: Season) -> None:
    await save(host, season)
    host.on_listing(season.guild_id)


def require_live(season: Season) -> None:
    if not season.is_live:
        raise Refusal("This season is over. `/season standings` shows how it ended.")


def require_manager(person: Person) -> None:
    if not person.is_manager:
        raise Refusal("Running a season is for people with Manage Channels.")


async def create(host: Host, season: Season) -> None:
    if not season.name:
        raise Refusal("That name has no letters that I can show. Choose another.")
    async with host.lock("new season"):
        live = [
            other for other in await stored.busy_in(host.store, season.guild_id) if other.is_live
        ]
        if any(other.name.casefold() == season.name.casefold() for other in live):
            raise Refusal("This server has a season of that name already. Choose another name.")
        if len(live) >= MOST_SEASONS:
            raise Refusal(
                f"This server has {MOST_SEASONS} seasons open, which is the most. "
                "Wait for one to finish, or use `/season end`."
            )
        # Ids follow the clock, as tables' do.
        season_id = max(await stored.highest_id(host.store) + 1, int(host.now()))
        await _commit(host, replace(season, id=season_id))


def is_called(season: Season, typed: str) -> bool:
    return typed == str(season.id) or fold(typed) == fold(season.name) != ""


async def sign_up(host: Host, season_id: int, person: Person) -> str:
    async with locked(host, season_id) as season:
        require_live(season)
        if season.entry_of(person.id) is not None:
            raise Refusal("You are signed up already.")
        if season.status != "sign-up":
            raise Refusal("This season has started, so its list is closed.")
        if len(season.entrants) >= MOST_PEOPLE:
            raise Refusal(f"This season has {MOST_PEOPLE} people, which is the most.")
        entrants = (*season.entrants, Entrant(person.id, person.name))
        await _commit(host, replace(season, entrants=entrants).with_stale_sheet())
    return "You are signed up. In each round I will seat you, and ping you at your table."


async def withdraw(host: Host, season_id: int, person: Person) -> str:
    async with locked(host, season_id) as season:
        require_live(season)
        if (entry := season.entry_of(person.id)) is None:
            raise Refusal("You are not signed up.")
        if season.status != "sign-up":
            raise Refusal("This season has started. `/season drop` takes you out of it.")
        await _commit(host, _without(season, entry))
    return "You are off the list."


def _without(season: Season, entry: int) -> Season:
    """Remove an entrant. Do so only before the start, since pairings go by places in the list."""
    entrants = season.entrants[:entry] + season.entrants[entry + 1 :]
    return replace(season, entrants=entrants).with_stale_sheet()


async def start(host: Host, season_id: int, person: Person) -> str:
    require_manager(person)
    async with locked(host, season_id) as season:
        require_live(season)
        if season.status == "playing":
            raise Refusal("This season has started already. `/season status` shows its tables.")
        if len(season.entrants) < 2:
            raise Refusal("A season needs at least two people. Wait for more to press Sign up.")
        await _commit(host, replace(season, status="playing").with_stale_sheet())
    return f"The list is closed with {len(season.entrants)} people, and round 1 begins."


async def drop(host: Host, season_id: int, person: Person, user_id: int, undo: bool) -> str:
    """Take someone out of a season, or with `undo` put them back.

    Their points stand, and so does a game that they have been paired for.
    """
    is_own = user_id == person.id
    if not is_own:
        require_manager(person)
    async with locked(host, season_id) as season:
        require_live(season)
        if (entry := season.entry_of(user_id)) is None:
            raise Refusal("You are not in this season." if is_own else "They are not in it.")
        entrant = season.entrants[entry]
        name, is_out = escaped(entrant.name), entrant.out in ("withdrew", "removed")
        if undo:
            if not is_out:
                raise Refusal(f"{name} has not dropped out.")
            if entrant.out == "removed":
                require_manager(person)
            await _commit(host, season.with_entrant(entry, out=""))
            return f"{name} is back in, from the next round."
        if is_out:
            raise Refusal(f"{name} has dropped out already. `undo:True` takes that back.")
        told = season if is_own else season.owing("removed", [user_id])
        if season.status == "sign-up":
            await _commit(host, _without(told, entry))
            return f"{name} is off the list."
        await _commit(host, told.with_entrant(entry, out="withdrew" if is_own else "removed"))
    notice = f"{name} will not be paired again, and keeps the points so far."
    if (pairing := season.pairing_of(user_id)) and not pairing.finishes:
        how = "`/game leave`" if is_own else "`/game replace`"
        notice += f" The game at table {pairing.number} goes on: {how} there hands the seat on."
    return notice


async def settle(
    host: Host, season_id: int, person: Person, number: int, is_draw: bool, at_fault: int | None
) -> str:
    """End a table of this round, or change how one that was ended early counts."""
    require_manager(person)
    async with locked(host, season_id) as season:
        require_live(season)
        pairing = next((each for each in season.current if each.number == number), None)
        if pairing is None or pairing.table_id is None:
            raise Refusal(f"This round has no table {number} open. `/season status` lists them.")
        forfeit = season.entry_of(at_fault) if at_fault else None
        if at_fault and forfeit not in pairing.entrants:
            raise Refusal(f"That player was not paired at table {number}.")
        async with host.locked(pairing.table_id) as table:
            if table.status == "finished":
                raise Refusal(f"Table {number} has finished, so its result stands.")
            ruling = Ruling(is_draw, forfeit)
            await _commit(host, season.with_pairing(pairing, ruling=ruling, closed_at=None))
            if table.closed_at is None:
                await ending.end(host, table, [person.id], About(by=person.occupant))
    how = "as a draw" if is_draw else "as things stood"
    return f"Table {number} of round {season.round} is settled, and counts {how}."


async def end(host: Host, season_id: int, person: Person) -> str:
    """End a season early. An unfinished round does not count, and its games go on outside it."""
    require_manager(person)
    async with locked(host, season_id) as season:
        require_live(season)
        if not all(pairing.finishes for pairing in season.current):
            for table_id in filter(None, (pairing.table_id for pairing in season.current)):
                async with host.locked(table_id) as table:
                    await host.commit(replace(table, season_id=None))
            kept = tuple(pairing for pairing in season.pairings if pairing.round < season.round)
            season = replace(season, pairings=kept, round=season.round - 1)
        await _commit(host, closed(replace(season, status="ended"), person.id))
    return "The season is ended."


async def cut_short(host: Host, season_id: int, person: Person) -> str:
    require_manager(person)
    async with locked(host, season_id) as season:
        require_live(season)
        await _commit(host, replace(season, rounds=max(1, season.round)))
    return f"Round {max(1, season.round)} is now the last."


def closed(season: Season, by: int | None = None) -> Season:
    """Return the season with its final post owed to the organiser and all who stayed in it."""
    people = [
        season.organiser_id,
        *(entrant.user_id for entrant in season.entrants if not entrant.out),
    ]
    season = replace(season, stuck="").with_stale_sheet()
    return season.owing("final", (user_id for user_id in people if user_id != by))


async def move(host: Host, season_id: int, person: Person, channel_id: int) -> str:
    require_manager(person)
    async with locked(host, season_id) as season:
        require_live(season)
        if season.channel_id == channel_id:
            raise Refusal("That season is here already. Use this in the channel it should go to.")
        await _commit(host, replace(season, channel_id=channel_id, sheet=Sheet(), stuck=""))
    return "The season's posts and new threads go here from now on."


async def forget(host: Host, user_id: int) -> None:
    """Erase a person from every season.

    Their results stay under no name, since others' tie-breaks and pairings rest on them.
    """
    for season_id in await stored.naming(host.store, user_id):
        try:
            async with locked(host, season_id) as season:
                await _commit(host, _unmentioned(season, user_id))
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
