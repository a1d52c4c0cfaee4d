"""Serves the stored timers with one `call_later`, set for the earliest."""

from bot.host import ending
from bot.host.chores import Chores
from bot.host.core import Host
from bot.store import timers

# Each of these removes its timer, or moves it on, in the transaction that does its work.
_DUTIES = {ending.VOTE: ending.close_vote}
_KEY = "timers"


class Alarm:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._chores: Chores[str] = Chores("Serving", self._serve)

    def wake(self) -> None:
        self._chores.wake(_KEY)

    async def close(self) -> None:
        await self._chores.close()

    async def _serve(self, key: str) -> None:
        while timer := await timers.earliest(self._host.store):
            wait = timer.due_at - self._host.now()
            if wait > 0:
                self._chores.wake_in(wait, key)
                return
            await _DUTIES[timer.kind](self._host, timer.table_id)
