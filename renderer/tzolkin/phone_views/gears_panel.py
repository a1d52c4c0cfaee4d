"""The gears unrolled for a phone, one strip each."""

from PIL import Image

from engine.language import tr, trn
from engine.tzolkin.model import components as printed
from engine.tzolkin.model.pieces import Gear, Space
from engine.tzolkin.model.state import DUMMY
from engine.tzolkin.wording.glossary.quick import schedule
from engine.tzolkin.wording.rulebook import exceptions
from renderer.canvas import Canvas, Icon
from renderer.ornament import panel
from renderer.palette import INK, MUTED, Colour
from renderer.shapes import Point, path
from renderer.text import Quiet, Run, Runs, Style, filled, write
from renderer.tzolkin.art import board_icons as icons
from renderer.tzolkin.art import colours
from renderer.tzolkin.art.goods_icons import CORN, SKULL
from renderer.tzolkin.parts import spaces
from renderer.tzolkin.parts.scene import Scene
from renderer.tzolkin.phone_views import phone, quick
from renderer.tzolkin.phone_views.phone import BODY, INNER

_TITLE, _TEETH, _GAP, _FOOTER = 48, 92, 6, 150
_CELLS = dict(zip(Gear, (152, 124, 128, 128, 116), strict=True))
_SMALL_WIDTHS = (76, 146, 146, 146, 146, 146, 81, 81)
_WIDTHS = dict.fromkeys(Gear, _SMALL_WIDTHS) | {Gear.CHICHEN_ITZA: (76, *[90] * 9, 82)}
_WIDTHS_WITH_EXTRA_SPACE = dict.fromkeys(Gear, (68, *[138] * 5, 70, 70, 70)) | {
    Gear.CHICHEN_ITZA: (68, *[85] * 9, 68, 67)
}
_QUICK = 68
_SUBJECTS = (
    exceptions.placing,
    exceptions.surcharges,
    exceptions.last_spaces,
    exceptions.stepping_down,
    exceptions.reach,
)
"""What the picture shows that a tribe can change."""


def draw(scene: Scene) -> Image.Image:
    heights = [_TITLE + _TEETH + _CELLS[gear] + _GAP for gear in Gear]
    notes = [*phone.calamity(scene), *phone.tribe_notes(scene, *_SUBJECTS)]
    footer = _FOOTER + len(notes) * phone.NOTE + (_QUICK if scene.position.quick_tile else 0)
    canvas = phone.sheet(scene, tr("Gears"), sum(heights) + _GAP + footer, with_purses=True)
    for gear in Gear:
        _draw_strip(canvas.at(0, sum(heights[:gear])), scene, gear)
    _draw_footer(canvas.at(0, sum(heights) + _GAP), scene, footer, notes)
    return canvas.image


def _note(scene: Scene, gear: Gear) -> Runs:
    position, wheel = scene.position, printed.WHEELS[gear]
    days: list[int] = []
    notes: list[Runs] = []
    for tooth in range(scene.reader.customs.last_space(gear) + 1, wheel.teeth):
        owner, days_to_start = position.gears[gear][tooth], wheel.teeth - tooth
        if owner is not None and owner != DUMMY:  # Its tribe rides further than the reader's.
            notes.append([scene.tokens[owner], Quiet(" " + tr("on {tooth}", tooth=tooth))])
        elif owner == DUMMY and position.day + days_to_start <= printed.FOOD_DAYS[-1].day:
            days.append(days_to_start)
    if gear == Gear.YAXCHILAN:
        notes.append([Quiet(tr("bank") + " "), str(position.bank_skulls), SKULL])
    if gear == Gear.UXMAL:
        *others, dearest = spaces.market_prices()
        notes += [*others, [*dearest, *spaces.dearer_at_market(scene.reader)]]
    if gear == Gear.CHICHEN_ITZA:
        notes.append([spaces.pay(1, SKULL), Quiet(" " + tr("once a space"))])
    if days:
        notes.append(
            [*[icons.DUMMY] * len(days), Quiet(trn("in {count} day", "in {count} days", min(days)))]
        )
    return spaces.spaced(notes, "  ")


def _draw_strip(canvas: Canvas, scene: Scene, gear: Gear) -> None:
    colour, free = colours.GEAR[gear], scene.prices.get(gear)
    used = write(canvas, (4, 22), gear.title, Style(36, colour=colour)) + 20
    price: Runs = (
        [Quiet(tr("full"))]
        if free is None
        else filled(tr("place for {price}"), price=[str(free), CORN])
    )
    room = INNER - used - write(canvas, (INNER - 4, 23), price, BODY, "right") - 20
    write(canvas, (used, 23), _note(scene, gear), Style(28, 34), room=room)

    has_extra = scene.reader.customs.last_space(gear) > printed.WHEELS[gear].last_space
    teeth, widths = canvas.at(0, _TITLE), (_WIDTHS_WITH_EXTRA_SPACE if has_extra else _WIDTHS)[gear]
    teeth.patch(_draw_teeth, widths, colour)
    for number, width in enumerate(widths):
        centre = sum(widths[:number]) + width / 2, 35
        spaces.socket(teeth, scene, Space(gear, number), centre, 56, colour)

    last_action, cells = printed.WHEELS[gear].last_action, teeth.at(0, _TEETH + 2)
    for number in range(last_action + 2):
        width = widths[number] if number <= last_action else sum(widths[number:])
        _draw_cell(cells.at(sum(widths[:number]), 0), scene, Space(gear, number), width)


def _draw_teeth(canvas: Canvas, widths: tuple[int, ...], colour: Colour) -> None:
    canvas.box(0, 40, INNER, _TEETH - 40, colour)
    for number, width in enumerate(widths):
        tooth, half = canvas.at(sum(widths[:number]) + width / 2, 0), min(width / 2 - 3, 52)
        flank = path(half, 42, half - 3, 14, half - 13, 0)
        tooth.fill(flank + [(-x, y) for x, y in reversed(flank)], colour)
        write(tooth, (0, 78), str(number), Style(28, colour=INK), "centre")


def _draw_cell(canvas: Canvas, scene: Scene, space: Space, width: float) -> None:
    (gear, number), position = space, scene.position
    is_chichen, size = gear == Gear.CHICHEN_ITZA, (width, _CELLS[gear] - 2)
    is_idle = number == 0 or (is_chichen and number in position.offered)
    ground = (colours.IDLE_SPACE if is_idle else colours.SPACE)[gear]
    has_tiles = gear == Gear.PALENQUE and number in printed.JUNGLE
    tiles = spaces.field_tiles(position.fields(number), len(position.players)) if has_tiles else []
    reward = spaces.reward(space, scene.reader, position) if number else []
    is_marked = is_chichen and number in scene.changes.offered
    canvas.patch(_paint_cell, size, ground, tiles, reward, is_marked)
    if number:
        spaces.mark_calamity(canvas, scene, space, (width - 17, 6), 30)


def _paint_cell(
    canvas: Canvas,
    size: Point,
    ground: Colour,
    tiles: list[Icon],
    reward: list[spaces.Line],
    is_marked: bool,
) -> None:
    width, height = size
    canvas.box(1, 0, width - 2, height, ground)
    if not reward:
        canvas.stroke(path(width / 2 - 10, height / 2, width / 2 + 10, height / 2), MUTED, 3)
        return
    if tiles:
        style = Style(28, min(38, 150 / len(tiles)))
        write(canvas, (width / 2, height - 23), tiles, style, "centre", width - 4)
        height -= 42

    scale = 1.35
    label = canvas.at(width / 2, height / 2, scale)
    if is_marked:
        spaces.mark_offering(label)
    lines = [
        line._replace(style=line.style._replace(size=max(line.style.size, 28 / scale)))
        for line in reward
    ]
    spaces.stack(label, lines, (width - 6) / scale)


def _draw_footer(canvas: Canvas, scene: Scene, height: float, notes: list[Runs]) -> None:
    customs = scene.reader.customs
    panel(canvas, INNER, height)
    phone.write_notes(canvas.at(20, height - 6 - len(notes) * phone.NOTE), notes)
    if slots := schedule(scene.position):
        quick.draw_spaces(canvas.at(46, 38), scene, 54)
        today: list[Run] = [tr("Quick") + " ", *quick.signs(scene, slots[0])]
        if len(slots) > 1:
            today += [
                Quiet("   " + tr("from day {day}", day=slots[1].first_day) + " "),
                *quick.signs(scene, slots[1]),
            ]
        write(canvas, (210, 38), today, BODY, room=INNER - 230)
        canvas = canvas.at(0, _QUICK)
    spaces.start_space(canvas, scene, (46, 38), 54)
    pile = str(scene.position.pile)
    gifts = filled(
        tr("take {marker} and the pile of {corn}"), marker=icons.START_MARKER, corn=[pile, CORN]
    )
    write(canvas, (86, 38), [tr("Start space") + "  ", *gifts], BODY, room=INNER - 106)
    extra = " / ".join(map(str, customs.surcharges()[2:]))
    surcharge: Runs = [
        Quiet(tr("Extra for 2 to {max_workers} workers:", max_workers=printed.MAX_WORKERS) + "  "),
        extra,
        CORN,
    ]
    write(canvas, (20, 86), surcharge, BODY, room=INNER - 40)
    fee = customs.step_down_fee(1, has_free_choice=False)
    terms: Runs = (
        filled(tr("{price} a space"), price=spaces.pay(fee, CORN))
        if fee > 0
        else [f"+{-fee}", CORN]
    )
    step_down: Runs = [Quiet(tr("Lower action") + " "), *terms]
    used = write(canvas, (20, 124), step_down, BODY._replace(icon=34))
    whose = phone.whose_technology(canvas, scene, 28, 160)
    write(canvas, (INNER - 20, 124), whose, Style(28), "right", INNER - used - 60)
