"""The four technology tracks."""

from typing import NamedTuple

from engine.language import tr
from engine.tzolkin.model import components as printed
from engine.tzolkin.model.pieces import Track
from engine.tzolkin.wording.glossary import tolls
from renderer.canvas import Canvas
from renderer.ornament import piece
from renderer.palette import CLAY, PANEL, TECHNOLOGY, mix
from renderer.shapes import path
from renderer.text import Quiet, Runs, Style, caption, filled, write
from renderer.tzolkin.art import board_icons as icons
from renderer.tzolkin.art.goods_icons import ANY_BLOCK, CORN, GOLD, SKULL, STONE, WOOD, vp
from renderer.tzolkin.parts.scene import Scene
from renderer.tzolkin.parts.spaces import pay

_ANY_TEMPLE = icons.TEMPLE[None]
_JUNGLE = printed.JUNGLE_EXTRA_CORN
_HEADER = 20
_ROW = 84


def _levels() -> dict[Track, tuple[tuple[Runs, str], ...]]:
    """Return what each level and the bonus give, and a caption for each."""
    return {
        Track.AGRICULTURE: (
            ([f"+{_JUNGLE[1]}", CORN], tr("in the jungle")),
            (
                [f"+{printed.FISHING_EXTRA_CORN[2]}", CORN, Quiet(" " + tr("fishing"))],
                tr("no tile needed"),
            ),
            (
                filled(tr("{goods} more"), goods=[f"+{_JUNGLE[3] - _JUNGLE[2]}", CORN]),
                tr("in the jungle"),
            ),
            (["+1", _ANY_TEMPLE], tr("any temple")),
        ),
        Track.EXTRACTION: (
            ([f"+{printed.EXTRA_WOOD[1]}", WOOD], tr("jungle and Y1")),
            ([f"+{printed.EXTRA_STONE[2]}", STONE], tr("at Yaxchilan")),
            ([f"+{printed.EXTRA_GOLD[3]}", GOLD], tr("at Yaxchilan")),
            ([ANY_BLOCK] * printed.EXTRACTION_BONUS_BLOCKS, tr("any blocks")),
        ),
        Track.ARCHITECTURE: (
            ([f"+{printed.ARCHITECTURE_CORN[1]}", CORN], tr("per building")),
            (["+", vp(printed.ARCHITECTURE_VP[2])], tr("per building")),
            (
                filled(
                    tr("{goods} off"), str, goods=[str(printed.ARCHITECTURE_DISCOUNT[3]), ANY_BLOCK]
                ),
                tr("per building"),
            ),
            ([vp(printed.ARCHITECTURE_BONUS_VP)], tr("at once")),
        ),
        Track.THEOLOGY: (
            (
                [tr("+{spaces_ahead} space", spaces_ahead=printed.THEOLOGY_SPACES_AHEAD[1])],
                tr("Chichen Itza"),
            ),
            ([pay(printed.THEOLOGY_CLIMB_BLOCKS, ANY_BLOCK), _ANY_TEMPLE], tr("after offering")),
            ([f"+{printed.EXTRA_SKULLS[3]}", SKULL], tr("at Yaxchilan")),
            ([str(printed.THEOLOGY_BONUS_SKULLS), SKULL], tr("at once")),
        ),
    }


class Layout(NamedTuple):
    """The tracks' geometry. The origin is at the left, level with the column headings."""

    width: float

    @property
    def column(self) -> float:
        return self.width / 5

    @property
    def height(self) -> float:
        return _HEADER + len(Track) * (_ROW + 4) - 4

    def row(self, canvas: Canvas, track: Track) -> Canvas:
        return canvas.at(0, _HEADER + track * (_ROW + 4))

    def centre(self, level: int) -> float:
        return self.column * (level + 0.5) - 2


_RAIL = 68


def draw_tracks(canvas: Canvas, layout: Layout) -> None:
    cell = mix(PANEL, TECHNOLOGY, 0.16)
    for track in Track:
        row = layout.row(canvas, track)
        row.box(0, 0, layout.column - 4, _ROW, mix(PANEL, TECHNOLOGY, 0.34), 8)
        row.icon(icons.TRACK[track], (layout.centre(0), 16), 24)
        for level in range(1, printed.TOP_LEVEL + 2):
            fill = mix(PANEL, CLAY, 0.1) if level > printed.TOP_LEVEL else cell
            row.box(level * layout.column, 0, layout.column - 4, _ROW, fill, 8)
        stops = [layout.centre(level) for level in range(printed.TOP_LEVEL + 1)]
        row.stroke(path(stops[0], _RAIL, stops[-1], _RAIL), TECHNOLOGY, 3)
        for x in stops:
            row.disc((x, _RAIL), 5.5, TECHNOLOGY)


def _draw_words(canvas: Canvas, layout: Layout) -> None:
    room = layout.column - 8
    for track, levels in _levels().items():
        row = layout.row(canvas, track)
        write(row, (layout.centre(0), 41), track.title, Style(19), "centre", room)
        for level, (gift, where) in enumerate(levels, 1):
            is_bonus, x = level > printed.TOP_LEVEL, layout.centre(level)
            write(
                row, (x, 30 if is_bonus else 18), gift, Style(21, 27, quiet_size=17), "centre", room
            )
            write(row, (x, 55 if is_bonus else 42), where, caption(17), "centre", room)


def _draw_prices(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    customs, room = scene.reader.customs, layout.column - 8
    for level in range(1, len(printed.ADVANCE_BLOCKS) + 1):
        bonus = tr("Any bonus") + " " if customs.may_choose_bonus() else tr("Bonus") + " "
        name = bonus if level > printed.TOP_LEVEL else tr("Level {level}", level=level) + " "
        blocks = customs.advance_price(level - 1)
        price = pay(blocks, ANY_BLOCK) if blocks else Quiet(tr("free"))
        write(canvas, (layout.centre(level), 0), [name, price], Style(18, 27), "centre", room)
        for track in Track:
            if tolls.on_level(scene.reader, track, level):
                corner = (level + 1) * layout.column - 11, 2
                layout.row(canvas, track).icon(icons.OMEN, corner, 20)


def draw_play(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    _draw_words(canvas, layout)
    _draw_prices(canvas, scene, layout)
    players = scene.position.players
    pitch = min(28, (layout.column - 8) / max(4, len(players)))
    for track in Track:
        for seat, player in enumerate(players):
            level = player.tech[track]
            sharing = [other for other, rival in enumerate(players) if rival.tech[track] == level]
            x = layout.centre(level) + (sharing.index(seat) - (len(sharing) - 1) / 2) * pitch
            changed = scene.changes.seat == seat and track in scene.changes.tracks
            piece(layout.row(canvas, track), scene.tokens[seat], (x, _RAIL), pitch * 0.94, changed)
