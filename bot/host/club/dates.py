"""Reading when a season starts and ends, in its organiser's time zone."""

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from bot.host.clocks.pace import DAY
from bot.host.host import Host
from bot.host.refusals import Refusal
from bot.store.queries import people
from engine.language import tr

_FURTHEST_YEARS = 2
_START = re.compile(r"(?P<day>[\d-]+)(?:[\sT]+(?P<hour>\d\d?)(?:[:.,h](?P<minute>\d\d)(?::00)?)?)?")


async def read(
    host: Host, user_id: int, starts: str | None, last_day: str | None
) -> tuple[float | None, float | None]:
    """Return the moments of the start and of the last day's end. Either may be left out."""
    name = (await people.settings_of(host.store, user_id)).zone
    zone = people.zone_named(name) if name else UTC
    example = datetime.fromtimestamp(host.now() + 14 * DAY, zone).date()
    try:
        starts_at = _start(starts.strip(), zone) if starts else None
        ends_at = _end(last_day.strip(), zone) if last_day else None
    except (ValueError, OverflowError) as error:
        raise Refusal(
            tr(
                "Type `starts` like `{example} 18:00`, and `last_day` like `{example}`.",
                example=example,
            )
        ) from error
    for moment in (starts_at, ends_at):
        if moment is not None and not 0 < moment - host.now() < _FURTHEST_YEARS * 366 * DAY:
            raise Refusal(
                tr(
                    "A season's dates must be in the next {years} years. I read them in the time "
                    "zone {zone}, which `/game settings` changes.",
                    years=_FURTHEST_YEARS,
                    zone=name or "UTC",
                )
            )
    if starts_at and ends_at and ends_at <= starts_at:
        raise Refusal(tr("The last day is before the start. Choose a later one."))
    return starts_at, ends_at


def _start(typed: str, zone: tzinfo) -> float:
    # `datetime.fromisoformat` would read "18.30" as 18:00 and three tenths of a second.
    if not (parts := _START.fullmatch(typed)):
        raise ValueError(typed)
    time_of_day = time(int(parts["hour"] or 0), int(parts["minute"] or 0))
    return datetime.combine(date.fromisoformat(parts["day"]), time_of_day, zone).timestamp()


def _end(typed: str, zone: tzinfo) -> float:
    return datetime.combine(date.fromisoformat(typed) + timedelta(days=1), time(), zone).timestamp()
