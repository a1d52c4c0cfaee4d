"""How much disk a game of Tzolk'in takes, and what it costs to upgrade the first release's."""

import asyncio
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from bot.store.disk import copying, files
from tests.harness.databases.stock import hosting, play_to, started
from tests.harness.databases.upgrading import first_release
from tests.harness.loopback.process import Launcher
from tests.harness.loopback.wire import TOKEN, Wire

SNOWFLAKE = 10**18
KINDS = "finished", "live"
LATE = 105
"""Turns, which is a round or two from the end."""


async def kb_a_game(path, last_turns, at_once):
    """Measure the file's growth in kB per game, free pages included.

    Up to `at_once` games take turns, and a new one starts whenever one stops.
    """
    async with hosting(path) as host:
        await host.store.flush()
        empty, waiting, playing = path.stat().st_size, list(enumerate(last_turns)), []
        while waiting or playing:
            if waiting and len(playing) < at_once:
                index, last = waiting.pop()
                people = range(SNOWFLAKE + 4 * index, SNOWFLAKE + 4 * index + 4)
                playing.append((await started(host, "tzolkin", SNOWFLAKE + index, people), 1, last))
            table_id, turn, last = playing.pop(0)
            if await play_to(host, table_id, turn) and turn < last:
                playing.append((table_id, turn + 1, last))
        await host.store.flush()
        return round((path.stat().st_size - empty) / len(last_turns) / 1000, 1)


def bytes_in(folder):
    return sum(path.stat().st_size for path in folder.rglob("*"))


async def backup_share(path):
    await copying.copy(path, copy := path.with_suffix(".gz"))
    return round(copy.stat().st_size / path.stat().st_size, 2)


async def upgrade(folder, games):
    async with Wire() as wire, Launcher(wire, folder) as launcher:
        first_release(launcher.database, games)
        before, start, peak, disk = launcher.database.stat().st_size, time.perf_counter(), 0, 0
        bot = await launcher.launch("run", output=asyncio.subprocess.DEVNULL, DISCORD_TOKEN=TOKEN)
        while not wire.requests["PUT", "/applications/42/commands"]:
            peak = max(peak, psutil.Process(bot.pid).memory_info().rss)
            with suppress(FileNotFoundError):
                disk = max(disk, bytes_in(folder))
            await asyncio.sleep(0.05)
        [copy] = files.backups_folder(launcher.database).iterdir()
        sizes = before, launcher.database.stat().st_size, copy.stat().st_size, disk, peak
        names = "before_mb", "after_mb", "copy_mb", "peak_disk_mb", "peak_rss_mb"
        figures = {name: round(size / 1e6) for name, size in zip(names, sizes, strict=True)}
        return figures | {"seconds": round(time.perf_counter() - start)}


async def run(folder):
    spread = [LATE * n // 40 for n in range(1, 41)]
    return {
        "finished_game_kb": await kb_a_game(folder / "finished.db", [999] * 100, at_once=5),
        "live_game_kb": await kb_a_game(folder / "live.db", spread, at_once=40),
        "late_game_kb": await kb_a_game(folder / "late.db", [LATE] * 20, at_once=20),
        **{f"{kind}_backup_share": await backup_share(folder / f"{kind}.db") for kind in KINDS},
        **{
            f"upgrade_{games}": await upgrade(folder / str(games), games)
            for games in (1_000, 10_000)
        },
    }


def measure():
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(run(Path(folder)))
