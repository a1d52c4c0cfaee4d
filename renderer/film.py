"""Encoding frames as a looping GIF, for any game."""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import TypeVar

from PIL import GifImagePlugin, Image, ImageChops

from renderer.picture import palette_of

T = TypeVar("T")

LAST_MS = 4000
_SLIDE_WIDTH = 640
_UNCHANGED = 255
_IF_CHANGED = [0] + [255] * 255


def encode(frames: Iterable[tuple[Image.Image, int]], typical: Image.Image) -> bytes:
    """Encode a GIF from frames and their milliseconds, in the colours of a typical frame.

    Each is written as it comes, since Pillow's `save` would hold them all in memory.
    """
    buffer = io.BytesIO()
    buffer.writelines(_blocks(frames, typical))
    return buffer.getvalue() + b";"


def slides(paint: Callable[[T], Image.Image], scenes: Sequence[T], milliseconds: int) -> bytes:
    """Make a GIF with one still frame for each scene, pausing on the last."""

    def still(scene: T) -> Image.Image:
        whole = paint(scene)
        size = _SLIDE_WIDTH, whole.height * _SLIDE_WIDTH // whole.width
        return whole.resize(size, Image.Resampling.LANCZOS)

    last = still(scenes[-1])
    earlier = ((still(scene), milliseconds) for scene in scenes[:-1])
    return encode(chain(earlier, [(last, LAST_MS)]), last)


def _blocks(frames: Iterable[tuple[Image.Image, int]], typical: Image.Image) -> Iterator[bytes]:
    palette, shown = palette_of(typical, _UNCHANGED), None
    for image, duration in frames:
        indexed = palette.applied(image)
        numbers = Image.frombytes("L", indexed.size, indexed.tobytes())
        if shown is None:
            indexed.putpalette(palette.colours.ljust(768, b"\0"))
            yield from GifImagePlugin.getheader(indexed, info={"loop": 0, "optimize": False})[0]
            changes = numbers
        else:
            changes = Image.new("L", numbers.size, _UNCHANGED)
            changes.paste(numbers, mask=ImageChops.difference(numbers, shown).point(_IF_CHANGED))
        yield from GifImagePlugin.getdata(
            changes, duration=duration, disposal=1, transparency=_UNCHANGED
        )
        shown = numbers
