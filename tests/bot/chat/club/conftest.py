from unittest.mock import patch

import pytest

from bot.host.jobs.workers import Workers
from bot.host.play import drafts, snapshots
from bot.store.queries import outbox, seasons, tables
from tests.harness.simulated.shortcuts import think_little


@pytest.fixture(autouse=True)
def easy_computers(world, monkeypatch):
    monkeypatch.setattr(Workers, "_ask", think_little)


class Club:
    def __init__(self, world):
        self.world = world

    async def run(self, command, member=None, channel=None, **options):
        member = member or self.world.manager
        return await self.world.slash(member, f"season {command}", channel, **options)

    async def open(self, people, rounds=2, game="tiwanaku", name="Spring", **options):
        world = self.world
        while len(world.people) < people:
            world.people.append(world.add_member(f"Member {len(world.people)}"))
        await self.run("new", game=game, name=name, rounds=rounds, **options)
        for member in world.people[:people]:
            await world.click(member, world.posts()[-1], "Sign up")
        return next(reversed(world.posts()), None)

    async def start(self, people, **options):
        await self.open(people, **options)
        await self.run("start")

    async def sign_up(self, member):
        """Press Sign up, on a card that may no longer have that button."""
        card, season = await self.run("status", member), await self.season()
        return (await self.world.send_clicks((member, card, f"signup:{season.id}")))[0]

    async def season(self):
        return (await seasons.latest_in(self.world.host.store, self.world.guild.id))[0]

    async def threads(self):
        """List the threads of the running games, in the order in which they opened."""
        host, known = self.world.host, {thread.id: thread for thread in self.world.channel.threads}
        found = await tables.open_in_guild(host.store, self.world.guild.id)
        return [known[(await host.table(table_id)).channel_id] for table_id in found]

    async def play_out(self, thread):
        """Play a game, posting only its end. Return its members and scores, the winner first."""
        world, host = self.world, self.world.host
        table = await world.table(thread)
        rules, _, _, computer = host.games[table.game]
        with patch.object(host, "on_outbox_row"), patch.object(host, "on_change"):
            while table.awaited:
                await host.store.transaction(outbox.drop(table.id))
                seat = table.awaited[0]
                seat, walk = drafts.retrace(
                    host.games[table.game], await snapshots.present(host, table), seat
                )
                steps = computer.choose(rules.view(walk.state, seat.number), "easy", host.rng)
                with world.as_bot():
                    await drafts.submit(host, table.id, seat, steps)
                table = await host.table(table.id)
        with world.as_bot():
            host.on_outbox_row(table.id)
        await world.settle()
        result, seated = (
            rules.result(await snapshots.present(host, table)),
            await world.seated(thread),
        )
        return [(seated[seat], result.scores[seat].total) for seat in result.ranking]

    async def concede(self, thread):
        """Have all but the first seat concede, from the last. Return the members by seat."""
        seated = await self.world.seated(thread)
        for member in seated[:0:-1]:
            await self.world.said(member, "leave", thread, concede=True)
        return seated

    def said(self, words):
        return [post for post in self.world.posts() if words in post.text and post.is_the_bots]


@pytest.fixture
def club(world):
    return Club(world)
