"""Whoever asks something of the host."""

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
