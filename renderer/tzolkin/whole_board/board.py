"""The whole board."""

from functools import cache

from PIL import Image

from engine.language import tr
from engine.tzolkin.model.components import CALENDAR_TEETH, FOOD_DAYS
from engine.tzolkin.model.pieces import Gear
from renderer import shapes
from renderer.canvas import Canvas
from renderer.ornament import fret, heading, panel
from renderer.palette import BACKGROUND, CLAY, HEADING, TEXT, Colour, mix
from renderer.shapes import Point, polar
from renderer.text import Quiet, Run, Runs, Style, capitals, filled, shortened, write
from renderer.tzolkin.art import colours
from renderer.tzolkin.art.goods_icons import TEMPLE_GOODS, vp
from renderer.tzolkin.parts import cards, mats, technology, temples
from renderer.tzolkin.parts.scene import Scene
from renderer.tzolkin.phone_views import prophecies, quick, tribes
from renderer.tzolkin.whole_board import calendar, corners, gears

WIDTH, HEIGHT, MARGIN = 1600, 2300, 16
_INNER = WIDTH - 2 * MARGIN
_BAND_TITLE = 28
_TEMPLES, _TEMPLES_AT = temples.Layout(255, 32.2, 20), (24, 1854)
_TECHNOLOGY, _TECHNOLOGY_AT = technology.Layout(756), (820, 1555)


def draw(scene: Scene) -> Image.Image:
    position = scene.position
    canvas = _with_expansion(scene) if position.expansion else Canvas(backdrop().copy())
    _draw_words(canvas)
    for seat, (x, width) in enumerate(_columns(len(position.players))):
        mats.draw(canvas.at(x, 14), scene, seat, width)
    calendar.draw_days(canvas, scene)
    for gear in Gear:
        gears.draw_play(canvas, scene, gear)
    corners.draw_play(canvas, scene)
    temples.draw_play(canvas.at(*_TEMPLES_AT), scene, _TEMPLES)
    technology.draw_play(canvas.at(*_TECHNOLOGY_AT), scene, _TECHNOLOGY)

    coming: list[Run] = []
    for day, _, ends_age in FOOD_DAYS[position.food_days :][:2]:
        coming += [Quiet(tr("Day {day}", day=day) + " "), vp() if ends_age else TEMPLE_GOODS, " "]
    used = capitals(canvas, (32, 1556), tr("Temples"), 18, HEADING, room=110)
    write(canvas, (44 + used, 1556), coming, Style(17, 24), room=270 - used)

    for y, row in ((1970, position.buildings), (2148, cards.monuments_in_play(scene))):
        for tile, (x, width) in zip(row, _columns(len(row)), strict=True):
            cards.draw(canvas.at(x, y), scene, tile, width)
    return canvas.image


def _with_expansion(scene: Scene) -> Canvas:
    """Extend the backdrop with a band each for any tribes, prophecies and quick actions."""
    foretold, has_quick = len(scene.position.modules.prophecies), bool(scene.position.quick_tile)
    tribes_height = tribes.strip_height(scene)
    prophecies_top = HEIGHT + _band(tribes_height)
    quick_top = prophecies_top + _band(prophecies.HEIGHT if foretold else 0)
    canvas = Canvas.blank(WIDTH, quick_top + _band(quick.HEIGHT if has_quick else 0))
    canvas.image.paste(backdrop())
    if tribes_height:
        heading(canvas, (18, HEIGHT + 10), _INNER, tr("Tribes"), _whose_figures(canvas, scene), 19)
        tribes.draw_strip(canvas.at(MARGIN, HEIGHT + _BAND_TITLE), scene, _INNER)
    if foretold:
        note = tr("with each player’s count today")
        heading(canvas, (18, prophecies_top + 10), _INNER, tr("Prophecies"), note, 19)
    for order, (x, _) in enumerate(_columns(foretold)):
        prophecies.draw_card(canvas.at(x, prophecies_top + _BAND_TITLE), scene, order)
    if has_quick:
        note = tr("one worker each, acting as the turn ends · the tiles by day")
        heading(canvas, (18, quick_top + 10), _INNER, tr("Quick actions"), note, 19)
        quick.draw_strip(canvas.at(MARGIN, quick_top + _BAND_TITLE), scene, _INNER)
    return canvas


def _band(height: int) -> int:
    """Add a title and a gap to the height of a band's contents, if it has any."""
    return height + _BAND_TITLE + 12 if height else 0


def _whose_figures(canvas: Canvas, scene: Scene) -> Runs:
    if scene.view.seat is None:
        return [tr("where each player differs from the prices and rules above")]
    name = shortened(canvas, scene.names[scene.view.seat], 18, 300)
    return filled(tr("the prices and rules above are for {name}"), str, name=name)


def _columns(count: int) -> list[tuple[int, int]]:
    pitch = (_INNER + 10) / max(1, count)
    return [(round(MARGIN + index * pitch), round(pitch - 10)) for index in range(count)]


@cache
def backdrop() -> Image.Image:
    """Draw everything that is the same in every position and language."""
    canvas = Canvas.blank(WIDTH, HEIGHT)
    _draw_scenery(canvas)
    capitals(canvas, (WIDTH / 2, 250), "Tzolk’in", 34, TEXT, "centre")
    fret(canvas, (WIDTH / 2 - 84, 277), 168, 12, CLAY)
    for gear in Gear:
        gears.draw_ring(canvas, gear)
    calendar.draw_wheel(canvas)
    for gear in Gear:
        gears.draw_cog(canvas, gear)
    corners.draw_frames(canvas)

    for x, width in ((16, 780), (808, 776)):
        panel(canvas.at(x, 1530), width, 402)
    temples.draw_masonry(canvas.at(*_TEMPLES_AT), _TEMPLES)
    technology.draw_tracks(canvas.at(*_TECHNOLOGY_AT), _TECHNOLOGY)
    return canvas.image


def _draw_words(canvas: Canvas) -> None:
    """Write on the backdrop. A backdrop for each language would take 15 MB each."""
    calendar.draw_words(canvas)
    for gear in Gear:
        gears.draw_words(canvas, gear)
    corners.draw_words(canvas)
    capitals(canvas, (824, 1556), tr("Technology"), 18, HEADING, room=144)
    paying = tr("pay in blocks at Tikal 2 or 4, or pay the corn price at Uxmal 4")
    heading(canvas, (18, 1952), _INNER, tr("Buildings"), paying, 19)
    heading(canvas, (18, 2130), _INNER, tr("Monuments"), tr("Tikal 4 only · scored at the end"), 19)


def _draw_scenery(canvas: Canvas) -> None:
    ray = ((-36, -0.5), (-36, -1 / 3), (-18, -1 / 3), (-18, -1 / 6), (0, -1 / 6), (0, 1 / 6))
    ray_and_back = (*ray, (-18, 1 / 6), (-18, 1 / 3), (-36, 1 / 3))
    for radius, warmth in ((770, 0.05), (690, 0.09), (610, 0.14)):
        sun = [
            polar((WIDTH / 2, 844), radius + inset, (tooth + turn) * 360 / CALENDAR_TEETH)
            for tooth in range(CALENDAR_TEETH)
            for inset, turn in ray_and_back
        ]
        canvas.fill(sun, mix(BACKGROUND, CLAY, warmth))
    canvas.box(0, 0, WIDTH, 216, BACKGROUND)
    canvas.box(0, 1528, WIDTH, HEIGHT - 1528, BACKGROUND)

    for side, x in ((1, -10), (-1, WIDTH + 10)):
        for y, angle, length, green in (
            (1260, 14, 330, 0.13),
            (1270, 48, 220, 0.2),
            (980, 8, 270, 0.1),
        ):
            colour = mix(BACKGROUND, colours.GEAR[Gear.PALENQUE], green)
            _draw_frond(canvas, (x, y), angle * side, length, colour)


def _draw_frond(canvas: Canvas, stem: Point, angle: float, length: float, colour: Colour) -> None:
    bend = 2.5 if angle > 0 else -2.5
    for joint in range(11):
        along, heading_ = joint / 11, angle + joint * bend
        tip = polar(stem, length / 11, heading_)
        canvas.stroke([stem, tip], colour, 2.5)
        for spread in (58 - 30 * along, 30 * along - 58):
            size = length * 0.3 * (1 - 0.6 * along)
            canvas.fill(shapes.leaf(tip, heading_ + spread, size, length * 0.028), colour)
        stem = tip
