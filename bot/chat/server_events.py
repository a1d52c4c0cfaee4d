"""What Discord says of channels, threads and roles, and what it means for the tables in them."""

import discord

from bot.chat.ui import reach
from bot.host.host import Host
from bot.host.tables import parking
from bot.store.queries import listings, tables


async def deleted_or_locked(host: Host, channel_id: int, is_deleted: bool) -> None:
    """Park the table in a channel or thread. A closed table counts while it still owes posts."""
    table = await tables.latest_in(host.store, channel_id)
    if table and (table.closed_at is None or table.parked):
        await parking.park(host, table.id, channel_id, is_deleted)


async def deleted(host: Host, channel: discord.abc.GuildChannel) -> None:
    """Park the tables in a deleted channel and in its threads, which are deleted with it."""
    for channel_id in (channel.id, *await listings.threads_under(host.store, channel.id)):
        await deleted_or_locked(host, channel_id, is_deleted=True)


async def bot_removed(host: Host, guild_id: int) -> None:
    """Park every open table of a server that the bot is no longer in."""
    for table_id in await tables.open_in_guild(host.store, guild_id):
        await parking.park(host, table_id, (await host.table(table_id)).channel_id)


async def changed(host: Host, guild: discord.Guild | None, thread_id: int | None = None) -> None:
    """Try the server's parked tables again, or one thread's, unless they are plainly still shut."""
    if guild is None:
        return
    host.on_listing(guild.id)  # A channel may now be hidden, or open again to a season.
    for table_id, channel_id in await tables.to_retry(host.store, guild.id):
        is_shut = reach.is_known_shut(guild.get_channel_or_thread(channel_id))
        if thread_id in (None, channel_id) and not is_shut:
            await parking.retry(host, table_id)
