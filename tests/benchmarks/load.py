"""The real process over HTTP and WebSocket, with pictures and durable commits on."""

import asyncio
import os
import tempfile
import time
from collections import Counter
from functools import partial
from pathlib import Path
from statistics import mean, median, quantiles

import click
import psutil

from bot.store.disk import backups, files
from tests.harness.databases.stock import FIRST_ID, every_position, multiply
from tests.harness.loopback.crowd import Crowd
from tests.harness.loopback.parties import Party
from tests.harness.loopback.process import Launcher
from tests.harness.loopback.wire import DEADLINE, Wire

FEW, MANY, RUNS = 10_000, 100_000, 3
RATE, SECONDS, WARM_UP = 25, 60, 10
PICTURE_SHARE = 8 / 25
PROMPT = 0.5
FASTER, STAGE_SECONDS = (35, 45, 55, 70, 90, 120), 15
SOAK = 20_000
BATCH, COLD_BATCHES, BATCHES = 100, 2, 8


def waits(asked):
    return [
        (interaction.answered_at or float("inf")) - interaction.sent_at for interaction in asked
    ]


def p99(asked):
    return quantiles(waits(asked), n=100, method="inclusive")[-1]


def megabytes(launcher):
    return psutil.Process(launcher.bot.pid).memory_info().rss / 1e6


def cpu_seconds(launcher):
    return sum(psutil.Process(launcher.bot.pid).cpu_times()[:2])


async def start_up(launcher, **settings):
    """Return the seconds from launching the process to its first answer."""
    start = time.perf_counter()
    await launcher.start(**settings)
    await (await launcher.wire.slash(1, FIRST_ID, "game help")).answered()
    return time.perf_counter() - start


async def backing_up(launcher, busy):
    """Keep deleting the daily backup, so that another follows.

    Each poll appends to `busy` whether a backup was running.
    """
    folder = files.backups_folder(launcher.database)
    while True:
        busy.append(any(folder.glob("*.partial")))
        for done in backups.dailies(launcher.database):
            await asyncio.to_thread(done.unlink)
        await asyncio.sleep(0.1)


def counted(launcher):
    [(by_computers, queues)] = launcher.rows(
        "SELECT (SELECT total(turn) FROM tables WHERE channel_id > ?),"
        " (SELECT count(*) FROM seats WHERE instr(plan, 'queued'))",
        FIRST_ID + MANY,
    )
    posts = launcher.wire.nonces.values()
    reminders = sum("snooze:" in str(post["components"]) for post in posts)
    return Counter(posts=len(posts), reminders=reminders, queues=queues, racing_turns=by_computers)


async def steady(launcher, crowd):
    """Measure one run at a steady rate, while master computers play nonstop at two more tables."""
    started = await start_up(launcher, EVER_BACKING_UP="1")
    parties, busy = [Party(launcher, people=1, computers=3, level="master") for _ in range(2)], []
    beside = [asyncio.create_task(party.play(again=True)) for party in parties]
    beside.append(asyncio.create_task(backing_up(launcher, busy)))
    await crowd.at_rate(RATE, WARM_UP, PICTURE_SHARE)
    before, cpu = await asyncio.to_thread(counted, launcher), cpu_seconds(launcher)
    busy.clear()
    asked = await crowd.at_rate(RATE, SECONDS, PICTURE_SHARE)
    workers = psutil.Process(launcher.bot.pid).children()
    found = {
        "p50_ms": round(1000 * median(waits(asked)), 1),
        "p99_ms": round(1000 * p99(asked)),
        "max_ms": round(1000 * max(waits(asked))),
        "late": sum(wait > DEADLINE for wait in waits(asked)),
        "rss_mb": round(megabytes(launcher)),
        "workers_rss_mb": round(sum(worker.memory_info().rss for worker in workers) / 1e6),
        "start_s": round(started, 2),
        "pictures_per_s": round(
            sum(bool(interaction.uploads) for interaction in asked) / SECONDS, 1
        ),
        "cpu_share": round((cpu_seconds(launcher) - cpu) / SECONDS, 2),
        "backup_share": round(mean(busy), 2),
        "rate_limited": launcher.wire.rate_limited,
    }
    for task in beside:
        task.cancel()
    after = counted(launcher)
    await launcher.stop()
    return found | {name: round(after[name] - before[name]) for name in before}


async def highest_rate(crowd):
    held = RATE
    for rate in FASTER:
        if p99(await crowd.at_rate(rate, STAGE_SECONDS, PICTURE_SHARE)) > PROMPT:
            break
        held = rate
    return held


async def soak(launcher, crowd):
    """Interact as fast as the bot answers, four at a time. Return its memory after each tenth."""

    async def person(count):
        for number in range(count):
            await (crowd.with_picture if number % 25 < 8 else crowd.plain)()

    memory = []
    for _ in range(10):
        await asyncio.gather(*(person(SOAK // 40) for _ in range(4)))
        memory.append(round(megabytes(launcher)))
    return memory


async def costs(launcher, crowd):
    """Measure the CPU cost of a click, a click with a picture, and a click on a bare bot.

    The three take turns, so that a slow spell of the machine touches them alike.
    """

    async def refresh(wire):
        await (await wire.click(1, FIRST_ID, f"turn:{FIRST_ID}")).answered()

    async with Wire() as wire, Launcher(wire, launcher.folder) as bare:
        wire.guild_of[FIRST_ID] = 1
        await start_up(bare, script="bare.py")
        clicks = {
            "click": (launcher, partial(refresh, launcher.wire)),
            "picture_click": (launcher, crowd.new_panel),
            "bare_click": (bare, partial(refresh, wire)),
        }
        spent = Counter()
        for batch in range(COLD_BATCHES + BATCHES):
            for name, (bot, interact) in clicks.items():
                before = cpu_seconds(bot)
                for _ in range(BATCH):
                    await interact()
                if batch >= COLD_BATCHES:
                    spent[name] += cpu_seconds(bot) - before
    return {f"{kind}_cpu_ms": round(1000 * spent[kind] / BATCH / BATCHES, 2) for kind in clicks} | {
        f"{kind}_to_bare": round(spent[kind] / spent["bare_click"], 1)
        for kind in ("click", "picture_click")
    }


async def run(folder):
    await every_position(folder / "originals.db")
    found, more = {}, {}
    for games in (FEW, MANY):
        async with Wire() as wire, Launcher(wire, folder / str(games)) as launcher:
            multiply(folder / "originals.db", launcher.database, games)
            os.sync()  # Or the system would still be writing it out during the run.
            crowd, runs = Crowd(launcher, games), []
            for _ in range(RUNS):
                runs.append(await steady(launcher, crowd))
                click.echo(f"{games} games: {runs[-1]}", err=True)
            found[games] = {name: median(figures[name] for figures in runs) for name in runs[0]}
            await start_up(launcher)
            await crowd.at_rate(RATE, WARM_UP, PICTURE_SHARE)
            if games == FEW:
                more |= await costs(launcher, crowd)
            else:
                more["database_mb"] = round(launcher.database.stat().st_size / 1e6)
                more["highest_rate"] = await highest_rate(crowd)
                more["soak_rss_mb"] = await soak(launcher, crowd)
            click.echo(more, err=True)
            assert " ERROR " not in launcher.log, launcher.log.partition(" ERROR ")[2][:3000]
    ratios = {
        name: round(found[MANY][name] / found[FEW][name], 2)
        for name in ("p50_ms", "p99_ms", "start_s", "rss_mb")
    }
    growth = {"growth": max(ratios.values()), "growth_of": ratios}
    return {"games": MANY, **found[MANY], **growth, **more}


def measure():
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(run(Path(folder)))
