"""Opt-in direct messages. The channel has the ping too, so one try is enough."""

import logging

import discord

from bot.chat.posts import announcement
from bot.chat.ui import phrasing
from bot.chat.ui.reply import UNREACHABLE
from bot.host.host import Host
from bot.host.people.settings import stop_direct_messages
from bot.store import people
from bot.store.models import Table
from bot.store.outbox import Letter

_CLOSED = (50007, 50278)

log = logging.getLogger(__name__)


async def copy(
    client: discord.Client,
    host: Host,
    table: Table,
    letter: Letter,
    message_id: int,
    resting: set[int],
) -> None:
    awake = [user_id for user_id in announcement.called(table, letter) if user_id not in resting]
    link = f"{phrasing.link(table)}/{message_id}"
    what = "You are about to lose your seat" if letter.kind == "warning" else "It is your move"
    for user_id, settings in (await people.settings(host.store, awake)).items():
        if settings.direct != "on":
            continue
        try:
            channel = await client.create_dm(discord.Object(user_id))
            await channel.send(
                f"{what} in {host.games[table.game].wording.TITLE}: {link}\n"
                "-# `/game settings` turns these messages off."
            )
        except (discord.HTTPException, *UNREACHABLE) as error:
            log.warning("Table %s: a direct message failed: %r", table.id, error)
            if isinstance(error, discord.Forbidden) or getattr(error, "code", 0) in _CLOSED:
                await stop_direct_messages(host, user_id)
