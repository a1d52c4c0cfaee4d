"""What a party stores beside its turns: queues, notes and votes, and whether the bot kept them.

Each remembers what the bot acknowledged. A request that got no answer may or may not have counted.
"""

import json
from itertools import count


class Queues:
    """A check that a queued turn stays queued until it is played or its owner is told why not."""

    _IS_KEPT = """
        SELECT instr(plan, '"queued"') OR instr(plan, '"stopped"') OR closed_at IS NOT NULL
            OR EXISTS (SELECT 1 FROM turns WHERE turns.table_id = ?1 AND seat = ?2
                       AND turns.number > ?3 AND queued)
        FROM seats JOIN tables ON id = table_id WHERE id = ?1 AND number = ?2"""

    def __init__(self, launcher):
        self._launcher, self._since = launcher, {}
        self.acknowledged = self.lost = 0

    def acknowledge(self, table_id, seat, turn):
        self._since[table_id, seat] = turn
        self.acknowledged += 1

    def check(self):
        for (table_id, seat), turn in list(self._since.items()):
            if not self._launcher.rows(self._IS_KEPT, table_id, seat, turn)[0][0]:
                self.lost += 1
                del self._since[table_id, seat]

    def settle(self, table_id, seat):
        """Check a seat's queue for the last time, since its owner is about to move."""
        self.check()
        self._since.pop((table_id, seat), None)


class Notes:
    def __init__(self, launcher):
        self._launcher, self._numbers, self._possible = launcher, count(), {}
        self.acknowledged = self.lost = 0

    async def write(self, table_id, channel, user_id):
        self.check()
        key, text = (table_id, user_id), f"note {next(self._numbers)}"
        self._possible.setdefault(key, {""}).add(text)
        asked = await self._launcher.wire.slash(user_id, channel, "game note", text=text)
        if "Noted" in (await asked.answered()).text:
            self._possible[key] = {text}
            self.acknowledged += 1

    def check(self):
        sql = (
            "SELECT note FROM seats JOIN tables ON id = table_id"
            " WHERE id = ? AND user_id = ? AND closed_at IS NULL"
        )
        for key, possible in list(self._possible.items()):
            stored = [note for (note,) in self._launcher.rows(sql, *key)]
            if stored and stored[0] in possible:
                continue
            self.lost += len(stored)
            del self._possible[key]


class Votes:
    """A check that votes are kept.

    The first person asks for a pause, and the others say no, one at a time, until it fails.
    """

    def __init__(self, launcher):
        self._launcher, self._table_id, self._answers = launcher, None, set()
        self.acknowledged = self.lost = 0

    def _stored(self):
        """Return the open vote's id and answers, or None if the game is over."""
        sql = "SELECT votes FROM tables WHERE id = ? AND closed_at IS NULL"
        for (votes,) in self._launcher.rows(sql, self._table_id):
            for vote in json.loads(votes):
                ayes = {(user_id, "aye") for user_id in vote["ayes"]}
                return vote["id"], ayes | {(user_id, "no") for user_id in vote.get("noes", ())}
            return None, set()
        return None

    async def cast(self, table_id, channel, people):
        self.check()
        self._table_id, wire = table_id, self._launcher.wire
        vote_id, answers = self._stored() or (None, set())
        if vote_id is None:
            voter, side = people[0], "aye"
            asked = await wire.slash(voter, channel, "game pause")
        else:
            voter, side = people[len(answers)], "no"
            if len(people) - len(answers) <= len(people) // 2:
                self._answers = set()  # This answer ends the vote.
            asked = await wire.click(voter, channel, f"no:{table_id}:{vote_id}")
        said = (await asked.answered()).text
        if "have been asked" in said or "is counted" in said:
            self._answers.add((voter, side))
            self.acknowledged += 1

    def check(self):
        stored = self._stored()
        if stored is not None:
            self.lost += len(self._answers - stored[1])
        self._answers &= stored[1] if stored else set()
