"""What the expansion adds to a player, a position and its secrets. A base game stores none."""

from functools import cache

from msgspec import Struct

from engine.tzolkin.expansion.editions import EDITIONS, FIRST
from engine.tzolkin.expansion.prophecies import PROPHECIES
from engine.tzolkin.expansion.tribes import TRIBES
from engine.tzolkin.model.customs import Customs
from engine.tzolkin.model.pieces import Space


class Fate(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """All that decides one player's customs."""

    edition: int = FIRST
    tribe: str = ""
    prophecy: str = ""
    """The one in force."""


@cache
def customs_of(fate: Fate) -> Customs:
    """A prophecy comes first, since it adds to whatever the tribe would pay."""
    parts: list[type[Customs]] = [PROPHECIES[fate.prophecy]] if fate.prophecy else []
    parts += [TRIBES[fate.tribe]] if fate.tribe else []
    customs: Customs = type("Mixed", (*parts, Customs), {})(EDITIONS[fate.edition])
    return customs


class Modules(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    names: tuple[str, ...] = ()
    prophecies: tuple[str, ...] = ()
    quick_tiles: tuple[str, ...] = ()
    """Those face up, from the game's first."""
    quick_spaces: tuple[int, ...] = ()
    """Dummies, and then seats in the order of placing."""
    renovated: tuple[str, ...] = ()

    # The turn in progress
    taken: tuple[Space, ...] = ()
    """By the workers placed on gears."""
    skipped: Space | None = None
    tribe_uses: int = 0
    is_done_moving: bool = False
    """After the gods' pity or the quick action."""


class Hidden(Struct, frozen=True, omit_defaults=True):
    tribes: tuple[tuple[str, ...], ...] = ()
    """As dealt, until all have chosen."""
    kept: tuple[str, ...] = ()
    quick_tiles: tuple[str, ...] = ()
    """Those of Age 2, while they are face down."""
