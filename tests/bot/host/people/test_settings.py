"""Settings as people type them."""

import contextlib
import gzip
import json
from datetime import datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest

from bot.host.people import time_zones
from bot.host.people.settings import read_quiet_hours
from bot.host.refusals import Refusal


@pytest.mark.parametrize(
    "typed", ["23-8", "23:00 – 08:00", "11pm to 8am", "2300-0800", " 23.00-8 "]
)
def test_quiet_hours_as_people_type_them(typed):
    assert read_quiet_hours(typed) == (23 * 60, 8 * 60)


@pytest.mark.parametrize("typed", ["8-8", "11-8", "25-8", "23:60-8", "night", "13pm-8", "٢٣-٨"])
def test_quiet_hours_that_cannot_be_meant_are_refused_with_an_example(typed):
    with pytest.raises(Refusal, match="23-8"):
        read_quiet_hours(typed)


def test_a_zone_is_found_by_its_city_and_never_guessed():
    for typed in ("new york", "America/New_York", "America/New York, where it is 09:00"):
        assert time_zones.read_zone(typed) == "America/New_York"
    for typed in ("America", "", "../etc", "GMT+20", "Portland, Maine", "Hyderabad", "IST"):
        with pytest.raises(Refusal):
            time_zones.read_zone(typed)


async def test_a_first_join_offers_quiet_hours_which_take_three_taps(world):
    creator, guest, *_ = world.people
    await world.slash(creator, "tzolkin new")
    [lobby] = world.posts()
    card = await world.click(guest, await world.click(guest, lobby, "Join"), "Set quiet hours")
    card = await world.choose(guest, card, "Time zone…", "Asia/Tokyo")
    card = await world.choose(guest, card, "Quiet hours…", "23:00")
    assert "Asia/Tokyo, where it is 09:00" in card.text
    assert "**23:00-08:00**" in card.text
    await world.click(guest, lobby, "Leave")
    assert not (await world.click(guest, lobby, "Join")).buttons


async def test_bad_settings_change_nothing_and_zones_are_suggested(world):
    person, before = world.people[0], await world.dump()
    for options, advice in (
        ({"quiet_hours": "23-8"}, "`timezone`"),
        ({"timezone": "Atlantis", "direct_messages": True}, "nearest large city"),
        ({"timezone": "Lima", "quiet_hours": "late"}, "23-8"),
    ):
        assert advice in (await world.slash(person, "game settings", **options)).text
    assert await world.dump() == before
    [choice] = await person.autocomplete(world.channel, "game settings", "timezone", "são pau")
    assert choice["value"] == "America/Sao_Paulo"


@pytest.mark.parametrize(
    ("zone", "spellings"),
    [
        ("America/Los_Angeles", ["Seattle", " seattle ", "PST", "San Jose"]),
        ("America/Los_Angeles", ["Portland, Oregon", "Portland OR", "portland, or, USA"]),
        ("America/Chicago", ["Austin, TX", "Austin Texas", "Birmingham, Alabama"]),
        ("America/Toronto", ["London, Ontario", "London, ON, Canada"]),
        ("UTC+5:30", ["UTC+5:30", "+0530", "UTC+5:30, where it is 05:30"]),
        ("UTC-3:30", ["UTC-3:30", "UTC−3:30"]),
        ("Asia/Kolkata", ["Mumbai", "Bombay", "Calcutta", "मुंबई", "Hyderabad, India"]),
        ("Asia/Shanghai", ["Beijing", "Peking", "北京"]),
        ("Europe/Berlin", ["Munich", "München", "Muenchen", "CET", "cest"]),
        ("Europe/London", ["York", "London", "Birmingham, UK"]),
        ("Etc/GMT-2", ["UTC+2", "gmt +02:00", "+2", "Etc/GMT-2", "UTC+2, where it is 02:00"]),
        ("Etc/GMT+5", ["UTC-5", "UTC−5"]),
    ],
)
def test_a_zone_as_people_name_it(zone, spellings):
    assert {time_zones.read_zone(spelling) for spelling in spellings} == {zone}


@pytest.mark.parametrize("typed", ["Portland, Maine", "Austin, Oregon", "UTC+14:30", "UTC-13"])
def test_a_place_or_offset_that_is_not_known_is_not_taken_for_another(typed):
    with pytest.raises(Refusal, match="do not know"):
        time_zones.read_zone(typed)


@pytest.mark.parametrize(
    ("typed", "hours"), [("+9:30", 9.5), ("-3:30", -3.5), ("+10:30", 10.5), ("+8:45", 8.75)]
)
async def test_a_typed_offset_is_that_offset_all_year(world, typed, hours):
    member, offset = world.people[0], timezone(timedelta(hours=hours))
    for _ in range(2):
        said = await world.said(member, "settings", timezone=f"UTC{typed}", quiet_hours="22-6")
        assert f"where it is {datetime.fromtimestamp(world.host.now(), offset):%H:%M}" in said
        [clock] = (await world.host.clocks_of([member.id])).values()
        night = datetime.fromtimestamp(world.host.now(), offset).replace(hour=23).timestamp()
        assert f"{datetime.fromtimestamp(clock.next_running(night), offset):%H:%M}" == "06:00"
        await world.during(182 * 86_400)


def test_every_large_city_is_suggested_by_its_name_and_never_taken_for_another():
    def offsets(zone):
        return [datetime(2026, month, 15, tzinfo=ZoneInfo(zone)).utcoffset() for month in (1, 7)]

    cities = json.loads(gzip.decompress(time_zones.CITIES_FILE.read_bytes()))
    large = [time_zones.City(*city) for city in cities if city[3] >= time_zones.LARGE]
    assert len(large) > 1000
    for city in large[::7]:
        suggested = time_zones.matches(city.name)[:25]
        assert offsets(city.zone) in [offsets(match.zone) for match in suggested]
        with contextlib.suppress(Refusal):
            assert offsets(time_zones.read_zone(city.name)) == offsets(city.zone)


async def test_a_suggestion_shows_the_local_time_and_its_value_is_the_zone(world):
    for typed, name, value in (
        (
            "seat",
            "Seattle, United States: America/Los Angeles, where it is 16:00",
            "America/Los_Angeles",
        ),
        ("utc+2", "UTC+2, where it is 02:00", "Etc/GMT-2"),
    ):
        choice, *_ = await world.people[0].autocomplete(
            world.channel, "game settings", "timezone", typed
        )
        assert choice == {"name": name, "value": value}
