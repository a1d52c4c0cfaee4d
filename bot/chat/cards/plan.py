"""The private card on which a player plans ahead."""

from collections.abc import Awaitable, Callable, Mapping

from discord import ButtonStyle, ui
from msgspec.structs import replace

from bot.chat.cards import questions, turn_panel
from bot.chat.cards.questions import Asking
from bot.chat.ui import admission, controls, phrasing
from bot.chat.ui.controls import Card, Item, Upload, button, control_id, option, text
from bot.chat.ui.reply import Reply
from bot.host.host import Host
from bot.host.person import Person
from bot.host.play import plans, views
from bot.host.play.retracing import Retraced
from bot.host.play.snapshots import Damaged
from bot.host.play.views import Sight
from bot.host.refusals import Refusal
from bot.store.models import Seat, Table
from engine.language import tr
from engine.wording import Menu, Story

# With a question's, these add up to less than Discord's limit on a message's text.
_HEAD, _STORY, _ADVICE = 1300, 880, 200


async def change(
    reply: Reply,
    table_id: int,
    make: Callable[[Host, Table, Person], Awaitable[plans.Planned]] = plans.look,
    page: str = "",
    part: str = "",
) -> None:
    """Try a change to the plan, then show the plan, or the game if the player has no plan.

    The card is shown whether the change is made or refused.
    """
    async with reply.host.locked(table_id) as table:
        await admission.admit(reply, table)
        try:
            done = await make(reply.host, table, reply.person)
        except Damaged:
            raise
        except Refusal as refusal:
            reply.was_refused = True
            done = plans.Planned(table, None, f"⚠️ {refusal}")
    sight = None
    if done.table.started_at is not None and not done.has_played:
        sight = await views.planned(reply.host, done.table, reply.person.id, done.state)
    if not (sight and sight.plan):
        has_more = done.table.turn > table.turn + 1
        await turn_panel.show_table(
            reply, done.table, done.notice, catch_up=has_more, state=done.state
        )
        return
    menu = sight.game.wording.menu(sight.view, page) if sight.plan.turn else None
    part = part if part or menu else "standings"
    uploads, notice = await questions.illustrated(reply, sight, menu, part, done.notice)
    await reply.show(
        card(sight, menu, page, notice, uploads, reply.host.emojis.get(table.game, {}))
    )


def card(
    sight: Sight,
    menu: Menu | None,
    page: str,
    notice: str,
    uploads: list[Upload],
    emojis: Mapping[str, str],
) -> Card:
    seat, plan, wording = sight.seat, sight.plan, sight.game.wording
    assert seat is not None
    assert plan is not None
    asking = Asking(sight.table.id, plan.mark, "plan", emojis)
    if menu:
        menu = replace(menu, is_final=False)  # Every step of a plan can be undone.
    head = [
        notice,
        tr("**Plan · {when}**", when=wording.when(sight.view)),
        tr("-# Only you see this plan. The others stand still in it, and nothing has been played."),
        _cut(seat, plan),
        wording.status(sight.view, emojis),
    ]
    items = [
        *controls.gallery(uploads),
        asking.view_menu(sight, page, can_explain=menu is not None),
        text(*head, limit=_HEAD),
        *(asking.question(menu) if menu else [text(tr("**You have no more turns to plan.**"))]),
        *_so_far(sight, plan),
    ]
    can_clear = bool(plan.change) or (plans.can_undo(plan) and not plan.turns[-1].queued)
    steps = []
    if plans.can_undo(plan) or can_clear:
        steps = [
            button(tr("Undo"), asking.id("undo"), disabled=not plans.can_undo(plan)),
            button(tr("Start over"), asking.id("reset"), disabled=not can_clear),
        ]
    if menu and menu.finish:
        items += questions.warnings(menu)
        # It comes last, or a second tap would find Undo in its place.
        steps.append(
            asking.button(replace(menu.finish, label=tr("End planned turn")), ButtonStyle.primary)
        )
    items += [*controls.rows(steps), *_queue(sight, seat, plan)]
    return Card(controls.fitted(items), uploads)


def _cut(seat: Seat, plan: Retraced) -> str:
    if not plan.change:
        return ""
    line = tr("⚠️ **The rest of your plan no longer holds.** {reason}", reason=plan.change)
    if plans.queued_rounds(plan.whole) < plans.queued_rounds(seat.plan.turns):
        line += " " + tr(
            "It stays queued in case it holds again in time, unless you change the plan."
        )
    return line


def _so_far(sight: Sight, plan: Retraced) -> list[Item]:
    wording, names = sight.game.wording, phrasing.names(sight.table)
    before, *whole = (wording.narrate(events, names) for events in plan.told)
    stories = [replace(before, headline=tr("Before your turn"))] if before.milestone else []
    for turn, story in zip(plan.whole, whole, strict=True):
        stories.append(phrasing.as_queued(story) if turn.queued else story)
    if sight.draft:
        stories.append(
            Story(
                tr("{when}, so far", when=wording.when(sight.view)),
                wording.narrate(sight.draft, names).lines,
            )
        )
    return [ui.Separator(), text(phrasing.retold(stories, _STORY))] if stories else []


def _queue(sight: Sight, seat: Seat, plan: Retraced) -> list[Item]:
    """Build the advice on queueing and its buttons.

    Each button keeps its place, so that a second tap never finds another one there.
    """
    table_id, advice = sight.table.id, tr("End a planned turn, and you can queue it.")
    can_queue = any(not turn.queued for turn in plans.to_queue(seat, plan))
    if can_queue:
        advice = tr(
            "**Queue** plays up to {most} turns, each only if it holds.", most=plans.MOST_QUEUED
        )
        if seat.call:
            advice += " " + tr(
                "The turn that is due is played at once, as a real move with no Undo."
            )
    elif plan.whole:
        advice = tr("A queued turn is played with no ping, if it holds.")
    label = tr("Queue and play now") if seat.call else tr("Queue")
    buttons = [
        button(label, control_id("queue", table_id, plan.mark), ButtonStyle.success, not can_queue),
        button(tr("Back to the game"), control_id("turn", table_id)),
    ]
    if plans.queued_rounds(seat.plan.turns):
        buttons.append(button(tr("Cancel queue"), control_id("unqueue", table_id)))
    allowance = _allowance(sight, seat) if plan.whole else []
    return [text(f"-# {advice}", limit=_ADVICE), *allowance, ui.ActionRow(*buttons)]


def _allowance(sight: Sight, seat: Seat) -> list[Item]:
    planner = sight.game.rules.PLANNER
    assert planner is not None
    options = [
        option(label, str(amount), is_chosen=amount == seat.plan.allowance)
        for amount, label in planner.ALLOWANCES.items()
    ]
    custom_id = control_id("allow", sight.table.id)
    return [ui.ActionRow(controls.drop_down(tr("If a price differs…"), custom_id, options))]
