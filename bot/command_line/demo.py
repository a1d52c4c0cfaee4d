"""The real bot in simcord's imitation of Discord, served on loopback."""

import asyncio
import sys
import tempfile
import threading
import time
import webbrowser
from collections.abc import Callable, Sequence
from contextvars import Context, copy_context
from itertools import cycle, islice
from pathlib import Path

import click
import discord
import simcord
from simcord.backend.cdn import CDN_BASE

from bot.client import create_bot
from bot.games import GAMES
from bot.host import languages
from bot.host.clocks.pace import DEFAULT_PACE
from bot.host.coaching import lessons
from bot.host.host import Host
from bot.host.jobs.tasks import Tasks
from bot.host.person import Person
from bot.host.tables.lobby import TableRequest, open_table
from bot.store.names import level_name
from engine.language import ENGLISH, current, speaking, tr
from engine.phrasing import capitalised
from renderer import marks

NAMES = ("Jaguar", "Quetzal", "Tapir", "Monkey", "Heron")
_PATIENCE, _TICK = 120, 0.25
"""Both are seconds."""


async def serve(
    game: str,
    players: int,
    people: int,
    port: int | None,
    variants: Sequence[str] = (),
    learn: bool = False,
    direct: bool = False,
    language: str = ENGLISH,
) -> None:
    """Serve the demo until cancelled. The game lives in a temporary folder."""
    with tempfile.TemporaryDirectory() as folder, speaking(language):
        bot = create_bot(Path(folder, "demo.sqlite3"))
        request = TableRequest(game, players, DEFAULT_PACE, options=dict.fromkeys(variants, "on"))
        request = lessons.request(bot.host, game) if learn else request
        try:
            async with simcord.run(bot, settle_timeout=_PATIENCE) as env:
                _take_timers_from_simcord(asyncio.get_running_loop())
                _take_reviews_from_simcord(bot.host)
                if direct:
                    await _serve_direct_message(env, bot.host, request, port)
                else:
                    await _serve_table(env, bot.host, request, people, port)
        finally:
            await bot.stop_hosting()  # simcord never closes a bot.


def _take_timers_from_simcord(loop: asyncio.AbstractEventLoop) -> None:
    """Hide the bot's timers from simcord, so that the page does not freeze before every reminder.

    After each tap, simcord waits for any timer of the bot's that is due within its patience. A
    timer that is set from a blank context is not seen as the bot's, and its callback still runs as
    the bot.
    """
    call_later = loop.call_later

    def unseen(
        delay: float,
        callback: Callable[..., object],
        *arguments: object,
        context: Context | None = None,
    ) -> asyncio.TimerHandle:
        if not isinstance(getattr(callback, "__self__", None), Tasks):
            return call_later(delay, callback, *arguments, context=context)
        return Context().run(call_later, delay, copy_context().run, callback, *arguments)

    loop.call_later = unseen  # type: ignore[method-assign]


def _take_reviews_from_simcord(host: Host) -> None:
    """Work reviews out unseen by simcord, which would freeze the page until one was done."""
    carry_on = host.on_review
    host.on_review = lambda table_id: Context().run(carry_on, table_id)
    host.review_patience = 0


async def _keep_time(env: simcord.Env) -> None:
    """Move simcord's clock along with the real one, since it would otherwise stand still."""
    began = time.perf_counter() - env.backend.clock.elapsed
    while True:
        await asyncio.sleep(_TICK)
        env.backend.advance_clock(max(0, time.perf_counter() - began - env.backend.clock.elapsed))


async def icons(bot: discord.Client) -> dict[str, tuple[str, bytes]]:
    """Map each emoji's URL to its file name and picture, since simcord keeps no such pictures."""
    uploaded = {emoji.name: emoji.id for emoji in await bot.fetch_application_emojis()}
    return {
        f"{CDN_BASE}/emojis/{uploaded[key]}.png": (f"{key}.png", marks.emoji(icon))
        for game, parts in GAMES.items()
        for name, icon in parts.pictures.ICONS.items()
        if (key := f"{game}_{name}") in uploaded
    }


async def _seat_everyone(
    members: Sequence[simcord.MemberActor], channel: simcord.ChannelHandle, request: TableRequest
) -> None:
    lobby = channel.history()[0]
    for member in members[1:]:
        await member.click(lobby, label=tr("Join"))
    for level in islice(cycle(GAMES[request.game].computer.LEVELS), request.size - len(members)):
        offer = (await members[0].click(lobby, label=tr("Add computer"))).response
        assert offer is not None
        await members[0].click(offer, label=capitalised(level_name(level)))


async def _until_posted(channel: simcord.ChannelHandle) -> None:
    async with asyncio.timeout(_PATIENCE):
        # simcord's settle() awaits only what a command or a click began.
        while not channel.history():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def _open(
    env: simcord.Env,
    host: Host,
    request: TableRequest,
    users: Sequence[simcord.UserHandle],
    server: str = "Demo",
) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    """Make a server with these people in it, and start a game there."""
    guild = env.create_guild(server)
    channel = guild.create_text_channel("games")
    members = [guild.add_member(user) for user in users]
    for member in members:  # simcord's people all have Discord in English.
        await languages.choose_own(host, member.id, current())
    await open_table(host, request, Person(members[0].id, NAMES[0]), guild.id, channel.id)
    if request.size == 1:
        await members[0].slash(channel, "game turn")  # A solo game posts nothing until its end.
    else:
        await _until_posted(channel)
    if request.size > 1 and not request.is_lesson:
        await _seat_everyone(members, channel, request)
    return channel, members


async def _serve_table(
    env: simcord.Env, host: Host, request: TableRequest, people: int, port: int | None
) -> None:
    users = [env.create_user(name) for name in NAMES[:people]]
    channel, members = await _open(env, host, request, users)
    switch = ' Change "Viewing as" to play the other seats.' if people > 1 else ""
    turn = tr("Take my turn")
    advice = [f'Press "{turn}" to move, or type /game help.{switch}']
    if GAMES[request.game].computer.COACH and not request.is_lesson:
        advice.append("New to the game? `tzolkin demo --learn` teaches it as you play.")
    await _preview(env, channel, members, port, advice)


async def _serve_direct_message(
    env: simcord.Env, host: Host, request: TableRequest, port: int | None
) -> None:
    """Start the table asked for and another game in a second server, and show neither channel."""
    user = env.create_user(NAMES[0])
    other_game = next(name for name in GAMES if name != request.game)
    await _open(env, host, request, [user])
    await _open(env, host, TableRequest(other_game, 2, DEFAULT_PACE), [user], "Club")
    await user.send_dm("Hello")
    play, next_game = tr("Play"), tr("Next game")
    advice = [f'You have a game in each of two servers. Press "{play}", and later "{next_game}".']
    await _preview(env, user.dm_channel, [user], port, advice)


async def _preview(
    env: simcord.Env,
    channel: simcord.ChannelHandle,
    viewers: Sequence[simcord.MemberActor | simcord.UserHandle],
    port: int | None,
    advice: Sequence[str],
) -> None:
    async with env.preview(
        channel, viewers=viewers, layout="channel", assets=await icons(env.bot), port=port
    ) as preview:
        click.echo(f"The table is ready at {preview.url}")
        for line in advice:
            click.echo(line)
        click.echo('Answers appear at the bottom: press "jump to latest" if you do not see one.')
        click.echo("Ctrl+C stops the demo and forgets the game.")
        if sys.stdout.isatty():
            # Some browsers block until they are closed, which must not hold up Ctrl+C.
            threading.Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()
        await _keep_time(env)
