"""People playing at several tables of a real process, and an audit of what came of it."""

import asyncio
import json
import re
from collections import Counter
from random import Random

from engine.tzolkin import rules
from engine.tzolkin.computer import players
from engine.tzolkin.wording import english
from tests.harness.process import until

_AWAITED = """
    SELECT turn, number, user_id, revision, draft,
           (SELECT state FROM snapshots AS it WHERE it.table_id = id AND it.turn = tables.turn)
    FROM tables JOIN seats ON table_id = id WHERE id = ? AND call IS NOT NULL AND user_id"""


class Party:
    """The people of one channel. Like real ones, they send again whatever got no answer."""

    def __init__(self, launcher, people=2, computers=0, seed=0, level="easy"):
        self._launcher, self._wire, self._rng = launcher, launcher.wire, Random(seed)
        self.channel = self._wire.add_channel()
        self.people, self._computers = [self._wire.new_id() for _ in range(people)], computers
        self.meant, self.acknowledged = {}, set()
        """By table and turn."""
        self._level, self._unanswered = level, None

    @property
    def table(self):
        """The latest one's id and status."""
        sql = "SELECT id, status FROM tables WHERE channel_id = ? ORDER BY id DESC LIMIT 1"
        return next(iter(self._launcher.rows(sql, self.channel)), (None, None))

    async def play(self, again=False):
        """To the end of the game, or with `again` for ever."""
        if self._unanswered:
            await self._send(*self._unanswered)
        while again or self.table[1] != "finished":
            await (self.move() if self.table[1] == "playing" else self.gather())

    async def gather(self):
        while (table := self.table)[1] != "playing":
            creator, size = self.people[0], len(self.people) + self._computers
            [(taken,)] = self._launcher.rows(
                "SELECT count(*) FROM seats WHERE table_id = ?", table[0]
            )
            if table[1] != "lobby":
                asked = await self._wire.slash(creator, self.channel, "tzolkin new", seats=size)
            elif taken < len(self.people):
                asked = await self._wire.click(self.people[taken], self.channel, f"join:{table[0]}")
            else:
                asked = await self._wire.click(
                    creator, self.channel, f"computer:{table[0]}:{taken}:{self._level}"
                )
            await asked.answered()

    async def turns(self, count):
        def played():
            return self._launcher.rows("SELECT turn FROM tables WHERE id = ?", self.table[0])[0][0]

        goal = played() + count
        while played() < goal:
            await self.move()

    async def move(self):
        """One command or click toward the next person's turn."""
        table_id = self.table[0]
        rows = self._launcher.rows(_AWAITED, table_id)
        if not rows:
            return await asyncio.sleep(0.02)
        turn, seat, user_id, revision, draft, state = rows[0]
        view = rules.view(rules.load_state(state.encode(), rules.SNAPSHOT_VERSION), seat)
        # Wealth is chosen all at once, so a computer may take that turn's number.
        key = (table_id, -seat if view.position.choosing else turn + 1)
        plan = self.meant.setdefault(key, list(players.choose(view, "easy", self._rng)))
        drafted = [step for click in json.loads(draft) for step in click["steps"]]
        if drafted and drafted != plan[:-1]:
            return await self._send(None, "click", user_id, f"reset:{table_id}:{revision}")
        if drafted or len(plan) == 1:
            return await self._send(key, "click", user_id, f"step:{table_id}:{revision}:{plan[-1]}")
        return await self._send(
            key, "slash", user_id, ", ".join(self._rng.choice([plan, plan[:-1]]))
        )

    async def _send(self, key, how, user_id, text):
        self._unanswered = (key, how, user_id, text)
        if how == "click":
            asked = await self._wire.click(user_id, self.channel, text)
        else:
            asked = await self._wire.slash(user_id, self.channel, "game play", steps=text)
        if "saved" in (await asked.answered()).text:
            self.acknowledged.add(key)
        self._unanswered = None
        return asked


async def audit(launcher, parties):
    """Counts of what must never happen, once everything owed has been posted."""
    await launcher.caught_up()
    faults = Counter(dict.fromkeys(("turns", "lost", "doubled", "unannounced", "diverged"), 0))
    for party in parties:
        played, headlines = {}, Counter()
        sql = "SELECT id FROM tables WHERE channel_id = ? AND started_at"
        for (table_id,) in launcher.rows(sql, party.channel):
            faults["diverged"] += not _replays(launcher, table_id, played, headlines)
        faults["turns"] += headlines.total()
        faults["lost"] += sum(played.get(key) != party.meant[key] for key in party.acknowledged)
        faults["doubled"] += sum(steps != party.meant.get(key) for key, steps in played.items())

        posts = launcher.wire.messages[party.channel]
        found = (
            re.findall(r"^\*\*(.* (?:placed|picked|chose|turned) .*)\*\*$", it["content"], re.M)
            for it in posts
        )
        told = Counter(line for lines in found for line in lines)
        faults["unannounced"] += (headlines - told).total()
        faults["doubled"] += (told - headlines).total()
    return dict(faults)


def _replays(launcher, table_id, played, headlines):
    """Whether the log leads through every snapshot kept. It adds to `played` and `headlines`."""

    def rows(what, rest=""):
        return launcher.rows(f"SELECT {what} WHERE table_id = ? {rest}", table_id)

    names = [name for (name,) in rows("name FROM seats", "ORDER BY number")]
    states = [rules.start(len(names), rules.load_setup(rows("setup FROM setups")[0][0].encode()))]
    for number, seat, user_id, steps, queued in rows(
        "number, seat, user_id, steps, queued FROM turns", "ORDER BY number"
    ):
        state, events = states[-1], []
        if user_id and not queued:
            played[table_id, -seat if state.position.choosing else number] = steps.split(", ")
        for step in steps.split(", "):
            state, happened = rules.apply(state, seat, step)
            events += happened
        states.append(state)
        headlines[english.narrate(events, names).headline + " (queued)" * queued] += 1
    kept = dict(rows("turn, state FROM snapshots"))
    return max(kept) == len(states) - 1 and all(
        rules.load_state(it.encode(), rules.SNAPSHOT_VERSION) == states[turn]
        for turn, it in kept.items()
    )


async def survive(launcher, kills, tables):
    """`kill -9` at random moments, then play every game out. `tables` holds (people, computers)."""
    rng, wire = Random(0), launcher.wire
    parties = [Party(launcher, *table, seed) for seed, table in enumerate(tables)]
    for _ in range(kills):
        await launcher.start()
        games = [asyncio.create_task(party.play(again=True)) for party in parties]
        # By answers first, so that on a slow machine too the kill finds play in full swing.
        enough = wire.answers + rng.randint(1, 12)
        await until(lambda: wire.answers >= enough)  # noqa: B023 - called at once.
        stopped, _ = await asyncio.wait(games, timeout=rng.uniform(0, 0.1))
        await launcher.kill()
        for game in games:
            game.cancel()
        await asyncio.wait(games)
        for game in stopped:
            game.result()
        wire.nonces.clear()  # As after a long outage, when only looking can prevent a second copy.
    await launcher.start()
    [(under_fire,)] = launcher.rows("SELECT count(*) FROM turns")
    await asyncio.gather(*(party.play() for party in parties))
    figures = await audit(launcher, parties)
    [(games, finished)] = launcher.rows("SELECT count(*), sum(status = 'finished') FROM tables")
    errors = launcher.log.count(" ERROR ")
    return {
        "kills": kills,
        "turns_under_fire": under_fire,
        **figures,
        "games": games,
        "unfinished": games - finished,
        "errors": errors,
    }
