"""`/tikal`: the commands that belong to this one game."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.commands import opening
from bot.chat.commands.playing import ServerCommands
from bot.host.clocks.pace import DEFAULT_PACE
from bot.host.host import Host
from bot.host.tables.lobby import TableRequest
from engine.tikal.rules import NAME


class TikalCommands(ServerCommands):
    def __init__(self, host: Host) -> None:
        super().__init__(host, NAME, "Tikal: an expedition for temples and treasures")

    @app_commands.command(description="Open a table in this channel")
    @app_commands.describe(
        **opening.ARGUMENTS, auction="Bid for tiles and the order of play: less luck, more turns"
    )
    @app_commands.choices(pace=opening.PACE_CHOICES)
    async def new(
        self,
        interaction: discord.Interaction,
        seats: Range[int, 2, 4] = 4,
        pace: str = DEFAULT_PACE,
        auction: bool = False,
        thread: bool = False,
        invite: Range[str, 1, 200] = "",
    ) -> None:
        plan = TableRequest(NAME, seats, pace, options={"auction": "on"} if auction else {})
        await self.open_table(interaction, plan, invite, thread)

    @app_commands.command(description="A two-minute introduction, or look up a rule")
    @app_commands.describe(topic="An action, the scoring or the auction")
    async def rules(self, interaction: discord.Interaction, topic: Range[str, 1, 200] = "") -> None:
        await self.explain(interaction, topic)

    @rules.autocomplete("topic")
    async def _topics(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return self.topics(typed)
