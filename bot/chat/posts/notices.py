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

_LONGEST_PAUSE = spoken(time_bank.LONGEST_PAUSE)

_DEEDS: Mapping[str, tuple[str, str]] = {
    "paused": (
        "**This game is paused.** {by} paused it.",
        "**This game is paused** by a vote that {by} called.",
    ),
    "resumed": (
        "**The game goes on.** {by} resumed it.",
        "**The game goes on,** by a vote that {by} called.",
    ),
    "rewound": (
        "**Rewound to before {mover}'s last turn.** {by} took it back.",
        "**Rewound to before {mover}'s last turn,** by a vote that {by} called.",
    ),
    "moved": (
        "**{title} with {players} carries on here.** {by} moved it.",
        "**{title} with {players} carries on here,** by a vote that {by} called.",
    ),
    "left": (
        "**This game has moved to {channel}.** {by} moved it.",
        "**This game has moved to {channel},** by a vote that {by} called.",
    ),
    "ended": (
        "**This game was ended early** by {by}, and is unrated.",
        "**This game was ended early** by a vote that {by} called, and is unrated.",
    ),
    "reopened": ("**This game is open again.** {by} reopened it.",) * 2,
}
"""The wording for each kind of post: when one person did it, and when a vote did."""
_NAMELESS: Mapping[str, str] = {
    "paused": "**This game is paused.**",
    "resumed": "**The game goes on.**",
    "moved": "**This game carries on here.**",
    "ended": "**This game was ended early**, and is unrated.",
}
_EXPORTED: Mapping[str, str] = {
    "a player": "A player has exported its hidden setup meanwhile.",
    "a spectator": "Someone who is not playing has exported its hidden setup meanwhile.",
}


def _deed(host: Host, table: Table, kind: str, about: About) -> str:
    if not about.by.name and kind in _NAMELESS:
        return _NAMELESS[kind]
    return _DEEDS[kind][about.by_vote].format(
        by=doer(about),
        mover=phrasing.cast(table)[about.seat or 0],
        title=host.games[table.game].wording.TITLE,
        players=", ".join(phrasing.names(table)),
        channel=f"<#{table.channel_id}>",
    )


def _to(user_ids: Sequence[int]) -> str:
    return f"\n{phrasing.people(user_ids)}" if user_ids else ""


async def paused(host: Host, table: Table, row: OutboxRow) -> Announcement:
    head = _deed(host, table, "paused", row.about)
    if row.about.idle:
        head = (
            f"**This game is paused**, since nobody has moved for {agenda.IDLE_LIMIT // DAY} days."
        )
    way_on = "Nothing is lost, and **Resume**, under the panel's **More**, carries it on."
    if table.has_bank:
        way_on += f" It goes on by itself after {_LONGEST_PAUSE}, since it is a season's."
    content = f"{head} {way_on}{_to(table.people)}"
    return Announcement(content, announcement.buttons(table, row, can_move=False), table.people)


async def carrying_on(host: Host, table: Table, row: OutboxRow) -> Announcement:
    about, lines = row.about, [_deed(host, table, row.kind, row.about)]
    if row.kind == "resumed" and about.idle:
        lines = [f"**This game goes on**, since its season allows a pause of {_LONGEST_PAUSE}."]
    if row.kind == "rewound":
        names = phrasing.names(table)
        if about.undone:
            lines.append("These turns are gone:")
        lines += ballots.what_goes(table, about.undone, about.seen)
        lines += [
            f"{names[seat]}, your unfinished turn went with them." for seat in about.lost_drafts
        ]
        lines += [
            f"{names[seat]}, your standing answer went with them." for seat in about.lost_answers
        ]
        if host.games[table.game].rules.PLANNER:  # Always said, since who had one is secret.
            lines.append("Any plans and queued turns are dropped.")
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
    return await _with_board(host, table, row, ["**I can post here again.**"], [])


async def restored(host: Host, table: Table, row: OutboxRow) -> Announcement:
    """Tell a table that it stands where it did in a backup."""
    about, rules = row.about, host.games[table.game].rules
    lines = [
        f"**This table has gone back to how it stood on <t:{int(about.copied_at)}:f>,** because "
        "my host restored a backup. Anything done here after that must be done again."
    ]
    if table.started_at is None:
        panel = button("Show the table", control_id("turn", table.id, row.nonce))
        return Announcement(lines[0] + _to(table.people), [panel], table.people)
    lines.append("The clocks start afresh.")
    if rules.PLANNER:  # Always, since who had one is secret.
        lines.append("Any queued turns are only plans now, and standing answers are dropped.")
    if about.lost_votes:
        lines.append("The open votes are dropped. You can call them again.")
    if about.lost_rating:
        lines.append(
            f"Something hidden may have been seen since. {phrasing.no_longer_counts(table)}"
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
        "It is paused."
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


async def left(host: Host, table: Table, row: OutboxRow) -> Announcement | None:
    """Tell the former channel of a moved game where the game has gone."""
    if row.about.channel_id == table.channel_id:
        return None
    panel = button("Take my turn", control_id("turn", table.id, row.nonce))
    return Announcement(_deed(host, table, "left", row.about), [panel])


async def ended(host: Host, table: Table, row: OutboxRow) -> Announcement:
    watchers, told = await announcement.watchers(host, table), row.about.people
    lines = [f"{_deed(host, table, 'ended', row.about)} `/game export` has its record."]
    if table.season_id:
        counts_as = "a draw" if table.why_unrated == "exposed" else "things stood"
        lines.append(
            f"Its season counts it as {counts_as}, unless the organiser rules otherwise. "
            "Once the round is over, it cannot be reopened."
        )
    items = announcement.buttons(table, row, can_move=False)
    if table.closed_at is not None and not ending.why_not_reopen(host, table):
        until = phrasing.relative(agenda.reopening_end(table, host.outages))
        who = "Any of its players" if ending.is_for_players(table) else "Whoever ended it"
        lines.append(f"{who}, or an admin, can reopen it. That chance ends {until}.")
        if table.keeps_its_secrets:
            lines.append("-# Until then, the record leaves out the hidden setup.")
        elif host.games[table.game].rules.REWINDS_REVEALS:
            lines.append("-# If anyone exports the hidden setup, a reopened game is unrated.")
        else:
            lines.append(
                "-# The record holds the solution, so after an export it cannot be reopened."
            )
        items.append(button("Reopen", control_id("reopen", table.id)))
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
