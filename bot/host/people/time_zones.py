"""Finding a time zone from what someone types."""

from functools import cache
from zoneinfo import available_timezones

from bot.host.refusals import Refusal
from engine.vocabulary import squash


@cache
def zones() -> list[str]:
    """The Etc/GMT+n names are left out, since their signs are the reverse of what people expect."""
    regions = ("Africa", "America", "Antarctica", "Asia", "Atlantic", "Australia", "Europe")
    named = (it for it in available_timezones() if it.startswith((*regions, "Indian", "Pacific")))
    return [*sorted(named), "UTC"]


def matching_zones(typed: str) -> list[str]:
    """By any part of the name, unless it is one zone's whole name or city."""
    wanted = squash(typed)
    found = [zone for zone in zones() if wanted in squash(zone)]
    return [it for it in found if wanted in (squash(it), squash(it.rpartition("/")[2]))] or found


def read_zone(typed: str) -> str:
    """Discord leaves a suggestion's whole name in the box, so what follows a comma is dropped."""
    found = matching_zones(typed := typed.partition(",")[0])
    if not found or (len(found) > 1 and squash(typed) != squash(found[0].rpartition("/")[2])):
        raise Refusal(
            "I do not know that time zone. Type the nearest large city and choose from the list."
        )
    return found[0]
