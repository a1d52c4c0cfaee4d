"""Asking Discord where the bot can post, and who can read it there."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.chat.ui.requests import UNREACHABLE, fault, paced
from bot.host.host import Host
from bot.host.reach import Access, CannotTell, Reach

T = TypeVar("T")
Place = discord.abc.GuildChannel | discord.Thread

INVITE_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)
_PATIENCE = 10
"""Seconds. A table's lock is held meanwhile."""


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE_PERMISSIONS)


def may_post(place: Place, allowed: discord.Permissions) -> bool:
    if isinstance(place, discord.Thread):
        is_open = allowed.manage_threads or not place.locked
        return allowed.view_channel and allowed.send_messages_in_threads and is_open
    return allowed.view_channel and allowed.send_messages


def is_known_shut(place: Place | None) -> bool:
    """By what the gateway has said of roles and overwrites, which costs no request."""
    if place is None or place.guild.me is None or _lacks_parent(place):
        return False
    return not may_post(place, place.permissions_for(place.guild.me))


def _lacks_parent(place: Place) -> bool:
    return isinstance(place, discord.Thread) and place.parent is None


async def fetched(host: Host, fetch: Callable[[int], Awaitable[T]], its_id: int) -> T | None:
    """None if Discord says that it is gone, or is not for the bot to see."""
    try:
        async with paced(host), asyncio.timeout(_PATIENCE):
            return await fetch(its_id)
    except UNREACHABLE as error:
        raise CannotTell from error
    except discord.HTTPException as error:
        if fault(error) == "passing":
            raise CannotTell from error
        return None


def sees(place: Place, member: discord.Member) -> bool:
    """A mention adds someone to a private thread, so there too its channel is what counts."""
    return not _lacks_parent(place) and place.permissions_for(member).view_channel


class DiscordReach(Reach):
    def __init__(self, client: discord.Client, host: Host) -> None:
        self._client, self._host = client, host

    async def can_post(self, guild_id: int, channel_id: int) -> bool:
        place = await fetched(self._host, self._client.fetch_channel, channel_id)
        return isinstance(place, Place) and not is_known_shut(place)

    async def access(self, guild_id: int, channel_id: int, user_id: int) -> Access:
        guild = self._client.get_guild(guild_id)
        if guild is None:
            return "shut out"
        if guild.unavailable:
            raise CannotTell
        member = await fetched(self._host, guild.fetch_member, user_id)
        if member is None:
            return "left the server"
        place = guild.get_channel_or_thread(channel_id)
        place = place or await fetched(self._host, guild.fetch_channel, channel_id)
        return "sees" if place and sees(place, member) else "shut out"
