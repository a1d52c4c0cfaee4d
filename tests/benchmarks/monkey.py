"""The tests' monkey, for far longer. Each breach is printed with the deeds that led to it."""

import asyncio
import logging
import tempfile
import traceback
from collections import Counter
from pathlib import Path

from bot.host.jobs.workers import on_every_core
from tests.monkey.running import run

SEEDS, STEPS = range(100, 120), 1000


def one(seed, steps=STEPS):
    logging.getLogger().setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory() as folder:
        try:
            return asyncio.run(run(Path(folder), seed, steps))
        except Exception:
            traceback.print_exc()
            return None


def measure(seeds=SEEDS):
    with on_every_core() as submit:
        runs = [future.result() for future in [submit(one, seed) for seed in seeds]]
    held = list(filter(None, runs))
    return {
        "seeds": len(runs),
        "deeds": len(runs) * STEPS,
        "breaches": len(runs) - len(held),
        "turns": sum(turns for _, turns, _ in held),
        "commands_and_verbs": len(set().union(*(used for used, _, _ in held))),
        **sum((judged for _, _, judged in held), Counter()),
    }
