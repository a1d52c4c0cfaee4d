"""The whole bot, put together."""

import asyncio
import contextlib
import gc
import logging
from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from pathlib import Path
from typing import Any, Concatenate, ParamSpec

import discord
from discord import app_commands

from bot.chat import emojis, registering, server_events
from bot.chat.alerts import Alerts
from bot.chat.clicks import routing
from bot.chat.clicks.taps import Offerings
from bot.chat.club import notices
from bot.chat.club.board import Boards
from bot.chat.club.season.commands import SeasonCommands
from bot.chat.club.season.steward import Steward
from bot.chat.club.tables import TablesCommands
from bot.chat.commands.game import GameCommands
from bot.chat.commands.variants import EveryGame
from bot.chat.double_taps import DoubleTaps
from bot.chat.greeter import Greeter
from bot.chat.posts.courier import Courier
from bot.chat.traffic import Traffic
from bot.chat.ui.reach import DiscordReach, invite_link
from bot.games import COMMAND_GROUPS, GAMES, VARIANTS
from bot.host.alarms import going_back, uptime
from bot.host.alarms.alarm import Alarm
from bot.host.clocks.timekeeper import Timekeeper
from bot.host.coaching.reviews import Reviews
from bot.host.host import Host
from bot.host.jobs.tasks import Tasks
from bot.host.people import staying_erased
from bot.host.play.computers import Computers
from bot.store.database import Store
from bot.store.models import Table
from bot.store.queries import tables
from bot.store.statements import NotSaved
from bot.upkeep import Heartbeat, keep_backups

P = ParamSpec("P")

_PARTING = 1.2
"""Seconds that each stage of stopping may take."""
FIRST_BACKUP = 60.0
"""Seconds after the start, so that what was owed goes out first."""

log = logging.getLogger(__name__)

# The bot has no use for voice, so its libraries are not missed.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def _wall_clock() -> float:
    return discord.utils.utcnow().timestamp()


def _exempt_from_collection() -> None:
    """Spare the garbage collector all that is loaded now, such as every server's threads.

    Walking them would stop the bot for a fifth of a second, several times a minute.
    """
    gc.unfreeze()  # After a new login, those of the last one are garbage.
    gc.collect()
    gc.freeze()


def _unless_stopping(
    handler: Callable[Concatenate["Bot", P], Awaitable[None]],
) -> Callable[Concatenate["Bot", P], Coroutine[Any, Any, None]]:
    """Skip an event's handler once the bot is stopping, and make a stop wait for one under way."""

    @wraps(handler)
    async def guarded(bot: "Bot", /, *arguments: P.args, **options: P.kwargs) -> None:
        if not bot.host.shutdown.has_begun:
            with bot.host.shutdown.delayed():
                await handler(bot, *arguments, **options)

    return guarded


class Bot(discord.AutoShardedClient):
    def __init__(self, database: Path, shard_count: int | None) -> None:
        """Put the bot's parts together. With no shard count, Discord chooses one."""
        timekeeper = Timekeeper(_wall_clock)
        traffic = Traffic(timekeeper)
        super().__init__(
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shard_count,
            http_trace=traffic.trace,
        )
        self.host = Host(Store(database, timekeeper.now), GAMES, timekeeper.now)
        self.courier = Courier(self, self.host, notices.post)
        self.boards = Boards(self, self.host)
        self.steward = Steward(self, self.host)
        self.alarm = Alarm(self.host)
        self.upkeep = Heartbeat(self.host, self.alarm, self.courier, traffic, timekeeper)
        self.double_taps = DoubleTaps()
        self.greeter = Greeter(self, self.host)
        self.alerts = Alerts(self, self.host)
        self.computers = Computers(self.host)
        self.reviews = Reviews(self.host)
        self._icons: Tasks[str] = Tasks("Providing", lambda _: emojis.provide(self, self.host))
        self.host.reach = DiscordReach(self, self.host)
        self.alarm.is_held = True
        self._connected_shards: set[int] = set()
        self._connecting = asyncio.Lock()
        self._has_heartbeat = False
        self.tree = app_commands.CommandTree(self)
        every = EveryGame(GAMES, VARIANTS)
        groups: list[app_commands.Group] = [
            *(commands(self.host) for commands in (GameCommands, *COMMAND_GROUPS)),
            *(club(self.host, every) for club in (TablesCommands, SeasonCommands)),
        ]
        for group in groups:
            self.tree.add_command(group)
        self._offerings = Offerings(every, groups)

    def _on_listing(self, guild_id: int) -> None:
        self.boards.wake(guild_id)
        self.steward.wake(guild_id)

    def _on_change(self, table: Table) -> None:
        self.alarm.notice(table)
        self.computers.notice(table)

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None, "known only after logging in"
        return invite_link(self.application_id)

    async def setup_hook(self) -> None:
        await self.host.store.open()
        await uptime.load(self.host)
        await staying_erased.catch_up(self.host)
        await going_back.settle(self.host)
        await registering.register(self.tree, self.host.store)
        # Hook up last: posts owed by those commits wait for the gateway and `_carry_on`.
        self.host.on_outbox_row, self.host.on_change = self.courier.wake, self._on_change
        self.host.on_listing, self.host.on_review = self._on_listing, self.reviews.wake
        self.host.on_clocks_changed = self.alarm.wake

    async def on_shard_connect(self, shard_id: int) -> None:
        """Resume hosting once every shard is connected.

        Until then some players cannot move, so the time counts as downtime.
        """
        self._connected_shards.add(shard_id)
        async with self._connecting:
            is_whole = len(self._connected_shards) == self.shard_count
            if is_whole and self.alarm.is_held and not self.host.shutdown.has_begun:
                with self.host.shutdown.delayed():
                    await self._carry_on()

    on_shard_resumed = on_shard_connect

    async def _carry_on(self) -> None:
        try:
            await uptime.start(self.host)
            await self.host.store.transaction(tables.retry_all(self.host.now()))
        except NotSaved as error:
            log.error("Could not record how long the bot was down: %s", error)
        self.alarm.is_held = False
        if self._has_heartbeat:
            await self.upkeep.beat()
        await self.courier.resume()
        await self.computers.resume()
        await self.reviews.resume()
        self.alarm.wake()
        self._icons.wake("emojis")

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._connected_shards.discard(shard_id)
        async with self._connecting:
            if not (self.alarm.is_held or self.host.shutdown.has_begun):
                self.alarm.is_held = True
                await self._part()

    async def _part(self) -> None:
        """Record a last heartbeat, so that the time from here on counts as downtime."""
        try:
            await uptime.beat(self.host)
        except NotSaved as error:
            log.error("Could not record when the bot stopped: %s", error)

    async def connect(self, *, reconnect: bool = True) -> None:
        """Connect to Discord, and start what runs only beside a real gateway, such as backups."""
        self._has_heartbeat = self.host.pacer.is_on = self.double_taps.can_time_taps = True
        self.host.painter.use_spare_cores()
        chores = self.upkeep.keep_beating(), keep_backups(self.host, FIRST_BACKUP)
        loops = [asyncio.create_task(chore) for chore in chores]
        try:
            await super().connect(reconnect=reconnect)
        finally:
            for loop in loops:
                loop.cancel()
            await asyncio.wait(loops, timeout=_PARTING)

    @_unless_stopping
    async def on_ready(self) -> None:
        """Resume the work that needs to know the servers' channels."""
        if self._has_heartbeat:
            _exempt_from_collection()
        await self.boards.resume()
        await self.steward.resume()
        if not self.alarm.is_held:
            await self.courier.resume()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            await routing.on_click(self.host, self._offerings, self.double_taps, interaction)

    async def on_message(self, message: discord.Message) -> None:
        self.greeter.on_message(message)

    @_unless_stopping
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await server_events.deleted(self.host, channel)

    @_unless_stopping
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await server_events.deleted_or_locked(self.host, event.thread_id, is_deleted=True)

    @_unless_stopping
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await server_events.deleted_or_locked(self.host, event.thread_id, is_deleted=False)
        else:
            await server_events.changed(self.host, self.get_guild(event.guild_id), event.thread_id)

    @_unless_stopping
    async def on_thread_join(self, thread: discord.Thread) -> None:
        if not thread.locked:
            await server_events.changed(self.host, thread.guild, thread.id)

    @_unless_stopping
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await server_events.bot_removed(self.host, guild.id)

    @_unless_stopping
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await server_events.changed(self.host, guild)

    @_unless_stopping
    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.is_ready():  # Before that, every server is announced, and the start tries them all.
            await server_events.changed(self.host, guild)

    @_unless_stopping
    async def on_guild_update(self, before: discord.Guild, after: discord.Guild) -> None:
        await server_events.changed(self.host, after)

    @_unless_stopping
    async def _on_access_change(
        self, *changed: discord.Role | discord.Member | discord.abc.GuildChannel
    ) -> None:
        await server_events.changed(self.host, changed[-1].guild)

    # With no members intent, the only member whose changes arrive is the bot.
    on_guild_role_update = on_guild_role_delete = _on_access_change
    on_guild_channel_update = on_member_update = _on_access_change

    async def stop_hosting(self) -> None:
        """Close everything but the connection to Discord. Work that is left undone is stored."""
        host = self.host
        was_running = not (host.shutdown.has_begun or self.alarm.is_held)
        await host.shutdown.begin(_PARTING)
        for part in (
            self.alarm,
            self.computers,
            self.reviews,
            self.greeter,
            self.boards,
            self.steward,
            self.courier,
            self._icons,
        ):
            await part.close()
        await self.alerts.stop()
        host.workers.close()
        host.painter.close()
        if was_running:
            await self._part()
        await host.store.close()

    async def close(self) -> None:
        await self.stop_hosting()
        with contextlib.suppress(TimeoutError):  # A dead gateway never says goodbye.
            await asyncio.wait_for(asyncio.shield(super().close()), _PARTING)
        await self.http.close()


def create_bot(database: Path) -> Bot:
    """Make the whole bot with default settings, ready for `start(token)` or `simcord.run`."""
    return Bot(Path(database), shard_count=1)
