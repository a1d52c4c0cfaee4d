"""Asking once before a tap does something at a table that cannot be taken back."""

import discord
from discord import ButtonStyle, ui

from bot.chat.cards import ballots, history, turn_panel
from bot.chat.ui.controls import MORE, Card, Item, button, control_id, text
from bot.chat.ui.onlooker import Onlooker
from bot.chat.ui.reply import Reply, UnknownControl
from bot.host.refusals import Refusal, require_seat, require_under_way
from bot.host.tables import channels, conceding
from bot.host.voting import rewinding, votes
from bot.store.models import Table
from engine.language import tr

ASK, SURE = "ask", "sure"
_KINDS = discord.ChannelType
_PLACES = (_KINDS.text, _KINDS.news, _KINDS.public_thread, _KINDS.news_thread)


def asking(label: str, table: Table, deed: str, style: ButtonStyle = ButtonStyle.secondary) -> Item:
    """Make the button that leads to the question."""
    return button(label, control_id(ASK, table.id, deed), style)


def card(table: Table, lines: list[str], *answers: Item) -> Card:
    """Make a question's card. Back comes first, where a second tap is most likely to land."""
    back = button(tr("Back"), control_id(MORE, table.id))
    return Card([text(*lines), ui.ActionRow(back, *answers)])


async def ask(reply: Reply, table: Table, deed: str) -> None:
    if deed != "export":
        require_under_way(table)
    match deed:
        case "rewind":
            lines, label = await _about_rewinding(reply, table), tr("Yes, rewind")
        case "concede":
            lines = [tr("**Concede this game?** That is final. The game counts, and you are last.")]
            label = tr("Yes, concede")
        case "end":
            is_alone = reply.person.is_manager or table.people == [reply.person.id]
            how = tr("It ends at once.") if is_alone else tr("The other players are asked.")
            lines = [tr("**End the whole game, with no result?**") + " " + how]
            label = tr("Yes, end it")
        case "export":
            lines = [
                tr(
                    "**Export the whole record?** It shows what was hidden, so this game would be "
                    "unrated if it were reopened."
                )
            ]
            label = tr("Yes, export")
        case "move":
            await reply.show(_where_to(table))
            return
        case _:
            raise UnknownControl
    sure = button(label, control_id(SURE, table.id, table.turn, deed), ButtonStyle.danger)
    await reply.show(card(table, lines, sure))


async def _about_rewinding(reply: Reply, table: Table) -> list[str]:
    rewind = await rewinding.asked_by(reply.host, table, require_seat(table, reply.person))
    has_others = len(table.people) + len(rewind.absentees) > 1
    how = (
        tr("Everyone must agree.")
        if rewind.needs_consent and has_others
        else tr("It happens at once.")
    )
    lines = [
        " ".join([tr("**Rewind to before your last turn?**"), how, tr("These turns would go:")])
    ]
    lines += ballots.undone_lines(reply.host, table, rewind.undoing)
    if table.rated and rewind.undoing.revealing:
        lines.append(tr("**The game would no longer be rated.**"))
    return lines


def _where_to(table: Table) -> Card:
    places = ui.ChannelSelect[ui.LayoutView](
        custom_id=control_id(SURE, table.id, table.turn, "move"),
        placeholder=tr("Choose a channel or thread…"),
        channel_types=list(_PLACES),
    )
    words, back = card(
        table, [tr("**Where should this game go?** The other players are asked.")]
    ).items
    return Card([words, ui.ActionRow(places), back])


async def carry_out(reply: Reply, table: Table, deed: str, at_turn: int, chosen: int = 0) -> None:
    host, person = reply.host, reply.person
    match deed:
        case "rewind":
            change = votes.ask_to_rewind(host, table.id, person, at_turn)
        case "concede":
            change = conceding.concede(host, table.id, person)
        case "end":
            change = votes.ask(host, table.id, person, "end")
        case "move":
            change = _move(reply, table, chosen)
        case "export":
            await history.export(reply, table)
            return
        case _:
            raise UnknownControl
    await turn_panel.show_after(reply, table.id, change)


async def _move(reply: Reply, table: Table, channel_id: int) -> str:
    guild = reply.interaction.guild
    place = guild.get_channel_or_thread(channel_id) if guild else None
    is_here = place is not None and place.guild.id == table.guild_id
    if not (is_here and await Onlooker.asking(reply).sees(channel_id)):
        raise Refusal(
            tr("I cannot move it there. Choose another channel, or use `/game move` in it.")
        )
    parent_id = place.parent_id if isinstance(place, discord.Thread) else None
    await channels.require_allowed(reply.host, table.guild_id, channel_id, parent_id)
    person = reply.person._replace(is_manager=reply.manages_server)
    return await votes.ask_to_move(reply.host, table.id, person, channel_id)
