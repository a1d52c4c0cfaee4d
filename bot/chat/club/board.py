"""The board: one message in a server that keeps the list of its open tables current."""

import hashlib
import logging
from functools import partial

import discord

from bot.chat.club import listing
from bot.chat.posts.announcement import Announcement
from bot.chat.posts.sending import Channel
from bot.chat.ui.controls import button, control_id
from bot.chat.ui.onlooker import Onlooker
from bot.chat.ui.requests import UNKNOWN_CHANNEL, UNREACHABLE, retried_if_temporary
from bot.host import languages
from bot.host.host import Host
from bot.host.jobs.tasks import Tasks
from bot.store.models import KeptMessage, new_nonce
from bot.store.queries import listings
from bot.store.queries.listings import Board
from engine.language import current, speaking, tr

EDIT_GAP = 60.0
"""Seconds. Changes that come sooner share the next edit."""

log = logging.getLogger(__name__)


def lock_of(guild_id: int) -> tuple[str, int]:
    return "board", guild_id


async def put_up(
    host: Host, guild_id: int, channel_id: int, has_results: bool, role_id: int | None
) -> Board | None:
    """Set up the server's board. Return the one that it replaces in another channel, if any."""
    async with host.lock(lock_of(guild_id)):
        old = await listings.board_of(host.store, guild_id)
        board = Board(guild_id, channel_id, has_results, role_id, new_nonce())
        if old and old.channel_id == channel_id:
            board = old._replace(has_results=has_results, role_id=role_id, shown="", edited_at=0)
        await host.store.transaction(
            listings.save_board(
                board._replace(pinged_at=old.pinged_at if old else 0, language=current())
            )
        )
    host.on_listing(guild_id)
    return old if old and old.channel_id != channel_id else None


async def take_down(host: Host, guild_id: int) -> Board | None:
    async with host.lock(lock_of(guild_id)):
        old = await listings.board_of(host.store, guild_id)
        await host.store.transaction(listings.remove_board(guild_id))
    return old


async def retire(client: discord.Client, host: Host, board: Board) -> None:
    """Edit a board's message to say that it is no longer kept.

    One try is enough, since a stale list does no harm: its buttons say how things stand.
    """
    with speaking(await languages.of_board(host, board)):
        words = Announcement(
            tr("This list is no longer kept. `/tables open` has the open tables."), []
        )
    try:
        if board.message_id:
            await Channel(client, host, None, board.channel_id).edit(board.message_id, [words])
    except (discord.HTTPException, *UNREACHABLE) as error:
        log.warning("Server %s: could not retire its board: %r", board.guild_id, error)


class Boards:
    def __init__(self, client: discord.Client, host: Host) -> None:
        self._client, self._host = client, host
        self._tasks: Tasks[int] = Tasks("Keeping the board of server", self._keep)
        self.wake, self.close = self._tasks.wake, self._tasks.close

    async def resume(self) -> None:
        for guild_id in await listings.servers_with_boards(self._host.store):
            self.wake(guild_id)

    async def _keep(self, guild_id: int) -> None:
        host, guild = self._host, self._client.get_guild(guild_id)
        async with host.lock(lock_of(guild_id)):
            board = await listings.board_of(host.store, guild_id)
            if board is None or guild is None or guild.unavailable:
                return  # The server's return wakes this again.
            if (wait := board.edited_at + EDIT_GAP - host.now()) > 0:
                self._tasks.wake_in(max(wait, EDIT_GAP * 0.75), guild_id)
                return
            everyone = Onlooker(host, guild, guild.default_role)
            with speaking(await languages.of_board(host, board)):
                words, joins = await listing.for_board(host, everyone, guild_id)
                digest = hashlib.blake2s(words.encode()).hexdigest()
                if digest != board.shown:
                    await self._show(
                        board._replace(edited_at=host.now()), Announcement(words, joins), digest
                    )

    async def _show(self, board: Board, post: Announcement, digest: str) -> None:
        store = self._host.store
        channel = Channel(self._client, self._host, None, board.channel_id)

        async def store_attempt(attempt: KeptMessage) -> None:
            unfinished = board.with_message(attempt)._replace(edited_at=0)
            await store.transaction(listings.save_board(unfinished))

        try:
            with retried_if_temporary():
                message = await channel.edit_or_send(
                    board.message, partial(_versions, post), store_attempt
                )
        except discord.HTTPException as error:
            log.warning("Server %s: cannot keep its board: %s", board.guild_id, error)
            is_gone = error.code == UNKNOWN_CHANNEL
            await store.transaction(
                listings.remove_board(board.guild_id) if is_gone else listings.save_board(board)
            )
            return
        done = board.with_message(message)._replace(shown=digest)
        await store.transaction(listings.save_board(done))


def _versions(post: Announcement, nonce: str) -> list[Announcement]:
    controls = [*post.controls, button(tr("All tables"), control_id(listing.VERB, 0, nonce))]
    bare = Announcement(tr("Press **All tables** for the open tables."), controls)
    return [post._replace(controls=controls), bare]
