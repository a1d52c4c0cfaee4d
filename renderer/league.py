"""A season's standings, for a phone."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.language import tr, trc
from renderer.canvas import Canvas
from renderer.fonts import drawable_language, legible
from renderer.ornament import titled
from renderer.palette import FADED, HEADING, MUTED, PANEL, TEXT, mix
from renderer.picture import Picture, encode
from renderer.text import Quiet, Runs, Style, caption, shortened, write

WIDTH, _MARGIN, _TOP, _ROW = 1000, 16, 214, 66
_PLACE, _NAME, _GAMES, _POINTS, _SHARE = 96, 120, 640, 800, 964


class Row(NamedTuple):
    place: int
    name: str
    games: int
    points: str
    share: str
    is_out: bool
    leads: bool


@drawable_language()
def draw(name: str, stage: str, rows: Sequence[Row]) -> Picture:
    canvas = Canvas.blank(WIDTH, _TOP + _ROW * len(rows) + _MARGIN)
    titled(canvas, tr("Standings"), [Quiet(stage)])
    title = shortened(canvas, legible(name, tr("Season")), 40, WIDTH - 48)
    write(canvas, (24, 124), [title], Style(40))
    for x, head in (
        (_GAMES, tr("games")),
        (_POINTS, tr("points")),
        (_SHARE, trc("of the winner's score", "share")),
    ):
        write(canvas, (x, _TOP - 28), head, caption(30), "right", room=150)
    for number, row in enumerate(rows):
        _draw_row(canvas.at(0, _TOP + number * _ROW), row)
    words = "; ".join(f"{entry.place}. {entry.name}, {entry.points}" for entry in rows)
    return Picture(
        "season",
        encode(canvas.image),
        tr("Standings of {name}, {stage}: {rows}.", name=name, stage=stage, rows=words),
    )


def _draw_row(canvas: Canvas, row: Row) -> None:
    leads, middle = row.leads, _ROW / 2 - 3
    fill = mix(PANEL, HEADING, 0.16) if leads else PANEL
    colour = HEADING if leads else FADED if row.is_out else TEXT
    canvas.box(_MARGIN, 0, WIDTH - 2 * _MARGIN, _ROW - 6, fill)
    write(canvas, (_PLACE, middle), str(row.place), Style(36, colour=colour), "right")
    name = shortened(canvas, legible(row.name, tr("Player")), 36, 370 if row.is_out else 450)
    label: Runs = [name, Quiet("  " + trc("a player", "out"))] if row.is_out else [name]
    write(canvas, (_NAME, middle), label, Style(36, colour=colour, quiet_size=30), room=470)
    write(canvas, (_GAMES, middle), str(row.games), caption(34, MUTED), "right")
    write(canvas, (_POINTS, middle), row.points, Style(38, colour=colour), "right")
    write(canvas, (_SHARE, middle), row.share, caption(34, MUTED), "right")
