"""`/game admin`: a server's tables, and the channels where new ones may open."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.cards import lists
from bot.chat.ui.reply import Reply, answer
from bot.host.host import Host
from bot.host.refusals import Refusal
from bot.host.voting import votes
from bot.store import servers, tables
from bot.store.models import Table

_Place = discord.TextChannel | discord.ForumChannel
_MOST_ALLOWED = 25
_MOST_LISTED = 40


async def _open_tables(host: Host, guild_id: int) -> list[Table]:
    """Those most likely to need an admin first."""
    found = [await host.table(it) for it in await tables.open_in_guild(host.store, guild_id)]
    return sorted(found, key=lambda table: (not table.parked, table.idle_since or table.opened_at))


async def _end(reply: Reply, chosen: str) -> str:
    for table_id in await tables.open_in_guild(reply.host.store, reply.guild_id):
        if str(table_id) == chosen:
            person = reply.person._replace(is_manager=True)
            return await votes.ask(reply.host, table_id, person, "end")
    raise Refusal("That is not one of this server's open tables. Choose from the list.")


async def _manage(reply: Reply, allow: int | None, disallow: str | None, end: str | None) -> None:
    store, guild_id = reply.host.store, reply.guild_id
    if not reply.manages_server:
        raise Refusal("This is for people with Manage Channels over the whole server.")
    allowed = await servers.allowed_channels(store, guild_id)
    dropped = [it for it in allowed if disallow in (str(it), f"<#{it}>")]
    if disallow and not dropped:
        raise Refusal("That channel is not on the list. Start one with `allow`.")
    if allow and allow not in allowed and len(allowed) >= _MOST_ALLOWED:
        raise Refusal(f"The list holds {_MOST_ALLOWED} channels. Take one off with `disallow`.")
    notice = await _end(reply, end) if end else ""
    changes = [servers.disallow(guild_id, it) for it in dropped]
    await store.transaction(*changes, *([servers.allow(guild_id, allow)] if allow else []))
    await reply.say(f"{notice}\n{await _overview(reply.host, guild_id)}".strip())


async def _overview(host: Host, guild_id: int) -> str:
    allowed = await servers.allowed_channels(host.store, guild_id)
    places = (
        ", ".join(f"<#{it}>" for it in allowed) + " and their threads" if allowed else "any channel"
    )
    found = await _open_tables(host, guild_id)
    lines = [await lists.line(host, table) for table in found[:_MOST_LISTED]]
    more = [f"…and {len(found) - _MOST_LISTED} more."] * (len(found) > _MOST_LISTED)
    return "\n".join(
        [f"New tables may open in {places}.", f"### Open tables: {len(found)}", *lines, *more]
    )


def add_command(group: app_commands.Group, host: Host) -> None:
    @group.command(description="For Manage Channels: this server's tables, and where they may open")
    @app_commands.describe(
        allow="Add a channel to the list of those where tables may open",
        disallow="Take one off the list; with an empty list, tables open anywhere",
        end="End one of the tables at once",
    )
    async def admin(
        interaction: discord.Interaction,
        allow: _Place | None = None,
        disallow: Range[str, 1, 100] | None = None,
        end: Range[str, 1, 100] | None = None,
    ) -> None:
        allowed = allow.id if allow else None
        await answer(host, interaction, lambda reply: _manage(reply, allowed, disallow, end))

    @admin.autocomplete("disallow")
    async def listed(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        """Not a channel option, which could not name one that has been deleted."""
        if not Reply(host, interaction).manages_server:
            return []
        allowed = await servers.allowed_channels(host.store, interaction.guild_id or 0)
        names = {it: lists.channel_name(interaction, it) for it in allowed}
        return [Choice(name=name, value=str(it)) for it, name in names.items() if typed in name]

    @admin.autocomplete("end")
    async def open_tables(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        if not Reply(host, interaction).manages_server:
            return []
        found = await _open_tables(host, interaction.guild_id or 0)
        return lists.choices(host, interaction, found, typed)
