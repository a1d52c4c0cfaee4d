"""The chart and the animations."""

import io

import pytest
from PIL import Image, ImageChops

from bot.games import GAMES
from renderer import chart, film, palette
from tests.engine.test_contract import moves
from tests.renderer.test_pictures import LONG_NAMES


@pytest.mark.parametrize(
    "final", [(0, 0, 0, 0), (-41.25, -3, 7, 7), (312, 311, 310, 309), (90, 90, 89, 88, 2)]
)
def test_every_players_line_is_in_the_chart_whatever_the_scores(final):
    rows = [
        [score * step / 9 + (seat if step < 9 else 0) for seat, score in enumerate(final)]
        for step in range(10)
    ]
    days = chart.Timeline("day", [0, 1, 2, 4, 5, 6, 7, 9, 10, 11])
    plot = (
        Image.open(io.BytesIO(chart.draw(rows, LONG_NAMES[: len(final)], days).png))
        .convert("RGB")
        .crop((90, 100, 790, 660))
    )
    assert {seat.colour for seat in palette.SEATS[: len(final)]} <= {
        colour for _, colour in plot.getcolors()
    }


def test_a_film_plays_back_as_its_frames():
    frames = [Image.new("RGB", (64, 48), palette.BACKGROUND) for _ in range(3)]
    for number, frame in enumerate(frames):
        frame.paste(palette.HEADING, (number * 16, 8, number * 16 + 24, 40))
    gif = Image.open(io.BytesIO(film.encode(((frame, 70) for frame in frames), frames[0])))
    assert (gif.n_frames, gif.info["loop"], gif.info["duration"]) == (3, 0, 70)
    for number, frame in enumerate(frames):
        gif.seek(number)
        assert ImageChops.difference(gif.convert("RGB"), frame).getbbox() is None


@pytest.mark.parametrize("name", GAMES)
def test_a_game_that_has_just_begun_has_a_film_and_every_part_with_the_longest_names(name):
    rules, _, pictures, _ = GAMES[name]
    names = LONG_NAMES[: rules.SEATS[-1]]
    state, *_ = next(moves(rules, len(names), 0))
    view = rules.view(state, None)
    assert Image.open(io.BytesIO(pictures.movie([view], names))).n_frames == 1
    drawn = [pictures.draw(part, view, names) for part in pictures.parts(view)]
    assert len({picture.png for picture in drawn}) == len(drawn)
    assert all(picture.alt for picture in drawn)
