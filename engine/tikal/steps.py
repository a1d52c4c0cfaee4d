"""A step's text, taken apart. Steps are stored and sent as text, and read only through `parse`."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from engine.tikal.components import DIRECTIONS, HEXES


class Step(Struct, frozen=True):
    verb: str
    places: tuple[int, ...] = ()
    """The hexes that it names. A move names its start and then its goal."""
    is_leader: bool = False
    facing: str = ""
    """The way in which a tile is turned. A volcano has none."""
    number: str = ""
    """The amount of a bid, or the place in the offer of a tile that is taken."""


@lru_cache(maxsize=8192)
def parse(text: str) -> Step:
    """Take a canonical step apart."""
    verb, *words = text.split() or [""]
    return Step(
        verb,
        places=tuple(HEXES.index(word) for word in words if word in HEXES),
        is_leader="leader" in words,
        facing=next((word for word in words if word in DIRECTIONS), ""),
        number=next((word for word in words if word.isdecimal()), ""),
    )


def with_verb(steps: Iterable[str], *verbs: str) -> list[str]:
    """Return the steps that have one of these verbs."""
    return [step for step in steps if parse(step).verb in verbs]
