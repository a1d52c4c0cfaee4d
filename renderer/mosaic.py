"""Drawing straight in the numbers of a palette that was fitted beforehand.

Matching a finished picture to its palette takes as long as drawing it. Here each line, icon and
shape is blended and matched once for the ground that it lands on, and from then on copied.
"""

from collections.abc import Callable, Hashable
from functools import cache
from importlib import resources
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np
from cachebox import LRUCache
from numpy.typing import NDArray
from PIL import Image

from renderer.canvas import Box, Canvas
from renderer.compression import zlib
from renderer.palette import BACKGROUND, Colour
from renderer.picture import Palette
from renderer.shapes import Point

T = TypeVar("T")
Numbers: TypeAlias = NDArray[np.uint8]

PALETTE = "palette.txt"
_MOST_BYTES, _KEY_BYTES = 24_000_000, 700
_SEEN_ONCE = object()


def _size_of(key: Hashable, value: object) -> int:
    return _KEY_BYTES + (value.size if isinstance(value, np.ndarray) else 0)


_memory: LRUCache[Hashable, Any] = LRUCache(_MOST_BYTES, getsizeof=_size_of)


@cache
def fitted(package: str) -> Palette:
    """Load the palette that `tools.palettes` fitted for the picture on a game's turn panel."""
    return Palette.of(bytes.fromhex(resources.files(package).joinpath(PALETTE).read_text()))


def blank(width: int, height: int, palette: Palette | None) -> Canvas:
    """Make a blank mosaic, or a true-colour canvas if there is no palette."""
    if palette is None:
        return Canvas.blank(width, height)
    numbers = np.empty((height, width), np.uint8)
    mosaic = Mosaic(_Sheet(_as_image(numbers, palette), numbers, palette, []))
    mosaic.box(0, 0, width, height, BACKGROUND)
    return mosaic


class _Sheet(NamedTuple):
    image: Image.Image
    """It shares the memory of the numbers, and is only to be read."""
    numbers: Numbers
    palette: Palette
    touched: list[Box]


class Mosaic(Canvas):
    def __init__(self, sheet: _Sheet, origin: Point = (0, 0), scale: float = 1) -> None:
        super().__init__(sheet.image, origin, scale)
        self._sheet = sheet

    def at(self, x: float, y: float, scale: float = 1) -> "Mosaic":
        return Mosaic(self._sheet, self.pixel((x, y)), self.scale * scale)

    def patch(self, paint: Callable[..., T], *details: object) -> T:
        """Call `paint(self, *details)`, or copy what it drew before on the same background.

        The first call only measures the area that it covers. Later calls cache that area's pixels
        for each background.
        """
        what, touched = (paint, repr(details), self.origin, self.scale), self._sheet.touched
        result: T
        if (known := _memory.get(what)) is None:
            start = len(touched)
            result = paint(self, *details)
            if boxes := touched[start:]:  # An empty line has no area to remember.
                left, top, right, bottom = zip(*boxes, strict=True)
                _memory[what] = (min(left), min(top), max(right), max(bottom)), result
            return result
        box, result = known
        area = self._touch(box)
        key = what, self._ground(area)
        if (piece := _memory.get(key)) is None:
            paint(self, *details)
            _memory[key] = area.copy()
        else:
            area[:] = piece
        return result

    def _flat(self, colour: Colour, box: Box) -> None:
        palette = self._sheet.palette
        if (number := _memory.get(key := (palette.colours, colour))) is None:
            dot = palette.applied(Image.new("RGB", (1, 1), colour))
            number = _memory[key] = dot.getpixel((0, 0))
        self._touch(box).fill(number)

    def _blend(
        self, ink: Colour | None, mask: Image.Image, corner: tuple[int, int], name: Hashable
    ) -> None:
        (x, y), (width, height) = corner, mask.size
        area, overhang = self._touch((x, y, x + width, y + height)), (min(0, x), min(0, y))
        if not area.size:
            return
        # Names and initials seldom come again, so nothing is kept of a shape's first use.
        if (under := _memory.get(what := (name, overhang, area.shape))) is None:
            _memory[what] = _SEEN_ONCE
            area[:] = np.where(
                _covered(ink, mask, overhang, area), self._blended(ink, mask, overhang, area), area
            )
            return
        if under is _SEEN_ONCE:
            under = _memory[what] = _covered(ink, mask, overhang, area) * np.uint8(255)
        # Key the cache on the pixels under the shape only, not on the rest of its bounding box.
        if (change := _memory.get(key := (what, ink, self._ground(area & under)))) is None:
            change = _memory[key] = (self._blended(ink, mask, overhang, area) ^ area) & under
        area ^= change

    def _blended(
        self, ink: Colour | None, mask: Image.Image, overhang: tuple[int, int], area: Numbers
    ) -> Numbers:
        palette = self._sheet.palette
        blend = _as_image(area, palette).convert("RGB")
        blend.paste(ink or mask, overhang, mask)
        return np.asarray(palette.applied(blend))

    def _touch(self, box: Box) -> Numbers:
        left, top, right, bottom = box
        self._sheet.touched.append(box)
        return self._sheet.numbers[max(0, top) : max(0, bottom), max(0, left) : max(0, right)]

    def _ground(self, area: Numbers) -> Hashable:
        return self._sheet.palette.colours, area.shape, zlib.crc32(area.tobytes())


def _covered(
    ink: Colour | None, mask: Image.Image, overhang: tuple[int, int], area: Numbers
) -> NDArray[np.bool_]:
    """Say which of an area's pixels a mask touches."""
    shown = np.asarray(mask if ink else mask.getchannel("A"))
    return shown[-overhang[1] :, -overhang[0] :][: area.shape[0], : area.shape[1]] > 0


def _as_image(numbers: Numbers, palette: Palette) -> Image.Image:
    image = Image.fromarray(numbers)
    image.putpalette(palette.colours)
    return image
