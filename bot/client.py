"""The whole bot, put together."""

import asyncio
import contextlib
import hashlib
import json
import logging
from pathlib import Path

import discord
from discord import app_commands

from bot.chat import clicks
from bot.chat.commands.game import GameCommands
from bot.chat.commands.opening import INVITE_PERMISSIONS
from bot.chat.posts.courier import Courier
from bot.games import COMMAND_GROUPS, GAMES
from bot.host.alarms import uptime
from bot.host.alarms.alarm import Alarm
from bot.host.clocks.pace import HOUR
from bot.host.host import Host
from bot.host.play.computers import Computers
from bot.host.tables import parking
from bot.store import backups, facts, tables
from bot.store.database import NotSaved, Store
from bot.store.models import Table

_REGISTERED = "registered commands"
_PARTING = 1.2
"""Seconds that each stage of stopping may take."""
FIRST_BACKUP = 60.0
"""Seconds after the start, so that what was owed goes out first."""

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
        """The only idle loops are these, which run beside a real gateway."""
        loops = [asyncio.create_task(it) for it in (self._keep_beating(), self._keep_backups())]
        try:
            await super().connect(reconnect=reconnect)
        finally:
            for loop in loops:
                loop.cancel()
            await asyncio.wait(loops, timeout=_PARTING)

    async def _keep_beating(self) -> None:
        while True:
            if not any(shard.is_closed() for shard in self.shards.values()):
                await self._beat()
            await asyncio.sleep(uptime.BEAT)

    async def _beat(self) -> None:
        try:
            await uptime.beat(self.host)
        except NotSaved as error:
            log.error("Could not record that the bot is running: %s", error)

    async def _keep_backups(self) -> None:
        await asyncio.sleep(FIRST_BACKUP)
        while True:
            try:
                await backups.daily(self.host.store.path, _now())
            except (OSError, backups.BackupFailed) as error:
                log.error("The daily backup failed: %s", error)
            await asyncio.sleep(HOUR)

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
        table = await self._open_table_in(event.thread_id)
        if table and table.parked == "channel":
            await parking.unpark(self.host, table.id)
            self.courier.wake(table.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        if self.host.shutdown.has_begun:
            return
        for table_id in await tables.open_in_guild(self.host.store, guild.id):
            await parking.park(self.host, table_id, (await self.host.table(table_id)).channel_id)

    async def _open_table_in(self, channel_id: int) -> Table | None:
        table = (
            None
            if self.host.shutdown.has_begun
            else await tables.latest_in(self.host.store, channel_id)
        )
        return table if table and table.closed_at is None else None

    async def _lose(self, channel_id: int) -> None:
        if table := await self._open_table_in(channel_id):
            await parking.park(self.host, table.id, channel_id)

    async def stop_hosting(self) -> None:
        """All of `close` but the connection to Discord. What is left undone is stored."""
        host, was_open, self._is_open = self.host, self._is_open, False
        await host.shutdown.begin(_PARTING)
        for part in (self.alarm, self.computers, self.courier):
            await part.close()
        host.workers.close()
        if was_open:
            await self._beat()
        await host.store.close()

    async def close(self) -> None:
        await self.stop_hosting()
        with contextlib.suppress(TimeoutError):  # A dead gateway never says goodbye.
            await asyncio.wait_for(asyncio.shield(super().close()), _PARTING)
        await self.http.close()


def create_bot(database: Path) -> Bot:
    """The whole bot with default settings, ready for `start(token)` or `simcord.run`."""
    return Bot(Path(database), shard_count=1)
