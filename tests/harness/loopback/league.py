"""A club that runs one season after another on a real process, and an audit of them."""

import asyncio
import json
import re
from collections import Counter

from tests.harness.loopback.parties import Party
from tests.harness.loopback.payloads import OWNER_ID

SERVER = 1


class SignUps:
    def __init__(self, league):
        self._league, self._entries = league, set()
        self.acknowledged = self.lost = 0

    def acknowledge(self, season_id, user_id):
        self._entries.add((season_id, user_id))
        self.acknowledged += 1

    def check(self):
        stored = {
            (season["id"], entrant["user_id"])
            for season in self._league.seasons
            for entrant in season["entrants"]
        }
        self.lost += len(self._entries - stored)
        self._entries &= stored


class League:
    def __init__(self, launcher, people=4, rounds=3):
        self._launcher, self._wire, self._rounds = launcher, launcher.wire, rounds
        self._people = [self._wire.new_id() for _ in range(people)]
        self._wire.guild_of[SERVER] = SERVER
        self._parties = {}
        self.keepsakes = {"sign_ups": SignUps(self)}

    @property
    def parties(self):
        return list(self._parties.values())

    @property
    def seasons(self):
        return [
            json.loads(record) for (record,) in self._launcher.rows("SELECT record FROM seasons")
        ]

    async def play(self, again=False):
        while (
            live := [season for season in self.seasons if season["status"] != "finished"]
        ) or again:
            await self.carry_on(live[0] if live else None)

    async def carry_on(self, season):
        wire = self._wire
        if season is None:
            options = {"game": "tzolkin", "name": f"S{len(self.seasons)}", "rounds": self._rounds}
            await (await wire.slash(OWNER_ID, SERVER, "season new", seats=2, **options)).answered()
        elif season["status"] == "playing":
            await self._play_round()
        elif len(season["entrants"]) < len(self._people):
            await self.sign_up_next(season)
        else:
            await (await wire.slash(OWNER_ID, SERVER, "season start")).answered()

    async def sign_up_next(self, season):
        entered = {entrant["user_id"] for entrant in season["entrants"]}
        person = next(person for person in self._people if person not in entered)
        click = await self._wire.click(person, SERVER, f"signup:{season['id']}")
        if "You are signed up." in (await click.answered()).text:
            self.keepsakes["sign_ups"].acknowledge(season["id"], person)

    async def _play_round(self):
        sql = "SELECT channel_id FROM tables WHERE season_id AND closed_at IS NULL"
        channels = [channel_id for (channel_id,) in self._launcher.rows(sql)]
        for channel in (channel_id for channel_id in channels if channel_id not in self._parties):
            self._parties[channel] = Party(self._launcher, seed=channel, channel=channel)
        await asyncio.gather(
            asyncio.sleep(0.05), *(self._parties[channel_id].play() for channel_id in channels)
        )

    def faults(self):
        """Count the posts and tables that were lost or doubled, once every season is over.

        Each round should have one post, and each table one thread.
        """
        seasons = self.seasons
        said = "\n".join(post["content"] for post in self._wire.messages[SERVER])
        told = Counter(re.findall(r"\*\*(S\d+: round \d+) of|\*\*(S\d+)\*\* is over", said))
        due = Counter(("", season["name"]) for season in seasons) + Counter(
            (f"{season['name']}: round {index + 1}", "")
            for season in seasons
            for index in range(self._rounds)
        )
        paired = len(seasons) * self._rounds * len(self._people) // 2
        [(opened,)] = self._launcher.rows("SELECT count(season_id) FROM tables")
        made = [opened, len(self._wire.thread_names)]
        return Counter(
            lost=max(0, paired - min(made)),
            doubled=(told - due).total() + max(0, max(made) - paired),
            unannounced=(due - told).total(),
        )
