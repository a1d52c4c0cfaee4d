"""Starting the real process quickly, by forking it from one that has imported the bot already."""

import asyncio
import multiprocessing
import os
import sys

_SERVER = multiprocessing.get_context("forkserver")
_SERVER.set_forkserver_preload(["tests.harness.scripts.warming"])


def _run(folder, environment, arguments, output, errors):
    from tests.harness.scripts import launch

    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for path, stream in ((output, sys.stdout), (errors, sys.stderr)):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND), stream.fileno())
    launch.main(*arguments)


class Forked:
    """A run of `launch.py` that writes to two files. It is used like asyncio's `Process`."""

    def __init__(self, folder, environment, arguments, output, errors):
        self._process = _SERVER.Process(
            target=_run, args=(folder, environment, arguments, output, errors)
        )
        self._process.start()
        self.kill, self.terminate = self._process.kill, self._process.terminate

    @property
    def returncode(self):
        return self._process.exitcode

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110 - it watches another process.
            await asyncio.sleep(0.005)
        return self.returncode

    communicate = wait
