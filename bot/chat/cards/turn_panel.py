"""The private turn panel."""

from collections.abc import Awaitable, Callable, Mapping, Sequence

from discord import ButtonStyle, ui
from msgspec.structs import replace

from bot.chat.cards import ballots, board, lobby, pencil, questions, rules
from bot.chat.cards.analysis import review
from bot.chat.cards.questions import Asking
from bot.chat.ui import admission, controls, limits, phrasing
from bot.chat.ui.controls import (
    MORE,
    NEXT_GAME,
    Card,
    Item,
    Upload,
    button,
    control_id,
    option,
    text,
)
from bot.chat.ui.reply import Reader, Reply
from bot.host.clocks.pace import spoken
from bot.host.coaching import lessons, reviews
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.people import waiting
from bot.host.person import Person
from bot.host.play import drafts, plans, views
from bot.host.play.snapshots import Damaged
from bot.host.play.views import Sight
from bot.host.refusals import Refusal
from bot.host.tables import ending
from bot.store.models import Seat, Table
from bot.store.queries import history, people
from engine.coach import Hint, Lesson
from engine.language import tr, trn
from engine.wording import Choice, Menu, Story

# With a question's, these add up to less than Discord's limit on a message's text.
_HEAD, _DRAFT, _VOTE = 1300, 850, 240
_WHOSE = 160
_RECAP, _LEAST_RECAP = 1200, 100


async def move(
    reply: Reply, table_id: int, make: Callable[[Host, Table, Person], Awaitable[drafts.Moved]]
) -> None:
    """Try a move, and show how things now stand, whether it was taken or refused."""
    async with reply.host.locked(table_id) as table:
        await admission.admit(reply, table)
        try:
            moved = await make(reply.host, table, reply.person)
        except Damaged:
            raise
        except Refusal as refusal:
            reply.was_refused = True
            moved = drafts.Moved(table, None, f"⚠️ {refusal}")
    has_more = moved.table.turn > table.turn + 1
    await show_table(
        reply,
        moved.table,
        moved.notice,
        part="board" if moved.has_found or table.is_solo else "",
        catch_up=has_more,
        state=moved.state,
        instead=moved.instead,
    )


async def show_after(
    reply: Reply, table_id: int, move: Awaitable[str], has_voted: bool = False
) -> None:
    """Await any other change to the table, and show the panel with its notice or refusal."""
    try:
        notice = await move
    except Refusal as refusal:
        notice = f"⚠️ {refusal}"
    await show_table(reply, await reply.host.table(table_id), notice, has_voted=has_voted)


async def show_table(
    reply: Reply,
    table: Table,
    notice: str = "",
    page: str = "",
    part: str = "",
    catch_up: bool = False,
    state: object = None,
    instead: Choice | None = None,
    has_voted: bool = False,
) -> None:
    card = await panel(reply, table, notice, page, part, catch_up, state, instead, has_voted)
    await reply.show(card)
    if (seat := table.seat_of(reply.person.id)) and seat.call:
        reply.revision_shown = seat.revision


async def panel(
    reply: Reader,
    table: Table,
    notice: str = "",
    page: str = "",
    part: str = "",
    catch_up: bool = False,
    state: object = None,
    instead: Choice | None = None,
    has_voted: bool = False,
) -> Card:
    """Make the person's private panel for a table, or its lobby if it has not started.

    `page` is a page of the question's menu; `part` replaces the picture that suits the question.
    """
    if table.started_at is None:
        return lobby.card(reply.host, table, reply.person, notice)
    sight = await views.private(reply.host, table, reply.person.id, state)
    seat, wording = sight.seat, sight.game.wording
    if catch_up and not notice and await people.are_damaged(reply.host.store, reply.person.id):
        notice = tr(phrasing.DAMAGED_SETTINGS)
    menu = wording.menu(sight.view, page, phrasing.names(table)) if seat and seat.call else None
    uploads, notice = await questions.illustrated(reply, sight, menu, part, notice)
    emojis = reply.host.emojis.get(table.game, {})
    link = "" if table.is_private else f" · <#{table.channel_id}>"
    if reply.channel_id != table.channel_id:
        whose = phrasing.title_with_rivals(reply.host, table, reply.person.id)
        notice = f"-# {limits.clipped(whose, _WHOSE)} {phrasing.link(table)}\n{notice}".strip()
        link = ""
    if seat and menu:
        lesson = await lessons.current(reply.host, sight)
        hint = await lessons.hint(reply.host, sight)
        card = turn_card(
            sight, seat, menu, page, notice, uploads, emojis, instead, lesson, has_voted, link, hint
        )
    else:
        card = await _waiting_card(reply, sight, notice, uploads, emojis, has_voted, link)
    if catch_up and seat:
        card = with_recap(card, await _missed(reply.host, sight, seat))
    return card


async def _missed(host: Host, sight: Sight, seat: Seat) -> list[Story]:
    """Narrate the turns since the player last moved.

    Their own queued turns count as milestones, so they are among the last to lose their detail.
    """
    table, missed = sight.table, await views.since_last_move(host, sight.table, seat)
    first = table.turn - len(missed) + 1
    queued = await history.queued_turns(host.store, table.id, first)
    stories = phrasing.stories(table, sight.game.wording, first, missed, queued)
    return [
        replace(story, milestone=True) if queued.get(number) == seat.number else story
        for number, story in enumerate(stories, first)
    ]


def with_recap(card: Card, stories: Sequence[Story]) -> Card:
    """Put a recap at the top of the card, in whatever room the rest of the card leaves."""
    title = tr("Since you last moved:")
    room = min(_RECAP, limits.LAYOUT_TEXT - card.view().content_length() - len(title) - 1)
    is_full = controls.count(card.items) >= limits.COMPONENTS
    if not stories or room < _LEAST_RECAP or is_full:
        return card
    return card._replace(items=[text(title, phrasing.retold(stories, room)), *card.items])


def _own_lines(sight: Sight, emojis: Mapping[str, str]) -> list[str]:
    note = sight.seat.note if sight.seat else ""
    return [
        *_plan_lines(sight),
        sight.game.wording.status(sight.view, emojis),
        tr("Your note: {note}", note=escaped(note)) if note else "",
        _time_bank(*sight.time_left) if sight.time_left else "",
    ]


def _time_bank(bank: float, absence: float) -> str:
    line = (
        tr("-# Your time bank has {time} left.", time=spoken(bank))
        if bank
        else tr("-# Your time bank is empty.")
    )
    return (
        line + " " + tr("You can be away for {time} at no cost.", time=spoken(absence))
        if absence
        else line
    )


def _standing_menu(sight: Sight) -> list[Item]:
    standing = sight.game.wording.standing(sight.view)
    if standing is None or sight.seat is None or sight.table.closed_at is not None:
        return []
    chosen = sight.seat.preferences.get(standing.name, next(iter(standing.answers)))
    detail = tr("{prompt}. Only you see this, and you can change it.", prompt=standing.prompt)
    options = [
        option(label, answer, detail, answer == chosen)
        for answer, label in standing.answers.items()
    ]
    menu = controls.drop_down(standing.prompt, control_id("prefer", sight.table.id), options)
    return [text(tr("{prompt}, when this round ends:", prompt=standing.prompt)), ui.ActionRow(menu)]


def _plan_lines(sight: Sight) -> list[str]:
    seat, plan = sight.seat, sight.plan
    if seat and sight.why_refused:
        line = phrasing.queue_stopped(sight)
        if seat.draft and seat.call is not None and seat.call.id == seat.revision:
            line += " " + tr("What still holds is waiting below.")
        return [line]
    if seat is None or plan is None:
        return []
    if queued := plans.queued_rounds(seat.plan.turns):
        line = trn(
            "You have {count} turn queued, which only you can see.",
            "You have {count} turns queued, which only you can see.",
            queued,
        )
        if plans.queued_rounds(plan.whole) < queued:
            line += " " + tr(
                "As things stand it would not all be played. {reason}", reason=plan.change
            )
        return [line]
    if seat.call is not None and plan.whole:
        return [tr("Your plan for this turn still holds. **Plan ahead** lets you play it.")]
    return []


def _plan_buttons(sight: Sight) -> list[Item]:
    if sight.seat is None or not sight.can_plan:
        return []
    buttons = [button(tr("Plan ahead"), control_id("plan", sight.table.id))]
    if plans.queued_rounds(sight.seat.plan.turns):
        buttons.append(button(tr("Cancel queue"), control_id("unqueue", sight.table.id)))
    return buttons


def _votes(table: Table, user_id: int, has_voted: bool) -> list[Item]:
    """Show one vote, since a card has little room. Those that await this person come first.

    Straight after an answer the buttons are disabled, or a second tap would answer the next vote.
    """
    unanswered = table.votes_awaiting(user_id)
    for vote in (unanswered or table.votes)[:1]:
        others = (
            " " + tr("`/game list` shows the other open votes.") if len(table.votes) > 1 else ""
        )
        if has_voted and unanswered:
            others = " " + tr("Open your panel again to answer it.")
        line = text(ballots.in_brief(table, vote, user_id) + others, limit=_VOTE)
        if not (unanswered or has_voted):
            return [line]
        return [line, ui.ActionRow(*ballots.buttons(table, vote, disabled=has_voted))]
    return []


def _ways_back(reply: Reader, table: Table) -> list[Item]:
    person = reply.person
    if table.ending and (person.is_manager or person.id in table.ending.ender_ids):
        if ending.why_not_reopen(reply.host, table):
            return []
        return [button(tr("Reopen"), control_id("reopen", table.id))]
    if table.seat_owned_by(person.id):
        return [button(tr("Take my seat back"), control_id("reclaim", table.id))]
    if table.closed_at is None and table.claim_of(person.id):
        return [button(tr("Ask for my seat back"), control_id("askback", table.id))]
    return []


async def _waiting_card(
    reply: Reader,
    sight: Sight,
    notice: str,
    uploads: list[Upload],
    emojis: Mapping[str, str],
    has_voted: bool,
    link: str,
) -> Card:
    wording, table = sight.game.wording, sight.table
    if sight.result:
        state = await phrasing.final_standings(reply.host, table, sight.result)
    elif table.status == "finished":
        state = await phrasing.concession(reply.host, table)
    elif table.status == "playing":
        state = f"**{wording.when(sight.view)} · {phrasing.waiting_for(sight)}**"
    elif table.status == "paused":
        state = tr("**{when} · Paused.** **More** has **Resume**.", when=wording.when(sight.view))
    else:
        state = tr("**This game was ended early.**")
    headline, _, details = state.partition("\n")
    buttons = [
        button(tr("Refresh"), control_id("turn", table.id)),
        *await _next_game(reply, table),
        *_plan_buttons(sight),
        *pencil.pencil_button(sight),
        *board.shortcuts(sight),
        *_ways_back(reply, table),
    ]
    if reviews.has_review(reply.host, table):
        buttons.append(review.review_button(table))
    buttons += [*_for_beginners(sight), more_button(table)]
    return Card(
        [
            *controls.gallery(uploads),
            text(
                notice,
                f"{headline}{link}\n{details}".rstrip(),
                _parked(table),
                *_own_lines(sight, emojis),
                limit=2 * _HEAD,
            ),
            *_votes(table, reply.person.id, has_voted),
            *_standing_menu(sight),
            Asking(table.id, 0).view_menu(sight, "", can_explain=False),
            *controls.rows(buttons),
        ],
        uploads,
    )


async def _next_game(reader: Reader, table: Table) -> list[Item]:
    """Offer the next game, if another one is waiting for this person."""
    games = await waiting.waiting_games(reader.host, reader.person.id)
    if all(game.id == table.id for game in games):
        return []
    return [button(tr("Next game"), control_id(NEXT_GAME, table.id), ButtonStyle.success)]


def more_button(table: Table) -> Item:
    return button(tr("More"), control_id(MORE, table.id))


def _for_beginners(sight: Sight) -> list[Item]:
    """Keep the rules at hand in a game's first round and in a lesson. More always has them."""
    is_early = sight.table.is_lesson or sight.game.rules.round_of(sight.view) <= 1
    return [rules.how_to_play(sight.table)] if is_early and sight.table.closed_at is None else []


def _parked(table: Table) -> str:
    """Warn if the bot cannot post in the table's channel, since no post can say so."""
    if table.parked == "channel" and table.closed_at is None and not table.is_private:
        return tr(
            "⚠️ I cannot post in this game's channel. I will keep trying, or use `/game move`."
        )
    return ""


def turn_card(
    sight: Sight,
    seat: Seat,
    menu: Menu,
    page: str,
    notice: str,
    uploads: list[Upload],
    emojis: Mapping[str, str] = {},
    instead: Choice | None = None,
    lesson: Lesson | None = None,
    has_voted: bool = False,
    link: str = "",
    hint: Hint | None = None,
) -> Card:
    wording, view = sight.game.wording, sight.view
    asking = Asking(sight.table.id, seat.revision, emojis=emojis)
    title = f"**{wording.when(view)} · {wording.task(view)}**{link}"
    taught = f"🎓 **{lesson.title}**\n{lesson.text}" if lesson else ""
    taught = "\n".join(f"> {line}" for line in taught.splitlines())
    if hint:
        taught = f"{taught}\n💡 **{hint.move}** {hint.reason}".lstrip()
    # The picture comes first: on a phone, what stands above it is off the screen.
    head = [
        *controls.gallery(uploads),
        asking.view_menu(sight, page, can_explain=True),
        text(notice, title, _parked(sight.table), *_own_lines(sight, emojis), taught, limit=_HEAD),
    ]
    if instead:
        head.append(ui.ActionRow(button(instead.label, asking.id("instead", instead.steps))))
    if hint and not (menu.finish and hint.steps == (menu.finish.steps,)):
        head.append(ui.ActionRow(_hint_button(hint, asking)))
    vote = _votes(sight.table, seat.user_id or 0, has_voted)
    body = [*asking.question(menu), *_draft(sight, seat, asking), *_standing_menu(sight)]
    extras = [*_plan_buttons(sight), *pencil.pencil_button(sight), *board.shortcuts(sight)]
    extras += _for_beginners(sight)
    items = controls.fitted([*head, *vote, *body, *_finish(sight, menu, asking, extras)])
    if controls.count(items) > limits.COMPONENTS:
        # The turn itself must fit. The vote is in the channel too, and the extras come back.
        items = controls.fitted([*head, *body, *_finish(sight, menu, asking, [])])
    return Card(items, uploads)


def _hint_button(hint: Hint, asking: Asking) -> Item:
    """Make a button for the hint's steps, or for as many of them as fit in an id."""
    steps = list(hint.steps)
    while len(asking.id("hint", ", ".join(steps))) > limits.CONTROL_ID:
        steps.pop()
    return button(tr("Do that"), asking.id("hint", ", ".join(steps)), ButtonStyle.success)


def _draft(sight: Sight, seat: Seat, asking: Asking) -> list[Item]:
    if not seat.draft:
        return []
    lines = [
        f"- {line}"
        for line in sight.game.wording.narrate(sight.draft, phrasing.names(sight.table)).lines
    ]
    if queued := seat.draft[-1].queued:
        lines.append(tr("Then: `{steps}`", steps=", ".join(queued)))
    is_fixed = not drafts.undoable(seat)
    return [
        ui.Separator(),
        text(tr("So far, seen only by you:"), *lines, limit=_DRAFT),
        ui.ActionRow(
            button(tr("Undo"), asking.id("undo"), disabled=is_fixed),
            button(tr("Start over"), asking.id("reset"), disabled=is_fixed),
        ),
    ]


def _finish(sight: Sight, menu: Menu, asking: Asking, extras: Sequence[Item]) -> list[Item]:
    """Build the panel's last rows of buttons.

    End turn is always first in the last row. On every other card that place holds a harmless
    button, in case of a double tap.
    """
    if menu.finish is None:
        buttons = [more_button(sight.table), *extras]
    else:
        finish = asking.button(menu.finish, ButtonStyle.success)
        buttons = [finish, *extras, more_button(sight.table)]
    if sight.table.has_suggest and sight.game.computer.COACH is not None:
        buttons.insert(2, button(tr("Suggest"), control_id("suggest", sight.table.id)))
    rows = controls.rows(buttons)[::-1]
    return [ui.Separator(), *questions.warnings(menu), *rows] if menu.finish else rows
