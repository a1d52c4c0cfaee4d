"""Locks by key, which take no room while nobody wants them."""

import asyncio
from collections.abc import Hashable
from weakref import WeakValueDictionary


class Locks:
    def __init__(self) -> None:
        self._wanted: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        """Return the key's lock, which stays the same for as long as anyone holds or awaits it."""
        return self._wanted.setdefault(key, asyncio.Lock())
