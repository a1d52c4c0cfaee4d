"""Carries on each server's seasons, and sends what they owe their channels, once."""

import logging
from collections.abc import Iterable

import discord
from msgspec.structs import replace

from bot.chat.club.season import posts, terms
from bot.chat.posts import direct_messages
from bot.chat.posts.announcement import Announcement
from bot.chat.posts.sending import Channel
from bot.chat.ui import limits, reach
from bot.chat.ui.requests import UNKNOWN_CHANNEL, UNREACHABLE, retried_if_temporary
from bot.host import languages
from bot.host.clocks.pace import DAY, HOUR, MINUTE
from bot.host.club import opening, rounds, seasons
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.jobs.tasks import Tasks, TryLater
from bot.host.reach import CannotTell
from bot.store.models import KeptMessage
from bot.store.queries import seasons as stored
from bot.store.queries.seasons import Post, Season, Sheet
from engine.language import speaking, tr

_PINGS_A_POST = 30
_REPORTS = ("held up", "stuck")
_FOR_ALL = (*_REPORTS, "final", "released", "corrected", "finalists")
"""The posts that go out at once, whether or not those whom they ping are awake."""
_LOOK_AGAIN = 6 * HOUR
"""How often to check for what no event reports: a quiet table, or a channel that has opened."""

log = logging.getLogger(__name__)


class Steward:
    def __init__(self, client: discord.Client, host: Host) -> None:
        self._client, self._host = client, host
        self._tasks: Tasks[int] = Tasks("Running the seasons of server", self._attend)
        self.wake, self.close = self._tasks.wake, self._tasks.close

    async def resume(self) -> None:
        for guild_id in await stored.busy_servers(self._host.store):
            for season_id in await stored.damaged_in(self._host.store, guild_id):
                log.error("Season %s: its record is damaged, so it cannot go on", season_id)
            self.wake(guild_id)

    async def _attend(self, guild_id: int) -> None:
        guild = self._client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            return  # The server's return wakes this again.
        waits, failure = [], None
        for season in await stored.busy_in(self._host.store, guild_id):
            try:
                waits += await self._carry_on(guild, season.id)
            except Exception as error:  # One season must not stop the server's others.
                failure = error
        if isinstance(failure, (CannotTell, discord.HTTPException, *UNREACHABLE)):
            raise TryLater(repr(failure)) from failure
        if failure:
            raise failure
        if waits:
            self._tasks.wake_in(max(min(waits), MINUTE), guild_id)

    async def _carry_on(self, guild: discord.Guild, season_id: int) -> list[float]:
        """Advance a season and send its posts. Return the delays after which more may be due.

        The lock is released between steps, so that people's commands can get it.
        """
        host, has_more, waits = self._host, True, []
        while has_more:
            async with seasons.locked(host, season_id) as season:
                try:
                    with speaking(season.language):  # Its tables and their threads are named in it.
                        has_more = await rounds.step(host, season)
                except opening.Throttled:
                    has_more, waits = False, [float(MINUTE)]
            async with seasons.locked(host, season_id) as season:
                with speaking(season.language):
                    later = await self._post_all(guild, season)
        waits += [moment - host.now() for moment in rounds.moments(season) if moment > host.now()]
        if season.status == "playing":
            return [*waits, *later, _LOOK_AGAIN]
        return [*waits, *later]

    async def _post_all(self, guild: discord.Guild, season: Season) -> list[float]:
        place = guild.get_channel(season.channel_id)
        if reach.is_known_shut(place) or (place is None and season.is_live):
            await self._relay_reports(season)
            return []  # A change of permissions or `/season move` wakes this again.
        channel = Channel(self._client, self._host, None, season.channel_id)
        try:
            with retried_if_temporary():
                season = await self._keep_sheet(channel, season)
                while post := await self._next_due(season):
                    season = await self._send(channel, season, post)
        except discord.HTTPException as error:
            log.warning("Season %s: cannot post in its channel: %s", season.id, error)
            if error.code == UNKNOWN_CHANNEL and not season.is_live:
                await seasons.save(
                    self._host, replace(season, owed=(), sheet=Sheet(is_current=True))
                )
            else:
                await self._relay_reports(await seasons.load(self._host, season.id))
            return [DAY]
        now, sleepers = (
            self._host.now(),
            [user_id for post in season.owed for user_id in post.people],
        )
        return [
            clock.next_running(now) - now
            for clock in (await self._host.clocks_of(sleepers)).values()
        ]

    async def _relay_reports(self, season: Season) -> None:
        """Send the organiser what the channel cannot be told. It stays owed to the channel too."""
        host = self._host
        due = [post for post in season.owed if post.kind in _REPORTS and not post.is_relayed]
        if not (due and season.organiser_id):
            return
        with speaking(await languages.of_person(host, season.organiser_id)):
            lines = [line for post in due for line in (await posts.worded(host, season, post))[0]]
            head = tr(
                "I cannot post in the channel of your season **{name}**. Let me in again, or use "
                "`/season move` in another channel of that server.",
                name=escaped(season.name),
            )
        if lines:
            words = limits.clipped("\n".join([head, *lines]), limits.CONTENT)
            await direct_messages.to_organiser(
                self._client, host, season.organiser_id, words, due[0].nonce
            )
        owed = (replace(post, is_relayed=True) if post in due else post for post in season.owed)
        await seasons.save(host, replace(season, owed=tuple(owed)))

    async def _awake(self, people: Iterable[int], moment: float) -> list[int]:
        clocks = await self._host.clocks_of(list(people))
        return [user_id for user_id, clock in clocks.items() if not clock.is_stopped(moment)][
            :_PINGS_A_POST
        ]

    async def _next_due(self, season: Season) -> Post | None:
        """Return the next post to send. One for certain people waits until one of them is awake."""
        for post in season.owed:
            is_for_all = (post.kind in _FOR_ALL and not post.is_told) or not post.people
            if is_for_all or await self._awake(post.people, self._host.now()):
                return post
        return None

    async def _send(self, channel: Channel, season: Season, post: Post) -> Season:
        """Send an owed post. Whoever it does not ping is owed a later one."""
        host, others = self._host, tuple(other for other in season.owed if other != post)
        pings = await self._awake(post.people, host.now())
        is_wanted = pings or not (post.is_told or post.kind == "over")
        if is_wanted and (versions := await posts.versions(host, season, post, pings)):
            attempt = replace(season, owed=(replace(post, attempted_at=host.now()), *others))
            sent = await channel.send_once(post, versions, lambda: seasons.save(host, attempt))
            if not sent.is_new and post.attempted_at is not None:
                pings = await self._awake(post.people, post.attempted_at)
        season = replace(season, owed=others)
        if rest := [user_id for user_id in post.people if user_id not in pings]:
            kind = "over" if post.kind == "final" else post.kind
            again = Post(kind, post.round, post.number, tuple(rest), is_told=True)
            season = replace(season, owed=(*others, again))
        return await seasons.save(host, season)

    async def _keep_sheet(self, channel: Channel, season: Season) -> Season:
        """Update the sign-up sheet. While sign-up is open, repost it if it was deleted."""
        if season.sheet.is_current:
            return season

        def versions(nonce: str) -> list[Announcement]:
            buttons = terms.buttons(season, nonce)
            bare = Announcement(tr("A season is open. `/season status` has its details."), buttons)
            return [Announcement(terms.sheet(self._host, season), buttons), bare]

        async def save(message: KeptMessage, is_current: bool = False) -> Season:
            sheet = Sheet(message.nonce, message.attempted_at, message.message_id, is_current)
            return await seasons.save(self._host, replace(season, sheet=sheet))

        may_send = season.status == "sign-up"
        message = await channel.edit_or_send(season.sheet, versions, save, may_send)
        return await save(message, is_current=True)
