"""Stopping a table's clocks and starting them again, with no time lost or gained.

A clock is a moment to count from and the time spent before it. So to change how it counts, or to
stop it, first `bank` what has been spent.
"""

from collections.abc import Mapping

from msgspec.structs import replace

from bot.host.clocks import agenda, time_bank
from bot.host.clocks.clock import Clock
from bot.store.models import Call, Table


def bank(table: Table, people: Mapping[int, Clock], now: float) -> Table:
    """Record the time that these people have spent so far on their turns, warnings and votes.

    No time is spent while a table is parked.
    """
    if table.parked == "channel":
        return table
    for user_id, clock in people.items():
        if (seat := table.seat_of(user_id)) and seat.call:
            call = time_bank.counted(table, seat, seat.call, clock, now)
            table = table.with_seat(replace(seat, call=_banked(call, clock, now)))
        for vote in table.votes if user_id in table.voters else ():
            if (voter := vote.voter(user_id)).clock_from is not None:
                spent = voter.spent + clock.elapsed(voter.clock_from, now)
                table = table.with_vote(vote.with_voter(user_id, clock_from=now, spent=spent))
    return table


def _banked(call: Call, clock: Clock, now: float) -> Call:
    if (warning := call.takeover) and warning.is_posted:
        hearing = agenda.warning_clock(warning, clock)
        ran = hearing.never_quiet().elapsed(min(hearing.next_running(warning.warned_at), now), now)
        call = replace(call, takeover=replace(warning, warned_at=now, spent=warning.spent + ran))
    return replace(call, clock_from=now, spent=call.spent + clock.elapsed(call.clock_from, now))


def restarted(call: Call, now: float) -> Call:
    takeover = call.takeover and replace(call.takeover, warned_at=now)
    return replace(call, clock_from=now, heard_at=now, takeover=takeover)


def restart(table: Table, now: float) -> Table:
    for seat in table.seats:
        if seat.call:
            table = table.with_seat(replace(seat, call=restarted(seat.call, now)))
    for vote in table.votes:
        for user_id in table.voters:
            if vote.voter(user_id).clock_from is not None:
                vote = vote.with_voter(user_id, clock_from=now)
        table = table.with_vote(vote)
    return table
