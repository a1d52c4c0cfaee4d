"""The controls that look at a game: the board, the log, the rules, the coach and What if."""

from functools import partial

from bot.chat.cards import (
    board,
    history,
    rules,
    turn_panel,
)
from bot.chat.cards.analysis import review
from bot.chat.cards.analysis import suggestions as suggestion_cards
from bot.chat.cards.analysis import what_if as what_if_cards
from bot.chat.clicks.taps import AtTable, Click, Route, Tap, parse_number
from bot.chat.commands import opening
from bot.chat.ui import admission, controls
from bot.chat.ui.reply import UnknownControl
from bot.host.coaching import what_if


async def _rules(tap: Tap) -> None:
    """Show the rules. The id names a game, and then a table if the control came from one."""
    reply, game, table_id = tap.reply, tap.detail(0), tap.detail(1)
    if game not in reply.host.games:
        raise UnknownControl
    table = None
    if table_id:
        table = await admission.admit(reply, await reply.host.table(parse_number(table_id)))
    await rules.rules(reply, game, tap.chosen or "", table)


async def _part(click: Click) -> None:
    after_round = parse_number(click.details) if click.details else None
    await board.after_round(click.reply, click.table, click.chosen or "board", after_round)


async def _at_turn(click: Click) -> None:
    await board.board(click.reply, click.table, click.subject.partition(":")[0], click.number)


async def _jump(click: Click) -> None:
    part = click.details.partition(":")[0]
    await board.board(click.reply, click.table, part, parse_number(click.chosen or ""))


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


async def _review(click: Click) -> None:
    named, _, page = (click.chosen or click.details).partition(":")
    seat = parse_number(named) if named else None
    if seat is not None and seat >= len(click.table.seats):
        raise UnknownControl
    await review.review(click.reply, click.table, seat, parse_number(page or "0"))


async def _log(click: Click) -> None:
    await history.log(click.reply, click.table, click.number if click.details else None)


ROUTES: dict[str, Route] = {
    "suggest": AtTable(lambda click: suggestion_cards.suggest(click.reply, click.table)),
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
    review.VERB: AtTable(_review),
    rules.VERB: _rules,
}
