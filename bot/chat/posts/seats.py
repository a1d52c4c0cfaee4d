"""Posts about a seat changing hands."""

from discord import ButtonStyle

from bot.chat.posts import announcement
from bot.chat.posts.announcement import Announcement, doer
from bot.chat.ui import phrasing
from bot.chat.ui.controls import button, control_id
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.store.models import Table
from bot.store.names import shown
from bot.store.queries.outbox import OutboxRow
from engine.language import tr


async def replaced(host: Host, table: Table, row: OutboxRow) -> Announcement:
    about, items = row.about, announcement.buttons(table, row)
    seat, leaver = table.seats[about.seat or 0], escaped(shown(about.name, about.user_id))
    heir = about.successor or seat.occupant  # The seat may have changed hands again since.
    lines = [
        tr("**{name} takes over from {leaver}.**", name=phrasing.mentions([heir]), leaver=leaver)
    ]
    if about.conceded:
        lines = [
            tr(
                "**{leaver} has conceded, and will be placed last.** The computer plays on.",
                leaver=leaver,
            )
        ]
    elif about.by.name and about.by.user_id not in (about.user_id, heir.user_id):
        lines[0] += " " + tr("{name} arranged it.", name=doer(about))
    if announcement.called(table, row):
        lines[0] += " " + tr("It is your move · {due}", due=await phrasing.due(host, table, seat))

    if seat.owner_id:
        items.append(button(tr("Take my seat back"), control_id("reclaim", table.id)))
    former = [
        handover.leaver.user_id for handover in table.handovers if handover.seat == seat.number
    ]
    if any(user_id and table.claim_of(user_id) for user_id in former):
        items.append(button(tr("Ask for my seat back"), control_id("askback", table.id)))
    losers = [user_id for user_id in about.people if user_id != seat.user_id]
    if losers:
        lines.append(
            tr(
                "{people}, this was your seat. Use the button to return.",
                people=phrasing.people(losers),
            )
        )
    if about.user_id in losers:  # Always, since whether they had any is secret.
        lines.append(tr("Any unfinished turn, plan or queue in it is dropped."))
    if not (seat.user_id and seat.user_id == heir.user_id):
        return Announcement("\n".join(lines), items, losers)
    if table.votes:
        lines.append(tr("A vote is open, and your panel shows it."))
    lines.append(tr("-# `/game leave` hands the seat on if you would rather not play."))
    return Announcement("\n".join(lines), items, [*losers, seat.user_id])


async def asked_back(host: Host, table: Table, row: OutboxRow) -> Announcement | None:
    asker_id, seat = row.about.by.user_id, table.seats[row.about.seat or 0]
    if not (asker_id and table.claim_of(asker_id) and seat.user_id) or table.closed_at:
        return None
    return Announcement(
        tr(
            "<@{user_id}>, **{name} asks to have their seat back.**",
            user_id=seat.user_id,
            name=doer(row.about),
        ),
        [
            button(
                tr("Hand it back"),
                control_id("handback", table.id, asker_id, row.nonce),
                ButtonStyle.primary,
            ),
            button(tr("Keep it"), control_id("keepseat", table.id, asker_id)),
        ],
        [seat.user_id],
    )


async def kept(host: Host, table: Table, row: OutboxRow) -> Announcement | None:
    if not (asker := row.about.people):
        return None
    keeper = phrasing.names(table)[row.about.seat or 0]
    content = tr(
        "{people}, {keeper} keeps the seat. You can still `/game watch`.",
        people=phrasing.people(asker),
        keeper=keeper,
    )
    return Announcement(content, announcement.buttons(table, row, can_move=False), asker)
