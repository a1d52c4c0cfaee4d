"""Faults to plant in the real process, which the `crash` benchmark must count."""

import asyncio

from bot.chat.posts.courier import Courier
from bot.chat.posts.sending import Channel
from bot.host.alarms import delivery
from bot.store import outbox
from bot.store.database import Store


async def _until_killed():
    await asyncio.Event().wait()


def lost():
    """A turn is acknowledged before its commit, and the kill comes between the two."""
    transaction = Store.transaction

    async def too_late(store, *statements):
        if not any("INTO turns" in it.sql for it in statements):
            await transaction(store, *statements)

    Store.transaction = too_late


def doubled():
    """The kill comes before a post is marked sent, and nobody looks for the first copy."""
    posted = delivery.posted

    async def slowly(host, table, letter, *rest):
        await (_until_killed() if letter.kind == "turn" else posted(host, table, letter, *rest))

    async def blindly(*_):
        return None

    delivery.posted, Channel.find = slowly, blindly


def unannounced():
    """A post is marked sent before it is, and the kill comes between the two."""
    send = Courier._send

    async def hastily(courier, channel, letter, *rest):
        if letter.kind == "turn":
            await courier._host.store.transaction(*outbox.mark_sent(letter, None))
            await _until_killed()
        return await send(courier, channel, letter, *rest)

    Courier._send = hastily
