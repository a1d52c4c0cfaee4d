"""The real bot in simcord's imitation of Discord, served on loopback."""

import asyncio
import sys
import tempfile
import webbrowser
from itertools import cycle, islice
from pathlib import Path

import click
import discord
import simcord
from simcord.backend.cdn import CDN_BASE

from bot.client import create_bot
from bot.games import GAMES
from renderer import marks

NAMES = ("Jaguar", "Quetzal", "Tapir", "Monkey")


async def serve(game: str, players: int, people: int, port: int | None) -> None:
    """Until cancelled. The game lives in a temporary folder."""
    with tempfile.TemporaryDirectory() as folder:
        bot = create_bot(Path(folder, "demo.sqlite3"))
        try:
            async with simcord.run(bot, settle_timeout=120) as env:
                await _serve_table(env, game, players, people, port)
        finally:
            await bot.stop_hosting()  # simcord never closes a bot.


async def icons(bot: discord.Client) -> dict[str, tuple[str, bytes]]:
    """simcord keeps no emoji's picture, so its page is given them."""
    uploaded = {it.name: it.id for it in await bot.fetch_application_emojis()}
    return {
        f"{CDN_BASE}/emojis/{uploaded[key]}.png": (f"{key}.png", marks.emoji(icon))
        for game, it in GAMES.items()
        for name, icon in it.pictures.ICONS.items()
        if (key := f"{game}_{name}") in uploaded
    }


async def _serve_table(
    env: simcord.Env, game: str, players: int, people: int, port: int | None
) -> None:
    guild = env.create_guild("Demo")
    channel = guild.create_text_channel("games")
    members = [guild.add_member(env.create_user(name)) for name in NAMES[:people]]
    await members[0].slash(channel, f"{game} new", seats=players)
    lobby = channel.history()[0]
    for member in members[1:]:
        await member.click(lobby, label="Join")
    for level in islice(cycle(GAMES[game].computer.LEVELS), players - people):
        offer = (await members[0].click(lobby, label="Add computer")).response
        assert offer is not None
        await members[0].click(offer, label=level.title())

    async with env.preview(
        channel, viewers=members, layout="channel", assets=await icons(env.bot), port=port
    ) as preview:
        click.echo(f"The table is ready at {preview.url}")
        switch = ' Change "Viewing as" to play the other seats.' * (people > 1)
        click.echo(f'Press "Take my turn".{switch}')
        click.echo('Answers appear at the bottom: press "jump to latest" if you do not see one.')
        click.echo("Ctrl+C stops the demo and forgets the game.")
        if sys.stdout.isatty():
            await asyncio.to_thread(webbrowser.open, preview.url)
        await asyncio.Event().wait()
