"""Posts that ping one person: reminders, warnings, and what they missed while asleep or away."""

from bot.chat.cards import ballots
from bot.chat.posts import announcement
from bot.chat.posts.announcement import Announcement
from bot.chat.ui import limits, phrasing
from bot.chat.ui.controls import Item, button, control_id
from bot.host.host import Host
from bot.store.models import Seat, Table
from bot.store.queries.outbox import OutboxRow
from engine.language import Translated, mark, tr

_MISSED = Translated(
    {
        "lobby": mark("You were invited to this table."),
        "declined": mark("Someone gave up their seat at a table that you set up."),
        "start": mark("The game began."),
        "turn": mark("The game was played to its end."),
        "replaced": mark("A seat of yours changed hands."),
        "asked back": mark("A former player asked for their seat back."),
        "kept": mark("Your request for your seat was turned down."),
        "failed": mark("A vote that you were for failed."),
        "paused": mark("The game was paused."),
        "rewound": mark("The game was rewound."),
        "moved": mark("The game moved here."),
        "ended": mark("The game was ended early."),
        "reopened": mark("The game was reopened."),
        "restored": mark("The table went back to a backup."),
        "conceded": mark("The game was conceded."),
    }
)


async def _news(host: Host, table: Table, row: OutboxRow) -> tuple[list[str], list[Item]]:
    """Return the missed news that is still worth telling, and the buttons of an awaiting vote."""
    lines, buttons = [], []
    for news in row.about.missed:
        seat = table.seat_of(news.user_id)
        if news.kind in _MISSED and (
            news.kind != "lobby" or (seat and seat.held and not table.closed_at)
        ):
            lines.append(f"{_MISSED[news.kind]} {phrasing.link(table, news.post)}")
        for vote in table.votes_awaiting(news.user_id):
            if vote.id == news.vote:
                lines.append(
                    f"{ballots.question(table, vote)} {await ballots.conditions(host, table, vote)}"
                )
                buttons = ballots.buttons(table, vote)
    return lines, buttons


async def reminder(host: Host, table: Table, row: OutboxRow) -> Announcement | None:
    for seat in row.still_calls(table):
        lines, ballot = await _news(host, table, row)
        name = phrasing.mentions([seat])
        head = tr("{name}, it is your move", name=name)
        if row.kind == "nudge":
            head = tr(
                "{name}, your turn is unfinished, and nothing counts until you end it", name=name
            )
        head += f" · {await phrasing.due(host, table, seat)}"
        if threat := await phrasing.warning(host, table, seat):
            head = _waiting(seat, threat)
        snooze = control_id("snooze", table.id, seat.number, row.calls[seat.number], row.nonce)
        return Announcement(
            limits.clipped("\n".join([head, *lines]), limits.CONTENT),
            [announcement.buttons(table, row)[0], button(tr("Snooze"), snooze), *ballot],
            announcement.called(table, row),
        )
    return await missed(host, table, row)


def _waiting(seat: Seat, threat: str) -> str:
    return (
        tr("{name}, **the table is waiting for you.**", name=phrasing.mentions([seat]))
        + " "
        + threat
    )


async def warning(host: Host, table: Table, row: OutboxRow) -> Announcement | None:
    for seat in row.still_calls(table):
        if threat := await phrasing.warning(host, table, seat):
            return Announcement(
                _waiting(seat, threat),
                announcement.buttons(table, row),
                announcement.called(table, row),
            )
    return None


async def missed(host: Host, table: Table, row: OutboxRow) -> Announcement | None:
    lines, ballot = await _news(host, table, row)
    if not lines:
        return None
    head = tr("{people}, here is what you missed.", people=phrasing.people(row.about.people))
    panel = button(tr("Open the game"), control_id("turn", table.id, row.nonce))
    content = limits.clipped("\n".join([head, *lines]), limits.CONTENT)
    return Announcement(content, [*ballot, panel], row.about.people)
