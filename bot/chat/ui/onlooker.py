"""Which of a server's channels someone can see, so that no list gives a hidden one away."""

import contextlib
from collections.abc import AsyncIterator, Iterable

import discord

from bot.chat.ui import reach
from bot.chat.ui.reply import Reply
from bot.host.host import Host
from bot.host.reach import CannotTell
from bot.host.refusals import Refusal
from bot.store.queries import listings
from bot.store.queries.listings import Home, Listed
from engine.language import tr

_MOST_FETCHED = 25
"""The most channels fetched for one list.

Only threads from the first release are unknown, and each is asked for once.
"""


class Onlooker:
    def __init__(
        self, host: Host, guild: discord.Guild, who: discord.Member | discord.Role
    ) -> None:
        self._host, self._guild, self._who = host, guild, who
        self._fetches = 0

    @classmethod
    def asking(cls, reply: Reply) -> "Onlooker":
        guild, user = reply.interaction.client.get_guild(reply.guild_id), reply.interaction.user
        if guild is None or not isinstance(user, discord.Member):
            raise Refusal(tr("I am not a member of this server, so it has no tables of mine."))
        if guild.unavailable:
            raise CannotTell
        return cls(reply.host, guild, user)

    def as_everyone(self) -> "Onlooker":
        return Onlooker(self._host, self._guild, self._guild.default_role)

    async def sees(self, channel_id: int, is_own: bool = False) -> bool:
        """Say whether the onlooker may see a table in that channel.

        A table in a private thread, or in a channel that the bot cannot see, is only for its
        players.
        """
        allowed = await self.permissions(channel_id)
        if allowed is None:
            return is_own
        return allowed.view_channel and (is_own or not (await self._home(channel_id)).is_private)

    async def permissions(self, channel_id: int) -> discord.Permissions | None:
        """Return what the onlooker may do in a channel, or None if the bot cannot see it."""
        channel = self._guild.get_channel((await self._home(channel_id)).parent_id or 0)
        if channel is None or reach.is_hidden(channel):
            return None
        return channel.permissions_for(self._who)

    async def among(self, tables: Iterable[Listed]) -> AsyncIterator[int]:
        for table in tables:
            if await self.sees(table.channel_id, table.is_own):
                yield table.table_id

    async def _home(self, channel_id: int) -> Home:
        if place := self._guild.get_channel_or_thread(channel_id):
            return reach.home_of(place)
        if known := await listings.home_of(self._host.store, channel_id):
            return known
        self._fetches += 1
        with contextlib.suppress(CannotTell):
            if self._fetches <= _MOST_FETCHED:
                found = await reach.fetched(self._host, self._guild.fetch_channel, channel_id)
                home = reach.home_of(found) if found else Home(None, True)
                await self._host.store.transaction(listings.keep_home(channel_id, home))
                return home
        return Home(None, True)
