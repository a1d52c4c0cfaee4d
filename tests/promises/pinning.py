"""`python -m tests.promises.pinning` records what this version offers, when it is released.

It never overwrites an earlier release's folder, which stands for what users have.
"""

import asyncio
import gzip
import json
import tempfile
from importlib.metadata import version
from pathlib import Path
from random import Random

import simcord

from bot.client import create_bot
from bot.games import GAMES
from bot.host.play import drafts, snapshots
from bot.store.disk import copying
from tests.harness.simulated.world import World
from tests.promises import club, offer

RELEASES = Path(__file__).parents[1] / "fixtures" / "releases"
DAY = 86_400


class Stage:
    """Sets up tables, and keeps one posted control of each verb, to be pressed in this order."""

    def __init__(self, world):
        self.world, self.club = world, club.furnish(world)
        self._free, self.presses = iter(self.club.channels.values()), []

    def keep(self, member, shown, label):
        menu = shown.lists.get(label)
        custom_id = menu["custom_id"] if menu else shown.buttons[label]
        value = menu and menu["options"][-1]["value"]
        self.presses.append([member.id, shown.stored.channel_id, custom_id, value])

    async def open(self, game="tzolkin", seats=2, **options):
        world = self.world
        world.channel = next(self._free)
        await world.slash(world.people[0], f"{game} new", seats=seats, **options)
        await world.click(world.people[1], world.posts()[0], "Join")

    async def next_steps(self):
        table = await self.world.table()
        game, state = GAMES[table.game], await snapshots.present(self.world.host, table)
        seat, walk = drafts.retrace(game, state, table.awaited[0])
        return game.computer.choose(game.rules.view(walk.state, seat.number), "easy", Random(0))

    async def play(self, turns):
        while (table := await self.world.table()).turn < turns and table.awaited:
            await self.type(", ".join(await self.next_steps()))

    async def type(self, steps):
        await self.world.env.advance_time(61)
        return await self.world.slash(await self.world.to_move(), "game play", steps=steps)

    async def running_games(self):
        """Start each game, and stop in the middle of a turn where the game has such a thing."""
        world = self.world
        for game, options, label in (
            ("tzolkin", {}, "Undo"),
            ("tikal", {"auction": True}, "Start over"),
            ("tiwanaku", {"size": "long"}, "View…"),
        ):
            await self.open(game, **options)
            await self.play(20)
            while game != "tiwanaku" and len(await self.next_steps()) < 3:
                await self.play((await world.table()).turn + 1)
            mover = await world.to_move()
            panel = await world.slash(mover, "game turn")
            if game != "tiwanaku":
                panel = await self.type((await self.next_steps())[0])
            self.keep(mover, panel, label)
            for label in ("Take my turn", "Board"):
                self.keep(mover, world.posts()[-1], label)
        self.keep(mover, await world.slash(mover, "game board"), "View…")
        self.keep(mover, await world.slash(mover, "game log"), "First")

    async def turns(self):
        world = self.world
        await self.open()
        mover = await world.to_move()
        self.keep(mover, await world.slash(mover, "game turn"), "Choose a pair")
        await self.open()
        await self.play(2)
        mover, panel = await world.to_move(), await self.type("place S")
        self.keep(mover, panel, "Turning the calendar")
        self.keep(mover, panel, "End turn")
        await self.open()
        await self.play(2)
        await world.env.advance_time(DAY / 2 + 1)
        self.keep(await world.to_move(), world.posts()[-1], "Snooze")

    async def tables(self):
        world, (first, second, third) = self.world, self.world.people
        await self.open()
        await self.play(999)
        self.keep(first, world.posts()[-1], "Rematch")
        await self.open(seats=4)
        [lobby] = world.posts()
        self.keep(first, await world.click(first, lobby, "Add computer"), "Easy")
        for member, label in (
            (first, "Add computer"),
            (first, "Clear a seat…"),
            (third, "Join"),
            (third, "Leave"),
            (first, "Start"),
        ):
            self.keep(member, lobby, label)
        self.keep(third, await world.slash(third, "tikal new"), "Open mine in a thread")
        for label in ("Pause", "Keep playing"):
            await self.open()
            await world.slash(first, "game pause")
            self.keep(second, world.posts()[-1], label)
        await self.open()
        await world.slash(second, "game leave")
        self.keep(second, await world.slash(second, "game turn"), "Take my seat back")

    async def people(self):
        world, member = self.world, self.world.people[2]
        card = await world.slash(member, "game settings", timezone="Lima", away_days=3)
        for label in ("Time zone…", "Quiet hours…", "Turn direct messages on", "I am back"):
            self.keep(member, card, label)
        self.keep(member, await world.slash(member, "game forget-me"), "Erase me")


async def record(scratch):
    """Return the database, and each press with whether it changed anything."""
    bot = create_bot(scratch / "games.db")
    try:
        async with simcord.run(bot, settle_timeout=14) as env:
            stage = Stage(World(env, bot.host.store.path, [bot], None))
            for scene in (stage.tables, stage.running_games, stage.turns, stage.people):
                await scene()
            await copying.copy(bot.host.store.path, scratch / "copy.db")
            stored_at = bot.host.now()
            for press in stage.presses:
                press.append((await club.press(stage.world, stage.club, *press))[1])
    finally:
        await bot.stop_hosting()
    return (scratch / "copy.db").read_bytes(), {"stored_at": stored_at, "presses": stage.presses}


def lines(mapping, depth=2):
    """Write JSON with one name to a line."""
    if not depth or not isinstance(mapping, dict) or not mapping:
        return json.dumps(mapping, ensure_ascii=False)
    inner = (f"{json.dumps(key)}: {lines(value, depth - 1)}" for key, value in mapping.items())
    return "{\n" + ",\n".join(inner) + "\n}"


def main():
    with tempfile.TemporaryDirectory() as scratch:
        database, controls = asyncio.run(record(Path(scratch)))
    folder = RELEASES / version("tzolkin-bot")
    folder.mkdir(parents=True)
    (folder / "games.db.gz").write_bytes(gzip.compress(database, mtime=0))
    interface = {
        "slash": offer.slash_commands(),
        "command_line": offer.command_line(),
        "settings": offer.settings(),
        "controls": controls,
    }
    for name, content in (("interface", interface), ("python", offer.python_names())):
        (folder / f"{name}.json").write_text(lines(content) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
