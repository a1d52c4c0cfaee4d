"""The real bot in simcord's imitation of Discord, served on loopback."""

import asyncio
import sys
import tempfile
import webbrowser
from pathlib import Path

import click
import simcord

from bot.client import create_bot
from bot.games import GAMES

NAMES = ("Jaguar", "Quetzal", "Tapir", "Monkey")


async def serve(players: int, port: int | None) -> None:
    """Until cancelled. The game lives in a temporary folder."""
    with tempfile.TemporaryDirectory() as folder:
        bot = create_bot(Path(folder, "demo.sqlite3"))
        try:
            async with simcord.run(bot, settle_timeout=120) as env:
                await _serve_table(env, players, port)
        finally:
            await bot.host.store.close()  # simcord never closes a bot.


async def _serve_table(env: simcord.Env, players: int, port: int | None) -> None:
    guild = env.create_guild("Demo")
    channel = guild.create_text_channel("games")
    members = [guild.add_member(env.create_user(name)) for name in NAMES[:players]]
    await members[0].slash(channel, f"{next(iter(GAMES))} new", seats=players)
    lobby = channel.history()[0]
    for member in members[1:]:
        await member.click(lobby, label="Join")

    async with env.preview(channel, viewers=members, layout="channel", port=port) as preview:
        click.echo(f"The table is ready at {preview.url}")
        click.echo('Press "Take my turn". Change "Viewing as" to play the other seats.')
        click.echo('Answers appear at the bottom: press "jump to latest" if you do not see one.')
        click.echo("Ctrl+C stops the demo and forgets the game.")
        if sys.stdout.isatty():
            await asyncio.to_thread(webbrowser.open, preview.url)
        await asyncio.Event().wait()
