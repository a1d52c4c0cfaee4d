"""The controls with which a player makes, plans and queues moves."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from bot.chat.cards import (
    pencil,
    plan,
    turn_panel,
)
from bot.chat.clicks.taps import AtTable, Click, Route, Tap, parse_number
from bot.chat.ui import repeats
from bot.host.coaching import suggestions
from bot.host.play import drafts, plans


@dataclass(frozen=True)
class Move:
    """The route of a move. Most clicks are moves, so their table is loaded once, under its lock."""

    from_text: Callable[[str], Callable[..., Awaitable[drafts.Moved]]]

    async def __call__(self, tap: Tap) -> None:
        table_id, _, details = tap.details.partition(":")
        revision, _, steps = details.partition(":")
        move = partial(self.from_text(tap.chosen or steps), revision=parse_number(revision))
        await repeats.note_tap(tap.reply)
        await turn_panel.move(tap.reply, parse_number(table_id), move)


async def _page(click: Click) -> None:
    seat = click.table.seat_of(click.reply.person.id)
    is_fresh = seat is not None and seat.revision == click.number
    await turn_panel.show_table(click.reply, click.table, page=click.subject if is_fresh else "")


async def _view(click: Click) -> None:
    page = click.details.partition(":")[2]
    await turn_panel.show_table(click.reply, click.table, page=page, part=click.chosen or "")


async def _plan(click: Click, deed: Callable[..., Awaitable[plans.Planned]], **extra: str) -> None:
    await repeats.note_tap(click.reply)
    await plan.change(click.reply, click.table.id, partial(deed, mark=click.number, **extra))


async def _allow(click: Click) -> None:
    allow = partial(plans.allow, allowance=parse_number(click.chosen or ""))
    await plan.change(click.reply, click.table.id, allow)


async def _unqueue(click: Click) -> None:
    await repeats.note_tap(click.reply)
    await plan.change(click.reply, click.table.id, plans.cancel)


async def _plan_view(click: Click) -> None:
    page = click.details.partition(":")[2]
    await plan.change(click.reply, click.table.id, page=page, part=click.chosen or "")


ROUTES: dict[str, Route] = {
    "step": Move(lambda steps: partial(drafts.add, text=steps)),
    "hint": Move(lambda steps: partial(drafts.add, text=steps)),
    "instead": Move(lambda steps: partial(drafts.add, text=steps, queue=True, instead=True)),
    "load": Move(lambda place: partial(suggestions.load, place=parse_number(place))),
    "undo": Move(lambda _: drafts.take_back),
    "reset": Move(lambda _: partial(drafts.take_back, everything=True)),
    "turn": AtTable(lambda click: turn_panel.show_table(click.reply, click.table, catch_up=True)),
    "page": AtTable(_page),
    "view": AtTable(_view),
    "plan": AtTable(lambda click: plan.change(click.reply, click.table.id)),
    "planstep": AtTable(lambda click: _plan(click, plans.add, text=click.subject)),
    "planundo": AtTable(lambda click: _plan(click, plans.take_back)),
    "planreset": AtTable(lambda click: _plan(click, plans.start_over)),
    "planpage": AtTable(lambda click: plan.change(click.reply, click.table.id, page=click.subject)),
    "planview": AtTable(_plan_view),
    "queue": AtTable(lambda click: _plan(click, plans.queue)),
    "allow": AtTable(_allow),
    "unqueue": AtTable(_unqueue),
    pencil.VERB: AtTable(lambda click: pencil.on_click(*click)),
    repeats.VERB: lambda tap: repeats.confirm(tap.reply, tap.details),
}
