"""Whoever asks something of the host."""

from typing import NamedTuple


class Person(NamedTuple):
    id: int
    name: str
    is_manager: bool = False
    """They have Manage Channels over the table in question."""
