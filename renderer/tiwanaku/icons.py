"""Terrains and crops. Each has a pattern or a number, so none depends on colour."""

from renderer import shapes
from renderer.canvas import Canvas, Icon
from renderer.ornament import MIDDLE
from renderer.palette import CARD, INK, PANEL, WHITE, mix, rgb
from renderer.shapes import path
from renderer.text import Style, write

GROUND = {
    "E": rgb("#8A5634"),
    "S": rgb("#E2C27E"),
    "G": rgb("#4E9A55"),
    "R": rgb("#8D96A1"),
}
_CROPS = {
    1: rgb("#9A5B2E"),
    2: rgb("#2E8B46"),
    3: rgb("#D23B2E"),
    4: rgb("#F2C230"),
    5: rgb("#8445A8"),
}
_SPOTS = [(x + 11 * (row % 2), 14 + 24 * row) for row in range(4) for x in (12, 34, 56, 78)]


def ground(canvas: Canvas, terrain: str) -> None:
    """Paint a terrain in a square of 100, with furrows, grains, tufts or peaks."""
    colour = GROUND[terrain]
    mark = mix(colour, INK, 0.33)
    canvas.box(0, 0, 100, 100, colour)
    if terrain == "E":
        for y in range(12, 100, 19):
            canvas.stroke([(x, y + 3 * (x // 15 % 2)) for x in range(5, 100, 15)], mark, 3.5)
    for x, y in _SPOTS:
        if terrain == "S":
            canvas.disc((x, y), 3, mark)
        elif terrain == "G":
            canvas.stroke(path(x - 5, y - 5, x, y + 6, x, y - 8, x, y + 6, x + 5, y - 5), mark, 2.4)
    for x, y in ((26, 36), (72, 44), (30, 88), (76, 92)) if terrain == "R" else ():
        canvas.fill(path(x - 19, y, x, y - 27, x + 19, y), mark)
        canvas.fill(path(x - 19, y, x, y - 27, x - 2, y), mix(colour, WHITE, 0.35))


def _crop(canvas: Canvas, value: int, is_faint: bool) -> None:
    colour = _CROPS[value]
    for angle in (-32, 32):
        canvas.fill(
            shapes.leaf((50, 30), angle, 35, 8), mix(rgb("#7FD36B"), PANEL, 0.6 if is_faint else 0)
        )
    canvas.disc((50, 57), 42, PANEL if is_faint else colour)
    canvas.disc((50, 57), 32, PANEL if is_faint else CARD)
    write(canvas, (50, 57), str(value), Style(62, colour=CARD if is_faint else INK), "centre")


def _gap(canvas: Canvas) -> None:
    canvas.outline(shapes.arc(MIDDLE, 26, 0, 360), mix(PANEL, WHITE, 0.2), 5)


def crop(value: int, is_faint: bool = False) -> Icon:
    """Make a crop's icon. A faint one stands for a crop that was never divined."""
    return Icon(_crop, (value, is_faint))


TERRAIN = {terrain: Icon(ground, (terrain,)) for terrain in GROUND}
NO_TOKEN = Icon(_gap, outlined=False)
