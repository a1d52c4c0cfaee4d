"""The `tzolkin` command as a real process, against a Discord on loopback."""

import asyncio
import os
import sqlite3
import sys
import tempfile
import time
from asyncio.subprocess import DEVNULL, PIPE
from contextlib import closing
from pathlib import Path

from bot.store.packing import unpacked
from tests.harness.loopback.forking import Forked
from tests.harness.loopback.wire import TOKEN

ROOT = Path(__file__).parents[3]
SCRIPTS = ROOT / "tests" / "harness" / "scripts"
PATIENCE = 60


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not (found := condition()):  # noqa: ASYNC110 - it watches another process.
            await asyncio.sleep(0.02)
    return found


class Launcher:
    """Runs commands in one folder, and kills what is left of them.

    With `forks`, `start` and `finished` skip the imports. Leave it off to measure a process.
    """

    def __init__(self, wire, folder, forks=False, **settings):
        self.settings, self._forks = settings, forks
        self.wire, self.folder, self._processes = wire, folder, []
        self.database, self._log = folder / "data" / "games.db", folder / "bot.log"

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for process in self._processes:
            if process.returncode is None:
                process.kill()
                await process.communicate()

    def _environment(self, settings):
        ours = ("DISCORD_", "TZOLKIN_")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        usual = {"PYTHONPATH": str(ROOT), "TZOLKIN_DATABASE": "data/games.db"}
        return inherited | usual | self.settings | settings

    def _fork(self, arguments, output, errors, settings):
        arguments = (self.wire.port, *map(str, arguments))
        process = Forked(self.folder, self._environment(settings), arguments, output, errors)
        self._processes.append(process)
        return process

    async def launch(self, *arguments, output=PIPE, stdin=DEVNULL, script="launch.py", **settings):
        process = await asyncio.create_subprocess_exec(
            *(
                sys.executable,
                SCRIPTS / script,
                str(self.wire.port),
                *arguments,
            ),
            cwd=self.folder,
            env=self._environment(settings),
            stdin=stdin,
            stdout=output,
            stderr=output,
        )
        self._processes.append(process)
        return process

    async def finished(self, *arguments, **settings):
        """Run a command that ends by itself, and return its exit status, output and errors."""
        if not self._forks:
            return await ending(await self.launch(*arguments, **settings))
        with tempfile.NamedTemporaryFile() as output, tempfile.NamedTemporaryFile() as errors:
            process = self._fork(arguments, output.name, errors.name, settings)
            await asyncio.wait_for(process.wait(), PATIENCE)
            return _ended(process, output.read(), errors.read())

    async def start(self, *flags, **settings):
        self.wire.connected.clear()
        settings["DISCORD_TOKEN"] = TOKEN
        with self._log.open("ab") as log:
            if self._forks:
                self.bot = self._fork(("run", *flags), log.name, log.name, settings)
            else:
                self.bot = await self.launch("run", *flags, output=log, **settings)
        await asyncio.wait_for(self.wire.connected.wait(), PATIENCE)

    async def kill(self):
        self.bot.kill()
        await self.bot.wait()

    async def stop(self):
        """Send SIGTERM, and return the exit status and the seconds that stopping took."""
        start = time.perf_counter()
        self.bot.terminate()
        return await asyncio.wait_for(self.bot.wait(), PATIENCE), time.perf_counter() - start

    async def caught_up(self):
        """Wait until the outbox is empty.

        The timeout starts again whenever it shrinks, since each ending that is owed takes a film.
        """
        while owed := self.owed:
            await until(lambda: self.owed < owed)

    @property
    def owed(self):
        return self.rows("SELECT count(*) FROM outbox")[0][0]

    @property
    def log(self):
        return self._log.read_text()

    def rows(self, sql, *values):
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)) as connection:
            connection.create_function("unpacked", 1, unpacked)
            return connection.execute(sql, values).fetchall()


async def ending(process):
    return _ended(process, *await asyncio.wait_for(process.communicate(), PATIENCE))


def _ended(process, output, errors):
    assert b"Traceback" not in errors
    return process.returncode, output.decode(), errors.decode()
