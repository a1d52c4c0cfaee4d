"""Each person's own settings, and which games they watch."""

import re
from collections.abc import Collection
from datetime import timedelta, timezone, tzinfo
from functools import lru_cache
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

from bot.store.database import Store
from bot.store.statements import Statement

_MINUTES_A_DAY = 24 * 60
_FAR_FUTURE = 2**33


class Settings(NamedTuple):
    zone: str | None = None
    quiet_from: int | None = None
    quiet_until: int | None = None
    """Both are minutes after midnight in that zone."""
    away_until: float | None = None
    direct: Literal["off", "on", "refused"] = "off"


def zone_named(name: str) -> tzinfo:
    """Read a stored zone: a name from the zone database, or a fixed offset such as `UTC+9:30`."""
    if fixed := re.fullmatch(r"UTC([-+])(\d\d?):(\d\d)", name):
        offset = timedelta(hours=int(fixed[2]), minutes=int(fixed[3]))
        return timezone(offset if fixed[1] == "+" else -offset)
    return ZoneInfo(name)


async def settings(store: Store, user_ids: Collection[int]) -> dict[int, Settings]:
    """Load the settings of those whom the bot has met. A damaged value gives way to its default."""
    return {user_id: _mended(row) for user_id, row in (await _stored(store, user_ids)).items()}


async def are_damaged(store: Store, user_id: int) -> bool:
    return any(_mended(row) != row for row in (await _stored(store, [user_id])).values())


async def _stored(store: Store, user_ids: Collection[int]) -> dict[int, Settings]:
    if not user_ids:
        return {}
    columns, marks = ", ".join(Settings._fields), ", ".join("?" * len(user_ids))
    sql = f"SELECT user_id, {columns} FROM people WHERE user_id IN ({marks})"
    return {user_id: Settings(*row) for user_id, *row in await store.rows(sql, *user_ids)}


def _mended(stored: Settings) -> Settings:
    mended, night = stored, (stored.quiet_from, stored.quiet_until)
    if stored.zone is not None and not _is_zone(stored.zone):
        mended = mended._replace(zone=None)
    if mended.zone is None or not all(
        minute is not None and 0 <= minute < _MINUTES_A_DAY for minute in night
    ):
        mended = mended._replace(quiet_from=None, quiet_until=None)
    if not 0 <= (stored.away_until or 0) < _FAR_FUTURE:
        mended = mended._replace(away_until=None)
    if stored.direct not in ("off", "on", "refused"):
        mended = mended._replace(direct="off")
    return mended


@lru_cache(1024)
def _is_zone(name: str) -> bool:
    try:
        zone_named(name)
    except (LookupError, OSError, ValueError):
        return False
    return True


async def settings_of(store: Store, user_id: int) -> Settings:
    return (await settings(store, [user_id])).get(user_id, Settings())


def save(user_id: int, chosen: Settings) -> Statement:
    return Statement("REPLACE INTO people VALUES (?, ?, ?, ?, ?, ?)", (user_id, *chosen))


def refused_direct(user_id: int) -> Statement:
    return Statement("UPDATE people SET direct = 'refused' WHERE user_id = ?", (user_id,))


async def last_table(store: Store, user_id: int) -> str | None:
    """Load what a person last chose on the New table card, as the card wrote it."""
    rows = await store.rows("SELECT request FROM last_tables WHERE user_id = ?", user_id)
    return str(rows[0][0]) if rows else None


def keep_last_table(user_id: int, request: str) -> Statement:
    return Statement("REPLACE INTO last_tables VALUES (?, ?)", (user_id, request))


async def watchers(store: Store, table_id: int) -> list[int]:
    rows = await store.rows("SELECT user_id FROM watchers WHERE table_id = ?", table_id)
    return [user_id for (user_id,) in rows]


def watch(table_id: int, user_id: int) -> Statement:
    return Statement("REPLACE INTO watchers VALUES (?, ?)", (table_id, user_id))


def unwatch(table_id: int, user_id: int) -> Statement:
    return Statement("DELETE FROM watchers WHERE table_id = ? AND user_id = ?", (table_id, user_id))
