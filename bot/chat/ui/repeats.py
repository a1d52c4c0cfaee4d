"""The one guard against a typed command that arrives twice."""

import hashlib
import secrets
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from cachebox import LRUCache
from discord import ButtonStyle

from bot.chat.ui.controls import button, control_id
from bot.chat.ui.reply import Reply
from bot.host.refusals import Refusal
from bot.store.queries import last_commands
from bot.store.queries.last_commands import REPEAT_SECONDS, Command
from bot.store.statements import NotSaved
from engine.language import mark, tr

Deed: TypeAlias = Callable[[Reply], Awaitable[None]]
Meanings: TypeAlias = Callable[[], Awaitable[Iterable[str]]]
"""Gives the ways of saying what a command does. Two commands that share one are the same."""

VERB = "again"
_OFFER_SECONDS = 600
_MOST_OFFERS = 200
_HELD = mark(
    "You sent this same command a moment ago, so I have left this copy alone. "
    "If you do mean it twice, press the button."
)


class _Offer(NamedTuple):
    """A second copy, which its sender may still confirm."""

    token: str
    deed: Deed
    command: Command


_offers: LRUCache[tuple[int, int], _Offer] = LRUCache(_MOST_OFFERS)
"""The open offers, by sender.

A command holds Discord's own objects, so it cannot be stored over a restart.
"""


def _sender(reply: Reply) -> tuple[int, int]:
    return reply.person.id, reply.interaction.channel_id or 0


async def once(reply: Reply, meanings: Meanings, deed: Deed) -> None:
    """Do what a command asks, unless it is the one that the same person last sent here just now."""
    host, sender = reply.host, _sender(reply)
    async with host.lock(("typing", sender)):
        hashes = (hashlib.blake2s(text.encode(), digest_size=8) for text in await meanings())
        command = Command(frozenset(digest.hexdigest() for digest in hashes), host.now())
        last = await last_commands.load(host.store, *sender)
        if not command.meanings:
            await deed(reply)
        elif last and last.meanings & command.meanings and _is_recent(last, host.now()):
            await _offer(reply, _Offer(secrets.token_hex(6), deed, command))
        else:
            await _do(reply, deed, command, last)


def _is_recent(command: Command, now: float, seconds: float = REPEAT_SECONDS) -> bool:
    return 0 <= now - command.sent_at < seconds


async def _offer(reply: Reply, offer: _Offer) -> None:
    _offers[_sender(reply)] = offer
    again = button(tr("Do it again"), control_id(VERB, offer.token), ButtonStyle.primary)
    await reply.say(tr(_HELD), [again])


async def _do(reply: Reply, deed: Deed, command: Command, last: Command | None) -> None:
    """Record the command and then run it, so that a copy sent after a crash is known too."""
    store, sender = reply.host.store, _sender(reply)
    _offers.pop(sender, None)
    await store.transaction(last_commands.save(*sender, command))
    try:
        await deed(reply)
    except (Refusal, NotSaved):
        reply.was_refused = True
        raise
    finally:
        if reply.was_refused:
            with suppress(NotSaved):
                await store.transaction(last_commands.save(*sender, last))


async def confirm(reply: Reply, token: str) -> None:
    """Do the command whose second copy was held."""
    host, sender = reply.host, _sender(reply)
    async with host.lock(("typing", sender)):
        offer = _offers.get(sender)
        if not (
            offer and offer.token == token and _is_recent(offer.command, host.now(), _OFFER_SECONDS)
        ):
            raise Refusal(
                tr("That button has been used, or is out of date. Nothing more was done.")
            )
        last = await last_commands.load(host.store, *sender)
        await _do(reply, offer.deed, offer.command._replace(sent_at=host.now()), last)


async def note_tap(reply: Reply) -> None:
    """Forget the person's last command, since a move by tap shows that they saw its answer."""
    store, sender = reply.host.store, _sender(reply)
    _offers.pop(sender, None)
    last = await last_commands.load(store, *sender)
    if last and _is_recent(last, reply.host.now()):
        await store.transaction(last_commands.save(*sender, None))
