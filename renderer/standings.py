"""Each player's score as things stand, for a phone and for any game."""

from collections.abc import Sequence

from PIL import Image

from engine.language import tr
from engine.phrasing import capitalised
from engine.standings import Standings
from engine.wording import points
from renderer.canvas import Canvas
from renderer.fonts import Name, legible
from renderer.ornament import heading, stepped, titled, token
from renderer.palette import FADED, HEADING, PANEL, SEATS, TEXT, mix
from renderer.text import Quiet, Runs, Style, caption, shortened, write

WIDTH, MARGIN, TOP = 1000, 16, 96
_INNER, _LABELS = WIDTH - 2 * MARGIN, 280
_HEAD, _ROW, _NOTE, _HEADING = 184, 54, 40, 104


def draw(standings: Standings, names: Sequence[str], date: Runs) -> Image.Image:
    """Draw the standings with a column for each player, the leader's first."""
    scores, prospects = standings.scores, standings.prospects
    sources = [source for source, _ in scores[0].parts]
    notes_top = _HEAD + len(sources) * _ROW + 8
    offer_top = notes_top + len(standings.basis) * _NOTE
    height = offer_top
    if prospects:
        height += _HEADING + len(prospects) * _ROW
    sheet = Canvas.blank(WIDTH, TOP + height + MARGIN)
    titled(sheet, tr("Standings"), date)
    canvas, width = sheet.at(MARGIN, TOP), (_INNER - _LABELS) / len(names)

    shown = [legible(name, SEATS[seat].name) for seat, name in enumerate(names)]
    write(canvas, (12, _HEAD - 46), tr("As things stand"), Style(34), room=_LABELS - 20)
    for place, seat in enumerate(standings.ranking):
        _draw_head(canvas.at(_LABELS + place * width, 0), standings, seat, shown[seat], width - 6)
    for row, source in enumerate(sources):
        figures = [scores[seat].parts[row][1] for seat in standings.ranking]
        _draw_row(canvas.at(0, _HEAD + row * _ROW), capitalised(tr(source)), figures)
    for line, note in enumerate(standings.basis):
        write(canvas, (12, notes_top + 20 + line * _NOTE), note, caption(28), room=_INNER - 24)

    if prospects:
        offer = canvas.at(0, offer_top)
        heading(offer, (4, 32), _INNER - 4, tr("On offer"), [Quiet(standings.on_offer)], 34)
        for place, seat in enumerate(standings.ranking):
            offer.icon(token(seat, shown[seat]), (_LABELS + (place + 0.5) * width - 3, 80), 40)
        for row, (name, each) in enumerate(prospects):
            figures = [each[seat] for seat in standings.ranking]
            _draw_row(offer.at(0, _HEADING + row * _ROW), name, figures, marks_best=True)
    return sheet.image


def _draw_head(canvas: Canvas, standings: Standings, seat: int, name: Name, width: float) -> None:
    colour, height = SEATS[seat].colour, _HEAD - 6
    fill = mix(PANEL, colour, 0.13)
    stepped(canvas, width, height, colour if seat in standings.leaders else fill, step=4)
    stepped(canvas.at(4, 4), width - 8, height - 8, fill, step=4)
    canvas.icon(token(seat, name), (width / 2, 38), 48)
    write(canvas, (width / 2, 84), [shortened(canvas, name, 28, width - 20)], Style(28), "centre")
    total = points(standings.scores[seat].total)
    write(canvas, (width / 2, 136), total, Style(50, colour=colour), "centre", width - 20)


def _draw_row(
    canvas: Canvas, label: str, figures: Sequence[float], marks_best: bool = False
) -> None:
    width, middle = (_INNER - _LABELS) / len(figures), _ROW / 2 - 2
    canvas.box(0, 0, _INNER - 6, _ROW - 4, PANEL)
    write(canvas, (12, middle), label, caption(30, TEXT), room=_LABELS - 20)
    for place, figure in enumerate(figures):
        is_best = marks_best and min(figures) < figure == max(figures)
        style = Style(34, colour=HEADING if is_best else TEXT if figure else FADED)
        at = (_LABELS + (place + 0.5) * width - 3, middle)
        write(canvas, at, points(figure), style, "centre", width - 12)
