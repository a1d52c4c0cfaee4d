"""The real bot in simcord's imitation of Discord, served on loopback."""

import asyncio
import sys
import tempfile
import webbrowser
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path

import click
import discord
import simcord
from simcord.backend.cdn import CDN_BASE

from bot.client import create_bot
from bot.games import GAMES
from bot.host.clocks.pace import DEFAULT_PACE
from bot.host.host import Host
from bot.host.person import Person
from bot.host.tables.lobby import TableRequest, open_table
from renderer import marks

NAMES = ("Jaguar", "Quetzal", "Tapir", "Monkey", "Heron")
_PATIENCE = 120


async def serve(
    game: str, players: int, people: int, port: int | None, variants: Sequence[str] = ()
) -> None:
    """Until cancelled. The game lives in a temporary folder."""
    with tempfile.TemporaryDirectory() as folder:
        bot = create_bot(Path(folder, "demo.sqlite3"))
        try:
            async with simcord.run(bot, settle_timeout=_PATIENCE) as env:
                await _serve_table(env, bot.host, game, players, people, port, variants)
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
    env: simcord.Env,
    host: Host,
    game: str,
    players: int,
    people: int,
    port: int | None,
    variants: Sequence[str],
) -> None:
    guild = env.create_guild("Demo")
    channel = guild.create_text_channel("games")
    members = [guild.add_member(env.create_user(name)) for name in NAMES[:people]]
    request = TableRequest(game, players, DEFAULT_PACE, options=dict.fromkeys(variants, "on"))
    await open_table(host, request, Person(members[0].id, NAMES[0]), guild.id, channel.id)
    async with asyncio.timeout(_PATIENCE):
        # simcord's settle() awaits only what a command or a click began.
        while not channel.history():  # noqa: ASYNC110
            await asyncio.sleep(0.02)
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
