"""What a table posts beside the board: that it seeks players, and its result."""

import discord

from bot.chat.club import archive, board, listing
from bot.chat.posts.announcement import Announcement
from bot.chat.posts.sending import Channel
from bot.chat.ui import phrasing
from bot.chat.ui.controls import button, control_id
from bot.chat.ui.onlooker import Onlooker
from bot.host import languages
from bot.host.clocks.pace import HOUR
from bot.host.host import Host
from bot.host.jobs.tasks import TryLater
from bot.store.models import Table
from bot.store.queries import listings, outbox
from bot.store.queries.listings import Board
from bot.store.queries.outbox import OutboxRow
from engine.language import speaking, tr

PING_GAP = HOUR


async def post(client: discord.Client, host: Host, table: Table, row: OutboxRow) -> None:
    """Post a table's call for players, or its result, if @everyone can see the table."""
    guild = client.get_guild(table.guild_id)
    if guild and guild.unavailable:
        raise TryLater("Discord has not yet said who can see the server's channels")
    async with host.lock(board.lock_of(table.guild_id)):
        kept = await listings.board_of(host.store, table.guild_id)
        if not (
            kept
            and guild
            and await Onlooker(host, guild, guild.default_role).sees(table.channel_id)
        ):
            return
        with speaking(await languages.of_board(host, kept)):
            if row.kind == "result":
                words = await _result(host, table, row, kept)
            elif words := _call(host, table, row, kept, guild):
                kept = kept._replace(pinged_at=host.now())
        if words:
            attempt = outbox.mark_attempted(row, host.now()), listings.save_board(kept)
            await Channel(client, host, table, kept.channel_id).send_once(
                row, [words], lambda: host.store.transaction(*attempt)
            )


async def _result(host: Host, table: Table, row: OutboxRow, kept: Board) -> Announcement | None:
    if not kept.has_results or kept.channel_id == table.channel_id:
        return None
    words = tr(
        "{title} is over. {link}", title=phrasing.title(host, table), link=phrasing.link(table)
    )
    record = button(tr("Record"), control_id(archive.RECORD, table.id, row.nonce))
    return Announcement(f"{words}\n{await archive.scores(host, table)}", [record])


def _call(
    host: Host, table: Table, row: OutboxRow, kept: Board, guild: discord.Guild
) -> Announcement | None:
    role = guild.get_role(kept.role_id or 0)
    is_too_soon = row.attempted_at is None and host.now() < kept.pinged_at + PING_GAP
    has_room = table.status == "lobby" and len(table.seats) < table.size
    if role is None or not role.mentionable or is_too_soon or not has_room:
        return None
    words = (
        tr("{role}, a table is looking for players.", role=role.mention)
        + "\n"
        + listing.entry(host, table)
    )
    return Announcement(words, [listing.join_button(table, nonce=row.nonce)], role_id=role.id)
