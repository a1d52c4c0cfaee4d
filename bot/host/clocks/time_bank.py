"""A season's bank of extra time, from which a player pays for every turn that is late.

Its clock is the player's own, but an absence stops it for only so many days in one game.
"""

from msgspec.structs import replace

from bot.host.clocks.clock import Clock
from bot.host.clocks.pace import PACES, WEEK
from bot.store.models import Call, Seat, Table

LONGEST_PAUSE = WEEK
"""A table with a bank goes on by itself after a pause of this length."""


def _clock(table: Table, seat: Seat, call: Call, clock: Clock) -> Clock:
    free = PACES[table.pace].free_absence - seat.excused - call.excused
    return clock.away_at_most_until(call.clock_from + max(0, free))


def counted(table: Table, seat: Seat, call: Call, clock: Clock, now: float) -> Call:
    """Return the call with the time since `clock_from` added to what is charged and excused."""
    if not table.has_bank or table.parked == "channel":
        return call
    clock = _clock(table, seat, call, clock)
    excused = max(0, min(clock.settings.away_until or 0, now) - call.clock_from)
    charged = clock.elapsed(call.clock_from, now)
    return replace(call, charged=call.charged + charged, excused=call.excused + excused)


def paid(table: Table, seat: Seat, clock: Clock, now: float) -> Seat:
    """Return the seat as it would be if it moved now, with a late turn paid for."""
    call = counted(table, seat, seat.call, clock, now) if seat.call else seat.paused_call
    if call is None:
        return seat
    late = max(0, call.charged - PACES[table.pace].turn)
    return replace(seat, overtime=seat.overtime + late, excused=seat.excused + call.excused)


def left(table: Table, seat: Seat, clock: Clock, now: float) -> tuple[float, float]:
    """Return the seconds left in the seat's bank, and the seconds left of its free absence."""
    pace, seat = PACES[table.pace], paid(table, seat, clock, now)
    return max(0, pace.bank - seat.overtime), max(0, pace.free_absence - seat.excused)


def empty_at(table: Table, seat: Seat, call: Call, clock: Clock) -> float:
    pace = PACES[table.pace]
    allowed = pace.turn + max(0, pace.bank - seat.overtime) - call.charged
    return _clock(table, seat, call, clock).after(call.clock_from, max(0, allowed))
