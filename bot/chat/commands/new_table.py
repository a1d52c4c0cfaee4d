"""The New table card. Each of its controls carries the whole request, so nothing is stored."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from discord import ButtonStyle, SelectOption, ui

from bot.chat.commands import opening, variants, written_requests
from bot.chat.commands.variants import EveryGame, Variant
from bot.chat.ui import controls
from bot.chat.ui.controls import NEW_TABLE, Card, Item, button, control_id, option, text
from bot.chat.ui.reply import Reply, UnknownControl
from bot.host.clocks.pace import DEFAULT_PACE, PACES, described
from bot.host.game import Game
from bot.host.tables.lobby import TableRequest
from bot.host.tables.seating import USUAL_LEVEL
from bot.store.names import level_name
from bot.store.queries import people
from engine.language import tr, trn
from engine.phrasing import capitalised

_USUAL_SEATS = 4
_NO_COMPUTERS = "0"


async def on_click(reply: Reply, every: EveryGame, details: str, picked: Sequence[str]) -> None:
    """Show the card with one thing changed, or open the table.

    `details` names what was tapped, and then has the request as it stood.
    """
    is_private = reply.interaction.guild_id is None
    what, _, written = details.partition(":")
    try:
        if what:
            before, _ = written_requests.read(every.games, written)
            request = _changed(every, before, what, picked)
        else:
            request = await _last_choice(reply, every)
    except ValueError as error:
        raise UnknownControl from error
    request = _mended(every, request, is_private)
    if what == "open":
        kept = people.keep_last_table(reply.person.id, written_requests.written(request))
        await reply.host.store.transaction(kept)
        await opening.open_table(reply, request, (), in_thread=False)
    else:
        await reply.show(_card(every, request, is_private))


async def _last_choice(reply: Reply, every: EveryGame) -> TableRequest:
    if written := await people.last_table(reply.host.store, reply.person.id):
        with suppress(ValueError):  # A later release may have dropped a level or a pace.
            return written_requests.read(every.games, written)[0]
    return TableRequest(next(iter(every.games)), _USUAL_SEATS, DEFAULT_PACE)


def _changed(
    every: EveryGame, request: TableRequest, what: str, picked: Sequence[str]
) -> TableRequest:
    """Apply a tap. Raise `ValueError` for one that the card never offered."""
    game = every.games[request.game]
    match what, picked:
        case "open", _:
            return request
        case "rated", _:
            return request._replace(rated=True)
        case "unrated", _:
            return request._replace(rated=False)
        case "pace", [pace] if pace in PACES:
            return request._replace(pace=pace)
        case "seats", [size] if int(size) in game.rules.SEATS:
            return _resized(request, int(size))
        case "computers", [choice] if choice in _computer_choices(game, request.size):
            return request._replace(computers=[choice[1:]] * int(choice[0]))
        case "variants", _:
            # Of two that exclude each other, the one that has just been added comes last and wins.
            newest_last = sorted(picked, key=lambda name: name not in request.options)
            return request._replace(options=dict.fromkeys(newest_last, "on"))
        case name, _ if name in every.games:
            seats = every.games[name].rules.SEATS
            options = request.options if name == request.game else {}
            request = request._replace(game=name, options=options)
            return request if request.size in seats else _resized(request, _USUAL_SEATS)
    raise ValueError(what)


def _resized(request: TableRequest, size: int) -> TableRequest:
    """Change the number of seats. Someone who was alone with computers stays so."""
    if request.computers and len(request.computers) == request.size - 1:
        request = request._replace(computers=[request.computers[0]] * (size - 1))
    return request._replace(size=size)


def _mended(every: EveryGame, request: TableRequest, is_private: bool) -> TableRequest:
    """Bring a request's variants and computers into line with its game, its size and its place."""
    game, offered = every.games[request.game], _offered(every, request.game)
    chosen: dict[str, object] = {variant.name: variant.default for variant in offered}
    for name in request.options:
        chosen |= {
            variant.name: value
            for variant, value in _values(offered)
            if variant.turns_on(value) == name
        }
    level = request.computers[0] if request.computers else USUAL_LEVEL
    level = level if level in game.computer.LEVELS else USUAL_LEVEL
    count = request.size - 1 if is_private else min(len(request.computers), request.size - 1)
    return request._replace(
        options=variants.options(game, offered, chosen, request.size), computers=[level] * count
    )


def _offered(every: EveryGame, name: str) -> list[Variant]:
    return [variant for variant in every.variants[name] if variant.only_for is None]


def _values(offered: Sequence[Variant]) -> Iterator[tuple[Variant, object]]:
    return ((variant, value) for variant in offered for value in variant.others)


def _computer_choices(game: Game, size: int) -> dict[str, tuple[str, str]]:
    """Map each choice of computers to its label and detail. A choice is a count and a level."""
    choices = {
        _NO_COMPUTERS: (tr("No computers"), tr("Friends press Join. You can add computers later."))
    }
    for count in range(size - 1, 0, -1):
        for level, suits in game.computer.LEVELS.items():
            word = level_name(level)
            if count == size - 1:
                label = trn(
                    "Only you and {count} {level} computer",
                    "Only you and {count} {level} computers",
                    count,
                    level=word,
                )
            else:
                label = trn(
                    "Friends and {count} {level} computer",
                    "Friends and {count} {level} computers",
                    count,
                    level=word,
                )
            choices[f"{count}{level}"] = label, suits
    return choices


def _card(every: EveryGame, request: TableRequest, is_private: bool) -> Card:
    game, written = every.games[request.game], written_requests.written(request)

    def tap(what: str) -> str:
        return control_id(NEW_TABLE, what, written)

    def row(title: str, what: str, options: list[SelectOption]) -> Item:
        return ui.ActionRow(controls.drop_down(title, tap(what), options))

    games = [
        button(
            other.wording.TITLE,
            tap(name),
            ButtonStyle.primary if name == request.game else ButtonStyle.secondary,
        )
        for name, other in every.games.items()
    ]
    items = [_summary(game, request, is_private), ui.ActionRow(*games)]
    items.append(row(tr("Seats"), "seats", _seats(game, request)))
    if request.size > 1:
        items.append(row(tr("Computers"), "computers", _computers(game, request, is_private)))
    if request.size > 1 and not is_private:
        items.append(row(tr("Pace"), "pace", _paces(request)))
    if choices := _variants(game, _offered(every, request.game), request):
        items.append(ui.ActionRow(controls.checklist(tr("No variants"), tap("variants"), choices)))

    is_full = len(request.computers) == request.size - 1
    opens = button(
        tr("Start the game") if is_full else tr("Open the table"), tap("open"), ButtonStyle.success
    )
    buttons = [controls.home_button(), opens]
    if request.size > 1 and not is_private:
        switch = (
            (tr("Make it unrated"), "unrated") if request.rated else (tr("Make it rated"), "rated")
        )
        buttons.insert(1, button(switch[0], tap(switch[1])))
    return Card([*items, ui.ActionRow(*buttons)])


def _summary(game: Game, request: TableRequest, is_private: bool) -> Item:
    if is_private:
        about = tr("A game here is private and unrated, and has no clock.")
    elif request.size == 1:
        about = tr("A game alone is unrated, and has no clock.")
    elif request.rated:
        about = tr("It is rated. If this channel has a table, yours gets a thread.")
    else:
        about = tr("It is unrated. If this channel has a table, yours gets a thread.")
    return text(tr("### New table: {title}", title=game.wording.TITLE), f"-# {about}")


def _seats(game: Game, request: TableRequest) -> list[SelectOption]:
    return [
        option(
            tr("Alone, against par") if size == 1 else tr("{count} seats", count=size),
            str(size),
            is_chosen=size == request.size,
        )
        for size in game.rules.SEATS
    ]


def _computers(game: Game, request: TableRequest, is_private: bool) -> list[SelectOption]:
    chosen = (
        f"{len(request.computers)}{request.computers[0]}" if request.computers else _NO_COMPUTERS
    )
    return [
        option(label, choice, detail, is_chosen=choice == chosen)
        for choice, (label, detail) in _computer_choices(game, request.size).items()
        if not is_private or int(choice[0]) == request.size - 1
    ]


def _paces(request: TableRequest) -> list[SelectOption]:
    return [
        option(capitalised(described(name)), name, is_chosen=name == request.pace) for name in PACES
    ]


def _variants(game: Game, offered: list[Variant], request: TableRequest) -> list[SelectOption]:
    choices = []
    for variant, value in _values(offered):
        name = variant.turns_on(value)
        words = game.rules.OPTIONS[name]
        detail = tr(variant.description) if variant.kind is bool else ""
        choices.append(option(capitalised(words), name, detail, name in request.options))
    return choices
