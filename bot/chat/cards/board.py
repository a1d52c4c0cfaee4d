"""The board or a part of it, now or after any earlier turn, for anyone in the channel."""

from discord import ui

from bot.chat.ui import controls, drawing, limits, phrasing
from bot.chat.ui.controls import Card, Item, button, control_id, option
from bot.chat.ui.reply import Reply
from bot.host import languages
from bot.host.escaping import escaped
from bot.host.game import Game
from bot.host.play import retracing, views
from bot.host.play.views import Chapter, Sight
from bot.host.refusals import Refusal
from bot.store.models import Table
from engine.language import speaking, tr
from engine.phrasing import either

AS_TEXT = "text"
AT_TURN, JUMP, PART_AT_TURN = "at", "jump", "partat"
_STORY, _MOST_JUMPS = 1200, 2 * limits.CHOICES


def parts(game: Game, view: object = None) -> dict[str, str]:
    """Return the board's parts with their titles. Given a view, keep only those its table has."""
    drawn = game.pictures.PARTS if view is None else game.pictures.parts(view)
    return {**drawn, AS_TEXT: tr("In words")}


def shortcuts(sight: Sight) -> list[Item]:
    titles = parts(sight.game, sight.view)
    return [
        button(titles[part], control_id("show", sight.table.id, part))
        for part in sight.game.pictures.AT_HAND
        if part in titles
    ]


def step_through(table: Table, turn: int = 0) -> Item:
    return button(tr("Step through"), control_id(AT_TURN, table.id, turn, "board"))


async def after_round(
    reply: Reply, table: Table, part: str, round_: int | None, share: bool = False
) -> None:
    turn = None if round_ is None else await views.last_turn_of_round(reply.host, table, round_)
    await board(reply, table, part, turn, share)


async def board(
    reply: Reply, table: Table, part: str = "board", turn: int | None = None, share: bool = False
) -> None:
    """Show a part of the board after a turn. With none, or one since rewound, show the present."""
    reader_id = None if share else reply.person.id
    if turn is None or turn >= table.turn:
        turn, sight = table.turn, await views.public(reply.host, table, reader_id)
    else:
        sight = await views.past(reply.host, table, turn, reader_id)
    choices = parts(sight.game, sight.view)
    # A client may send a suggestion's title in place of its name.
    part = next((name for name, title in choices.items() if title.lower() == part), part)
    if part not in choices:
        raise Refusal(
            tr("The board has no such part. Choose {choices}.", choices=either(choices.values()))
        )
    if part != AS_TEXT:
        drawing.require_allowed(reply, table)
    if share:
        with speaking(await languages.of_table(reply.host, table)):
            await _share(reply, sight, part, turn)
        return
    if part == AS_TEXT:
        await reply.say(_in_words(sight, part))
        return
    upload, title, words = (
        await drawing.drawn(reply.host, sight, part),
        _title(sight, turn),
        _in_words(sight, part),
    )
    # The words come below the buttons, so that Next stays in one place from turn to turn.
    items = [controls.text(title), *controls.gallery([upload]), _steppers(sight, turn, part)]
    told = "\n".join(filter(None, [_last_turn(sight, turn), words]))
    if told:
        items.append(controls.text(told, limit=limits.LAYOUT_TEXT - len(title)))
    menu = controls.drop_down(
        tr("View…"),
        control_id(PART_AT_TURN, table.id, turn),
        [option(title, controls.stamped(name, turn)) for name, title in choices.items()],
    )
    jumps = _jumps(sight, await views.chapters(reply.host, table), turn, part)
    buttons = [
        button(tr("More"), control_id(controls.MORE, table.id)),
        button(tr("Go to the game"), control_id("turn", table.id)),
    ]
    await reply.show(Card([*items, ui.ActionRow(menu), *jumps, ui.ActionRow(*buttons)], [upload]))


def _title(sight: Sight, turn: int) -> str:
    wording, total = sight.game.wording, sight.table.turn
    past = (
        " " + tr("(after turn {turn} of {total})", turn=turn, total=total) if turn < total else ""
    )
    return f"**{wording.when(sight.view)}**{past} · {wording.outlook(sight.view)}"


def _in_words(sight: Sight, part: str) -> str:
    names = [escaped(name) for name in sight.names]
    if part == AS_TEXT:
        return sight.game.wording.describe(sight.view, names)
    return sight.game.pictures.in_words(part, sight.view, names)


async def _share(reply: Reply, sight: Sight, part: str, turn: int) -> None:
    words = _in_words(sight, part)
    if part == AS_TEXT:
        await reply.share(words)
    else:
        upload = await drawing.drawn(reply.host, sight, part)
        await reply.share(f"{_title(sight, turn)}\n{words}".strip(), upload)


def _last_turn(sight: Sight, turn: int) -> str:
    if not (turn and sight.recent[-1]):
        return ""
    story = sight.game.wording.narrate(sight.recent[-1], phrasing.names_at(sight.table, turn))
    return phrasing.retold([story], _STORY)


def _steppers(sight: Sight, turn: int, part: str) -> Item:
    """Make Previous and Next. In a running game, Next also finds a turn played meanwhile."""
    table = sight.table
    is_last = turn == table.turn and table.closed_at is not None
    buttons = [
        button(
            tr("Previous"),
            control_id(AT_TURN, table.id, max(0, turn - 1), part, "-"),
            disabled=turn == 0,
        ),
        button(tr("Next"), control_id(AT_TURN, table.id, turn + 1, part), disabled=is_last),
    ]
    if sight.waiting and retracing.can_plan(sight.game, sight.view):
        buttons.append(controls.what_if_button(table.id, turn))
    return ui.ActionRow(*buttons)


def _jumps(sight: Sight, chapters: list[Chapter], turn: int, part: str) -> list[Item]:
    """List the rounds nearest to the turn shown, and then the game's end or its present."""
    table = sight.table
    places = {chapter.after_turn: chapter.title for chapter in chapters}
    places[table.turn] = tr("Now") if table.closed_at is None else tr("The end")
    nearest = sorted(places, key=lambda after: (0 < after < table.turn, abs(after - turn)))
    options = [
        option(places[after], controls.stamped(str(after), turn))
        for after in sorted(nearest[:_MOST_JUMPS])
    ]
    half = (len(options) + 1) // 2
    pages = [options] if len(options) <= limits.CHOICES else [options[:half], options[half:]]
    rows: list[Item] = []
    for number, page in enumerate(pages):
        title = (
            tr("Jump: {first} to {last}", first=page[0].label, last=page[-1].label)
            if len(pages) > 1
            else tr("Jump to…")
        )
        custom_id = control_id(JUMP, table.id, part, number)
        rows.append(ui.ActionRow(controls.drop_down(title, custom_id, page)))
    return rows
