"""Asking the table: most of its people carry a motion, and a rewind needs them all."""

import secrets

from msgspec.structs import replace

from bot.host.clocks import agenda
from bot.host.clocks.agenda import LAST_CALL
from bot.host.host import Host
from bot.host.person import Person
from bot.host.reach import CannotTell
from bot.host.refusals import Refusal, require_seat, require_under_way
from bot.host.tables import channels, lobby, parking
from bot.host.voting import motions, rewinding
from bot.store.models import Motion, Table, Vote, Voter
from bot.store.queries.outbox import About, News
from engine.language import Translated, mark, tr

_NO_SAY = Translated(
    {
        "end": mark("Only its players, or someone with Manage Channels, can end this game."),
        "pause": mark("Only its players, or someone with Manage Channels, can pause this game."),
        "resume": mark("Only its players, or someone with Manage Channels, can resume this game."),
        "move": mark("Only its players, or someone with Manage Channels, can move this game."),
    }
)


def needed(table: Table, vote: Vote) -> int:
    """Count how many must agree. People who leave do not lower the number."""
    if vote.motion == "rewind":
        return len(table.people) + len(vote.absentees)
    at_first = vote.quorum or len(vote.voters) // 2 + 1  # Earlier releases stored no quorum.
    return max(at_first, len(table.people) // 2 + 1)


def _new(host: Host, motion: Motion, person: Person, target: int = 0) -> Vote:
    ayes = frozenset([person.id])
    return Vote(secrets.token_hex(3), motion, host.now(), ayes, target=target, asker_id=person.id)


async def ask(host: Host, table_id: int, person: Person, motion: Motion) -> str:
    """Propose to end, pause or resume a game."""
    async with host.locked(table_id) as table:
        if table.closed_at is not None:
            raise Refusal(tr("This game is already over."))
        if table.status == "lobby" and motion == "end":
            return await lobby.close(host, table, person)
        require_under_way(table)
        _require_say(table, person, motion)
        if motion == "pause" and table.status == "paused":
            raise Refusal(
                tr("This game is paused already. **Resume**, under **More**, carries it on.")
            )
        if motion == "resume" and table.status != "paused":
            raise Refusal(tr("This game is not paused."))
        vote = _new(host, motion, person)
        return await _propose(host, table, person, vote, at_once=person.is_manager)


async def ask_to_move(host: Host, table_id: int, person: Person, channel_id: int) -> str:
    """Propose to move a game to another channel.

    A parked game has no channel to vote in, so any of its players can move it at once.
    """
    async with host.locked(table_id) as table:
        require_under_way(table)
        _require_say(table, person, "move")
        if table.channel_id == channel_id:
            if table.parked != "channel":
                raise Refusal(
                    tr("That game is here already. Use this in the channel it should go to.")
                )
            await parking.try_again(host, table)
            return tr("I will try this channel again.")
        await channels.require_free(host, channel_id)
        await channels.require_within_reach(host, table, channel_id)
        vote = _new(host, "move", person, channel_id)
        at_once = person.is_manager or table.parked == "channel"
        return await _propose(host, table, person, vote, at_once)


async def ask_to_rewind(
    host: Host, table_id: int, person: Person, at_turn: int | None = None
) -> str:
    """Propose a rewind. `at_turn` is how far the game had got when the person was asked."""
    async with host.locked(table_id) as table:
        require_under_way(table)
        if at_turn not in (None, table.turn):
            raise Refusal(tr("The game has changed since I asked, so nothing was rewound."))
        rewind = await rewinding.asked_by(host, table, require_seat(table, person))
        vote = replace(
            _new(host, "rewind", person, rewind.turn),
            undoing=rewind.undoing,
            absentees=rewind.absentees,
        )
        return await _propose(host, table, person, vote, at_once=not rewind.needs_consent)


def _require_say(table: Table, person: Person, motion: Motion) -> None:
    if not (person.is_manager or table.seat_of(person.id)):
        raise Refusal(_NO_SAY[motion])


async def _propose(host: Host, table: Table, person: Person, vote: Vote, at_once: bool) -> str:
    running = table.vote_on(vote.motion)
    if at_once or needed(table, running or vote) == 1:
        return await motions.carry_out(host, table, vote, by=person)
    if running:
        if running.target != vote.target:
            raise Refusal(tr("Another vote on that is open. Answer that one first."))
        return await _count(host, table, running, person, agrees=True)
    voters = dict.fromkeys([*table.people, *vote.absentees], Voter())
    vote = replace(vote, voters=voters, quorum=needed(table, vote))
    table = replace(table, votes=(*table.votes, vote))
    await host.commit(table, news=[News("vote", about=About(vote=vote.id))])
    return tr("The other players have been asked.")


async def cast(host: Host, table_id: int, person: Person, vote_id: str, agrees: bool) -> str:
    async with host.locked(table_id) as table:
        if person.id not in (*table.voters, *table.owners):
            raise Refusal(tr("Only its players have a vote in this game."))
        vote = next((vote for vote in table.votes if vote.id == vote_id), None)
        if vote is None:
            raise Refusal(tr("That vote is over."))
        if person.id not in table.has_say_in(vote):
            raise Refusal(tr("Only its players have a say in this vote."))
        return await _count(host, table, vote, person, agrees)


def agreed(table: Table, vote: Vote) -> int:
    """Count the ayes. Someone whose seat the computer keeps may object, but is not counted."""
    return len(vote.ayes & {*table.people, *vote.absentees})


def objectors(table: Table, vote: Vote) -> frozenset[int]:
    return vote.noes & set(table.has_say_in(vote))


async def _count(host: Host, table: Table, vote: Vote, person: Person, agrees: bool) -> str:
    voter = frozenset([person.id])
    ayes, noes = (
        (vote.ayes | voter, vote.noes - voter) if agrees else (vote.ayes - voter, vote.noes | voter)
    )
    has_changed = (ayes, noes) != (vote.ayes, vote.noes)
    table = table.with_vote(vote := replace(vote, ayes=ayes, noes=noes))
    enough, so_far = needed(table, vote), agreed(table, vote)
    is_vetoed = vote.motion == "rewind" and objectors(table, vote)
    if is_vetoed or not so_far or so_far + len(table.silent_in(vote)) < enough:
        return await _fail(host, table, vote)
    if so_far >= enough:
        return await _carry(host, table, vote)
    if has_changed:
        await host.commit(table, news=[News("tally", about=About(vote=vote.id))])
    return tr(
        "Your vote is counted. {agreed} of the {needed} needed agree.", agreed=so_far, needed=enough
    )


async def last_call(host: Host, table: Table, vote: Vote) -> None:
    """Send a last call to the silent voters who are due one.

    The rest of their time runs from when it is posted.
    """
    due = agenda.last_calls(table, vote, await host.clocks_at(table))
    called = tuple(user_id for user_id, moment in due.items() if moment <= host.now())
    for user_id in called:
        vote = vote.with_voter(user_id, clock_from=None, spent=LAST_CALL, had_last_call=True)
    news = News("last call", about=About(vote=vote.id, people=called))
    await host.commit(table.with_vote(vote), news=[news])


def silence_agrees(table: Table, vote: Vote) -> bool:
    """Say whether a vote would pass if those who are silent stayed so."""
    if vote.motion == "rewind" or objectors(table, vote) or vote.has_lost_voter:
        return False
    if vote.motion == "end" and table.season_id:  # The next round would leave no time to reopen it.
        return False
    played_on = any(vote.voter(user_id).played_on for user_id in table.silent_in(vote))
    return not played_on and agreed(table, vote) + len(table.silent_in(vote)) >= needed(table, vote)


async def close(host: Host, table: Table, vote: Vote) -> None:
    """Close a vote whose time is up. Silence counts as consent only if all had their full time."""
    so_far = agreed(table, vote)
    had_time = agenda.has_had_time(table, vote, await host.clocks_at(table), host.now())
    passes = so_far >= needed(table, vote) or (so_far and had_time and silence_agrees(table, vote))
    await (_carry if passes else _fail)(host, table, vote)


async def _carry(host: Host, table: Table, vote: Vote) -> str:
    try:
        by_silence = agreed(table, vote) < needed(table, vote)
        return await motions.carry_out(host, table, vote, by_silence=by_silence)
    except CannotTell:
        raise
    except Refusal as refusal:
        await _fail(host, table, vote, could_not=True)
        if isinstance(refusal, channels.ChannelBusy):
            return tr(
                "<#{channel_id}> has another table by now, so the game stays here.",
                channel_id=vote.target,
            )
        return str(refusal)


async def _fail(host: Host, table: Table, vote: Vote, could_not: bool = False) -> str:
    told = tuple(user_id for user_id in table.people if user_id in vote.ayes)
    channel_id = vote.target if could_not and vote.motion == "move" else 0
    news = News("failed", about=About(vote=vote.motion, people=told, channel_id=channel_id))
    await host.commit(table.without_votes(vote.motion, verdict="failed"), news=[news])
    return tr("The vote has failed.")
