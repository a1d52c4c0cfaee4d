"""A finished picture, and encoding it as a small PNG."""

import io
import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol, cast

from PIL import Image

from renderer.palette import PINNED, Colour

_SAMPLE = 4
_MOST_FLATS = 150
_FLAT_PIXELS = 24
_APART = 9
"""Pillow matches colours in cubes of 4, so a nearer neighbour could take a flat's place."""


class UnknownPart(ValueError):
    """Says which parts there are."""


class Picture(NamedTuple):
    part: str
    png: bytes
    alt: str


class Pictures(Protocol):
    """A game's pictures, as a module."""

    @property
    def PARTS(self) -> Mapping[str, str]:  # noqa: N802
        """The public parts with their titles. "board" is the whole."""

    def draw(
        self, part: str, view: Any, names: Sequence[str], recent: Sequence[Sequence[Any]] = ()
    ) -> Picture:
        """`recent` holds the events of the latest turns, oldest first; the last may be a draft."""


def encode(image: Image.Image) -> bytes:
    """256 undithered colours. An octree alone shifts dark flats, so it only fills up the rest."""
    size = (image.width // _SAMPLE, image.height // _SAMPLE)
    sample = image.resize(size, Image.Resampling.NEAREST)
    flats = _flats(sample)
    octree = sample.quantize(256 - len(flats), Image.Quantize.FASTOCTREE).getpalette() or []
    blends = zip(octree[::3], octree[1::3], octree[2::3], strict=True)
    colours = flats + [blend for blend in blends if _stands_apart(blend, flats)]

    palette = Image.new("P", (1, 1))
    palette.putpalette([level for colour in colours[:256] for level in colour])
    buffer = io.BytesIO()
    image.quantize(palette=palette, dither=Image.Dither.NONE).save(buffer, "PNG", compress_level=4)
    return buffer.getvalue()


def _flats(sample: Image.Image) -> list[Colour]:
    counts = cast(list[tuple[int, Colour]], sample.getcolors(sample.width * sample.height))
    present = {colour for _, colour in counts}
    flats = [colour for colour in PINNED if colour in present]
    for _, colour in sorted((seen for seen in counts if seen[0] >= _FLAT_PIXELS), reverse=True):
        if len(flats) < _MOST_FLATS and _stands_apart(colour, flats):
            flats.append(colour)
    return flats


def _stands_apart(colour: Colour, others: list[Colour]) -> bool:
    return all(math.dist(colour, other) > _APART for other in others)
