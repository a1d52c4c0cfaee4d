"""What must hold after every deed. Who has been told is judged from the messages."""

import re
from collections import defaultdict
from typing import NamedTuple

from simcord.components import walk_components

from bot.games import GAMES
from bot.host.clocks.agenda import IDLE_LIMIT
from bot.host.clocks.pace import DAY, MINUTE
from bot.host.club import rounds
from bot.host.play import retracing, snapshots
from bot.store.queries import outbox, seasons
from tests.monkey.fairness import Fairness

_LIVE_MARKUP = re.compile(r"@everyone|\]\(|\|\|")
_PRIVATE_VERBS = {"step", "undo", "reset", "prefer", "instead", "planstep", "queue", "unqueue"}


class Control(NamedTuple):
    shown: object
    reader: int | None
    """The one person who can see it."""
    custom_id: str
    values: list[str]

    @property
    def verb(self):
        return self.custom_id.partition(":")[0]


class Watch:
    def __init__(self, world):
        self.world, self.controls = world, []
        self._seen, self._replayed, self._statuses, self._owed = {}, {}, {}, {}
        self._was_parked = defaultdict(bool)
        self.deed_began, self.fairness = 0, Fairness(world)
        self._sounded = defaultdict(float)
        """When each person's phone last sounded, by channel."""
        self._shown_afar = defaultdict(float)
        """When each person was last shown a table's panel, wherever that was."""

    def forget_posts_in(self, channel_id):
        self.controls = [
            control
            for control in self.controls
            if control.reader or control.shown.stored.channel_id != channel_id
        ]

    async def check(self):
        world = self.world
        await world.settle()
        assert not world.strictness.breaches, world.strictness.breaches
        assert not world.unanswered(), "an interaction was not answered"
        readers = world.readers()
        for shown in world.every_message():
            version = (shown.stored.content, shown.stored.components)
            if shown.is_the_bots and self._seen.get(shown.stored.id) != version:
                self._read(shown, readers[shown.stored.id] if shown.is_private else None)
                await self.fairness.read(shown)
                self._seen[shown.stored.id] = version
        for (table_id,) in await world.host.store.rows("SELECT id FROM tables WHERE started_at"):
            await self._check_table(await world.host.table(table_id))
        for season in await seasons.busy_in(world.host.store, world.guild.id):
            await self._check_season(season)

    async def _check_season(self, season):
        """Check that a season has a running game or says why not, and one table per pairing."""
        host = self.world.host
        if season.status != "playing":
            return
        opened = await host.store.rows("SELECT id FROM tables WHERE season_id = ?", season.id)
        kept = [each.table_id for each in season.pairings if each.table_id and not each.is_released]
        assert sorted(kept) == sorted(table_id for (table_id,) in opened)
        running = [row for row in opened if (await host.table(*row)).closed_at is None]
        # The steward waits a minute at least.
        has_a_time = any(moment + MINUTE > host.now() for moment in rounds.moments(season))
        assert running or season.stuck or has_a_time, f"a season has stalled: {season}"

    def _read(self, shown, reader):
        if shown.stored.id not in self._seen and not shown.is_silent:
            for user_id in shown.pings:
                self._sounded[user_id, shown.stored.channel_id] = shown.sent_at
        assert not _LIVE_MARKUP.search(re.sub(r"\\.|`[^`\n]*`", "·", shown.text)), shown.text
        assert set(re.findall(r"secret of (\d+)", shown.text)) <= {str(reader)}, shown.text
        for component in walk_components(shown.stored.components):
            if "custom_id" in component and not component.get("disabled"):
                values = [option["value"] for option in component.get("options", [])]
                self.controls.append(
                    control := Control(shown, reader, component["custom_id"], values)
                )
                assert reader or control.verb not in _PRIVATE_VERBS, shown.text
                if control.verb == "more":
                    table_id = int(control.custom_id.split(":")[1])
                    self._shown_afar[reader, table_id] = self.world.host.now()

    async def _check_table(self, table):
        host, now = self.world.host, self.world.host.now()
        state = await snapshots.present(host, table)
        if self._replayed.get(table.id) != state:
            rebuilt = await snapshots.replayed(host, table, table.turn)
            assert (
                GAMES[table.game].rules.load_state(rebuilt.state.encode(), rebuilt.version) == state
            )
            self._replayed[table.id] = state
        waiting = GAMES[table.game].rules.waiting(state) if table.status == "playing" else ()
        assert {awaited.number for awaited in table.awaited} == set(waiting), table
        assert not any(awaited.computer for awaited in table.awaited), (
            f"a computer is stuck: {table}"
        )
        for seat in table.awaited:
            due = retracing.turn_due(GAMES[table.game], state, seat)
            queued = [
                turn for turn in seat.plan.turns if turn.queued and retracing.is_for(turn, due)
            ]
            assert not queued, f"a queued turn is stuck: {table}"
        assert not any(other.plan.turns for other in table.seats if not other.user_id), table
        assert table.closed_at or table.people, f"only computers are left: {table}"
        assert table.wake_at is None or table.wake_at >= now, f"it overslept: {table}"
        downtime = sum(end - begin for begin, end in host.outages)
        assert all(now - vote.opened_at <= 31 * DAY + downtime for vote in table.votes), table
        if table.parked:
            is_gone = table.channel_id not in self.world.env.backend.channels
            assert is_gone or table.retry_at <= now + DAY, f"it is not tried again: {table}"
        else:
            assert not await outbox.is_behind(host.store, table.id), f"a post is stuck: {table}"
        await self._check_hearing(table, now)
        await self.fairness.check(table)

    def _settlers(self, table):
        """Return who has just ended a season's game from the season's own channel."""
        if not (table.season_id and table.ending):
            return set()
        channels = [channel.id for channel in self.world.guild.channels.values()]
        return {
            user_id
            for user_id in table.ending.ender_ids
            if self.world.last_seen(user_id, channels) >= self.deed_began
        }

    async def _check_hearing(self, table, now):
        """Check that whoever is awaited, asked to vote or stopped was pinged or has looked in.

        A person is excused while their clock is stopped or the table is parked.
        """
        if not table.has_clock:
            return  # Nobody waits for its player.
        owed = self._owed.setdefault(table.id, {})
        if self._statuses.setdefault(table.id, table.status) != table.status:
            self._statuses[table.id] = table.status
            is_stopped = table.status in ("paused", "ended")
            owed.clear()
            stopped = set(table.people if is_stopped else ()) - self._settlers(table)
            owed |= dict.fromkeys(stopped, self.deed_began)
        if self._was_parked[table.id] and table.closed_at and now - table.closed_at >= IDLE_LIMIT:
            owed.clear()  # An ending that cannot be posted is kept no longer.
        self._was_parked[table.id] = bool(table.parked)
        since = [
            (seat.user_id, seat.call.asked_at)
            for seat in table.awaited
            if seat.revision == seat.call.id
        ]
        since += [
            (voter, vote.opened_at) for vote in table.votes for voter in table.silent_in(vote)
        ]
        clocks = await self.world.host.clocks_of(table.people)
        for user_id, moment in [*since, *owed.items()]:
            places = (table.channel_id, *table.former_channels)
            if (
                max(self._sounded[user_id, place] for place in places) >= moment
                or user_id not in clocks
            ):
                continue
            is_excused = table.parked or clocks[user_id].is_stopped(now)
            has_looked = self.world.last_seen(user_id, places) >= moment
            assert is_excused or has_looked or self._shown_afar[user_id, table.id] >= moment, (
                f"{user_id} was never told: {table}"
            )
