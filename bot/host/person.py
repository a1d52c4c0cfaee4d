"""Whoever asks something of the host."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.store.models import Occupant


class Person(NamedTuple):
    id: int
    name: str
    is_manager: bool = False
    """They have Manage Channels over the table in question."""

    @property
    def occupant(self) -> Occupant:
        return Occupant(self.id, self.name)


@dataclass
class Visit:
    """A person's latest command or tap, through which the chat can still reach them privately."""

    person: Person
    channel_id: int | None
    at: float
    follow_up: Callable[..., Awaitable[object]]
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    """Set once the answer is out. The fields below are known only then."""
    table_id: int | None = None
    revision_shown: int | None = None
    """Their seat's revision on the turn panel that they were shown, if they were shown one."""
