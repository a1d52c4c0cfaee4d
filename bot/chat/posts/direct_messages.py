"""Opt-in direct messages."""

import logging
from collections.abc import Collection

import discord

from bot.chat.posts import announcement
from bot.chat.ui import phrasing
from bot.chat.ui.requests import UNREACHABLE, fault, paced
from bot.host.host import Host
from bot.host.people.settings import stop_direct_messages
from bot.store.models import Table, new_nonce
from bot.store.queries import people
from bot.store.queries.outbox import OutboxRow

_CLOSED = (50007, 50278)

log = logging.getLogger(__name__)


async def copy(
    client: discord.Client,
    host: Host,
    table: Table,
    row: OutboxRow,
    message_id: int,
    resting: set[int],
    pings: Collection[int] = (),
) -> None:
    """Send a direct message to go with each player's ping.

    The channel has the ping too, so one try is enough.
    """
    called, title = announcement.called(table, row), host.games[table.game].wording.TITLE
    awake = {
        player_id
        for player_id in (*called, *pings)
        if table.name_of(player_id) and player_id not in resting
    }
    for user_id in awake - {row.about.by.user_id} | awake & set(called):
        seat, words = table.seat_of(user_id), f"There is news for you in {title}:"
        if user_id in called and seat and seat.call:
            is_warned = seat.call.takeover is not None
            words = (
                f"You are about to lose your seat in {title}:"
                if is_warned
                else f"It is your move in {title}:"
            )
        words += f" {phrasing.link(table)}/{message_id}"
        if user_id in called and seat and row.kind == "turn":
            words += f"\n{phrasing.queue_stopped(seat)}".rstrip()
        try:
            await _send(client, host, user_id, words)
        except (discord.HTTPException, *UNREACHABLE) as error:
            log.warning("Table %s: a direct message failed: %r", table.id, error)


async def instead(client: discord.Client, host: Host, table: Table, row: OutboxRow) -> None:
    """Send direct messages in place of a parked table's posts.

    Nothing else tells the players, so a temporary failure is raised for a retry.
    """
    title = host.games[table.game].wording.TITLE
    for user_id in row.about.people if table.parked == "channel" else ():
        seat = table.seat_of(user_id)
        lines = [f"I cannot post in the channel of your game of {title}: {phrasing.link(table)}"]
        if table.closed_at is not None:
            lines.append("The game is over. I will post its ending if I am let in again.")
        elif table.status == "lobby":
            lines.append(
                "It has not started. Ask an admin to let me in, or open a table elsewhere."
            )
        else:
            if seat and seat.call:
                lines.append("It is your move.")
            if table.status == "paused":
                lines.append("The game is paused.")
            lines.append(
                "Nothing is lost, and the clocks are stopped. Ask an admin to let me in again, "
                "or use `/game move` in another channel."
            )
        await _send(client, host, user_id, "\n".join(lines), row.nonce)


async def _send(
    client: discord.Client, host: Host, user_id: int, words: str, nonce: str = ""
) -> None:
    if (await people.settings_of(host.store, user_id)).direct != "on":
        return
    try:
        channel = await paced(host, lambda: client.create_dm(discord.Object(user_id)))
        content = f"{words}\n-# `/game settings` turns these messages off."
        await paced(host, lambda: channel.send(content, nonce=nonce or new_nonce()))
    except discord.HTTPException as error:
        if fault(error) == "passing":
            raise
        log.warning("A direct message was refused: %s", error)
        if error.code in _CLOSED:
            await stop_direct_messages(host, user_id)
