from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.host import personal, ratings
from bot.host.clock import Clock
from bot.host.core import Refusal
from bot.host.pace import DAY, HOUR
from bot.store.people import Settings

BERLIN = Clock(Settings("Europe/Berlin", 23 * 60, 8 * 60))


def at(text, zone="Europe/Berlin"):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


def test_a_night_stops_the_clock():
    assert BERLIN.after(at("2026-01-10 22:00"), 2 * HOUR) == at("2026-01-11 09:00")
    assert BERLIN.next_running(at("2026-01-11 03:00")) == at("2026-01-11 08:00")
    assert [BERLIN.is_stopped(at(f"2026-01-10 {it}")) for it in ("07:59", "08:00", "23:00")] == [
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
    zone=st.sampled_from(personal.zones()),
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


@pytest.mark.parametrize(
    "typed", ["23-8", "23:00 – 08:00", "11pm to 8am", "2300-0800", " 23.00-8 "]
)
def test_quiet_hours_as_people_type_them(typed):
    assert personal.read_quiet_hours(typed) == (23 * 60, 8 * 60)


@pytest.mark.parametrize("typed", ["8-8", "11-8", "25-8", "23:60-8", "night", "13pm-8", "٢٣-٨"])
def test_quiet_hours_that_cannot_be_meant_are_refused_with_an_example(typed):
    with pytest.raises(Refusal, match="23-8"):
        personal.read_quiet_hours(typed)


def test_a_zone_is_found_by_its_city_and_never_guessed():
    for typed in ("new york", "America/New_York", "America/New York, where it is 09:00"):
        assert personal.read_zone(typed) == "America/New_York"
    for typed in ("America", "", "../etc", "GMT+2"):
        with pytest.raises(Refusal):
            personal.read_zone(typed)


def test_elo_is_zero_sum_and_pays_more_for_an_upset():
    assert ratings.changes({1: 1000, 2: 1000}, {1: (True, 50), 2: (False, 50)}) == {1: 16, 2: -16}
    assert ratings.changes({1: 1000, 2: 1000}, {1: (True, 50), 2: (True, 50)}) == {1: 0, 2: 0}
    assert ratings.changes({1: 1000}, {1: (True, 50)}) == {}
    moved = ratings.changes({1: 800, 2: 1000, 3: 1200}, {n: (n == 1, -n) for n in (1, 2, 3)})
    assert (sum(moved.values()), moved[1]) == pytest.approx((0, 26.7), abs=0.05)
