"""The real process over HTTP and WebSocket, with pictures and durable commits on."""

import asyncio
import os
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import click
import psutil

from tests.benchmarks.crowd import FIRST_ID, Crowd, multiply, play_originals
from tests.harness.crashing import Party
from tests.harness.process import Launcher
from tests.harness.wire import DEADLINE, Wire

FEW, MANY = 1_000, 10_000
RATE, SECONDS, WARM_UP = 25, 60, 10
PICTURE_SHARE = 8 / 25
PROMPT = 0.5
FASTER, STAGE_SECONDS = (35, 45, 55, 70, 90, 120), 15
SOAK = 20_000


def waits(asked):
    return [(it.answered_at or float("inf")) - it.sent_at for it in asked]


def p99(asked):
    return quantiles(waits(asked), n=100, method="inclusive")[-1]


def megabytes(launcher):
    return psutil.Process(launcher.bot.pid).memory_info().rss / 1e6


def cpu_seconds(launcher):
    return sum(psutil.Process(launcher.bot.pid).cpu_times()[:2])


async def start_up(launcher, **settings):
    """From launching the process to its first answer."""
    start = time.perf_counter()
    await launcher.start(**settings)
    await (await launcher.wire.slash(1, FIRST_ID, "game help")).answered()
    return time.perf_counter() - start


async def steady(launcher, crowd):
    starts = []
    for _ in range(7):
        starts.append(await start_up(launcher))
        await launcher.stop()
    await start_up(launcher)
    await crowd.at_rate(RATE, WARM_UP, PICTURE_SHARE)
    cpu, posts = cpu_seconds(launcher), len(launcher.wire.nonces)
    asked = await crowd.at_rate(RATE, SECONDS, PICTURE_SHARE)
    return {
        "p50_ms": round(1000 * median(waits(asked)), 1),
        "p99_ms": round(1000 * p99(asked)),
        "max_ms": round(1000 * max(waits(asked))),
        "late": sum(wait > DEADLINE for wait in waits(asked)),
        "rss_mb": round(megabytes(launcher)),
        "start_s": round(min(starts), 2),
        "pictures_per_s": round(sum(bool(it.uploads) for it in asked) / SECONDS, 1),
        "posts_per_s": round((len(launcher.wire.nonces) - posts) / SECONDS, 1),
        "cpu_share": round((cpu_seconds(launcher) - cpu) / SECONDS, 2),
    }


async def beside_computers(launcher, crowd):
    """The same load while strong computers think without a break at two more tables."""
    parties = [Party(launcher, people=1, computers=3, level="strong") for _ in range(2)]
    games = [asyncio.create_task(party.play(again=True)) for party in parties]
    asked = await crowd.at_rate(RATE, SECONDS / 2, PICTURE_SHARE)
    for game in games:
        game.cancel()
    return round(1000 * p99(asked))


async def highest_rate(crowd):
    held = RATE
    for rate in FASTER:
        if p99(await crowd.at_rate(rate, STAGE_SECONDS, PICTURE_SHARE)) > PROMPT:
            break
        held = rate
    return held


async def soak(launcher, crowd):
    """As fast as it answers, four at a time. The memory after each tenth."""

    async def person(count):
        for number in range(count):
            await (crowd.with_picture if number % 25 < 8 else crowd.plain)()

    memory = []
    for _ in range(10):
        await asyncio.gather(*(person(SOAK // 40) for _ in range(4)))
        memory.append(round(megabytes(launcher)))
    return memory


async def cost_ms(launcher, interact):
    cpu, count = cpu_seconds(launcher), 300
    for _ in range(count):
        await interact()
    return round(1000 * (cpu_seconds(launcher) - cpu) / count, 1)


async def costs(launcher, crowd):
    async def refresh():
        await (await launcher.wire.click(1, FIRST_ID, f"turn:{FIRST_ID}")).answered()

    found = {
        "click_cpu_ms": await cost_ms(launcher, refresh),
        "picture_click_cpu_ms": await cost_ms(launcher, crowd.with_picture),
    }
    await launcher.stop()
    await start_up(launcher, script="bare.py")
    found["bare_click_cpu_ms"] = await cost_ms(launcher, refresh)
    return found | {"click_to_bare": round(found["click_cpu_ms"] / found["bare_click_cpu_ms"], 1)}


async def run(folder):
    await play_originals(folder / "originals.db")
    found = {}
    for games in (FEW, MANY):
        async with Wire() as wire, Launcher(wire, folder / str(games)) as launcher:
            multiply(folder / "originals.db", launcher.database, games)
            os.sync()  # Or the system would still be writing it out during the run.
            crowd = Crowd(launcher, games)
            found[games] = await steady(launcher, crowd)
            click.echo(f"{games} games: {found[games]}", err=True)
            if games == FEW:
                more = {"p99_beside_computers_ms": await beside_computers(launcher, crowd)}
                more |= await costs(launcher, crowd)
            else:
                more["database_mb"] = round(launcher.database.stat().st_size / 1e6)
                more["highest_rate"] = await highest_rate(crowd)
                click.echo(f"{more}; now {SOAK} interactions", err=True)
                more["soak_rss_mb"] = await soak(launcher, crowd)
            assert " ERROR " not in launcher.log, launcher.log[launcher.log.index(" ERROR ") :][
                :3000
            ]
    ratios = {
        it: round(found[MANY][it] / found[FEW][it], 2)
        for it in ("p50_ms", "p99_ms", "start_s", "rss_mb")
    }
    return {**found[MANY], "growth": max(ratios.values()), "growth_of": ratios, **more}


def measure():
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(run(Path(folder)))
