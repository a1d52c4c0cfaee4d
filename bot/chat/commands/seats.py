"""The `/game` commands that change who plays."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.commands.slash import as_typed, slash
from bot.chat.ui.descriptions import composed
from bot.chat.ui.reply import Reply
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.refusals import Refusal, require_under_way
from bot.host.tables import conceding, lobby, returning, seating
from bot.store.models import Occupant, Seat, Table
from bot.store.names import level_name
from engine.language import mark, tr
from engine.matching.vocabulary import fold
from engine.phrasing import either
from renderer.palette import SEATS

_SUCCESSORS = {
    "substitute": mark("The person who takes the seat"),
    "computer": mark("Or the level of the computer that takes it (normal)"),
}


def _successor(
    host: Host, table: Table, substitute: discord.User | None, level: str | None
) -> Occupant:
    if substitute is None:
        return seating.computer(host, table, level)
    if level:
        raise Refusal(tr("Name a `substitute` or a `computer`, but not both."))
    if substitute.bot:
        raise Refusal(
            tr(
                "{name} is a bot. For my own players, use `computer`.",
                name=escaped(substitute.display_name),
            )
        )
    member: discord.abc.User = substitute
    if not isinstance(member, discord.Member):
        raise Refusal(tr("{name} is not in this server.", name=escaped(substitute.display_name)))
    return Occupant(substitute.id, substitute.display_name)


def _seat_label(seat: Seat) -> str:
    return f"{seat.shown_name} ({tr(SEATS[seat.number].name).lower()})"


def _named_seat(table: Table, typed: str) -> Seat:
    """Find a seat by colour, mention or name, which works even if its player left the server."""
    wanted = fold(typed).strip().removeprefix("@").replace("<@!", "<@")
    for spell in (
        lambda seat: SEATS[seat.number].name,
        lambda seat: tr(SEATS[seat.number].name),
        lambda seat: f"<@{seat.user_id or seat.owner_id}>",
        _seat_label,
        lambda seat: seat.shown_name,
    ):
        if len(found := [seat for seat in table.seats if fold(spell(seat)) == wanted]) == 1:
            return found[0]
    players = either([escaped(_seat_label(seat)) for seat in table.seats])
    raise Refusal(
        tr("I do not know which seat that is. Choose {players} from the list.", players=players)
    )


def _levels(host: Host) -> list[Choice[str]]:
    levels = dict.fromkeys(level for game in host.games.values() for level in game.computer.LEVELS)
    return [Choice(name=composed(partial(level_name, level)), value=level) for level in levels]


async def _seats(reply: Reply, typed: str) -> list[Choice[str]]:
    table = await reply.table_if_any()
    return [
        Choice(name=_seat_label(seat), value=SEATS[seat.number].name)
        for seat in (table.seats if table and table.status != "lobby" else ())
        if fold(typed).removeprefix("@") in fold(_seat_label(seat))
    ]


@slash(
    mark("Hand your seat to a substitute or to the computer, or concede"),
    choices={"computer": _levels},
)
@app_commands.describe(
    **_SUCCESSORS, concede=mark("Give up for good: the game counts, and you are last")
)
async def leave(
    reply: Reply,
    substitute: discord.User | None = None,
    computer: str | None = None,
    concede: bool = False,
) -> None:
    host, table = reply.host, await reply.table_here()
    if table.status == "lobby":
        await reply.say(await lobby.leave(host, table.id, reply.person))
        return
    if concede and (substitute or computer):
        raise Refusal(tr("To concede, leave out `substitute` and `computer`. Nothing was changed."))
    if concede:
        await reply.say(await conceding.concede(host, table.id, reply.person))
        return
    successor = _successor(host, table, substitute, computer)
    await reply.say(await seating.leave(host, table.id, reply.person, successor))


async def _replacing(reply: Reply, options: Mapping[str, Any]) -> list[str]:
    """Give the meanings of `/game replace`: as typed, and by the seat's number.

    A seat has several names, and the first copy of the command changes one of them.
    """
    meanings = await as_typed(reply, options)
    with suppress(Refusal):
        seat = _named_seat(await reply.table_here(), options["player"])
        meanings += await as_typed(reply, {**options, "player": seat.number})
    return meanings


@slash(
    mark("Hand an overdue player's seat to someone else"),
    pick={"player": _seats},
    choices={"computer": _levels},
    meanings=_replacing,
)
@app_commands.describe(player=mark("Whose seat"), **_SUCCESSORS)
async def replace(
    reply: Reply,
    player: Range[str, 1, 100],
    substitute: discord.User | None = None,
    computer: str | None = None,
) -> None:
    host, table, person = reply.host, await reply.table_here(), reply.person
    require_under_way(table)
    seat = _named_seat(table, player)
    if seat.owner_id == person.id and not (substitute or computer):
        await reply.say(await seating.reclaim(host, table.id, person))
        return
    claim = table.claim_of(person.id)
    if claim and claim.seat == seat.number and not (substitute or computer or person.is_manager):
        await reply.say(await returning.ask(host, table.id, person))
        return
    successor = _successor(host, table, substitute, computer)
    await reply.say(await seating.ask(host, table.id, person, seat.number, successor))


COMMANDS = (leave, replace)
