"""Asking Discord where the bot can post, and who can read it there."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TypeVar

import discord

from bot.chat.ui import limits
from bot.chat.ui.requests import UNREACHABLE, fault, is_gone, paced
from bot.host.host import Host
from bot.host.reach import Access, CannotTell, NoThread, Reach
from bot.store.queries import listings, tables
from bot.store.queries.listings import Home
from engine.language import Translated, mark, tr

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
PERMISSION_NAMES = Translated(
    {
        "view_channel": mark("View Channel"),
        "send_messages": mark("Send Messages"),
        "embed_links": mark("Embed Links"),
        "attach_files": mark("Attach Files"),
        "read_message_history": mark("Read Message History"),
        "create_public_threads": mark("Create Public Threads"),
        "send_messages_in_threads": mark("Send Messages In Threads"),
    }
)
_PATIENCE = 10
"""Seconds to wait for a look-up. A table's lock is held meanwhile."""


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE_PERMISSIONS)


def lacking(allowed: discord.Permissions) -> list[str]:
    """List the invite's permissions that are missing, as Discord's settings name them."""
    return [
        PERMISSION_NAMES[name.replace("read_messages", "view_channel")]
        for name, is_lacking in INVITE_PERMISSIONS & ~allowed
        if is_lacking and not allowed.administrator
    ]


def may_post(place: Place, allowed: discord.Permissions) -> bool:
    if isinstance(place, discord.Thread):
        is_open = allowed.manage_threads or not place.locked
        return allowed.view_channel and allowed.send_messages_in_threads and is_open
    return allowed.view_channel and allowed.send_messages


def is_known_shut(place: Place | None) -> bool:
    """Say whether the cached roles and overwrites bar the bot from posting. Makes no request."""
    if place is None or place.guild.me is None or _lacks_parent(place):
        return False
    return not may_post(place, place.permissions_for(place.guild.me))


def _lacks_parent(place: Place) -> bool:
    return isinstance(place, discord.Thread) and place.parent is None


def is_hidden(place: Place) -> bool:
    """Say whether the bot cannot view it. Discord then hides who else can."""
    return not _lacks_parent(place) and not place.permissions_for(place.guild.me).view_channel


class Refused(CannotTell):
    """Discord will not let the bot look, which says nothing of what is there."""

    def __init__(self) -> None:
        super().__init__(
            tr(
                "Discord would not let me look that up, so nothing was changed. "
                "Ask an admin to check that I can view this server's channels."
            )
        )


async def fetched(host: Host, fetch: Callable[[int], Awaitable[T]], its_id: int) -> T | None:
    """Look something up. Return None only if Discord says that it does not exist."""
    try:
        return await paced(host, lambda: fetch(its_id), _PATIENCE)
    except UNREACHABLE as error:
        raise CannotTell from error
    except discord.HTTPException as error:
        if is_gone(error):
            return None
        raise (CannotTell if fault(error) == "temporary" else Refused) from error


def home_of(place: Place) -> Home:
    """Return a thread's parent channel and whether it is private. A channel is its own home."""
    if isinstance(place, discord.Thread):
        return Home(place.parent_id, place.is_private())
    return Home(place.id, False)


async def new_thread(host: Host, channel: discord.TextChannel, name: str) -> discord.Thread:
    kinds = discord.ChannelType
    create = partial(
        channel.create_thread,
        name=limits.clipped(name, limits.THREAD_NAME),
        type=kinds.news_thread if channel.is_news() else kinds.public_thread,
        auto_archive_duration=10080,  # A week, in minutes.
    )
    thread = await paced(host, create)
    await host.store.transaction(listings.keep_home(thread.id, home_of(thread)))
    return thread


def sees(place: Place, member: discord.Member) -> bool:
    """Say whether the member can view a channel or thread.

    A mention adds someone to a private thread, so there too its channel is what counts.
    """
    return not _lacks_parent(place) and place.permissions_for(member).view_channel


class DiscordReach(Reach):
    def __init__(self, client: discord.Client, host: Host) -> None:
        self._client, self._host = client, host

    async def can_post(self, guild_id: int, channel_id: int) -> bool:
        try:
            place = await fetched(self._host, self._client.fetch_channel, channel_id)
        except Refused:
            return False
        return isinstance(place, Place) and not is_known_shut(place)

    async def access(self, guild_id: int, channel_id: int, user_id: int) -> Access:
        guild = self._client.get_guild(guild_id)
        if guild is None:
            raise Refused
        if guild.unavailable:
            raise CannotTell
        member = await fetched(self._host, guild.fetch_member, user_id)
        if member is None:
            return "left the server"
        place = guild.get_channel_or_thread(channel_id)
        place = place or await fetched(self._host, guild.fetch_channel, channel_id)
        if place and is_hidden(place):
            raise Refused
        return "sees" if place and sees(place, member) else "shut out"

    async def is_gone(self, channel_id: int) -> bool:
        try:
            return await fetched(self._host, self._client.fetch_channel, channel_id) is None
        except Refused:
            return False

    async def thread(
        self, guild_id: int, channel_id: int, names: Sequence[str], may_exist: bool
    ) -> int:
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel):
            raise NoThread("gone")
        allowed = channel.permissions_for(channel.guild.me)
        if not (allowed.create_public_threads and allowed.send_messages_in_threads):
            raise NoThread("no threads")
        try:
            found = await self._unused(channel, names) if may_exist else None
            return found or await self._first_allowed(channel, names)
        except discord.HTTPException as error:
            if fault(error) == "temporary":
                raise
            raise NoThread(str(error.code)) from error

    async def _unused(self, channel: discord.TextChannel, names: Sequence[str]) -> int | None:
        async def archived() -> list[discord.Thread]:
            return [thread async for thread in channel.archived_threads(limit=100)]

        found = await paced(self._host, channel.guild.active_threads)
        if channel.permissions_for(channel.guild.me).read_message_history:
            found += await paced(self._host, archived)
        for thread in found:
            is_ours = (thread.parent_id, thread.owner_id) == (channel.id, channel.guild.me.id)
            if (
                is_ours
                and thread.name in names
                and not await tables.latest_in(self._host.store, thread.id)
            ):
                await self._host.store.transaction(listings.keep_home(thread.id, home_of(thread)))
                return thread.id
        return None

    async def _first_allowed(self, channel: discord.TextChannel, names: Sequence[str]) -> int:
        """Open a thread under the first name that Discord accepts, since AutoMod may block one."""
        for name in names[:-1]:
            try:
                return (await new_thread(self._host, channel, name)).id
            except discord.HTTPException as error:
                if fault(error) != "message":
                    raise
        return (await new_thread(self._host, channel, names[-1])).id
