"""`/game admin check`: one of each kind of message is posted, edited and deleted here."""

import asyncio
from collections.abc import AsyncIterator
from random import Random
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.chat.posts.announcement import Announcement
from bot.chat.posts.sending import Channel
from bot.chat.ui import controls, drawing, limits, reach
from bot.chat.ui.controls import Card, Upload, button, control_id
from bot.chat.ui.reply import Reply
from bot.chat.ui.requests import UNREACHABLE, fault, paced
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.store.models import new_nonce
from engine.language import Translated, mark, tr
from engine.phrasing import commas

_WORDS = mark("This is a test, and it will be gone in a moment.")
_EDITED = mark("This test has been edited.")
_FAILED = Translated(
    {
        "post": mark("I could not post it."),
        "edit": mark("I posted it, but could not edit it."),
        "find": mark("I could not find it in the history, so after a crash I might post twice."),
        "delete": mark("I could not delete it, so please do."),
    }
)
_ADVICE = Translated(
    {
        "temporary": mark("Discord is having trouble, so try again later."),
        "files": mark("This server's uploads are limited, so games here have no pictures."),
        "shut out": mark("Check my permissions in this channel."),
        "message": mark("If AutoMod did not block it, tell the bot's host."),
    }
)


class _Sought(NamedTuple):
    nonce: str
    attempted_at: float


class _NotFound(Exception):
    pass


async def run(reply: Reply) -> None:
    drawing.require_allowed(reply)
    await reply.say(tr("I am trying each kind of message in this channel."))
    board, film = await _samples(reply.host, reply.person.id)
    record = Upload("record.json", b"{}")
    trials = {
        tr("A ping with buttons"): _in_channel(reply, [], pings=True),
        tr("A post with the board"): _in_channel(reply, [board]),
        tr("A game's ending, with its replay and record"): _in_channel(
            reply, [board, film, record]
        ),
        tr("A private panel"): _in_private(reply, board),
    }
    lines = [await _verdict(title, steps) for title, steps in trials.items()]
    await reply.say("\n".join([tr("### What works in this channel"), *lines, *_lacks(reply)]))


async def _samples(host: Host, asker_id: int) -> tuple[Upload, Upload]:
    rules, _, pictures, _ = next(iter(host.games.values()))
    seats = rules.SEATS[0]
    setup = await asyncio.to_thread(rules.shuffle, seats, {}, Random(0))
    view, names = rules.view(rules.start(seats, setup), None), [tr("Test")] * seats
    board = Upload.of(await host.painter.draw(pictures, "board", view, names, ()))
    film = await host.workers.call(pictures.movie, [view, view], names, people=[asker_id])
    return board, Upload("replay.gif", film, tr("An animated replay."))


async def _verdict(title: str, steps: AsyncIterator[str]) -> str:
    """Run a trial and say how it went. A trial yields each step's name before taking it."""
    step = "post"
    try:
        async for step in steps:  # noqa: B007 - the last one is the one that failed.
            pass
    except discord.HTTPException as error:
        said = escaped(limits.clipped(error.text, 150))
        why = (
            tr("Discord answered {code} ({reason}).", code=error.code or error.status, reason=said)
            + " "
            + _ADVICE[fault(error)]
        )
    except UNREACHABLE:
        why = _ADVICE["temporary"]
    except _NotFound:
        why = _ADVICE["shut out"]
    else:
        return tr("✅ **{title}** was posted, edited and deleted.", title=title)
    return tr("❌ **{title}** failed.", title=title) + f" {_FAILED[step]} {why}"


async def _in_channel(
    reply: Reply, uploads: list[Upload], pings: bool = False
) -> AsyncIterator[str]:
    """Post, edit and delete a test message with the courier's own code. Any ping is silent."""
    host, client, channel_id = reply.host, reply.interaction.client, reply.interaction.channel_id
    assert channel_id is not None
    sought = _Sought(new_nonce(), host.now())
    people = [reply.person.id] if pings else []
    post = Announcement(
        f"<@{reply.person.id}> {tr(_WORDS)}" if pings else tr(_WORDS),
        [button(tr("Board"), control_id("trial", sought.nonce), disabled=True)],
        people,
        uploads,
    )
    channel = Channel(client, host, None, channel_id)
    yield "post"
    message_id = await channel.send([post], sought.nonce, people)
    message = client.get_partial_messageable(channel_id).get_partial_message(message_id)
    try:
        yield "edit"
        parts = post._replace(content=tr(_EDITED)).parts()
        await paced(host, lambda: message.edit(attachments=parts.pop("files"), **parts))
        if pings:
            yield "find"
            if await channel.find(sought) != message_id:
                raise _NotFound
    except (discord.HTTPException, _NotFound, *UNREACHABLE):
        await paced(host, message.delete)
        raise
    yield "delete"
    await paced(host, message.delete)


async def _in_private(reply: Reply, board: Upload) -> AsyncIterator[str]:
    icon = next((emoji for icons in reply.host.emojis.values() for emoji in icons.values()), None)

    def view(words: str) -> ui.LayoutView:
        listed: Any = controls.drop_down(
            tr("A list"),
            control_id("trial", "list"),
            [controls.option(tr("A choice"), "-", emoji=icon)],
        )
        listed.disabled = True
        pressed = button(tr("A button"), control_id("trial", "button"), disabled=True, emoji=icon)
        rows = controls.rows([listed, pressed], across=1)
        return Card([*controls.gallery([board]), controls.text(words), *rows]).view()

    yield "post"
    message = await reply.interaction.followup.send(
        view=view(tr(_WORDS)), files=[board.file()], ephemeral=True, wait=True
    )
    yield "edit"
    await message.edit(view=view(tr(_EDITED)), attachments=[board.file()])
    yield "delete"
    await message.delete()


def _lacks(reply: Reply) -> list[str]:
    lines = []
    if lacking := reach.lacking(reply.interaction.app_permissions):
        lines.append(tr("⚠️ I lack these permissions here: {names}.", names=commas(lacking)))
    if not any(reply.host.emojis.values()):
        lines.append(tr("⚠️ My icons are not uploaded yet, so buttons have words alone."))
    return lines
