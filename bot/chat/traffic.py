"""Watching the bot's HTTP requests, for the time that Discord tells and for signs of life."""

import contextlib
import logging
import time
from email.utils import parsedate_to_datetime
from types import SimpleNamespace

import aiohttp

from bot.chat.ui import requests
from bot.host.clocks.timekeeper import Timekeeper

_RETRYING = ("Attempting a reconnect", "Failed to connect for shard_id")


class Traffic:
    """A record of when the API and the gateway were last tried, in `time.monotonic` time.

    A request that fails is a sign of life too.
    """

    def __init__(self, timekeeper: Timekeeper) -> None:
        self._timekeeper = timekeeper
        self.api_tried_at = self.gateway_tried_at = time.monotonic()
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._on_start)
        self.trace.on_request_end.append(self._on_end)
        self.trace.on_request_exception.append(self._on_exception)

    async def _on_start(
        self, _: object, context: SimpleNamespace, request: aiohttp.TraceRequestStartParams
    ) -> None:
        context.began_at = time.monotonic()
        context.is_gateway = "Upgrade" in request.headers
        context.is_api = "Authorization" in request.headers  # Answers to interactions have none.
        requests.count_attempt()
        self._note(context)

    async def _on_end(
        self, _: object, context: SimpleNamespace, request: aiohttp.TraceRequestEndParams
    ) -> None:
        headers, told_to_wait = request.response.headers, 0.0
        with contextlib.suppress(KeyError, ValueError):
            told_to_wait = float(headers["Retry-After"])
        self._note(context, told_to_wait)
        with contextlib.suppress(KeyError, ValueError):
            # The Date header is in whole seconds, and was written at some point in the request.
            date = parsedate_to_datetime(headers["Date"]).timestamp()
            self._timekeeper.hear(date, date + 1 + time.monotonic() - context.began_at)

    async def _on_exception(self, _: object, context: SimpleNamespace, __: object) -> None:
        self._note(context)

    def _note(self, context: SimpleNamespace, told_to_wait: float = 0) -> None:
        if context.is_gateway:
            self.gateway_tried_at = time.monotonic()
        elif context.is_api:
            self.api_tried_at = max(self.api_tried_at, time.monotonic() + told_to_wait)


def _as_warning(record: logging.LogRecord) -> bool:
    if str(record.msg).startswith(_RETRYING):
        record.levelno, record.levelname = logging.WARNING, "WARNING"
        record.exc_info = None
    return True


def log_reconnections_as_warnings() -> None:
    """Log discord.py's attempts to reconnect as warnings, where it would log errors.

    The heartbeat logs an error if they keep failing.
    """
    for name in ("discord.client", "discord.shard"):
        logging.getLogger(name).addFilter(_as_warning)
