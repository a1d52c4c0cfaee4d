"""The rules of credit, secrecy and votes, judged from what people did and saw."""

import json
import re
from collections import Counter, defaultdict
from unittest.mock import patch

from bot.host.voting import motions, rewinding
from bot.store.queries import history, results, seasons


class Fairness:
    def __init__(self, world):
        self._world = world
        self._before = {}
        """Each table at the last look, with its turns."""
        self._electorates = {}
        """By vote, who was seated when it was first seen."""
        self._spoilt = defaultdict(set)
        """By table, the reasons why it must change no rating."""
        self._judged = set()
        self.seen = Counter()
        """How often each rule has had something to judge."""

    async def read(self, shown):
        """Note advice or a hidden setup that someone has been shown."""
        if "· Suggestions" in shown.text:
            table_id = int(shown.buttons["Back to my turn"].split(":")[1])
            self._spoilt[table_id].add("advice was shown")
        for attachment in shown.stored.attachments:
            if name := re.fullmatch(r"\w+-(\d+)\.json", attachment["filename"]):
                table = await self._world.host.table(int(name[1]))
                if table.status != "finished" and "setup" in json.loads(await shown.file(".json")):
                    self._spoilt[table.id].add("its setup was exported")

    async def check(self, table):
        host = self._world.host
        before, old_turns = self._before.get(table.id, (table, []))
        turns = old_turns
        if table != before or not old_turns:
            turns = await history.turns(host.store, table.id, 1, table.turn)
        self._before[table.id] = table, turns
        for vote in table.votes:
            self._electorates.setdefault(vote.id, set(table.people))
        kept = {(turn.number, turn.played_at) for turn in turns}
        undone = [turn for turn in old_turns if (turn.number, turn.played_at) not in kept]
        if any(turn.reveals for turn in undone):
            self._spoilt[table.id].add("it was rewound past a reveal")
        if table.status == "finished" and table.id not in self._judged:
            self._judged.add(table.id)
            await self._check_results(table, turns)

    def watching_motions(self):
        """Return a patch under which each motion is judged as it is carried out."""
        carry_out = motions.carry_out

        async def judged(host, table, vote, by=None, **how):
            await self._check_motion(table, vote, by)
            notice = await carry_out(host, table, vote, by, **how)
            if by is None and (ending := (await host.table(table.id)).ending):
                assert set(table.people) <= ending.ender_ids, f"a player cannot reopen: {table}"
            return notice

        return patch.object(motions, "carry_out", judged)

    async def _check_motion(self, table, vote, by):
        host, electorate = self._world.host, self._electorates.get(vote.id, set(table.people))
        if vote.motion == "rewind":
            self.seen["rewinds"] += 1
            for turn in await history.turns(host.store, table.id, vote.target + 1, table.turn):
                has_agreed = turn.user_id in (None, *vote.ayes)
                assert has_agreed or await rewinding.was_forced(host, table, turn), (
                    f"a turn was rewound without its player's consent: {table}"
                )
        elif by is None:
            self.seen["votes_passed"] += 1
            has_majority = len(vote.ayes) > len(electorate) / 2
            voices_kept = len(table.people) >= len(electorate - vote.ayes) + len(
                vote.ayes & set(table.people)
            )
            assert has_majority or (voices_kept and not vote.noes), (
                f"a vote passed because people left: {vote} at {table}"
            )

    async def _check_results(self, table, turns):
        host = self._world.host
        outcomes = await results.of_table(host.store, table.id)
        rated = {outcome.user_id for outcome in outcomes if outcome.rating_change is not None}
        self.seen["rated_games" if rated else "unrated_games"] += 1
        assert not (rated and self._spoilt[table.id]), (
            f"it is rated although {self._spoilt[table.id]}: {table}"
        )
        conceders = {left.leaver.user_id for left in table.concessions}
        turns_of_seat = Counter(turn.seat for turn in turns)
        for user_id in rated:
            own = [turn for turn in turns if turn.user_id == user_id]
            assert any(turn.steps.endswith("end") for turn in own), f"rated with no turn: {table}"
            [(seat, count)] = Counter(turn.seat for turn in own).most_common(1)
            assert user_id in conceders or count > turns_of_seat[seat] / 2, (
                f"credited with a seat that others played: {table}"
            )
        if table.season_id and self._spoilt[table.id]:
            season = await seasons.load(host.store, table.season_id)
            for pairing in (pairing for pairing in season.pairings if pairing.table_id == table.id):
                assert {finish.place for finish in pairing.finishes} <= {1}, (
                    f"a season counts it although {self._spoilt[table.id]}: {table}"
                )
