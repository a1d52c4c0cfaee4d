"""Where each server lets new tables open."""

from bot.store.database import Store
from bot.store.statements import Statement


async def allowed_channels(store: Store, guild_id: int) -> list[int]:
    """List the channels in which new tables may open. An empty list means anywhere."""
    rows = await store.rows("SELECT channel_id FROM allowed_channels WHERE guild_id = ?", guild_id)
    return [channel_id for (channel_id,) in rows]


def allow(guild_id: int, channel_id: int) -> Statement:
    return Statement("REPLACE INTO allowed_channels VALUES (?, ?)", (guild_id, channel_id))


def disallow(guild_id: int, channel_id: int) -> Statement:
    sql = "DELETE FROM allowed_channels WHERE guild_id = ? AND channel_id = ?"
    return Statement(sql, (guild_id, channel_id))
