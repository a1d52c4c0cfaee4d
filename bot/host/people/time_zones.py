"""Finding a time zone from what someone types: a city, a zone's name, `CET` or `UTC+2`.

The cities are an extract of GeoNames (geonames.org, CC BY 4.0), made by `tools/cities.py`.
"""

import gzip
import re
from datetime import datetime, timedelta
from functools import cache
from importlib import resources
from typing import NamedTuple
from zoneinfo import available_timezones

import msgspec

from bot.host.refusals import Refusal
from bot.store.queries.people import zone_named
from engine.language import tr
from engine.matching.vocabulary import squash
from engine.phrasing import either

CITIES_FILE = resources.files("bot.host.people") / "cities.json.gz"
LARGE = 500_000

_ABBREVIATIONS = {
    "UTC GMT": "UTC",
    "BST": "Europe/London",
    "WET WEST": "Europe/Lisbon",
    "CET CEST MEZ MESZ": "Europe/Berlin",
    "EET EEST": "Europe/Athens",
    "MSK": "Europe/Moscow",
    "SAST": "Africa/Johannesburg",
    "IST": "Asia/Kolkata Europe/Dublin Asia/Jerusalem",
    "SGT": "Asia/Singapore",
    "HKT": "Asia/Hong_Kong",
    "JST": "Asia/Tokyo",
    "KST": "Asia/Seoul",
    "AWST": "Australia/Perth",
    "AEST": "Australia/Sydney Australia/Brisbane",
    "AEDT": "Australia/Sydney",
    "NZST NZDT": "Pacific/Auckland",
    "BRT": "America/Sao_Paulo",
    "ET EST EDT": "America/New_York",
    "CT CDT": "America/Chicago",
    "CST": "America/Chicago Asia/Shanghai",
    "MT MDT": "America/Denver",
    "MST": "America/Denver America/Phoenix",
    "PT PST PDT": "America/Los_Angeles",
}
"""The zones that people mean by each abbreviation. They follow daylight saving."""
_OFFSET = re.compile(
    r"(?:utc|gmt)?\s*([-+−–])\s*(\d\d?)(?:[:.]?(00|15|30|45))?", re.ASCII | re.IGNORECASE
)


_LOCAL_TIME = re.compile(r", [^,]*\d\d:\d\d[^,]*$")
"""How a suggestion's label ends, in any language."""


class City(NamedTuple):
    name: str
    country: str
    zone: str
    population: int
    other_names: tuple[str, ...]
    regions: tuple[str, ...]
    """Its country's and its state's names and codes. These and its other names are squashed."""


class Match(NamedTuple):
    zone: str
    city: str = ""
    """The city and its country, if the zone was found by a city."""


@cache
def zones() -> list[str]:
    """List the zones that people can choose.

    The Etc/GMT+n names are left out, since their signs are the reverse of what people expect.
    """
    regions = ("Africa", "America", "Antarctica", "Asia", "Atlantic", "Australia", "Europe")
    named = (
        zone for zone in available_timezones() if zone.startswith((*regions, "Indian", "Pacific"))
    )
    return [*sorted(named), "UTC"]


@cache
def _cities() -> list[tuple[str, City]]:
    """Load the cities, largest first, as pairs of a squashed name and a city."""
    found = msgspec.json.decode(gzip.decompress(CITIES_FILE.read_bytes()), type=list[City])
    known = set(zones())
    return [(squash(city.name), city) for city in found if city.zone in known]


@cache
def _zone_names() -> list[tuple[str, str, str]]:
    return [(squash(zone), squash(zone.rpartition("/")[2]), zone) for zone in zones()]


def shown(zone: str) -> str:
    if fixed := re.fullmatch(r"Etc/GMT([-+])(\d+)", zone):
        return f"UTC{'+' if fixed[1] == '-' else '−'}{fixed[2]}"
    return zone.replace("_", " ").replace("UTC-", "UTC−")


def _at_offset(sign: str, hours: str, minutes: str | None) -> list[Match]:
    """Find the zone that has this offset all year. Only whole hours are in the zone database."""
    is_east = sign == "+"
    if timedelta(hours=int(hours), minutes=int(minutes or 0)) > timedelta(
        hours=14 if is_east else 12
    ):
        return []
    if int(minutes or 0):
        return [Match(f"UTC{'+' if is_east else '-'}{int(hours)}:{minutes}")]
    if int(hours):
        return [Match(f"Etc/GMT{'-' if is_east else '+'}{int(hours)}")]
    return [Match("UTC")]


def _of(cities: list[City]) -> list[Match]:
    return [Match(city.zone, f"{city.name}, {city.country}") for city in cities]


def _exact(typed: str) -> list[Match]:
    """Return the likeliest kind of exact match: an offset, an abbreviation, a zone or a city.

    A town's own name comes before a large city's former one.
    """
    if offset := _OFFSET.fullmatch(typed.strip()):
        return _at_offset(*offset.groups())
    for names, meant in _ABBREVIATIONS.items():
        if typed.strip().upper() in names.split():
            return [Match(zone) for zone in meant.split()]

    place, regions = _place_and_regions(typed)
    wanted = squash(place)
    # So that Portland, Maine is not taken for the larger one.
    cities = [(name, city) for name, city in _cities() if regions.issubset(city.regions)]
    named = [city for name, city in cities if name == wanted]
    also_called = [city for _, city in cities if wanted in city.other_names]
    if own := [
        zone for whole, city, zone in _zone_names() if wanted in (whole, city) and not regions
    ]:
        # The city's own zone is the better name: Asia/Kolkata, not Asia/Calcutta.
        alike = [city for city in (*named, *also_called) if _rules(city.zone) == _rules(own[0])]
        large = [city for city in named if city.population >= LARGE]
        return _of(alike[:1]) or [*map(Match, own), *_of(large)]
    return _of([city for city in named if city.population >= LARGE] or named or also_called)


def _place_and_regions(typed: str) -> tuple[str, set[str]]:
    """Take `Austin, TX, USA` apart. The comma may be left out before a single region."""
    whole = squash(typed)
    if any(whole == name or whole in city.other_names for name, city in _cities()):
        return typed, set()
    place, *regions = typed.split(",")
    words = place.split()
    for cut in range(len(words) - 1, 0, -1) if not regions else ():
        name, region = squash("".join(words[:cut])), squash("".join(words[cut:]))
        if any(name == known and region in city.regions for known, city in _cities()):
            return name, {region}
    return place, set(filter(None, map(squash, regions)))


def matches(typed: str) -> list[Match]:
    """Suggest one match per zone: what the text names, then what it may be the start of."""
    wanted = squash(typed.partition(",")[0])
    found = _exact(typed)
    if not _OFFSET.fullmatch(typed.strip()):
        found += _of([city for name, city in _cities() if name.startswith(wanted)][:100])
        found += [Match(zone) for whole, _, zone in _zone_names() if wanted in whole]
    if not found and wanted:
        found = _of(
            [
                city
                for _, city in _cities()
                if any(name.startswith(wanted) for name in city.other_names)
            ]
        )
    return list(
        {
            match.zone: next(one for one in found if one.zone == match.zone) for match in found
        }.values()
    )


def read_zone(typed: str) -> str:
    """Return the zone that the text names, or refuse if it is unknown or ambiguous.

    The text may be a suggestion's whole label, with a city before the zone and a time after.
    """
    typed = _LOCAL_TIME.sub("", typed).rpartition(": ")[2]
    if re.fullmatch(r"Etc/GMT[-+]\d+", typed) and typed in available_timezones():
        return typed
    found = _exact(typed)
    if len({_rules(match.zone) for match in found}) == 1:
        return found[0].zone
    if found:
        places = either(list(dict.fromkeys(match.city or shown(match.zone) for match in found))[:5])
        raise Refusal(tr("That could be {places}. Choose from the list.", places=places))
    raise Refusal(
        tr(
            "I do not know that time zone. Type the nearest large city and choose from the list, "
            "or type an offset such as `UTC+2`."
        )
    )


@cache
def _rules(zone: str) -> tuple[timedelta, ...]:
    """Return a zone's offset in each month. Zones that agree in all need not be told apart."""
    moments = (datetime(2026, month, 15, tzinfo=zone_named(zone)) for month in range(1, 13))
    return tuple(moment.utcoffset() or timedelta() for moment in moments)
