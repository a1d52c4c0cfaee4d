"""The whole bot, put together."""

import asyncio
import hashlib
import json
import logging
from pathlib import Path

import discord
from discord import app_commands

from bot.chat import clicks
from bot.chat.commands import GameCommands
from bot.chat.courier import Courier
from bot.chat.opening import INVITE_PERMISSIONS
from bot.games import COMMAND_GROUPS, GAMES
from bot.host import parking, uptime
from bot.host.alarm import Alarm
from bot.host.computers import Computers
from bot.host.core import Host
from bot.store import facts, tables
from bot.store.database import Store
from bot.store.shapes import Table

_REGISTERED = "registered commands"

log = logging.getLogger(__name__)

# The bot has no use for voice, so its libraries are not missed.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def _now() -> float:
    return discord.utils.utcnow().timestamp()


class Bot(discord.AutoShardedClient):
    def __init__(self, database: Path, shard_count: int | None) -> None:
        """With no shard count, Discord chooses one."""
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shard_count,
        )
        self.host = Host(Store(database), GAMES, _now)
        self.courier = Courier(self, self.host)
        self.alarm = Alarm(self.host)
        self.computers = Computers(self.host)
        self.host.on_letter, self.host.on_change = self.courier.wake, self._on_change
        self._is_open = False
        self.tree = app_commands.CommandTree(self)
        for commands in (GameCommands, *COMMAND_GROUPS):
            self.tree.add_command(commands(self.host))

    def _on_change(self, table: Table) -> None:
        self.alarm.notice(table)
        self.computers.notice(table)

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None, "known only after logging in"
        return discord.utils.oauth_url(self.application_id, permissions=INVITE_PERMISSIONS)

    async def setup_hook(self) -> None:
        await self.host.store.open()
        await self._register_commands()
        await uptime.start(self.host)
        self._is_open = True
        await self.courier.resume()
        await self.computers.resume()
        self.alarm.wake()

    async def connect(self, *, reconnect: bool = True) -> None:
        heartbeat = asyncio.create_task(self._keep_beating())
        try:
            await super().connect(reconnect=reconnect)
        finally:
            heartbeat.cancel()

    async def _keep_beating(self) -> None:
        """The one idle loop, which runs only beside a real gateway."""
        while True:
            if not any(shard.is_closed() for shard in self.shards.values()):
                await self._beat()
            await asyncio.sleep(uptime.BEAT)

    async def _beat(self) -> None:
        try:
            await uptime.beat(self.host)
        except Exception:
            log.exception("Could not record that the bot is running")

    async def _register_commands(self) -> None:
        """Only when they changed, since Discord limits how often commands may be created."""
        commands = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        described = json.dumps([self.application_id, commands], sort_keys=True)
        digest = hashlib.sha256(described.encode()).hexdigest()
        if await facts.load(self.host.store, _REGISTERED) != digest:
            await self.tree.sync()
            await self.host.store.transaction(facts.save(_REGISTERED, digest))
            log.info("Registered the slash commands")

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type == discord.InteractionType.component:
            await clicks.on_click(self.host, interaction)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._lose(event.thread_id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self._lose(event.thread_id)
            return
        table = await tables.latest_in(self.host.store, event.thread_id)
        if table and table.parked == "channel":
            await parking.unpark(self.host, table.id)
            self.courier.wake(table.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for table_id in await tables.open_in_guild(self.host.store, guild.id):
            await parking.park(self.host, table_id, (await self.host.table(table_id)).channel_id)

    async def _lose(self, channel_id: int) -> None:
        table = await tables.latest_in(self.host.store, channel_id)
        if table and table.closed_at is None:
            await parking.park(self.host, table.id, channel_id)

    async def _stop_chores(self) -> None:
        for part in (self.alarm, self.computers, self.courier):
            await part.close()

    async def stop_hosting(self) -> None:
        """All of `close` but the connection to Discord. What is left undone is stored."""
        await self._stop_chores()
        if self._is_open:
            self._is_open = False
            await self._beat()
        await self.host.store.close()

    async def close(self) -> None:
        """Discord goes first, so that no click arrives to find the database shut."""
        await self._stop_chores()
        await super().close()
        await self.stop_hosting()


def create_bot(database: Path) -> Bot:
    """The whole bot with default settings, ready for `start(token)` or `simcord.run`."""
    return Bot(Path(database), shard_count=1)
