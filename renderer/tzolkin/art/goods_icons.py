"""Icons for what players own. Each has its own silhouette, so none depends on colour."""

from engine.language import tr
from renderer import shapes
from renderer.canvas import Canvas, Icon
from renderer.ornament import MIDDLE
from renderer.palette import CARD, CLAY, INK, POINTS, TECHNOLOGY, WHITE, rgb
from renderer.shapes import Point, Points, leaf, path
from renderer.text import Style, write

_KERNEL, _KERNEL_LINE = rgb("#FFD84D"), rgb("#D99A1C")


def _corn(canvas: Canvas) -> None:
    def tilted(points: Points) -> list[Point]:
        return [(50 + 0.96 * (x - 50) - 0.28 * (y - 50), 50 + 0.28 * (x - 50) + 0.96 * (y - 50))
                for x, y in points]  # fmt: skip

    canvas.fill(tilted(shapes.rounded(33, 1, 34, 80, 17)), _KERNEL)
    for y in range(14, 74, 11):
        canvas.stroke(tilted(path(35, y, 65, y)), _KERNEL_LINE, 2.4)
    for x in (44, 56):
        canvas.stroke(tilted(path(x, 4, x, 78)), _KERNEL_LINE, 2.4)
    canvas.fill(tilted(leaf((52, 99), -27, 68, 13)), rgb("#3F9A4C"))
    canvas.fill(tilted(leaf((48, 99), 28, 66, 13)), rgb("#6CC55F"))


def _wood(canvas: Canvas) -> None:
    bark, grain, cut = rgb("#74401B"), rgb("#B9793C"), rgb("#F0C58A")
    canvas.stroke(path(27, 67, 76, 34), rgb("#A9642F"), 42)
    canvas.stroke(path(38, 44, 74, 20), rgb("#CB8546"), 7)
    canvas.stroke(path(52, 62, 84, 40), bark, 4)
    canvas.stroke(path(50, 49, 68, 37), bark, 4)
    for radius, colour in ((24, bark), (20, cut), (13, grain), (9.5, cut), (4, grain)):
        canvas.disc((26, 67), radius, colour)


def _stone(canvas: Canvas) -> None:
    canvas.fill(path(5, 66, 16, 28, 48, 11, 80, 22, 96, 60, 78, 88, 26, 90), rgb("#99A2AB"))
    canvas.fill(path(16, 28, 48, 11, 80, 22, 64, 46, 32, 49), rgb("#DDE2E6"))
    canvas.fill(path(80, 22, 96, 60, 78, 88, 64, 46), rgb("#6E7782"))
    canvas.fill(path(5, 66, 16, 28, 32, 49, 26, 90), rgb("#B7BFC6"))


def _gold(canvas: Canvas) -> None:
    canvas.fill(path(2, 80, 16, 42, 32, 24, 84, 24, 99, 62, 82, 80), rgb("#CB7A0C"))
    canvas.fill(path(2, 80, 16, 42, 70, 42, 82, 80), rgb("#FFB21E"))
    canvas.fill(path(16, 42, 32, 24, 84, 24, 70, 42), rgb("#FFEB9E"))
    for gleam in (path(25, 52, 19, 70), path(36, 52, 33, 61)):
        canvas.stroke(gleam, rgb("#FFF6D2"), 5)


def _any_block(canvas: Canvas) -> None:
    corners = shapes.polygon(MIDDLE, 49, 6, -60) * 2
    for side, code in enumerate(("#FFC23C", "#A7B0B9", "#B9723A")):
        canvas.fill([*corners[2 * side : 2 * side + 3], MIDDLE], rgb(code))
    canvas.disc(MIDDLE, 25, INK)
    write(canvas, MIDDLE, "?", Style(46, colour=WHITE), "centre")


def _skull(canvas: Canvas) -> None:
    crystal, hollow = rgb("#BDEFFA"), rgb("#17455E")
    canvas.fill(shapes.ellipse((50, 41), 80, 76), crystal)
    canvas.box(28, 58, 44, 38, crystal, 10)
    canvas.stroke(shapes.arc((50, 41), 30, -62, -18), WHITE, 6)
    for x in (34, 66):
        canvas.fill(shapes.ellipse((x, 47), 22, 24), hollow)
    canvas.fill(path(50, 58, 57, 72, 43, 72), hollow)
    for x in (39, 50, 61):
        canvas.stroke(path(x, 82, x, 95), hollow, 3.4)


def _points(canvas: Canvas, label: str) -> None:
    canvas.fill(shapes.star(MIDDLE, 51, 44, 12), rgb("#C99BE6"))
    canvas.disc(MIDDLE, 41, POINTS)
    size = 66 if len(label) == 1 else 55 if label.isdigit() else 46
    write(canvas, MIDDLE, label, Style(size, colour=WHITE), "centre", 76)


def _worker(canvas: Canvas, is_new: bool) -> None:
    figure = canvas.at(40 if is_new else 50, 0)
    for angle in (-42, 0, 42):
        figure.fill(leaf((0, 34), angle, 34, 7), CLAY if angle else TECHNOLOGY)
    side = path(13, 52, 33, 68, 27, 77, 18, 72, 24, 97)
    figure.fill(side + [(-x, y) for x, y in reversed(side)], CARD)
    figure.disc((0, 39), 17, CARD)
    if is_new:
        canvas.disc((76, 68), 24, INK)
        canvas.disc((76, 68), 21, rgb("#2F9B4B"))
        canvas.box(63, 64, 26, 8, WHITE)
        canvas.box(72, 55, 8, 26, WHITE)


def _food(canvas: Canvas) -> None:
    for centre in ((29, 40), (71, 40), (50, 31)):
        canvas.disc(centre, 18, _KERNEL_LINE)
        canvas.disc(centre, 15, _KERNEL)
    canvas.fill(shapes.arc((50, 44), 47, 90, 270), CLAY)
    canvas.box(32, 84, 36, 10, rgb("#A8461F"))
    half = path(17, 66, 28, 66, 28, 57, 42, 57, 42, 68)
    canvas.stroke(half + [(100 - x, y) for x, y in reversed(half)], CARD, 4.5)


def _corn_tile(canvas: Canvas) -> None:
    canvas.box(5, 5, 90, 90, rgb("#F8E9B4"), 12)
    canvas.icon(CORN, MIDDLE, 74)


def _wood_tile(canvas: Canvas) -> None:
    canvas.box(5, 5, 90, 90, rgb("#8FD694"), 12)
    canvas.box(10, 10, 80, 80, rgb("#25743F"), 8)
    canvas.icon(WOOD, MIDDLE, 68)


def _bare_field(canvas: Canvas) -> None:
    canvas.outline(shapes.rounded(10, 10, 80, 80, 12), rgb("#5E8566"), 5)
    canvas.stroke(path(38, 50, 62, 50), rgb("#5E8566"), 6)


def _temple_goods(canvas: Canvas) -> None:
    canvas.icon(WOOD, (32, 34), 54)
    canvas.icon(STONE, (70, 38), 52)
    canvas.icon(GOLD, (50, 70), 56)


CORN = Icon(_corn, width=0.8)
WOOD = Icon(_wood)
STONE = Icon(_stone)
GOLD = Icon(_gold)
SKULL = Icon(_skull, width=0.86)
GOODS = {"corn": CORN, "wood": WOOD, "stone": STONE, "gold": GOLD, "skulls": SKULL}
ANY_BLOCK = Icon(_any_block)
TEMPLE_GOODS = Icon(_temple_goods)
WORKER = Icon(_worker, (False,), width=0.8)
NEW_WORKER = Icon(_worker, (True,), width=0.95)
FOOD = Icon(_food)
CORN_TILE = Icon(_corn_tile)
WOOD_TILE = Icon(_wood_tile)
BARE_FIELD = Icon(_bare_field, outlined=False)


def vp(points: int | None = None) -> Icon:
    return Icon(_points, (tr("VP") if points is None else str(points),))
