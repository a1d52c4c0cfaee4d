"""`load` with all seven languages in use, beside the same load in English alone."""

import asyncio
import os
import sqlite3
import tempfile
from contextlib import AsyncExitStack, closing
from pathlib import Path
from statistics import median

import click

from engine.language import ENGLISH, LANGUAGES
from tests.benchmarks.load import MANY, steady
from tests.harness.databases.stock import every_position, multiply
from tests.harness.loopback.crowd import Crowd
from tests.harness.loopback.process import Launcher
from tests.harness.loopback.wire import Wire

KINDS = {"english": [ENGLISH], "seven": list(LANGUAGES)}
RUNS = 5
"""A 99th percentile differs by half from one run to the next."""
FIGURES = ("p50_ms", "p99_ms", "rss_mb", "cpu_share")


def deal_languages(database, languages):
    """Give the tables and their players these languages in turn, as the wire does."""
    with closing(sqlite3.connect(database)) as connection, connection:
        for number, language in enumerate(languages):
            sql = "UPDATE tables SET language = ? WHERE id % ? = ?"
            connection.execute(sql, (language, len(languages), number))
            if language != ENGLISH:  # Players were seen when they joined.
                sql = (
                    "INSERT OR IGNORE INTO languages (user_id, seen)"
                    " SELECT user_id, ? FROM seats WHERE user_id % ? = ?"
                )
                connection.execute(sql, (language, len(languages), number))


async def run(folder):
    await every_position(folder / "originals.db")
    sides, runs = {}, {kind: [] for kind in KINDS}
    async with AsyncExitStack() as stack:
        for kind, languages in KINDS.items():
            wire = await stack.enter_async_context(Wire())
            launcher = await stack.enter_async_context(Launcher(wire, folder / kind))
            multiply(folder / "originals.db", launcher.database, MANY)
            deal_languages(launcher.database, languages)
            wire.locales = languages
            sides[kind] = launcher, Crowd(launcher, MANY)
        os.sync()
        for _ in range(RUNS):  # They take turns, so that a slow spell touches both alike.
            for kind, (launcher, crowd) in sides.items():
                runs[kind].append(await steady(launcher, crowd))
                click.echo(f"{kind}: {runs[kind][-1]}", err=True)
                assert " ERROR " not in launcher.log, launcher.log.partition(" ERROR ")[2][:3000]
    found = {
        kind: {name: median(figures[name] for figures in runs[kind]) for name in FIGURES}
        for kind in KINDS
    }
    ratios = {
        f"{name}_ratio": round(found["seven"][name] / found["english"][name], 2) for name in FIGURES
    }
    return found | ratios


def measure():
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(run(Path(folder)))
