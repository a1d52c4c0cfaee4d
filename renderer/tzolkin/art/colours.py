"""Tzolk'in's own colours."""

from engine.tzolkin.model.pieces import Gear, Temple
from engine.tzolkin.model.tiles import Kind
from renderer.palette import pinned

GEAR = dict(
    zip(Gear, map(pinned, ("#5DB36B", "#C4A27E", "#E5735A", "#EDB53E", "#62A8DC")), strict=True)
)
SPACE = dict(
    zip(Gear, map(pinned, ("#24492F", "#504030", "#5C2C24", "#574113", "#204160")), strict=True)
)
IDLE_SPACE = dict(
    zip(Gear, map(pinned, ("#203222", "#382D23", "#3F221C", "#3C2E13", "#1E2E3D")), strict=True)
)
TEMPLE = dict(zip(Temple, map(pinned, ("#C98A55", "#F2C744", "#62BD74")), strict=True))
TEMPLE_FACE = dict(zip(Temple, map(pinned, ("#74492B", "#85661B", "#2F6B42")), strict=True))
KIND: dict[Kind, tuple[int, int, int]] = {
    "farm": pinned("#EDBB3F"),
    "civic": pinned("#6DBB6E"),
    "tomb": pinned("#ABA9A6"),
    "shrine": pinned("#6BAEE0"),
}
OMEN = pinned("#FF7A5C")
"""Whatever a prophecy touches."""
CALENDAR = pinned("#E6D2A8")
BOOSTED = pinned("#6FF0DC")
"""A value that the player's technology has changed."""
