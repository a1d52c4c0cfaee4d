"""The loops that run beside a real gateway: the heartbeat and the daily backup."""

import asyncio
import logging
import time

from bot.chat.posts.courier import Courier
from bot.chat.traffic import Traffic
from bot.host.alarms import health, uptime
from bot.host.alarms.alarm import Alarm
from bot.host.clocks.pace import HOUR, MINUTE, spoken
from bot.host.clocks.timekeeper import Timekeeper
from bot.host.host import Host
from bot.host.jobs.watchdog import Watchdog
from bot.host.people import forgetting, staying_erased
from bot.store.disk import backups
from bot.store.disk.copying import BackupFailed
from bot.store.disk.formats import UnusableDatabase
from bot.store.queries import facts, last_commands
from bot.store.statements import NotSaved

BACKUP_CHECK = HOUR
LONGEST_RECONNECT_PAUSE = 30 * MINUTE
"""discord.py waits 17 minutes at most between two tries."""

log = logging.getLogger(__name__)


class Heartbeat:
    """Records each minute that the bot is running, and reassures the watchdog unless it is stuck.

    An outage at Discord is not being stuck, since a restart would not help: the bot keeps trying.
    """

    def __init__(
        self, host: Host, alarm: Alarm, courier: Courier, traffic: Traffic, timekeeper: Timekeeper
    ) -> None:
        self._host, self._alarm, self._courier = host, alarm, courier
        self._traffic, self._timekeeper = traffic, timekeeper
        self._progress = health.Progress(host)
        self._courier_idle_at = self._connected_at = time.monotonic()
        self._clock_error = 0.0
        self.watchdog = Watchdog()

    async def keep_beating(self) -> None:
        self._courier_idle_at = self._connected_at = time.monotonic()
        while True:
            await asyncio.sleep(uptime.BEAT)
            await self.beat()

    async def beat(self) -> None:
        if not self._alarm.is_held:
            self._connected_at = time.monotonic()
            await self._record()
        elif time.monotonic() - self._connected_at > health.LONGEST_STALL:
            log.error("Discord has been out of reach for over ten minutes; the bot keeps trying")
        if reason := self._why_stuck():
            log.error("The bot is stuck, and will exit so that it can be restarted: %s", reason)
        else:
            self.watchdog.reassure()

    async def _record(self) -> None:
        is_stalled = False
        try:
            await self._progress.note(self._courier.dealt_with)
            # Judged before the beat is stored, so that `tzolkin status` agrees with the log.
            is_stalled = self._progress.is_stalled
            await uptime.beat(self._host)
            await self._note_clock_error()
            await self._host.store.transaction(last_commands.drop_old(self._host.now()))
        except NotSaved as error:
            log.error("Could not record that the bot is running: %s", error)
        except Exception:
            log.exception("Could not record that the bot is running")
        if is_stalled:
            log.error("Posts are owed, and none has gone out for ten minutes")

    async def _note_clock_error(self) -> None:
        """Store the clock's error, and warn if it is large and new.

        `tzolkin status` needs it, since that command has only the machine's clock.
        """
        error = self._timekeeper.wall_clock_error
        await self._host.store.transaction(facts.save(facts.CLOCK_ERROR, str(round(error))))
        if abs(error) > MINUTE and abs(error - self._clock_error) > MINUTE:
            log.warning(
                "This machine's clock is %s %s; games and backups keep Discord's time",
                spoken(abs(error)),
                "ahead" if error > 0 else "behind",
            )
        self._clock_error = error

    def _why_stuck(self) -> str:
        now = time.monotonic()
        if not self._courier.is_busy:
            self._courier_idle_at = now
        if now - max(self._courier_idle_at, self._traffic.api_tried_at) > health.LONGEST_STALL:
            return "it has posts in hand, and has stopped making requests"
        if now - max(self._connected_at, self._traffic.gateway_tried_at) > LONGEST_RECONNECT_PAUSE:
            return "it has stopped trying to reconnect"
        return ""


async def keep_backups(host: Host, first: float) -> None:
    await asyncio.sleep(first)
    while True:
        try:
            await back_up(host)
        except Exception:
            log.exception("The daily backup failed")
        await asyncio.sleep(BACKUP_CHECK)


async def back_up(host: Host) -> None:
    """Take today's copy if it is due, and see that erased people leave the older ones in time."""
    database = host.store.path
    await forgetting.write_tombstones(host)
    try:
        if warning := backups.lack_of_room(database):
            log.error("%s", warning)
        await backups.daily(database, host.now())
    except (OSError, BackupFailed) as error:
        log.error("The daily backup failed. Run `tzolkin doctor`. %s", error)
    for last_good in backups.overdue(database, host.now()):
        try:
            await staying_erased.erase_from_backup(host, last_good)
        except (OSError, BackupFailed, NotSaved, UnusableDatabase) as error:
            log.error(
                "Could not erase people from %s, the last good copy: %s", last_good.path, error
            )
