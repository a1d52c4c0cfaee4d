"""`/tables`: finding a game, and setting one up for others."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.chat.club import archive, board, listing
from bot.chat.commands import opening, variants
from bot.chat.commands.games.common import ARGUMENTS, NAME_LENGTH, PACE_CHOICES, SHORT_TEXT
from bot.chat.commands.slash import ServerCommands, Slash, as_typed, slash
from bot.chat.commands.variants import EveryGame
from bot.chat.ui import reach
from bot.chat.ui.reply import Reply
from bot.host.clocks.pace import DEFAULT_PACE
from bot.host.host import Host
from bot.host.refusals import Refusal
from bot.host.tables import lobby
from bot.host.tables.lobby import TableRequest
from engine.language import mark, tr


@slash(mark("Find a table in this server to join or watch"), name="open")
async def show_open(reply: Reply) -> None:
    await listing.show(reply)


@slash(mark("See this server's past games, with their scores and reviews"))
@app_commands.describe(player=mark("Only this player's"))
async def finished(reply: Reply, player: discord.User | None = None) -> None:
    await archive.show(reply, 0, player.id if player else None)


@slash(mark("For Manage Channels: keep a list of the open tables in a channel"), name="board")
@app_commands.describe(
    channel=mark("Where it goes (here)"),
    results=mark("Post each finished game's scores there too"),
    role=mark("A mentionable role to ping for a new table, at most once an hour"),
    off=mark("Stop keeping the list"),
)
async def keep_board(
    reply: Reply,
    channel: discord.TextChannel | None = None,
    results: bool = False,
    role: discord.Role | None = None,
    off: bool = False,
) -> None:
    host, guild_id = reply.host, reply.guild_id
    if not reply.manages_server:
        raise Refusal(tr("This is for people with Manage Channels over the whole server."))
    if off:
        old = await board.take_down(host, guild_id)
        notice = tr("I no longer keep the list.") if old else tr("This server has no list to stop.")
    else:
        place = _checked(channel or reply.interaction.channel, role)
        old = await board.put_up(host, guild_id, place.id, results, role.id if role else None)
        notice = tr(
            "I keep the list in {channel}, of the tables that everyone can see.",
            channel=place.mention,
        )
        if results:
            notice += " " + tr("Results go there too.")
        if role:
            notice += " " + tr("I ping the role for a new table, at most once an hour.")
    if old:
        await board.retire(reply.interaction.client, host, old)
    await reply.say(notice)


def _checked(place: object, role: discord.Role | None) -> discord.TextChannel:
    if not isinstance(place, discord.TextChannel):
        raise Refusal(tr("The list needs a text channel, not a thread. Name one as `channel`."))
    if place.guild.me is None or reach.is_known_shut(place):
        raise Refusal(
            tr(
                "I cannot post in {channel}. Let me in, or name another `channel`.",
                channel=place.mention,
            )
        )
    if role and (role.is_default() or not role.mentionable):
        raise Refusal(
            tr(
                "I can ping only a role that anyone may mention. Turn that on in the role's "
                "settings, or leave `role` out."
            )
        )
    return place


def _create(every: EveryGame) -> Slash:
    @variants.taking(every.labelled)
    @app_commands.describe(
        game=mark("Which game"),
        players=mark("@mention each of them; you play only if you are among them"),
        in_order=mark("Seat them in the order that you named them, not by lot"),
        **{argument: ARGUMENTS[argument] for argument in ("name", "pace", "rated")},
    )
    @app_commands.choices(game=every.choices, pace=PACE_CHOICES)
    async def create(
        reply: Reply,
        game: str,
        players: Range[str, 1, SHORT_TEXT],
        name: Range[str, 1, NAME_LENGTH] = "",
        pace: str = DEFAULT_PACE,
        rated: bool = True,
        in_order: bool = False,
        **chosen: object,
    ) -> None:
        guests = opening.mentioned(players)
        if len(set(guests)) < len(guests):
            raise Refusal(tr("One of those players is named twice. Name each of them once."))
        options = every.options(game, chosen, len(guests))
        request = TableRequest(game, len(guests), pace, options=options, rated=rated)
        request = request._replace(name=lobby.tidy(name), is_organised=True, in_order=in_order)
        await opening.organise(reply, request, guests)

    return slash(mark("Set up a game for the people you name, in a new thread"), meanings=as_typed)(
        create
    )


class TablesCommands(ServerCommands):
    def __init__(self, host: Host, every: EveryGame) -> None:
        super().__init__(host, "tables", mark("This server's tables"))
        self.add(show_open, keep_board, _create(every), finished)
