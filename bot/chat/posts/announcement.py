"""A channel message before it is sent, and the pieces that most kinds share."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from discord import ButtonStyle, ui

from bot.chat.ui import controls, phrasing
from bot.chat.ui.controls import Card, Item, Upload, button, control_id
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.play.views import Sight
from bot.store.models import Table
from bot.store.queries import people
from bot.store.queries.outbox import About, OutboxRow
from bot.store.statements import Statement
from engine.language import tr
from engine.phrasing import commas


class Announcement(NamedTuple):
    """A channel message that is ready to send.

    One of its controls carries the outbox row's nonce, so that it can be found in the channel.
    """

    content: str
    controls: Sequence[Item]
    pings: Sequence[int] = ()
    uploads: Sequence[Upload] = ()
    said: Sequence[Statement] = ()
    """Statements that record what it said, to be run once it is sent."""
    role_id: int | None = None
    """A role that it pings."""

    def parts(self) -> dict[str, Any]:
        """Return the keyword arguments for discord.py's `send`.

        Several uploads need a Components V2 layout, or Discord crops them.
        """
        files = [upload.file() for upload in self.uploads]
        if len(files) < 2:
            view = controls.classic_view(self.controls)
            return {"content": self.content, "view": view, "files": files}
        items = [
            controls.text(self.content),
            *controls.gallery([upload for upload in self.uploads if upload.alt]),
            *(
                ui.File[Any](f"attachment://{upload.name}")
                for upload in self.uploads
                if not upload.alt
            ),
            *controls.rows(self.controls),
        ]
        return {"view": Card(items).view(), "files": files}


def called(table: Table, row: OutboxRow) -> list[int]:
    """Return the people to ping for their move, leaving out any who have already moved."""
    return [seat.user_id for seat in row.still_calls(table) if seat.user_id]


def buttons(table: Table, row: OutboxRow, can_move: bool = True) -> list[Item]:
    turn = button(tr("Take my turn"), control_id("turn", table.id), ButtonStyle.primary)
    board = button(tr("Board"), control_id("board", table.id, row.nonce))
    return [turn, board] if can_move else [board]


async def call_line(host: Host, sight: Sight, row: OutboxRow) -> str:
    """Say who is to move next. A deadline is shown only if they all share it."""
    table, wording = sight.table, sight.game.wording
    seats, outlook = (
        [seat for seat in row.still_calls(table) if seat.user_id],
        wording.outlook(sight.view),
    )
    if not seats:
        return f"{phrasing.waiting_for(sight)} · {outlook}"
    deadlines = {await phrasing.due(host, table, seat) for seat in seats}
    deadline = f" · {deadlines.pop()}" if len(deadlines) == 1 and table.has_clock else ""
    line = f"{commas([phrasing.mentions(seats), wording.task(sight.view)])} · {outlook}{deadline}"
    warning = await phrasing.warning(host, table, seats[0]) if len(seats) == 1 else ""
    return f"{line}\n{warning}".rstrip()


async def watchers(host: Host, table: Table) -> list[int]:
    """Return the watchers to ping. Those asleep or away are left out, and are not told later."""
    found = [
        user_id
        for user_id in await people.watchers(host.store, table.id)
        if not table.seat_of(user_id)
    ]
    clocks = await host.clocks_of(found)
    return [user_id for user_id in found if not clocks[user_id].is_stopped(host.now())]


def watching(user_ids: Sequence[int]) -> str:
    return "\n" + tr("-# Watching: {people}", people=phrasing.people(user_ids)) if user_ids else ""


def doer(about: About) -> str:
    return escaped(about.by.name or tr("A former player"))
