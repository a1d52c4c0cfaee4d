"""Ending a bot that is stuck, so that Docker or systemd starts it again."""

import contextlib
import faulthandler
import os
import socket
from collections.abc import Iterator

PATIENCE = 300.0
"""Seconds. The systemd unit's WatchdogSec is the same."""


def is_under_systemd() -> bool:
    return bool(os.environ.get("NOTIFY_SOCKET"))


class Watchdog:
    def __init__(self) -> None:
        self._is_armed = False

    @contextlib.contextmanager
    def armed(self) -> Iterator[None]:
        """Watch the enclosed block. Unless reassured in time, dump all stacks and exit with 1."""
        self._is_armed = True
        self.reassure()
        try:
            yield
        finally:
            self._is_armed = False
            faulthandler.cancel_dump_traceback_later()

    def reassure(self) -> None:
        if self._is_armed:
            # Its timer needs neither the event loop nor the interpreter's lock.
            faulthandler.dump_traceback_later(PATIENCE, exit=True)
            reassure_systemd()


def reassure_systemd() -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        if address.startswith("@"):
            address = f"\0{address[1:]}"
        with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.setblocking(False)
            line.sendto(b"READY=1\nWATCHDOG=1", address)
