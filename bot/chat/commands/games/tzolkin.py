"""`/tzolkin`: the commands that belong to this one game."""

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.cards import more, turn_panel
from bot.chat.commands.games.common import (
    SHORT_TEXT,
    learn_command,
    new_command,
    rules_command,
)
from bot.chat.commands.playing import completions, steps_in, suggestions, take_steps
from bot.chat.commands.slash import Meanings, ServerCommands, slash
from bot.chat.commands.variants import Variant
from bot.chat.ui.reply import Reply
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.person import Person
from bot.host.play import drafts, views
from bot.host.refusals import Refusal
from bot.store.models import Table
from engine.language import mark, tr
from engine.typed import split
from engine.tzolkin.expansion.components import MOST_PLAYERS
from engine.tzolkin.model.components import HANDICAP
from engine.tzolkin.rules import NAME
from engine.tzolkin.wording.parsing.reading import both_workers


def _module(name: str, description: str, needed_by: int | None = None) -> Variant:
    whole = "" if name == "expansion" else "expansion"
    return Variant(
        name, bool, False, description, lambda is_on: name if is_on else "", needed_by, whole
    )


VARIANTS = (
    _module("expansion", mark("All four parts of Tribes & Prophecies")),
    _module("tribes", mark("Each player leads a tribe that bends one rule")),
    _module("prophecies", mark("Three calamities, with points for those who prepare")),
    _module("buildings", mark("Eight more buildings, with income and renovation")),
    _module("quick", mark("Quick actions; always on with five seats"), MOST_PLAYERS),
    Variant(
        "handicap",
        bool,
        False,
        mark("For four players: the first seat gets -5 points and the fourth +2"),
        lambda is_on: "handicap" if is_on else "",
        only_for=len(HANDICAP),
    ),
)


def _with_verb(verb: str, text: str) -> str:
    """Put the verb before each step that lacks it, so that `P4, Y3` becomes `pick P4, pick Y3`."""
    return ", ".join(
        piece if piece.lower().startswith((verb, "end")) or not piece else f"{verb} {piece}"
        for piece in split(text)
    )


def _meanings(option: str, verb: str) -> Meanings:
    return steps_in(option, partial(_with_verb, verb))


async def _suggest(verb: str, reply: Reply, typed: str) -> list[Choice[str]]:
    return suggestions(
        (text.replace(f"{verb} ", ""), remark)
        for text, remark in await completions(reply, _with_verb(verb, typed))
        if all(piece.startswith(verb) for piece in split(text))
    )


@slash(
    mark("Place workers by typing, instead of tapping"),
    suggest={"gears": partial(_suggest, "place")},
    meanings=_meanings("gears", "place"),
)
@app_commands.describe(
    gears=mark("A gear for each worker, as in P P Y; S is the start space, Q a quick space")
)
async def place(reply: Reply, gears: Range[str, 1, SHORT_TEXT]) -> None:
    await take_steps(reply, _with_verb("place", gears), NAME)


@slash(
    mark("Pick up workers by typing, instead of tapping"),
    suggest={"workers": partial(_suggest, "pick")},
    meanings=_meanings("workers", "pick"),
)
@app_commands.describe(workers=mark("Their spaces, as in P4, Y3; or Y3 Y2 for a lower action"))
async def pickup(reply: Reply, workers: Range[str, 1, SHORT_TEXT]) -> None:
    table = await reply.table_here(NAME)
    await turn_panel.move(reply, table.id, partial(_pick_up, _with_verb("pick", workers)))


async def _pick_up(text: str, host: Host, table: Table, person: Person) -> drafts.Moved:
    """Pick up workers. If `T4 T3` could have meant two, tell the player and offer both."""
    sight = await views.private(host, table, person.id)
    both = both_workers(sight.view, split(text)) if sight.seat and sight.seat.call else None
    try:
        moved = await drafts.add(host, table, person, text, queue=True)
    except Refusal as refusal:
        if both is None:
            raise
        raise Refusal(
            f"{refusal} {both.detail} " + tr("For both, put a comma between them.")
        ) from refusal
    if both is None or moved.table.turn > table.turn:
        return moved
    return moved._replace(notice=f"{moved.notice} {both.detail}".strip(), instead=both)


@slash(
    mark("Beg for corn, at the price of a temple step"),
    suggest={"temple": partial(_suggest, "beg")},
    meanings=_meanings("temple", "beg"),
)
@app_commands.describe(temple=mark("The temple in which you step down"))
async def beg(reply: Reply, temple: Range[str, 1, SHORT_TEXT]) -> None:
    await take_steps(reply, _with_verb("beg", temple), NAME)


@slash(
    mark("See where your workers will be, what they will earn, and the corn you owe"),
    name="forecast",
)
@app_commands.describe(days=mark("How far to look (5)"), player=mark("Whose workers (yours)"))
async def show_forecast(
    reply: Reply, days: Range[int, 1, 10] = more.FORECAST_DAYS, player: discord.User | None = None
) -> None:
    table = await reply.table_here(NAME)
    seat = table.seat_of(player.id) if player else None
    if player and not seat:
        raise Refusal(tr("{name} has no seat in this game.", name=escaped(player.display_name)))
    await more.forecast(reply, table, seat.number if seat else None, days)


class TzolkinCommands(ServerCommands):
    def __init__(self, host: Host) -> None:
        super().__init__(host, NAME, mark("Tzolk'in: The Mayan Calendar"), in_dms=True)
        game = host.games[NAME]
        explain = rules_command(game, mark("A rule, gear, space, temple, technology or tile"))
        self.add(new_command(game, VARIANTS), place, pickup, beg, show_forecast, explain)
        self.add(learn_command(game))
