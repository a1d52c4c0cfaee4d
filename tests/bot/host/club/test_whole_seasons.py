"""Whatever its people do, a season ends by itself, with the right champion.

This drives the host and its database with no chat, so that weeks of 40 people take seconds.
"""

from collections import defaultdict
from contextlib import suppress
from fractions import Fraction
from functools import cache
from itertools import cycle
from random import Random
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from bot.games import GAMES
from bot.host.alarms import delivery, timeouts
from bot.host.clocks.pace import DAY, HOUR
from bot.host.club import opening, rounds, seasons, standings
from bot.host.host import Host
from bot.host.people import forgetting, settings
from bot.host.person import Person
from bot.host.play import drafts, snapshots
from bot.host.reach import Reach
from bot.host.refusals import Refusal
from bot.host.tables import conceding
from bot.host.voting import votes
from bot.store.database import Store
from bot.store.queries import outbox, tables
from bot.store.queries import seasons as stored
from bot.store.queries.seasons import Season

GAME = GAMES["tiwanaku"]
GUILD, START = 1, 1_767_225_600.0
DEEDS = ["silence", "enter", "withdraw", "erase", "concede", "pause", "away", "restart"]
_shuffle = GAME.rules.shuffle


@cache
def _deal(players):
    return _shuffle(players, {}, Random(players))


class Threads(Reach):
    def __init__(self):
        self.names = []

    async def thread(self, guild_id, channel_id, names, may_exist):
        self.names.append(names[0])
        return 1000 + len(self.names)


class Simulation:
    def __init__(self, path, seed, size):
        self.path, self.rng, self.now, self.threads = path, Random(seed), START, Threads()
        self.people = [Person(10**6 + number, f"Person {number}") for number in range(size)]
        self.silent, self.left, self.seen = set(), set(), set()
        self.deeds = cycle(self.rng.sample(DEEDS, len(DEEDS)))

    async def restart(self):
        if hasattr(self, "host"):
            await self.host.store.close()
        self.host = Host(Store(self.path), GAMES, lambda: self.now, self.rng, reach=self.threads)
        await self.host.store.open()
        await self.host.store._writer.execute("PRAGMA synchronous = OFF")

    async def season(self):
        return (await stored.latest_in(self.host.store, GUILD))[0]

    async def open(self, is_league):
        rng = self.rng
        games = rng.randint(1, 3) if len(self.people) < 20 else 2
        season = Season(0, GUILD, 2, 3, "tiwanaku", "S", games, "daily", 4, {})
        terms = {
            "seats": rng.randint(2, 4),
            "is_league": is_league,
            "at_a_time": rng.randint(0, 2) if is_league else 0,
            "takes_latecomers": not is_league,
            "has_final": rng.random() < 0.5,
            "ends_at": rng.choice([None, None, START + 12 * DAY]),
        }
        await seasons.create(
            self.host, replace(season, has_bank=True, starts_at=START + 1, **terms)
        )
        self.id = (await self.season()).id
        for person in self.people[: max(2, len(self.people) * 3 // 4)]:
            await seasons.sign_up(self.host, self.id, person)

    async def something_happens(self):
        host, person = self.host, self.rng.choice(self.people)
        deed = next(self.deeds)
        if deed == "enter":
            person = self.rng.choice(self.people[len(self.people) * 3 // 4 :])
        seated = await tables.of_person(host.store, person.id)
        with suppress(Refusal):
            if deed == "silence":
                self.silent.add(person.id)
            elif deed == "enter" and person.id not in self.left:
                await seasons.sign_up(host, self.id, person)
            elif deed == "withdraw":
                await seasons.drop(host, self.id, person, person.id, undo=False)
                self.left.add(person.id)
            elif deed == "erase":
                await forgetting.erase(host, person.id)
                self.left.add(person.id)
            elif deed == "concede" and seated:
                await conceding.concede(host, seated[0], person)
            elif deed == "pause" and seated:
                for seat in (await host.table(seated[0])).seats:
                    if seat.user_id:
                        await votes.ask(host, seated[0], Person(seat.user_id, seat.name), "pause")
            elif deed == "away":
                away = {"away_until": self.now + 30 * DAY}
                await settings.change_settings(host, person.id, away)
                self.silent.add(person.id)
            elif deed == "restart":
                await self.restart()
            self.seen.add(deed)

    async def play(self, table_id, turns):
        for _ in range(turns):
            table = await self.host.table(table_id)
            if not table.awaited or (seat := table.awaited[0]).user_id in self.silent:
                return
            seat, walk = drafts.retrace(GAME, await snapshots.present(self.host, table), seat)
            steps = GAME.computer.choose(GAME.rules.view(walk.state, seat.number), "easy", self.rng)
            await drafts.submit(self.host, table_id, seat, steps)

    async def deliver(self, table_id):
        """Stand in for the courier. Only a warning's or a vote's post starts a clock."""
        table = await self.host.table(table_id)
        for row in await outbox.all_for(self.host.store, table_id):
            if row.kind in ("warning", "vote", "last call"):
                await delivery.posted(self.host, table, row, 1, ())
        await self.host.store.transaction(outbox.drop(table_id))

    async def carry_on(self):
        with suppress(opening.Throttled):
            while await rounds.step(self.host, await self.season()):
                pass

    async def run(self):
        while (await self.season()).is_live:
            assert self.now < START + 200 * DAY, "the season does not end"
            self.now += self.rng.uniform(6, 18) * HOUR
            while (due := await tables.first_to_wake(self.host.store)) and due[1] <= self.now:
                await timeouts.attend(self.host, due[0])
            await self.carry_on()
            if self.now < START + 10 * DAY and (await self.season()).is_live:
                for _ in self.people:
                    if self.rng.random() < 0.06:
                        await self.something_happens()
            for table_id in await tables.open_in_guild(self.host.store, GUILD):
                await self.play(table_id, turns=12)
                await self.deliver(table_id)


def rightful_champions(season, left):
    """Work the champions out afresh from the places at the tables."""
    points, shares = defaultdict(Fraction), defaultdict(list)
    for pairing in (each for each in season.pairings if not each.is_final):
        for entry, earned in zip(pairing.entrants, standings.earned(pairing.result), strict=True):
            points[entry] += earned.points
            shares[entry].append(earned.share)
    keys = {
        entry: (points[entry], sum(shares[entry]) / len(shares[entry]))
        for entry in points
        if season.entrants[entry].user_id not in {None, *left}
    }
    if final := season.final:
        finishes = zip(final.entrants, final.result, strict=True)
        places = {
            entry: each.place for entry, each in finishes if entry in keys and not each.forfeit
        }
        winners = [entry for entry in places if places[entry] == min(places.values())]
        keys = {entry: keys[entry] for entry in winners} or keys
    return {entry for entry, key in keys.items() if key == max(keys.values())}


async def simulated(path, seed, size, is_league):
    simulation = Simulation(path, seed, size)
    await simulation.restart()
    try:
        with patch.object(GAME.rules, "shuffle", lambda players, *_: _deal(players)):
            await simulation.open(is_league)
            await simulation.run()
        season = await simulation.season()
        opened = await simulation.host.store.rows("SELECT name FROM tables")
    finally:
        await simulation.host.store.close()
    rightful = rightful_champions(season, simulation.left)
    assert set(season.champions) <= rightful
    assert len(season.champions) == len(rightful) or (season.final and len(season.champions) == 1)
    with_tables = [opening.table_name(season, each) for each in season.pairings if each.table_id]
    assert sorted(name for (name,) in opened) == sorted(simulation.threads.names)
    assert sorted(simulation.threads.names) == sorted(set(with_tables))
    return simulation


@pytest.mark.parametrize("is_league", [False, True], ids=["rounds", "league"])
@pytest.mark.parametrize(("seed", "size"), list(enumerate([2, 3, 5, 8, 13, 40])))
async def test_a_season_ends_by_itself_with_the_right_champion(tmp_path, seed, size, is_league):
    simulation = await simulated(tmp_path / "games.db", seed, size, is_league)
    possible = set(DEEDS) - {"enter"} if is_league else set(DEEDS)
    assert size < 40 or simulation.seen >= possible, "every kind of thing must have happened"


async def test_a_season_that_waits_for_a_silent_player_is_noticed(tmp_path):
    with (
        patch("bot.host.clocks.time_bank.empty_at", return_value=START + 999 * DAY),
        pytest.raises(AssertionError, match="does not end"),
    ):
        await simulated(tmp_path / "games.db", 3, 8, is_league=False)
