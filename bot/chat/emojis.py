"""The games' icons as application emojis. Every label does without them."""

import asyncio
import logging
from functools import cache, partial

import discord

from bot.chat.ui.requests import paced
from bot.host.host import Host
from renderer import marks

log = logging.getLogger(__name__)

_drawn = cache(marks.emoji)


async def provide(client: discord.Client, host: Host) -> None:
    """Find each icon's emoji by name, or else upload it, since ids differ between applications."""
    wanted = [
        (game, name, icon)
        for game, hosted in host.games.items()
        for name, icon in hosted.pictures.ICONS.items()
        if name not in host.emojis.get(game, {})
    ]
    if not wanted:
        return
    try:
        uploaded = {
            emoji.name: emoji for emoji in await paced(host, client.fetch_application_emojis)
        }
        for game, name, icon in sorted(
            wanted, key=lambda entry: f"{entry[0]}_{entry[1]}" not in uploaded
        ):
            if (emoji := uploaded.get(f"{game}_{name}")) is None:
                image = await asyncio.to_thread(_drawn, icon)
                upload = partial(
                    client.create_application_emoji, name=f"{game}_{name}", image=image
                )
                emoji = await paced(host, upload)
            host.emojis.setdefault(game, {})[name] = str(emoji)
    except Exception as error:
        log.warning("Could not upload the icons, so buttons have words alone: %r", error)
