"""All that falls due at a table, worked out from how it stands. No timer can be left behind."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from bot.host.clocks.clock import Clock, Span
from bot.host.clocks.pace import DAY, HOUR, MINUTE, PACES, WEEK
from bot.store.models import Call, Table, Takeover, Vote

LOBBY_LIFE = WEEK
IDLE_LIMIT = 60 * DAY
VOTE_LIFE = 48 * HOUR
NUDGE_AFTER = 10 * MINUTE
DAILY_REMINDERS = 7


class Due(NamedTuple):
    at: float
    duty: Literal["lapse", "idle", "vote", "remind", "nudge", "take over"]
    number: int = 0
    """Which seat, or which of the votes."""


def of(table: Table, clocks: Mapping[int, Clock], outages: Sequence[Span]) -> list[Due]:
    """Earliest first. `clocks` has those of the awaited people, by seat."""
    if table.closed_at is not None:
        return []
    uptime = Clock(outages=outages)
    if table.status == "lobby":
        return [Due(uptime.after(table.opened_at, LOBBY_LIFE), "lapse")]
    found = [Due(closing(vote, outages), "vote", n) for n, vote in enumerate(table.votes)]
    if table.status == "playing" and table.idle_since is not None:
        found.append(Due(uptime.after(table.idle_since, IDLE_LIMIT), "idle"))
    for seat in table.seats:
        if seat.call and seat.number in clocks and not table.parked:
            found += _for_player(table, seat.number, seat.call, clocks[seat.number])
    return sorted(found)


def _for_player(table: Table, seat: int, call: Call, clock: Clock) -> Iterator[Due]:
    if (moment := _next_reminder(table, call, clock)) is not None:
        yield Due(moment, "remind", seat)
    if call.drafted_at is not None and not call.nudged and call.recall_at is None:
        yield Due(clock.after(call.drafted_at, NUDGE_AFTER), "nudge", seat)
    if call.takeover:
        yield Due(handover(table, call.takeover, clock), "take over", seat)


def closing(vote: Vote, outages: Sequence[Span]) -> float:
    return Clock(outages=outages).after(vote.opened_at, VOTE_LIFE)


def deadline(table: Table, call: Call, clock: Clock) -> float:
    return clock.after(call.clock_from, PACES[table.pace].turn - call.spent)


def handover(table: Table, takeover: Takeover, clock: Clock) -> float:
    """The warning runs from when it can be heard."""
    heard = clock.next_running(takeover.warned_at)
    return clock.never_quiet().after(heard, PACES[table.pace].warning)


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
