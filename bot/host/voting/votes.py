"""Asking the table: most of its people carry a motion, and a rewind needs them all."""

import secrets

from msgspec.structs import replace

from bot.host.host import Host
from bot.host.person import Person
from bot.host.refusals import Refusal, require_seat, require_under_way
from bot.host.tables import channels, lobby
from bot.host.voting import motions, rewinding
from bot.store import outbox
from bot.store.models import Motion, Table, Vote
from bot.store.outbox import About, News


def needed(table: Table, vote: Vote) -> int:
    return len(table.people) if vote.motion == "rewind" else len(table.people) // 2 + 1


def _new(host: Host, motion: Motion, person: Person, target: int = 0) -> Vote:
    return Vote(secrets.token_hex(3), motion, host.now(), frozenset([person.id]), target=target)


async def ask(host: Host, table_id: int, person: Person, motion: Motion) -> str:
    """To end, pause or resume."""
    async with host.locked(table_id) as table:
        if table.closed_at is not None:
            raise Refusal("This game is already over.")
        if table.status == "lobby" and motion == "end":
            return await lobby.close(host, table, person)
        require_under_way(table)
        _require_say(table, person, motion)
        if motion == "pause" and table.status == "paused":
            raise Refusal("This game is paused already. `/game resume` carries it on.")
        if motion == "resume" and table.status != "paused":
            raise Refusal("This game is not paused.")
        vote = _new(host, motion, person)
        return await _propose(host, table, person, vote, at_once=person.is_manager)


async def ask_to_move(host: Host, table_id: int, person: Person, channel_id: int) -> str:
    """A parked game has no channel to vote in, so any of its players can move it."""
    async with host.locked(table_id) as table:
        require_under_way(table)
        _require_say(table, person, "move")
        if table.channel_id == channel_id:
            if table.parked != "channel":
                raise Refusal("That game is here already. Use this in the channel it should go to.")
            if not await outbox.is_behind(host.store, table.id):
                await host.commit(table, news=[News("resumed", table.awaited)])
            host.on_letter(table.id)
            return "I will try this channel again."
        await channels.require_free(host, channel_id)
        vote = _new(host, "move", person, channel_id)
        at_once = person.is_manager or table.parked == "channel"
        return await _propose(host, table, person, vote, at_once)


async def ask_to_rewind(host: Host, table_id: int, person: Person) -> str:
    async with host.locked(table_id) as table:
        require_under_way(table)
        rewind = await rewinding.asked_by(host, table, require_seat(table, person))
        vote = replace(_new(host, "rewind", person, rewind.turn), seen=rewind.seen)
        return await _propose(host, table, person, vote, at_once=not rewind.needs_consent)


def _require_say(table: Table, person: Person, motion: Motion) -> None:
    if not (person.is_manager or table.seat_of(person.id)):
        raise Refusal(f"Only its players, or someone with Manage Channels, can {motion} this game.")


async def _propose(host: Host, table: Table, person: Person, vote: Vote, at_once: bool) -> str:
    if at_once or needed(table, vote) == 1:
        return await motions.carry_out(host, table, vote)
    if running := table.vote_on(vote.motion):
        if running.target != vote.target:
            raise Refusal(f"Another vote to {vote.motion} is open. Answer that one first.")
        return await _count(host, table, running, person, agrees=True)
    table = replace(table, votes=(*table.votes, vote))
    await host.commit(table, news=[News("vote", about=About(vote=vote.id))])
    return "The other players have been asked."


async def cast(host: Host, table_id: int, person: Person, vote_id: str, agrees: bool) -> str:
    async with host.locked(table_id) as table:
        if not table.seat_of(person.id):
            raise Refusal("Only its players have a vote in this game.")
        vote = next((vote for vote in table.votes if vote.id == vote_id), None)
        if vote is None:
            raise Refusal("That vote is over.")
        return await _count(host, table, vote, person, agrees)


async def _count(host: Host, table: Table, vote: Vote, person: Person, agrees: bool) -> str:
    voter, others = frozenset([person.id]), frozenset(table.people) - {person.id}
    ayes, noes = vote.ayes & others, vote.noes & others
    vote = replace(vote, ayes=ayes | voter, noes=noes)
    if not agrees:
        vote = replace(vote, ayes=ayes, noes=noes | voter)
    enough = needed(table, vote)
    if len(vote.ayes) >= enough:
        return await _carry(host, table, vote)
    if not vote.ayes or len(table.people) - len(vote.noes) < enough:
        return await _fail(host, table, vote)
    await host.commit(replace(table, votes=(*table.without_votes(vote.motion).votes, vote)))
    return f"Your vote is counted. {len(vote.ayes)} of the {enough} needed agree."


async def close(host: Host, table: Table, vote: Vote) -> None:
    """Its time is up. Silence is consent, except to a rewind or to a vote that nobody could see."""
    is_opposed = vote.noes & set(table.people) or not vote.ayes & set(table.people)
    fails = is_opposed or vote.motion == "rewind" or table.parked == "channel"
    await (_fail if fails else _carry)(host, table, vote)


async def _carry(host: Host, table: Table, vote: Vote) -> str:
    try:
        return await motions.carry_out(host, table, vote)
    except channels.ChannelBusy:
        await _fail(host, table, vote)
        return f"<#{vote.target}> has another table by now, so the game stays here."


async def _fail(host: Host, table: Table, vote: Vote) -> str:
    news = News("failed", about=About(vote=vote.motion))
    await host.commit(table.without_votes(vote.motion), news=[news])
    return "The vote has failed."
