"""Each person's own settings, and which games they watch."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from bot.store.database import Statement, Store


class Settings(NamedTuple):
    zone: str | None = None
    quiet_from: int | None = None
    quiet_until: int | None = None
    """Both are minutes after midnight in that zone."""
    away_until: float | None = None
    direct: Literal["off", "on", "refused"] = "off"


async def settings(store: Store, user_ids: Collection[int]) -> dict[int, Settings]:
    """Only of those whom the bot has met."""
    if not user_ids:
        return {}
    columns, marks = ", ".join(Settings._fields), ", ".join("?" * len(user_ids))
    sql = f"SELECT user_id, {columns} FROM people WHERE user_id IN ({marks})"
    return {user_id: Settings(*row) for user_id, *row in await store.rows(sql, *user_ids)}


async def settings_of(store: Store, user_id: int) -> Settings:
    return (await settings(store, [user_id])).get(user_id, Settings())


def save(user_id: int, chosen: Settings) -> Statement:
    return Statement("REPLACE INTO people VALUES (?, ?, ?, ?, ?, ?)", (user_id, *chosen))


def refused_direct(user_id: int) -> Statement:
    return Statement("UPDATE people SET direct = 'refused' WHERE user_id = ?", (user_id,))


async def watchers(store: Store, table_id: int) -> list[int]:
    rows = await store.rows("SELECT user_id FROM watchers WHERE table_id = ?", table_id)
    return [user_id for (user_id,) in rows]


def watch(table_id: int, user_id: int) -> Statement:
    return Statement("REPLACE INTO watchers VALUES (?, ?)", (table_id, user_id))


def unwatch(table_id: int, user_id: int) -> Statement:
    return Statement("DELETE FROM watchers WHERE table_id = ? AND user_id = ?", (table_id, user_id))
