"""The board or a part of it, for anyone in the channel."""

from discord import ui

from bot.chat.ui import controls, drawing, limits
from bot.chat.ui.controls import Card, Item, button, control_id, option
from bot.chat.ui.reply import Reply
from bot.host.escaping import escaped
from bot.host.game import Game
from bot.host.play import views
from bot.host.play.views import Sight
from bot.host.refusals import Refusal
from bot.store.models import Table
from engine.vocabulary import either

AS_TEXT = "text"


def parts(game: Game, view: object = None) -> dict[str, str]:
    """Return the board's parts with their titles. Given a view, keep only those its table has."""
    drawn = game.pictures.PARTS if view is None else game.pictures.parts(view)
    return {**drawn, AS_TEXT: "In words"}


def shortcuts(sight: Sight) -> list[Item]:
    titles = parts(sight.game, sight.view)
    return [
        button(titles[part], control_id("show", sight.table.id, part))
        for part in sight.game.pictures.AT_HAND
        if part in titles
    ]


async def board(
    reply: Reply,
    table: Table,
    part: str = "board",
    after_round: int | None = None,
    share: bool = False,
) -> None:
    sight = await views.public(reply.host, table, after_round, None if share else reply.person.id)
    wording, choices = sight.game.wording, parts(sight.game, sight.view)
    if part not in choices:
        raise Refusal(f"The board has no such part. Choose {either(choices)}.")
    if part == AS_TEXT:
        words = wording.describe(sight.view, [escaped(name) for name in sight.names])
        await (reply.share(words) if share else reply.say(words))
        return

    drawing.require_allowed(reply, table)
    upload = await drawing.drawn(reply.host, sight, part)
    past = "" if after_round is None else f" (after round {after_round})"
    title = f"**{wording.when(sight.view)}**{past} · {wording.outlook(sight.view)}"
    words = sight.game.pictures.in_words(part, sight.view, [escaped(name) for name in sight.names])
    if share:
        await reply.share(f"{title}\n{words}".strip(), upload)
        return
    menu = controls.drop_down(
        "View…",
        control_id("part", table.id, "" if after_round is None else after_round),
        [option(title, name) for name, title in choices.items()],
    )
    items = [controls.text(title), *controls.gallery([upload])]
    if words:
        items.append(controls.text(words, limit=limits.LAYOUT_TEXT - len(title)))
    buttons = [
        button("More", control_id(controls.MORE, table.id)),
        button("Go to the game", control_id("turn", table.id)),
    ]
    items += [ui.ActionRow(menu), ui.ActionRow(*buttons)]
    await reply.show(Card(items, [upload]))
