"""The card for pencil marks: the board, its open cells, and a button for each mark."""

from collections.abc import Callable

from discord import ButtonStyle, ui

from bot.chat.cards import questions, rules
from bot.chat.ui import controls
from bot.chat.ui.controls import Card, Item, button, control_id, option, text
from bot.chat.ui.reply import Reply
from bot.host.people import pencil
from bot.host.play import views
from bot.host.play.views import Sight
from bot.host.refusals import Refusal, require_seat
from bot.store.models import Table
from engine.language import tr

VERB = "pencil"


def pencil_button(sight: Sight) -> list[Item]:
    is_offered = sight.game.wording.PENCIL and sight.seat and sight.table.closed_at is None
    return [button(tr("Pencil marks"), control_id(VERB, sight.table.id))] if is_offered else []


async def on_click(reply: Reply, table: Table, details: str, chosen: str | None) -> None:
    """Show the card, or change a mark.

    A button says whether its mark goes on or off, so pressing it twice does no harm.
    """
    place, _, deed = details.partition(":")
    sign, marks = deed[:1], set(deed[1:])
    if chosen or not deed:
        await show(reply, table, chosen or "")
    else:
        await edit(reply, table, place, lambda own: own | marks if sign == "+" else own - marks)


async def edit(
    reply: Reply, table: Table, place: str, change: Callable[[set[str]], set[str]]
) -> None:
    notice = ""
    try:
        await pencil.change(reply.host, table.id, reply.person, place, change)
    except Refusal as refusal:
        notice = f"⚠️ {refusal}"
    await show(reply, await reply.host.table(table.id), place, notice)


async def show(reply: Reply, table: Table, place: str = "", notice: str = "") -> None:
    marking = pencil.pencil_at(reply.host, table, reply.person)
    sight = await views.private(reply.host, table, reply.person.id)
    uploads, notice = await questions.illustrated(reply, sight, None, "board", notice)
    groups = marking.places(sight.view)
    about = tr("Note what each cell may hold. Only you see the marks, and they change nothing.")
    items = [*controls.gallery(uploads), text(notice, tr("**Pencil marks**"), about)]
    places = [choice.page for group in groups for choice in group.choices]
    shown = places.index(place) + 1 if place in places else 0
    for number, group in enumerate(groups):
        options = [
            option(choice.label, controls.stamped(choice.page, shown), choice.detail)
            for choice in group.choices
        ]
        menu = controls.drop_down(group.title, control_id(VERB, table.id, number), options)
        items.append(ui.ActionRow(menu))

    if shown:
        own = require_seat(table, reply.person).marks.get(place, "")
        switches = [
            button(f"✓ {label}", control_id(VERB, table.id, place, f"-{mark}"), ButtonStyle.primary)
            if mark in own
            else button(label, control_id(VERB, table.id, place, f"+{mark}"))
            for mark, label in marking.MARKS.items()
        ]
        every = "".join(marking.MARKS)
        switches += [
            button(
                tr("All"), control_id(VERB, table.id, place, f"+{every}"), disabled=own == every
            ),
            button(tr("Erase"), control_id(VERB, table.id, place, f"-{every}"), disabled=not own),
        ]
        items += [
            text(tr("**{place}** may hold:", place=place)),
            *controls.rows(switches, across=4),
        ]
    # Back is not first in its row, where End turn is about to be.
    back = button(tr("Back to the game"), control_id("turn", table.id))
    items += controls.rows([rules.how_to_play(table), back])
    await reply.show(Card(items, uploads))
