"""The pictures that are drawn straight in a palette, beside the same in true colour."""

import io
from functools import cache, reduce

import numpy as np
import pytest
from cachebox import LRUCache
from PIL import Image, ImageChops

from bot.games import GAMES
from renderer import fonts, mosaic, ornament, palette
from renderer.fonts import Name
from renderer.picture import encode
from renderer.text import Style, write
from tests.engine.test_contract import moves
from tests.renderer.test_pictures import LONG_NAMES
from tools.palettes import OPTIONS, PARTS, painter


@cache
def scenes(game):
    """List scenes that were not in the fitting, from games of the fewest and the most seats."""
    rules, found = GAMES[game].rules, []
    for players, options in (
        (max(2, rules.SEATS[0]), {}),
        (rules.SEATS[-1], {OPTIONS[game]: "on"}),
    ):
        played = list(moves(rules, players, 7, options))
        for state, seat, step in played[5 :: len(played) // 5]:
            after, events = rules.apply(state, seat, step)
            found.append((rules.view(after, seat), LONG_NAMES[:players], [events]))
    return found


def errors(png, true):
    """Return how far each pixel is from its true colour, in its worst channel."""
    difference = ImageChops.difference(Image.open(io.BytesIO(png)).convert("RGB"), true)
    return np.asarray(reduce(ImageChops.lighter, difference.split()))


@pytest.mark.parametrize(("game", "part"), PARTS.items())
def test_the_fitted_palette_is_about_as_true_as_a_pictures_own(game, part):
    """If not, the art has changed: run `python -m tools.palettes`."""
    for scene in scenes(game):
        true = painter(game)(part, *scene)
        fitted = errors(GAMES[game].pictures.draw(part, *scene).png, true)
        own = errors(encode(true), true)
        assert fitted.mean() < 1.6 * own.mean()
        assert (fitted > 40).mean() < 1 / 10_000


@pytest.mark.parametrize(("game", "part"), PARTS.items())
def test_a_picture_is_the_same_whatever_was_drawn_before(monkeypatch, game, part):
    def drawn():
        return [GAMES[game].pictures.draw(part, *scene).png for scene in scenes(game)]

    warm = [drawn() for _ in range(3)]  # A patch is measured, then kept, then copied.
    monkeypatch.setattr(mosaic, "_memory", LRUCache(1))
    assert warm == [drawn()] * 3


@pytest.mark.parametrize("at", [(-14, -9), (58, 37), (200, 20), (-200, 20)])
def test_what_hangs_over_an_edge_is_cut_off(at):
    fitted = mosaic.fitted("renderer.tzolkin")
    for _ in range(3):
        true, matched = (mosaic.blank(60, 40, colours) for colours in (None, fitted))
        for canvas in (true, matched):
            write(
                canvas, at, [ornament.token(0, Name("A")), "Wide"], Style(30, colour=palette.TEXT)
            )
        assert matched.image.tobytes() == fitted.applied(true.image).tobytes()


def test_an_empty_line_does_not_stretch_a_patch_to_the_pictures_corner(monkeypatch):
    """Such a patch would be large, and never found again, since it would hold players' names."""

    def cell(canvas):
        write(canvas, (10, 10), [], Style(10))
        canvas.box(0, 0, 20, 20, palette.TEXT)

    monkeypatch.setattr(mosaic, "_memory", LRUCache(100))
    for _ in range(3):
        canvas = mosaic.blank(200, 200, mosaic.fitted("renderer.tzolkin")).at(150, 150)
        write(canvas, (10, 10), [], Style(10))
        canvas.patch(cell)
    kept = [piece for piece in mosaic._memory.values() if isinstance(piece, np.ndarray)]
    assert [piece.shape for piece in kept] == [(20, 20)]


def test_a_stream_of_names_does_not_push_out_a_pictures_own_words():
    canvas = mosaic.blank(200, 40, None)
    before = fonts.lettering.cache_info()
    write(canvas, (0, 20), [Name("Never seen again")], Style(20))
    assert fonts.lettering.cache_info() == before
    assert canvas.image.getcolors(1) is None
