"""A step's text, taken apart. Steps are stored and sent as text, and read only through `parse`."""

from msgspec import Struct

from engine.tiwanaku.components import CROPS
from engine.tiwanaku.state import Position

_CROPS = {str(value): value for value in CROPS}


class Step(Struct, frozen=True):
    verb: str
    cells: tuple[int, ...]
    """The cells that it names. A move names its start and then its goal."""
    crops: tuple[int, ...]
    """The crop that is guessed, or the tokens that are offered."""


def parse(text: str, position: Position) -> Step:
    """Take a canonical step apart. A cell's number depends on the position's grid."""
    verb, *words = text.split() or [""]
    names = position.grid.names
    return Step(
        verb,
        cells=tuple(names.index(word) for word in words if word in names),
        crops=tuple(_CROPS[word] for word in words if word in _CROPS),
    )
