"""What each person last typed in a channel, kept for a minute or two."""

from typing import NamedTuple

from bot.store.database import Store
from bot.store.statements import Statement

REPEAT_SECONDS = 60


class Command(NamedTuple):
    meanings: frozenset[str]
    """A hash for each way of saying what it does."""
    sent_at: float


async def load(store: Store, user_id: int, channel_id: int) -> Command | None:
    sql = "SELECT meanings, sent_at FROM last_commands WHERE user_id = ? AND channel_id = ?"
    rows = await store.rows(sql, user_id, channel_id)
    return Command(frozenset(rows[0][0].split()), rows[0][1]) if rows else None


def save(user_id: int, channel_id: int, command: Command | None) -> Statement:
    if command is None:
        sql = "DELETE FROM last_commands WHERE user_id = ? AND channel_id = ?"
        return Statement(sql, (user_id, channel_id))
    values = (user_id, channel_id, " ".join(sorted(command.meanings)), command.sent_at)
    return Statement("REPLACE INTO last_commands VALUES (?, ?, ?, ?)", values)


def drop_old(now: float) -> Statement:
    return Statement("DELETE FROM last_commands WHERE sent_at < ?", (now - REPEAT_SECONDS,))
