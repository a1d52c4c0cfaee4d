"""A database full of live games, and people using them."""

import asyncio
import json
import sqlite3
import time
from collections import deque
from contextlib import closing
from random import Random

from bot.games import GAMES
from bot.host.clocks.pace import HOUR
from bot.host.host import Host
from bot.host.person import Person
from bot.host.play import drafts, snapshots
from bot.host.tables import lobby
from bot.store import tables
from bot.store.database import Store
from tests.harness import payloads
from tests.harness.wire import AUTOCOMPLETE

ORIGINALS, SERVERS = 20, 100
FIRST_ID = 1_000_000


async def play_originals(path, count=ORIGINALS):
    """Four-player games, stopped at points spread from the first round to the last."""
    host = Host(Store(path), GAMES, time.time, Random(0))
    await host.store.open()
    rules, _, _, computer = GAMES["tzolkin"]
    for channel in range(count):
        await lobby.open_table(
            host, lobby.TableRequest("tzolkin", 4, "daily"), Person(0, ""), 1, channel
        )
        table = await tables.latest_in(host.store, channel)
        for user_id in (1, 2, 3):
            await lobby.join(host, table.id, Person(user_id, ""))
        while (table := await host.table(table.id)).turn < 5 + channel * 5:
            seat = table.awaited[0]
            view = rules.view(await snapshots.present(host, table), seat.number)
            await drafts.submit(host, table.id, seat, computer.choose(view, "normal", host.rng))
    await host.store.close()


def multiply(originals, path, games, down_for=0):
    """Copies with people of their own, whose reminders fall due evenly over half a day."""
    path.parent.mkdir(parents=True)
    with closing(sqlite3.connect(originals)) as source, closing(sqlite3.connect(path)) as copy:
        source.backup(copy)
        new = f"{FIRST_ID} + n"
        person = f"4 * ({new}) + user_id"
        ago = f"(n * 7919 % {games}) * {11.9 * HOUR / games}"
        moment = f"{time.time() - down_for} - {ago}"
        changed = {
            "id": new, "table_id": new, "channel_id": new, "guild_id": f"1 + n % {SERVERS}",
            "user_id": person, "wake_at": f"{moment} + {12 * HOUR}",
            "call": f"json_set(call, '$.clock_from', {moment}, '$.heard_at', {moment})",
        }  # fmt: skip
        copy.execute("PRAGMA synchronous = OFF")
        copy.execute("CREATE TEMP TABLE copies (n, original)")
        ids = [it for (it,) in copy.execute("SELECT id FROM tables ORDER BY id")]
        copy.executemany(
            "INSERT INTO copies VALUES (?, ?)", ((n, ids[n % len(ids)]) for n in range(games))
        )
        for table in ("tables", "seats", "setups", "turns", "snapshots"):
            key = "id" if table == "tables" else "table_id"
            columns = [it[1] for it in copy.execute(f"PRAGMA table_info({table})")]
            named = {"name": f"'P' || ({person})"} if table == "seats" else {}
            values = ", ".join((changed | named).get(it, it) for it in columns)
            rows = f"FROM copies CROSS JOIN {table} ON {key} = original"
            copy.execute(f"INSERT INTO {table} SELECT {values} {rows}")
            copy.execute(f"DELETE FROM {table} WHERE {key} IN {tuple(ids)}")
        copy.execute("DELETE FROM outbox")
        copy.commit()


class Crowd:
    """Each interaction is one that needs a fresh picture, or one that does not."""

    def __init__(self, launcher, games):
        self._launcher, self._wire, self._rng = launcher, launcher.wire, Random(0)
        self._idle = deque(self._rng.sample(range(FIRST_ID, FIRST_ID + games), games))
        self._in_turn, self._ready_to_end = deque(), deque()
        for n in range(games):
            self._wire.guild_of[FIRST_ID + n] = 1 + n % SERVERS

    def _mover(self, table_id):
        sql = "SELECT user_id FROM seats WHERE table_id = ? AND call IS NOT NULL"
        return next((user_id for (user_id,) in self._launcher.rows(sql, table_id)), None)

    async def with_picture(self):
        """Open a turn panel, or take a step on one."""
        if self._in_turn:
            panel, (custom_id, value) = self._in_turn.popleft()
            asked = await self._wire.click(panel.user_id, panel.channel_id, custom_id, value, panel)
        else:
            while (user_id := self._mover(table_id := self._idle.popleft())) is None:
                pass
            asked = await self._wire.click(user_id, table_id, f"turn:{table_id}")
        await asked.answered()
        self._file(asked)
        return asked

    def _file(self, panel):
        controls = [
            (it["custom_id"], option["value"])
            for it in payloads.components(panel.answer or {})
            for option in it.get("options", [{"value": None}])
            if it.get("custom_id", "").startswith(("step:", "page:"))
        ]
        steps = [it for it in controls if it[0].startswith("step:")]
        if ends := [it for it in steps if it[0].endswith((":end", ":advance 1"))]:
            self._ready_to_end.append((panel, ends[0][0]))
        elif controls:
            self._in_turn.append((panel, self._rng.choice(steps or controls)))

    async def plain(self):
        """End a turn if one is ready; else autocomplete, the log, a note or a look at the panel."""
        wire = self._wire
        if self._ready_to_end:
            panel, custom_id = self._ready_to_end.popleft()
            asked = await wire.click(panel.user_id, panel.channel_id, custom_id, on=panel)
            self._idle.append(panel.channel_id)
            return await asked.answered()
        table_id = self._rng.choice(self._idle)
        mover = self._mover(table_id) or 4 * table_id
        other = 4 * table_id + (mover + 1) % 4
        match self._rng.randrange(4):
            case 0:
                typing = payloads.command("game play", {"steps": "p"}, focused="steps")
                asked = await wire.interact(AUTOCOMPLETE, mover, table_id, typing)
            case 1:
                asked = await wire.slash(other, table_id, "game log")
            case 2:
                asked = await wire.slash(other, table_id, "game note", text=json.dumps(time.time()))
            case _:
                asked = await wire.click(other, table_id, f"turn:{table_id}")
        return await asked.answered()

    async def at_rate(self, per_second, seconds, picture_share):
        """Arrivals are random, but the same in every run. None waits for an answer."""
        tasks, pictures, moment, arrivals = [], 0, time.perf_counter(), Random(per_second)

        async def with_picture():
            nonlocal pictures
            asked = await self.with_picture()
            pictures -= not asked.uploads  # Some steps leave the picture as it was.
            return asked

        for number in range(round(per_second * seconds)):
            moment += arrivals.expovariate(per_second)
            await asyncio.sleep(moment - time.perf_counter())
            is_picture = pictures < number * picture_share
            pictures += is_picture
            tasks.append(asyncio.create_task(with_picture() if is_picture else self.plain()))
        return await asyncio.gather(*tasks)
