"""Routing a click by its control's id. Posted controls last for ever, so no verb may be dropped."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

import discord

from bot.chat.cards import board, history, pencil, plan, review, rules, settings, turn_panel
from bot.chat.cards import lobby as lobby_cards
from bot.chat.cards import suggestions as suggestion_cards
from bot.chat.club import archive, listing
from bot.chat.club.season import choosing
from bot.chat.club.season import commands as seasons
from bot.chat.commands import looking, opening, thread_offer
from bot.chat.commands import personal as personal_commands
from bot.chat.double_taps import DoubleTaps
from bot.chat.ui import controls, onlooker, phrasing, repeats
from bot.chat.ui.reply import UNKNOWN_CONTROL, Reply, answer
from bot.host.alarms import reminders
from bot.host.coaching import suggestions
from bot.host.host import Host
from bot.host.play import drafts, plans, standing_answers
from bot.host.refusals import Refusal
from bot.host.tables import ending, lobby, returning, seating
from bot.host.voting import votes
from bot.store.models import Table


class Click(NamedTuple):
    reply: Reply
    table: Table
    details: str
    """What follows the table in the control's id."""
    chosen: str | None
    """The value picked from a list."""

    @property
    def number(self) -> int:
        """Return the number that starts the details, which is usually the seat's revision."""
        return _number(self.details.partition(":")[0])

    @property
    def subject(self) -> str:
        """Return the value picked, or else what follows the number, such as steps or a page."""
        return self.chosen or self.details.partition(":")[2]


def _number(text: str) -> int:
    """Parse a number from a control's id, refusing any that SQLite's 64 bits cannot hold."""
    if not (text.isascii() and text.isdecimal() and len(text) < 20 and int(text) < 2**63):
        raise Refusal(UNKNOWN_CONTROL)
    return int(text)


def _user(text: str) -> int | None:
    return _number(text) if text else None


async def on_click(host: Host, double_taps: DoubleTaps, interaction: discord.Interaction) -> None:
    await answer(host, interaction, partial(double_taps.sift, _route))


async def _route(reply: Reply) -> None:
    data = dict(reply.interaction.data or {})
    verb, _, rest = str(data.get("custom_id")).partition(":")
    if verb == repeats.VERB:
        await repeats.confirm(reply, rest)
        return
    if verb in _CHANGE_A_TURN:
        await repeats.note_tap(reply)
    if verb == thread_offer.VERB:
        await _open_in_thread(reply, rest)
        return
    values = data.get("values")
    chosen = controls.unstamped(str(values[0])) if isinstance(values, list) and values else None
    if verb == "set":
        await settings.on_click(reply, rest, chosen or "")
        return
    if verb == "forget":
        await personal_commands.forget(reply, is_sure=rest == str(reply.person.id))
        return
    if verb == rules.VERB:
        await _rules(reply, rest, chosen or "")
        return
    table_id, _, details = rest.partition(":")
    if verb in _IN_LISTS:
        await _IN_LISTS[verb](reply, table_id, details.partition(":")[0])
    elif verb in seasons.BUTTONS:
        await seasons.BUTTONS[verb](reply, await choosing.clicked(reply, _number(table_id)))
    elif verb in seasons.PAGES:
        season = await choosing.clicked(reply, _number(details.partition(":")[0]))
        await seasons.PAGES[verb](reply, season, _number(table_id))
    elif verb in _FROM_AFAR:
        table = await onlooker.admit_from_afar(reply, await reply.host.table(_number(table_id)))
        await _FROM_AFAR[verb](Click(reply, table, details, chosen))
    elif verb in _MOVES:
        # These are most clicks, so their table is loaded only once, under its lock.
        revision, _, steps = details.partition(":")
        move = partial(_MOVES[verb](chosen or steps), revision=_number(revision))
        await turn_panel.move(reply, _number(table_id), move)
    elif verb in _HANDLERS:
        table = reply.admit(await reply.host.table(_number(table_id)))
        await _HANDLERS[verb](Click(reply, table, details, chosen))
    else:
        raise Refusal(UNKNOWN_CONTROL)


async def _open_in_thread(reply: Reply, details: str) -> None:
    try:
        request, guests = thread_offer.read(reply.host.games, details)
    except ValueError as error:
        raise Refusal(UNKNOWN_CONTROL) from error
    await opening.accept_thread(reply, request, guests)


async def _rules(reply: Reply, details: str, topic: str) -> None:
    """Show a rules topic. The control's id names a game, and then its table if it has one."""
    game, table_id, *_ = *details.split(":"), ""
    if game not in reply.host.games:
        raise Refusal(UNKNOWN_CONTROL)
    table = reply.admit(await reply.host.table(_number(table_id))) if table_id else None
    await rules.rules(reply, game, topic, table)


async def _page(click: Click) -> None:
    seat = click.table.seat_of(click.reply.person.id)
    is_fresh = seat is not None and seat.revision == click.number
    await turn_panel.show_table(click.reply, click.table, page=click.subject if is_fresh else "")


async def _view(click: Click) -> None:
    page = click.details.partition(":")[2]
    await turn_panel.show_table(click.reply, click.table, page=page, part=click.chosen or "")


async def _part(click: Click) -> None:
    after_round = _number(click.details) if click.details else None
    await board.board(click.reply, click.table, click.chosen or "board", after_round)


async def _show(click: Click) -> None:
    if click.reply.is_on_card:
        await turn_panel.show_table(click.reply, click.table, part=click.details)
    else:
        await board.board(click.reply, click.table, click.details)


async def _in_lobby(click: Click, deed: Callable[..., Awaitable[str]], *more: str) -> None:
    reply = click.reply
    notice = await deed(reply.host, click.table.id, reply.person, *more)
    if reply.is_on_card:
        await turn_panel.show_table(reply, await reply.host.table(click.table.id), notice)
    elif deed is lobby.join:
        await settings.greet(reply, notice)
    else:
        await reply.say(notice)


async def _levels(click: Click) -> None:
    lobby.check_computer_wanted(click.table, click.reply.person)
    await click.reply.show(lobby_cards.levels_card(click.reply.host, click.table))


async def _add_computer(click: Click) -> None:
    reply, host, table_id = click.reply, click.reply.host, click.table.id
    try:
        notice = await lobby.add_computer(host, table_id, reply.person, click.subject, click.number)
    except Refusal as refusal:
        notice = f"⚠️ {refusal}"
    table = await host.table(table_id)
    if table.status == "lobby" and len(table.seats) < table.size:
        await reply.show(lobby_cards.levels_card(host, table, notice))
    else:
        await turn_panel.show_table(reply, table, notice)


async def _tell(click: Click, deed: Callable[..., Awaitable[str]], *more: object) -> None:
    """Run the action, and show its notice on the panel if the click was there, or else as text."""
    if click.reply.is_on_card:
        await _on_panel(click, deed, *more)
    else:
        await click.reply.say(
            await deed(click.reply.host, click.table.id, click.reply.person, *more)
        )


async def _vote(click: Click, agrees: bool) -> None:
    reply, vote_id = click.reply, click.details.partition(":")[0]
    casting = votes.cast(reply.host, click.table.id, reply.person, vote_id, agrees)
    if reply.is_on_card:
        await turn_panel.show_after(reply, click.table.id, casting, has_voted=True)
    else:
        await reply.say(await casting)


async def _snooze(click: Click) -> None:
    reply, call_id = click.reply, _number(click.subject.partition(":")[0])
    await reply.say(
        await reminders.snooze(reply.host, click.table.id, reply.person, click.number, call_id)
    )


async def _on_panel(click: Click, deed: Callable[..., Awaitable[str]], *more: object) -> None:
    reply, table_id = click.reply, click.table.id
    await turn_panel.show_after(reply, table_id, deed(reply.host, table_id, reply.person, *more))


async def _plan(click: Click, deed: Callable[..., Awaitable[plans.Planned]], **more: str) -> None:
    await plan.change(click.reply, click.table.id, partial(deed, mark=click.number, **more))


async def _plan_view(click: Click) -> None:
    page = click.details.partition(":")[2]
    await plan.change(click.reply, click.table.id, page=page, part=click.chosen or "")


async def _review(click: Click) -> None:
    seat = _number(named) if (named := click.chosen or click.details) else None
    if seat is not None and seat >= len(click.table.seats):
        raise Refusal(UNKNOWN_CONTROL)
    await review.review(click.reply, click.table, seat)


async def _join_from_list(click: Click) -> None:
    reply, table = click.reply, click.table
    notice = f"{await lobby.join(reply.host, table.id, reply.person)} {phrasing.link(table)}"
    await settings.greet(reply, notice)


async def _record(click: Click) -> None:
    if click.table.status != "finished":
        raise Refusal(UNKNOWN_CONTROL)
    await history.export(click.reply, click.table)


_MOVES: dict[str, Callable[[str], Callable[..., Awaitable[drafts.Moved]]]] = {
    "step": lambda steps: partial(drafts.add, text=steps),
    "instead": lambda steps: partial(drafts.add, text=steps, queue=True, instead=True),
    "load": lambda place: partial(suggestions.load, place=_number(place)),
    "undo": lambda _: drafts.take_back,
    "reset": lambda _: partial(drafts.take_back, everything=True),
}
_CHANGE_A_TURN = {*_MOVES, "planstep", "planundo", "planreset", "queue", "unqueue"}
_HANDLERS: dict[str, Callable[[Click], Awaitable[None]]] = {
    "join": lambda click: _in_lobby(click, lobby.join),
    "leave": lambda click: _in_lobby(click, lobby.leave),
    "start": lambda click: _in_lobby(click, lobby.start),
    "clear": lambda click: _in_lobby(click, lobby.clear_seat, click.chosen or ""),
    "levels": _levels,
    "computer": _add_computer,
    "rematch": lambda click: opening.rematch(click.reply, click.table),
    "turn": lambda click: turn_panel.show_table(click.reply, click.table, catch_up=True),
    "prefer": lambda click: _on_panel(click, standing_answers.prefer, click.chosen or ""),
    "reclaim": lambda click: _on_panel(click, seating.reclaim),
    "askback": lambda click: _tell(click, returning.ask),
    "handback": lambda click: _tell(click, returning.answer, click.number, True),
    "keepseat": lambda click: _tell(click, returning.answer, click.number, False),
    "reopen": lambda click: _tell(click, ending.reopen),
    "snooze": _snooze,
    "page": _page,
    "view": _view,
    "plan": lambda click: plan.change(click.reply, click.table.id),
    "planstep": lambda click: _plan(click, plans.add, text=click.subject),
    "planundo": lambda click: _plan(click, plans.take_back),
    "planreset": lambda click: _plan(click, plans.start_over),
    "planpage": lambda click: plan.change(click.reply, click.table.id, page=click.subject),
    "planview": _plan_view,
    "queue": lambda click: _plan(click, plans.queue),
    "unqueue": lambda click: plan.change(click.reply, click.table.id, plans.cancel),
    "suggest": lambda click: suggestion_cards.suggest(click.reply, click.table),
    pencil.VERB: lambda click: pencil.on_click(*click),
    "board": lambda click: board.board(click.reply, click.table),
    "part": _part,
    "show": _show,
    "log": lambda click: history.log(click.reply, click.table, click.number),
    "aye": lambda click: _vote(click, agrees=True),
    "no": lambda click: _vote(click, agrees=False),
}
_FROM_AFAR: dict[str, Callable[[Click], Awaitable[None]]] = {
    review.VERB: _review,
    listing.JOIN: _join_from_list,
    archive.RECORD: _record,
}
_IN_LISTS: dict[str, Callable[[Reply, str, str], Awaitable[None]]] = {
    listing.VERB: lambda reply, page, _: listing.show(reply, _number(page)),
    archive.VERB: lambda reply, page, whose: archive.show(reply, _number(page), _user(whose)),
    archive.SHEET: lambda reply, whose, _: archive.sheet(reply, _user(whose)),
    looking.STATS: lambda reply, page, _: looking.show_stats(reply, _number(page)),
}
"""Each gets the first two details of its id, which names no table."""
VERBS = (*_MOVES, *_HANDLERS, *_FROM_AFAR)
"""The verbs whose ids name a table."""
