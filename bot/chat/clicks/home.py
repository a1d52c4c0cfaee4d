"""The controls that belong to no table: the home card, settings and opening a table."""

from bot.chat.cards.personal import home, my_games, settings
from bot.chat.clicks.taps import OpensForm, Route, Tap, parse_number
from bot.chat.commands import new_table, opening, voting, written_requests
from bot.chat.commands import personal as personal_commands
from bot.chat.ui import controls
from bot.chat.ui.reply import UnknownControl


async def _open_in_thread(tap: Tap) -> None:
    try:
        request, guests = written_requests.read(tap.reply.host.games, tap.details)
    except ValueError as error:
        raise UnknownControl from error
    await opening.accept_thread(tap.reply, request, guests)


async def _forget(tap: Tap) -> None:
    await personal_commands.forget(tap.reply, is_sure=tap.details == str(tap.reply.person.id))


async def _lesson(tap: Tap) -> None:
    game = tap.reply.host.games.get(tap.details)
    if game is None or game.computer.COACH is None:
        raise UnknownControl
    await opening.open_lesson(tap.reply, tap.details)


ROUTES: dict[str, Route] = {
    written_requests.OFFER: _open_in_thread,
    "set": lambda tap: settings.on_click(tap.reply, tap.details, tap.chosen or ""),
    settings.FORM: OpensForm(lambda tap: settings.open_form(tap.reply)),
    settings.FORM_SENT: lambda tap: settings.on_form(tap.reply, tap.reply.fields),
    "forget": _forget,
    controls.HOME: lambda tap: home.show(tap.reply),
    home.LEARN: lambda tap: home.learn(tap.reply),
    home.LESSON: _lesson,
    home.COMMANDS: lambda tap: home.commands(tap.reply, tap.offerings.groups, tap.details),
    controls.MY_GAMES: lambda tap: my_games.show(tap.reply, parse_number(tap.detail(0))),
    controls.NEXT_GAME: lambda tap: my_games.next_game(tap.reply, parse_number(tap.detail(0))),
    my_games.MOVE_HERE: lambda tap: voting.move_here(tap.reply, parse_number(tap.detail(0))),
    controls.NEW_TABLE: lambda tap: new_table.on_click(
        tap.reply, tap.offerings.every, tap.details, tap.picked
    ),
}
