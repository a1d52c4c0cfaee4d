"""Routing a click by its control's id. Posted controls last for ever, so no verb may be dropped."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

import discord

from bot.chat import opening, panel, watching
from bot.chat.reply import Reply, answer
from bot.host import drafts, ending, lobby
from bot.host.core import Host, Refusal
from bot.host.pace import PACES
from bot.store.tables import Table

_UNKNOWN = "I do not know that control. `/game turn` opens the game in this channel."


class Click(NamedTuple):
    reply: Reply
    table: Table
    details: str
    """What follows the table in the control's id."""
    chosen: str | None
    """The value picked from a list."""

    @property
    def revision(self) -> int:
        return _number(self.details.partition(":")[0])

    @property
    def subject(self) -> str:
        """The steps or page of a control that carries a revision."""
        return self.chosen or self.details.partition(":")[2]


def _number(text: str) -> int:
    """SQLite's integers have 64 bits."""
    if not (text.isascii() and text.isdecimal() and len(text) < 20 and int(text) < 2**63):
        raise Refusal(_UNKNOWN)
    return int(text)


async def on_click(host: Host, interaction: discord.Interaction) -> None:
    await answer(host, interaction, _route)


async def _route(reply: Reply) -> None:
    data = dict(reply.interaction.data or {})
    verb, _, rest = str(data.get("custom_id")).partition(":")
    if verb == "thread":
        await _open_in_thread(reply, rest)
        return
    if verb not in _HANDLERS:
        raise Refusal(_UNKNOWN)
    table_id, _, details = rest.partition(":")
    table = await reply.host.table(_number(table_id))
    if table.channel_id != reply.interaction.channel_id:
        raise Refusal(_UNKNOWN)
    values = data.get("values")
    chosen = str(values[0]) if isinstance(values, list) and values else None
    await _HANDLERS[verb](Click(reply, table, details, chosen))


async def _open_in_thread(reply: Reply, plan: str) -> None:
    match plan.split(":"):
        case [game, size, pace, guests] if game in reply.host.games and pace in PACES:
            if _number(size) in reply.host.games[game].rules.SEATS:
                ids = [_number(guest) for guest in guests.split(",") if guest]
                await opening.accept_thread(reply, game, int(size), pace, ids)
                return
    raise Refusal(_UNKNOWN)


async def _step(click: Click) -> None:
    reply, table_id = click.reply, click.table.id
    move = drafts.play(reply.host, table_id, reply.person, click.subject, click.revision)
    await panel.show_after(reply, table_id, move)


async def _undo(click: Click, everything: bool = False) -> None:
    reply, table_id = click.reply, click.table.id
    move = drafts.undo(reply.host, table_id, reply.person, click.revision, everything)
    await panel.show_after(reply, table_id, move)


async def _page(click: Click) -> None:
    seat = click.table.seat_of(click.reply.person.id)
    is_fresh = seat is not None and seat.revision == click.revision
    await panel.show(click.reply, click.table.id, page=click.subject if is_fresh else "")


async def _view(click: Click) -> None:
    page = click.details.partition(":")[2]
    await panel.show(click.reply, click.table.id, page=page, part=click.chosen or "")


async def _part(click: Click) -> None:
    after_round = _number(click.details) if click.details else None
    await watching.board(click.reply, click.table, click.chosen or "board", after_round)


async def _in_lobby(click: Click, deed: Callable[..., Awaitable[str]], *more: int) -> None:
    reply = click.reply
    notice = await deed(reply.host, click.table.id, reply.person, *more)
    await (panel.show(reply, click.table.id, notice) if reply.is_on_card else reply.say(notice))


async def _vote(click: Click, agrees: bool) -> None:
    reply = click.reply
    await reply.say(await ending.cast(reply.host, click.table.id, reply.person, agrees))


_HANDLERS: dict[str, Callable[[Click], Awaitable[None]]] = {
    "join": lambda click: _in_lobby(click, lobby.join),
    "leave": lambda click: _in_lobby(click, lobby.leave),
    "start": lambda click: _in_lobby(click, lobby.start),
    "clear": lambda click: _in_lobby(click, lobby.clear_seat, _number(click.chosen or "")),
    "turn": lambda click: panel.show(click.reply, click.table.id),
    "step": _step,
    "undo": _undo,
    "reset": lambda click: _undo(click, everything=True),
    "page": _page,
    "view": _view,
    "board": lambda click: watching.board(click.reply, click.table),
    "part": _part,
    "log": lambda click: watching.log(click.reply, click.table, click.revision),
    "aye": lambda click: _vote(click, agrees=True),
    "no": lambda click: _vote(click, agrees=False),
}
