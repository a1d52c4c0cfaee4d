from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.host.clocks.clock import Clock
from bot.host.clocks.pace import DAY, HOUR
from bot.host.people import time_zones
from bot.store.queries.people import Settings

BERLIN = Clock(Settings("Europe/Berlin", 23 * 60, 8 * 60))


def at(text, zone="Europe/Berlin"):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


def test_a_night_stops_the_clock():
    assert BERLIN.after(at("2026-01-10 22:00"), 2 * HOUR) == at("2026-01-11 09:00")
    assert BERLIN.next_running(at("2026-01-11 03:00")) == at("2026-01-11 08:00")
    assert [
        BERLIN.is_stopped(at(f"2026-01-10 {time}")) for time in ("07:59", "08:00", "23:00")
    ] == [
        True,
        False,
        True,
    ]


@pytest.mark.parametrize(("eve", "hours"), [("2026-03-28", 8), ("2026-10-24", 10)])
def test_quiet_hours_follow_the_wall_clock_when_it_changes(eve, hours):
    bedtime = at(f"{eve} 23:00")
    morning = BERLIN.next_running(bedtime)
    assert morning - bedtime == hours * HOUR
    assert datetime.fromtimestamp(morning, ZoneInfo("Europe/Berlin")).hour == 8


def test_quiet_hours_may_end_in_the_hour_that_spring_skips():
    clock = Clock(Settings("Europe/Berlin", 22 * 60, 2 * 60 + 30))
    assert clock.next_running(at("2026-03-29 01:00")) == at("2026-03-29 03:30")


@settings(derandomize=True, deadline=None, database=None)
@given(
    zone=st.sampled_from(time_zones.zones()),
    first=st.integers(0, 1439),
    length=st.integers(1, 16 * 60),
    start=st.integers(1_770_000_000, 1_800_000_000),
    seconds=st.integers(0, 5 * DAY),
    gaps=st.lists(st.integers(0, 4 * DAY), min_size=3, max_size=3),
)
def test_a_deadline_leaves_exactly_the_time_allowed(zone, first, length, start, seconds, gaps):
    away, began, lasted = gaps
    chosen = Settings(zone, first, (first + length) % 1440, away_until=start - DAY + away)
    clock = Clock(chosen, [(start + began, start + began + lasted)])
    deadline = clock.after(start, seconds)
    assert clock.elapsed(start, deadline) == seconds
    assert not clock.is_stopped(deadline)
