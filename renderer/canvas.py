"""Drawing with smooth edges.

Each shape is drawn at three times its size and shrunk by itself, and small ones are remembered,
so a picture is mostly pasted together from masks that are already there.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias, TypeVar

from PIL import Image, ImageDraw, ImageFilter

from renderer import fonts, shapes
from renderer.fonts import OVERSAMPLE, Face
from renderer.palette import BACKGROUND, INK, Colour
from renderer.shapes import Point, Points

T = TypeVar("T")
Box: TypeAlias = tuple[int, int, int, int]

_LARGEST_REMEMBERED = 40_000 * OVERSAMPLE**2
_LARGEST_DISC = 80
_CAP_HEIGHT = 0.69


class Icon(NamedTuple):
    """A small picture, which `paint` draws in a square of 100, given a canvas and `details`."""

    paint: Callable[..., None]
    details: tuple[Any, ...] = ()
    width: float = 1
    """How much of the square it fills across."""
    outlined: bool = True


class Canvas:
    """An image, or a part of one with its own origin and scale."""

    def __init__(self, image: Image.Image, origin: Point = (0, 0), scale: float = 1) -> None:
        self.image = image
        self.origin = origin
        self.scale = scale

    @classmethod
    def blank(cls, width: int, height: int) -> "Canvas":
        return cls(Image.new("RGB", (width, height), BACKGROUND))

    def at(self, x: float, y: float, scale: float = 1) -> "Canvas":
        return Canvas(self.image, self.pixel((x, y)), self.scale * scale)

    def pixel(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale

    def fill(self, points: Points, colour: Colour) -> None:
        self._shape(points, colour, 0)

    def stroke(self, points: Points, colour: Colour, width: float) -> None:
        self._shape(points, colour, max(1, round(width * self.scale * OVERSAMPLE)))

    def outline(self, points: Points, colour: Colour, width: float) -> None:
        self.stroke([*points, *points[:2]], colour, width)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        if radius * self.scale > _LARGEST_DISC:
            self.fill(shapes.arc(centre, radius, 0, 360), colour)
            return
        (x, across), (y, down) = (
            divmod(round((coordinate - radius * self.scale) * OVERSAMPLE), OVERSAMPLE)
            for coordinate in self.pixel(centre)
        )
        disc = radius, self.scale, across, down
        self._blend(colour, _disc(*disc), (x, y), disc)

    def box(
        self, x: float, y: float, width: float, height: float, colour: Colour, radius: float = 0
    ) -> None:
        if radius:
            self.fill(shapes.rounded(x, y, width, height, radius), colour)
            return
        (left, top), (right, bottom) = self.pixel((x, y)), self.pixel((x + width, y + height))
        self._flat(colour, (round(left), round(top), round(right), round(bottom)))

    def text_width(self, text: str, size: float, face: Face) -> float:
        return fonts.text_width(text, face, round(size * self.scale)) / self.scale

    def text(
        self,
        start: Point,
        text: str,
        size: float,
        colour: Colour,
        face: Face,
        is_name: bool = False,
    ) -> None:
        """Draw text whose left end, halfway up the capitals, is at `start`."""
        words = text, face, round(size * self.scale)
        mask, left, top = fonts.name_lettering(*words) if is_name else fonts.lettering(*words)
        x, y = self.pixel((start[0], start[1] + size * _CAP_HEIGHT / 2))
        self._blend(colour, mask, (round(x) + left, round(y) + top), words)

    def icon(self, icon: Icon, centre: Point, size: float) -> None:
        sprite = _sprite(icon, round(size * self.scale * _ICON_SIDE / _ICON_INNER))
        x, y = self.pixel(centre)
        corner = round(x - sprite.width / 2), round(y - sprite.height / 2)
        if self.image.mode == "RGBA":
            self.image.alpha_composite(sprite, corner)
        else:
            self._blend(None, sprite, corner, (icon, sprite.width))

    def patch(self, paint: Callable[..., T], *details: object) -> T:
        """Call `paint(self, *details)`.

        A mosaic caches what was drawn, and copies it whenever the details have the same `repr`.
        """
        return paint(self, *details)

    def _flat(self, colour: Colour, box: Box) -> None:
        self.image.paste(colour, box)

    def _blend(
        self, ink: Colour | None, mask: Image.Image, corner: tuple[int, int], name: Hashable
    ) -> None:
        """Paste `ink` through a mask, or with no ink paste the mask in its own colours.

        `name` is a cache key that tells the mask from every other.
        """
        self.image.paste(ink or mask, corner, mask)

    def _shape(self, points: Points, colour: Colour, width: int) -> None:
        corner, across, down = _placed(tuple(points), self.origin, self.scale, width)
        draw = _remembered if max(across) * max(down) <= _LARGEST_REMEMBERED else _mask
        self._blend(colour, draw(across, down, width), corner, (across, down, width))


@lru_cache(maxsize=512)  # Most of a board's shapes stay where they are from turn to turn.
def _placed(
    points: tuple[Point, ...], origin: Point, scale: float, width: int
) -> tuple[tuple[int, int], tuple[int, ...], tuple[int, ...]]:
    """Return the corner of a shape's mask, and the points' xs and ys in that oversampled mask."""
    xs = [round((origin[0] + x * scale) * OVERSAMPLE) for x, _ in points]
    ys = [round((origin[1] + y * scale) * OVERSAMPLE) for _, y in points]
    left, top = (min(xs) - width) // OVERSAMPLE, (min(ys) - width) // OVERSAMPLE
    across = tuple(x - left * OVERSAMPLE for x in xs)
    down = tuple(y - top * OVERSAMPLE for y in ys)
    return (left, top), across, down


@lru_cache(maxsize=256)
def _disc(radius: float, scale: float, across: int, down: int) -> Image.Image:
    points, zoom = shapes.arc((radius, radius), radius, 0, 360), scale * OVERSAMPLE
    xs = tuple(across + round(x * zoom) for x, _ in points)
    return _mask(xs, tuple(down + round(y * zoom) for _, y in points), 0)


def _mask(xs: tuple[int, ...], ys: tuple[int, ...], width: int) -> Image.Image:
    """Make the mask of a filled shape or, for a width above 0, of a line with round ends."""
    points = list(zip(xs, ys, strict=True))
    mask = Image.new("L", (max(xs) + width + OVERSAMPLE, max(ys) + width + OVERSAMPLE))
    draw = ImageDraw.Draw(mask)
    if width:
        draw.line(points, 255, width)
        for point in points:
            draw.circle(point, (width - 1) / 2, 255)
    else:
        draw.polygon(points, 255)
    return mask.reduce(OVERSAMPLE)


_remembered = lru_cache(maxsize=1024)(_mask)

_ICON_INNER, _ICON_SIDE = 150, 168
_SPREAD = [min(255, max(0, (level - 10) * 12)) for level in range(256)]


@lru_cache(maxsize=32)
def _master(icon: Icon) -> Image.Image:
    image = Image.new("RGBA", (_ICON_SIDE, _ICON_SIDE), (*INK, 0))
    margin = (_ICON_SIDE - _ICON_INNER) / 2
    icon.paint(Canvas(image, (margin, margin), _ICON_INNER / 100), *icon.details)
    if not icon.outlined:
        return image
    ink = Image.new("RGBA", image.size, INK)
    ink.putalpha(image.getchannel("A").filter(ImageFilter.GaussianBlur(3.5)).point(_SPREAD))
    return Image.alpha_composite(ink, image)


@lru_cache(maxsize=1536)
def _sprite(icon: Icon, side: int) -> Image.Image:
    return _master(icon).resize((side, side), Image.Resampling.LANCZOS)
