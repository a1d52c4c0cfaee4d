"""The real bot in a simulated server, with only its invite permissions.

All use of simcord's internals is in this module, `shown` and `strictness`.
"""

import pickle
from functools import lru_cache, partial
from itertools import chain
from random import Random
from types import SimpleNamespace
from unittest.mock import AsyncMock, patch

import discord
import simcord
from simcord import components, gateway, interactions, results
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.http import router
from simcord.results import InteractionResult

from bot.chat.ui.reach import INVITE_PERMISSIONS
from bot.client import create_bot
from bot.host.play import drafts, snapshots
from bot.store.queries import history, tables
from tests.harness.games import NAMES
from tests.harness.simulated.shown import BUTTON, SELECT, Shown

POLL = 0.003
"""How often simcord looks whether the bot has settled. Its own 50 ms would follow each action."""
simcord.Env._settle_internal.__kwdefaults__["idle"] = POLL


def _copied(payload):
    """Copy plain data as `deepcopy` does, in a fifth of the time."""
    return pickle.loads(pickle.dumps(payload))


components.deepcopy = results.deepcopy = _copied
router.copy = gateway.copy = SimpleNamespace(deepcopy=_copied)


def _with_locale(backend, *, user_id, base_payload=interactions.base_payload, **details):
    """Add the person's language, which Discord always sends and simcord does not."""
    record, payload = base_payload(backend, user_id=user_id, **details)
    return record, payload | {"locale": vars(backend).get("locales", {}).get(user_id, "en-US")}


interactions.base_payload = _with_locale

_PLAYER = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    read_message_history=True,
    use_application_commands=True,
)


@lru_cache(maxsize=4096)
def sensible_turn(computer, view, seed):
    """Return the easy computer's steps. Many tests play the same game, so they are remembered."""
    return tuple(computer.choose(view, "easy", Random(seed)))


class World:
    def __init__(self, env, database, bots, strictness):
        self.env, self.database, self._bots, self.strictness = env, database, bots, strictness
        bots[-1].host.rng = Random(0)
        self.guild = self.add_guild()
        self.channel = self.guild.create_text_channel("games")
        self.people = [self.add_member(name) for name in NAMES]
        self.stranger = self.add_member("Heron")
        manager = self.guild.create_role(
            "Admin", permissions=discord.Permissions(manage_channels=True)
        )
        self.manager = self.add_member("Owl", manager)

    def set_locale(self, locale, *members):
        """Change the language of these people's Discord."""
        locales = vars(self.env.backend).setdefault("locales", {})
        locales |= {member.id: locale for member in members}

    def add_guild(self, guild_id=None):
        guild = self.env.create_guild(id=guild_id)
        for role in self.env.backend.get_guild(guild.id).roles.values():
            allowed = INVITE_PERMISSIONS.value if role.managed else 0
            self.env.backend.edit_role(guild.id, role.id, {"permissions": allowed})
        guild.create_role("Player", permissions=_PLAYER)
        return guild

    def second_server(self, *members):
        """Make another server with these people in it. Return its channel and their members."""
        guild = self.add_guild()
        role = guild.roles["Player"]
        joined = [guild.add_member(member.user, roles=[role]) for member in members]
        return guild.create_text_channel("elsewhere"), joined

    def add_member(self, name, *roles, guild=None):
        guild = guild or self.guild
        return guild.add_member(self.env.create_user(name), roles=[guild.roles["Player"], *roles])

    async def permit_bot(self, **changes):
        """Change the bot's permissions as `allow_bot` does, and send Discord's event too."""
        self.allow_bot(**changes)
        changed = {"permissions": self._bot_role.permissions}
        self.env.backend.edit_role(self.guild.id, self._bot_role.id, changed)
        await self.settle()

    async def permit_bot_here(self, **allowed):
        overwrite = Overwrite(self._bot_role.id, 0, discord.Permissions(**allowed).value, 0)
        self.env.backend.set_overwrite(self.channel.id, overwrite)
        await self.settle()

    @property
    def _bot_role(self):
        roles = self.env.backend.get_guild(self.guild.id).roles.values()
        return next(role for role in roles if role.managed)

    async def emit(self, event, payload=None):
        """Send a server's event, with the whole server as its payload unless another is given."""
        backend = self.env.backend
        backend.emit(
            event,
            payload or serializers.guild_create_payload(backend, backend.get_guild(self.guild.id)),
        )
        await self.settle()

    async def hide_channel_from_bot(self):
        """Send what Discord tells a bot of a channel that it cannot view. People still can."""
        view, guild_id = discord.Permissions(view_channel=True).value, str(self.guild.id)
        self.env.backend.set_overwrite(self.channel.id, Overwrite(self._bot_role.id, 0, 0, view))
        everyone = {"id": guild_id, "type": 0, "allow": "0", "deny": str(view)}
        channel = {"id": str(self.channel.id), "guild_id": guild_id, "type": 0, "position": 0}
        hidden = {"name": "___hidden___", "flags": 1 << 17, "permission_overwrites": [everyone]}
        await self.emit("CHANNEL_UPDATE", channel | hidden)

    def as_bot(self):
        """Return a context in which new tasks count as the bot's, and so are waited for."""
        return self.env._bot_scope()

    @property
    def bot_role(self):
        return simcord.RoleHandle(self.env, self.guild, self._bot_role)

    async def gateway(self, event):
        with self.as_bot():
            self.env.bot.dispatch(f"shard_{event}", 0)
        await self.settle()

    def private_thread(self, *members):
        backend = self.env.backend
        thread = backend.create_thread(
            self.channel.id, "ours", members[0].id, type=12, broadcast=False
        )
        thread.thread_members.update({member.id: backend.now_iso() for member in members})
        return simcord.ChannelHandle(self.env, self.guild, thread)

    def hidden_from(self, member):
        hidden = {member: discord.PermissionOverwrite(view_channel=False)}
        return self.guild.create_text_channel("hidden", overwrites=hidden)

    async def settle(self):
        await self.env.settle(idle=POLL)

    def next_id(self, wanted):
        """Return a context in which the first thing made gets the wanted id."""
        ids = chain([wanted], iter(self.env.backend.snowflake, None))
        return patch.object(self.env.backend, "snowflake", partial(next, ids))

    def allow_bot(self, **changes):
        role = self._bot_role
        permissions = discord.Permissions(role.permissions)
        permissions.update(**changes)
        role.permissions = permissions.value

    @property
    def host(self):
        return self.env.bot.host

    async def restart(self, down_for=0, meanwhile=None):
        await self.settle()
        await self.env.bot.stop_hosting()
        if meanwhile:
            meanwhile()
        if down_for:
            await self.env.advance_time(down_for)
        self._bots.append(create_bot(self.database))
        self._bots[-1].host.rng = self.host.rng
        await self.env.restart_bot(self._bots[-1])
        await self.settle()

    async def table(self, channel=None):
        return await tables.latest_in(self.host.store, (channel or self.channel).id)

    async def dump(self, but=""):
        """Return every stored row, for showing that nothing changed."""
        sql = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != ?"
        names = await self.host.store.rows(sql, but)
        return {name: await self.host.store.rows(f"SELECT * FROM {name}") for (name,) in names}

    def posts(self, channel=None):
        stored = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        return [Shown(self.env, message) for message in stored if not message.is_ephemeral]

    def latest_for(self, member, channel=None):
        """Return the message at the bottom of a channel, as this member sees it."""
        readers = self.readers()
        stored = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        seen = [each for each in stored if not each.is_ephemeral or readers[each.id] == member.id]
        return Shown(self.env, seen[-1])

    def every_message(self):
        return [
            Shown(self.env, message)
            for kept in self.env.backend.messages.values()
            for message in kept.values()
        ]

    def delete(self, shown):
        self.env.backend.delete_message(shown.stored.channel_id, shown.stored.id)

    def answer_to(self, result):
        """Return the last message that answered an interaction. A live panel is no answer."""
        answers = [Shown(self.env, sent._message) for sent in result.followups]
        answers = [answer for answer in answers if not answer.is_card]
        return answers[-1] if answers else Shown(self.env, result.response._message)

    async def slash(self, member, command, channel=None, /, **options):
        if channel and channel.id == member.user.dm_channel.id:
            return self.answer_to(await member.user.slash(command, **options))
        return self.answer_to(await member.slash(channel or self.channel, command, **options))

    def _actor(self, member, shown):
        """Return who acts on a message: the member, or their user in a direct message."""
        is_direct = self.env.backend.get_channel(shown.stored.channel_id).guild_id is None
        return member.user if is_direct else member

    async def insist(self, member, command, channel=None, **options):
        """Send a command, and confirm it if it is taken for a repeat."""
        answer = await self.slash(member, command, channel, **options)
        if "Do it again" in answer.buttons:
            return await self.click(member, answer, "Do it again")
        return answer

    async def at_once(self, member, *commands):
        """Send commands that arrive together, each as a name and options. Return the answers."""
        with patch.object(self.env, "_settle_internal", AsyncMock()):
            sent = [await member.slash(self.channel, name, **options) for name, options in commands]
        await self.settle()
        return [self.answer_to(result) for result in sent]

    async def said(self, member, command, channel=None, **options):
        """Send a `/game` command, and return the text of its answer."""
        return (await self.slash(member, f"game {command}", channel, **options)).text

    async def click(self, member, shown, label):
        actor = self._actor(member, shown)
        return self.answer_to(await actor.click(shown.handle, custom_id=shown.buttons[label]))

    async def tap(self, member, shown, *labels):
        """Click one button after another, each on the answer to the last."""
        for label in labels:
            shown = await self.click(member, shown, label)
        return shown

    async def fill_in(self, member, shown, label, **fields):
        """Press a button that opens a form, and send the form."""
        actor = self._actor(member, shown)
        opened = await actor.click(shown.handle, custom_id=shown.buttons[label])
        return self.answer_to(await actor.submit_modal(opened, fields))

    async def pick(self, member, shown, title, *values):
        """Pick from a list by value, which for Discord's own lists is a person or a channel."""
        custom_id = shown.lists[title]["custom_id"]
        actor = self._actor(member, shown)
        return self.answer_to(await actor.select(shown.handle, values, custom_id=custom_id))

    async def choose(self, member, shown, title, label):
        menu = shown.lists[title]
        [value] = [
            option["value"] for option in menu["options"] if option["label"].startswith(label)
        ]
        return await self.pick(member, shown, title, value)

    async def send_clicks(self, *clicks):
        """Send clicks that arrive together, even stale or forged ones, and return the answers.

        Each is a member, a message and a control's id, and for a list the value chosen.
        """
        backend, records = self.env.backend, []
        for member, shown, custom_id, *values in clicks:
            kind = {"component_type": SELECT, "values": values} if values else {}
            record, payload = interactions.base_payload(
                backend,
                type=discord.InteractionType.component.value,
                channel_id=shown.stored.channel_id,
                guild_id=backend.get_channel(shown.stored.channel_id).guild_id,
                user_id=member.id,
                data={"custom_id": custom_id, "component_type": BUTTON} | kind,
            )
            record.source_message_id = shown.stored.id
            payload["message"] = dict(serializers.message_payload(backend, shown.stored))
            backend.emit("INTERACTION_CREATE", payload)
            records.append(record)
        await self.settle()
        results = [InteractionResult(self.env, record) for record in records]
        return [None if result.modal else self.answer_to(result) for result in results]

    def unanswered(self):
        records = self.env.backend.interactions.values()
        records = [record for record in records if record.channel_id in self.env.backend.channels]
        return [record for record in records if not record.responded or record.loading]

    def readers(self):
        """Map each answer's message id to the user whom it answered."""
        records = self.env.backend.interactions.values()
        return {
            message_id: record.user_id
            for record in records
            for message_id in (record.message_id, *record.followup_ids)
        }

    def last_seen(self, user_id, channel_ids):
        """Return when a user last used a command or a control in any of these channels."""
        records = self.env.backend.interactions.values()
        own = [
            record.id
            for record in records
            if record.user_id == user_id and record.channel_id in channel_ids
        ]
        return discord.utils.snowflake_time(max(own, default=0)).timestamp()

    async def start_game(self, players=2, channel=None, game="tzolkin", **options):
        """Start a game, and return the members in the order of their seats."""
        people = self.people[:players]
        await self.slash(people[0], f"{game} new", channel, seats=players, **options)
        lobby = self.posts(channel)[-1]
        for member in people[1:]:
            await self.click(member, lobby, "Join")
        return await self.seated(channel)

    async def under_way(self, players=2, channel=None):
        """Start a game, play its secret choices, and return the members by seat."""
        seated = await self.start_game(players, channel)
        for _ in seated:
            await self.move(channel)
        return seated

    async def start_with_computers(self, *levels, people=1):
        await self.slash(self.people[0], "tzolkin new", seats=people + len(levels))
        lobby = self.posts()[-1]
        for member in self.people[1:people]:
            await self.click(member, lobby, "Join")
        offer = await self.click(self.people[0], lobby, "Add computer")
        for level in levels:
            offer = await self.click(self.people[0], offer, level.title())
        return await self.seated()

    async def seated(self, channel=None):
        """List the members by seat, with None for a computer."""
        by_id = {member.id: member for member in (*self.people, self.stranger, self.manager)}
        return [by_id.get(seat.user_id) for seat in (await self.table(channel)).seats]

    async def to_move(self, channel=None):
        return (await self.seated(channel))[(await self.table(channel)).awaited[0].number]

    async def try_move(self, channel=None):
        """Have the first awaited person type a sensible turn, and return the answer."""
        table, member = await self.table(channel), await self.to_move(channel)
        game, seat = self.host.games[table.game], table.awaited[0]
        _, walk = drafts.retrace(game, await snapshots.present(self.host, table), seat)
        view = game.rules.view(walk.state, seat.number)
        steps = sensible_turn(game.computer, view, table.turn)
        return await self.insist(member, "game play", channel, steps=", ".join(steps))

    async def move(self, channel=None):
        """Play one whole turn, which takes several commands if it reveals something on the way."""
        member = await self.to_move(channel)
        while "saved" not in (answer := await self.try_move(channel)).text:
            assert "So far, seen only by you" in answer.text
            assert "Nothing was changed" not in answer.text
        return member

    async def moves(self, count, channel=None):
        """Play whole turns, each too late to be taken for a repeat."""
        goal = (await self.table(channel)).turn + count
        while (await self.table(channel)).turn < goal:
            await self.env.advance_time(61)
            await self.try_move(channel)

    async def one_turn_each(self, channel=None):
        """Play until each person has had a real turn, after which a game can be rated."""
        table = await self.table(channel)
        while set(table.people) - await history.people_who_played(self.host.store, table.id):
            await self.try_move(channel)

    async def erase(self, member):
        answer = await self.click(member, await self.slash(member, "game forget-me"), "Erase me")
        assert "You are erased" in answer.text

    async def during(self, seconds, channel=None):
        """Let some seconds pass, and return what was posted meanwhile."""
        before = len(self.posts(channel))
        await self.env.advance_time(seconds)
        return self.posts(channel)[before:]

    async def change_thread(self, thread, **metadata):
        self.env.backend.edit_channel(thread.id, {}, thread_metadata=metadata)
        await self.settle()

    def direct_messages(self, member):
        return self.posts(member.user.dm_channel)


def pinged(posts):
    """Return the ids of the users whom these posts pinged with a sound."""
    return {user_id for post in posts if not post.is_silent for user_id in post.pings}


def ids(members):
    return {member.id for member in members}
