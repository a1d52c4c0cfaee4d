"""What a person decides alone: settings, snoozes, notes, standing answers and watching."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from msgspec.structs import replace

from bot.host import sights
from bot.host.clock import Clock
from bot.host.core import Host, Person, Refusal, require_seat, require_under_way
from bot.host.pace import DAY, PACES, spoken
from bot.store import people, tables
from bot.store.people import Settings
from bot.store.shapes import Seat
from engine.words import squash

LONGEST_NOTE = 300
LONGEST_ABSENCE_DAYS = 30
LONGEST_NIGHT_HOURS = 16
MOST_WATCHERS = 25
"""Their mentions must fit in one message beside a Food Day."""

_TIME = r"(\d{1,2})(?:[:.h]?(\d\d))?\s*([ap]m)?"
_HOURS = re.compile(rf"{_TIME}\s*(?:-|–|—|to|until)\s*{_TIME}", re.ASCII)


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


def read_quiet_hours(typed: str) -> tuple[int | None, int | None]:
    typed = typed.strip().lower()
    if typed in ("off", "none", "no"):
        return None, None
    if match := _HOURS.fullmatch(typed):
        first, last = _minutes(*match.groups()[:3]), _minutes(*match.groups()[3:])
        if first is not None and last is not None:
            if 0 < (last - first) % (24 * 60) <= LONGEST_NIGHT_HOURS * 60:
                return first, last
            raise Refusal(
                f"Quiet hours can last up to {LONGEST_NIGHT_HOURS} hours. Use the 24-hour clock, "
                "as in `23-8`."
            )
    raise Refusal("Type quiet hours like `23-8`, `22:30-07:00` or `11pm-8am`, or `off`.")


def _minutes(hour: str, minute: str | None, half: str | None) -> int | None:
    if int(hour) > (12 if half else 24) or int(minute or 0) > 59:
        return None
    hours = int(hour) % 12 + 12 * (half == "pm") if half else int(hour) % 24
    return hours * 60 + int(minute or 0)


def away_until(host: Host, days: int) -> float:
    return host.now() + days * DAY


async def change_settings(host: Host, user_id: int, changes: Mapping[str, Any]) -> None:
    """Time already spent stays spent: new quiet hours count only from now."""
    async with host.lock(("settings", user_id)):
        old = await people.settings_of(host.store, user_id)
        new = old._replace(**changes)
        if new.quiet_from is not None and new.zone is None:
            raise Refusal("Quiet hours need your `timezone` too. Nothing was changed.")
        await host.store.transaction(people.save(user_id, new))
        for table_id in await tables.of_person(host.store, user_id):
            async with host.locked(table_id) as table:
                seat, now = table.seat_of(user_id), host.now()
                if seat and seat.call:
                    ran = Clock(old, host.outages).elapsed(seat.call.clock_from, now)
                    spent = seat.call.spent + ran
                    await host.commit(table.with_call(seat, clock_from=now, spent=spent))


async def meet(host: Host, user_id: int) -> bool:
    """Whether this is the first time."""
    async with host.lock(("settings", user_id)):
        if await people.settings(host.store, [user_id]):
            return False
        await host.store.transaction(people.save(user_id, Settings()))
        return True


async def snooze(host: Host, table_id: int, person: Person, number: int, call_id: int) -> str:
    async with host.locked(table_id) as table:
        seat = table.seat_of(person.id)
        if seat is None or seat.number != number:
            raise Refusal("That reminder is for someone else.")
        if seat.call is None or seat.call.id != call_id:
            raise Refusal("That reminder is for a turn that is over.")
        pause = PACES[table.pace].snooze
        await host.commit(table.with_call(seat, recall_at=host.now() + pause))
        return f"I will leave you alone for {spoken(pause)}. The deadline stays as it is."


async def owe_pings(host: Host, table_id: int, calls: Sequence[Seat]) -> None:
    """These seats were called in silence, so a ping is to sound when they can hear it."""
    async with host.locked(table_id) as table:
        for called in calls:
            seat = table.seats[called.number]
            if seat.call and called.call and seat.call.id == called.call.id:
                table = table.with_call(seat, recall_at=host.now())
        await host.commit(table)


async def write_note(host: Host, table_id: int, person: Person, note: str) -> None:
    async with host.locked(table_id) as table:
        require_under_way(table)
        if len(note) > LONGEST_NOTE:
            raise Refusal(f"A note can have {LONGEST_NOTE} characters, and that has {len(note)}.")
        await host.commit(table.with_seat(replace(require_seat(table, person), note=note)))


async def prefer(host: Host, table_id: int, person: Person, answer: str) -> str:
    async with host.locked(table_id) as table:
        require_under_way(table)
        seat, sight = require_seat(table, person), await sights.private(host, table, person.id)
        standing = sight.game.wording.standing(sight.view)
        if standing is None or answer not in standing.answers:
            raise Refusal("That can no longer be settled in advance.")
        preferences = seat.preferences | {standing.name: answer}
        await host.commit(table.with_seat(replace(seat, preferences=preferences)))
        return ""


async def toggle_watch(host: Host, table_id: int, person: Person) -> bool:
    """Whether they are watching now."""
    async with host.locked(table_id) as table:
        if table.closed_at is not None:
            raise Refusal("This game is over. `/game log` and `/game board` still show it.")
        watchers = await people.watchers(host.store, table.id)
        if person.id in watchers:
            await host.store.transaction(people.unwatch(table.id, person.id))
            return False
        if table.seat_of(person.id):
            raise Refusal("You are playing this game, so you are pinged anyway.")
        if len(watchers) >= MOST_WATCHERS:
            raise Refusal(f"I can ping only {MOST_WATCHERS} watchers. You can still read along.")
        await host.store.transaction(people.watch(table.id, person.id))
        return True
