"""Outlines as lists of points. Angles are in degrees, clockwise from the top."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]
Points: TypeAlias = Sequence[Point]

FRET: Points = (
    *((0, 4), (1, 4), (1, 2.7), (2.2, 2.7), (2.2, 1.35), (3.4, 1.35)),
    *((3.4, 0), (6.2, 0), (6.2, 2.4), (4.8, 2.4), (4.8, 4), (7, 4)),
)
"""One repeat of the step-fret border, 7 wide and 4 high."""


def path(*coordinates: float) -> list[Point]:
    return list(zip(coordinates[::2], coordinates[1::2], strict=True))


def polar(centre: Point, radius: float, angle: float) -> Point:
    turn = math.radians(angle)
    return centre[0] + radius * math.sin(turn), centre[1] - radius * math.cos(turn)


def arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    pieces = max(2, math.ceil(abs(end - start) * math.sqrt(radius) / 45))
    return [
        polar(centre, radius, start + (end - start) * piece / pieces) for piece in range(pieces + 1)
    ]


def ellipse(centre: Point, width: float, height: float) -> list[Point]:
    x, y = centre
    return [(x + dx, y + dy * height / width) for dx, dy in arc((0, 0), width / 2, 0, 360)]


def polygon(centre: Point, radius: float, corners: int, start: float = 0) -> list[Point]:
    return [polar(centre, radius, start + corner * 360 / corners) for corner in range(corners)]


def star(centre: Point, outer: float, inner: float, tips: int) -> list[Point]:
    return [
        polar(centre, inner if corner % 2 else outer, corner * 180 / tips)
        for corner in range(2 * tips)
    ]


@lru_cache(maxsize=256)  # A board has the same few dozen pills and frames each time.
def rounded(x: float, y: float, width: float, height: float, radius: float) -> Points:
    left, top, right, bottom = x + radius, y + radius, x + width - radius, y + height - radius
    corners = ((right, top), (right, bottom), (left, bottom), (left, top))
    return tuple(
        point
        for index, corner in enumerate(corners)
        for point in arc(corner, radius, index * 90, index * 90 + 90)
    )


def leaf(stem: Point, angle: float, length: float, breadth: float) -> list[Point]:
    def edge(along: int, side: int) -> Point:
        spine = polar(stem, length * along / 12, angle)
        return polar(spine, side * breadth * math.sin(math.pi * along / 12), angle + 90)

    return [edge(along, 1) for along in range(12)] + [edge(along, -1) for along in range(12, 0, -1)]


def wedge(
    centre: Point, radii: tuple[float, float], angles: tuple[float, float], gap: float = 0
) -> list[Point]:
    """Outline part of a ring, set in by `gap` from both of its straight edges."""
    (inner, outer), (start, end) = radii, angles
    near, far = math.degrees(gap / inner), math.degrees(gap / outer)
    return arc(centre, outer, start + far, end - far) + arc(centre, inner, end - near, start + near)
