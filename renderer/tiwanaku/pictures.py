"""Each picture of Tiwanaku by name, with its alt text. All are drawn at a phone's width."""

from collections.abc import Collection, Sequence

from msgspec import UNSET
from msgspec.structs import replace
from PIL import Image

from engine.language import Translated, mark, tr, trc, trnc
from engine.tiwanaku.components import CROPS, ROWS, TERRAINS
from engine.tiwanaku.events import AnyEvent, Guessed, Moved
from engine.tiwanaku.state import Position, View
from engine.tiwanaku.wording import status
from engine.wording import points
from renderer import film, mosaic, standings
from renderer.canvas import Canvas, Icon
from renderer.fonts import Name, drawable_language, legible
from renderer.ornament import SPARK, panel, stepped, titled, token
from renderer.palette import BACKGROUND, FADED, HEADING, HIGHLIGHT, PANEL, SEATS, mix
from renderer.picture import Palette, Picture, UnknownPart, encode
from renderer.text import Quiet, Runs, Style, caption, shortened, write
from renderer.tiwanaku import icons

PARTS = Translated(
    {
        "board": mark("Whole board"),
        "standings": mark("Standings"),
        "icons": mark("What the icons mean"),
    }
)
AT_HAND = ()
ICONS: dict[str, Icon] = {}

WIDTH, MARGIN, TOP = 1000, 16, 92
INNER = WIDTH - 2 * MARGIN
_AXIS, _RESERVE, _MAT = 40, 76, 130
_LARGEST_CELL = 160
_ROUND_MS = 700


@drawable_language()
def draw(
    part: str, view: View, names: Sequence[str], recent: Sequence[Sequence[AnyEvent]] = ()
) -> Picture:
    if part not in PARTS:
        raise UnknownPart(f"the parts are {', '.join(PARTS)}")
    if part == "icons":
        return Picture(
            part, encode(_key()), tr("A key to the icons. The board in words needs none.")
        )
    if part == "standings":
        image = standings.draw(status.standings(view), names, status.when(view))
        return Picture(part, encode(image), in_words(part, view, names))
    image = paint(view, names, recent, mosaic.fitted(__package__))
    return Picture(part, encode(image), status.describe(view, names))


def parts(view: View) -> dict[str, str]:
    return dict(PARTS)


def as_drawn(view: View) -> View:
    return replace(view, seat=None)


def in_words(part: str, view: View, names: Sequence[str]) -> str:
    return status.standings(view).in_full(names) if part == "standings" else ""


@drawable_language()
def movie(views: Sequence[View], names: Sequence[str]) -> bytes:
    return film.slides(lambda view: paint(view, names), views, _ROUND_MS)


def paint(
    view: View,
    names: Sequence[str],
    recent: Sequence[Sequence[AnyEvent]] = (),
    palette: Palette | None = None,
) -> Image.Image:
    position, columns = view.position, view.position.grid.columns
    shown = [legible(name, SEATS[seat].name) for seat, name in enumerate(names)]
    size = min(_LARGEST_CELL, (INNER - _AXIS) // columns)
    below = TOP + _AXIS + ROWS * size + 12
    canvas = mosaic.blank(WIDTH, below + _RESERVE + len(names) * _MAT + MARGIN, palette)
    titled(canvas, tr("Tiwanaku"), status.when(view))

    changed = {
        event.cell for event in (recent[-1] if recent else ()) if isinstance(event, Moved | Guessed)
    }
    corner = canvas.at((WIDTH + _AXIS - columns * size) // 2, TOP + _AXIS)
    _draw_grid(corner, view, shown, size, changed)
    _draw_reserve(canvas.at(MARGIN, below), position)
    for seat, name in enumerate(shown):
        _draw_mat(canvas.at(MARGIN, below + _RESERVE + seat * _MAT), position, seat, name)
    return canvas.image


def _draw_grid(
    canvas: Canvas,
    view: View,
    names: list[Name],
    size: int,
    changed: Collection[str | None],
) -> None:
    position, board, marks = view.position, view.position.grid, dict(view.marks)
    for cell, name in enumerate(board.names):
        row, column = divmod(cell, board.columns)
        square = canvas.at(column * size, row * size, size / 100)
        _draw_ground(square, position, cell)
        _draw_pieces(square.at(0, -12 if name in marks else 0), position, cell, names)
        if name in marks:
            _draw_marks(square, marks[name])
        if name in changed:
            square.outline([(5, 5), (95, 5), (95, 95), (5, 95)], HIGHLIGHT, 4)
            square.icon(SPARK, (85, 15), 28)
        if row == 0:
            write(
                canvas, ((column + 0.5) * size, -22), name[0], Style(34, colour=HEADING), "centre"
            )
        if column == 0:
            write(canvas, (-22, (row + 0.5) * size), name[1], Style(34, colour=HEADING), "centre")


def _draw_ground(square: Canvas, position: Position, cell: int) -> None:
    """Draw a cell's terrain, with a thin seam within a region and a thick one at its border."""
    board, terrain = position.grid, position.terrain[cell]
    if terrain is None:
        square.box(2, 2, 96, 96, PANEL)
        write(square, (50, 50), board.names[cell], caption(30, FADED), "centre")
        return
    square.patch(icons.ground, terrain)
    joined = {other - cell for other in board.sides[cell] if position.terrain[other] == terrain}
    sides = [(x + y * board.columns in joined, x, y) for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1))]
    for is_joined, across, down in sorted(sides, reverse=True):
        seam = 1 if is_joined else 3.5
        width, height = (seam, 100) if across else (100, seam)
        colour = mix(icons.GROUND[terrain], BACKGROUND, 0.35 if is_joined else 1)
        left = 100 - seam if across > 0 else 0
        top = 100 - seam if down > 0 else 0
        square.box(left, top, width, height, colour)


def _draw_pieces(square: Canvas, position: Position, cell: int, names: list[Name]) -> None:
    crop, seat = (position.solution or position.crops)[cell], position.pawn_at(cell)
    is_shared = crop and seat is not None
    if crop:
        icon = icons.crop(crop, is_faint=not position.crops[cell])
        square.icon(icon, (39, 38) if is_shared else (50, 47), 64 if is_shared else 74)
    if seat is not None:
        square.icon(token(seat, names[seat]), (74, 74) if crop else (50, 50), 44 if crop else 62)


def _draw_marks(square: Canvas, crops: str) -> None:
    """Write the marked crops on a strip along the cell's foot, clear of a pawn and of its name."""
    width = 17 * len(crops) + 8
    square.box(50 - width / 2, 69, width, 27, BACKGROUND)
    for index, crop in enumerate(crops):
        x = 50 + 17 * (index - (len(crops) - 1) / 2)
        write(square, (x, 82), crop, Style(28, colour=HEADING), "centre")


def _draw_reserve(canvas: Canvas, position: Position) -> None:
    panel(canvas, INNER, _RESERVE - 8)
    write(canvas, (16, 34), tr("Reserve"), caption(30), room=126)
    for index, (terrain, name) in enumerate(TERRAINS.items()):
        runs: Runs = [icons.TERRAIN[terrain], f" {position.reserve[index]}", Quiet(f" {name}")]
        write(canvas, (150 + index * 204, 34), runs, Style(36, 46, quiet_size=28), room=196)


def _draw_mat(canvas: Canvas, position: Position, seat: int, name: Name) -> None:
    player, colour, height = position.players[seat], SEATS[seat].colour, _MAT - 6
    fill = mix(PANEL, colour, 0.13)
    stands_out = seat in position.winners if position.phase == "over" else seat == position.seat
    stepped(canvas, INNER, height, colour if stands_out else fill, step=4)
    stepped(canvas.at(3, 3), INNER - 6, height - 6, fill, step=4)
    pawn = token(seat, name)
    write(canvas, (12, 32), [pawn, " ", shortened(canvas, name, 32, 330)], Style(32, 42))
    stock: Runs = (
        [Quiet(trc("a player", "out"))]
        if player.is_out
        else [Quiet(tr("stock") + " "), *[pawn] * player.stock]
    )
    if position.phase != "over" and (player.is_out or player.stock):
        write(canvas, (440, 32), stock, Style(28, 32), room=290)
    remark = (
        " " + trnc("after a score", "point", "points", player.score)
        if position.par is UNSET
        else " · " + tr("par {par}", par=points(position.par))
    )
    score: Runs = [points(player.score), Quiet(remark)]
    write(canvas, (INNER - 14, 32), score, Style(38, colour=colour, quiet_size=28), "right", 216)

    for index, (terrain, step) in enumerate(zip(TERRAINS, player.tracks, strict=True)):
        track = canvas.at(14 + index * 160, 88)
        write(track, (0, 0), [icons.TERRAIN[terrain], f" {step}"], Style(32, 38))
        for rung in range(position.top):
            track.box(
                76 + rung * 12,
                10 - 5 * rung,
                9,
                8 + 5 * rung,
                colour if rung < step else mix(fill, colour, 0.25),
            )
    tokens = [icons.crop(crop) if crop in player.tokens else icons.NO_TOKEN for crop in CROPS]
    write(canvas, (INNER - 10, 86), tokens, Style(30, 52), "right")


def _key() -> Image.Image:
    entries: list[tuple[Icon, str]] = [
        *((icons.TERRAIN[terrain], name) for terrain, name in TERRAINS.items()),
        (token(0, Name(SEATS[0].name)), tr("a pawn")),
        (SPARK, tr("just changed")),
        *((icons.crop(value), name) for value, name in CROPS.items()),
        (icons.crop(3, is_faint=True), tr("never divined")),
    ]
    canvas = Canvas.blank(WIDTH, TOP + 84 * 6 + MARGIN)
    titled(canvas, tr("Icons"), "")
    for index, (icon, meaning) in enumerate(entries):
        write(
            canvas,
            (24 + index // 6 * 480, TOP + 44 + index % 6 * 84),
            [icon, Quiet(f"  {meaning}")],
            Style(36, 70),
            room=468,
        )
    return canvas.image
