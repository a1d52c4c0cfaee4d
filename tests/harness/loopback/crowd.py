"""People using a database full of live games."""

import asyncio
import json
import time
from collections import deque
from random import Random

from tests.harness.databases.stock import FIRST_ID, SERVERS
from tests.harness.loopback import payloads
from tests.harness.loopback.wire import AUTOCOMPLETE

_ENDS = (":end", ":advance 1")
PLANS_ONE_IN = 5
"""One in this many panels is opened by a waiting player, who plans a turn and queues it."""


class Crowd:
    """Simulated users, whose interactions either need a fresh picture or do not."""

    def __init__(self, launcher, games):
        self._launcher, self._wire, self._rng = launcher, launcher.wire, Random(0)
        self._idle = deque(self._rng.sample(range(FIRST_ID, FIRST_ID + games), games))
        self._in_turn, self._ready_to_end = deque(), deque()
        for index in range(games):
            self._wire.guild_of[FIRST_ID + index] = 1 + index % SERVERS

    def _mover(self, table_id):
        return self._someone(table_id, "call IS NOT NULL")

    def _someone(self, table_id, who):
        sql = f"SELECT user_id FROM seats WHERE table_id = ? AND user_id AND {who}"
        return next((user_id for (user_id,) in self._launcher.rows(sql, table_id)), None)

    def _planner(self, table_id):
        return self._someone(
            table_id, "call IS NULL AND (SELECT game FROM tables WHERE id = table_id) = 'tzolkin'"
        )

    async def new_panel(self):
        while (user_id := self._mover(table_id := self._idle.popleft())) is None:
            pass
        return await (await self._wire.click(user_id, table_id, f"turn:{table_id}")).answered()

    async def with_picture(self):
        """Open a turn panel or a plan, or take a step on one."""
        if self._in_turn:
            panel, (custom_id, value) = self._in_turn.popleft()
            asked = await self._wire.click(panel.user_id, panel.channel_id, custom_id, value, panel)
        elif not self._rng.randrange(PLANS_ONE_IN) and (user_id := self._planner(self._idle[0])):
            asked = await self._wire.slash(user_id, self._idle.popleft(), "game plan")
        else:
            asked = await self.new_panel()
        await asked.answered()
        self._file(asked)
        return asked

    def _file(self, panel):
        controls = [
            (component["custom_id"], option["value"])
            for component in payloads.components(panel.answer or {})
            for option in component.get("options", [{"value": None}])
            if component.get("custom_id", "").startswith(
                ("step:", "page:", "planstep:", "planpage:", "queue:")
            )
            and not component.get("disabled")
        ]
        steps = [control for control in controls if "step:" in control[0]]
        ends = [control for control in controls if control[0].startswith("queue:")] or [
            control
            for control in steps
            if control[0].startswith("step:") and control[0].endswith(_ENDS)
        ]
        steps = [control for control in steps if control[0].endswith(_ENDS)] or steps
        if ends:
            self._ready_to_end.append((panel, ends[0][0]))
        elif controls:
            self._in_turn.append((panel, self._rng.choice(steps or controls)))

    async def plain(self):
        """End or queue a turn if one is ready, or else make another request with no new picture.

        That is an autocomplete, the log, a note, or a click by a player who is not to move.
        """
        wire = self._wire
        if self._ready_to_end:
            panel, custom_id = self._ready_to_end.popleft()
            asked = await wire.click(panel.user_id, panel.channel_id, custom_id, on=panel)
            self._idle.append(panel.channel_id)
            return await asked.answered()
        table_id = self._rng.choice(self._idle)
        mover = self._mover(table_id) or 4 * table_id
        other = self._someone(table_id, "call IS NULL")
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
        """Send interactions at an average rate, none waiting for another's answer.

        Arrivals are random, but the same in every run.
        """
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
