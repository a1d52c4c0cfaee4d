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
from bot.store.queries.outbox import About, Letter
from bot.store.statements import Statement


class Announcement(NamedTuple):
    """One of its controls carries the row's nonce, so that it can be found in the channel."""

    content: str
    controls: Sequence[Item]
    pings: Sequence[int] = ()
    uploads: Sequence[Upload] = ()
    said: Sequence[Statement] = ()
    """What is to be remembered of it, once it is out."""
    role_id: int | None = None
    """A role that it pings."""

    def parts(self) -> dict[str, Any]:
        """For `send`. Several uploads need a Components V2 layout, or Discord crops them."""
        files = [upload.file() for upload in self.uploads]
        if len(files) < 2:
            view = controls.classic_view(self.controls)
            return {"content": self.content, "view": view, "files": files}
        items = [
            controls.text(self.content),
            *controls.gallery([it for it in self.uploads if it.alt]),
            *(ui.File[Any](f"attachment://{it.name}") for it in self.uploads if not it.alt),
            *controls.rows(self.controls),
        ]
        return {"view": Card(items).view(), "files": files}


def called(table: Table, letter: Letter) -> list[int]:
    """Someone who has moved before the message went out needs no ping."""
    return [seat.user_id for seat in letter.still_calls(table) if seat.user_id]


def buttons(table: Table, letter: Letter, can_move: bool = True) -> list[Item]:
    turn = button("Take my turn", control_id("turn", table.id), ButtonStyle.primary)
    board = button("Board", control_id("board", table.id, letter.nonce))
    return [turn, board] if can_move else [board]


async def call_line(host: Host, sight: Sight, letter: Letter) -> str:
    """Who is next. A deadline is shown only if they all share it."""
    table, wording = sight.table, sight.game.wording
    seats, outlook = (
        [it for it in letter.still_calls(table) if it.user_id],
        wording.outlook(sight.view),
    )
    if not seats:
        return f"{phrasing.waiting_for(sight)} · {outlook}"
    deadlines = {await phrasing.due(host, table, seat) for seat in seats}
    deadline = f" · {deadlines.pop()}" if len(deadlines) == 1 else ""
    line = f"{phrasing.mentions(seats)}, {wording.task(sight.view)} · {outlook}{deadline}"
    warning = await phrasing.warning(host, table, seats[0]) if len(seats) == 1 else ""
    return f"{line}\n{warning}".rstrip()


async def watchers(host: Host, table: Table) -> list[int]:
    """Less those who are asleep or away, who are owed nothing."""
    found = [it for it in await people.watchers(host.store, table.id) if not table.seat_of(it)]
    clocks = await host.clocks_of(found)
    return [it for it in found if not clocks[it].is_stopped(host.now())]


def watching(user_ids: Sequence[int]) -> str:
    return f"\n-# Watching: {phrasing.people(user_ids)}" if user_ids else ""


def doer(about: About) -> str:
    return escaped(about.by.name or "A former player")
