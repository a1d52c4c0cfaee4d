"""The only idle loops, which run beside a real gateway: the heartbeat and the daily backup."""

import asyncio
import logging

from bot.chat.posts.courier import Courier
from bot.host.alarms import health, uptime
from bot.host.alarms.alarm import Alarm
from bot.host.clocks.pace import HOUR
from bot.host.host import Host
from bot.host.jobs import watchdog
from bot.store import backups
from bot.store.database import NotSaved

BACKUP_CHECK = HOUR

log = logging.getLogger(__name__)


class Upkeep:
    def __init__(self, host: Host, alarm: Alarm, courier: Courier) -> None:
        self._host, self._alarm, self._courier = host, alarm, courier
        self._progress = health.Progress(host)

    async def beat(self) -> None:
        try:
            await self._progress.note(self._courier.dealt_with)
            await uptime.beat(self._host)
        except NotSaved as error:
            log.error("Could not record that the bot is running: %s", error)
        if self._progress.is_stuck:
            log.error("Posts are owed, and none has gone out for ten minutes")
        else:
            watchdog.reassure()

    async def keep_beating(self) -> None:
        while True:
            await asyncio.sleep(uptime.BEAT)
            if not self._alarm.is_held:
                await self.beat()

    async def keep_backups(self, first: float) -> None:
        await asyncio.sleep(first)
        while True:
            try:
                if warning := backups.lack_of_room(self._host.store.path):
                    log.error("%s", warning)
                await backups.daily(self._host.store.path, self._host.now())
            except (OSError, backups.BackupFailed) as error:
                log.error("The daily backup failed: %s", error)
            await asyncio.sleep(BACKUP_CHECK)
