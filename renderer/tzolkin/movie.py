"""A whole game as an animation of the gears turning."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from PIL import Image

from engine.language import tr
from engine.tzolkin import rules
from engine.tzolkin.model.components import CALENDAR_TEETH, FOOD_DAYS, WHEELS
from engine.tzolkin.model.pieces import Gear
from engine.tzolkin.model.state import DUMMY, View
from engine.wording import points
from renderer import film, shapes
from renderer.canvas import Canvas
from renderer.fonts import drawable_language
from renderer.ornament import fret, stepped
from renderer.palette import (
    BACKGROUND,
    CLAY,
    HEADING,
    INK,
    MUTED,
    PANEL,
    POINTS,
    SEATS,
    SHADOW,
    mix,
    rgb,
)
from renderer.text import Runs, Style, capitals, shortened, write
from renderer.tzolkin.art import board_icons, colours
from renderer.tzolkin.art.goods_icons import FOOD
from renderer.tzolkin.parts.scene import Scene
from renderer.tzolkin.whole_board import gears
from renderer.tzolkin.whole_board.cogs import CALENDAR, COGS

WIDTH, HEIGHT = 720, 880
_SCALE = 0.58
_FRAMES_A_DAY = 4
_PLACING_MS, _TURNING_MS, _RESTING_MS = 380, 70, 320
_DIAL_RADIUS = 248


@drawable_language()
def movie(views: Sequence[View], names: Sequence[str]) -> bytes:
    """Animate a game from the opening of each round, followed by its last position."""
    scenes, backdrop = [Scene(view, names, ()) for view in views], _backdrop()
    # This frame gives the GIF its palette, since it has Food Days of both colours ahead.
    typical = scenes[len(scenes) // 3]
    return film.encode(_frames(scenes, backdrop), _frame(backdrop, typical, typical, 0))


def _frames(scenes: Sequence[Scene], backdrop: Image.Image) -> Iterator[tuple[Image.Image, int]]:
    """Yield each frame with its milliseconds.

    No view shows a round's end, so the next round's opening is drawn with its gears turned back.
    """
    for before, after in pairwise(scenes):
        if days := after.position.day - before.position.day:
            yield _frame(backdrop, before, before, 0), _RESTING_MS
            yield _frame(backdrop, before, after, days), _PLACING_MS
            for left in reversed(range(1, days * _FRAMES_A_DAY)):
                yield _frame(backdrop, before, after, left / _FRAMES_A_DAY), _TURNING_MS
    yield _frame(backdrop, scenes[-1], scenes[-1], 0), film.LAST_MS


def _on_board(canvas: Canvas) -> Canvas:
    """Return a canvas that uses the whole board's coordinates."""
    return canvas.at(WIDTH / 2 - CALENDAR.centre[0] * _SCALE, -10, _SCALE)


def _backdrop() -> Image.Image:
    canvas = Canvas.blank(WIDTH, HEIGHT)
    board = _on_board(canvas)
    board.disc(CALENDAR.centre, 560, mix(BACKGROUND, CLAY, 0.09))
    for gear, cog in COGS.items():
        board.disc(cog.centre, cog.radius + 62, colours.SPACE[gear])
        for number in range(WHEELS[gear].last_space + 1):
            write(board, cog.point(cog.radius + 39, number), str(number), Style(32), "centre")
    board.disc(CALENDAR.centre, 331, SHADOW)
    fret(canvas, (12, 118), WIDTH - 24, 10, mix(BACKGROUND, CLAY, 0.7))
    return canvas.image


def _frame(backdrop: Image.Image, scene: Scene, gears_of: Scene, days_back: float) -> Image.Image:
    """Draw the date and scores of one scene, with the gears of another turned back some days."""
    canvas = Canvas(backdrop.copy())
    board = _on_board(canvas)
    _draw_calendar(board, gears_of.position.day - days_back)
    _draw_date(board.at(*CALENDAR.centre), scene)
    for gear in Gear:
        _draw_gear(board, gears_of, gear, days_back)
    _draw_scores(canvas, scene)
    return canvas.image


def _draw_calendar(board: Canvas, day: float) -> None:
    wheel = CALENDAR._replace(first_tooth=-(day % 1) * 360 / CALENDAR_TEETH)
    board.fill(wheel.outline(), colours.CALENDAR)
    for food_day in FOOD_DAYS:
        if -1 < (tooth := food_day.day - int(day)) < CALENDAR_TEETH:
            inner = shapes.arc(
                wheel.centre, _DIAL_RADIUS, wheel.angle(tooth + 0.5), wheel.angle(tooth - 0.5)
            )
            board.fill(wheel.tooth(tooth) + inner, POINTS if food_day.ends_age else CLAY)
            board.icon(FOOD, wheel.point(280, tooth), 40)
    board.disc(wheel.centre, _DIAL_RADIUS, rgb("#9C4526"))
    board.disc(wheel.centre, _DIAL_RADIUS - 22, PANEL)
    board.at(*wheel.centre).fill(shapes.path(0, -258, -22, -222, 22, -222), HEADING)


def _draw_date(dial: Canvas, scene: Scene) -> None:
    position = scene.position
    capitals(dial, (0, -96), tr("Age {age}", age=position.age), 36, MUTED, "centre")
    title = tr("Game over") if position.over else tr("Day {day}", day=position.date)
    write(dial, (0, -10), title, Style(100, colour=HEADING), "centre", room=410)
    if position.days_to_food == 0:
        write(dial, (0, 92), [FOOD, " " + tr("Food Day")], Style(48, 62), "centre", 380)


def _draw_gear(board: Canvas, scene: Scene, gear: Gear, days_back: float) -> None:
    still, colour = COGS[gear], colours.GEAR[gear]
    cog = still._replace(first_tooth=still.angle(-days_back))
    board.fill(cog.outline(), colour)
    board.disc(cog.centre, cog.radius - 70, colours.IDLE_SPACE[gear])
    board.icon(gears.EMBLEMS[gear], cog.centre, cog.radius / 2)
    for tooth, owner in enumerate(scene.position.gears[gear]):
        at = cog.point(cog.radius - 36, tooth)
        if owner is None:
            board.disc(at, 14, mix(colour, INK, 0.3))
        else:
            board.icon(board_icons.DUMMY if owner == DUMMY else scene.tokens[owner], at, 58)


def _draw_scores(canvas: Canvas, scene: Scene) -> None:
    scores = [standing.total for standing in rules.standings(scene.view)]
    across = max(2, -(-len(scores) // 2))
    pitch = (WIDTH - 16) / across
    for seat, score in enumerate(scores):
        card = canvas.at(12 + seat % across * pitch, 10 + seat // across * 52)
        colour = SEATS[seat].colour
        stepped(
            card, pitch - 8, 46, mix(PANEL, colour, 0.3 if score == max(scores) else 0.1), step=4
        )
        room = pitch - (130 if across > 2 else 152)
        name: Runs = [scene.tokens[seat], " ", shortened(card, scene.names[seat], 24, room)]
        write(card, (10, 23), name, Style(24, 34))
        write(card, (pitch - 20, 23), points(score), Style(28, colour=colour), "right")
