import pytest

from renderer import fonts, ornament
from renderer.canvas import Canvas
from renderer.tzolkin.art import board_icons
from renderer.tzolkin.whole_board import board
from tests.harness.layout import Mark


@pytest.fixture
def no_pixels(monkeypatch):
    """Lay pictures out without painting them. Icons are cached, so they are still painted."""

    def only_on_icons(paint):
        def paint_icon(canvas, *details):
            if canvas.image.mode != "RGB":
                paint(canvas, *details)

        return paint_icon

    for name in ("_shape", "_blend", "_flat"):
        monkeypatch.setattr(Canvas, name, only_on_icons(getattr(Canvas, name)))
    yield
    board.backdrop.cache_clear()


@pytest.fixture
def marks(monkeypatch, no_pixels):
    """Collect a `Mark` for each word and icon that lands on a picture."""
    found, text, icon = [], Canvas.text, Canvas.icon

    def note_text(canvas, start, words, size, colour, face, is_name=False):
        assert all(fonts.has_letter(face, letter) for letter in words), words
        if canvas.image.mode == "RGB" and words.strip():
            mask, across, down = fonts.lettering(words, face, round(size * canvas.scale))
            x, y = canvas.pixel((start[0], start[1] + size * 0.345))
            x, y = x + across, y + down
            left, top, right, bottom = mask.getbbox()
            found.append(Mark(words, x + left, y + top, x + right, y + bottom))
        text(canvas, start, words, size, colour, face, is_name)

    def note_icon(canvas, shown, centre, size):
        # A price is written inside its ring, and a spark sits on what it marks.
        if canvas.image.mode == "RGB" and shown not in (board_icons.FREE_SPACE, ornament.SPARK):
            (x, y), half = canvas.pixel(centre), size * canvas.scale * 0.38
            left, right = x - half * shown.width, x + half * shown.width
            found.append(Mark(shown.paint.__name__, left, y - half, right, y + half))
        icon(canvas, shown, centre, size)

    monkeypatch.setattr(Canvas, "text", note_text)
    monkeypatch.setattr(Canvas, "icon", note_icon)
    return found
