"""`/season`, and the buttons that do what its commands do."""

from collections.abc import Callable
from typing import TypeAlias

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.chat.cards import settings
from bot.chat.club.season import choosing, standings, status
from bot.chat.commands import opening, variants
from bot.chat.commands.games.common import ARGUMENTS, NAME_LENGTH, PACE_CHOICES
from bot.chat.commands.slash import (
    Handler,
    Meanings,
    ServerCommands,
    Slash,
    as_typed,
    if_shared,
    slash,
)
from bot.chat.commands.variants import EveryGame
from bot.chat.ui.controls import button, control_id
from bot.chat.ui.reply import Reply
from bot.host.clocks.pace import DEFAULT_PACE
from bot.host.club import seasons
from bot.host.club.seasons import MOST_PEOPLE, MOST_ROUNDS
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.tables import lobby
from bot.store.queries.seasons import Season

Named: TypeAlias = Range[str, 1, 100] | None
END, LAST = "endseason", "lastround"
_USUAL_SEATS, _MOST_SEATS = 4, 5


def _of_a_season(
    description: str, name: str = "", meanings: Meanings | None = None
) -> Callable[[Handler], Slash]:
    describe = app_commands.describe(season="Which one, if there are several")
    return lambda handle: slash(
        description, name, pick={"season": choosing.offered}, meanings=meanings
    )(describe(handle))


def _new(every: EveryGame) -> Slash:
    @variants.taking(every.labelled)
    @app_commands.describe(
        game="Which game",
        name="The season's name, which its threads carry too",
        rounds="How many games each person plays",
        pace=ARGUMENTS["pace"],
        seats=f"The most people at one table ({_USUAL_SEATS})",
    )
    @app_commands.choices(game=every.choices, pace=PACE_CHOICES)
    async def new(
        reply: Reply,
        game: str,
        name: Range[str, 1, NAME_LENGTH],
        rounds: Range[int, 1, MOST_ROUNDS],
        pace: str = DEFAULT_PACE,
        seats: Range[int, 2, _MOST_SEATS] = _USUAL_SEATS,
        **chosen: object,
    ) -> None:
        seasons.require_manager(reply.person)
        options = every.options(game, chosen, seats)
        await opening.require_threads(reply)
        place = (reply.guild_id, reply.interaction.channel_id or 0, reply.person.id)
        season = Season(0, *place, game, lobby.tidy(name), rounds, pace, seats, options)
        await seasons.create(reply.host, season)
        await reply.say("The season is open. When everyone has signed up, use `/season start`.")

    return slash("For Manage Channels: open a league season for people to sign up to")(new)


@_of_a_season("For Manage Channels: close a season's sign-up and begin round 1")
async def start(reply: Reply, season: Named = None) -> None:
    chosen = await choosing.meant(reply, season)
    await reply.say(await seasons.start(reply.host, chosen.id, choosing.person(reply, chosen)))


@_of_a_season("See a league season's points and places", name="standings", meanings=if_shared)
@app_commands.describe(csv="Get them as a spreadsheet", share="Show them to the whole channel")
async def show_standings(
    reply: Reply, season: Named = None, csv: bool = False, share: bool = False
) -> None:
    chosen = await choosing.meant(reply, season)
    await (standings.sheet(reply, chosen) if csv else standings.show(reply, chosen, share=share))


@_of_a_season("See a league season's tables, and which of them it is waiting for", name="status")
async def show_status(reply: Reply, season: Named = None) -> None:
    await status.show(reply, await choosing.meant(reply, season))


@_of_a_season("For Manage Channels: end a season's game that holds its round up", meanings=as_typed)
@app_commands.describe(
    table="Its number in this round, as /season status shows it",
    draw="Count it as a draw, not as things stand",
    forfeit="A player who gets no points for it",
)
async def settle(
    reply: Reply,
    table: Range[int, 1, MOST_PEOPLE],
    draw: bool = False,
    forfeit: discord.User | None = None,
    season: Named = None,
) -> None:
    chosen, at_fault = await choosing.meant(reply, season), forfeit.id if forfeit else None
    person = choosing.person(reply, chosen)
    await reply.say(await seasons.settle(reply.host, chosen.id, person, table, draw, at_fault))


@_of_a_season("Leave a season's later rounds, or with Manage Channels take someone out")
@app_commands.describe(player="Who (you)", undo="Come back in from the next round")
async def drop(
    reply: Reply, player: discord.User | None = None, undo: bool = False, season: Named = None
) -> None:
    chosen, user_id = await choosing.meant(reply, season), (player or reply.person).id
    await reply.say(
        await seasons.drop(reply.host, chosen.id, choosing.person(reply, chosen), user_id, undo)
    )


@_of_a_season("For Manage Channels: stop a season before its last round")
async def end(reply: Reply, season: Named = None) -> None:
    chosen = await choosing.meant(reply, season)
    seasons.require_manager(choosing.person(reply, chosen))
    seasons.require_live(chosen)
    words = f"End **{escaped(chosen.name)}** for good?"
    buttons = [button("End it now", control_id(END, chosen.id), discord.ButtonStyle.danger)]
    if not all(pairing.finishes for pairing in chosen.current):
        words += (
            f" If it ends now, round {chosen.round} does not count, and its games go on outside "
            "the season."
        )
        buttons.append(button("End it after this round", control_id(LAST, chosen.id)))
    await reply.say(words, buttons)


@_of_a_season("For Manage Channels: bring a season's posts and new threads to this channel")
async def move(reply: Reply, season: Named = None) -> None:
    chosen, here = await choosing.meant(reply, season), reply.interaction.channel_id or 0
    await opening.require_threads(reply)
    await reply.say(await seasons.move(reply.host, chosen.id, choosing.person(reply, chosen), here))


async def on_sign_up(reply: Reply, season: Season) -> None:
    await settings.greet(
        reply, await seasons.sign_up(reply.host, season.id, reply.person), season.pace
    )


async def on_withdraw(reply: Reply, season: Season) -> None:
    await reply.say(await seasons.withdraw(reply.host, season.id, reply.person))


async def on_end(reply: Reply, season: Season) -> None:
    await reply.say(await seasons.end(reply.host, season.id, choosing.person(reply, season)))


async def on_cut_short(reply: Reply, season: Season) -> None:
    await reply.say(await seasons.cut_short(reply.host, season.id, choosing.person(reply, season)))


class SeasonCommands(ServerCommands):
    def __init__(self, host: Host, every: EveryGame) -> None:
        super().__init__(host, "season", "A league of several rounds")
        self.add(_new(every), start, show_standings, show_status, settle, drop, end, move)
