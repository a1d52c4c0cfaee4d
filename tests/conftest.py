import gc
import logging
import os
import socket

import pytest

from tools.build_hook import compile_catalogs

# The tests already use every core, so NumPy's own threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_configure():
    gc.disable()  # Until the tests are collected.
    compile_catalogs()


def pytest_xdist_auto_num_workers():
    """Run one worker more than there are cores, since many tests wait for a timer or a process."""
    return os.cpu_count() + 1


def pytest_collection_finish():
    """Keep the garbage collector off the imported modules and the collected tests.

    simcord leaves a cycle for each callback. Those are cheapest to collect while they are new.
    """
    gc.freeze()
    gc.set_threshold(2000, 10, 100)
    gc.enable()


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """Make a look-up of any other host fail before a packet is sent."""
    look_up = socket.getaddrinfo

    def guarded(host, *args, **kwargs):
        assert host in ("127.0.0.1", "localhost"), f"a test tried to reach {host}"
        return look_up(host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.unexpected = []

    def emit(self, record):
        self.unexpected.append(self.format(record))

    def take(self):
        """Return the errors so far and forget them, since the test then answers for them."""
        taken, self.unexpected = self.unexpected, []
        return taken


@pytest.fixture(autouse=True)
def logged_errors():
    """discord.py only logs many failures, so any logged error fails the test."""
    errors = Errors()
    logging.getLogger().addHandler(errors)
    yield errors
    logging.getLogger().removeHandler(errors)
    assert not errors.unexpected, "\n".join(errors.unexpected)
