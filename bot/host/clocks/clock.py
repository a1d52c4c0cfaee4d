"""A player's clock, which stands still in quiet hours, an absence and the bot's downtime."""

import heapq
from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta
from itertools import count
from typing import NamedTuple, TypeAlias

from bot.store.queries.people import Settings, zone_named

Span: TypeAlias = tuple[float, float]


class Clock(NamedTuple):
    settings: Settings = Settings()
    outages: Sequence[Span] = ()

    def after(self, start: float, seconds: float) -> float:
        """Return the first moment when the clock has run `seconds` from `start` and is running."""
        if seconds < 0:
            return start + seconds
        for begin, end in self._stops(start):
            if begin > start + seconds:
                break
            if end > start:
                start, seconds = end, seconds - max(0, begin - start)
        return start + seconds

    def elapsed(self, start: float, finish: float) -> float:
        ran = 0.0
        for begin, end in self._stops(start):
            if begin >= finish:
                break
            ran, start = ran + max(0, begin - start), max(start, end)
        return ran + max(0, finish - start)

    def next_running(self, moment: float) -> float:
        return self.after(moment, 0)

    def is_stopped(self, moment: float) -> bool:
        return self.next_running(moment) > moment

    def never_quiet(self) -> "Clock":
        return self._replace(settings=self.settings._replace(quiet_from=None))

    def away_at_most_until(self, moment: float) -> "Clock":
        back = min(self.settings.away_until or 0, moment)
        return self._replace(settings=self.settings._replace(away_until=back))

    def _stops(self, start: float) -> Iterator[Span]:
        absence = [(float("-inf"), self.settings.away_until or float("-inf"))]
        return heapq.merge(absence, self.outages, self._nights(start))

    def _nights(self, start: float) -> Iterator[Span]:
        """Yield each night's quiet hours, by local time so that they follow daylight saving."""
        name, first, last, *_ = self.settings
        if name is None or first is None or last is None:
            return
        zone = zone_named(name)
        today = datetime.combine(datetime.fromtimestamp(start, zone), time(), zone)
        for days in count(-1):
            begin = today + timedelta(days, minutes=first)
            end = today + timedelta(days + 1 if last < first else days, minutes=last)
            yield begin.timestamp(), end.timestamp()
