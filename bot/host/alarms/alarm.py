"""Wakes each table when its time comes, with one `call_later` set for the earliest."""

import logging
import math

from bot.host.alarms import timeouts, uptime
from bot.host.host import Host
from bot.host.jobs.tasks import LONGEST_RETRY, Tasks
from bot.host.reach import CannotTell
from bot.store.models import Table
from bot.store.queries import tables

_KEY = "the agenda"

log = logging.getLogger(__name__)


class Alarm:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._tasks: Tasks[str] = Tasks("Serving", self._serve)
        self._set_for = math.inf
        self.is_held = False
        """Set while nobody could answer, so that nothing falls due. Call `wake` once cleared."""

    def wake(self) -> None:
        self._tasks.wake(_KEY)

    def notice(self, table: Table) -> None:
        if table.wake_at is not None and table.wake_at < self._set_for:
            self.wake()

    async def close(self) -> None:
        await self._tasks.close()

    async def _serve(self, key: str) -> None:
        host, self._set_for = self._host, math.inf
        while not self.is_held and (first := await tables.first_to_wake(host.store)):
            table_id, moment = first
            if moment > host.now():
                self._set_for = moment
                # Clocks round to microseconds, and a timer that comes up short would spin.
                self._tasks.wake_in(max(moment - host.now(), 0.001), key)
                return
            await uptime.notice_gap(host)
            try:
                await timeouts.attend(host, table_id)
            except Exception as error:
                report = log.warning if isinstance(error, CannotTell) else log.exception
                report("Table %s: could not do what was due; it is put off", table_id)
                await host.store.transaction(tables.wake(table_id, host.now() + LONGEST_RETRY))
