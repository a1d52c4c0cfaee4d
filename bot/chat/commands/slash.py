"""The one way to write a slash command: a function of a `Reply` and the command's options."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial, wraps
from typing import Any, NamedTuple, TypeAlias

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat.ui import descriptions, limits, repeats
from bot.chat.ui.reply import Reply, answer
from bot.host.host import Host
from engine.language import speaking
from engine.matching.vocabulary import fold

Handler: TypeAlias = Callable[..., Awaitable[None]]
Suggester: TypeAlias = Callable[[Reply, str], Awaitable[list[Choice[str]]]]
"""Autocomplete, from what has been typed so far. It reads, and never answers."""
Meanings: TypeAlias = Callable[[Reply, Mapping[str, Any]], Awaitable[list[str]]]
"""The ways of saying what a command with these options does, by which a second copy is known."""
Choices: TypeAlias = Callable[[Host], list[Choice[str]]]


class Slash(NamedTuple):
    handle: Handler
    name: str
    description: str
    suggest: Mapping[str, Suggester]
    pick: Mapping[str, Suggester]
    """Like `suggest`, where a value stands for its label. A client may send the label instead."""
    choices: Mapping[str, Choices]
    """`suggest`, `pick` and `choices` are all keyed by the option's name."""
    meanings: Meanings | None
    """Set for a command that would act twice if it arrived twice."""

    def command(self, host: Host) -> app_commands.Command[Any, ..., None]:
        """Build the discord.py command.

        discord.py reads the options from the handler's signature, after its first argument.
        """

        @wraps(self.handle)
        async def callback(interaction: discord.Interaction, **options: object) -> None:
            await answer(host, interaction, partial(self._handle, options))

        command: app_commands.Command[Any, ..., None] = app_commands.Command(
            name=self.name, description=self.description, callback=callback
        )
        for option, suggester in {**self.suggest, **self.pick}.items():
            command.autocomplete(option)(_autocomplete(host, suggester))
        fixed = {option: listed(host) for option, listed in self.choices.items()}
        return app_commands.choices(**fixed)(command)

    async def _handle(self, options: dict[str, object], reply: Reply) -> None:
        for option, suggester in self.pick.items():
            if isinstance(typed := options.get(option), str):
                found = await suggester(reply, typed)
                options[option] = next(
                    (choice.value for choice in found if choice.name.strip() == typed.strip()),
                    typed,
                )
        handle = partial(self.handle, **options)
        if self.meanings:
            await repeats.once(reply, partial(self.meanings, reply, options), handle)
        else:
            await handle(reply)


async def as_typed(reply: Reply, options: Mapping[str, Any]) -> list[str]:
    """Give the meaning of a command that is its name and its options, however they are spelt."""
    command = reply.interaction.command
    assert isinstance(command, app_commands.Command)
    values = {
        name: "".join(fold(value).split())
        if isinstance(value, str)
        else getattr(value, "id", value)
        for name, value in options.items()
    }
    return [f"{command.qualified_name} {sorted(values.items())}"]


async def if_shared(reply: Reply, options: Mapping[str, Any]) -> list[str]:
    """Guard a command against repeats only if it shares, since looking twice does no harm."""
    return await as_typed(reply, options) if options["share"] else []


def _autocomplete(host: Host, suggester: Suggester) -> Callable[..., Any]:
    async def suggest(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        if host.shutdown.has_begun:
            return []
        reply = Reply(host, interaction)
        with host.shutdown.delayed():
            await reply.read_language()
            with speaking(reply.language):
                return (await suggester(reply, typed))[: limits.CHOICES]

    return suggest


def slash(
    description: str,
    name: str = "",
    suggest: Mapping[str, Suggester] = {},
    pick: Mapping[str, Suggester] = {},
    choices: Mapping[str, Choices] = {},
    meanings: Meanings | None = None,
) -> Callable[[Handler], Slash]:
    """Make a decorator that turns a handler into a command, named after it or else `name`."""
    return lambda handle: Slash(
        handle, name or handle.__name__, description, suggest, pick, choices, meanings
    )


class ServerCommands(app_commands.Group):
    """A group of commands that is installed on servers only.

    Later turns need a bot that is a member of the server, so there is no user install.
    """

    def __init__(self, host: Host, name: str, description: str, in_dms: bool = False) -> None:
        super().__init__(
            name=name,
            description=description,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=in_dms),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.host = host

    def add(self, *commands: Slash) -> None:
        for command in commands:
            self.add_command(command.command(self.host))

    def to_dict(self, tree: app_commands.CommandTree[Any]) -> dict[str, Any]:
        payload = super().to_dict(tree)
        descriptions.localise(payload)
        return payload
