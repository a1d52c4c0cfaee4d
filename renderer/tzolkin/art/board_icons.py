"""Icons for actions, temples, technologies, kinds of tile and markers."""

from collections.abc import Callable

from engine.tzolkin.model.pieces import Temple, Track
from engine.tzolkin.model.tiles import Kind
from renderer import shapes
from renderer.canvas import Canvas, Icon
from renderer.ornament import MIDDLE
from renderer.palette import (
    CARD,
    CLAY,
    HEADING,
    INK,
    MUTED,
    POINTS,
    TECHNOLOGY,
    TEXT,
    WHITE,
    Colour,
    mix,
    rgb,
)
from renderer.shapes import leaf, path, polar
from renderer.text import Style, write
from renderer.tzolkin.art import colours

_PLINTH = rgb("#BFA77E")


def _pyramid(canvas: Canvas, temple: Temple | None) -> None:
    colour = TEXT if temple is None else colours.TEMPLE[temple]
    for left, top in ((1, 68), (12, 44), (23, 20), (35, 6)):
        canvas.box(left, top, 100 - 2 * left, 94 - top, colour)
    canvas.box(1, 87, 98, 7, mix(colour, INK, 0.25))
    letter = "?" if temple is None else temple.name[0]
    write(canvas, (50, 54), letter, Style(60, colour=INK), "centre")


def _sprout(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    canvas.stroke(path(50, 78, 50, 48), ink, 7)
    canvas.fill(leaf((50, 58), -52, 38, 10), ink)
    canvas.fill(leaf((50, 52), 42, 40, 11), ink)
    canvas.stroke(path(30, 79, 70, 79), ink, 7)


def _pickaxe(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    canvas.stroke(path(27, 77, 63, 35), ink, 9)
    canvas.fill(path(28, 24, 50, 20, 68, 29, 79, 46, 81, 68, 69, 50, 58, 39, 46, 31), ink)


def _set_square(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    canvas.fill(path(24, 18, 24, 78, 84, 78), ink)
    canvas.fill(path(36, 48, 36, 66, 54, 66), ground)


def _eye(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    canvas.fill(leaf((15, 56), 90, 70, 20), ink)
    canvas.disc((50, 56), 13, ground)
    canvas.disc((50, 56), 6, ink)
    for angle in (-36, 0, 36):
        canvas.stroke([polar((50, 58), 30, angle), polar((50, 58), 39, angle)], ink, 6)


def _chevrons(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    for y in (27, 52):
        canvas.stroke(path(28, y + 21, 50, y, 72, y + 21), ink, 11)


def _crops(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    for x in (26, 50, 74):
        canvas.stroke(path(x, 72, x, 46), ink, 6)
        canvas.fill(leaf((x, 54), 0, 34, 8), ink)
    canvas.stroke(path(16, 76, 84, 76), ink, 8)


def _house(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    canvas.fill(path(50, 18, 86, 50, 76, 50, 76, 80, 24, 80, 24, 50, 14, 50), ink)
    canvas.box(42, 55, 16, 26, ground)


def _headstone(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    canvas.box(27, 18, 46, 63, ink, 22)
    canvas.box(27, 50, 46, 25, ink)
    canvas.box(18, 70, 64, 11, ink)
    for y in (39, 52):
        canvas.box(39, y, 22, 6, ground)


def _portico(canvas: Canvas, ink: Colour, ground: Colour) -> None:
    for left, top, height in ((36, 17, 11), (18, 28, 13), (16, 72, 11)):
        canvas.box(left, top, 100 - 2 * left, height, ink)
    for x in (24, 44, 64):
        canvas.box(x, 40, 12, 33, ink)


def _badge(
    canvas: Canvas,
    glyph: Callable[[Canvas, Colour, Colour], None],
    ink: Colour,
    ground: Colour,
    radius: float,
) -> None:
    canvas.box(4, 4, 92, 92, ground, radius)
    glyph(canvas, ink, ground)


def _building(canvas: Canvas) -> None:
    canvas.box(17, 48, 66, 42, CARD)
    canvas.box(8, 84, 84, 10, _PLINTH)
    canvas.box(41, 60, 18, 25, INK)
    canvas.fill(path(30, 10, 70, 10, 97, 54, 3, 54), CLAY)
    for ridge, eaves in ((39, 26), (50, 50), (61, 74)):
        canvas.stroke(path(ridge, 18, eaves, 52), rgb("#9C4120"), 3)
    canvas.box(26, 6, 48, 10, rgb("#F09A62"), 3)


def _monument(canvas: Canvas) -> None:
    canvas.box(29, 2, 42, 80, CARD, 12)
    canvas.box(22, 74, 56, 12, rgb("#D5BD92"))
    canvas.box(14, 85, 72, 12, _PLINTH)
    canvas.disc((50, 24), 12, POINTS)
    canvas.disc((50, 24), 5, CARD)
    for y in (44, 54, 64):
        canvas.box(38, y, 24, 5, rgb("#8A6F4C"))


def _market(canvas: Canvas) -> None:
    arrow = path(6, 20, 60, 20, 60, 4, 96, 29, 60, 54, 60, 38, 6, 38)
    canvas.fill(arrow, HEADING)
    canvas.fill([(100 - x, y + 42) for x, y in arrow], CARD)


def _any_action(canvas: Canvas) -> None:
    tooth = ((37, -15), (49, -9), (49, 9), (37, 15))
    canvas.fill(
        [
            polar(MIDDLE, radius, index * 45 + angle)
            for index in range(8)
            for radius, angle in tooth
        ],
        CARD,
    )
    canvas.fill(shapes.star((50, 51), 31, 14, 5), CLAY)


def _start_marker(canvas: Canvas) -> None:
    for angle in (-58, 58, -29, 29, 0):
        colour = CLAY if abs(angle) == 29 else TECHNOLOGY
        canvas.fill(leaf((50, 66), angle, 64 - abs(angle) / 8, 11), colour)
    canvas.disc((50, 68), 29, INK)
    canvas.disc((50, 68), 26, HEADING)
    write(canvas, (50, 68), "1", Style(48, colour=INK), "centre")


def _sun(canvas: Canvas) -> None:
    canvas.fill(shapes.star(MIDDLE, 50, 33, 10), rgb("#FFA630"))
    canvas.disc(MIDDLE, 28, rgb("#FFE27A"))


def _moon(canvas: Canvas) -> None:
    night = rgb("#3B3F6B")
    canvas.disc(MIDDLE, 46, night)
    canvas.disc((47, 52), 31, rgb("#D5D9F7"))
    canvas.disc((60, 42), 25, night)


def _dummy(canvas: Canvas) -> None:
    canvas.fill(shapes.polygon(MIDDLE, 46, 8, 22.5), rgb("#77716C"))
    for line in (path(35, 35, 65, 65), path(65, 35, 35, 65)):
        canvas.stroke(line, rgb("#322C28"), 10)


def _free_space(canvas: Canvas) -> None:
    canvas.disc(MIDDLE, 49, INK)
    for angle in range(0, 360, 30):
        canvas.stroke(shapes.arc(MIDDLE, 44, angle, angle + 13), WHITE, 5)


def _omen(canvas: Canvas) -> None:
    canvas.fill(shapes.star(MIDDLE, 50, 34, 8), colours.OMEN)
    canvas.disc(MIDDLE, 27, INK)


OMEN = Icon(_omen)
BUILDING = Icon(_building)
MONUMENT = Icon(_monument, width=0.74)
MARKET = Icon(_market)
ANY_ACTION = Icon(_any_action)
START_MARKER = Icon(_start_marker)
LIGHT = Icon(_sun)
DARK = Icon(_moon)
DUMMY = Icon(_dummy)
FREE_SPACE = Icon(_free_space, outlined=False)
TICK = Icon(lambda canvas: canvas.stroke(path(16, 54, 40, 78, 86, 24), MUTED, 15), outlined=False)

TEMPLE: dict[Temple | None, Icon] = {
    temple: Icon(_pyramid, (temple,)) for temple in (*Temple, None)
}
TRACK: dict[Track | None, Icon] = {
    track: Icon(_badge, (glyph, WHITE, TECHNOLOGY, 26))
    for track, glyph in zip(
        (*Track, None), (_sprout, _pickaxe, _set_square, _eye, _chevrons), strict=True
    )
}
KIND: dict[Kind, Icon] = {
    kind: Icon(_badge, (glyph, INK, colour, 14))
    for (kind, colour), glyph in zip(
        colours.KIND.items(), (_crops, _house, _headstone, _portico), strict=True
    )
}
