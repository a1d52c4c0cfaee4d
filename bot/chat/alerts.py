"""Telling the application's owner of errors in the log, by direct message, at most once an hour."""

import asyncio
import contextlib
import logging

import discord

from bot.chat.ui import limits
from bot.chat.ui.requests import UNREACHABLE, paced
from bot.host.clocks.pace import HOUR
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.jobs.tasks import Tasks
from bot.store.queries import facts
from bot.store.statements import NotSaved

_LAST = "owner last alerted"
_KEY = "the owner"
_MOST_QUOTED, _LINE = 5, 160

log = logging.getLogger(__name__)


def _line(record: logging.LogRecord) -> str:
    """Summarise a log record in one line.

    An exception is named only by its type, since its text may hold a token or a player's secret.
    `NotSaved` is the one that is quoted.
    """
    words, error = record.getMessage().partition("\n")[0], record.exc_info and record.exc_info[1]
    if error:
        words += f" ({error if isinstance(error, NotSaved) else type(error).__name__})"
    return escaped(limits.clipped(words, _LINE))


class Alerts(logging.Handler):
    def __init__(self, client: discord.Client, host: Host) -> None:
        super().__init__(logging.ERROR)
        self._client, self._host = client, host
        self._tasks: Tasks[str] = Tasks("Alerting", self._tell)
        self._count, self._quoted, self._told_at = 0, list[str](), 0.0

    async def start(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._told_at = min(await facts.moment(self._host.store, _LAST) or 0, self._host.now())
        logging.getLogger().addHandler(self)

    async def stop(self) -> None:
        logging.getLogger().removeHandler(self)
        await self._tasks.close()

    def emit(self, record: logging.LogRecord) -> None:
        self._loop.call_soon_threadsafe(self._note, _line(record))

    def _note(self, line: str) -> None:
        self._count += 1
        self._quoted = [*(earlier for earlier in self._quoted if earlier != line), line][
            -_MOST_QUOTED:
        ]
        self._tasks.wake(_KEY)

    async def _tell(self, key: str) -> None:
        host = self._host
        if not self._count:
            return
        if (wait := self._told_at + HOUR - host.now()) > 0:
            self._tasks.wake_in(wait, key)
            return
        self._told_at = host.now()
        with contextlib.suppress(NotSaved):  # A full disk is one of the things to tell.
            await host.store.transaction(facts.save(_LAST, str(self._told_at)))
        count, quoted = self._count, list(self._quoted)
        try:
            await self._send(count, quoted)
        except (discord.HTTPException, *UNREACHABLE) as error:
            log.warning("Could not alert the owner, who must allow direct messages: %r", error)
            self._tasks.wake_in(HOUR, key)
        else:
            self._count -= count
            self._quoted = [line for line in self._quoted if line not in quoted]

    async def _send(self, count: int, quoted: list[str]) -> None:
        application = self._client.application
        assert application is not None
        owner_id = (application.team and application.team.owner_id) or application.owner.id
        lines = [
            "**Your bot needs you.** It has logged an error."
            if count == 1
            else f"**Your bot needs you.** It has logged {count} errors, of which these came last.",
            *(f"- {line}" for line in quoted),
            "-# The log has the details, and `tzolkin status` shows how things stand. "
            "Remove `TZOLKIN_ALERT_OWNER` to turn these messages off.",
        ]
        channel = await paced(self._host, lambda: self._client.create_dm(discord.Object(owner_id)))
        await paced(
            self._host, lambda: channel.send(limits.clipped("\n".join(lines), limits.CONTENT))
        )
