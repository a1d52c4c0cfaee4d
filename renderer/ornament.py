"""The house style's furniture: stepped panels, fret borders, players' tokens and highlights."""

from renderer import shapes
from renderer.canvas import Canvas, Icon
from renderer.fonts import Name
from renderer.palette import (
    BACKGROUND,
    CLAY,
    HEADING,
    HIGHLIGHT,
    INK,
    LINE,
    PANEL,
    SEATS,
    WHITE,
    Colour,
    Shape,
    mix,
)
from renderer.shapes import FRET, Point, Points, path
from renderer.text import Runs, Style, capitals, caption, write

MIDDLE = (50, 50)


def stepped(canvas: Canvas, width: float, height: float, colour: Colour, step: float = 6) -> None:
    """Draw a box at the canvas's origin, with two steps cut from each corner."""
    for across, down in ((0, 2 * step), (step, step), (2 * step, 0)):
        canvas.box(across, down, width - 2 * across, height - 2 * down, colour)


def stepped_top(canvas: Canvas, width: float, height: float, colour: Colour, step: float) -> None:
    """Draw a box with stepped corners at the top and square ones at the bottom."""
    stepped(canvas, width, height, colour, step)
    canvas.box(0, height - 2 * step, width, 2 * step, colour)


def panel(
    canvas: Canvas, width: float, height: float, fill: Colour = PANEL, edge: Colour = LINE
) -> None:
    stepped(canvas, width, height, edge)
    stepped(canvas.at(2, 2), width - 4, height - 4, fill)


def fret(canvas: Canvas, corner: Point, width: float, height: float, colour: Colour) -> None:
    unit = height / 4
    repeats = int(width / (7 * unit))
    left = corner[0] + (width - repeats * 7 * unit) / 2
    for repeat in range(repeats):
        canvas.at(left + repeat * 7 * unit, corner[1], unit).stroke(FRET, colour, 0.62)


def heading(canvas: Canvas, at: Point, width: float, title: str, note: Runs, size: float) -> None:
    """Draw a title and a note, with a fret across the rest of the width."""
    x, y = at
    used = capitals(canvas, at, title, size, HEADING) + size * 0.7
    note_style = caption(min(size - 1, 28))
    used += write(canvas, (x + used, y), note, note_style, room=width - used) + size * 0.7
    fret(canvas, (x + used, y - size * 0.3), width - used, size * 0.6, LINE)


def titled(canvas: Canvas, title: str, note: Runs) -> None:
    """Draw the title and a note in the top 92 pixels of a picture made for a phone."""
    width = canvas.image.width
    used = capitals(canvas, (20, 36), title, 40, HEADING, room=width * 0.56)
    write(canvas, (width - 20, 36), note, Style(34, 44, quiet_size=30), "right", width - used - 62)
    canvas.patch(fret, (16, 68), width - 32, 14, mix(BACKGROUND, CLAY, 0.7))


def _silhouette(shape: Shape, radius: float) -> Points:
    if shape == "circle":
        return shapes.arc(MIDDLE, radius, 0, 360)
    if shape == "square":
        half = radius * 0.88
        return shapes.rounded(50 - half, 50 - half, 2 * half, 2 * half, radius * 0.16)
    if shape == "diamond":
        return shapes.polygon(MIDDLE, radius * 1.12, 4)
    if shape == "cross":
        arm, notch = radius * 1.04, radius * 0.52
        corner = ((-notch, -arm), (notch, -arm), (notch, -notch))
        turns = ((1, 0), (0, 1), (-1, 0), (0, -1))
        return [
            (50 + x * cos - y * sin, 50 + x * sin + y * cos)
            for cos, sin in turns
            for x, y in corner
        ]
    shield = path(-0.88, -0.85, 0.88, -0.85, 0.88, 0.35, 0, 1.03, -0.88, 0.35)
    return [(50 + x * radius, 50 + y * radius) for x, y in shield]


def _paint_token(canvas: Canvas, seat: int, initial: Name, hollow: bool) -> None:
    _, colour, shape = SEATS[seat]
    if hollow:
        canvas.outline(_silhouette(shape, 42), colour, 7)
    else:
        canvas.fill(_silhouette(shape, 46), WHITE)
        canvas.fill(_silhouette(shape, 40.5), colour)
    style = Style(50 if shape in ("diamond", "cross") else 58, colour=colour if hollow else INK)
    write(canvas, (50, 48 if shape == "shield" else 50), [initial], style, "centre", room=66)


def token(seat: int, name: Name, hollow: bool = False, whole: bool = False) -> Icon:
    """Make a seat's icon: a shape and an initial, to tell players apart without colour."""
    return Icon(_paint_token, (seat, name if whole else name.initial, hollow), outlined=not hollow)


SPARK = Icon(lambda canvas: canvas.fill(shapes.star(MIDDLE, 50, 17, 4), HIGHLIGHT))


def halo(canvas: Canvas, centre: Point, radius: float) -> None:
    """Draw the ring and spark that mark what the last turn changed."""
    canvas.disc(centre, radius, HIGHLIGHT)
    canvas.disc(centre, radius - max(2, radius / 11), INK)
    canvas.icon(SPARK, (centre[0] + radius * 0.8, centre[1] - radius * 0.72), radius * 0.72)


def piece(canvas: Canvas, icon: Icon, centre: Point, size: float, changed: bool) -> None:
    if changed:
        halo(canvas, centre, size * 0.56)
    canvas.icon(icon, centre, size * 0.8 if changed else size)
