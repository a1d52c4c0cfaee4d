"""Sends each table's outbox to its channel, in order and once."""

import logging
from contextlib import suppress
from datetime import UTC, datetime

import discord

from bot.chat.posts import composing, direct_messages
from bot.chat.posts.announcement import Announcement
from bot.chat.ui.controls import classic_view
from bot.chat.ui.reply import UNREACHABLE
from bot.host.alarms import reminders
from bot.host.host import Host
from bot.host.jobs.tasks import Tasks, TryLater
from bot.host.play.snapshots import Damaged
from bot.host.tables import parking
from bot.store import outbox
from bot.store.database import NotSaved
from bot.store.models import Table
from bot.store.outbox import Letter

_UNKNOWN_MESSAGE, _MISSING_PERMISSIONS = 10008, 50013
_THREAD_ARCHIVED, _THREAD_LOCKED = 50083, 160005
_CLOCK_SLACK = 120
_MOST_SEARCHED = 500

log = logging.getLogger(__name__)


def _is_passing(error: discord.HTTPException) -> bool:
    return error.status >= 500 or error.status == 429


def _is_shut_out(error: discord.HTTPException) -> bool:
    return error.status in (401, 403, 404) or error.code == _THREAD_LOCKED


class Courier:
    def __init__(self, client: discord.Client, host: Host) -> None:
        self._client = client
        self._host = host
        self._tasks: Tasks[int] = Tasks("Posting for table", self._drain)

    def wake(self, table_id: int) -> None:
        self._tasks.wake(table_id)

    async def resume(self) -> None:
        for table_id in await outbox.tables_owed(self._host.store):
            self.wake(table_id)

    async def close(self) -> None:
        await self._tasks.close()

    async def _drain(self, table_id: int) -> None:
        store = self._host.store
        while letter := await outbox.next_for(store, table_id):
            table = await self._host.table(table_id)
            try:
                message_id = await self._deliver(table, letter)
            except UNREACHABLE as error:
                raise TryLater(repr(error)) from error
            except discord.HTTPException as error:
                if _is_passing(error):
                    raise TryLater(str(error)) from error
                if _is_shut_out(error):
                    # Discord bans bots that keep knocking. The next move tries again.
                    log.warning("Table %s: cannot post in its channel: %s", table_id, error)
                    if await parking.park(self._host, table_id, table.channel_id):
                        return
                    continue
                log.error("Table %s: gave up on a %s message: %s", table_id, letter.kind, error)
                message_id = None
            await store.transaction(*outbox.mark_sent(letter, message_id))
            if table.parked == "channel" and message_id:
                await parking.unpark(self._host, table_id)

    async def _deliver(self, table: Table, letter: Letter) -> int | None:
        # An archived thread is not in the cache, but can be written to by its id.
        channel = self._client.get_partial_messageable(table.channel_id, guild_id=table.guild_id)
        if found := await _find(channel, letter):
            return found
        try:
            announcement = await composing.compose(self._host, table, letter)
        except NotSaved:
            raise
        except Damaged:
            announcement = composing.bare(table, letter)
        except Exception:
            log.exception("Table %s: could not word a %s message", table.id, letter.kind)
            announcement = composing.bare(table, letter)
        if announcement is None:
            return None
        if letter.kind == "lobby":
            if updated := await self._update_lobby(channel, table, announcement):
                return updated
            if table.status != "lobby":
                return None

        if letter.attempted_at is None:
            await self._host.store.transaction(outbox.mark_attempted(letter, self._host.now()))
        resting = await self._resting(table, letter, announcement)
        message_id = await self._post(channel, table, letter, announcement, resting)
        await direct_messages.copy(self._client, self._host, table, letter, message_id, resting)
        return message_id

    async def _resting(self, table: Table, letter: Letter, it: Announcement) -> set[int]:
        """Who is in their quiet hours, or away. Those to move get a ping when that ends."""
        clocks, now = await self._host.clocks_of(it.pings), self._host.now()
        resting = {user_id for user_id, clock in clocks.items() if clock.is_stopped(now)}
        if hushed := [seat for seat in letter.still_calls(table) if seat.user_id in resting]:
            await reminders.owe_pings(self._host, table.id, hushed)
        return resting

    async def _post(
        self,
        channel: discord.PartialMessageable,
        table: Table,
        letter: Letter,
        it: Announcement,
        resting: set[int],
    ) -> int:
        for attempt in (it, it._replace(uploads=())) if it.uploads else (it,):
            try:
                return await _send(channel, letter, attempt, resting)
            except discord.HTTPException as error:
                may_be_the_files = attempt.uploads and error.code == _MISSING_PERMISSIONS
                if _is_passing(error) or (_is_shut_out(error) and not may_be_the_files):
                    raise
                log.warning("Table %s: Discord rejected a message: %s", table.id, error)
        return await _send(channel, letter, composing.bare(table, letter), resting)

    async def _update_lobby(
        self, channel: discord.PartialMessageable, table: Table, lobby: Announcement
    ) -> int | None:
        """None if there is no lobby message that can be edited."""
        message_id = await outbox.lobby_message(self._host.store, table.id)
        if message_id is None:
            return None
        try:
            message = channel.get_partial_message(message_id)
            await message.edit(content=lobby.content, view=classic_view(lobby.controls))
        except discord.HTTPException as error:
            if error.code not in (_UNKNOWN_MESSAGE, _THREAD_ARCHIVED):
                raise
            return None
        return message_id


async def _send(
    channel: discord.PartialMessageable, letter: Letter, it: Announcement, resting: set[int]
) -> int:
    """A message is loud for all whom it pings or for none, so in mixed company it skips some."""
    awake = [user_id for user_id in it.pings if user_id not in resting]
    pinged = [discord.Object(user_id) for user_id in awake or it.pings]
    message = await channel.send(
        **it.parts(),
        allowed_mentions=discord.AllowedMentions(everyone=False, roles=False, users=pinged),
        silent=bool(it.pings) and not awake,
        nonce=letter.nonce,
    )
    return message.id


async def _find(channel: discord.PartialMessageable, letter: Letter) -> int | None:
    """Discord forgets a nonce in minutes, so look for what an earlier attempt may have posted."""
    if letter.attempted_at is None:
        return None
    after = datetime.fromtimestamp(letter.attempted_at - _CLOCK_SLACK, UTC)
    with suppress(discord.Forbidden):  # If it cannot look, a second copy is better than none.
        async for message in channel.history(limit=_MOST_SEARCHED, after=after):
            if any(custom_id.endswith(letter.nonce) for custom_id in _control_ids(message)):
                return message.id
    return None


def _control_ids(message: discord.Message) -> list[str]:
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
    return [control.custom_id or "" for row in rows for control in row.children]
