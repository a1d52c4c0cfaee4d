"""Sends each table's outbox to its channel, in order and once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeAlias

import discord

from bot.chat.cards import ballots
from bot.chat.posts import composing, direct_messages
from bot.chat.posts.announcement import Announcement
from bot.chat.posts.live_panels import LivePanels
from bot.chat.posts.sending import Channel, Sent
from bot.chat.ui.requests import fault, retried_if_temporary
from bot.host import languages
from bot.host.alarms import delivery
from bot.host.clocks import stopping
from bot.host.host import Host
from bot.host.jobs.tasks import Tasks
from bot.host.play.snapshots import Damaged
from bot.host.tables import parking
from bot.store.models import Table
from bot.store.queries import outbox
from bot.store.queries.outbox import ASIDES, FOR_THE_BOARD, OutboxRow
from bot.store.statements import NotSaved, Statement
from engine.language import speaking

Poster: TypeAlias = Callable[[discord.Client, Host, Table, OutboxRow], Awaitable[None]]

_UNHURRIED = ("reminder", "nudge", "missed", "last call", "direct")

log = logging.getLogger(__name__)


class Courier:
    def __init__(
        self, client: discord.Client, host: Host, beside_board: Poster | None = None
    ) -> None:
        self._beside_board = beside_board
        self._client = client
        self._host = host
        self._tasks: Tasks[int] = Tasks("Posting for table", self._drain)
        self._live_panels = LivePanels(host)
        self._lulls: dict[int, asyncio.Task[None]] = {}
        self.dealt_with = 0
        """How many rows have left the outbox."""

    @property
    def is_busy(self) -> bool:
        return self._tasks.is_busy

    def wake(self, table_id: int) -> None:
        if lull := self._lulls.get(table_id):
            lull.cancel()  # A turn must not wait behind its own table's reminder.
        self._tasks.wake(table_id)

    async def resume(self) -> None:
        for table_id in await outbox.tables_owed(self._host.store):
            self._tasks.wake(table_id)

    async def close(self) -> None:
        await self._tasks.close()
        await self._live_panels.close()

    async def _drain(self, table_id: int) -> None:
        host = self._host
        if await self._can_wait(table_id):
            await self._lull(table_id)
        while row := await outbox.next_for(host.store, table_id):
            table = await host.table(table_id)
            try:
                with retried_if_temporary(), speaking(await languages.of_table(host, table)):
                    if row.kind in ASIDES:
                        await self._aside(table, row)
                    elif await self._deliver(table, row):
                        self.dealt_with += 1
                        continue
            except discord.HTTPException as error:
                if row.kind in ASIDES:
                    log.warning("Table %s: left out a %s message: %s", table_id, row.kind, error)
                elif fault(error) == "shut out":
                    # Discord bans bots that keep knocking, so its agenda decides when to try again.
                    log.warning("Table %s: cannot post in its channel: %s", table_id, error)
                    await host.store.transaction(outbox.mark_attempted(row, row.attempted_at))
                    if await parking.park(host, table_id, table.channel_id):
                        return
                    continue
                else:
                    log.error("Table %s: gave up on a %s message: %s", table_id, row.kind, error)
            await host.store.transaction(*outbox.mark_sent(row, None))
            self.dealt_with += 1

    async def _can_wait(self, table_id: int) -> bool:
        """Say whether the table's outbox can wait for a lull.

        Turns go ahead of reminders, and of retries at a channel that has refused.
        """
        rows = await outbox.all_for(self._host.store, table_id)
        if all(row.kind in _UNHURRIED for row in rows):
            return bool(rows)
        return rows[-1].kind == "back"

    async def _lull(self, table_id: int) -> None:
        self._lulls[table_id] = lull = asyncio.create_task(self._host.pacer.lull())
        try:
            await asyncio.wait([lull])
        finally:
            self._lulls.pop(table_id).cancel()

    async def _worded(self, table: Table, row: OutboxRow) -> Announcement | None:
        if table.parked == "channel":  # If it gets through, the clocks go on from now.
            table = stopping.restart(table, self._host.now())
        try:
            return await composing.compose(self._host, table, row)
        except NotSaved:
            raise
        except Damaged:
            pass
        except Exception:
            log.exception("Table %s: could not word a %s message", table.id, row.kind)
        return None if row.kind in ASIDES else composing.bare(table, row)

    async def _deliver(self, table: Table, row: OutboxRow) -> bool:
        """Send or edit the post for an outbox row. Return False if there was nothing to post."""
        host, channel = self._host, Channel(self._client, self._host, table, table.channel_id)
        if (post := await self._worded(table, row)) is None:
            return False
        versions = [post, post._replace(uploads=())] if post.uploads else [post]
        versions.append(composing.bare(table, row, post))
        if row.kind == "lobby":
            message_id = await outbox.lobby_message(host.store, table.id)
            if message_id and await channel.edit(message_id, versions):
                await delivery.posted(host, table, row, message_id, ())
                return True
            if table.status != "lobby":
                return False

        resting = await self._resting(post, host.now())
        message_id, is_new = await self._send_once(channel, row, versions, resting)
        if is_new:
            await direct_messages.copy(
                self._client, host, table, row, message_id, resting, post.pings
            )
        elif row.attempted_at is not None:
            resting = await self._resting(post, row.attempted_at)
        said = [*post.said, *_other_vote_posts(table, row, post, message_id)]
        await delivery.posted(host, table, row, message_id, resting, *said)
        self._live_panels.after_post(table, row)
        return True

    async def _resting(self, post: Announcement, moment: float) -> set[int]:
        """Return the people pinged by the post who are in their quiet hours, or away."""
        clocks = await self._host.clocks_of(post.pings)
        return {user_id for user_id, clock in clocks.items() if clock.is_stopped(moment)}

    async def _send_once(
        self, channel: Channel, row: OutboxRow, versions: list[Announcement], resting: set[int]
    ) -> Sent:
        attempt = outbox.mark_attempted(row, self._host.now())
        store_attempt = partial(self._host.store.transaction, attempt)
        return await channel.send_once(row, versions, store_attempt, resting)

    async def _aside(self, table: Table, row: OutboxRow) -> None:
        """Send a post that skips the table's queue, such as a direct message or a vote's tally."""
        host = self._host
        if row.kind == "direct":
            await direct_messages.instead(self._client, host, table, row)
        elif row.kind in FOR_THE_BOARD and self._beside_board:
            await self._beside_board(self._client, host, table, row)
        elif (post := await self._worded(table, row)) is None:
            pass
        elif row.kind == "left":
            channel = Channel(self._client, host, table, row.about.channel_id)
            await self._send_once(channel, row, [post], set())
        elif place := await outbox.vote_post(host.store, table.id, row.about.vote):
            channel_id, message_id = place
            await Channel(self._client, host, table, channel_id).edit(message_id, [post])
        if row.about.closed:
            await self._take_ballots_down(table, row.about.vote)

    async def _take_ballots_down(self, table: Table, vote_id: str) -> None:
        """Remove a closed vote's buttons from the reminders that carry them."""
        for channel_id, message_id in await outbox.other_vote_posts(
            self._host.store, table.id, vote_id
        ):
            await Channel(self._client, self._host, table, channel_id).remove_buttons(
                message_id, lambda custom_id: ballots.vote_of(custom_id) == vote_id
            )


def _other_vote_posts(
    table: Table, row: OutboxRow, post: Announcement, message_id: int
) -> list[Statement]:
    if row.kind == "vote":
        return []
    vote_ids = {ballots.vote_of(getattr(control, "custom_id", "")) for control in post.controls}
    return [
        outbox.keep_other_vote_post(table.id, vote_id, table.channel_id, message_id)
        for vote_id in vote_ids
        if vote_id
    ]
