"""Answering an interaction: at once, privately, and whatever goes wrong."""

import logging
import secrets
from collections.abc import Awaitable, Callable, Sequence

import aiohttp
import discord

from bot.chat import limits
from bot.chat.controls import Card, Item, Upload, classic_view
from bot.host.core import Host, Person, Refusal
from bot.store import tables
from bot.store.shapes import Table

# discord.py retries some failures itself, but lets Linux's connection resets through.
UNREACHABLE = (OSError, aiohttp.ClientError, TimeoutError)

log = logging.getLogger(__name__)


class Reply:
    def __init__(self, host: Host, interaction: discord.Interaction) -> None:
        self.host = host
        self.interaction = interaction
        user, message = interaction.user, interaction.message
        self.person = Person(user.id, user.display_name, interaction.permissions.manage_channels)
        self._card = message if message and _is_own_card(message, user.id) else None
        self._is_thinking = self._card is None

    @property
    def is_on_card(self) -> bool:
        return self._card is not None

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal(
                "That works only in a server. Here you can use `/game list` and `/game settings`."
            )
        return self.interaction.guild_id

    @property
    def manages_server(self) -> bool:
        """Manage Channels over the whole server, not only over this channel."""
        user = self.interaction.user
        return isinstance(user, discord.Member) and user.guild_permissions.manage_channels

    async def acknowledge(self) -> None:
        """A click on the person's own private card updates it. All else gets a new answer."""
        await self.interaction.response.defer(ephemeral=True, thinking=self._is_thinking)

    async def table_here(self, game: str | None = None) -> Table:
        guild_id = self.guild_id
        table = await tables.latest_in(self.host.store, self.interaction.channel_id or 0)
        if table is None or table.guild_id != guild_id:
            commands = " or ".join(f"`/{name} new`" for name in self.host.games)
            raise Refusal(f"There is no game in this channel. Open a table with {commands}.")
        if game not in (None, table.game):
            raise Refusal(f"This channel's table plays another game. Use `/{table.game}`.")
        return table

    async def say(
        self, text: str, buttons: Sequence[Item] = (), file: Upload | None = None
    ) -> None:
        """Plain words, which leave a clicked card as it is."""
        for page in limits.pages(text):
            view, files = classic_view(buttons), [file.file()] if file else []
            if self._is_thinking:
                await self.interaction.edit_original_response(
                    content=page, view=view, attachments=files
                )
                self._is_thinking = False
            else:
                await self.interaction.followup.send(page, view=view, files=files, ephemeral=True)
            buttons, file = (), None

    async def show(self, card: Card) -> None:
        kept = {it.filename: it for it in self._card.attachments} if self._card else {}
        files = [kept.get(upload.name) or upload.file() for upload in card.uploads]
        await self.interaction.edit_original_response(view=card.view(), attachments=files)
        self._is_thinking = False

    async def share(self, content: str, upload: Upload | None = None) -> None:
        """For the whole channel to see."""
        await self.say("Shared with the channel.")
        for page in limits.pages(content):
            await self.interaction.followup.send(page, files=[upload.file()] if upload else [])


def _is_own_card(message: discord.Message, user_id: int) -> bool:
    origin = message.interaction_metadata
    is_private_card = message.flags.ephemeral and message.flags.components_v2
    return is_private_card and (origin is None or origin.user.id == user_id)


async def answer(
    host: Host, interaction: discord.Interaction, handle: Callable[[Reply], Awaitable[None]]
) -> None:
    """Acknowledge before any lock or query: Discord allows three seconds.

    If that fails nothing is done, which matches the failure that the person is shown.
    """
    reply = Reply(host, interaction)
    try:
        await reply.acknowledge()
        try:
            await handle(reply)
        except Refusal as refusal:
            await reply.say(str(refusal))
        except Exception:
            reference = secrets.token_hex(3)
            log.exception("Failure %s in channel %s", reference, interaction.channel_id)
            await reply.say(
                "Something went wrong on my side. `/game turn` shows how things stand. "
                f"If it happens again, give the bot's host this reference: `{reference}`."
            )
    except (discord.HTTPException, *UNREACHABLE) as error:
        log.warning("Could not answer in channel %s: %r", interaction.channel_id, error)
