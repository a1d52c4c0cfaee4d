"""`/game`: the commands that work for whichever game a channel is playing."""

from collections.abc import Iterable

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.cards import board, history, rules, turn_panel
from bot.chat.commands import opening, personal, seats
from bot.chat.ui import limits
from bot.chat.ui.reply import Reply, answer
from bot.host.host import Host
from bot.host.play import drafts, views
from bot.host.tables.lobby import TableRequest
from bot.store import tables
from engine.typed import MAX_TEXT

_HELP = """\
**Start** · {new} opens a table in this channel or a thread. Friends press Join, and \
**Add computer** fills a seat.
**Play** · When you are pinged, press **Take my turn**, or use `/game turn`. Only you see the \
panel, and nothing is final before **End turn**. You can leave in the middle and come back on \
any device.
**Type, if you prefer** · `/game play` takes steps with commas between them and suggests the \
legal ones. A whole turn is played if they finish with `end`. \
`/game undo` takes back your last click or command.
**Look** · `/game board` shows the board or a part of it, also in words. `/game log` has the \
history and `/game export` the record. Anyone in the channel can look, and \
`/game watch` pings you at the big moments.
**Learn** · {rules} explains the game and anything on the board.
**Keep track** · `/game list` has your games, `/game note` keeps a private note and `/game stats` \
has the ratings. `/game settings` sets quiet hours, an absence and direct messages.
**When life happens** · `/game leave` hands your seat on, and `/game replace` an overdue \
player's. `/game rewind`, `pause`, `resume`, `move` and `end` ask the table.
**Privacy** · `/game forget-me` says what I store about you, and can erase it."""


class ServerCommands(app_commands.Group):
    """Later turns need a bot that is a member of the server, so there is no user install."""

    def __init__(self, host: Host, name: str, description: str, in_dms: bool = False) -> None:
        super().__init__(
            name=name,
            description=description,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=in_dms),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.host = host

    async def take(
        self,
        interaction: discord.Interaction,
        text: str,
        game: str | None = None,
        queue: bool = False,
    ) -> None:
        """Add typed steps to the caller's draft and show the panel."""

        async def handle(reply: Reply) -> None:
            table = await reply.table_here(game)
            move = drafts.play(self.host, table.id, reply.person, text, queue=queue)
            await turn_panel.show_after(reply, table.id, move)

        await answer(self.host, interaction, handle)

    async def open_table(
        self, interaction: discord.Interaction, plan: TableRequest, invite: str, in_thread: bool
    ) -> None:
        async def handle(reply: Reply) -> None:
            await opening.open_table(reply, plan, opening.mentioned(invite), in_thread)

        await answer(self.host, interaction, handle)

    async def explain(self, interaction: discord.Interaction, topic: str) -> None:
        await answer(self.host, interaction, lambda reply: rules.rules(reply, self.name, topic))

    def topics(self, typed: str) -> list[Choice[str]]:
        found = self.host.games[self.name].wording.explain(typed)[: limits.CHOICES]
        return [Choice(name=topic.title, value=topic.title) for topic in found]

    async def completions(
        self, interaction: discord.Interaction, text: str
    ) -> list[tuple[str, str]]:
        table = await tables.latest_in(self.host.store, interaction.channel_id or 0)
        return await views.completions(self.host, table, interaction.user.id, text) if table else []


def suggestions(completions: Iterable[tuple[str, str]]) -> list[Choice[str]]:
    """Discord leaves a suggestion's name in the box, so the remark goes where it is ignored."""
    choices = []
    for text, remark in completions:
        room = limits.OPTION_TEXT - len(text) - len(" ()")
        name = f"{text} ({limits.clipped(remark, room)})" if remark and room > 10 else text
        if len(text) <= limits.OPTION_TEXT:
            choices.append(Choice(name=name, value=text))
    return choices[: limits.CHOICES]


class GameCommands(ServerCommands):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "game", "The game in this channel", in_dms=True)
        personal.add_commands(self, host)
        seats.add_commands(self, host)

    @app_commands.command(description="Open your private turn panel")
    async def turn(self, interaction: discord.Interaction) -> None:
        async def handle(reply: Reply) -> None:
            await turn_panel.show(reply, (await reply.table_here()).id, catch_up=True)

        await answer(self.host, interaction, handle)

    @app_commands.command(description="Type steps; a whole turn is played if they finish with end")
    @app_commands.describe(steps="Steps with commas between them")
    async def play(self, interaction: discord.Interaction, steps: Range[str, 1, MAX_TEXT]) -> None:
        await self.take(interaction, steps)

    @play.autocomplete("steps")
    async def _steps(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return suggestions(await self.completions(interaction, typed))

    @app_commands.command(description="Take back your last click or command of this turn")
    async def undo(self, interaction: discord.Interaction) -> None:
        async def handle(reply: Reply) -> None:
            table = await reply.table_here()
            await turn_panel.show_after(
                reply, table.id, drafts.undo(self.host, table.id, reply.person)
            )

        await answer(self.host, interaction, handle)

    @app_commands.command(description="See the board, or one part of it")
    @app_commands.rename(after_round="round")
    @app_commands.describe(
        part="A part that fits a phone, or text for the position in words",
        after_round="See it as it was after this round",
        share="Show it to the whole channel",
    )
    async def board(
        self,
        interaction: discord.Interaction,
        part: str = "board",
        after_round: Range[int, 0, 999] | None = None,
        share: bool = False,
    ) -> None:
        async def handle(reply: Reply) -> None:
            table = await reply.table_here()
            await board.board(reply, table, part.strip().lower(), after_round, share)

        await answer(self.host, interaction, handle)

    @board.autocomplete("part")
    async def _parts(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        table = await tables.latest_in(self.host.store, interaction.channel_id or 0)
        parts = board.parts(self.host.games[table.game]) if table else {}
        return [Choice(name=part, value=part) for part in parts if typed.strip().lower() in part]

    @app_commands.command(description="Read what has happened, round by round")
    async def log(self, interaction: discord.Interaction) -> None:
        async def handle(reply: Reply) -> None:
            await history.log(reply, await reply.table_here())

        await answer(self.host, interaction, handle)

    @app_commands.command(description="Get the record of this channel's game as a file")
    async def export(self, interaction: discord.Interaction) -> None:
        async def handle(reply: Reply) -> None:
            await history.export(reply, await reply.table_here())

        await answer(self.host, interaction, handle)

    @app_commands.command(description="What this bot does, and how to play with it")
    async def help(self, interaction: discord.Interaction) -> None:
        def each(command: str) -> str:
            return " or ".join(f"`/{game} {command}`" for game in self.host.games)

        text = _HELP.format(new=each("new"), rules=each("rules"))
        await answer(self.host, interaction, lambda reply: reply.say(text))
