"""The languages that people read, and those that servers have chosen."""

from typing import NamedTuple

from bot.store.database import Store
from bot.store.statements import Statement
from engine.language import ENGLISH


class Reading(NamedTuple):
    seen: str = ENGLISH
    """The language of the person's Discord when they last used the bot."""
    chosen: str | None = None


async def of_person(store: Store, user_id: int) -> Reading:
    rows = await store.rows("SELECT seen, chosen FROM languages WHERE user_id = ?", user_id)
    return Reading(*rows[0]) if rows else Reading()


def keep_seen(user_id: int, language: str) -> Statement:
    sql = (
        "INSERT INTO languages (user_id, seen) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET seen = ?2"
    )
    return Statement(sql, (user_id, language))


def keep_chosen(user_id: int, language: str | None) -> Statement:
    sql = (
        "INSERT INTO languages (user_id, chosen) VALUES (?1, ?2)"
        " ON CONFLICT DO UPDATE SET chosen = ?2"
    )
    return Statement(sql, (user_id, language))


async def of_server(store: Store, guild_id: int) -> str | None:
    rows = await store.rows("SELECT language FROM server_languages WHERE guild_id = ?", guild_id)
    return str(rows[0][0]) if rows else None


def keep_for_server(guild_id: int, language: str | None) -> Statement:
    if language is None:
        return Statement("DELETE FROM server_languages WHERE guild_id = ?", (guild_id,))
    return Statement("REPLACE INTO server_languages VALUES (?, ?)", (guild_id, language))
