"""Rectangles of a picture that many positions share, drawn once and then pasted."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from PIL import Image

from renderer.canvas import Canvas

_MOST_PIXELS = 5_000_000
_kept: OrderedDict[Hashable, Image.Image] = OrderedDict()


def patch(
    canvas: Canvas, size: tuple[float, float], paint: Callable[..., None], *details: object
) -> None:
    """As `paint(canvas, *details)`, which must stay within `size` and start on the same ground."""
    (x, y), (right, bottom) = canvas.origin, canvas.pixel(size)
    box = round(x), round(y), round(right), round(bottom)
    key = paint, size, canvas.scale, x % 2, y % 2, repr(details)  # Halves round to even.
    if key in _kept:
        _kept.move_to_end(key)
        canvas.image.paste(_kept[key], box)
        return
    paint(canvas, *details)
    _kept[key] = canvas.image.crop(box)
    while sum(it.width * it.height for it in _kept.values()) > _MOST_PIXELS:
        _kept.popitem(last=False)


def forget() -> None:
    _kept.clear()
