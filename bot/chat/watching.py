"""What anyone in the channel can look at: the board, the log, the record and the rules."""

import asyncio
from random import Random

from discord import ui

from bot.chat import controls, drawing, limits, phrasing
from bot.chat.controls import Card, Upload, button, control_id, option
from bot.chat.reply import Reply
from bot.host import sights
from bot.host.core import Game, Host, Refusal
from bot.store import tables
from bot.store.shapes import Table
from engine.wording import Topic
from engine.words import either
from renderer.palette import SEATS

AS_TEXT = "text"


def parts(game: Game) -> dict[str, str]:
    return {**game.pictures.PARTS, AS_TEXT: "In words"}


async def board(
    reply: Reply,
    table: Table,
    part: str = "board",
    after_round: int | None = None,
    share: bool = False,
) -> None:
    sight = await sights.public(reply.host, table, after_round)
    wording, choices = sight.game.wording, parts(sight.game)
    if part not in choices:
        raise Refusal(f"The board has no such part. Choose {either(choices)}.")
    if part == AS_TEXT:
        words = wording.describe(sight.view, phrasing.names(table))
        await (reply.share(words) if share else reply.say(words))
        return

    drawing.require_allowed(reply, table)
    upload = await drawing.drawn(reply.host, sight, part)
    past = "" if after_round is None else f" (after round {after_round})"
    title = f"**{wording.when(sight.view)}**{past} · {wording.outlook(sight.view)}"
    if share:
        await reply.share(title, upload)
        return
    menu = controls.drop_down(
        "View…",
        control_id("part", table.id, "" if after_round is None else after_round),
        [option(title, name) for name, title in choices.items()],
    )
    items = [controls.text(title), *controls.gallery([upload]), ui.ActionRow(menu)]
    await reply.show(Card(items, [upload]))


async def log(reply: Reply, table: Table, round_: int | None = None) -> None:
    page, wording = (
        await sights.log_page(reply.host, table, round_),
        reply.host.games[table.game].wording,
    )
    stories = [wording.narrate(it, phrasing.names(table)) for it in page.turns]
    title = f"### Round {page.round}" if page.round else "### Setup"
    place = page.rounds.index(page.round)
    turners = [
        button(label, control_id("log", table.id, page.rounds[to], label), disabled=to == place)
        for label, to in (
            ("First", 0),
            ("Earlier", max(place - 1, 0)),
            ("Later", min(place + 1, len(page.rounds) - 1)),
            ("Latest", len(page.rounds) - 1),
        )
    ]
    told = phrasing.retold(stories, limits.LAYOUT_TEXT - len(title) - 1)
    await reply.show(Card([controls.text(title, told), ui.ActionRow(*turners)]))


async def record_file(host: Host, table: Table) -> Upload:
    return Upload(f"{table.game}-{table.id}.json", await sights.export(host, table))


async def export(reply: Reply, table: Table) -> None:
    record = await record_file(reply.host, table)
    if table.closed_at is None:
        note = (
            "The moves so far. The setup is secret, so it joins the record when the game is over."
        )
    else:
        note = "The whole record. The bot's `replay` command plays it back."
    await reply.say(note, file=record)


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
    table = await tables.latest_in(reply.host.store, reply.interaction.channel_id or 0)
    if table and table.game == name and table.started_at is not None:
        return [
            await drawing.drawn(reply.host, await sights.public(reply.host, table), topic.picture)
        ]
    game = reply.host.games[name]
    players = game.rules.SEATS[-1]
    setup = await asyncio.to_thread(game.rules.shuffle, players, {}, Random(0))
    view = game.rules.view(game.rules.start(players, setup), None)
    names = [seat.name for seat in SEATS[:players]]
    return [Upload.of(await reply.host.easel.draw(game.pictures, topic.picture, view, names, ()))]
