"""Routing a click by its control's id. Posted controls last for ever, so no verb may be dropped."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import discord
from discord import app_commands

from bot.chat.cards import (
    board,
    confirming,
    handing_on,
    history,
    home,
    more,
    my_games,
    open_seasons,
    pencil,
    plan,
    rules,
    settings,
    turn_panel,
)
from bot.chat.cards import lobby as lobby_cards
from bot.chat.cards.analysis import review
from bot.chat.cards.analysis import suggestions as suggestion_cards
from bot.chat.cards.analysis import what_if as what_if_cards
from bot.chat.club import archive, listing
from bot.chat.club.season import choosing, managing, standings, status, terms
from bot.chat.club.season import commands as seasons
from bot.chat.commands import looking, new_table, opening, voting, written_requests
from bot.chat.commands import personal as personal_commands
from bot.chat.commands.variants import EveryGame
from bot.chat.double_taps import DoubleTaps
from bot.chat.ui import admission, controls, language_lists, phrasing, repeats
from bot.chat.ui.reply import Reply, UnknownControl, answer
from bot.host import languages
from bot.host.alarms import reminders
from bot.host.coaching import suggestions, what_if
from bot.host.host import Host
from bot.host.play import drafts, plans, standing_answers
from bot.host.refusals import Refusal
from bot.host.tables import ending, lobby, returning, seating
from bot.host.voting import votes
from bot.store.models import Table
from bot.store.queries.seasons import Season


class Catalogue(NamedTuple):
    """All that the bot offers, for the cards that list it."""

    every: EveryGame
    groups: Sequence[app_commands.Group]


class Tap(NamedTuple):
    """A click on any control, or a form that was sent. Its id is a verb and then details."""

    reply: Reply
    catalogue: Catalogue
    details: str
    """What follows the verb in the control's id."""
    picked: Sequence[str]
    """The values picked from a list."""

    @property
    def chosen(self) -> str | None:
        return self.picked[0] if self.picked else None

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

    def numbers(self, count: int) -> list[int]:
        """Return the details as that many numbers, of which the last may be the value picked."""
        found = [*self.details.split(":"), *filter(None, [self.chosen])]
        if len(found) != count:
            raise UnknownControl
        return [_number(text) for text in found]

    @property
    def subject(self) -> str:
        """Return the value picked, or else what follows the number, such as steps or a page."""
        return self.chosen or self.details.partition(":")[2]


def _number(text: str) -> int:
    """Parse a number from a control's id, refusing any that SQLite's 64 bits cannot hold."""
    if not (text.isascii() and text.isdecimal() and len(text) < 20 and int(text) < 2**63):
        raise UnknownControl
    return int(text)


def _user(text: str) -> int | None:
    return _number(text) if text else None


async def on_click(
    host: Host, catalogue: Catalogue, double_taps: DoubleTaps, interaction: discord.Interaction
) -> None:
    """Answer a click, or a form that was sent."""
    data = dict(interaction.data or {})
    verb, _, details = str(data.get("custom_id")).partition(":")
    route, values = ROUTES.get(verb), data.get("values")
    picked = (
        [controls.unstamped(str(value)) for value in values] if isinstance(values, list) else []
    )

    async def follow(reply: Reply) -> None:
        if route is None:
            raise UnknownControl
        await route(Tap(reply, catalogue, details, picked))

    if isinstance(route, OpensForm):
        await answer(host, interaction, follow, opens_form=True)
    else:
        await answer(host, interaction, partial(double_taps.sift, follow))


@dataclass(frozen=True)
class OpensForm:
    """The route of a button whose answer is a form."""

    route: Route

    async def __call__(self, tap: Tap) -> None:
        await self.route(tap)


@dataclass(frozen=True)
class AtTable:
    """The route of a control that belongs to a table."""

    handle: Callable[[Click], Awaitable[None]]

    async def __call__(self, tap: Tap) -> None:
        table_id, _, details = tap.details.partition(":")
        table = await admission.admit(tap.reply, await tap.reply.host.table(_number(table_id)))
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


async def _with_numbers(
    handle: Callable[..., Awaitable[None]], counts: Sequence[int], tap: Tap
) -> None:
    """Call a handler with a season and the numbers that follow it in the id and the value picked.

    `counts` has how many of them it can take. A word in an id only
    keeps it apart from another's, so it is left out.
    """
    words = [*tap.details.split(":")[1:], *(tap.chosen or "").split(":")]
    numbers = [_number(word) for word in words if word.isdecimal()]
    if len(numbers) not in counts:
        raise UnknownControl
    await handle(tap.reply, await choosing.clicked(tap.reply, _number(tap.detail(0))), *numbers)


async def _at_season(handle: Callable[[Reply, Season], Awaitable[None]], tap: Tap) -> None:
    await handle(tap.reply, await choosing.clicked(tap.reply, _number(tap.detail(0))))


async def _season_page(show: Callable[[Reply, Season, int], Awaitable[None]], tap: Tap) -> None:
    season = await choosing.clicked(tap.reply, _number(tap.detail(1)))
    await show(tap.reply, season, _number(tap.detail(0)))


async def _round_of_season(tap: Tap) -> None:
    season = await choosing.clicked(tap.reply, _number(tap.detail(1)))
    await status.show(
        tap.reply, season, _number(tap.detail(0)), _number(tap.chosen or tap.detail(2))
    )


async def _open_in_thread(tap: Tap) -> None:
    try:
        request, guests = written_requests.read(tap.reply.host.games, tap.details)
    except ValueError as error:
        raise UnknownControl from error
    await opening.accept_thread(tap.reply, request, guests)


async def _rules(tap: Tap) -> None:
    """Show the rules. The id names a game, and then a table if the control came from one."""
    reply, game, table_id = tap.reply, tap.detail(0), tap.detail(1)
    if game not in reply.host.games:
        raise UnknownControl
    table = None
    if table_id:
        table = await admission.admit(reply, await reply.host.table(_number(table_id)))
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
    await board.after_round(click.reply, click.table, click.chosen or "board", after_round)


async def _at_turn(click: Click) -> None:
    await board.board(click.reply, click.table, click.subject.partition(":")[0], click.number)


async def _jump(click: Click) -> None:
    part = click.details.partition(":")[0]
    await board.board(click.reply, click.table, part, _number(click.chosen or ""))


async def _what_if(click: Click, verb: str) -> None:
    """Answer a control of a What if. Its id has the turn, the line's mark, and then any subject."""
    reply, table, turn = click.reply, click.table, click.number
    rest = click._replace(details=click.details.partition(":")[2])
    change = partial(what_if_cards.change, reply, table, turn, mark=rest.number)
    match verb:
        case "step":
            await change(partial(what_if.add, text=rest.subject))
        case "undo":
            await change(what_if.take_back)
        case "reset":
            await change(what_if.start_over)
        case "page":
            await change(page=rest.subject)
        case "view":
            await change(page=rest.details.partition(":")[2], part=rest.chosen or "")
        case "estimate":
            await what_if_cards.estimate(reply, table, turn)
        case "share":
            await what_if_cards.share(reply, table, turn, rest.number)


async def _shared_line(click: Click) -> None:
    turn, mark = click.numbers(2)
    await what_if_cards.change(click.reply, click.table, turn, partial(what_if.adopt, mark=mark))


async def _show(click: Click) -> None:
    if click.reply.is_on_card:
        await turn_panel.show_table(click.reply, click.table, part=click.details)
    else:
        await board.board(click.reply, click.table, click.details)


async def _in_lobby(click: Click, deed: Callable[..., Awaitable[str]], *extra: str) -> None:
    reply = click.reply
    notice = await deed(reply.host, click.table.id, reply.person, *extra)
    table = await reply.host.table(click.table.id)
    if deed is lobby.join:
        answer = await turn_panel.panel(reply, table, notice) if reply.is_on_card else notice
        await settings.greet(reply, answer, table.pace)
    elif reply.is_on_card:
        await turn_panel.show_table(reply, table, notice)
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


async def _tell(click: Click, deed: Callable[..., Awaitable[str]], *extra: object) -> None:
    """Run the action, and show its notice on the panel if the click was there, or else as text."""
    if click.reply.is_on_card:
        await _on_panel(click, deed, *extra)
    else:
        await click.reply.say(
            await deed(click.reply.host, click.table.id, click.reply.person, *extra)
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


async def _on_panel(click: Click, deed: Callable[..., Awaitable[str]], *extra: object) -> None:
    reply, table_id = click.reply, click.table.id
    await turn_panel.show_after(reply, table_id, deed(reply.host, table_id, reply.person, *extra))


async def _plan(click: Click, deed: Callable[..., Awaitable[plans.Planned]], **extra: str) -> None:
    await repeats.note_tap(click.reply)
    await plan.change(click.reply, click.table.id, partial(deed, mark=click.number, **extra))


async def _allow(click: Click) -> None:
    allow = partial(plans.allow, allowance=_number(click.chosen or ""))
    await plan.change(click.reply, click.table.id, allow)


async def _unqueue(click: Click) -> None:
    await repeats.note_tap(click.reply)
    await plan.change(click.reply, click.table.id, plans.cancel)


async def _plan_view(click: Click) -> None:
    page = click.details.partition(":")[2]
    await plan.change(click.reply, click.table.id, page=page, part=click.chosen or "")


async def _review(click: Click) -> None:
    named, _, page = (click.chosen or click.details).partition(":")
    seat = _number(named) if named else None
    if seat is not None and seat >= len(click.table.seats):
        raise UnknownControl
    await review.review(click.reply, click.table, seat, _number(page or "0"))


async def _join_from_list(click: Click) -> None:
    reply, table = click.reply, click.table
    notice = f"{await lobby.join(reply.host, table.id, reply.person)} {phrasing.link(table)}"
    await settings.greet(reply, notice, table.pace)


async def _lesson(tap: Tap) -> None:
    game = tap.reply.host.games.get(tap.details)
    if game is None or game.computer.COACH is None:
        raise UnknownControl
    await opening.open_lesson(tap.reply, tap.details)


async def _log(click: Click) -> None:
    await history.log(click.reply, click.table, click.number if click.details else None)


async def _motion(click: Click) -> None:
    if click.details not in ("pause", "resume"):
        raise UnknownControl
    await _on_panel(click, votes.ask, click.details)


async def _sure(click: Click) -> None:
    deed, chosen = click.details.partition(":")[2], _number(click.chosen or "0")
    await confirming.carry_out(click.reply, click.table, deed, click.number, chosen)


async def _record(click: Click) -> None:
    if click.table.status != "finished":
        raise UnknownControl
    await history.export(click.reply, click.table)


ROUTES: dict[str, Route] = {
    "step": Move(lambda steps: partial(drafts.add, text=steps)),
    "hint": Move(lambda steps: partial(drafts.add, text=steps)),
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
    language_lists.OF_TABLE: AtTable(
        lambda click: _on_panel(click, languages.choose_for_table, click.chosen or "")
    ),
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
    "suggest": AtTable(lambda click: suggestion_cards.suggest(click.reply, click.table)),
    pencil.VERB: AtTable(lambda click: pencil.on_click(*click)),
    "board": AtTable(lambda click: board.board(click.reply, click.table)),
    "part": AtTable(_part),
    board.AT_TURN: AtTable(_at_turn),
    board.PART_AT_TURN: AtTable(_at_turn),
    board.JUMP: AtTable(_jump),
    controls.WHAT_IF: AtTable(
        lambda click: what_if_cards.change(click.reply, click.table, click.number)
    ),
    **{
        controls.WHAT_IF + verb: AtTable(partial(_what_if, verb=verb))
        for verb in ("step", "undo", "reset", "page", "view", "estimate", "share")
    },
    what_if_cards.OPEN_SHARED: AtTable(_shared_line),
    what_if_cards.PLAY_ON: AtTable(
        lambda click: opening.play_on(click.reply, click.table, *click.numbers(2))
    ),
    "show": AtTable(_show),
    "log": AtTable(_log),
    "aye": AtTable(lambda click: _vote(click, agrees=True)),
    "no": AtTable(lambda click: _vote(click, agrees=False)),
    review.VERB: AtTable(_review),
    listing.JOIN: AtTable(_join_from_list),
    archive.RECORD: AtTable(_record),
    open_seasons.SIGN_UP: partial(_at_season, seasons.on_sign_up),
    terms.WITHDRAW: partial(_at_season, seasons.on_withdraw),
    standings.SHEET: partial(_at_season, standings.sheet),
    seasons.END: partial(_at_season, seasons.on_end),
    seasons.LAST: partial(_at_season, seasons.on_cut_short),
    standings.VERB: partial(_season_page, standings.show),
    terms.TABLES: partial(_season_page, status.show),
    status.OF_ROUND: _round_of_season,
    open_seasons.TERMS: partial(_at_season, terms.show),
    language_lists.OF_SEASON: lambda tap: _at_season(
        partial(seasons.on_language, language=tap.chosen or ""), tap
    ),
    status.START: partial(_at_season, seasons.on_start),
    status.CLOSE_LIST: partial(_at_season, seasons.on_close_list),
    status.ASK_TO_END: partial(_at_season, seasons.ask_to_end),
    status.DROP_OUT: partial(_at_season, seasons.on_drop),
    seasons.HAND_ON: partial(_with_numbers, seasons.on_hand_on, [1]),
    status.MANAGE: partial(_with_numbers, managing.show, [2]),
    managing.SETTLING: partial(_with_numbers, managing.settling, [2, 4]),
    managing.SETTLE: partial(_with_numbers, managing.settle, [5]),
    managing.TAKE_BACK: partial(_with_numbers, managing.take_back, [2]),
    managing.CORRECTING: partial(_with_numbers, managing.correcting, range(2, 8)),
    managing.CORRECT: partial(_with_numbers, managing.correct, range(4, 8)),
    listing.VERB: lambda tap: listing.show(tap.reply, _number(tap.detail(0))),
    archive.VERB: _finished_games,
    archive.SHEET: lambda tap: archive.sheet(tap.reply, _user(tap.detail(0))),
    looking.STATS: lambda tap: looking.show_stats(tap.reply, _number(tap.detail(0))),
    repeats.VERB: lambda tap: repeats.confirm(tap.reply, tap.details),
    written_requests.OFFER: _open_in_thread,
    rules.VERB: _rules,
    "set": lambda tap: settings.on_click(tap.reply, tap.details, tap.chosen or ""),
    settings.FORM: OpensForm(lambda tap: settings.open_form(tap.reply)),
    settings.FORM_SENT: lambda tap: settings.on_form(tap.reply, tap.reply.fields),
    "forget": _forget,
    controls.HOME: lambda tap: home.show(tap.reply),
    home.LEARN: lambda tap: home.learn(tap.reply),
    home.LESSON: _lesson,
    home.COMMANDS: lambda tap: home.commands(tap.reply, tap.catalogue.groups, tap.details),
    controls.MY_GAMES: lambda tap: my_games.show(tap.reply, _number(tap.detail(0))),
    controls.NEXT_GAME: lambda tap: my_games.next_game(tap.reply, _number(tap.detail(0))),
    my_games.MOVE_HERE: lambda tap: voting.move_here(tap.reply, _number(tap.detail(0))),
    controls.NEW_TABLE: lambda tap: new_table.on_click(
        tap.reply, tap.catalogue.every, tap.details, tap.picked
    ),
    controls.MORE: AtTable(lambda click: more.show(click.reply, click.table)),
    more.NOTE: OpensForm(lambda tap: more.open_note(tap.reply, _number(tap.detail(0)))),
    more.NOTE_SENT: AtTable(
        lambda click: more.on_note(click.reply, click.table, click.reply.fields)
    ),
    more.WATCH: AtTable(lambda click: more.watch(click.reply, click.table, click.details == "on")),
    more.FORECAST: AtTable(lambda click: more.forecast(click.reply, click.table)),
    more.EXPORT: AtTable(lambda click: more.export(click.reply, click.table)),
    more.MOTION: AtTable(_motion),
    confirming.ASK: AtTable(lambda click: confirming.ask(click.reply, click.table, click.details)),
    confirming.SURE: AtTable(_sure),
    handing_on.OWN: AtTable(lambda click: handing_on.own(click.reply, click.table)),
    handing_on.OTHERS: AtTable(lambda click: handing_on.others(click.reply, click.table)),
    handing_on.SUBSTITUTE: AtTable(
        lambda click: handing_on.ask(click.reply, click.table, *click.numbers(3))
    ),
    handing_on.HAND_ON: AtTable(
        lambda click: handing_on.hand_on(click.reply, click.table, *click.numbers(3))
    ),
}
"""What each control does, by the verb that begins its id."""
