"""One seeded run. Pictures are drawn once and computers think in this process, for speed."""

import logging
from contextlib import ExitStack, asynccontextmanager
from random import Random
from unittest.mock import patch

import discord
import simcord
from simcord.http import router

from bot.client import create_bot
from bot.host.jobs.painter import Painter
from bot.host.jobs.workers import Workers
from tests.conftest import Errors
from tests.harness.simulated.shortcuts import brief_coach, draw_once, think_little, unsynced_writes
from tests.harness.simulated.strictness import Strictness
from tests.harness.simulated.world import World
from tests.monkey.deeds import Deeds
from tests.monkey.watch import Watch

NAMES = ("Jaguar", "@everyone ||a||", "[a](http://b.c) <@1>", "Easy computer")
_WEIGHTS = {
    "click": 30,
    "command": 28,
    "play": 26,
    "plan": 8,
    "wander": 6,
    "gather": 8,
    "quarrel": 8,
    "wait": 7,
    "open_table": 6,
    "run_season": 4,
    "mishap": 3,
    "restart": 1,
}
_SETTLE = 14
"""simcord waits out any sooner timer for real, and the bot's first retry is after 15 s."""


@asynccontextmanager
async def quick_world(database):
    """Yield a world that needs no pytest fixtures, and the errors that it logs."""
    bots, errors, strictness = [create_bot(database)], Errors(), Strictness(router.dispatch)
    with ExitStack() as stack:
        stack.enter_context(patch.object(router, "dispatch", strictness))
        stack.enter_context(patch.object(Painter, "draw", draw_once))
        stack.enter_context(patch.object(Workers, "_ask", think_little))
        stack.enter_context(brief_coach())
        stack.enter_context(unsynced_writes())
        logging.getLogger().addHandler(errors)
        stack.callback(logging.getLogger().removeHandler, errors)
        try:
            async with simcord.run(bots[0], settle_timeout=_SETTLE) as env:
                yield World(env, bots[0].host.store.path, bots, strictness), errors
        finally:
            await bots[-1].stop_hosting()


async def run(folder, seed, steps, locale="en-US"):
    """Do random deeds, and raise at the first breach of a promise.

    Return the commands and verbs used, the number of turns, and what was judged for fairness.
    """
    async with quick_world(folder / f"{seed}.db") as (world, errors):
        watch = Watch(world)
        with watch.fairness.watching_motions():
            return await _monkey_about(world, watch, errors, seed, steps, locale)


async def _monkey_about(world, watch, errors, seed, steps, locale):
    rng, world.people = Random(seed), [world.add_member(name) for name in NAMES]
    everyone = {"permissions": discord.Permissions(view_channel=True).value}
    world.env.backend.edit_role(world.guild.id, world.guild.id, everyone)
    world.set_locale(locale, *world.people, world.stranger, world.manager)
    deeds = Deeds(world, watch, rng, locale)
    for sleeper, hours in zip(world.people, ("1-17", "13-5"), strict=False):
        await deeds.slash(
            sleeper, "game settings", world.channel, timezone="UTC", quiet_hours=hours
        )
    for step in range(steps):
        try:
            await world.env.advance_time(1)  # So that no earlier ping can pass for this deed's.
            watch.deed_began = world.host.now()
            [deed] = rng.choices(list(_WEIGHTS), list(_WEIGHTS.values()))
            await getattr(deeds, deed)()
            await watch.check()
            assert not errors.unexpected, "\n".join(errors.unexpected)
        except Exception as error:
            error.add_note("\n".join([f"Seed {seed}, step {step}, after:", *deeds.trail[-15:]]))
            raise
    [(turns,)] = await world.host.store.rows("SELECT count(*) FROM turns")
    return deeds.used, turns, watch.fairness.seen
