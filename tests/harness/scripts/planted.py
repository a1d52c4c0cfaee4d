"""Faults to plant in the real process, for the `crash` benchmark to count or the bot to survive."""

import asyncio
import re
import time
from datetime import UTC, datetime
from pathlib import Path

import discord

from bot.chat.posts.courier import Courier
from bot.chat.posts.sending import Channel
from bot.host.alarms import delivery
from bot.store.database import Store
from bot.store.queries import outbox
from bot.store.statements import Statement


async def _until_killed():
    await asyncio.Event().wait()


def lost():
    """Acknowledge turns without committing them, as if the kill came between the two."""
    transaction = Store.transaction

    async def too_late(store, *statements):
        if not any("INTO turns" in statement.sql for statement in statements):
            await transaction(store, *statements)

    Store.transaction = too_late


def doubled():
    """Hang before a turn's post is marked sent, and never look for the first copy of a post."""
    posted = delivery.posted

    async def slowly(host, table, row, *rest):
        await (_until_killed() if row.kind == "turn" else posted(host, table, row, *rest))

    async def blindly(*_):
        return None

    delivery.posted, Channel.find = slowly, blindly


def unannounced():
    """Mark a turn's post sent before it is, and hang so that the kill comes between the two."""
    send = Courier._send_once

    async def hastily(courier, channel, row, *rest):
        if row.kind == "turn":
            await courier._host.store.transaction(*outbox.mark_sent(row, None))
            await _until_killed()
        return await send(courier, channel, row, *rest)

    Courier._send_once = hastily


def _at_each_start(sql):
    open_store = Store.open

    async def forgetfully(store):
        await open_store(store)
        await store.transaction(Statement(sql))

    Store.open = forgetfully


def lost_queues():
    _at_each_start("UPDATE seats SET plan = '{}'")


def lost_notes():
    _at_each_start("UPDATE seats SET note = ''")


def lost_votes():
    _at_each_start("UPDATE tables SET votes = '[]'")


def lost_sign_ups():
    _at_each_start(
        "UPDATE seasons SET record = json_remove(record, '$.entrants[0]')"
        " WHERE json_extract(record, '$.status') = 'sign-up'"
    )


def blocked_loop():
    """Make the first post block the event loop."""
    Courier.wake = lambda *_: time.sleep(3600)


def held_interpreter():
    """Make the first post block every thread, as a call into C that keeps Python's lock would."""
    Courier.wake = lambda *_: re.fullmatch(r"(a+)+b", "a" * 80)


def closed_gate():
    """Make each post wait for ever without making a request."""
    Channel.send = lambda *_: _until_killed()


def wrong_wall_clock():
    """Put the machine's clock out by as many seconds as a file in the working folder says."""
    true_time = time.time
    time.time = lambda: true_time() + float(Path("clock error").read_text())
    discord.utils.utcnow = lambda: datetime.fromtimestamp(time.time(), UTC)
