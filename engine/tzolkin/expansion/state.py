"""What the expansion adds to a player, a position and its secrets. A base game stores none."""

from functools import cache

from msgspec import Struct

from engine.tzolkin.expansion.editions import EDITIONS, FIRST
from engine.tzolkin.expansion.prophecies import PROPHECIES
from engine.tzolkin.expansion.tribes import TRIBES
from engine.tzolkin.model.customs import Customs
from engine.tzolkin.model.pieces import Space


class Fate(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """The edition, tribe and prophecy that together decide one player's customs."""

    edition: int = FIRST
    tribe: str = ""
    prophecy: str = ""
    """The prophecy in force."""


@cache
def customs_of(fate: Fate) -> Customs:
    """Combine a tribe's and a prophecy's rules into one `Customs`.

    The prophecy comes first among the base classes, since it adds to whatever the tribe would pay.
    """
    parts: list[type[Customs]] = [PROPHECIES[fate.prophecy]] if fate.prophecy else []
    parts += [TRIBES[fate.tribe]] if fate.tribe else []
    customs: Customs = type("Mixed", (*parts, Customs), {})(EDITIONS[fate.edition])
    return customs


class Modules(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    names: tuple[str, ...] = ()
    prophecies: tuple[str, ...] = ()
    quick_tiles: tuple[str, ...] = ()
    """The quick tiles that are face up, starting with the game's first."""
    quick_spaces: tuple[int, ...] = ()
    """Who is on the quick spaces: dummies, and then seats in the order of placing."""
    renovated: tuple[str, ...] = ()

    # The turn in progress
    taken: tuple[Space, ...] = ()
    """The gear spaces on which workers were placed this turn."""
    skipped: Space | None = None
    tribe_uses: int = 0
    is_done_moving: bool = False
    """Whether the gods' pity or the quick action has ended this turn's moves."""


class Hidden(Struct, frozen=True, omit_defaults=True):
    tribes: tuple[tuple[str, ...], ...] = ()
    """The tribes dealt to each seat, until all have chosen."""
    kept: tuple[str, ...] = ()
    quick_tiles: tuple[str, ...] = ()
    """The quick tiles of Age 2, while they are face down."""
