"""Reading a game's setups, snapshots and events, whichever release stored them."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

import msgspec

from engine.game import SetupT, StateT

EventT = TypeVar("EventT")

Upgrade: TypeAlias = Callable[[Any], Any]
"""A function that converts a snapshot, as plain JSON values, to the next version."""


class Stored(Generic[SetupT, StateT, EventT]):
    def __init__(
        self,
        setup: type[SetupT],
        state: type[StateT],
        events: type[list[EventT]],
        upgrades: Sequence[Upgrade],
    ) -> None:
        """Prepare to read a game's stored types.

        `upgrades` starts with the one from version 1. The version rises only by adding an upgrade.
        """
        self._setup, self._state, self._upgrades = setup, state, upgrades
        self._events = msgspec.json.Decoder(events)  # A union is slow to prepare afresh.
        self.version = len(upgrades) + 1

    def load_setup(self, data: bytes) -> SetupT:
        return msgspec.json.decode(data, type=self._setup)

    def load_state(self, data: bytes, version: int) -> StateT:
        if not 1 <= version <= self.version:
            raise ValueError(f"snapshot version {version} is not one that this release can read")
        for upgrade in self._upgrades[version - 1 :]:
            data = msgspec.json.encode(upgrade(msgspec.json.decode(data)))
        return msgspec.json.decode(data, type=self._state)

    def load_events(self, data: bytes) -> list[EventT]:
        return self._events.decode(data)
