"""What the people do, and what befalls them. Commands and options come from the bot itself."""

import discord

from bot.games import GAMES, VARIANTS
from bot.host.clocks.pace import DAY, HOUR
from bot.host.play import views
from bot.store.queries import seasons, tables
from engine.language import served
from tests.harness.planning import next_turns

ODD_TEXT = ("end", "pass", "`", ",", "\u202e", "9" * 30, "@everyone", "[a](http://b.c)", "<@1>")
_LIKELY_TEXT = {
    "quiet_hours": ("23-8", "1-17", "off"),
    "timezone": ("Tokyo", "Seattle", "UTC+2"),
}
_OPEN_TABLES = 5
_DEAD_ENDS = ("Home", "All commands", "Erase me")
_RARE = {
    "game end": 0.4,
    "game forget-me": 0.3,
    "game admin": 0.5,
    "tzolkin learn": 0.4,
    "season end": 0.3,
    "season move": 0.4,
    "season drop": 0.6,
    "tables create": 0.6,
}
_VARIANTS = {variant.name for variants in VARIANTS.values() for variant in variants}
_FOR_MANAGERS = (
    "game admin",
    "tables board",
    "season start",
    "season settle",
    "season end",
    "season move",
)
_KIND = discord.AppCommandOptionType


def _how_often(command, option):
    is_of_any_game = option.name in _VARIANTS and command.parent.name not in GAMES
    return 0.05 if is_of_any_game else 0.1 if option.name in ("allow", "size", "season") else 0.4


class Deeds:
    def __init__(self, world, watch, rng, locale="en-US"):
        self.locale = locale
        self.world, self.watch, self.rng = world, watch, rng
        self.members = {
            member.id: member for member in (*world.people, world.stranger, world.manager)
        }
        self.rooms = [
            world.channel,
            *(world.guild.create_text_channel(f"room {number}") for number in range(3)),
        ]
        self.role = world.guild.create_role("Looking", mentionable=True)
        self.used, self.trail = set(), []

    @property
    def channels(self):
        rooms = [room for room in self.rooms if room.id in self.world.env.backend.channels]
        return {channel.id: channel for room in rooms for channel in (room, *room.threads)}

    @property
    def direct_messages(self):
        return {member.user.dm_channel.id: member for member in self.members.values()}

    async def open_tables(self):
        host = self.world.host
        return [
            await host.table(table_id)
            for table_id in await tables.open_in_guild(host.store, self.world.guild.id)
        ]

    async def _someone_in(self, channel_id):
        if channel_id in self.direct_messages:
            return self.direct_messages[channel_id]
        table = await tables.latest_in(self.world.host.store, channel_id)
        involved = [user_id for user_id in self.members if table and table.name_of(user_id)]
        return self.members[self.rng.choice(involved * 4 + list(self.members))]

    async def slash(self, member, command, channel, /, **options):
        self.used.add(f"/{command}")
        self.trail.append(f"{member.name!r} in {channel.id}: /{command} {options}")
        answer = await self.world.slash(member, command, channel, **options)
        self.trail.append(f"    {answer.text[:120]!r}")
        return answer

    async def command(self):
        rng, channels = self.rng, self.channels
        found = [
            candidate
            for group in self.world.env.bot.tree.get_commands()
            for candidate in group.commands
        ]
        found = [candidate for candidate in found if candidate.name != "new"]
        [command] = rng.choices(
            found, [_RARE.get(candidate.qualified_name, 1) for candidate in found]
        )
        busy = [
            table.channel_id for table in await self.open_tables() if table.channel_id in channels
        ]
        favoured = [] if command.name == "move" else busy * 5
        channel = channels[rng.choice(favoured + list(channels))]
        is_managers = command.qualified_name in _FOR_MANAGERS and rng.random() < 0.9
        member = self.world.manager if is_managers else await self._someone_in(channel.id)
        await self._with_options(member, command, channel)

    async def run_season(self):
        """Open a season, or bring the one that is open a step on."""
        world, rng = self.world, self.rng
        room = rng.choice([channel for channel in self.channels.values() if not channel.is_thread])
        live = [
            season
            for season in await seasons.busy_in(world.host.store, world.guild.id)
            if season.is_live
        ]
        if not live:
            options = {"game": rng.choice(list(GAMES)), "rounds": 3, "seats": rng.choice([2, 3])}
            await self.slash(
                world.manager, "season new", room, name=rng.choice(ODD_TEXT), **options
            )
        elif live[0].status == "sign-up":
            card = await self.slash(world.manager, "season status", room)
            people = rng.sample(list(self.members.values()), 4)
            await world.send_clicks(*((person, card, f"signup:{live[0].id}") for person in people))
            await self.slash(world.manager, "season start", room)
        else:
            await self.slash(world.manager, "season settle", room, table=rng.choice([1, 2]))

    async def open_table(self):
        if len(await self.open_tables()) < _OPEN_TABLES:
            command = self.world.env.bot.tree.get_command(self.rng.choice(list(GAMES))).get_command(
                "new"
            )
            channel = self.rng.choice(list(self.channels.values()))
            await self._with_options(self.rng.choice(self.world.people), command, channel)

    async def _with_options(self, member, command, channel):
        options = {
            option.display_name: await self._value(member, command, channel, option)
            for option in command.parameters
            if option.required or self.rng.random() < _how_often(command, option)
        }
        await self.slash(member, command.qualified_name, channel, **options)

    async def _value(self, member, command, channel, option):
        rng = self.rng
        if option.name == "language":
            return "auto"  # The monkey reads only its own.
        if option.choices:
            return rng.choice(option.choices).value
        if option.type == _KIND.boolean:
            return rng.random() < 0.5
        if option.type == _KIND.integer:
            return rng.choice([option.min_value, option.min_value + 1, option.max_value])
        if option.type in (_KIND.user, _KIND.channel):
            rooms = [room for room in self.channels.values() if not room.is_thread]
            return rng.choice(list(self.members.values()) if option.type == _KIND.user else rooms)
        if option.type == _KIND.role:
            return self.role
        if option.name == "players" and rng.random() < 0.85:
            return " ".join(person.mention for person in rng.sample(self.world.people, 2))
        if option.name == "text":
            return f"secret of {member.id} {rng.choice(ODD_TEXT)}"
        likely = list(_LIKELY_TEXT.get(option.name, ()))
        likely += [person.mention for person in self.world.people if option.name == "invite"]
        if option.autocomplete:
            typed = rng.choice(["", "", *ODD_TEXT[:3]])
            offered = await member.autocomplete(
                channel, command.qualified_name, option.display_name, typed
            )
            likely += [choice[rng.choice(["name", "value"])] for choice in offered[:4]]
        text = rng.choice(likely if likely and rng.random() < 0.85 else ODD_TEXT)
        return text[: option.max_value]  # As far as Discord lets one type.

    async def click(self):
        """Click random controls, old ones too, and sometimes several at once.

        Each verb is as likely as another, except that "forget" is rarer.
        """
        rng, channels, direct, clicks = self.rng, self.channels, self.direct_messages, []
        known = [
            control
            for control in self.watch.controls
            if control.shown.stored.channel_id in (*channels, *direct)
        ]
        known = known[-rng.choice([15, 60, 10_000]) :]
        verbs = sorted(
            {control.verb for control in known if control.verb != "forget" or rng.random() < 0.2}
        )
        for _ in range(rng.choice([1, 1, 2, 3]) if verbs else 0):
            if clicks and rng.random() < 0.5:
                clicks.append(clicks[-1])
                continue
            verb = rng.choice(verbs)
            picked = rng.choice([control for control in known if control.verb == verb][-6:])
            values = [served(self.locale)] if "language" in picked.custom_id else picked.values
            member = self.members.get(picked.reader) or await self._someone_in(
                picked.shown.stored.channel_id
            )
            clicks.append(
                (
                    member,
                    picked.shown,
                    picked.custom_id,
                    *rng.sample(values, bool(values)),
                )
            )
            self.used.add(verb)
        self.trail += [f"{member.name!r} clicks {rest}" for member, _, *rest in clicks]
        await self.world.send_clicks(*clicks)

    async def wander(self):
        """Start from home or the list, mostly in a direct message, and tap on from card to card."""
        world, rng = self.world, self.rng
        member = rng.choice(world.people)
        channel = member.user.dm_channel
        if rng.random() < 0.3:
            channel = rng.choice(list(self.channels.values()))
        elif rng.random() < 0.2:
            await member.send_dm(rng.choice(ODD_TEXT))
        card = await self.slash(member, rng.choice(["game help", "game list"]), channel)
        for _ in range(8):
            await self.watch.check()  # The next tap replaces this card.
            labels = [label for label in card.buttons if label not in _DEAD_ENDS]
            onward = [label for label in labels if label in ("Play", "More", "Next game")]
            if not labels:
                return
            label = rng.choice(onward if onward and rng.random() < 0.6 else labels)
            self.used.add(card.buttons[label].partition(":")[0])
            self.trail.append(f"{member.name!r} taps {label}")
            if label == "Note":
                card = await world.fill_in(member, card, label, text=f"secret of {member.id}")
            elif label == "Type them in":
                card = await world.fill_in(member, card, label, quiet=rng.choice(ODD_TEXT))
            else:
                card = await world.click(member, card, label)

    async def gather(self):
        for table in await self.open_tables():
            if table.status == "lobby" and (channel := self.channels.get(table.channel_id)):
                creator, guest = (
                    self.members.get(table.creator_id, self.world.manager),
                    self.rng.choice(self.world.people),
                )
                member, control = self.rng.choice(
                    [(guest, f"join:{table.id}")] * 4
                    + [(creator, f"computer:{table.id}:{len(table.seats)}:easy")]
                )
                card = await self.slash(member, "game turn", channel)
                await self.world.send_clicks((member, card, control))

    async def play(self):
        playable = [
            candidate
            for candidate in await self.open_tables()
            if candidate.awaited and candidate.channel_id in self.channels
        ]
        if playable:
            table = self.rng.choice(playable)
            self.trail.append(f"a turn is played at {table.id}")
            answer = await self.world.try_move(self.channels[table.channel_id])
            assert "Nothing was changed" not in answer.text

    async def quarrel(self):
        """Have someone with a stake in a game vote, leave, come back, export it or reopen it."""
        channels, rng = list(self.channels.values()), self.rng
        found = [(channel, await self.world.table(channel)) for channel in channels]
        found = [
            (channel, table)
            for channel, table in found
            if table and table.started_at and table.status != "finished"
        ]
        if not found:
            return
        channel, table = rng.choice(found)
        member = await self._someone_in(channel.id)
        panel = await self.slash(member, "game turn", channel)
        wanted = ("aye", "reopen", "reclaim", "suggest")
        controls = [control for control in panel.buttons.values() if control.startswith(wanted)]
        if controls and rng.random() < 0.7:
            await self.world.send_clicks((member, panel, rng.choice(controls)))
        elif table.closed_at:
            await self.slash(member, "game export", channel)
        else:
            substitute = {"substitute": rng.choice(list(self.members.values()))}
            command, options = rng.choice(
                [
                    ("end", {}),
                    ("rewind", {}),
                    ("leave", {}),
                    ("leave", substitute),
                    ("leave", {"concede": True}),
                ]
            )
            await self.slash(member, f"game {command}", channel, **options)

    async def plan(self):
        """Plan a few sensible turns for a random seat at each table, and mostly queue them."""
        host, channels = self.world.host, self.channels
        for table in await self.open_tables():
            game, seat = GAMES[table.game], self.rng.choice(table.seats)
            if not (table.started_at and table.channel_id in channels and seat.user_id):
                continue
            sight = await views.planned(host, table, seat.user_id)
            if sight and sight.plan.turn:
                rounds = self.rng.choice([1, 2, 4])
                steps = next_turns(
                    game, sight.plan.walk.state, seat.number, "easy", self.rng, rounds
                )
                member, queue = self.members[seat.user_id], self.rng.random() < 0.8
                await self.slash(
                    member, "game plan", channels[table.channel_id], steps=steps, queue=queue
                )

    async def wait(self):
        [seconds] = self.rng.choices(
            [61, 700, 7 * HOUR, DAY, 3 * DAY, 33 * DAY], [6, 4, 6, 6, 3, 1]
        )
        self.trail.append(f"{seconds} s pass")
        for _ in range(seconds // DAY):  # simcord limits how long each call may take.
            await self.world.env.advance_time(DAY)
        await self.world.env.advance_time(seconds % DAY)

    async def restart(self):
        self.trail.append("a restart")
        await self.world.restart(down_for=self.rng.choice([0, 600, 3 * DAY]))

    async def mishap(self):
        world, channel = self.world, self.rng.choice(list(self.channels.values()))
        what = self.rng.choice(
            ["deleted", "purged", "shut", "opened", "opened", "opened", "uploads"]
        )
        self.trail.append(f"{channel.id}: {what}")
        if what == "deleted":
            for doomed in (*channel.threads, channel):
                world.env.backend.delete_channel(doomed.id)
            if not channel.is_thread:
                self.rooms.append(world.guild.create_text_channel("another"))
        elif what == "purged":
            for post in world.posts(channel):
                world.delete(post)
            self.watch.forget_posts_in(channel.id)
        elif what == "uploads":
            world.strictness.uploads_are_limited ^= True
        elif channel.is_thread:
            await world.change_thread(channel, locked=what == "shut")
        else:
            await world.permit_bot(send_messages=what == "opened")
