"""Every module and name that a release offered and that has since moved or changed.

Nothing in the project uses them. The table is here because every package imports `engine`, and an
adapter imports what it needs only when it is called.
"""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cache, reduce
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from operator import methodcaller
from types import ModuleType
from typing import Any

import msgspec

# Adapters: old signatures, in terms of today's code.


@cache
def _host_class() -> type:
    from bot.host import host

    class Host(host.Host):
        def __init__(  # type: ignore[no-untyped-def]
            self, store, games, now, rng=None, outages=None, easel=None, workers=None,
            answering=None, is_closing=False, on_letter=None, on_change=None, _locks=None,
        ):  # fmt: skip
            super().__init__(store, games, now)
            for name, value in dict(locals()).items():
                if name not in ("self", "_locks", "__class__") and value is not None:
                    setattr(self, name, value)

    return Host


def _forwarded(path: str) -> property:
    *owners, name = path.split(".")

    def owner(it: object) -> object:
        return reduce(getattr, owners, it)

    return property(
        lambda it: getattr(owner(it), name), lambda it, to: setattr(owner(it), name, to)
    )


async def _play(
    host: Any,
    table_id: int,
    person: Any,
    text: str,
    revision: int | None = None,
    queue: bool = False,
) -> str:
    from bot.host.play import drafts

    async with host.locked(table_id) as table:
        return (await drafts.add(host, table, person, text, revision, queue)).notice


async def _undo(
    host: Any, table_id: int, person: Any, revision: int | None = None, everything: bool = False
) -> str:
    from bot.host.play import drafts

    async with host.locked(table_id) as table:
        return (await drafts.take_back(host, table, person, revision, everything)).notice


async def _show(
    reply: Any,
    table_id: int,
    notice: str = "",
    page: str = "",
    part: str = "",
    catch_up: bool = False,
) -> None:
    from bot.chat.cards import turn_panel

    await turn_panel.show_table(
        reply, await reply.host.table(table_id), notice, page, part, catch_up
    )


async def _open_lobby(host: Any, plan: Any, creator: Any, guild_id: int, channel_id: int) -> None:
    from bot.host.tables import lobby

    await lobby.open_table(host, plan, creator, guild_id, channel_id)


async def _open_table(reply: Any, plan: Any, guests: Any, in_thread: bool) -> int | None:
    from bot.chat.commands import opening

    return await opening.open_table(reply, plan, guests, in_thread)


async def _accept_thread(reply: Any, plan: Any, guests: list[int]) -> None:
    from bot.chat.commands import opening

    await opening.accept_thread(reply, plan, guests)


def _adding(names: str) -> Callable[..., None]:
    def add_commands(group: Any, host: Any) -> None:
        from bot.chat.commands.game import GameCommands

        for name in names.split():
            group.add_command(GameCommands(host).get_command(name))

    return add_commands


def _subcommands(names: str) -> dict[str, object]:
    return {name: property(methodcaller("get_command", name)) for name in names.split()}


async def _answer(group: Any, interaction: Any, handle: Callable[[Any], Any]) -> None:
    from bot.chat.ui.reply import answer

    await answer(group.host, interaction, handle)


async def _take(
    self: Any, interaction: Any, text: str, game: str | None = None, queue: bool = False
) -> None:
    from bot.chat.commands.playing import take_steps

    await _answer(self, interaction, lambda reply: take_steps(reply, text, game, queue))


async def _new(self: Any, interaction: Any, plan: Any, invite: str, in_thread: bool) -> None:
    from bot.chat.commands.opening import mentioned

    await _answer(self, interaction, lambda it: _open_table(it, plan, mentioned(invite), in_thread))


async def _explain(self: Any, interaction: Any, topic: str) -> None:
    from bot.chat.cards.rules import rules

    await _answer(self, interaction, lambda reply: rules(reply, self.name, topic))


def _topics(self: Any, typed: str) -> list[Any]:
    from bot.chat.commands.games.common import topics

    return topics(self.host.games[self.name], typed)[:25]


async def _completions(self: Any, interaction: Any, text: str) -> list[tuple[str, str]]:
    from bot.chat.commands.playing import completions
    from bot.chat.ui.reply import Reply

    return await completions(Reply(self.host, interaction), text)


def _closing(vote: Any, outages: Any) -> float:
    from bot.host.clocks import agenda, clock

    return clock.Clock(outages=outages).after(vote.opened_at, agenda.VOTE_LIFE)


async def _owe_pings(host: Any, table_id: int, calls: Any) -> None:
    async with host.locked(table_id) as table:
        for called in calls:
            seat = table.seats[called.number]
            if seat.call and called.call and seat.call.id == called.call.id:
                table = table.with_call(seat, recall_at=host.now())
        await host.commit(table)


async def _turn_times(store: Any, guild_id: int, game: str, user_id: int) -> list[float]:
    rows = await store.rows(
        "SELECT played_at - asked_at FROM turns JOIN tables ON id = table_id"
        " WHERE user_id = ? AND guild_id = ? AND game = ? AND asked_at IS NOT NULL",
        *(user_id, guild_id, game),
    )
    return [seconds for (seconds,) in rows]


def _decode_state(data: bytes, version: int, shapes: Mapping[int, type]) -> Any:
    if version not in shapes:
        raise ValueError(f"snapshot version {version} is not one that this release can read")
    return msgspec.json.decode(data, type=shapes[version])


# The table

FORMER: dict[str, str | Callable[[], object] | dict[str, object]] = {
    # "module": where its names are now, unless a row of their own says otherwise.
    # "module:name": its "module", ":name" or "module:name" now, or what gives its adapter.
    "bot.arena": "bot.command_line.arena",
    "bot.chat.admin": "bot.chat.commands.admin",
    "bot.chat.admin:add_command": lambda: _adding("admin"),
    "bot.chat.announcements": "bot.chat.posts.composing",
    "bot.chat.commands:GameCommands": "bot.chat.commands.game",
    "bot.chat.commands:ServerCommands": "bot.chat.commands.slash",
    "bot.chat.commands:suggestions": "bot.chat.commands.playing",
    "bot.chat.controls": "bot.chat.ui.controls",
    "bot.chat.courier": "bot.chat.posts.courier",
    "bot.chat.direct": "bot.chat.posts.direct_messages",
    "bot.chat.drawing": "bot.chat.ui.drawing",
    "bot.chat.finale": "bot.chat.posts.finale",
    "bot.chat.limits": "bot.chat.ui.limits",
    "bot.chat.limits:escaped": "bot.host.escaping",
    "bot.chat.listing": "bot.chat.cards.lists",
    "bot.chat.lobby": "bot.chat.cards.lobby",
    "bot.chat.managing": "bot.chat.commands.seats",
    "bot.chat.managing:add_commands": lambda: _adding(
        "leave replace rewind move pause resume end admin"
    ),
    "bot.chat.messages": "bot.chat.posts.announcement",
    "bot.chat.messages:due": "bot.chat.ui.phrasing",
    "bot.chat.notices": "bot.chat.posts.notices",
    "bot.chat.notices:failed": "bot.chat.posts.votes",
    "bot.chat.notices:reminder": "bot.chat.posts.reminders",
    "bot.chat.notices:replaced": "bot.chat.posts.seats",
    "bot.chat.notices:vote": "bot.chat.posts.votes",
    "bot.chat.notices:warning": "bot.chat.posts.reminders",
    "bot.chat.notices:watchers": "bot.chat.posts.announcement",
    "bot.chat.notices:watching": "bot.chat.posts.announcement",
    "bot.chat.opening": "bot.chat.commands.opening",
    "bot.chat.opening:ARGUMENTS": "bot.chat.commands.games.common",
    "bot.chat.opening:INVITE_PERMISSIONS": "bot.chat.ui.reach",
    "bot.chat.opening:PACE_CHOICES": "bot.chat.commands.games.common",
    "bot.chat.opening:accept_thread": lambda: _accept_thread,
    "bot.chat.opening:open_table": lambda: _open_table,
    "bot.chat.panel": "bot.chat.cards.turn_panel",
    "bot.chat.panel:show": lambda: _show,
    "bot.chat.personal": "bot.chat.commands.personal",
    "bot.chat.personal:add_commands": lambda: _adding("list note settings watch stats forget-me"),
    "bot.chat.phrasing": "bot.chat.ui.phrasing",
    "bot.chat.reply": "bot.chat.ui.reply",
    "bot.chat.reply:UNREACHABLE": "bot.chat.ui.requests",
    "bot.chat.settings": "bot.chat.cards.settings",
    "bot.chat.tikal": "bot.chat.commands.games.tikal",
    "bot.chat.tiwanaku": "bot.chat.commands.games.tiwanaku",
    "bot.chat.tzolkin": "bot.chat.commands.games.tzolkin",
    "bot.chat.watching": "bot.chat.cards.board",
    "bot.chat.watching:export": "bot.chat.cards.history",
    "bot.chat.watching:log": "bot.chat.cards.history",
    "bot.chat.watching:record_file": "bot.chat.cards.history",
    "bot.chat.watching:rules": "bot.chat.cards.rules",
    "bot.cli": "bot.command_line.main",
    "bot.config:Settings": ":Config",
    "bot.demo": "bot.command_line.demo",
    "bot.host.agenda": "bot.host.clocks.agenda",
    "bot.host.agenda:closing": lambda: _closing,
    "bot.host.alarm": "bot.host.alarms.alarm",
    "bot.host.chores": "bot.host.jobs.tasks",
    "bot.host.chores:Chores": "bot.host.jobs.tasks:Tasks",
    "bot.host.clock": "bot.host.clocks.clock",
    "bot.host.computers": "bot.host.play.computers",
    "bot.host.core": "bot.host.host",
    "bot.host.core:Game": "bot.host.game",
    "bot.host.core:Host": _host_class,
    "bot.host.core:Person": "bot.host.person",
    "bot.host.core:Refusal": "bot.host.refusals",
    "bot.host.core:require_seat": "bot.host.refusals",
    "bot.host.core:require_under_way": "bot.host.refusals",
    "bot.host.drafts": "bot.host.play.drafts",
    "bot.host.drafts:play": lambda: _play,
    "bot.host.drafts:undo": lambda: _undo,
    "bot.host.duties": "bot.host.alarms.timeouts",
    "bot.host.easel": "bot.host.jobs.painter",
    "bot.host.easel:Easel": "bot.host.jobs.painter:Painter",
    "bot.host.forgetting": "bot.host.people.forgetting",
    "bot.host.lobby": "bot.host.tables.lobby",
    "bot.host.lobby:open_table": lambda: _open_lobby,
    "bot.host.lobby:Plan": "bot.host.tables.lobby:TableRequest",
    "bot.host.motions": "bot.host.voting.motions",
    "bot.host.motions:ChannelBusy": "bot.host.tables.channels",
    "bot.host.motions:require_free": "bot.host.tables.channels",
    "bot.host.pace": "bot.host.clocks.pace",
    "bot.host.parking": "bot.host.tables.parking",
    "bot.host.personal": "bot.host.people.settings",
    "bot.host.personal:LONGEST_NOTE": "bot.host.people.notes",
    "bot.host.personal:MOST_WATCHERS": "bot.host.people.watching",
    "bot.host.personal:matching_zones": "bot.host.people.time_zones",
    "bot.host.personal:owe_pings": lambda: _owe_pings,
    "bot.host.personal:prefer": "bot.host.play.standing_answers",
    "bot.host.personal:read_zone": "bot.host.people.time_zones",
    "bot.host.personal:snooze": "bot.host.alarms.reminders",
    "bot.host.personal:toggle_watch": "bot.host.people.watching",
    "bot.host.personal:write_note": "bot.host.people.notes",
    "bot.host.personal:zones": "bot.host.people.time_zones",
    "bot.host.ratings": "bot.host.play.ratings",
    "bot.host.rewinding": "bot.host.voting.rewinding",
    "bot.host.rewinding:Plan": "bot.host.voting.rewinding:Rewind",
    "bot.host.rewinding:plan": "bot.host.voting.rewinding:asked_by",
    "bot.host.seating": "bot.host.tables.seating",
    "bot.host.sights": "bot.host.play.views",
    "bot.host.states": "bot.host.play.snapshots",
    "bot.host.turns": "bot.host.play.turns",
    "bot.host.uptime": "bot.host.alarms.uptime",
    "bot.host.votes": "bot.host.voting.votes",
    "bot.host.worker": "bot.host.jobs.child_process",
    "bot.host.workers": "bot.host.jobs.workers",
    "bot.operating": "bot.command_line.doctor",
    "bot.operating:login_pause": "bot.command_line.logins",
    "bot.replaying": "bot.command_line.replay",
    "bot.store.results:Standing": ":PlayerStats",
    "bot.store.results:standings": ":leaderboard",
    "bot.store.results:turn_times": lambda: _turn_times,
    "bot.store.shapes": "bot.store.models",
    "bot.store.shapes:Click": "bot.store.models:DraftEntry",
    "engine.game:decode_state": lambda: _decode_state,
    "engine.tikal.play:Answer": ":PricedAnswer",
    "engine.tikal.play:Answers": ":PricedAnswers",
    "engine.tzolkin.computer.lookahead:best_plan": ":best_candidate",
    "engine.tzolkin.computer.search:Plan": ":Candidate",
    "engine.tzolkin.computer.search:plans": ":candidates",
    "engine.tzolkin.wording.reading:MAX_COUNT": "engine.tzolkin.wording.phrase",
    "engine.wording:Standing": ":StandingAnswer",
    "engine.words": "engine.vocabulary",
    # "module:Class", as it is named today: the members that it used to have.
    "bot.chat.commands.game:GameCommands": _subcommands("turn play undo board log export help"),
    "bot.chat.commands.games.tikal:TikalCommands": _subcommands("new rules"),
    "bot.chat.commands.games.tiwanaku:TiwanakuCommands": _subcommands("new rules"),
    "bot.chat.commands.games.tzolkin:TzolkinCommands": _subcommands(
        "new place pickup beg forecast rules"
    ),
    "bot.chat.commands.slash:ServerCommands": {
        "take": _take,
        "open_table": _new,
        "explain": _explain,
        "topics": _topics,
        "completions": _completions,
    },
    "bot.host.host:Host": {
        "easel": _forwarded("painter"),
        "answering": _forwarded("shutdown.under_way"),
        "is_closing": _forwarded("shutdown.has_begun"),
    },
}

# Importing by it

_MODULES = {key.partition(":")[0] for key in FORMER}
_REPLACED: dict[tuple[ModuleType, str], list[object]] = {}


class _Module(ModuleType):
    """Reads a former name from its new home, and writes it there."""

    def __getattr__(self, name: str) -> Any:
        if callable(adapter := FORMER.get(f"{self.__name__}:{name}")):
            return adapter()
        if home := _home(self, name):
            return getattr(*home)
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")

    def __setattr__(self, name: str, value: object) -> None:
        if (home := _home(self, name)) and hasattr(*home):
            _REPLACED.setdefault(home, []).append(getattr(*home))
            setattr(*home, value)
        else:
            super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        """This is how `mock.patch` and pytest undo a patch of such a name."""
        if (home := _home(self, name)) and _REPLACED.get(home):
            setattr(*home, _REPLACED[home].pop())
        else:
            super().__delattr__(name)

    def __dir__(self) -> list[str]:
        rows = [key.partition(":")[2] for key in FORMER if key.startswith(f"{self.__name__}:")]
        moved = FORMER.get(self.__name__)
        inherited = dir(import_module(moved)) if isinstance(moved, str) else []
        return sorted({*super().__dir__(), *rows, *inherited})


def _home(module: ModuleType, name: str) -> tuple[ModuleType, str] | None:
    moved = FORMER.get(f"{module.__name__}:{name}") or FORMER.get(module.__name__)
    if not isinstance(moved, str) or name.startswith("__") or name in vars(module):
        return None
    path, _, new_name = moved.partition(":")
    return import_module(path or module.__name__), new_name or name


class _Loader(SourceFileLoader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _Module(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        if self.path:
            super().exec_module(module)
        for name, owner in list(vars(module).items()):
            if isinstance(members := FORMER.get(f"{module.__name__}:{name}"), dict):
                for member, value in members.items():
                    setattr(owner, member, value)


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _MODULES:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = _Loader(name, spec.origin or "")
        return spec


def install() -> None:
    sys.meta_path.insert(0, _Finder())
