"""Routing a click by its control's id. Posted controls last for ever, so no verb may be dropped."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import discord

from bot.chat.cards import board, history, pencil, plan, review, rules, settings, turn_panel
from bot.chat.cards import lobby as lobby_cards
from bot.chat.cards import suggestions as suggestion_cards
from bot.chat.club import archive, listing
from bot.chat.club.season import choosing, standings, status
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
from bot.store.queries.seasons import Season


class Tap(NamedTuple):
    """A click on any control, whose id is a verb and then details."""

    reply: Reply
    details: str
    """What follows the verb in the control's id."""
    chosen: str | None
    """The value picked from a list."""

    def detail(self, index: int) -> str:
        """Return one of the details, which colons separate, or "" if there are fewer."""
        details = self.details.split(":")
        return details[index] if index < len(details) else ""


Route = Callable[[Tap], Awaitable[None]]


class Click(NamedTuple):
    """A click on a control whose first detail is a table, which has been loaded."""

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
    if verb not in ROUTES:
        raise Refusal(UNKNOWN_CONTROL)
    values = data.get("values")
    chosen = controls.unstamped(str(values[0])) if isinstance(values, list) and values else None
    await ROUTES[verb](Tap(reply, rest, chosen))


@dataclass(frozen=True)
class AtTable:
    """The route of a control that belongs to a table."""

    handle: Callable[[Click], Awaitable[None]]
    from_afar: bool = False
    """Whether it also works from a list in another channel."""

    async def __call__(self, tap: Tap) -> None:
        table_id, _, details = tap.details.partition(":")
        table = await tap.reply.host.table(_number(table_id))
        if self.from_afar:
            table = await onlooker.admit_from_afar(tap.reply, table)
        else:
            table = tap.reply.admit(table)
        await self.handle(Click(tap.reply, table, details, tap.chosen))


@dataclass(frozen=True)
class Move:
    """The route of a move. Most clicks are moves, so their table is loaded once, under its lock."""

    from_text: Callable[[str], Callable[..., Awaitable[drafts.Moved]]]

    async def __call__(self, tap: Tap) -> None:
        table_id, _, details = tap.details.partition(":")
        revision, _, steps = details.partition(":")
        move = partial(self.from_text(tap.chosen or steps), revision=_number(revision))
        await repeats.note_tap(tap.reply)
        await turn_panel.move(tap.reply, _number(table_id), move)


async def _at_season(handle: Callable[[Reply, Season], Awaitable[None]], tap: Tap) -> None:
    await handle(tap.reply, await choosing.clicked(tap.reply, _number(tap.detail(0))))


async def _season_page(show: Callable[[Reply, Season, int], Awaitable[None]], tap: Tap) -> None:
    season = await choosing.clicked(tap.reply, _number(tap.detail(1)))
    await show(tap.reply, season, _number(tap.detail(0)))


async def _open_in_thread(tap: Tap) -> None:
    try:
        request, guests = thread_offer.read(tap.reply.host.games, tap.details)
    except ValueError as error:
        raise Refusal(UNKNOWN_CONTROL) from error
    await opening.accept_thread(tap.reply, request, guests)


async def _rules(tap: Tap) -> None:
    """Show the rules. The id names a game, and then a table if the control came from one."""
    reply, game, table_id = tap.reply, tap.detail(0), tap.detail(1)
    if game not in reply.host.games:
        raise Refusal(UNKNOWN_CONTROL)
    table = reply.admit(await reply.host.table(_number(table_id))) if table_id else None
    await rules.rules(reply, game, tap.chosen or "", table)


async def _forget(tap: Tap) -> None:
    await personal_commands.forget(tap.reply, is_sure=tap.details == str(tap.reply.person.id))


async def _finished_games(tap: Tap) -> None:
    await archive.show(tap.reply, _number(tap.detail(0)), _user(tap.detail(1)))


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
    await repeats.note_tap(click.reply)
    await plan.change(click.reply, click.table.id, partial(deed, mark=click.number, **more))


async def _unqueue(click: Click) -> None:
    await repeats.note_tap(click.reply)
    await plan.change(click.reply, click.table.id, plans.cancel)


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


ROUTES: dict[str, Route] = {
    "step": Move(lambda steps: partial(drafts.add, text=steps)),
    "instead": Move(lambda steps: partial(drafts.add, text=steps, queue=True, instead=True)),
    "load": Move(lambda place: partial(suggestions.load, place=_number(place))),
    "undo": Move(lambda _: drafts.take_back),
    "reset": Move(lambda _: partial(drafts.take_back, everything=True)),
    "join": AtTable(lambda click: _in_lobby(click, lobby.join)),
    "leave": AtTable(lambda click: _in_lobby(click, lobby.leave)),
    "start": AtTable(lambda click: _in_lobby(click, lobby.start)),
    "clear": AtTable(lambda click: _in_lobby(click, lobby.clear_seat, click.chosen or "")),
    "levels": AtTable(_levels),
    "computer": AtTable(_add_computer),
    "rematch": AtTable(lambda click: opening.rematch(click.reply, click.table)),
    "turn": AtTable(lambda click: turn_panel.show_table(click.reply, click.table, catch_up=True)),
    "prefer": AtTable(lambda click: _on_panel(click, standing_answers.prefer, click.chosen or "")),
    "reclaim": AtTable(lambda click: _on_panel(click, seating.reclaim)),
    "askback": AtTable(lambda click: _tell(click, returning.ask)),
    "handback": AtTable(lambda click: _tell(click, returning.answer, click.number, True)),
    "keepseat": AtTable(lambda click: _tell(click, returning.answer, click.number, False)),
    "reopen": AtTable(lambda click: _tell(click, ending.reopen)),
    "snooze": AtTable(_snooze),
    "page": AtTable(_page),
    "view": AtTable(_view),
    "plan": AtTable(lambda click: plan.change(click.reply, click.table.id)),
    "planstep": AtTable(lambda click: _plan(click, plans.add, text=click.subject)),
    "planundo": AtTable(lambda click: _plan(click, plans.take_back)),
    "planreset": AtTable(lambda click: _plan(click, plans.start_over)),
    "planpage": AtTable(lambda click: plan.change(click.reply, click.table.id, page=click.subject)),
    "planview": AtTable(_plan_view),
    "queue": AtTable(lambda click: _plan(click, plans.queue)),
    "unqueue": AtTable(_unqueue),
    "suggest": AtTable(lambda click: suggestion_cards.suggest(click.reply, click.table)),
    pencil.VERB: AtTable(lambda click: pencil.on_click(*click)),
    "board": AtTable(lambda click: board.board(click.reply, click.table)),
    "part": AtTable(_part),
    "show": AtTable(_show),
    "log": AtTable(lambda click: history.log(click.reply, click.table, click.number)),
    "aye": AtTable(lambda click: _vote(click, agrees=True)),
    "no": AtTable(lambda click: _vote(click, agrees=False)),
    review.VERB: AtTable(_review, from_afar=True),
    listing.JOIN: AtTable(_join_from_list, from_afar=True),
    archive.RECORD: AtTable(_record, from_afar=True),
    status.SIGN_UP: partial(_at_season, seasons.on_sign_up),
    status.WITHDRAW: partial(_at_season, seasons.on_withdraw),
    standings.SHEET: partial(_at_season, standings.sheet),
    seasons.END: partial(_at_season, seasons.on_end),
    seasons.LAST: partial(_at_season, seasons.on_cut_short),
    standings.VERB: partial(_season_page, standings.show),
    status.VERB: partial(_season_page, status.show),
    listing.VERB: lambda tap: listing.show(tap.reply, _number(tap.detail(0))),
    archive.VERB: _finished_games,
    archive.SHEET: lambda tap: archive.sheet(tap.reply, _user(tap.detail(0))),
    looking.STATS: lambda tap: looking.show_stats(tap.reply, _number(tap.detail(0))),
    repeats.VERB: lambda tap: repeats.confirm(tap.reply, tap.details),
    thread_offer.VERB: _open_in_thread,
    rules.VERB: _rules,
    "set": lambda tap: settings.on_click(tap.reply, tap.details, tap.chosen or ""),
    "forget": _forget,
}
"""What each control does, by the verb that begins its id."""
