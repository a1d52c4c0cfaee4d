"""Runs the `tzolkin` command against a Discord on loopback: `launch.py PORT ARGUMENTS...`."""

import sys

import discord
import yarl

from bot.cli import main


def loopback_only(event, arguments):
    if event == "socket.getaddrinfo":
        assert arguments[0] == "127.0.0.1", arguments[0]


if __name__ == "__main__":
    sys.addaudithook(loopback_only)
    discord.http.Route.BASE = f"http://127.0.0.1:{sys.argv[1]}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{sys.argv[1]}/ws")
    main(sys.argv[2:])
