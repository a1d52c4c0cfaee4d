"""No words are clipped, dropped or drawn over others, in any language."""

import io
from itertools import islice

import pytest
from PIL import Image

from bot.games import GAMES
from engine.language import speaking
from engine.tzolkin import rules
from engine.tzolkin.expansion.prophecies import PROPHECIES
from engine.tzolkin.model.components import WEALTH
from engine.tzolkin.model.state import View
from engine.tzolkin.wording.glossary.terms import TILE_NAMES
from renderer import chart, fonts, league, mosaic, ratings
from renderer import marks as bands
from renderer.canvas import Canvas
from renderer.tzolkin import pictures
from tests.engine.test_contract import moves
from tests.harness import games
from tests.harness.layout import LONG_NAMES, PARTS, check_layout, check_marks, crowded, extreme
from tests.harness.positions import expanded
from tests.harness.simulated import pseudo
from tools.catalogs import TRANSLATED

AS_GIVEN = ("Spring", "Maximiliana", "Tikal", "NE", "SE", "SW", "NW")
needs_noto = pytest.mark.skipif(fonts.cjk_path() is None, reason="Noto Sans CJK is not installed")
LANGUAGES = [pytest.param(code, marks=[needs_noto] if code == "ja" else []) for code in TRANSLATED]


def tzolkin_cases():
    """Yield parts to draw, with their views and latest turns. They have every tribe and tile."""
    for part in PARTS:
        yield part, rules.view(extreme(4), 0), ()
        yield part, View(crowded("hunger"), 0), ()
    for number, prophecy in enumerate(PROPHECIES):
        yield "board", View(crowded(prophecy), None if number % 2 else 0), ()
        if number % 3 == 0:
            yield from ((part, View(crowded(prophecy)), ()) for part in ("tribes", "prophecies"))
    for players, turns in ((2, 30), (4, 999), (5, 1), (5, 64)):
        state, recent = games.after_turns(games.BY_PLAYERS[players], turns)
        yield "board" if turns > 1 else "wealth", rules.view(state, 1), recent[-4:]
    for tile in (*TILE_NAMES, *WEALTH):
        yield tile, rules.view(expanded(), 0), ()


def other_pictures():
    """Yield functions that draw the other games' parts, and the charts."""
    for name, players, options in (("tikal", 4, {"auction": "on"}), ("tiwanaku", 4, {})):
        game = GAMES[name]
        played = list(moves(game.rules, players, 1, options))
        last = game.rules.apply(*played[-1])[0]
        for state in (*(state for state, _, _ in islice(played, 0, None, len(played) // 3)), last):
            view = game.rules.view(state, None)
            for part in game.pictures.parts(view):
                yield game.pictures.draw, (part, view, games.NAMES[:players])
    rows, days = [[0, 1], [9, 20], [55, 44]], chart.Timeline("day", [1, 14, 27])
    yield chart.draw, (rows, LONG_NAMES[:2], days)
    yield chart.expected, (rows, LONG_NAMES[:2], days)
    yield league.draw, ("Spring", "", [league.Row(1, "Tapir", 3, "2.50", "97.1%", True, True)])
    yield ratings.draw, ("Tapir", {"Tikal": [(0, 1500), (9e6, 1530)]}, 1500)


def size_of(picture):
    return Image.open(io.BytesIO(picture.png)).size


@pytest.mark.parametrize("language", LANGUAGES)
def test_tzolkins_pictures(marks, language):
    with speaking(language):
        for part, view, recent in tzolkin_cases():
            check_layout(marks, part, view, LONG_NAMES[: len(view.position.players)], recent)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_other_pictures(marks, language, monkeypatch):
    monkeypatch.setattr(mosaic, "fitted", lambda _: None)  # A mosaic copies words without marks.
    monkeypatch.setattr(Canvas, "icon", lambda *_: None)  # These games write on their icons.
    with speaking(language):
        for draw, arguments in other_pictures():
            marks.clear()
            picture = draw(*arguments)
            check_marks(marks, size_of(picture))
        for band in (bands.PLAN, bands.WHAT_IF, bands.BETTER):
            marks.clear()
            check_marks(marks, size_of(bands.under(band, picture)))


def test_without_the_font_japanese_pictures_are_english(monkeypatch):
    monkeypatch.setattr(fonts, "cjk_path", lambda *_: None)
    view = rules.view(extreme(2), 0)
    english = pictures.draw("gears", view, games.NAMES[:2])
    with speaking("ja"):
        assert pictures.draw("gears", view, games.NAMES[:2]).png == english.png
    with speaking("de"):
        assert pictures.draw("gears", view, games.NAMES[:2]).png != english.png


@pytest.mark.parametrize("name", GAMES)
def test_a_picture_has_nothing_left_over_from_another_language(name):
    game = GAMES[name]
    state, seat, _ = list(islice(moves(game.rules, 2, 1), 30))[-1]
    drawn = []
    for language in ("de", "en", "fr", "de"):
        with speaking(language):
            drawn.append(
                game.pictures.draw("board", game.rules.view(state, seat), games.NAMES[:2]).png
            )
    assert len(set(drawn)) == 3
    assert drawn[0] == drawn[3]


def test_no_picture_has_english_in_it(monkeypatch, no_pixels):
    written, text = set(), Canvas.text

    def note(canvas, start, words, *style):
        written.update(pseudo.english_in(words, [*games.NAMES, *LONG_NAMES, *AS_GIVEN]))
        text(canvas, start, words, *style)

    monkeypatch.setattr(Canvas, "text", note)
    monkeypatch.setattr(mosaic, "fitted", lambda _: None)
    with pseudo.offered(), speaking(pseudo.LOCALE):
        for part, view, recent in tzolkin_cases():
            picture = pictures.draw(part, view, games.NAMES[: len(view.position.players)], recent)
            written.update(pseudo.english_in(picture.alt, games.NAMES))
        for draw, arguments in other_pictures():
            written.update(
                pseudo.english_in(draw(*arguments).alt, [*games.NAMES, *LONG_NAMES, *AS_GIVEN])
            )
    assert written == set()
