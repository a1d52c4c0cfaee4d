"""Ending a bot that is stuck, so that Docker or systemd starts it again."""

import contextlib
import faulthandler
import os
import socket
import threading
from collections.abc import Iterator

PATIENCE = 300.0
"""Seconds. The systemd unit's WatchdogSec is the same."""
_FIRST_TRY = 0.95
"""The share of that time after which an ordinary thread tries to end the bot."""


def is_under_systemd() -> bool:
    return bool(os.environ.get("NOTIFY_SOCKET"))


class Watchdog:
    def __init__(self) -> None:
        self._is_armed = False
        self._timer: threading.Timer | None = None

    @contextlib.contextmanager
    def armed(self) -> Iterator[None]:
        """Watch the enclosed block. Unless reassured in time, dump all stacks and exit with 1."""
        self._is_armed = True
        self.reassure()
        try:
            yield
        finally:
            self._is_armed = False
            self._cancel_timers()

    def reassure(self) -> None:
        if self._is_armed:
            self._cancel_timers()
            # faulthandler's own timer can crash while it reads the stack of a running thread. So it
            # is only for when something holds the interpreter's lock, and no other timer can run.
            self._timer = threading.Timer(_FIRST_TRY * PATIENCE, _dump_stacks_and_exit)
            self._timer.daemon = True
            self._timer.start()
            faulthandler.dump_traceback_later(PATIENCE, exit=True)
            reassure_systemd()

    def _cancel_timers(self) -> None:
        faulthandler.cancel_dump_traceback_later()
        if self._timer:
            self._timer.cancel()


def _dump_stacks_and_exit() -> None:
    faulthandler.dump_traceback()
    os._exit(1)


def reassure_systemd() -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        if address.startswith("@"):
            address = f"\0{address[1:]}"
        with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.setblocking(False)
            line.sendto(b"READY=1\nWATCHDOG=1", address)
