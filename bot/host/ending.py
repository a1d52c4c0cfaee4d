"""Ending a game early. Nothing here loads the game, so even a damaged one can be ended."""

from bot.host.core import Host, Person, Refusal
from bot.host.pace import HOUR
from bot.store import timers, votes
from bot.store.database import Statement
from bot.store.tables import Table
from bot.store.timers import Timer
from bot.store.votes import Vote

VOTE = "end"
VOTE_SECONDS = 48 * HOUR


def votes_needed(table: Table) -> int:
    return len(table.seats) // 2 + 1


def drop_vote(table: Table) -> list[Statement]:
    return [votes.remove(table.id, VOTE), timers.remove(table.id, VOTE)]


async def ask(host: Host, table_id: int, person: Person) -> str:
    async with host.locked(table_id) as table:
        if table.closed_at is not None:
            raise Refusal("This game is already over.")
        if table.status == "lobby":
            if not (person.is_manager or person.id == table.creator_id):
                raise Refusal(
                    "Only the table's creator can close it. Press Leave to give up a seat."
                )
            await host.commit(host.closed(table, "ended"), announce=["lobby"])
            return "The table is closed."
        if person.is_manager:
            return await _end(host, table)

        _require_player(table, person)
        if vote := await votes.load(host.store, table.id, VOTE):
            return await _count(host, table, vote, person, agrees=True)
        vote = Vote(VOTE, frozenset([person.id]), frozenset(), host.now() + VOTE_SECONDS)
        timer = timers.save(Timer(table.id, VOTE, vote.closes_at))
        await host.commit(table, votes.save(table.id, vote), timer, announce=["vote"])
        host.on_timer()
        return "The other players have been asked."


async def cast(host: Host, table_id: int, person: Person, agrees: bool) -> str:
    async with host.locked(table_id) as table:
        _require_player(table, person)
        vote = await votes.load(host.store, table.id, VOTE)
        if vote is None:
            raise Refusal("That vote is over.")
        return await _count(host, table, vote, person, agrees)


async def close_vote(host: Host, table_id: int) -> None:
    """Its time is up: silence is consent."""
    async with host.locked(table_id) as table:
        vote = await votes.load(host.store, table.id, VOTE)
        if vote and vote.closes_at <= host.now():
            await (_keep if vote.noes else _end)(host, table)


def _require_player(table: Table, person: Person) -> None:
    if not table.seat_of(person.id):
        raise Refusal("Only its players, or someone with Manage Channels, can end this game.")


async def _count(host: Host, table: Table, vote: Vote, person: Person, agrees: bool) -> str:
    voter = {person.id}
    ayes, noes = (vote.ayes | voter, vote.noes - voter)
    if not agrees:
        ayes, noes = (vote.ayes - voter, vote.noes | voter)
    needed = votes_needed(table)
    if len(ayes) >= needed:
        return await _end(host, table)
    if not ayes or len(table.seats) - len(noes) < needed:
        return await _keep(host, table)
    await host.store.transaction(votes.save(table.id, vote._replace(ayes=ayes, noes=noes)))
    return f"Your vote is counted. {len(ayes)} of the {needed} needed want to end the game."


async def _end(host: Host, table: Table) -> str:
    await host.commit(host.closed(table, "ended"), *drop_vote(table), announce=["ended"])
    return "The game is ended."


async def _keep(host: Host, table: Table) -> str:
    await host.commit(table, *drop_vote(table), announce=["kept"])
    return "The game goes on."
