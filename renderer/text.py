"""Lines of words and icons that always fit the room they are given."""

import re
from collections.abc import Callable, Sequence
from string import Formatter
from typing import Literal, NamedTuple, TypeAlias

from engine.matching.glossary import JAPANESE
from renderer.canvas import Canvas, Icon
from renderer.fonts import Face, Name, face_for
from renderer.palette import MUTED, PAYMENT, TEXT, WHITE, Colour
from renderer.shapes import Point

Align: TypeAlias = Literal["left", "centre", "right"]

_OFFSETS = {"left": 0, "centre": 0.5, "right": 1}
_SHRINKING = (1, 0.94, 0.88, 0.82, 0.76, 0.7, 0.64, 0.58, 0.52)
_ICON_GAP = 0.13


class Style(NamedTuple):
    size: float
    icon: float = 0
    """The icons' size, if not the usual for the text."""
    colour: Colour = TEXT
    face: Face = "bold"
    quiet: Colour = MUTED
    quiet_size: float = 0

    @property
    def icon_size(self) -> float:
        return self.icon or self.size * 1.3

    def scaled(self, by: float) -> "Style":
        return self._replace(
            size=self.size * by, icon=self.icon * by, quiet_size=self.quiet_size * by
        )


def caption(size: float, colour: Colour = MUTED) -> Style:
    return Style(size, colour=colour, face="regular")


class Quiet(NamedTuple):
    """Lighter words among bold ones."""

    text: str


class Tinted(NamedTuple):
    text: str
    colour: Colour


class Pay(NamedTuple):
    """A red pill, for something paid."""

    runs: "Runs"


Run: TypeAlias = str | Quiet | Tinted | Name | Icon | Pay
Runs: TypeAlias = Sequence[Run]


def filled(
    message: str, kind: Callable[[str], Run] = Quiet, /, **places: Run | list[Run]
) -> list[Run]:
    """Put icons or other runs in the places of a translated message. Its words become `kind`."""
    runs: list[Run] = []
    for words, place, _, _ in Formatter().parse(message):
        if words:
            runs.append(kind(words))
        if place:
            filling = places[place]
            runs += filling if isinstance(filling, list) else [filling]
    return runs


def breakable(text: str) -> list[str]:
    """Split text wherever a line may end: after a space, or after a Japanese character."""
    return re.findall(f"(?:[{JAPANESE}]|[^\\s{JAPANESE}]+)[、。\uff09]*\\s*", text)


def _words(run: str | Quiet | Tinted | Name, style: Style) -> tuple[str, float, Colour, Face]:
    match run:
        case Quiet(text):
            return text, style.quiet_size or style.size, style.quiet, face_for(text, "regular")
        case Tinted(text, colour):
            return text, style.size, colour, face_for(text, style.face)
        case Name(text, face):
            return text, style.size, style.colour, face
        case _:
            return run, style.size, style.colour, face_for(run, style.face)


def _in_pill(style: Style) -> Style:
    return Style(min(style.size, style.icon_size * 0.72), style.icon_size * 0.8, WHITE)


def _width(canvas: Canvas, run: Run, style: Style) -> float:
    if isinstance(run, Icon):
        return style.icon_size * (run.width + _ICON_GAP)
    if isinstance(run, Pay):
        return measure(canvas, run.runs, _in_pill(style)) + style.icon_size * 0.5
    text, size, _, face = _words(run, style)
    return canvas.text_width(text, size, face)


def measure(canvas: Canvas, runs: Runs, style: Style) -> float:
    return sum(_width(canvas, run, style) for run in runs)


def write(
    canvas: Canvas, at: Point, runs: Runs, style: Style, align: Align = "left", room: float = 1e9
) -> float:
    """Draw a line, shrunk or cut short if it is wider than `room`, and return its width."""
    return canvas.patch(_write, at, runs, style, align, room)


def _write(canvas: Canvas, at: Point, runs: Runs, style: Style, align: Align, room: float) -> float:
    runs, style, width = _fitted(canvas, [runs] if isinstance(runs, str) else runs, style, room)
    _draw(canvas, (at[0] - width * _OFFSETS[align], at[1]), runs, style)
    return width


def _fitted(canvas: Canvas, runs: Runs, style: Style, room: float) -> tuple[Runs, Style, float]:
    """Shrink a line, and then cut it, until it fits. Return it with its style and its width."""
    for scale in _SHRINKING:
        smaller = style if scale == 1 else style.scaled(scale)
        if (width := measure(canvas, runs, smaller)) <= room:
            return runs, smaller, width
    while runs and measure(canvas, [*runs, "…"], smaller) > room:
        runs = runs[:-1]
    runs = [*runs, "…"]
    return runs, smaller, measure(canvas, runs, smaller)


def _draw(canvas: Canvas, start: Point, runs: Runs, style: Style) -> None:
    (x, y), height = start, style.icon_size
    for run in runs:
        width = _width(canvas, run, style)
        if isinstance(run, Icon):
            canvas.icon(run, (x + width / 2, y), height)
        elif isinstance(run, Pay):
            left = x + height * 0.05
            canvas.box(left, y - height / 2, width - height * 0.1, height, PAYMENT, height * 0.28)
            _draw(canvas, (x + height * 0.25, y), run.runs, _in_pill(style))
        else:
            is_name = isinstance(run, Name) and len(run.text) > 1  # Initials do come again.
            canvas.text((x, y), *_words(run, style), is_name)
        x += width


def shortened(canvas: Canvas, name: Name, size: float, room: float) -> Name:
    text = name.text
    while len(text) > 2 and canvas.text_width(text, size, name.face) > room:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return Name(text, name.face)


def wrapped(canvas: Canvas, pieces: Sequence[Runs], style: Style, room: float) -> list[list[Run]]:
    """Wrap the pieces into lines that fit `room`, breaking only between pieces."""
    lines: list[list[Run]] = []
    for piece in pieces:
        if lines and measure(canvas, [*lines[-1], *piece], style) <= room:
            lines[-1] += piece
        else:
            lines.append(list(piece))
    return lines


def capitals(
    canvas: Canvas,
    at: Point,
    text: str,
    size: float,
    colour: Colour,
    align: Align = "left",
    room: float = 1e9,
) -> float:
    """Draw a heading in spaced capitals, shrunk to fit `room`, and return its width."""
    letters, face = text.upper(), face_for(text, "bold")
    for scale in _SHRINKING:
        gap = size * scale * 0.12
        widths = [canvas.text_width(letter, size * scale, face) + gap for letter in letters]
        if (total := sum(widths) - gap) <= room:
            break
    x = at[0] - total * _OFFSETS[align]
    for letter, width in zip(letters, widths, strict=True):
        canvas.text((x, at[1]), letter, size * scale, colour, face)
        x += width
    return total
