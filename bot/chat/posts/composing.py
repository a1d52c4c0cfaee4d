"""What each kind of outbox row says. It is worded when sent, from the snapshot of its turn."""

from collections.abc import Awaitable, Callable

from discord.ui import Button

from bot.chat.cards import lobby
from bot.chat.posts import announcement, finale, notices, reminders, seats, turns, votes
from bot.chat.posts.announcement import Announcement
from bot.chat.ui import phrasing
from bot.chat.ui.controls import button, control_id
from bot.host.host import Host
from bot.store.models import Table
from bot.store.queries.outbox import Kind, OutboxRow
from engine.language import tr


async def compose(host: Host, table: Table, row: OutboxRow) -> Announcement | None:
    """Compose the post for an outbox row. Return None if there is no longer anything to say."""
    post = await _KINDS[row.kind](host, table, row)
    return post and _sparing(table, row, post)


def _sparing(table: Table, row: OutboxRow, post: Announcement) -> Announcement:
    """Drop a solo player's ping, unless the post is about what someone else has done."""
    is_own_doing = row.kind != "restored" and row.about.by.user_id in (None, *table.people)
    if table.is_solo and is_own_doing:
        return post._replace(
            pings=[user_id for user_id in post.pings if user_id not in table.people]
        )
    return post


def bare(table: Table, row: OutboxRow, full: Announcement | None = None) -> Announcement:
    """Make a fallback for a post that failed, with no picture and no words that a person chose."""
    called = announcement.called(table, row)
    is_news = row.kind not in ("turn", "reminder", "nudge") or table.closed_at is not None
    told = full.pings if full else row.about.people or (table.people if is_news else [])
    lines = []
    if called:
        lines.append(tr("{people}, it is your move.", people=phrasing.people(called)))
    if others := [user_id for user_id in told if user_id not in called]:
        lines.append(tr("{people}, there is news of this game.", people=phrasing.people(others)))
    content = (
        " ".join(lines or [tr("The table has changed.")])
        + " "
        + tr("`/game turn` shows how things stand.")
    )
    buttons = [control for control in full.controls if isinstance(control, Button)] if full else []
    post = Announcement(content, buttons or announcement.buttons(table, row), [*called, *others])
    return _sparing(table, row, post)


async def _lobby(host: Host, table: Table, row: OutboxRow) -> Announcement:
    items = [*lobby.buttons(table, row.nonce), *lobby.seat_menus(table)]
    guests = [
        seat.user_id
        for seat in table.seats
        if seat.user_id and seat.held and table.status == "lobby"
    ]
    invitation = (
        tr("{people}, a seat is held for you.", people=phrasing.people(guests)) + "\n"
        if guests
        else ""
    )
    return Announcement(invitation + lobby.content(host, table), items, guests)


async def _declined(host: Host, table: Table, row: OutboxRow) -> Announcement | None:
    """Tell the organiser, who may not be watching the thread, that someone gave up their seat."""
    if table.started_at is not None or not row.about.people:
        return None
    way_on = (
        tr("Anyone can now take the seat.")
        if table.status == "lobby"
        else tr("The table is closed.")
    )
    words = tr("{name} has given up their seat.", name=announcement.doer(row.about)) + " " + way_on
    lobby_button = button(tr("Show the table"), control_id("turn", table.id, row.nonce))
    told = row.about.people
    return Announcement(f"{phrasing.people(told)}, {words}", [lobby_button], told)


_KINDS: dict[Kind, Callable[[Host, Table, OutboxRow], Awaitable[Announcement | None]]] = {
    "lobby": _lobby,
    "declined": _declined,
    "start": turns.start,
    "turn": turns.turn,
    "finale": finale.compose,
    "reminder": reminders.reminder,
    "nudge": reminders.reminder,
    "warning": reminders.warning,
    "missed": reminders.missed,
    "replaced": seats.replaced,
    "asked back": seats.asked_back,
    "kept": seats.kept,
    "vote": votes.vote,
    "last call": votes.last_call,
    "tally": votes.tally,
    "failed": votes.failed,
    "paused": notices.paused,
    "resumed": notices.carrying_on,
    "rewound": notices.carrying_on,
    "moved": notices.carrying_on,
    "reopened": notices.carrying_on,
    "back": notices.back,
    "language": notices.language,
    "restored": notices.restored,
    "left": notices.left,
    "ended": notices.ended,
    "conceded": notices.conceded,
}
