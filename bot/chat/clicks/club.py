"""The controls of seasons, and of a server's lists of tables and ratings."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from bot.chat.cards import history
from bot.chat.cards.personal import open_seasons, settings
from bot.chat.clicks.taps import AtTable, Click, Route, Tap, parse_number
from bot.chat.club import archive, listing
from bot.chat.club.season import choosing, managing, standings, status, terms
from bot.chat.club.season import commands as seasons
from bot.chat.commands import looking
from bot.chat.ui import language_lists, phrasing
from bot.chat.ui.reply import Reply, UnknownControl
from bot.host.tables import lobby
from bot.store.queries.seasons import Season


def _user(text: str) -> int | None:
    return parse_number(text) if text else None


async def _with_numbers(
    handle: Callable[..., Awaitable[None]], counts: Sequence[int], tap: Tap
) -> None:
    """Call a handler with a season and the numbers that follow it in the id and the value picked.

    `counts` has how many of them it can take. A word in an id only
    keeps it apart from another's, so it is left out.
    """
    words = [*tap.details.split(":")[1:], *(tap.chosen or "").split(":")]
    numbers = [parse_number(word) for word in words if word.isdecimal()]
    if len(numbers) not in counts:
        raise UnknownControl
    await handle(
        tap.reply, await choosing.clicked(tap.reply, parse_number(tap.detail(0))), *numbers
    )


async def _at_season(handle: Callable[[Reply, Season], Awaitable[None]], tap: Tap) -> None:
    await handle(tap.reply, await choosing.clicked(tap.reply, parse_number(tap.detail(0))))


async def _season_page(show: Callable[[Reply, Season, int], Awaitable[None]], tap: Tap) -> None:
    season = await choosing.clicked(tap.reply, parse_number(tap.detail(1)))
    await show(tap.reply, season, parse_number(tap.detail(0)))


async def _round_of_season(tap: Tap) -> None:
    season = await choosing.clicked(tap.reply, parse_number(tap.detail(1)))
    await status.show(
        tap.reply, season, parse_number(tap.detail(0)), parse_number(tap.chosen or tap.detail(2))
    )


async def _finished_games(tap: Tap) -> None:
    await archive.show(tap.reply, parse_number(tap.detail(0)), _user(tap.detail(1)))


async def _join_from_list(click: Click) -> None:
    reply, table = click.reply, click.table
    notice = f"{await lobby.join(reply.host, table.id, reply.person)} {phrasing.link(table)}"
    await settings.greet(reply, notice, table.pace)


async def _record(click: Click) -> None:
    if click.table.status != "finished":
        raise UnknownControl
    await history.export(click.reply, click.table)


ROUTES: dict[str, Route] = {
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
    listing.VERB: lambda tap: listing.show(tap.reply, parse_number(tap.detail(0))),
    archive.VERB: _finished_games,
    archive.SHEET: lambda tap: archive.sheet(tap.reply, _user(tap.detail(0))),
    looking.STATS: lambda tap: looking.show_stats(tap.reply, parse_number(tap.detail(0))),
}
