"""The great calendar gear, with today on top."""

from engine.language import tr
from engine.tzolkin.model.components import CALENDAR_TEETH, FOOD_DAYS, FoodDay
from engine.tzolkin.wording.summaries.status import outlook
from renderer import shapes
from renderer.canvas import Canvas
from renderer.ornament import stepped
from renderer.palette import (
    BACKGROUND,
    CLAY,
    HEADING,
    INK,
    MUTED,
    PANEL,
    POINTS,
    SHADOW,
    TEXT,
    WHITE,
    Colour,
    mix,
    rgb,
)
from renderer.shapes import FRET, path, polar
from renderer.text import Style, capitals, caption, write
from renderer.tzolkin.art import board_icons, colours
from renderer.tzolkin.art.goods_icons import CORN, FOOD, TEMPLE_GOODS, vp
from renderer.tzolkin.parts import spaces
from renderer.tzolkin.parts.scene import Scene
from renderer.tzolkin.whole_board.cogs import CALENDAR

_FACE = 248
_FRETS = 39
_WORN = rgb("#B5A17C")
_TEETH = [
    CALENDAR.tooth(number)
    + shapes.arc(CALENDAR.centre, _FACE, CALENDAR.angle(number + 0.5), CALENDAR.angle(number - 0.5))
    for number in range(CALENDAR_TEETH)
]


def draw_wheel(canvas: Canvas) -> None:
    centre = CALENDAR.centre
    canvas.disc(centre, 334, mix(BACKGROUND, CLAY, 0.45))
    canvas.disc(centre, 331, SHADOW)
    canvas.fill(CALENDAR.outline(), colours.CALENDAR)
    canvas.disc(centre, _FACE, INK)
    canvas.disc(centre, _FACE - 2, rgb("#9C4526"))
    for repeat in range(_FRETS):
        turn = [polar(centre, 239 - y * 4, (repeat + x / 7) * 360 / _FRETS) for x, y in FRET]
        canvas.stroke(turn, rgb("#F0B27A"), 2.5)
    canvas.disc(centre, 215, INK)
    canvas.disc(centre, 212, PANEL)

    dial = canvas.at(*centre)
    dial.fill(path(0, -330, -15, -350, 15, -350), HEADING)
    stepped(dial.at(-44, -378), 88, 30, HEADING, step=4)


def draw_words(canvas: Canvas) -> None:
    dial = canvas.at(*CALENDAR.centre)
    capitals(dial, (0, -363), tr("Today"), 17, INK, "centre", 80)
    capitals(dial, (0, 88), tr("Start space"), 17, MUTED, "centre", 330)
    write(dial, (0, 181), tr("take marker + corn pile"), caption(17), "centre", 200)


def _food_colour(food_day: FoodDay) -> Colour:
    return POINTS if food_day.ends_age else CLAY


def draw_days(canvas: Canvas, scene: Scene) -> None:
    today, last_day = scene.position.date, FOOD_DAYS[-1].day
    for tooth in range(CALENDAR_TEETH):
        day = today + tooth if today + tooth <= last_day else today + tooth - CALENDAR_TEETH
        _draw_tooth(canvas, tooth, day, is_past=day < today)
    for tooth in range(CALENDAR_TEETH):
        edge = [CALENDAR.point(radius, tooth + 0.5) for radius in (_FACE + 1, 292)]
        canvas.stroke(edge, rgb("#8C7653"), 1.5)
    _draw_dial(canvas.at(*CALENDAR.centre), scene)


def _draw_tooth(canvas: Canvas, tooth: int, day: int, is_past: bool) -> None:
    food_day = next((food_day for food_day in FOOD_DAYS if food_day.day == day), None)
    if tooth == 0:
        canvas.fill(_TEETH[tooth], HEADING)
        style = Style(30, colour=INK)
    elif food_day:
        canvas.fill(_TEETH[tooth], mix(_food_colour(food_day), _WORN, 0.42 if is_past else 0))
        style = Style(25, colour=WHITE)
    elif is_past:
        canvas.fill(_TEETH[tooth], _WORN)
        style = Style(21, colour=rgb("#5B4A31"))
    else:
        style = Style(25, colour=INK)
    write(canvas, CALENDAR.point(268, tooth), str(day), style, "centre")
    if food_day:
        canvas.disc(CALENDAR.point(303, tooth), 15.5, TEXT)
        canvas.icon(FOOD, CALENDAR.point(303, tooth), 22)


def _draw_dial(dial: Canvas, scene: Scene) -> None:
    position = scene.position
    capitals(dial, (0, -180), tr("Age {age}", age=position.age), 19, MUTED, "centre")
    title = tr("Game over") if position.over else tr("Day {day}", day=position.date)
    write(dial, (0, -132), title, Style(66, colour=HEADING), "centre", room=280)
    write(dial, (0, -70), [FOOD, " " + outlook(scene.view)], Style(29, 38), "centre", room=374)
    for index, food_day in enumerate(FOOD_DAYS):
        _draw_food_day(dial.at(-192 + index * 97, -38), food_day, index - position.food_days)
    spaces.start_space(dial, scene, (-62, 135), 58)
    write(dial, (-24, 135), [board_icons.START_MARKER, f"+{position.pile}", CORN], Style(30, 42))


def _draw_food_day(canvas: Canvas, food_day: FoodDay, others_before: int) -> None:
    is_past = others_before < 0
    fill = mix(PANEL, _food_colour(food_day), 0.14 if is_past else 0.45)
    stepped(canvas, 93, 100, TEXT if others_before == 0 else fill, step=4)
    stepped(canvas.at(2, 2), 89, 96, fill, step=4)
    ink = MUTED if is_past else TEXT
    write(canvas, (46, 19), tr("Day {day}", day=food_day.day), Style(20, colour=ink), "centre", 85)
    icon = board_icons.TICK if is_past else vp() if food_day.ends_age else TEMPLE_GOODS
    canvas.icon(icon, (46, 51), 24 if is_past else 36)
    gift = (
        tr("VP + end")
        if food_day == FOOD_DAYS[-1]
        else tr("points")
        if food_day.ends_age
        else tr("goods")
    )
    write(canvas, (46, 83), gift, caption(17, ink), "centre", 85)
