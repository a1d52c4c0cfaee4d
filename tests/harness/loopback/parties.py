"""People playing Tzolk'in at one table of a real process."""

import asyncio
import json
from random import Random

from bot.games import GAMES
from engine.tzolkin import rules
from engine.tzolkin.computer import players
from tests.harness.loopback import payloads
from tests.harness.loopback.keepsakes import Notes, Queues, Votes
from tests.harness.planning import next_turns

_AWAITED = """
    SELECT turn, number, user_id, revision, draft,
           (SELECT unpacked(state) FROM snapshots AS it
            WHERE it.table_id = id AND it.turn = tables.turn)
    FROM tables JOIN seats ON table_id = id WHERE id = ? AND call IS NOT NULL AND user_id"""


class Party:
    """The people of one channel. Like real ones, they send again whatever got no answer."""

    def __init__(
        self, launcher, people=2, computers=0, seed=0, level="easy", queues=0, chatter=0, channel=0
    ):
        """Make up the people, and a channel for them unless one is given.

        `queues` is the chance that someone who waits queues a turn. `chatter` is the chance of a
        note, and of a vote.
        """
        self._launcher, self._wire, self._rng = launcher, launcher.wire, Random(seed)
        self.channel = channel or self._wire.add_channel()
        self.people, self._computers = [self._wire.new_id() for _ in range(people)], computers
        self.meant, self.acknowledged = {}, set()
        """Both are keyed by table and turn."""
        self.queued = set()
        self.keepsakes = {
            "queues": Queues(launcher),
            "notes": Notes(launcher),
            "votes": Votes(launcher),
        }
        self._level, self._unanswered, self._checked = level, None, set()
        self._queues, self._chatter = queues, chatter

    @property
    def table(self):
        """Return the id and status of the channel's latest table."""
        sql = "SELECT id, status FROM tables WHERE channel_id = ? ORDER BY id DESC LIMIT 1"
        return next(iter(self._launcher.rows(sql, self.channel)), (None, None))

    async def play(self, again=False):
        """Play to the end of the game, or with `again` play game after game for ever."""
        if self._unanswered:
            await self._send(*self._unanswered, is_resent=True)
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
        """Send one command or click toward the next person's turn."""
        table_id = self.table[0]
        rows = self._launcher.rows(_AWAITED, table_id)
        if not rows:
            return await asyncio.sleep(0.02)
        turn, seat, user_id, revision, draft, state = rows[0]
        state = rules.load_state(state.encode(), rules.SNAPSHOT_VERSION)
        view = rules.view(state, seat)
        self.keepsakes["queues"].settle(table_id, seat)
        if self._chatter and self._rng.random() < self._chatter:
            await self.keepsakes["notes"].write(
                table_id, self.channel, self._rng.choice(self.people)
            )
        if self._chatter and self._rng.random() < self._chatter:
            await self.keepsakes["votes"].cast(table_id, self.channel, self.people)
        if self._queues and not view.position.choosing and self._rng.random() < self._queues:
            await self._queue(table_id, turn, state)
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

    async def _queue(self, table_id, turn, state):
        sql = (
            "SELECT number, user_id FROM seats"
            " WHERE table_id = ? AND call IS NULL AND NOT instr(plan, 'turns')"
        )
        for seat, user_id in self._launcher.rows(sql, table_id)[:1]:
            if steps := next_turns(GAMES["tzolkin"], state, seat, "easy", self._rng, rounds=1):
                self.queued.add((table_id, seat, steps))
                options = {"steps": steps, "queue": True}
                asked = await self._wire.slash(user_id, self.channel, "game plan", **options)
                if "You have queued" in (await asked.answered()).text:
                    self.keepsakes["queues"].acknowledge(table_id, seat, turn)

    def newly_lost(self):
        """Count turns acknowledged since the last look and not stored, before anyone resends."""
        fresh, lost = self.acknowledged - self._checked, 0
        for table_id, number in fresh:
            sql = "SELECT steps FROM turns WHERE table_id = ?1 AND (number = ?2 OR -seat = ?2)"
            found = self._launcher.rows(f"{sql} ORDER BY number LIMIT 1", table_id, number)
            lost += found != [(", ".join(self.meant[table_id, number]),)]
        self._checked |= fresh
        return lost

    def forget_turns_after(self, turn):
        """Forget the turns after this one, since they are played anew after a restore."""
        self.meant = {key: steps for key, steps in self.meant.items() if key[1] <= turn}
        self.acknowledged &= self.meant.keys()

    async def _send(self, key, how, user_id, text, is_resent=False):
        """Send a click or a command, and note whether its turn was acknowledged.

        If the bot asks whether a repeated command is meant, confirm it, unless it was resent.
        """
        self._unanswered = (key, how, user_id, text)
        if how == "click":
            asked = await self._wire.click(user_id, self.channel, text)
        else:
            asked = await self._wire.slash(user_id, self.channel, "game play", steps=text)
        if "a moment ago" in (await asked.answered()).text and not is_resent:
            [again] = [
                control for control in payloads.components(asked.answer) if "custom_id" in control
            ]
            asked = await self._wire.click(user_id, self.channel, again["custom_id"])
        if "saved" in (await asked.answered()).text:
            self.acknowledged.add(key)
        self._unanswered = None
        return asked
