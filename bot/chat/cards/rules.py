"""A topic of a game's rules, with its picture and the other topics to tap."""

import asyncio
from collections.abc import Sequence
from random import Random

from discord import ButtonStyle, ui

from bot.chat.ui import controls, drawing, phrasing
from bot.chat.ui.controls import Card, Item, Upload, button, control_id, option
from bot.chat.ui.reply import Reply
from bot.host.play import views
from bot.host.play.snapshots import Damaged
from bot.host.play.views import Sight
from bot.host.refusals import Refusal
from bot.store.models import Table
from engine.language import tr
from engine.wording import Topic
from renderer.fonts import drawable_language
from renderer.palette import SEATS

VERB = "rules"
_USUAL_PLAYERS = 4


def how_to_play(table: Table) -> Item:
    return button(tr("How to play"), control_id(VERB, table.game, table.id))


async def rules(reply: Reply, name: str, query: str, table: Table | None = None) -> None:
    """Show a topic of the rules.

    If a table's button asked, add a way back to that table, since the card may replace its panel.
    """
    game = reply.host.games[name]
    topics = game.wording.explain(query)
    if not topics:
        raise Refusal(
            tr(
                "I have nothing on that. Try another word, or `/{game} rules` alone for the "
                "topics.",
                game=name,
            )
        )
    sight = await _game_in_mind(reply, name, table)
    topic = topics[0].for_reader(sight.view) if sight else topics[0]
    is_spared = topic.picture is not None and not drawing.is_allowed(reply, None)
    uploads = [] if is_spared else await _illustration(reply, name, topic, sight)
    words = controls.text(
        phrasing.explained(topic), f"-# {drawing.too_many()}" if is_spared else ""
    )
    items = [words, *controls.gallery(uploads)]
    items += _contents(game.wording.explain(""), control_id(VERB, name, table.id if table else ""))
    if table:
        back = button(tr("Go to the game"), control_id("turn", table.id), ButtonStyle.primary)
        items.append(ui.ActionRow(back))
    else:
        items.append(ui.ActionRow(controls.home_button()))
    await reply.show(Card(items, uploads))


def _contents(topics: Sequence[Topic], custom_id: str) -> list[Item]:
    chapters = dict.fromkeys(topic.chapter for topic in topics if topic.chapter)
    return [
        ui.ActionRow(
            controls.drop_down(
                f"{chapter}…",
                control_id(custom_id, number),
                [
                    option(topic.title, topic.english_title)
                    for topic in topics
                    if topic.chapter == chapter
                ],
            )
        )
        for number, chapter in enumerate(chapters)
    ]


async def _game_in_mind(reply: Reply, name: str, table: Table | None) -> Sight | None:
    """Load the table, or else this channel's, as the reader sees it, if it plays that game."""
    table = table or await reply.table_if_any()
    if table is None or table.game != name or table.started_at is None:
        return None
    try:
        return await views.public(reply.host, table, reader_id=reply.person.id)
    except Damaged:
        return None  # The rules can be read without it.


async def _illustration(reply: Reply, name: str, topic: Topic, sight: Sight | None) -> list[Upload]:
    """Draw the topic's picture from the reader's game, or else from a made-up opening."""
    if topic.picture is None:
        return []
    if sight:
        return [await drawing.drawn(reply.host, sight, topic.picture)]
    game = reply.host.games[name]
    players = min(_USUAL_PLAYERS, game.rules.SEATS[-1])
    setup = await asyncio.to_thread(game.rules.shuffle, players, {}, Random(0))
    view = game.rules.view(game.rules.start(players, setup), None)
    with drawable_language():
        names = [tr(seat.name) for seat in SEATS[:players]]
    return [Upload.of(await reply.host.painter.draw(game.pictures, topic.picture, view, names, ()))]
