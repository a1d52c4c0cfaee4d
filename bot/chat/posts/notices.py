"""Posts about the whole table: stopping, carrying on, moving and ending."""

from collections.abc import Mapping, Sequence

from bot.chat.cards import ballots
from bot.chat.posts import announcement
from bot.chat.posts.announcement import Announcement, doer
from bot.chat.ui import drawing, limits, phrasing
from bot.chat.ui.controls import button, control_id
from bot.host.clocks import agenda, time_bank
from bot.host.clocks.pace import DAY, spoken
from bot.host.host import Host
from bot.host.play import views
from bot.host.tables import ending
from bot.store.models import Table
from bot.store.queries.outbox import About, OutboxRow
from engine.language import LANGUAGES, Translated, current, mark, tr
from engine.phrasing import commas

_DEEDS: Mapping[str, tuple[str, str]] = {
    "paused": (
        mark("**This game is paused.** {by} paused it."),
        mark("**This game is paused** by a vote that {by} called."),
    ),
    "resumed": (
        mark("**The game goes on.** {by} resumed it."),
        mark("**The game goes on,** by a vote that {by} called."),
    ),
    "rewound": (
        mark("**Rewound to before {mover}'s last turn.** {by} took it back."),
        mark("**Rewound to before {mover}'s last turn,** by a vote that {by} called."),
    ),
    "moved": (
        mark("**{title} with {players} carries on here.** {by} moved it."),
        mark("**{title} with {players} carries on here,** by a vote that {by} called."),
    ),
    "left": (
        mark("**This game has moved to <#{channel_id}>.** {by} moved it."),
        mark("**This game has moved to <#{channel_id}>,** by a vote that {by} called."),
    ),
    "ended": (
        mark("**This game was ended early** by {by}, and is unrated."),
        mark("**This game was ended early** by a vote that {by} called, and is unrated."),
    ),
    "reopened": (mark("**This game is open again.** {by} reopened it."),) * 2,
}
"""The wording for each kind of post: when one person did it, and when a vote did."""
_NAMELESS = Translated(
    {
        "paused": mark("**This game is paused.**"),
        "resumed": mark("**The game goes on.**"),
        "moved": mark("**This game carries on here.**"),
        "ended": mark("**This game was ended early**, and is unrated."),
    }
)
_EXPORTED = Translated(
    {
        "a player": mark("A player has exported its hidden setup meanwhile."),
        "a spectator": mark("Someone who is not playing has exported its hidden setup meanwhile."),
    }
)


def _deed(host: Host, table: Table, kind: str, about: About) -> str:
    if not about.by.name and kind in _NAMELESS:
        return _NAMELESS[kind]
    by_one, by_vote = _DEEDS[kind]
    return tr(
        by_vote if about.by_vote else by_one,
        by=doer(about),
        mover=phrasing.cast(table)[about.seat or 0],
        title=host.games[table.game].wording.TITLE,
        players=commas(phrasing.names(table)),
        channel_id=table.channel_id,
    )


def _to(user_ids: Sequence[int]) -> str:
    return f"\n{phrasing.people(user_ids)}" if user_ids else ""


async def paused(host: Host, table: Table, row: OutboxRow) -> Announcement:
    head = _deed(host, table, "paused", row.about)
    if row.about.idle:
        head = tr(
            "**This game is paused**, since nobody has moved for {days} days.",
            days=agenda.IDLE_LIMIT // DAY,
        )
    way_on = tr("Nothing is lost, and **Resume**, under the panel's **More**, carries it on.")
    if table.has_bank:
        way_on += " " + tr(
            "It goes on by itself after {time}, since it is a season's.",
            time=spoken(time_bank.LONGEST_PAUSE),
        )
    content = f"{head} {way_on}{_to(table.people)}"
    return Announcement(content, announcement.buttons(table, row, can_move=False), table.people)


async def carrying_on(host: Host, table: Table, row: OutboxRow) -> Announcement:
    about, lines = row.about, [_deed(host, table, row.kind, row.about)]
    if row.kind == "resumed" and about.idle:
        lines = [
            tr(
                "**This game goes on**, since its season allows a pause of {time}.",
                time=spoken(time_bank.LONGEST_PAUSE),
            )
        ]
    if row.kind == "rewound":
        names = phrasing.names(table)
        if about.undoing.turns or about.undone:
            lines.append(tr("These turns are gone:"))
        lines += ballots.undone_lines(host, table, about.undoing, about.undone, about.seen)
        lines += [
            tr("{name}, your unfinished turn went with them.", name=names[seat])
            for seat in about.lost_drafts
        ]
        lines += [
            tr("{name}, your standing answer went with them.", name=names[seat])
            for seat in about.lost_answers
        ]
        if host.games[table.game].rules.PLANNER:  # Always said, since who had one is secret.
            lines.append(tr("Any plans and queued turns are dropped."))
    if about.exported_by in _EXPORTED:
        lines.append(_EXPORTED[about.exported_by])
    if about.lost_rating:
        lines.append(phrasing.no_longer_counts(table))
    told = {"resumed": [], "moved": [*table.people, *table.owners]}.get(row.kind, table.people)
    return await _with_board(host, table, row, lines, told)


async def back(host: Host, table: Table, row: OutboxRow) -> Announcement | None:
    """Say that the bot can post here again.

    This is how a parked table tries its channel, if no other post has got through first.
    """
    if table.parked != "channel" or table.closed_at is not None or table.turn != row.turn:
        return None
    return await _with_board(host, table, row, [tr("**I can post here again.**")], [])


async def restored(host: Host, table: Table, row: OutboxRow) -> Announcement:
    """Tell a table that it stands where it did in a backup."""
    about, rules = row.about, host.games[table.game].rules
    lines = [
        tr(
            "**This table has gone back to how it stood on <t:{moment}:f>,** because my host "
            "restored a backup. Anything done here after that must be done again.",
            moment=int(about.copied_at),
        )
    ]
    if table.started_at is None:
        panel = button(tr("Show the table"), control_id("turn", table.id, row.nonce))
        return Announcement(lines[0] + _to(table.people), [panel], table.people)
    lines.append(tr("The clocks start afresh."))
    if rules.PLANNER:  # Always, since who had one is secret.
        lines.append(tr("Any queued turns are only plans now, and standing answers are dropped."))
    if about.lost_votes:
        lines.append(tr("The open votes are dropped. You can call them again."))
    if about.lost_rating:
        lines.append(
            tr("Something hidden may have been seen since.")
            + " "
            + phrasing.no_longer_counts(table)
        )
    told = table.people if table.status == "paused" else []
    return await _with_board(host, table, row, lines, told)


async def _with_board(
    host: Host, table: Table, row: OutboxRow, lines: list[str], told: Sequence[int]
) -> Announcement:
    """Make a post with the board attached, because the position changed or is out of sight."""
    sight, called = (
        await views.after_turn(host, table, row.turn),
        announcement.called(table, row),
    )
    when, others = (
        sight.game.wording.when(sight.view),
        [user_id for user_id in told if user_id not in called],
    )
    next_up = (
        tr("It is paused.")
        if table.status == "paused"
        else await announcement.call_line(host, sight, row)
    )
    head, tail = (f"{next_up}\n", "") if called else ("", f"\n{when} · {next_up}")
    tail += _to(others)
    return Announcement(
        head + limits.clipped("\n".join(lines), limits.CONTENT - len(head + tail) - 150) + tail,
        announcement.buttons(table, row),
        [*called, *others],
        await drawing.if_possible(host, sight, ["board"]),
    )


async def language(host: Host, table: Table, row: OutboxRow) -> Announcement:
    words = tr(
        "**This table's language is now {language}.** {by} chose it.",
        language=LANGUAGES[current()],
        by=doer(row.about),
    )
    hint = tr("-# Your own panel stays in your own language.")
    return Announcement(f"{words}\n{hint}", announcement.buttons(table, row))


async def left(host: Host, table: Table, row: OutboxRow) -> Announcement | None:
    """Tell the former channel of a moved game where the game has gone."""
    if row.about.channel_id == table.channel_id:
        return None
    panel = button(tr("Take my turn"), control_id("turn", table.id, row.nonce))
    return Announcement(_deed(host, table, "left", row.about), [panel])


async def ended(host: Host, table: Table, row: OutboxRow) -> Announcement:
    watchers, told = await announcement.watchers(host, table), row.about.people
    lines = [_deed(host, table, "ended", row.about) + " " + tr("`/game export` has its record.")]
    if table.season_id:
        counts = tr("Its season counts it as things stood, unless the organiser rules otherwise.")
        if table.why_unrated == "exposed":
            counts = tr("Its season counts it as a draw, unless the organiser rules otherwise.")
        lines.append(counts + " " + tr("Once the round is over, it cannot be reopened."))
    items = announcement.buttons(table, row, can_move=False)
    if table.closed_at is not None and not ending.why_not_reopen(host, table):
        until = phrasing.relative(agenda.reopening_end(table, host.outages))
        who = tr("Whoever ended it, or an admin, can reopen it.")
        if ending.is_for_players(table):
            who = tr("Any of its players, or an admin, can reopen it.")
        lines.append(who + " " + tr("That chance ends {when}.", when=until))
        if table.keeps_its_secrets:
            lines.append(tr("-# Until then, the record leaves out the hidden setup."))
        elif host.games[table.game].rules.REWINDS_REVEALS:
            lines.append(tr("-# If anyone exports the hidden setup, a reopened game is unrated."))
        else:
            lines.append(
                tr("-# The record holds the solution, so after an export it cannot be reopened.")
            )
        items.append(button(tr("Reopen"), control_id("reopen", table.id)))
    content = "\n".join(lines) + _to(told) + announcement.watching(watchers)
    return Announcement(content, items, [*told, *watchers])


async def conceded(host: Host, table: Table, row: OutboxRow) -> Announcement:
    watchers = await announcement.watchers(host, table)
    told = [user_id for user_id in row.about.people if user_id != row.about.by.user_id]
    return Announcement(
        await phrasing.concession(host, table) + _to(told) + announcement.watching(watchers),
        announcement.buttons(table, row, can_move=False),
        [*told, *watchers],
        await drawing.if_possible(host, await views.public(host, table), ["board"]),
    )
