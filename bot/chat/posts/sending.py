"""Sending a post exactly once, and keeping a message up to date.

The attempt is stored before the request is made. If the bot then stops, or the answer is lost, the
next attempt first searches the channel for the post's nonce, which is in one of its buttons' ids.
"""

import logging
from collections.abc import Awaitable, Callable, Collection, Sequence
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple, Protocol

import discord

from bot.chat.posts.announcement import Announcement
from bot.chat.ui import limits, phrasing
from bot.chat.ui.controls import button, classic_view
from bot.chat.ui.requests import UNKNOWN_MESSAGE, fault, paced
from bot.host.host import Host
from bot.store.models import KeptMessage, Table, new_nonce

_MISSING_PERMISSIONS, _THREAD_ARCHIVED = 50013, 50083
_CLOCK_SLACK = 120
"""How many seconds before an attempt the search begins, in case the clock is ahead."""
_PAGE, _PAGES_SEARCHED = 100, 5

log = logging.getLogger(__name__)


class Owed(Protocol):
    """The parts of a stored post that are needed to find it in the channel."""

    @property
    def nonce(self) -> str: ...

    @property
    def attempted_at(self) -> float | None: ...


class Sent(NamedTuple):
    message_id: int
    is_new: bool
    """False if an earlier attempt had got through."""


class Channel:
    """A channel or thread to post in, known by id alone since archived threads are not cached."""

    def __init__(
        self, client: discord.Client, host: Host, table: Table | None, channel_id: int
    ) -> None:
        """Address a channel. The table names the people who are mentioned but not pinged."""
        self._channel = client.get_partial_messageable(
            channel_id, guild_id=table.guild_id if table else None
        )
        self._host, self._table = host, table

    async def send_once(
        self,
        owed: Owed,
        versions: Sequence[Announcement],
        store_attempt: Callable[[], Awaitable[object]],
        resting: Collection[int] = (),
    ) -> Sent:
        """Send a post, unless an earlier attempt got through.

        `resting` has the people who are asleep or away. Their phones must not sound.
        """
        if message_id := await self.find(owed):
            return Sent(message_id, is_new=False)
        await store_attempt()
        return Sent(await self.send(versions, owed.nonce, resting), is_new=True)

    async def edit_or_send(
        self,
        kept: KeptMessage,
        versions: Callable[[str], Sequence[Announcement]],
        store_attempt: Callable[[KeptMessage], Awaitable[object]],
        may_send: bool = True,
    ) -> KeptMessage:
        """Bring a message up to date, or else send it again. Return what to store.

        `versions` words the message for a nonce, since a message that is sent again gets a new one.
        Without `may_send`, a message that has gone stays gone.
        """
        found = await self.find(kept)
        message_id = found or kept.message_id
        if message_id and await self.edit(message_id, versions(kept.nonce)):
            return KeptMessage(kept.nonce, message_id=message_id)
        if not may_send:
            return KeptMessage(kept.nonce)
        if found or kept.attempted_at is None:
            # The old nonce has been used, and Discord would drop a message that repeated it.
            kept = KeptMessage(new_nonce(), attempted_at=self._host.now())
            await store_attempt(kept)
        message_id = await self.send(versions(kept.nonce), kept.nonce, ())
        return KeptMessage(kept.nonce, message_id=message_id)

    async def send(
        self, versions: Sequence[Announcement], nonce: str, resting: Collection[int]
    ) -> int:
        """Send the first version that Discord accepts, and return the message's id.

        Each version is plainer than the one before.
        """
        for version in versions[:-1]:
            try:
                return await self._send(version, nonce, resting)
            except discord.HTTPException as error:
                may_lack_attach_files = version.uploads and error.code == _MISSING_PERMISSIONS
                if fault(error) in ("temporary", "shut out") and not may_lack_attach_files:
                    raise
                self._log_rejection(error)
        return await self._send(versions[-1], nonce, resting)

    async def _send(self, post: Announcement, nonce: str, resting: Collection[int]) -> int:
        """Send one version, pinging those who are awake, or everyone silently if nobody is.

        Discord cannot make one message sound for some people and be silent for others.
        """
        awake = [user_id for user_id in post.pings if user_id not in resting]
        pinged = list(dict.fromkeys(awake or post.pings))
        users = [discord.Object(user_id) for user_id in pinged]
        roles = [discord.Object(post.role_id)] if post.role_id else []

        def send(nonce: str) -> Awaitable[discord.Message]:
            return self._channel.send(
                **post._replace(content=self._worded(post, pinged)).parts(),
                allowed_mentions=discord.AllowedMentions(everyone=False, roles=roles, users=users),
                silent=bool(post.pings) and not awake,
                nonce=nonce,
            )

        try:
            message = await paced(self._host, lambda: send(nonce))
        except discord.HTTPException as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
            # Discord knew the nonce from an earlier attempt, whose message someone has deleted.
            message = await paced(self._host, lambda: send(new_nonce()))
        return message.id

    def _worded(self, post: Announcement, pinged: Collection[int] = ()) -> str:
        table = self._table
        words = phrasing.without_mentions(post.content, table, pinged) if table else post.content
        return limits.clipped(words, limits.CONTENT)

    async def edit(self, message_id: int, versions: Sequence[Announcement]) -> bool:
        """Change a message to the first version that Discord accepts.

        Return False if it accepts none, if the message is gone, or if its thread is archived.
        """
        message = self._channel.get_partial_message(message_id)
        for version in versions:
            content, view = self._worded(version), classic_view(version.controls)
            try:
                await paced(self._host, partial(message.edit, content=content, view=view))
            except discord.HTTPException as error:
                if error.code in (UNKNOWN_MESSAGE, _THREAD_ARCHIVED):
                    return False
                if fault(error) != "message":
                    raise
                self._log_rejection(error)
            else:
                return True
        return False

    def _log_rejection(self, error: discord.HTTPException) -> None:
        place = f"Table {self._table.id}" if self._table else f"Channel {self._channel.id}"
        log.warning("%s: Discord rejected a message: %s", place, error)

    async def remove_buttons(self, message_id: int, is_unwanted: Callable[[str], bool]) -> None:
        """Take some buttons off a post, by their ids, if the post is still there."""
        try:
            message = await paced(self._host, lambda: self._channel.fetch_message(message_id))
            kept = [
                button(control.label or "", control.custom_id, control.style)
                for control in _buttons(message)
                if control.custom_id and not is_unwanted(control.custom_id)
            ]
            await paced(self._host, lambda: message.edit(view=classic_view(kept)))
        except discord.HTTPException as error:
            if fault(error) != "message":
                raise

    async def find(self, owed: Owed) -> int | None:
        """Search the channel for what an earlier attempt posted, and return its id.

        Discord forgets a nonce in minutes, so the nonce alone cannot prevent a second copy.
        """
        if owed.attempted_at is None:
            return None
        after: datetime | discord.Message = datetime.fromtimestamp(
            owed.attempted_at - _CLOCK_SLACK, UTC
        )
        for _ in range(_PAGES_SEARCHED):
            page = await self._page(after)
            for message in page:
                if any(
                    (control.custom_id or "").endswith(owed.nonce) for control in _buttons(message)
                ):
                    return message.id
            if len(page) < _PAGE:
                break
            after = page[-1]
        return None

    async def _page(self, after: datetime | discord.Message) -> list[discord.Message]:
        async def read() -> list[discord.Message]:
            return [message async for message in self._channel.history(limit=_PAGE, after=after)]

        try:
            return await paced(self._host, read)
        except discord.Forbidden as error:
            if fault(error) == "temporary":
                raise
            return []  # If it cannot look, a second copy is better than none.


def _buttons(message: discord.Message) -> list[discord.Button]:
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
    return [
        control for row in rows for control in row.children if isinstance(control, discord.Button)
    ]
