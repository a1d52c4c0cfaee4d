"""The private turn panel."""

from collections.abc import Awaitable, Callable, Sequence

from discord import ButtonStyle, ui

from bot.chat.cards import ballots, lobby
from bot.chat.ui import controls, drawing, limits, phrasing
from bot.chat.ui.controls import Card, Item, Upload, button, control_id, option, text
from bot.chat.ui.reply import Reply
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.person import Person
from bot.host.play import drafts, views
from bot.host.play.snapshots import Damaged
from bot.host.play.views import Sight
from bot.host.refusals import Refusal
from bot.host.tables import ending
from bot.store.models import Seat, Table
from engine.wording import Choice, Group, Menu, Story

EXPLAIN = "explain"

# These add up to less than Discord's limit on a message's text.
_HEAD, _QUESTION, _DRAFT, _WARNINGS, _VOTE = 1400, 900, 950, 450, 240
_RECAP, _LEAST_RECAP = 1200, 100


async def move(
    reply: Reply, table_id: int, make: Callable[[Host, Table, Person], Awaitable[drafts.Moved]]
) -> None:
    """Whether a move is taken or refused, the player sees how things now stand."""
    async with reply.host.locked(table_id) as table:
        reply.admit(table)
        try:
            moved = await make(reply.host, table, reply.person)
        except Damaged:
            raise
        except Refusal as refusal:
            moved = drafts.Moved(table, None, f"⚠️ {refusal}")
    await show_table(reply, moved.table, moved.notice, state=moved.state)


async def show_after(reply: Reply, table_id: int, move: Awaitable[str]) -> None:
    """The same for any other change."""
    try:
        notice = await move
    except Refusal as refusal:
        notice = f"⚠️ {refusal}"
    await show_table(reply, await reply.host.table(table_id), notice)


async def show_table(
    reply: Reply,
    table: Table,
    notice: str = "",
    page: str = "",
    part: str = "",
    catch_up: bool = False,
    state: object = None,
) -> None:
    """`page` is a page of the question's menu; `part` replaces the picture that suits it."""
    if table.started_at is None:
        await reply.show(lobby.card(reply.host, table, notice))
        return
    sight = await views.private(reply.host, table, reply.person.id, state)
    seat, wording = sight.seat, sight.game.wording
    menu = wording.menu(sight.view, page) if seat and seat.call else None
    if menu and part == EXPLAIN:
        notice = phrasing.explained(wording.explain(menu.topic)[0])
    parts = [part] if part in sight.game.pictures.PARTS else menu.pictures if menu else []
    if parts and not drawing.is_allowed(reply, table):
        parts, notice = [], f"{notice}\n-# {drawing.TOO_MANY}".strip()
    uploads = await drawing.if_possible(reply.host, sight, parts)
    if seat and menu:
        card = turn_card(sight, seat, menu, page, notice, uploads)
    else:
        card = _waiting_card(sight, notice, uploads, _ways_back(reply, table), reply.person.id)
    if catch_up and seat:
        missed = await views.since_last_move(reply.host, table, seat)
        card = with_recap(
            card, phrasing.stories(table, wording, table.turn - len(missed) + 1, missed)
        )
    await reply.show(card)


def with_recap(card: Card, stories: Sequence[Story]) -> Card:
    """It gets whatever room the rest of the card leaves."""
    title = "Since you last moved:"
    room = min(_RECAP, limits.LAYOUT_TEXT - card.view().content_length() - len(title) - 1)
    if not stories or room < _LEAST_RECAP:
        return card
    return card._replace(items=[text(title, phrasing.retold(stories, room)), *card.items])


def _own_lines(sight: Sight) -> list[str]:
    note = sight.seat.note if sight.seat else ""
    return [
        sight.game.wording.status(sight.view),
        f"Your note: {escaped(note)}" * bool(note),
    ]


def _standing_menu(sight: Sight) -> list[Item]:
    standing = sight.game.wording.standing(sight.view)
    if standing is None or sight.seat is None or sight.table.closed_at is not None:
        return []
    chosen = sight.seat.preferences.get(standing.name, next(iter(standing.answers)))
    detail = f"{standing.prompt}. Only you see this, and you can change it."
    options = [option(label, it, detail, it == chosen) for it, label in standing.answers.items()]
    menu = controls.drop_down(standing.prompt, control_id("prefer", sight.table.id), options)
    return [text(f"{standing.prompt}, when this round ends:"), ui.ActionRow(menu)]


def _view_menu(sight: Sight, custom_id: str, can_explain: bool) -> Item:
    options = [option(title, part) for part, title in sight.game.pictures.PARTS.items()]
    options += [option("Explain this", EXPLAIN)] * can_explain
    return ui.ActionRow(controls.drop_down("View…", custom_id, options))


def _votes(table: Table, user_id: int) -> list[Item]:
    """One at a time, since a card has little room. Those that await this person come first."""
    unanswered = ballots.awaiting(table, user_id)
    for vote in (unanswered or table.votes)[:1]:
        others = " `/game list` shows the other open votes." * (len(table.votes) > 1)
        line = text(ballots.in_brief(table, vote, user_id) + others, limit=_VOTE)
        return [line, ui.ActionRow(*ballots.buttons(table, vote))] if unanswered else [line]
    return []


def _ways_back(reply: Reply, table: Table) -> list[Item]:
    person = reply.person
    if table.ending and (person.is_manager or person.id in table.ending.ender_ids):
        is_possible = not ending.why_not_reopen(reply.host, table)
        return [button("Reopen", control_id("reopen", table.id))] * is_possible
    if table.seat_owned_by(person.id):
        return [button("Take my seat back", control_id("reclaim", table.id))]
    has_claim = table.closed_at is None and bool(table.claim_of(person.id))
    return [button("Ask for my seat back", control_id("askback", table.id))] * has_claim


def _waiting_card(
    sight: Sight, notice: str, uploads: list[Upload], ways_back: list[Item], user_id: int
) -> Card:
    wording, table = sight.game.wording, sight.table
    if sight.result:
        state = phrasing.final_standings(table, sight.result)
    elif table.status == "finished":
        state = phrasing.concession(table)
    elif table.status == "playing":
        state = f"**{wording.when(sight.view)} · {phrasing.waiting_for(sight)}**"
    elif table.status == "paused":
        state = f"**{wording.when(sight.view)} · Paused.** `/game resume` carries on."
    else:
        state = "**This game was ended early.**"
    buttons = [button("Refresh", control_id("turn", table.id)), *ways_back]
    return Card(
        [
            *controls.gallery(uploads),
            text(notice, state, _parked(table), *_own_lines(sight), limit=2 * _HEAD),
            *_votes(table, user_id),
            *_standing_menu(sight),
            _view_menu(sight, control_id("view", table.id, 0, ""), can_explain=False),
            ui.ActionRow(*buttons),
        ],
        uploads,
    )


def _parked(table: Table) -> str:
    """Nothing else can tell them, since the channel is closed to the bot."""
    advice = "⚠️ I cannot post in this game's channel. I will keep trying, or use `/game move`."
    return advice * (table.parked == "channel" and table.closed_at is None)


def turn_card(
    sight: Sight, seat: Seat, menu: Menu, page: str, notice: str, uploads: list[Upload]
) -> Card:
    wording, view, ids = sight.game.wording, sight.view, (sight.table.id, seat.revision)
    title = f"**{wording.when(view)} · {wording.task(view)}**"
    # The picture comes first: on a phone, what stands above it is off the screen.
    items = [
        *controls.gallery(uploads),
        _view_menu(sight, control_id("view", *ids, page), can_explain=True),
        text(notice, title, _parked(sight.table), *_own_lines(sight), limit=_HEAD),
        *_votes(sight.table, seat.user_id or 0),
        text(f"**{menu.prompt}**", *menu.notes, limit=_QUESTION),
    ]
    for number, group in enumerate(menu.groups):
        items += _answers(group, number, ids)
    return Card(
        items + _draft(sight, seat, ids) + _standing_menu(sight) + _finish(menu, ids), uploads
    )


def _choice_button(choice: Choice, ids: tuple[int, int], style: ButtonStyle) -> Item:
    if choice.steps:
        return button(choice.label, control_id("step", *ids, choice.steps), style)
    style = ButtonStyle.secondary if choice.aside else style
    return button(choice.label, control_id("page", *ids, choice.page), style)


def _answers(group: Group, number: int, ids: tuple[int, int]) -> list[Item]:
    if not group.title:
        buttons = [_choice_button(it, ids, ButtonStyle.primary) for it in group.choices]
        return controls.rows(buttons, across=2 if len(buttons) > 3 else 3)
    verb = "step" if group.choices[0].steps else "page"
    options = [option(it.label, it.steps or it.page, it.detail) for it in group.choices]
    return [ui.ActionRow(controls.drop_down(group.title, control_id(verb, *ids, number), options))]


def _draft(sight: Sight, seat: Seat, ids: tuple[int, int]) -> list[Item]:
    if not seat.draft:
        return []
    lines = [
        f"- {line}"
        for line in sight.game.wording.narrate(sight.draft, phrasing.names(sight.table)).lines
    ]
    if queued := seat.draft[-1].queued:
        lines.append(f"Then: `{', '.join(queued)}`")
    is_fixed = not drafts.undoable(seat)
    return [
        ui.Separator(),
        text("So far, seen only by you:", *lines, limit=_DRAFT),
        ui.ActionRow(
            button("Undo", control_id("undo", *ids), disabled=is_fixed),
            button("Start over", control_id("reset", *ids), disabled=is_fixed),
        ),
    ]


def _finish(menu: Menu, ids: tuple[int, int]) -> list[Item]:
    if menu.finish is None:
        return []
    warnings = (
        [text(*(f"⚠️ {it}" for it in menu.warnings), limit=_WARNINGS)] if menu.warnings else []
    )
    finish = _choice_button(menu.finish, ids, ButtonStyle.success)
    return [ui.Separator(), *warnings, ui.ActionRow(finish)]
