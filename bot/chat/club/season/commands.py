"""`/season`, and the buttons that do what its commands do."""

from collections.abc import Callable
from typing import TypeAlias

import discord
from discord import app_commands
from discord.app_commands import Range
from msgspec.structs import replace

from bot.chat.cards.personal import settings
from bot.chat.club.season import choosing, managing, standings, status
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
from bot.chat.ui import limits, phrasing
from bot.chat.ui.controls import button, control_id
from bot.chat.ui.descriptions import composed
from bot.chat.ui.reply import Reply
from bot.host.clocks.pace import DEFAULT_PACE
from bot.host.club import dates, rulings, seasons
from bot.host.club.seasons import MOST_PEOPLE, MOST_ROUNDS
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.refusals import Refusal
from bot.host.tables import lobby
from bot.store.queries.seasons import Ruling, Season
from engine.language import mark, tr

Named: TypeAlias = Range[str, 1, 100] | None
END, LAST, HAND_ON = "endseason", "lastround", "handseats"
_USUAL_SEATS, _MOST_SEATS = 4, 5
_FORMATS = [app_commands.Choice(name=name, value=name) for name in (mark("rounds"), mark("league"))]


def _of_a_season(
    description: str, name: str = "", meanings: Meanings | None = None
) -> Callable[[Handler], Slash]:
    describe = app_commands.describe(season=mark("Which one, if there are several"))
    return lambda handle: slash(
        description, name, pick={"season": choosing.offered}, meanings=meanings
    )(describe(handle))


def _new(every: EveryGame) -> Slash:
    @variants.taking(every.labelled)
    @app_commands.describe(
        game=mark("Which game"),
        name=mark("The season's name, which its threads carry too"),
        rounds=mark("How many games each person plays"),
        pace=ARGUMENTS["pace"],
        seats=composed(lambda: tr("The most people at one table ({usual})", usual=_USUAL_SEATS)),
        shape=mark(
            "One round after another (the default), or a league with its games side by side"
        ),
        at_a_time=mark("In a league: how many games each person plays at once (all of them)"),
        final=mark("The leaders then play one more table for the title"),
        time_bank=mark(
            "Give each player a bank of extra time, after which the computer plays (on)"
        ),
        starts=mark("When it starts by itself, in your time zone: 2027-03-01 18:00"),
        last_day=mark("The day after which unfinished games count as things stand: 2027-05-31"),
    )
    @app_commands.rename(shape="format")
    @app_commands.choices(game=every.choices, pace=PACE_CHOICES, shape=_FORMATS)
    async def new(
        reply: Reply,
        game: str,
        name: Range[str, 1, NAME_LENGTH],
        rounds: Range[int, 1, MOST_ROUNDS],
        pace: str = DEFAULT_PACE,
        seats: Range[int, 2, _MOST_SEATS] = _USUAL_SEATS,
        *,
        shape: str = "rounds",
        at_a_time: Range[int, 1, MOST_ROUNDS] | None = None,
        final: bool = False,
        time_bank: bool = True,
        starts: Range[str, 1, 40] | None = None,
        last_day: Range[str, 1, 40] | None = None,
        **chosen: object,
    ) -> None:
        seasons.require_manager(reply.person)
        options = every.options(game, chosen, seats)
        if at_a_time and shape != "league":
            raise Refusal(tr("`at_a_time` is only for `format:league`. Add that, or leave it out."))
        starts_at, ends_at = await dates.read(reply.host, reply.person.id, starts, last_day)
        await opening.require_threads(reply)
        place = (reply.guild_id, reply.interaction.channel_id or 0, reply.person.id)
        season = Season(0, *place, game, lobby.tidy(name), rounds, pace, seats, options)
        season = replace(
            season,
            is_league=shape == "league",
            at_a_time=at_a_time or 0,
            has_bank=time_bank,
            has_final=final,
            takes_latecomers=shape != "league",
            starts_at=starts_at,
            ends_at=ends_at,
        )
        await seasons.create(reply.host, season)
        if starts_at:
            await reply.say(
                tr(
                    "The season is open, and starts by itself <t:{moment}:f>.",
                    moment=int(starts_at),
                )
            )
        else:
            await reply.say(
                tr("The season is open. When everyone has signed up, use `/season start`.")
            )

    return slash(mark("For Manage Channels: open a league season for people to sign up to"))(new)


@_of_a_season(mark("For Manage Channels: begin a season's games"))
async def start(reply: Reply, season: Named = None) -> None:
    chosen = await choosing.meant(reply, season)
    await reply.say(await seasons.start(reply.host, chosen.id, choosing.person(reply, chosen)))


@_of_a_season(mark("See a league season's points and places"), name="standings", meanings=if_shared)
@app_commands.describe(
    csv=mark("Get them as a spreadsheet"), share=mark("Show them to the whole channel")
)
async def show_standings(
    reply: Reply, season: Named = None, csv: bool = False, share: bool = False
) -> None:
    chosen = await choosing.meant(reply, season)
    await (standings.sheet(reply, chosen) if csv else standings.show(reply, chosen, share=share))


@_of_a_season(
    mark("See a league season's tables, and which of them it is waiting for"), name="status"
)
async def show_status(reply: Reply, season: Named = None) -> None:
    await status.show(reply, await choosing.meant(reply, season))


@_of_a_season(
    mark("For Manage Channels: end a season's game that holds its round up"), meanings=as_typed
)
@app_commands.describe(
    table=mark("Its number in this round, as /season status shows it"),
    draw=mark("Count it as a draw, not as things stand"),
    forfeit=mark("A player who gets no points for it"),
)
async def settle(
    reply: Reply,
    table: Range[int, 1, MOST_PEOPLE * MOST_ROUNDS],
    draw: bool = False,
    forfeit: discord.User | None = None,
    season: Named = None,
) -> None:
    chosen = await choosing.meant(reply, season)
    person, key = choosing.person(reply, chosen), (chosen.round, table)
    seasons.require_manager(person)
    at_fault = chosen.entry_of(forfeit.id) if forfeit else None
    if forfeit and at_fault is None:
        raise Refusal(tr("That player was not paired at table {number}.", number=table))
    notice = await rulings.settle(reply.host, chosen.id, person, key, Ruling(draw, at_fault))
    await reply.say(
        notice, [button(tr("Take it back"), control_id(managing.TAKE_BACK, chosen.id, *key))]
    )


@_of_a_season(mark("Leave a season's later rounds, or with Manage Channels take someone out"))
@app_commands.describe(player=mark("Who (you)"), undo=mark("Come back in from the next round"))
async def drop(
    reply: Reply, player: discord.User | None = None, undo: bool = False, season: Named = None
) -> None:
    await on_drop(reply, await choosing.meant(reply, season), (player or reply.person).id, undo)


async def on_drop(reply: Reply, season: Season, user_id: int = 0, undo: bool = False) -> None:
    """Take someone out, or else the person themselves, and offer to hand on their seats."""
    host, user_id = reply.host, user_id or reply.person.id
    notice = await seasons.drop(host, season.id, choosing.person(reply, season), user_id, undo)
    entry = None if undo or season.status == "sign-up" else season.entry_of(user_id)
    if entry is None or not (seats := await seasons.running_seats(host, season, entry)):
        await reply.say(notice)
        return
    links = limits.clipped(" ".join(phrasing.link(table) for table in seats), 1000)
    offer = (
        tr(
            "These games are still running, and nobody has been replaced in them: {links}",
            links=links,
        )
        + "\n"
        + tr("-# To choose a substitute, use **More** on the game's panel.")
    )
    hand_on = button(tr("Give the seats to the computer"), control_id(HAND_ON, season.id, user_id))
    await reply.say(f"{notice}\n{offer}", [hand_on])


async def on_hand_on(reply: Reply, season: Season, user_id: int) -> None:
    person = choosing.person(reply, season)
    await reply.say(await seasons.hand_on_seats(reply.host, season.id, person, user_id))


@_of_a_season(mark("For Manage Channels: stop a season before its last round"))
async def end(reply: Reply, season: Named = None) -> None:
    await ask_to_end(reply, await choosing.meant(reply, season))


async def ask_to_end(reply: Reply, season: Season) -> None:
    seasons.require_manager(choosing.person(reply, season))
    seasons.require_live(season)
    words = tr("End **{name}** for good?", name=escaped(season.name))
    buttons = [button(tr("End it now"), control_id(END, season.id), discord.ButtonStyle.danger)]
    is_running = not all(pairing.finishes for pairing in season.current)
    if is_running and (season.is_league or season.final):
        words += " " + tr("Unfinished games would not count, and would go on outside the season.")
    elif is_running:
        words += " " + tr(
            "If it ends now, round {round} does not count, and its games go on outside the season.",
            round=season.round,
        )
        buttons.append(button(tr("End it after this round"), control_id(LAST, season.id)))
    await reply.say(words, buttons)


@_of_a_season(mark("For Manage Channels: bring a season's posts and new threads to this channel"))
async def move(reply: Reply, season: Named = None) -> None:
    chosen, here = await choosing.meant(reply, season), reply.interaction.channel_id or 0
    await opening.require_threads(reply)
    await reply.say(await seasons.move(reply.host, chosen.id, choosing.person(reply, chosen), here))


async def on_sign_up(reply: Reply, season: Season) -> None:
    await settings.greet(
        reply, await seasons.sign_up(reply.host, season.id, reply.person), season.pace
    )


async def on_start(reply: Reply, season: Season) -> None:
    await reply.say(await seasons.start(reply.host, season.id, choosing.person(reply, season)))


async def on_close_list(reply: Reply, season: Season) -> None:
    notice = await seasons.close_sign_up(reply.host, season.id, choosing.person(reply, season))
    await status.show(reply, await seasons.load(reply.host, season.id), notice=notice)


async def on_language(reply: Reply, season: Season, language: str) -> None:
    notice = await seasons.choose_language(
        reply.host, season.id, choosing.person(reply, season), language
    )
    await status.show(reply, await seasons.load(reply.host, season.id), notice=notice)


async def on_withdraw(reply: Reply, season: Season) -> None:
    await reply.say(await seasons.withdraw(reply.host, season.id, reply.person))


async def on_end(reply: Reply, season: Season) -> None:
    await reply.say(await seasons.end(reply.host, season.id, choosing.person(reply, season)))


async def on_cut_short(reply: Reply, season: Season) -> None:
    await reply.say(await seasons.cut_short(reply.host, season.id, choosing.person(reply, season)))


class SeasonCommands(ServerCommands):
    def __init__(self, host: Host, every: EveryGame) -> None:
        super().__init__(host, "season", mark("A league or a tournament of several games"))
        self.add(_new(every), start, show_standings, show_status, settle, drop, end, move)
