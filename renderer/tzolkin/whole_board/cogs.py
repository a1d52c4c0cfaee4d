"""The geometry of the meshed gears on the board."""

import math
from typing import NamedTuple

from engine.tzolkin.model.components import CALENDAR_TEETH, WHEELS
from engine.tzolkin.model.pieces import Gear
from renderer.shapes import Point, polar

_RADIUS_PER_TOOTH = 12
_TOOTH = ((-18, 0.33), (-9, 0.275), (0, 0.235), (9, 0.18), (13.8, 0.14), (15, 0.1))
"""Up one flank: height above the pitch circle, and half the width as a share of the pitch."""


class Cog(NamedTuple):
    centre: Point
    teeth: int
    first_tooth: float
    """The angle of tooth 0."""

    @property
    def radius(self) -> int:
        return self.teeth * _RADIUS_PER_TOOTH

    def angle(self, tooth: float) -> float:
        return self.first_tooth + tooth * 360 / self.teeth

    def point(self, radius: float, tooth: float) -> Point:
        return polar(self.centre, radius, self.angle(tooth))

    def tooth(self, number: int) -> list[Point]:
        """Outline one tooth, from the root before it to the root after it."""
        pitch = 2 * math.pi * _RADIUS_PER_TOOTH
        flank = [
            (radius := self.radius + height, math.degrees(share * pitch / radius))
            for height, share in _TOOTH
        ]
        root, angle = self.radius + _TOOTH[0][0] - 1, self.angle(number)
        return [
            self.point(root, number - 0.5),
            *(polar(self.centre, radius, angle - half) for radius, half in flank),
            *(polar(self.centre, radius, angle + half) for radius, half in reversed(flank)),
            self.point(root, number + 0.5),
        ]

    def outline(self) -> list[Point]:
        return [point for number in range(self.teeth) for point in self.tooth(number)[:-1]]


CALENDAR = Cog((800, 784), CALENDAR_TEETH, 0)


def _meshed(gear: Gear, calendar_tooth: int) -> Cog:
    """Place a gear so that the given calendar tooth sits between its two unnumbered teeth."""
    teeth = WHEELS[gear].teeth
    centre = CALENDAR.point(CALENDAR.radius + teeth * _RADIUS_PER_TOOTH, calendar_tooth)
    return Cog(centre, teeth, CALENDAR.angle(calendar_tooth) + 180 + 1.5 * 360 / teeth)


COGS = {gear: _meshed(gear, tooth) for gear, tooth in zip(Gear, (18, 23, 3, 8, 13), strict=True)}
