"""All that falls due at a table, worked out from how it stands. No timer can be left behind."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from bot.host.clocks.clock import Clock, Span
from bot.host.clocks.pace import DAY, HOUR, MINUTE, PACES, WEEK
from bot.store.models import Call, Table, Takeover, Vote, Voter

LOBBY_LIFE = WEEK
IDLE_LIMIT = 60 * DAY
VOTE_LIFE, LAST_CALL = 48 * HOUR, 36 * HOUR
"""Both are measured on each voter's own clock."""
LONGEST_VOTE = 31 * DAY
REOPENING = WEEK
NUDGE_AFTER = 10 * MINUTE
DAILY_REMINDERS = 7


class Due(NamedTuple):
    at: float
    duty: Literal[
        "lapse",
        "idle",
        "vote",
        "last call",
        "remind",
        "nudge",
        "tell",
        "take over",
        "retry",
        "seal",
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
    uptime, found = Clock(outages=outages), list(_for_channel(table, people))
    if table.ending:
        found.append(Due(reopening_end(table, outages), "seal"))
    if table.status == "lobby":
        found.append(Due(uptime.after(table.opened_at, LOBBY_LIFE), "lapse"))
    if table.status == "playing" and table.idle_since is not None:
        found.append(Due(uptime.after(table.idle_since, IDLE_LIMIT), "idle"))
    for number, vote in enumerate(table.votes):
        voters = {user_id: people.get(user_id, uptime) for user_id in table.silent_in(vote)}
        found += _for_vote(table, number, vote, voters, _limit(vote, outages))
    for seat in table.seats:
        if seat.call and seat.number in clocks and not (table.parked or table.is_solo):
            found += _for_player(table, seat.number, seat.call, clocks[seat.number])
    return sorted(found)


def reopening_end(table: Table, outages: Sequence[Span]) -> float:
    """Say when a game that was ended early can no longer be reopened."""
    assert table.closed_at is not None
    return Clock(outages=outages).after(table.closed_at, REOPENING)


def _for_channel(table: Table, people: Mapping[int, Clock]) -> Iterator[Due]:
    is_parked = table.parked == "channel"
    for ping in table.unheard:
        if (ping.kind == "parked") == is_parked:
            yield Due(people.get(ping.user_id, Clock()).next_running(ping.at), "tell", ping.user_id)
    if is_parked and table.retry_at is not None:
        yield Due(table.retry_at, "retry")


def _limit(vote: Vote, outages: Sequence[Span]) -> float:
    return Clock(outages=outages).after(vote.opened_at, LONGEST_VOTE)


def _for_vote(
    table: Table, number: int, vote: Vote, voters: Mapping[int, Clock], limit: float
) -> Iterator[Due]:
    ends = [
        _when(table, vote.voter(user_id), clock, VOTE_LIFE) for user_id, clock in voters.items()
    ]
    if not all(vote.voter(user_id).had_last_call for user_id in voters):
        ends = [math.inf]
        yield Due(min(last_calls(table, vote, voters).values()), "last call", number)
    yield Due(min(max(ends, default=vote.opened_at), limit), "vote", number)


def _when(table: Table, voter: Voter, clock: Clock, seconds: float) -> float:
    if voter.clock_from is None or table.parked == "channel":
        return math.inf
    return clock.after(voter.clock_from, max(0, seconds - voter.spent))


def last_calls(table: Table, vote: Vote, people: Mapping[int, Clock]) -> dict[int, float]:
    """Return when each silent voter who has not had a last call is to get one, by user id."""
    return {
        user_id: _when(table, vote.voter(user_id), people[user_id], LAST_CALL)
        for user_id in table.silent_in(vote)
        if not vote.voter(user_id).had_last_call
    }


def vote_end(
    table: Table, vote: Vote, people: Mapping[int, Clock], outages: Sequence[Span], now: float
) -> float:
    """Estimate when a vote will close if nobody answers."""
    voters = {user_id: vote.voter(user_id) for user_id in table.silent_in(vote)}
    ends = (
        people[user_id].after(voter.clock_from or now, VOTE_LIFE - voter.spent)
        for user_id, voter in voters.items()
    )
    return min(max(ends, default=now), _limit(vote, outages))


def has_had_time(table: Table, vote: Vote, people: Mapping[int, Clock], now: float) -> bool:
    """Say whether every silent voter has had their last call and all of their time."""
    return all(
        vote.voter(user_id).had_last_call
        and _when(table, vote.voter(user_id), people[user_id], VOTE_LIFE) <= now
        for user_id in table.silent_in(vote)
    )


def _for_player(table: Table, seat: int, call: Call, clock: Clock) -> Iterator[Due]:
    if (moment := _next_reminder(table, call, clock)) is not None:
        yield Due(moment, "remind", seat)
    if call.drafted_at is not None and not call.nudged and call.recall_at is None:
        yield Due(clock.after(call.drafted_at, NUDGE_AFTER), "nudge", seat)
    if call.takeover and call.takeover.is_posted:
        yield Due(handover(table, call.takeover, clock), "take over", seat)


def deadline(table: Table, call: Call, clock: Clock) -> float:
    return clock.after(call.clock_from, PACES[table.pace].turn - call.spent)


def handover(table: Table, takeover: Takeover, clock: Clock) -> float:
    """Return when a warned player's seat is handed on, counting from when they can hear of it."""
    heard = clock.next_running(takeover.warned_at)
    return clock.never_quiet().after(heard, max(0, PACES[table.pace].warning - takeover.spent))


def _next_reminder(table: Table, call: Call, clock: Clock) -> float | None:
    if call.recall_at is not None:
        return clock.next_running(call.recall_at)
    allowed, due = PACES[table.pace].turn, deadline(table, call, clock)
    planned = [clock.after(call.clock_from, allowed / 2 - call.spent), due]
    planned += [clock.next_running(due + (n + 1) * DAY) for n in range(DAILY_REMINDERS)]
    breather = min(allowed / 10, HOUR)
    coming = [moment for moment in planned if moment > call.heard_at + breather]
    # Whoever tried to move while the bot was long gone is told, once, that it is back.
    returns = [end for begin, end in clock.outages if end - max(begin, call.heard_at) > allowed / 2]
    return min([coming[0], *map(clock.next_running, returns)]) if coming else None
