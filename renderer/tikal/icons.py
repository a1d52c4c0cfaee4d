"""Tikal's pieces. Each has its own silhouette, so none depends on colour."""

from engine.tikal.components import TREASURES
from renderer import shapes
from renderer.canvas import Canvas, Icon
from renderer.fonts import Name
from renderer.ornament import MIDDLE, token
from renderer.palette import CARD, CLAY, HEADING, INK, SEATS, WHITE, Colour, mix, rgb
from renderer.shapes import path
from renderer.text import Style, write
from renderer.tikal.colours import GOLD, JADE, MASONRY


def _temple(canvas: Canvas, value: int, colour: Colour) -> None:
    for tier, (inset, top) in enumerate(((2, 76), (11, 55), (20, 34))):
        canvas.box(inset, top, 100 - 2 * inset, 21, mix(colour, INK, 0.24 - 0.08 * tier))
    canvas.box(34, 12, 32, 22, colour)
    canvas.box(29, 5, 42, 9, mix(colour, WHITE, 0.35))
    canvas.box(24, 36, 52, 58, mix(colour, WHITE, 0.45), 7)
    write(canvas, (50, 65), str(value), Style(62, colour=INK), "centre", room=54)


def temple(value: int, holder: int | None) -> Icon:
    """Make a temple's icon, in the colour of whoever would score it."""
    return Icon(_temple, (value, MASONRY if holder is None else SEATS[holder].colour))


def _tent(canvas: Canvas, colour: Colour, initial: Name) -> None:
    canvas.stroke(path(42, 3, 50, 16, 58, 3), rgb("#A9642F"), 5)
    canvas.fill(path(50, 12, 99, 92, 1, 92), colour)
    canvas.fill(path(50, 12, 99, 92, 78, 92), mix(colour, INK, 0.25))
    if initial.text:
        write(canvas, (48, 67), [initial], Style(48, colour=INK), "centre")
    else:
        canvas.fill(path(50, 48, 66, 92, 34, 92), INK)


def camp(seat: int, name: Name) -> Icon:
    return Icon(_tent, (SEATS[seat].colour, name.initial))


def _volcano(canvas: Canvas) -> None:
    for centre, radius in (((44, 18), 11), ((58, 12), 12), ((72, 15), 9)):
        canvas.disc(centre, radius, rgb("#8E7E6A"))
    canvas.fill(path(2, 94, 36, 32, 64, 32, 98, 94), rgb("#4A3C31"))
    canvas.fill(
        path(36, 32, 64, 32, 73, 49, 63, 46, 60, 74, 51, 52, 42, 64, 38, 47, 27, 49), rgb("#FF7A3C")
    )
    canvas.fill(shapes.ellipse((50, 32), 28, 9), HEADING)


def _fronds(canvas: Canvas) -> None:
    for angle, length, shade in (
        (-68, 50, 0.5),
        (68, 50, 0.5),
        (-34, 72, 0.35),
        (34, 72, 0.35),
        (0, 86, 0.2),
    ):
        canvas.fill(shapes.leaf((50, 92), angle, length, 10), mix(JADE, INK, shade))


def _crown(canvas: Canvas) -> None:
    canvas.fill(path(10, 84, 2, 22, 30, 48, 50, 10, 70, 48, 98, 22, 90, 84), HEADING)


def _spears(canvas: Canvas) -> None:
    for side in (-1, 1):
        canvas.stroke(path(50 - 40 * side, 92, 50 + 28 * side, 22), rgb("#CB8546"), 10)
        canvas.fill(shapes.leaf((50 + 20 * side, 30), 44 * side, 40, 11), WHITE)


def _chest(canvas: Canvas) -> None:
    canvas.disc(MIDDLE, 48, mix(GOLD, INK, 0.3))
    canvas.disc(MIDDLE, 40, GOLD)
    write(canvas, MIDDLE, "?", Style(70, colour=INK), "centre")


def _amulet(canvas: Canvas) -> None:
    canvas.fill(shapes.star(MIDDLE, 50, 33, 8), GOLD)
    canvas.disc(MIDDLE, 20, CLAY)


def _bowl(canvas: Canvas) -> None:
    canvas.box(32, 72, 36, 16, mix(CLAY, INK, 0.3), 4)
    canvas.fill(shapes.arc((50, 30), 48, 90, 270), CLAY)
    canvas.stroke(path(16, 46, 27, 40, 38, 52, 50, 40, 62, 52, 73, 40, 84, 46), CARD, 5)


def _codex(canvas: Canvas) -> None:
    for leaf, (left, right) in enumerate(((14, 24), (24, 14), (14, 24))):
        x = 4 + 31 * leaf
        canvas.fill(
            path(x, left, x + 31, right, x + 31, right + 64, x, left + 64),
            mix(CARD, INK, 0.25 * (leaf % 2)),
        )
        for y in (40, 62):
            canvas.disc((x + 15, y), 6, rgb("#B5332B"))


def _dagger(canvas: Canvas) -> None:
    canvas.fill(shapes.leaf((30, 70), 45, 94, 16), rgb("#C5D0DC"))
    canvas.stroke(path(10, 90, 34, 66), rgb("#A9642F"), 16)
    canvas.stroke(path(22, 54, 46, 78), GOLD, 9)


def _idol(canvas: Canvas) -> None:
    violet = rgb("#C08BE0")
    canvas.disc((50, 21), 19, violet)
    canvas.fill(path(14, 42, 86, 42, 86, 58, 68, 58, 74, 98, 26, 98, 32, 58, 14, 58), violet)
    for x in (43, 57):
        canvas.disc((x, 20), 4, INK)


def _jar(canvas: Canvas) -> None:
    blue = rgb("#62A8DC")
    canvas.fill(path(28, 4, 72, 4, 62, 32, 38, 32), blue)
    canvas.disc((50, 62), 36, blue)
    canvas.stroke(path(19, 58, 81, 58), CARD, 8)


def _mask(canvas: Canvas) -> None:
    canvas.fill(path(10, 6, 90, 6, 90, 56, 68, 96, 32, 96, 10, 56), JADE)
    for x in (32, 68):
        canvas.fill(shapes.ellipse((x, 38), 24, 15), INK)
    canvas.box(35, 66, 30, 12, INK, 5)


def _necklace(canvas: Canvas) -> None:
    for bead in range(10):
        canvas.disc(shapes.polar((50, 42), 34, 36 * bead), 10, rgb("#FF8F7A"))
    canvas.fill(shapes.polygon((50, 82), 18, 4), WHITE)


BASE_CAMP = Icon(_tent, (CARD, Name("")))
VOLCANO, CROWN, GUARD, BURIED = map(Icon, (_volcano, _crown, _spears, _chest))
JUNGLE = Icon(_fronds, outlined=False)
_PAINTERS = (_amulet, _bowl, _codex, _dagger, _idol, _jar, _mask, _necklace)
TREASURE = dict(zip(TREASURES, map(Icon, _PAINTERS), strict=True))


def party(seat: int, strength: int) -> Icon:
    """Make an icon of a seat's shape, with its strength in place of its initial."""
    return token(seat, Name(str(strength)), whole=True)
