"""Every player's score, round by round, for any game."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from engine.language import tr
from engine.phrasing import commas
from engine.wording import points
from renderer.canvas import Canvas
from renderer.fonts import drawable_language, legible
from renderer.ornament import panel, titled, token
from renderer.palette import FADED, LINE, SEATS
from renderer.picture import Picture, encode
from renderer.text import Quiet, Runs, Style, caption, shortened, write

WIDTH, _LEGEND_ROW = 1000, 52
_LEFT, _RIGHT, _TOP, _BOTTOM = 100, 800, 130, 640
_LABEL_GAP = 50


class Timeline(NamedTuple):
    """When each row of a chart was, in the unit that its game counts in."""

    unit: str
    dates: Sequence[int]


@drawable_language()
def draw(rows: Sequence[Sequence[float]], names: Sequence[str], timeline: Timeline) -> Picture:
    """Chart the scores, given a row for the start of each round and one for the end."""
    low, high = min(map(min, rows)), max(map(max, rows))
    marks = marks_between(min(0, low), max(1, high))
    title = tr("Scores by day") if timeline.unit == "day" else tr("Scores by round")
    return _chart(title, tr("as things stood"), rows, names, timeline, marks)


@drawable_language()
def expected(rows: Sequence[Sequence[float]], names: Sequence[str], timeline: Timeline) -> Picture:
    """Chart the final score that each player could expect after their turn, a row per round."""
    low, high = min(map(min, rows)), max(map(max, rows))
    marks = marks_between(low, max(high, low + 1))
    return _chart(tr("Expected final scores"), tr("with good play"), rows, names, timeline, marks)


def _chart(
    title: str,
    remark: str,
    rows: Sequence[Sequence[float]],
    names: Sequence[str],
    timeline: Timeline,
    marks: range,
) -> Picture:
    canvas = Canvas.blank(WIDTH, 760 + _LEGEND_ROW * math.ceil(len(names) / 2))
    titled(canvas, title, [Quiet(remark)])
    panel(canvas.at(16, 96), WIDTH - 32, 626)

    first, last = timeline.dates[0], timeline.dates[-1]

    def x(date: int) -> float:
        return _LEFT + (_RIGHT - _LEFT) * (date - first) / max(1, last - first)

    def y(score: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (score - marks[0]) / (marks[-1] - marks[0])

    for level in marks:
        canvas.box(_LEFT, y(level) - 1, _RIGHT - _LEFT, 2, LINE if level else FADED)
        write(canvas, (_LEFT - 12, y(level)), points(level), caption(28), "right")
    for date in range(first, last + 1):
        if last - first < 10 or date % 5 == 0:
            canvas.box(x(date) - 1, _BOTTOM, 2, 12, FADED)
            write(canvas, (x(date), _BOTTOM + 40), str(date), caption(28), "centre")
    write(
        canvas,
        (WIDTH - 40, _BOTTOM + 40),
        tr("day") if timeline.unit == "day" else tr("round"),
        caption(28),
        "right",
    )

    ranking = sorted(range(len(names)), key=lambda seat: -rows[-1][seat])
    heights = spread([y(rows[-1][seat]) for seat in ranking])
    for place, seat in reversed(list(enumerate(ranking))):
        name, colour = legible(names[seat], SEATS[seat].name), SEATS[seat].colour
        line = [(x(date), y(row[seat])) for date, row in zip(timeline.dates, rows, strict=True)]
        canvas.stroke([line[-1], (_RIGHT + 34, heights[place])], colour, 2)
        canvas.stroke(line, colour, 6)
        label: Runs = [token(seat, name), " " + points(rows[-1][seat])]
        write(canvas, (_RIGHT + 18, heights[place]), label, Style(32, 44, colour), room=160)
        entry: Runs = [token(seat, name), " ", shortened(canvas, name, 32, 400)]
        write(canvas, (30 + place % 2 * 480, 764 + place // 2 * _LEGEND_ROW), entry, Style(32, 44))

    finals = commas(f"{names[seat]} {points(rows[-1][seat])}" for seat in ranking)
    return Picture(
        "chart",
        encode(canvas.image),
        tr("A chart. {title}, ending {finals}.", title=title, finals=finals),
    )


def marks_between(low: float, high: float) -> range:
    step = next((size for size in (1, 2, 5, 10, 20, 25, 50) if (high - low) / size <= 6), 100)
    return range(math.floor(low / step) * step, math.ceil(high / step) * step + 1, step)


def spread(heights: list[float]) -> list[float]:
    """Move the labels' heights, given top first, apart until no labels overlap."""
    for index in range(1, len(heights)):
        heights[index] = max(heights[index], heights[index - 1] + _LABEL_GAP)
    return [
        min(height, _BOTTOM - 10 - _LABEL_GAP * (len(heights) - 1 - index))
        for index, height in enumerate(heights)
    ]
