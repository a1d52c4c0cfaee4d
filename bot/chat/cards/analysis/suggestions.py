"""The private card with the coach's suggestions."""

from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle, ui

from bot.chat.cards import rules, turn_panel
from bot.chat.ui.controls import Card, Item, button, control_id, text
from bot.chat.ui.reply import Reply
from bot.host.coaching import suggestions
from bot.host.play.snapshots import Damaged
from bot.host.refusals import Refusal
from bot.store.models import Table
from engine.coach import Advice, AnyCoach
from engine.language import tr, trn

_LONGEST_SUGGESTION, _MOST_REASONS = 1250, 2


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
            tr("**{when} · Suggestions**", when=host.games[table.game].wording.when(view)),
            tr("-# The channel will see that you asked, but not what I said."),
        )
    ]
    advised = seat.call.advice
    for place, advice in enumerate(advised):
        # Loading leaves the last step to the player, so a lone step is played instead.
        is_final = len(advice.steps) == 1
        label = (
            tr("Play {number}, which is final", number=place + 1)
            if is_final
            else tr("Load {number}", number=place + 1)
        )
        load = control_id("load", table.id, seat.revision, place)
        items += [
            text(*_lines(coach, view, advised, place), limit=_LONGEST_SUGGESTION),
            ui.ActionRow(button(label, load, ButtonStyle.primary)),
        ]
    # Back is not first in its row, where a second tap would land on End turn.
    back = button(tr("Back to my turn"), control_id("turn", table.id))
    await reply.show(Card([*items, ui.Separator(), ui.ActionRow(rules.how_to_play(table), back)]))


def _lines(coach: AnyCoach, view: Any, advised: Sequence[Advice], place: int) -> list[str]:
    """Say how good a suggestion is, what it does, and what it has over another.

    The best is compared with the second, and each of the others with the best.
    """
    advice = advised[place]
    headline, *facts = coach.reasons(view, advice)
    lines = [f"**{place + 1}. {headline}** {_standing(advice, place)}"]
    lines += [f"- {fact}" for fact in facts]
    other = 1 if place == 0 else 0
    if other < len(advised) and (
        reasons := coach.contrast(view, advice, advised[other]).advantages
    ):
        lines.append(
            tr(
                "Unlike {number}: {reasons}",
                number=other + 1,
                reasons=" ".join(reasons[:_MOST_REASONS]),
            )
        )
    return lines


def _standing(advice: Advice, place: int) -> str:
    if place == 0 or advice.behind is None:
        return tr("Expect to finish on about {points} VP.", points=round(advice.score))
    if advice.behind.is_clear:
        return trn(
            "It plays out about {count} point worse than 1.",
            "It plays out about {count} points worse than 1.",
            round(advice.behind.gain),
        )
    return tr("It is too close to 1 to tell them apart.")
