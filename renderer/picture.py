"""A finished picture, and encoding it as a small PNG."""

import struct
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple, Protocol, cast

from PIL import Image

from renderer.canvas import Icon
from renderer.compression import zlib
from renderer.palette import INK, PINNED, TECHNOLOGY, WHITE, Colour

_SAMPLE = 7
_MOST_FLATS = 150
_FLAT_PIXELS = 8
_FOR_A_PLANS_BAND = TECHNOLOGY, WHITE, INK
_CUBE = ~3
"""Pillow rounds a pixel down like this before matching it, so this is what it must find."""


class UnknownPart(ValueError):
    """A request for a part that does not exist. The message says which parts there are."""


class Picture(NamedTuple):
    part: str
    png: bytes
    alt: str


class Pictures(Protocol):
    """A game's pictures, as a module."""

    @property
    def PARTS(self) -> Mapping[str, str]:  # noqa: N802
        """Map the public parts to their titles. "board" is the whole."""

    @property
    def ICONS(self) -> Mapping[str, Icon]:  # noqa: N802
        """Return the icons that the game's wording names, for buttons and text."""

    @property
    def AT_HAND(self) -> Sequence[str]:  # noqa: N802
        """List the parts that get a button of their own."""

    def parts(self, view: Any) -> Mapping[str, str]:
        """Return the entries of `PARTS` that a game with this view's options has."""

    def as_drawn(self, view: Any) -> Any:
        """Return the view without what no picture shows, so that equal pictures are drawn once."""

    def in_words(self, part: str, view: Any, names: Sequence[str]) -> str:
        """Write the text that goes beside a part made of figures or a list. Most have none."""

    def draw(
        self, part: str, view: Any, names: Sequence[str], recent: Sequence[Sequence[Any]] = ()
    ) -> Picture:
        """Draw one part of the game.

        `recent` holds the events of the latest turns, oldest first; the last may be a draft.
        """

    def movie(self, views: Sequence[Any], names: Sequence[str]) -> bytes:
        """Make a GIF of a game, from a view at the start of each round and one at the end."""


class Palette(NamedTuple):
    cubes: Image.Image
    colours: bytes

    @classmethod
    def of(cls, colours: bytes) -> "Palette":
        cubes = Image.new("P", (1, 1))
        cubes.putpalette(bytes(channel & _CUBE for channel in colours))
        return cls(cubes, colours)

    def applied(self, image: Image.Image) -> Image.Image:
        indexed = image.quantize(palette=self.cubes, dither=Image.Dither.NONE)
        indexed.putpalette(self.colours)
        return indexed


def palette_of(image: Image.Image, most: int = 256) -> Palette:
    """Choose a palette for an image, to be used without dithering.

    The flat colours come first. An octree alone shifts dark ones, so it only fills up the rest.
    """
    size = (image.width // _SAMPLE, image.height // _SAMPLE)
    sample = image.resize(size, Image.Resampling.NEAREST)
    colours = _flats(sample)
    octree = sample.quantize(most - len(colours), Image.Quantize.FASTOCTREE).getpalette() or []
    for blend in zip(octree[::3], octree[1::3], octree[2::3], strict=True):
        colours.setdefault(_cube(blend), blend)
    return Palette.of(bytes(chain(*colours.values()))[: 3 * most])


def encode(image: Image.Image) -> bytes:
    """Encode an image as an indexed PNG.

    ISA-L packs the pixels as small as Pillow's own writer does, in a quarter of the time.
    """
    indexed = image if image.mode == "P" else palette_of(image).applied(image)
    # Each row of a PNG starts with its filter, and 0 is none. The stride puts a 0 after each.
    rows = memoryview(indexed.tobytes("raw", "P", image.width + 1))[:-1]
    packer = zlib.compressobj()
    chunks = (
        b"IHDR" + struct.pack(">2I5B", *image.size, 8, 3, 0, 0, 0),  # One byte a pixel, indexed.
        b"PLTE" + bytes(indexed.getpalette() or ()),
        b"IDAT" + packer.compress(b"\0") + packer.compress(rows) + packer.flush(),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def _cube(colour: Colour) -> Colour:
    red, green, blue = colour
    return red & _CUBE, green & _CUBE, blue & _CUBE


def _flats(sample: Image.Image) -> dict[Colour, Colour]:
    """Pick the pinned colours in use and the commonest others, keyed by their rounded value."""
    counts = cast(list[tuple[int, Colour]], sample.getcolors(sample.width * sample.height))
    present = {*_FOR_A_PLANS_BAND, *(colour for _, colour in counts)}
    flats = {_cube(colour): colour for colour in PINNED if colour in present}
    for _, colour in sorted((seen for seen in counts if seen[0] >= _FLAT_PIXELS), reverse=True):
        if len(flats) < _MOST_FLATS:
            flats.setdefault(_cube(colour), colour)
    return flats
