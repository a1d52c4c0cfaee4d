"""Telling systemd that all is well. When it stops hearing so, it restarts the bot."""

import contextlib
import os
import socket


def reassure() -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.setblocking(False)
            line.sendto(b"READY=1\nWATCHDOG=1", address.replace("@", "\0", address[0] == "@"))
