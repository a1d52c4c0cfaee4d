"""Who may use a table's controls outside its channel, such as in a direct message.

The bot has no list of members, so it asks Discord each time. Someone who has left the server, or
who can no longer see the table's channel, is shown nothing and can change nothing.
"""

import asyncio
from collections.abc import Sequence
from typing import Literal, TypeAlias

import discord

from bot.chat.ui import reach
from bot.chat.ui.onlooker import Onlooker
from bot.chat.ui.reply import Reply, UnknownControl
from bot.host.host import Host
from bot.host.person import Person
from bot.host.reach import CannotTell
from bot.host.refusals import Refusal
from bot.store.models import Table
from bot.store.queries import people
from engine.language import Translated, mark, tr

Standing: TypeAlias = Literal["welcome", "barred", "out of reach", "unknown"]
"""A table is out of reach if the bot cannot see its channel, and unknown if Discord is silent."""

_REFUSALS = Translated(
    {
        "barred": mark(
            "That table is in a channel that you cannot see, or in a server that you have left."
        ),
        "out of reach": mark(
            "I cannot see that table's channel, so I cannot tell whether you may. "
            "Play there, or use `/game move` in another channel of its server."
        ),
    }
)


class Visitor:
    """One person's standing at tables in any server. Each server is asked about them once."""

    def __init__(
        self, client: discord.Client, host: Host, user: discord.User | discord.Member
    ) -> None:
        self._client, self._host, self.user = client, host, user
        self._members: dict[int, asyncio.Future[discord.Member | None]] = {}

    @classmethod
    def asking(cls, reply: Reply) -> "Visitor":
        return cls(reply.interaction.client, reply.host, reply.interaction.user)

    async def standings(self, tables: Sequence[Table]) -> list[Standing]:
        return list(await asyncio.gather(*(self.standing(table) for table in tables)))

    async def standing(self, table: Table) -> Standing:
        if table.is_private:
            return "welcome" if table.seat_of(self.user.id) else "barred"
        guild = self._client.get_guild(table.guild_id)
        if guild is None or guild.unavailable:
            return "out of reach" if table.parked else "unknown"
        try:
            member = await self._member(guild)
        except CannotTell:
            return "unknown"
        if member is None:
            return "barred"
        onlooker = Onlooker(self._host, guild, member)
        if await onlooker.permissions(table.channel_id) is None:
            return "out of reach"
        is_own = table.name_of(self.user.id) is not None
        return "welcome" if await onlooker.sees(table.channel_id, is_own) else "barred"

    async def person_at(self, table: Table) -> Person:
        """Return the person with the name and rights that they have at the table, or refuse."""
        standing = await self.standing(table)
        if standing == "unknown":
            raise CannotTell
        if standing != "welcome":
            raise Refusal(_REFUSALS[standing])
        guild = self._client.get_guild(table.guild_id)
        if guild is None or (member := await self._member(guild)) is None:
            return Person(self.user.id, self.user.display_name)
        allowed = await Onlooker(self._host, guild, member).permissions(table.channel_id)
        return Person(member.id, member.display_name, bool(allowed and allowed.manage_channels))

    async def _member(self, guild: discord.Guild) -> discord.Member | None:
        if isinstance(self.user, discord.Member) and self.user.guild.id == guild.id:
            return self.user
        if guild.id not in self._members:
            fetching = reach.fetched(self._host, guild.fetch_member, self.user.id)
            self._members[guild.id] = asyncio.ensure_future(fetching)
        return await self._members[guild.id]


async def admit(reply: Reply, table: Table) -> Table:
    """Return the table that a control names if the person may use it here, and refuse otherwise.

    From then on `reply.person` has the name and rights that they have in the table's channel.
    """
    if reply.channel_id != table.channel_id:
        if reply.channel_id in table.former_channels and not table.seat_of(reply.person.id):
            raise Refusal(
                tr("This game has moved to <#{channel_id}>.", channel_id=table.channel_id)
            )
        is_in_server = reply.interaction.guild_id == table.guild_id
        if not (is_in_server or await _follows(reply.host, table, reply.person.id)):
            raise UnknownControl
        reply.person = await Visitor.asking(reply).person_at(table)
    reply.table = table
    return table


async def _follows(host: Host, table: Table, user_id: int) -> bool:
    """Say whether a person plays at a table, has played there, or watches it."""
    return table.name_of(user_id) is not None or user_id in await people.watchers(
        host.store, table.id
    )
