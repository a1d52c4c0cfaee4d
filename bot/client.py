"""The whole bot, put together."""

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
from bot.host.alarm import Alarm
from bot.host.core import Host
from bot.store import facts
from bot.store.database import Store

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
        self.host.on_letter, self.host.on_timer = self.courier.wake, self.alarm.wake
        self.tree = app_commands.CommandTree(self)
        for commands in (GameCommands, *COMMAND_GROUPS):
            self.tree.add_command(commands(self.host))

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None, "known only after logging in"
        return discord.utils.oauth_url(self.application_id, permissions=INVITE_PERMISSIONS)

    async def setup_hook(self) -> None:
        await self.host.store.open()
        await self._register_commands()
        await self.courier.resume()
        self.alarm.wake()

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

    async def close(self) -> None:
        """The database goes last, so that a move under way is still stored."""
        await self.alarm.close()
        await self.courier.close()
        await super().close()
        await self.host.store.close()


def create_bot(database: Path) -> Bot:
    """The whole bot with default settings, ready for `start(token)` or `simcord.run`."""
    return Bot(Path(database), shard_count=1)
