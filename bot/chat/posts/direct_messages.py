"""The direct messages that people have asked for, about their turns and their games."""

import logging
from collections.abc import Collection, Sequence
from contextlib import suppress

import discord

from bot.chat.posts import announcement
from bot.chat.ui import controls, phrasing
from bot.chat.ui.controls import Item, button, control_id
from bot.chat.ui.requests import UNREACHABLE, fault, paced
from bot.host import languages
from bot.host.host import Host
from bot.host.people.settings import stop_direct_messages
from bot.host.play import views
from bot.host.play.snapshots import Damaged
from bot.host.reach import CannotTell
from bot.store.models import Table, new_nonce
from bot.store.queries import people
from bot.store.queries.outbox import OutboxRow
from engine.language import speaking, tr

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
    if table.is_private:
        return  # Its channel is the direct message.
    called = announcement.called(table, row)
    awake = {
        player_id
        for player_id in (*called, *pings)
        if table.name_of(player_id) and player_id not in resting
    }
    for user_id in awake - {row.about.by.user_id} | awake & set(called):
        if not await _accepts(host, user_id):
            continue
        try:
            if await host.reach.access(table.guild_id, table.channel_id, user_id) == "sees":
                with speaking(await languages.of_person(host, user_id)):
                    words = await _copy_for(host, table, row, user_id, message_id)
                    await _send(client, host, user_id, words, [controls.play_button(table.id)])
        except (discord.HTTPException, CannotTell, *UNREACHABLE) as error:
            log.warning("Table %s: a direct message failed: %r", table.id, error)


async def _copy_for(host: Host, table: Table, row: OutboxRow, user_id: int, message_id: int) -> str:
    game, seat = phrasing.title_with_rivals(host, table, user_id), table.seat_of(user_id)
    link = f"{phrasing.link(table)}/{message_id}"
    if not (seat and seat.call and user_id in announcement.called(table, row)):
        return tr("There is news for you in {game}: {link}", game=game, link=link)
    if seat.call.takeover:
        return tr("You are about to lose your seat in {game}: {link}", game=game, link=link)
    words = tr("It is your move in {game}: {link}", game=game, link=link)
    if row.kind == "turn" and (seat.plan.refused or seat.plan.stopped):
        with suppress(Damaged):
            words += "\n" + phrasing.queue_stopped(await views.private(host, table, user_id))
    return words


async def instead(client: discord.Client, host: Host, table: Table, row: OutboxRow) -> None:
    """Send direct messages in place of a parked table's posts.

    Nothing else tells the players, so a temporary failure is raised for a retry.
    """
    for user_id in row.about.people if table.parked == "channel" else ():
        if await _accepts(host, user_id) and not table.is_private:
            with speaking(await languages.of_person(host, user_id)):
                await _send(client, host, user_id, _parked(host, table, user_id), nonce=row.nonce)


def _parked(host: Host, table: Table, user_id: int) -> str:
    title, seat = host.games[table.game].wording.TITLE, table.seat_of(user_id)
    lines = [
        tr(
            "I cannot post in the channel of your game of {title}: {link}",
            title=title,
            link=phrasing.link(table),
        )
    ]
    if table.closed_at is not None:
        lines.append(tr("The game is over. I will post its ending if I am let in again."))
    elif table.status == "lobby":
        lines.append(
            tr("It has not started. Ask an admin to let me in, or open a table elsewhere.")
        )
    else:
        if seat and seat.call:
            lines.append(tr("It is your move."))
        if table.status == "paused":
            lines.append(tr("The game is paused."))
        lines.append(
            tr(
                "Nothing is lost, and the clocks are stopped. Ask an admin to let me in again, or "
                "use `/game move` in another channel."
            )
        )
    return "\n".join(lines)


async def to_organiser(
    client: discord.Client, host: Host, user_id: int, words: str, nonce: str
) -> None:
    """Write to the organiser of a season whose channel is lost, whatever their settings."""
    is_resting = (await host.clocks_of([user_id]))[user_id].is_stopped(host.now())
    try:
        channel = await paced(host, lambda: client.create_dm(discord.Object(user_id)))
        await paced(host, lambda: channel.send(words, nonce=nonce, silent=is_resting))
    except discord.HTTPException as error:
        if fault(error) == "temporary":
            raise
        log.warning("A direct message was refused: %s", error)


async def _accepts(host: Host, user_id: int) -> bool:
    return (await people.settings_of(host.store, user_id)).direct == "on"


async def _send(
    client: discord.Client,
    host: Host,
    user_id: int,
    words: str,
    buttons: Sequence[Item] = (),
    nonce: str = "",
) -> None:
    try:
        channel = await paced(host, lambda: client.create_dm(discord.Object(user_id)))
        content = words + "\n" + tr("-# **Settings** turns these messages off.")
        view = controls.classic_view([*buttons, button(tr("Settings"), control_id("set", "open"))])
        await paced(host, lambda: channel.send(content, view=view, nonce=nonce or new_nonce()))
    except discord.HTTPException as error:
        if fault(error) == "temporary":
            raise
        log.warning("A direct message was refused: %s", error)
        if error.code in _CLOSED:
            await stop_direct_messages(host, user_id)
