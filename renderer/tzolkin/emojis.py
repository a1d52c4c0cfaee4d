"""The icons that the game's words name."""

from engine.tzolkin.model.pieces import Gear, Space
from engine.tzolkin.wording.glossary.terms import START_ICON, gear_icon
from renderer.canvas import Canvas, Icon
from renderer.shapes import polar
from renderer.tzolkin.art import board_icons, colours
from renderer.tzolkin.art.goods_icons import GOODS
from renderer.tzolkin.whole_board.gears import EMBLEMS

_TEETH = 10
_TOOTH = ((40, -0.32), (50, -0.17), (50, 0.17), (40, 0.32))
"""Radius, and share of a tooth's turn."""


def _paint_gear(canvas: Canvas, gear: Gear) -> None:
    rim = [
        polar((50, 50), radius, (tooth + turn) * 360 / _TEETH)
        for tooth in range(_TEETH)
        for radius, turn in _TOOTH
    ]
    canvas.fill(rim, colours.GEAR[gear])
    canvas.disc((50, 50), 31, colours.SPACE[gear])
    canvas.icon(EMBLEMS[gear], (50, 50), 46)


ICONS = {
    **{gear_icon(Space(gear, 0)): Icon(_paint_gear, (gear,)) for gear in Gear},
    START_ICON: board_icons.START_MARKER,
    **GOODS,
}
