"""All that falls due at a table, worked out from how it stands. No timer can be left behind."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from bot.host.clocks import time_bank
from bot.host.clocks.clock import Clock, Span
from bot.host.clocks.pace import DAY, HOUR, MINUTE, PACES, WEEK
from bot.store.models import Call, Table, Takeover, Vote, Voter

LOBBY_LIFE = WEEK
IDLE_LIMIT = 60 * DAY
VOTE_LIFE = 48 * HOUR
"""Each voter has this long to answer, on their own clock."""
LAST_CALL = 36 * HOUR
"""A silent voter gets a last call once they have used this much of `VOTE_LIFE`."""
LONGEST_VOTE = 31 * DAY
REOPENING = WEEK
NUDGE_AFTER = 10 * MINUTE
DAILY_REMINDERS = 7
_NEVER = math.inf


class Due(NamedTuple):
    at: float
    duty: Literal[
        "lapse",  # Close a lobby whose game never started.
        "idle",  # Pause a game in which nobody has moved for too long.
        "vote",  # Close a vote whose time is up.
        "last call",  # Warn silent voters that their time is running out.
        "remind",  # Remind a player that it is their turn.
        "nudge",  # Ping a player who began a turn and left it unfinished.
        "tell",  # Send someone the pings that they are owed, now that their clock runs.
        "empty bank",  # Warn a player whose time bank has run out.
        "resume",  # End a pause that has lasted as long as a season allows.
        "take over",  # Hand on the seat of a player whose warning has run out.
        "retry",  # Try again to post in a channel that could not be used.
        "seal",  # Make an early ending final, so that the game cannot be reopened.
    ]
    number: int = 0
    """Which seat, which of the votes, or whom to tell."""


def of(
    table: Table,
    clocks: Mapping[int, Clock],
    outages: Sequence[Span],
    people: Mapping[int, Clock] = {},
) -> list[Due]:
    """List what falls due at a table, earliest first.

    `clocks` has the awaited people's clocks by seat, and `people` has anyone's by user id.
    """
    uptime = Clock(outages=outages)
    found = list(_for_channel(table, people))
    if table.ending:
        found.append(Due(reopening_end(table, outages), "seal"))
    if table.status == "lobby":
        found.append(Due(uptime.after(table.opened_at, LOBBY_LIFE), "lapse"))
    if table.status == "playing" and table.idle_since is not None:
        found.append(Due(uptime.after(table.idle_since, IDLE_LIMIT), "idle"))
    if table.status == "paused" and table.has_bank and table.idle_since and not table.parked:
        found.append(Due(uptime.after(table.idle_since, time_bank.LONGEST_PAUSE), "resume"))
    for number, vote in enumerate(table.votes):
        voters = {user_id: people.get(user_id, uptime) for user_id in table.silent_in(vote)}
        found += _for_vote(table, number, vote, voters, _latest_close(vote, outages))
    for seat in table.seats:
        if seat.call and seat.number in clocks and table.has_clock and not table.parked:
            found += _for_player(table, seat.number, seat.call, clocks[seat.number])
    return sorted(found)


def reopening_end(table: Table, outages: Sequence[Span]) -> float:
    """Say when a game that was ended early can no longer be reopened."""
    assert table.closed_at is not None
    return Clock(outages=outages).after(table.closed_at, REOPENING)


def _for_channel(table: Table, people: Mapping[int, Clock]) -> Iterator[Due]:
    """Yield the pings that are owed, and the next try at a channel that cannot be used."""
    if table.parked == "channel":
        # Pings of the kind "parked" go by direct message. The others wait for the channel.
        pings = [ping for ping in table.unheard if ping.kind == "parked"]
        if table.retry_at is not None:
            yield Due(table.retry_at, "retry")
    else:
        pings = [ping for ping in table.unheard if ping.kind != "parked"]
    for ping in pings:
        clock = people.get(ping.user_id, Clock())
        yield Due(clock.next_running(ping.at), "tell", ping.user_id)


def _latest_close(vote: Vote, outages: Sequence[Span]) -> float:
    """Return when a vote closes even if some voters still have time on their clocks."""
    return Clock(outages=outages).after(vote.opened_at, LONGEST_VOTE)


def _for_vote(
    table: Table, number: int, vote: Vote, voters: Mapping[int, Clock], latest_close: float
) -> Iterator[Due]:
    """Yield a vote's next last call, if any, and its close. `voters` has only the silent ones."""
    if calls_owed := last_calls(table, vote, voters):
        yield Due(min(calls_owed.values()), "last call", number)
        # Nobody's time runs out before their last call, so only the outer limit applies.
        yield Due(latest_close, "vote", number)
    else:
        ends = [
            _when_voter_has_used(table, vote.voter(user_id), clock, VOTE_LIFE)
            for user_id, clock in voters.items()
        ]
        last_end = max(ends, default=vote.opened_at)
        yield Due(min(last_end, latest_close), "vote", number)


def _when_voter_has_used(table: Table, voter: Voter, clock: Clock, seconds: float) -> float:
    """Return when a voter will have used `seconds` of their time to answer.

    Their time does not run until the post that asks them is in the channel, nor while the channel
    cannot be used. In both cases the result is `_NEVER`.
    """
    if voter.clock_from is None or table.parked == "channel":
        return _NEVER
    return clock.after(voter.clock_from, max(0, seconds - voter.spent))


def last_calls(table: Table, vote: Vote, people: Mapping[int, Clock]) -> dict[int, float]:
    """Return when each silent voter who has not had a last call is to get one, by user id."""
    return {
        user_id: _when_voter_has_used(table, vote.voter(user_id), people[user_id], LAST_CALL)
        for user_id in table.silent_in(vote)
        if not vote.voter(user_id).had_last_call
    }


def vote_end(
    table: Table, vote: Vote, people: Mapping[int, Clock], outages: Sequence[Span], now: float
) -> float:
    """Estimate when a vote will close if nobody answers.

    People are shown this, so it must be a real date. Where `_when_voter_has_used` would give
    `_NEVER`, this assumes that the channel works and that a voter not yet asked is asked now.
    """
    voters = {user_id: vote.voter(user_id) for user_id in table.silent_in(vote)}
    ends = (
        people[user_id].after(voter.clock_from or now, VOTE_LIFE - voter.spent)
        for user_id, voter in voters.items()
    )
    return min(max(ends, default=now), _latest_close(vote, outages))


def has_had_time(table: Table, vote: Vote, people: Mapping[int, Clock], now: float) -> bool:
    """Say whether every silent voter has had their last call and all of their time."""
    return all(
        vote.voter(user_id).had_last_call
        and _when_voter_has_used(table, vote.voter(user_id), people[user_id], VOTE_LIFE) <= now
        for user_id in table.silent_in(vote)
    )


def _for_player(table: Table, seat: int, call: Call, clock: Clock) -> Iterator[Due]:
    if table.has_bank and not (call.takeover and call.takeover.is_by_rule):
        yield Due(time_bank.empty_at(table, table.seats[seat], call, clock), "empty bank", seat)
    if (moment := _next_reminder(table, call, clock)) is not None:
        yield Due(moment, "remind", seat)
    if call.drafted_at is not None and not call.nudged and call.recall_at is None:
        yield Due(clock.after(call.drafted_at, NUDGE_AFTER), "nudge", seat)
    if call.takeover and call.takeover.is_posted:
        yield Due(handover(table, call.takeover, clock), "take over", seat)


def deadline(table: Table, call: Call, clock: Clock) -> float:
    return clock.after(call.clock_from, PACES[table.pace].turn - call.spent)


def warning_clock(takeover: Takeover, clock: Clock) -> Clock:
    return clock.away_at_most_until(0) if takeover.is_by_rule else clock


def handover(table: Table, takeover: Takeover, clock: Clock) -> float:
    """Return when a warned player's seat is handed on, counting from when they can hear of it."""
    clock = warning_clock(takeover, clock)
    heard = clock.next_running(takeover.warned_at)
    return clock.never_quiet().after(heard, max(0, PACES[table.pace].warning - takeover.spent))


def _next_reminder(table: Table, call: Call, clock: Clock) -> float | None:
    """Return when an awaited player is next reminded, or None if the reminders have run out."""
    if call.recall_at is not None:
        return clock.next_running(call.recall_at)
    turn_time = PACES[table.pace].turn
    # A reminder is skipped if it would come just after the player was pinged or touched the draft.
    too_soon_until = call.heard_at + min(turn_time / 10, HOUR)
    upcoming = [at for at in _regular_reminders(table, call, clock) if at > too_soon_until]
    if not upcoming:
        return None
    # The player may have tried to move while the bot was down, so a long outage ends with an extra
    # reminder. Only the part of it since `heard_at` counts, so that reminder is sent once.
    after_outages = [
        clock.next_running(end)
        for begin, end in clock.outages
        if end - max(begin, call.heard_at) > turn_time / 2
    ]
    return min([upcoming[0], *after_outages])


def _regular_reminders(table: Table, call: Call, clock: Clock) -> list[float]:
    """List a turn's reminders in order: halfway through, at the deadline, and then daily."""
    halfway = clock.after(call.clock_from, PACES[table.pace].turn / 2 - call.spent)
    due = deadline(table, call, clock)
    daily = [clock.next_running(due + days * DAY) for days in range(1, DAILY_REMINDERS + 1)]
    return [halfway, due, *daily]
