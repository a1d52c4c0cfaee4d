"""Answering whatever someone writes to the bot in a direct message with the home card."""

import logging

import discord

from bot.chat.cards.personal import home
from bot.chat.ui.admission import Visitor
from bot.chat.ui.requests import UNREACHABLE, paced
from bot.host import languages
from bot.host.host import Host
from bot.host.jobs.tasks import Tasks
from bot.store.models import new_nonce
from engine.language import speaking

log = logging.getLogger(__name__)


class Greeter:
    """Sends one card at a time to each person, so that a flood of messages gets few answers."""

    def __init__(self, client: discord.Client, host: Host) -> None:
        self._client, self._host = client, host
        self._tasks: Tasks[tuple[discord.User, int]] = Tasks("Answering a message", self._greet)
        self.close = self._tasks.close

    def on_message(self, message: discord.Message) -> None:
        author = message.author
        if message.guild is None and isinstance(author, discord.User) and not author.bot:
            self._tasks.wake((author, message.channel.id))

    async def _greet(self, writer: tuple[discord.User, int]) -> None:
        user, channel_id = writer
        visitor = Visitor(self._client, self._host, user)
        channel = self._client.get_partial_messageable(channel_id)
        try:
            with speaking(await languages.of_person(self._host, user.id)):
                card = await home.card(self._host, visitor, channel_id, is_in_server=False)
            await paced(self._host, lambda: channel.send(view=card.view(), nonce=new_nonce()))
        except (discord.HTTPException, *UNREACHABLE) as error:
            log.warning("Could not answer a direct message: %r", error)
