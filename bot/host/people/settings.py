"""A person's settings, which hold for all of their games."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from bot.host.clocks import stopping
from bot.host.clocks.clock import Clock
from bot.host.clocks.pace import DAY
from bot.host.host import Host
from bot.host.refusals import Refusal
from bot.store.database import DamagedRow
from bot.store.queries import people, tables
from bot.store.queries.people import Settings
from engine.language import tr

LONGEST_ABSENCE_DAYS = 30
LONGEST_NIGHT_HOURS = 16

_TIME = r"(\d{1,2})(?:[:.h]?(\d\d)|[h時])?\s*([ap]m)?"
_HOURS = re.compile(rf"{_TIME}\s*(?:[-–—~〜]|to|until)\s*{_TIME}", re.ASCII)


def read_quiet_hours(typed: str) -> tuple[int | None, int | None]:
    typed = unicodedata.normalize("NFKC", typed).strip().lower()
    if typed in ("off", "none", "no", tr("off").lower()):
        return None, None
    if match := _HOURS.fullmatch(typed):
        first, last = _minutes(*match.groups()[:3]), _minutes(*match.groups()[3:])
        if first is not None and last is not None:
            if 0 < (last - first) % (24 * 60) <= LONGEST_NIGHT_HOURS * 60:
                return first, last
            raise Refusal(
                tr(
                    "Quiet hours can last up to {most} hours. Use the 24-hour clock, as in `23-8`.",
                    most=LONGEST_NIGHT_HOURS,
                )
            )
    raise Refusal(tr("Type quiet hours like `23-8`, `22:30-07:00` or `11pm-8am`, or `off`."))


def _minutes(hour: str, minute: str | None, half: str | None) -> int | None:
    if int(hour) > (12 if half else 24) or int(minute or 0) > 59:
        return None
    hours = int(hour) % (12 if half else 24)
    if half == "pm":
        hours += 12
    return hours * 60 + int(minute or 0)


def away_until(host: Host, days: int) -> float:
    return host.now() + days * DAY


async def change_settings(host: Host, user_id: int, changes: Mapping[str, Any]) -> None:
    """Change a person's settings. Time spent stays spent: new quiet hours count only from now."""
    async with host.lock(("settings", user_id)):
        old = await people.settings_of(host.store, user_id)
        new = old._replace(**changes)
        if new.quiet_from is not None and new.zone is None:
            raise Refusal(tr("Quiet hours need your `timezone` too. Nothing was changed."))
        await host.store.transaction(people.save(user_id, new))
        seated = await tables.of_person(host.store, user_id)
        for table_id in {*seated, *await tables.owing_pings(host.store, user_id)}:
            with suppress(DamagedRow):  # That table has no clock to change.
                await _bank_clock(host, table_id, user_id, old, changes.get("away_until"))


async def _bank_clock(
    host: Host, table_id: int, user_id: int, old: Settings, away_until: float | None
) -> None:
    async with host.locked(table_id) as table:
        now, seat = host.now(), table.seat_of(user_id)
        if seat and seat.call and (away_until or 0) > now:
            table = table.with_call(seat, recall_at=now)  # Remind them when they are back.
        await host.commit(stopping.bank(table, {user_id: Clock(old, host.outages)}, now))


async def meet(host: Host, user_id: int) -> bool:
    """Give a person default settings if they have none. Return whether they are new."""
    async with host.lock(("settings", user_id)):
        if await people.settings(host.store, [user_id]):
            return False
        await host.store.transaction(people.save(user_id, Settings()))
        return True


async def stop_direct_messages(host: Host, user_id: int) -> None:
    """Stop sending a person direct messages, because Discord refused one."""
    await host.store.transaction(people.refused_direct(user_id))
