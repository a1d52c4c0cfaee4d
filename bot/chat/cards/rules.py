"""A topic of a game's rules, with its picture."""

import asyncio
from random import Random

from bot.chat.ui import controls, drawing, phrasing
from bot.chat.ui.controls import Card, Upload
from bot.chat.ui.reply import Reply
from bot.host.play import views
from bot.host.refusals import Refusal
from engine.wording import Topic
from renderer.palette import SEATS

_USUAL_PLAYERS = 4


async def rules(reply: Reply, name: str, query: str) -> None:
    game = reply.host.games[name]
    topics = game.wording.explain(query)
    if not topics:
        raise Refusal("I have nothing on that. Start typing a topic and choose from the list.")
    uploads = await _illustration(reply, name, topics[0])
    items = [controls.text(phrasing.explained(topics[0])), *controls.gallery(uploads)]
    await reply.show(Card(items, uploads))


async def _illustration(reply: Reply, name: str, topic: Topic) -> list[Upload]:
    """From this channel's game if there is one, or else from a made-up opening."""
    if topic.picture is None:
        return []
    drawing.require_allowed(reply)
    table = await reply.table_if_any()
    if table and table.game == name and table.started_at is not None:
        is_part = topic.picture in reply.host.games[name].pictures.PARTS  # A tile is as printed.
        sight = await views.public(
            reply.host, table, reader_id=reply.person.id if is_part else None
        )
        return [await drawing.drawn(reply.host, sight, topic.picture)]
    game = reply.host.games[name]
    players = min(_USUAL_PLAYERS, game.rules.SEATS[-1])
    setup = await asyncio.to_thread(game.rules.shuffle, players, {}, Random(0))
    view = game.rules.view(game.rules.start(players, setup), None)
    names = [seat.name for seat in SEATS[:players]]
    return [Upload.of(await reply.host.painter.draw(game.pictures, topic.picture, view, names, ()))]
