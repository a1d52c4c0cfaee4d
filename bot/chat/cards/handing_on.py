"""Handing a seat to the computer or to a substitute by taps: one's own, or another player's."""

from discord import ButtonStyle, ui

from bot.chat.cards import confirming, turn_panel
from bot.chat.ui import reach
from bot.chat.ui.controls import Card, Item, button, control_id, text
from bot.chat.ui.reply import Reply, UnknownControl
from bot.host.clocks import agenda
from bot.host.escaping import escaped
from bot.host.refusals import Refusal, require_seat, require_under_way
from bot.host.tables import seating
from bot.store.models import Occupant, Seat, Table
from engine.language import tr

OWN, OTHERS, SUBSTITUTE, HAND_ON = "leaving", "replacing", "substitute", "handon"
_COMPUTER = 0
"""Stands for the computer where a control's id has a substitute's id."""


def _can_pick_people(reply: Reply, table: Table) -> bool:
    """Say whether Discord's list of people would show those of the table's server."""
    return reply.interaction.guild_id == table.guild_id


async def replaceable(reply: Reply, table: Table) -> list[Seat]:
    """List the seats of others that this person could hand on from here."""
    if not table.has_clock:
        return []
    clocks, found = await reply.host.clocks(table), []
    for seat in table.seats:
        if seat.computer:
            may_replace = _can_pick_people(reply, table)
        elif seat.call and not reply.person.is_manager:
            may_replace = agenda.deadline(table, seat.call, clocks[seat.number]) <= reply.host.now()
        else:
            may_replace = reply.person.is_manager
        if may_replace and seat.user_id != reply.person.id:
            found.append(seat)
    return found


def _id(verb: str, table: Table, seat: Seat, *more: object) -> str:
    """Make a control's id. It counts the handovers so far, so that no tap acts twice."""
    return control_id(verb, table.id, len(table.handovers), seat.number, *more)


def _ways(reply: Reply, table: Table, seat: Seat, label: str, title: str) -> list[Item]:
    ways: list[Item] = []
    if not seat.computer:
        ways.append(button(label, _id(HAND_ON, table, seat, _COMPUTER), ButtonStyle.danger))
    if _can_pick_people(reply, table):
        ways.append(ui.UserSelect(custom_id=_id(SUBSTITUTE, table, seat), placeholder=title))
    return [ui.ActionRow(way) for way in ways]


async def own(reply: Reply, table: Table) -> None:
    require_under_way(table)
    seat = require_seat(table, reply.person)
    lines = [
        tr(
            "**Leave this game?** You can take your seat back from the computer, or ask a "
            "substitute for it. Your plan and any unfinished turn are dropped."
        )
    ]
    if not _can_pick_people(reply, table):
        lines.append(tr("-# To choose a substitute, open this in the game's server."))
    words, back = confirming.card(table, lines).items
    ways = _ways(reply, table, seat, tr("Leave it to the computer"), tr("Or choose a substitute…"))
    await reply.show(Card([words, *ways, back]))


async def others(reply: Reply, table: Table) -> None:
    require_under_way(table)
    if not (seats := await replaceable(reply, table)):
        raise Refusal(tr("Nobody is overdue, so nobody can be replaced."))
    how = tr("A player is warned first, and keeps the seat by moving.")
    if reply.person.is_manager:
        how = tr("You have Manage Channels, so it happens at once.")
    words, back = confirming.card(
        table, [tr("**Whose seat should change hands?**") + " " + how]
    ).items
    items = [words]
    for seat in seats:
        label, title = (
            tr("Give {name}'s seat to the computer", name=seat.shown_name),
            tr("A substitute for {name}…", name=seat.shown_name),
        )
        items += [text(f"**{escaped(seat.shown_name)}**"), *_ways(reply, table, seat, label, title)]
    await reply.show(Card([*items, back]))


def _seat(table: Table, handovers: int, number: int) -> Seat:
    if number >= len(table.seats):
        raise UnknownControl
    if handovers != len(table.handovers):
        raise Refusal(tr("A seat has changed hands since, so nothing was changed."))
    return table.seats[number]


async def _substitute(reply: Reply, table: Table, user_id: int) -> Occupant:
    guild = reply.interaction.client.get_guild(table.guild_id)
    member = await reach.fetched(reply.host, guild.fetch_member, user_id) if guild else None
    if member is None or member.bot:
        raise Refusal(tr("A substitute must be a person in this game's server."))
    return Occupant(member.id, member.display_name)


async def ask(reply: Reply, table: Table, handovers: int, number: int, user_id: int) -> None:
    """Ask once about a substitute who was picked from the list, where a finger easily slips."""
    seat, name = _seat(table, handovers, number), (await _substitute(reply, table, user_id)).name
    question = tr(
        "**Give {name}'s seat to {substitute}?**",
        name=escaped(seat.shown_name),
        substitute=escaped(name),
    )
    sure = button(tr("Yes, hand it on"), _id(HAND_ON, table, seat, user_id), ButtonStyle.danger)
    await reply.show(confirming.card(table, [question], sure))


async def hand_on(reply: Reply, table: Table, handovers: int, number: int, user_id: int) -> None:
    host, person, seat = reply.host, reply.person, _seat(table, handovers, number)
    if user_id == _COMPUTER:
        successor = seating.computer(host, table, None)
    else:
        successor = await _substitute(reply, table, user_id)
    if seat.user_id == person.id:
        change = seating.leave(host, table.id, person, successor)
    else:
        change = seating.ask(host, table.id, person, seat.number, successor)
    await turn_panel.show_after(reply, table.id, change)
