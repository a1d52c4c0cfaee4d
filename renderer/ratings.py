"""One person's ratings over time, with a line for each game."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from engine.language import tr
from engine.phrasing import commas
from renderer.canvas import Canvas
from renderer.chart import marks_between, spread
from renderer.fonts import drawable_language, legible
from renderer.ornament import panel, titled
from renderer.palette import FADED, LINE, SEATS
from renderer.picture import Picture, encode
from renderer.text import Style, caption, shortened, write

WIDTH, _HEIGHT = 1000, 800
_LEFT, _RIGHT, _TOP, _BOTTOM = 120, 840, 130, 640
_RUN_UP = 0.06
"""The share of the chart's width that lies before the first game."""


@drawable_language()
def draw(
    name: str, games: Mapping[str, Sequence[tuple[float, float]]], first_rating: float
) -> Picture:
    """Chart the time of each game and the rating after it. A game keeps its colour if unplayed."""
    canvas = Canvas.blank(WIDTH, _HEIGHT)
    titled(canvas, tr("Ratings"), [shortened(canvas, legible(name, tr("Player")), 34, 560)])
    panel(canvas.at(16, 96), WIDTH - 32, 626)
    times, ratings = zip(*(point for line in games.values() for point in line), strict=True)
    first, last = min(times), max(times)
    marks = marks_between(min(first_rating, *ratings) - 1, max(first_rating, *ratings) + 1)

    def x(moment: float) -> float:
        share = (moment - first) / (last - first) if last > first else 1
        return _LEFT + (_RIGHT - _LEFT) * (_RUN_UP + share * (1 - _RUN_UP))

    def y(rating: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (rating - marks[0]) / (marks[-1] - marks[0])

    for mark in marks:
        canvas.box(_LEFT, y(mark) - 1, _RIGHT - _LEFT, 2, FADED if mark == first_rating else LINE)
        write(canvas, (_LEFT - 12, y(mark)), str(mark), caption(28), "right")
    write(canvas, (_RIGHT, _BOTTOM + 40), _date(last), caption(28), "right")
    if _date(first) != _date(last):
        write(canvas, (_LEFT, _BOTTOM + 40), _date(first), caption(28))

    colours = {title: seat.colour for title, seat in zip(games, SEATS, strict=False)}
    played = sorted(filter(games.get, games), key=lambda title: -games[title][-1][1])
    heights, legend_x = spread([y(games[title][-1][1]) for title in played]), 30.0
    for title, height in zip(played, heights, strict=True):
        line, colour = [(x(at), y(rating)) for at, rating in games[title]], colours[title]
        start = (
            _LEFT if first == last else line[0][0] - (_RIGHT - _LEFT) * _RUN_UP,
            y(first_rating),
        )
        canvas.stroke([line[-1], (_RIGHT, line[-1][1]), (_RIGHT + 24, height)], colour, 2)
        canvas.stroke([start, *line], colour, 6)
        label = str(round(games[title][-1][1]))
        write(canvas, (_RIGHT + 32, height), label, Style(36, colour=colour))
        legend_x += write(canvas, (legend_x, 762), title, Style(36, colour=colour)) + 48

    now = commas(f"{title} {round(games[title][-1][1])}" for title in played)
    return Picture(
        "ratings",
        encode(canvas.image),
        tr("A chart of {name}'s ratings, now {now}.", name=name, now=now),
    )


def _date(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).date().isoformat()
