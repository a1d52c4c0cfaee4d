import pytest

from renderer import fonts, ornament
from renderer.canvas import Canvas
from renderer.tzolkin.art import board_icons
from renderer.tzolkin.whole_board import board


@pytest.fixture
def marks(monkeypatch):
    """The box of each word and icon that lands on a picture, and what it is."""
    found, text, icon = [], Canvas.text, Canvas.icon

    def note_text(canvas, start, words, size, colour, face, is_name=False):
        assert all(fonts.has_letter(face, letter) for letter in words), words
        if canvas.image.mode == "RGB" and words.strip():
            mask, left, top = fonts.lettering(words, face, round(size * canvas.scale))
            x, y = canvas.pixel((start[0], start[1] + size * 0.345))
            box = [
                edge + shift
                for edge, shift in zip(mask.getbbox(), (x + left, y + top) * 2, strict=True)
            ]
            found.append((words, box))
        text(canvas, start, words, size, colour, face, is_name)

    def note_icon(canvas, shown, centre, size):
        # A price is written inside its ring, and a spark sits on what it marks.
        if canvas.image.mode == "RGB" and shown not in (board_icons.FREE_SPACE, ornament.SPARK):
            (x, y), half = canvas.pixel(centre), size * canvas.scale * 0.38
            found.append(
                (
                    shown.paint.__name__,
                    [x - half * shown.width, y - half, x + half * shown.width, y + half],
                )
            )
        icon(canvas, shown, centre, size)

    monkeypatch.setattr(Canvas, "text", note_text)

    def skip_shape(canvas, *details, shape=Canvas._shape):
        # Shapes are most of the time and move no mark. Icons are cached, so theirs are drawn.
        if canvas.image.mode != "RGB":
            shape(canvas, *details)

    monkeypatch.setattr(Canvas, "icon", note_icon)
    monkeypatch.setattr(Canvas, "_shape", skip_shape)
    yield found
    board.backdrop.cache_clear()
