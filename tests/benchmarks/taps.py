"""How many taps `normal`'s turns of Tzolk'in and Tikal take on the panel, counting Take my turn."""

import asyncio
import subprocess
import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from statistics import mean, quantiles

from bot.command_line import arena
from bot.games import GAMES
from bot.host.jobs.workers import on_every_core
from bot.host.people import waiting
from engine import record
from engine.game import StepError
from engine.typed import Walk, Walker, phrases
from tests.benchmarks.master import RELEASE, checkout
from tests.harness.simulated.tapping import duel, finish_turn
from tests.monkey.running import quick_world


def controls(wording, view):
    """Yield the steps of every control on any page, with the taps it takes. A list takes two."""
    ahead, seen = {"": 0}, set()
    while ahead:
        page = min(ahead, key=ahead.get)
        there = ahead.pop(page)
        seen.add(page)
        menu = wording.menu(view, page)
        if menu.finish:
            yield menu.finish.steps, there + 1
        for group in menu.groups:
            taps = there + (2 if group.title else 1)
            for choice in group.choices:
                if choice.steps:
                    yield choice.steps, taps
                elif choice.page not in seen:
                    ahead[choice.page] = min(taps, ahead.get(choice.page, taps))


def fewest(rules, wording, seat, states):
    walker = Walker(rules, wording, seat)

    @cache
    def onward(number):
        if number == len(states) - 1:
            return 0
        ways = [float("inf")]
        for steps, taps in controls(wording, rules.view(states[number], seat)):
            with suppress(StepError):
                reached = walker.follow(Walk(states[number]), phrases(steps)).state
                ways += [
                    taps + onward(later)
                    for later in range(number + 1, len(states))
                    if states[later] == reached
                ]
        return min(ways)

    return 1 + onward(0)


def one(number, name="tzolkin"):
    _, text = arena.play(arena.Contest(name, ["normal"] * 4, seed=14), number)
    return in_record(text, name)


def fixed_games():
    """Have 0.2.0's `normal` play the games for which the target was set, and return the records.

    The count depends on how a game is played, so only fixed games show what the panel has gained.
    """
    program = "from bot.command_line.main import main; main()"
    arguments = ["arena", "--seats", "normal,normal,normal,normal", "--games", "24", "--seed", "14"]
    with checkout(RELEASE) as folder:
        command = [sys.executable, "-c", program, *arguments, "--records", "records"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return [path.read_bytes() for path in sorted(Path(folder, "records").iterdir())]


def in_record(text, name="tzolkin"):
    rules, wording, *_ = GAMES[name]
    game = record.read(text, {name: rules})
    found, states = [], [record.opening(rules, game)]
    for played in record.replay(rules, game):
        states.append(played.state)
        if played.ends_turn:
            found.append(fewest(rules, wording, played.seat, states))
            states = [played.state]
    return found


async def through_five_games(folder):
    """Move in five waiting games from one `/game list`, and count the taps that are not moves."""
    async with quick_world(folder / "five.db") as (world, _):
        me, rival = world.people[:2]
        for number, name in enumerate(("tzolkin", "tikal", "tiwanaku", "tzolkin", "tikal")):
            await duel(world, me, rival, world.guild.create_text_channel(f"room {number}"), name)
        card = await world.slash(me, "game list", me.user.dm_channel)
        way_on, between = ["Play"], []
        for _ in range(5):
            card = await finish_turn(world, me, await world.tap(me, card, *way_on))
            between.append(len(way_on))
            way_on = ["Next game"] if "Next game" in card.buttons else ["More", "My games", "Play"]
        assert not await waiting.waiting_games(world.host, me.id)
    return {"five_games_taps": sum(between), "taps_between_games": max(between[1:])}


def measure():
    figures = {}
    workloads = {
        "": [(in_record, text) for text in fixed_games()],
        "todays_": [(one, number) for number in range(24)],
        "tikal_": [(one, number, "tikal") for number in range(8)],
    }
    for prefix, jobs in workloads.items():
        with on_every_core() as submit:
            played = [submit(*job) for job in jobs]
            taps = [count for game in played for count in game.result()]
        figures |= {
            f"{prefix}turns": len(taps),
            f"{prefix}taps_per_turn": round(mean(taps), 2),
            f"{prefix}ninth_decile": quantiles(taps, n=10)[-1],
        }
    with tempfile.TemporaryDirectory() as folder:
        return figures | asyncio.run(through_five_games(Path(folder)))
