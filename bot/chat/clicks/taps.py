"""A click as its route receives it, and the kinds of route."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from discord import app_commands

from bot.chat.commands.variants import EveryGame
from bot.chat.ui import admission
from bot.chat.ui.reply import Reply, UnknownControl
from bot.store.models import Table


class Offerings(NamedTuple):
    """The bot's games and commands, for the cards that list them."""

    every: EveryGame
    groups: Sequence[app_commands.Group]


class Tap(NamedTuple):
    """A click on any control, or a form that was sent. Its id is a verb and then details."""

    reply: Reply
    offerings: Offerings
    details: str
    """What follows the verb in the control's id."""
    picked: Sequence[str]
    """The values picked from a list."""

    @property
    def chosen(self) -> str | None:
        return self.picked[0] if self.picked else None

    def detail(self, index: int) -> str:
        """Return one of the details, which colons separate, or "" if there are fewer."""
        details = self.details.split(":")
        return details[index] if index < len(details) else ""


Route = Callable[[Tap], Awaitable[None]]


class Click(NamedTuple):
    """A `Tap` whose first detail is a table, with that table loaded."""

    reply: Reply
    table: Table
    details: str
    """What follows the table in the control's id."""
    chosen: str | None
    """The value picked from a list."""

    @property
    def number(self) -> int:
        """Return the number that starts the details, which is usually the seat's revision."""
        return parse_number(self.details.partition(":")[0])

    def numbers(self, count: int) -> list[int]:
        """Return the details as that many numbers, of which the last may be the value picked."""
        found = [*self.details.split(":"), *filter(None, [self.chosen])]
        if len(found) != count:
            raise UnknownControl
        return [parse_number(text) for text in found]

    @property
    def subject(self) -> str:
        """Return the value picked, or else what follows the number, such as steps or a page."""
        return self.chosen or self.details.partition(":")[2]


def parse_number(text: str) -> int:
    """Parse a number from a control's id, refusing any that SQLite's 64 bits cannot hold."""
    if not (text.isascii() and text.isdecimal() and len(text) < 20 and int(text) < 2**63):
        raise UnknownControl
    return int(text)


@dataclass(frozen=True)
class OpensForm:
    """The route of a button whose answer is a form.

    Discord takes a form only as the first response, so nothing may acknowledge the click before it.
    """

    route: Route

    async def __call__(self, tap: Tap) -> None:
        await self.route(tap)


@dataclass(frozen=True)
class AtTable:
    """The route of a control that belongs to a table."""

    handle: Callable[[Click], Awaitable[None]]

    async def __call__(self, tap: Tap) -> None:
        table_id, _, details = tap.details.partition(":")
        table = await admission.admit(tap.reply, await tap.reply.host.table(parse_number(table_id)))
        await self.handle(Click(tap.reply, table, details, tap.chosen))
