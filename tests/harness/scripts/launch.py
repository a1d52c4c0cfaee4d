"""Runs the `tzolkin` command against a Discord on loopback: `launch.py PORT ARGUMENTS...`."""

import asyncio
import os
import signal
import sys
from functools import partial, partialmethod
from random import Random

import discord
import yarl


def loopback_only(event, arguments):
    if event == "socket.getaddrinfo":
        assert arguments[0] == "127.0.0.1", arguments[0]


def redirect(port):
    sys.addaudithook(loopback_only)
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/ws")


def draw_nothing():
    """Skip pictures and films, which take a new process longer than all else that it does."""
    from bot.chat.posts import finale
    from bot.host.jobs.painter import Painter
    from renderer.picture import Picture

    async def blank(painter, pictures, part, *_):
        return Picture(part, b"PNG", "A picture")

    async def none(*_):
        return []

    Painter.draw, finale._pictures = blank, none


def think_in_a_thread():
    """Skip the start of a worker process, which imports the whole engine."""
    from bot.host.jobs.workers import Workers

    async def ask(workers, function, arguments):
        return await asyncio.to_thread(function, *arguments)

    Workers._ask = ask


def main(port, *arguments):
    from bot import client, upkeep
    from bot.chat.ui import reach
    from bot.command_line import main as command_line
    from bot.host.alarms import health, uptime
    from bot.host.jobs import pacer, tasks, watchdog

    redirect(port)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job has it ignored.
    client.Host = partial(client.Host, rng=Random(0))
    if "IMPATIENT" in os.environ:
        tasks.FIRST_RETRY = client.FIRST_BACKUP = 0.2
        reach._PATIENCE = 1
    if "NO_PICTURES" in os.environ:
        draw_nothing()
    if "NO_WORKERS" in os.environ:
        think_in_a_thread()
    if "UNPACED" in os.environ:
        pacer.PER_SECOND = 10_000
    if "READY_AT_ONCE" in os.environ:  # discord.py waits two seconds for more servers.
        client.Bot._get_state = partialmethod(client.Bot._get_state, guild_ready_timeout=0.02)
    if "QUICK_PULSE" in os.environ:
        uptime.BEAT, health.LONGEST_STALL, health.LONGEST_DISCONNECTION = 0.1, 1, 2
        watchdog.PATIENCE = 4
    if "EVER_BACKING_UP" in os.environ:
        client.FIRST_BACKUP = upkeep.BACKUP_CHECK = 0.2
    if "PLANTED" in os.environ:
        from tests.harness.scripts import planted

        getattr(planted, os.environ["PLANTED"])()
    command_line.main(list(arguments))


if __name__ == "__main__":
    main(*sys.argv[1:])
