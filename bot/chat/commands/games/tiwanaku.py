"""`/tiwanaku`: the commands that belong to this one game."""

from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.commands import opening
from bot.chat.commands.playing import ServerCommands
from bot.host.clocks.pace import DEFAULT_PACE
from bot.host.host import Host
from bot.host.tables.lobby import TableRequest
from engine.tiwanaku.rules import NAME, OPTIONS


class TiwanakuCommands(ServerCommands):
    def __init__(self, host: Host) -> None:
        super().__init__(host, NAME, "Tiwanaku: uncover the terrain and deduce the crops")

    @app_commands.command(description="Open a table in this channel")
    @app_commands.describe(
        **opening.ARGUMENTS,
        size="The 5x5 board, or the 5x9 for a longer game (short)",
        track_top="How many steps the diversity tracks have (5)",
    )
    @app_commands.choices(pace=opening.PACE_CHOICES)
    async def new(
        self,
        interaction: discord.Interaction,
        size: Literal["short", "long"] = "short",
        seats: Range[int, 2, 4] = 4,
        pace: str = DEFAULT_PACE,
        thread: bool = False,
        invite: Range[str, 1, 200] = "",
        track_top: Range[int, 4, 6] = 5,
    ) -> None:
        options = {it: "on" for it in (size, f"top-{track_top}") if it in OPTIONS}
        plan = TableRequest(NAME, seats, pace, options=options)
        await self.open_table(interaction, plan, invite, thread)

    @app_commands.command(description="A two-minute introduction, or look up a rule")
    @app_commands.describe(topic="The hidden map, an action or the end")
    async def rules(self, interaction: discord.Interaction, topic: Range[str, 1, 200] = "") -> None:
        await self.explain(interaction, topic)

    @rules.autocomplete("topic")
    async def _topics(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return self.topics(typed)
