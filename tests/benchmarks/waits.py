"""How often four people are pinged in Tzolk'in, if each plays and then queues three turns."""

import asyncio
import tempfile
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean

from bot.host.jobs.workers import on_every_core
from tests.harness import planning
from tests.harness.planning import play_and_queue
from tests.monkey.running import quick_world

GAMES = 12
HABITS = {
    "at once": play_and_queue,
    "in two steps": partial(play_and_queue, at_once=False),
    "never": planning.play,
}


async def play(folder, seed, habit, level="normal"):
    """Play a game on the real bot under simcord. Count its pings, turns and queued turns.

    Every mention counts, those of the start and the end too.
    """
    async with quick_world(folder / f"{seed}.db") as (world, errors):
        world.host.rng, rng = Random(seed), Random(seed)
        await world.start_game(4)
        while (await world.table()).closed_at is None:
            await world.env.advance_time(61)
            await HABITS[habit](world, await world.to_move(), level, rng)
        assert not errors.unexpected, errors.unexpected
        [(turns, queued)] = await world.host.store.rows("SELECT count(*), sum(queued) FROM turns")
        return sum(len(post.pings) for post in world.posts()), turns, queued


def one(seed, habit):
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(play(Path(folder), seed, habit))


def measure(games=GAMES):
    with on_every_core() as submit:
        asked = {habit: [submit(one, seed, habit) for seed in range(games)] for habit in HABITS}
        found = {habit: [future.result() for future in runs] for habit, runs in asked.items()}
    pings = {habit: round(mean(counts[0] for counts in runs), 1) for habit, runs in found.items()}
    each, turns, queued = zip(*found["at once"], strict=True)
    return {
        "games": games,
        "pings_per_game": pings["at once"],
        "most_pings": max(each),
        "queued_share": round(sum(queued) / sum(turns), 2),
        "pings_in_two_steps": pings["in two steps"],
        "pings_without_queues": pings["never"],
    }
