"""Bringing a player's panel to them when their turn comes back while they are still here.

It is a follow-up to their last command or tap. It makes no sound, so they are pinged as well, and
nothing is lost if it fails.
"""

import logging

import discord

from bot.chat.cards import turn_panel
from bot.chat.ui.reply import Reader
from bot.chat.ui.requests import UNREACHABLE
from bot.host import languages
from bot.host.clocks.pace import MINUTE
from bot.host.host import Host
from bot.host.jobs.tasks import Tasks
from bot.host.people import waiting
from bot.host.person import Visit
from bot.host.refusals import Refusal
from bot.store.models import Table
from bot.store.queries.outbox import OutboxRow
from engine.language import speaking

STILL_HERE = 10 * MINUTE
"""How long after a tap someone counts as present. Discord takes follow-ups for 15 minutes."""
_NEW_CALLS = ("start", "turn", "resumed", "rewound")

log = logging.getLogger(__name__)


class LivePanels:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._tasks: Tasks[tuple[int, int]] = Tasks("Bringing a panel for", self._bring)
        self.close = self._tasks.close

    def after_post(self, table: Table, row: OutboxRow) -> None:
        """Follow a post that calls people to move with the panels of those who are here."""
        for seat in row.still_calls(table) if row.kind in _NEW_CALLS else ():
            if seat.user_id is not None and seat.user_id in self._host.visits:
                self._tasks.wake((table.id, seat.user_id))

    async def _bring(self, key: tuple[int, int]) -> None:
        host, (table_id, user_id) = self._host, key
        if (visit := host.visits.get(user_id)) is None:
            return
        await visit.answered.wait()
        if visit.table_id != table_id or host.now() - visit.at > STILL_HERE:
            return
        try:
            with speaking(await languages.of_person(host, user_id)):
                await self._send(visit, await host.table(table_id))
        except (discord.HTTPException, Refusal, *UNREACHABLE) as error:
            log.info("Table %s: a panel was left to the ping: %s", table_id, type(error).__name__)

    async def _send(self, visit: Visit, table: Table) -> None:
        host, user_id = self._host, visit.person.id
        seat = table.seat_of(user_id)
        if seat is None or seat.call is None or seat.revision != seat.call.id:
            return  # They have begun the turn already.
        if visit.channel_id != table.channel_id:
            if visit.revision_shown == seat.revision:
                return  # They have this panel, and no post has pushed it up.
            if any(game.id != table.id for game in await waiting.waiting_games(host, user_id)):
                return  # They are going through their games, and Next game comes back to this one.
            if not table.is_private and (
                await host.reach.access(table.guild_id, table.channel_id, user_id) != "sees"
            ):
                return
        card = await turn_panel.panel(
            Reader(host, visit.person, visit.channel_id), table, catch_up=True
        )
        if host.visits.get(user_id) is visit:  # Otherwise they have tapped something meanwhile.
            del host.visits[user_id]  # If they let this one pass, they have gone.
            files = [upload.file() for upload in card.uploads]
            await visit.follow_up(view=card.view(), files=files, ephemeral=True)
