"""The private card with the coach's suggestions."""

from discord import ButtonStyle, ui

from bot.chat.cards import rules, turn_panel
from bot.chat.ui.controls import Card, Item, button, control_id, text
from bot.chat.ui.reply import Reply
from bot.host.coaching import suggestions
from bot.host.play.snapshots import Damaged
from bot.host.refusals import Refusal
from bot.store.models import Table

_EACH = 1150


async def suggest(reply: Reply, table: Table) -> None:
    host = reply.host
    try:
        table, seat, view = await suggestions.ask(host, table.id, reply.person)
    except Damaged:
        raise
    except Refusal as refusal:
        await turn_panel.show_table(reply, await host.table(table.id), f"⚠️ {refusal}")
        return
    coach = suggestions.coach_at(host, table)
    assert coach is not None
    assert seat.call is not None
    items: list[Item] = [
        text(
            f"**{host.games[table.game].wording.when(view)} · Suggestions**",
            "-# Each has the final score that I would expect if you played on well. "
            "The channel will see that you asked, but not what I said.",
        )
    ]
    for place, advice in enumerate(seat.call.advice):
        headline, *facts = coach.reasons(view, advice)
        title = f"**{place + 1}. {headline}** Expect {round(advice.score)} VP."
        is_final = len(advice.steps) == 1
        label = f"Play {place + 1}, which is final" if is_final else f"Load {place + 1}"
        load = control_id("load", table.id, seat.revision, place)
        items += [
            text(title, *(f"- {fact}" for fact in facts), limit=_EACH),
            ui.ActionRow(button(label, load, ButtonStyle.primary)),
        ]
    # Back is not first in its row, where End turn is about to be.
    back = button("Back to my turn", control_id("turn", table.id))
    await reply.show(Card([*items, ui.Separator(), ui.ActionRow(rules.how_to_play(table), back)]))
