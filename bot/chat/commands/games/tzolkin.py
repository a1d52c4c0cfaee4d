"""`/tzolkin`: the commands that belong to this one game."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.commands import opening
from bot.chat.commands.playing import ServerCommands, suggestions
from bot.chat.ui import phrasing
from bot.chat.ui.reply import Reply, answer
from bot.host.clocks.pace import DEFAULT_PACE
from bot.host.host import Host
from bot.host.play import views
from bot.host.refusals import Refusal
from bot.host.tables.lobby import TableRequest
from engine.typed import split
from engine.tzolkin.rules import NAME
from engine.tzolkin.wording.forecast import forecast

_SHORT = 200


def _with_verb(verb: str, text: str) -> str:
    """`P4, Y3` becomes `pick P4, pick Y3`, also if the verb was typed after all."""
    return ", ".join(
        piece if piece.lower().startswith((verb, "end")) or not piece else f"{verb} {piece}"
        for piece in split(text)
    )


class TzolkinCommands(ServerCommands):
    def __init__(self, host: Host) -> None:
        super().__init__(host, NAME, "Tzolk'in: The Mayan Calendar")

    async def _suggest(
        self, interaction: discord.Interaction, verb: str, typed: str
    ) -> list[Choice[str]]:
        found = await self.completions(interaction, _with_verb(verb, typed))
        return suggestions(
            (text.replace(f"{verb} ", ""), remark)
            for text, remark in found
            if all(piece.startswith(verb) for piece in split(text))
        )

    @app_commands.command(description="Open a table in this channel")
    @app_commands.describe(**opening.ARGUMENTS)
    @app_commands.choices(pace=opening.PACE_CHOICES)
    async def new(
        self,
        interaction: discord.Interaction,
        seats: Range[int, 2, 4] = 4,
        pace: str = DEFAULT_PACE,
        thread: bool = False,
        invite: Range[str, 1, _SHORT] = "",
    ) -> None:
        await self.open_table(interaction, TableRequest(NAME, seats, pace), invite, thread)

    @app_commands.command(description="Place workers")
    @app_commands.describe(gears="A gear for each worker, as in P P Y; S is the start space")
    async def place(self, interaction: discord.Interaction, gears: Range[str, 1, _SHORT]) -> None:
        await self.take(interaction, _with_verb("place", gears), NAME)

    @place.autocomplete("gears")
    async def _gears(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await self._suggest(interaction, "place", typed)

    @app_commands.command(description="Pick up workers; I will ask any questions in between")
    @app_commands.describe(workers="Their spaces, as in P4, Y3; or Y3 Y2 for a lower action")
    async def pickup(
        self, interaction: discord.Interaction, workers: Range[str, 1, _SHORT]
    ) -> None:
        await self.take(interaction, _with_verb("pick", workers), NAME, queue=True)

    @pickup.autocomplete("workers")
    async def _workers(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await self._suggest(interaction, "pick", typed)

    @app_commands.command(description="Beg for corn, at the price of a temple step")
    @app_commands.describe(temple="The temple in which you step down")
    async def beg(self, interaction: discord.Interaction, temple: Range[str, 1, _SHORT]) -> None:
        await self.take(interaction, _with_verb("beg", temple), NAME)

    @beg.autocomplete("temple")
    async def _temples(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await self._suggest(interaction, "beg", typed)

    @app_commands.command(description="Where workers will be, what they will earn, and corn owed")
    @app_commands.describe(days="How far to look (5)", player="Whose workers (yours)")
    async def forecast(
        self,
        interaction: discord.Interaction,
        days: Range[int, 1, 10] = 5,
        player: discord.User | None = None,
    ) -> None:
        async def handle(reply: Reply) -> None:
            table = await reply.table_here(NAME)
            sight = await views.private(self.host, table, reply.person.id)
            seat = table.seat_of(player.id) if player else sight.seat
            if player and not seat:
                raise Refusal(f"{player.mention} has no seat in this game.")
            number = seat.number if seat else sight.view.position.seat
            sections = [f"**{it.title}**\n{it.text}" for it in forecast(sight.view, number, days)]
            title = f"### Forecast for {phrasing.names(table)[number]}"
            await reply.say("\n".join([title, *sections]))

        await answer(self.host, interaction, handle)

    @app_commands.command(description="A two-minute introduction, or look anything up")
    @app_commands.describe(topic="A rule, gear, space, temple, technology or tile")
    async def rules(
        self, interaction: discord.Interaction, topic: Range[str, 1, _SHORT] = ""
    ) -> None:
        await self.explain(interaction, topic)

    @rules.autocomplete("topic")
    async def _topics(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return self.topics(typed)
