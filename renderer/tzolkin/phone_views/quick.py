"""The quick spaces, today's quick tile and those to come."""

from PIL import Image

from engine.language import tr
from engine.tzolkin.expansion import quick
from engine.tzolkin.expansion.components import QUICK_GOODS, QUICK_SPACES
from engine.tzolkin.model.state import DUMMY
from engine.tzolkin.turns import placing
from engine.tzolkin.wording.glossary.quick import Slot, schedule, slot_text
from renderer.canvas import Canvas
from renderer.ornament import panel, stepped
from renderer.palette import BACKGROUND, HEADING, LINE, PANEL, TEXT, mix
from renderer.text import Quiet, Runs, Style, caption, write
from renderer.tzolkin.art import board_icons as icons
from renderer.tzolkin.art.goods_icons import CORN
from renderer.tzolkin.parts import spaces
from renderer.tzolkin.parts.scene import Scene
from renderer.tzolkin.phone_views import phone
from renderer.tzolkin.phone_views.phone import BODY, INNER

HEIGHT = 104
_SIGNS = {"tech": icons.TRACK[None], "market": icons.MARKET, "build": icons.BUILDING}
_SPACES_WIDTH, _MOST_WIDTH, _ROW = 210, 170, 62


def signs(scene: Scene, slot: Slot) -> Runs:
    if slot.tile is None:
        return [Quiet("?")]
    fee, last_fee = (
        quick.fee(scene.position.player_on(0, day), slot.tile)
        for day in (slot.first_day, slot.last_day)
    )
    gift: Runs = (
        [_SIGNS[slot.tile]]
        if slot.tile in _SIGNS
        else spaces.spaced(spaces.amounts(QUICK_GOODS[slot.tile]), "")
    )
    if fee != last_fee:  # A prophecy sets a fee on only one of its days.
        return [*gift, icons.OMEN]
    return [spaces.pay(fee, CORN), *gift] if fee else gift


def draw_spaces(canvas: Canvas, scene: Scene, size: float) -> None:
    """Draw the quick spaces in a row, with the origin at the first one's centre."""
    taken = scene.position.modules.quick_spaces
    for place in range(QUICK_SPACES):
        at = (place * size * 1.12, 0)
        if place < len(taken):
            canvas.icon(
                icons.DUMMY if taken[place] == DUMMY else scene.tokens[taken[place]], at, size
            )
        elif place == len(taken) and quick.has_room(scene.readers_turn):
            spaces.free_space(canvas, at, size, placing.quick_price(scene.readers_turn))
        else:
            canvas.disc(at, size * 0.35, LINE)


def draw_strip(canvas: Canvas, scene: Scene, width: float) -> None:
    panel(canvas, _SPACES_WIDTH, HEIGHT)
    draw_spaces(canvas.at(_SPACES_WIDTH / 2 - 56 * 1.12, HEIGHT / 2), scene, 56)
    slots = schedule(scene.position)
    pitch = min(_MOST_WIDTH, (width - _SPACES_WIDTH) / len(slots))
    for index, slot in enumerate(slots):
        cell, middle, is_today = (
            canvas.at(_SPACES_WIDTH + 6 + index * pitch, 0),
            pitch / 2 - 3,
            not index,
        )
        stepped(cell, pitch - 6, HEIGHT, HEADING if is_today else LINE, step=4)
        stepped(cell.at(3, 3), pitch - 12, HEIGHT - 6, PANEL if slot.tile else BACKGROUND, step=4)
        days = caption(19, HEADING if is_today else TEXT)
        write(cell, (middle, 22), slot.days, days, "centre", pitch - 16)
        style = Style(30, 42, quiet_size=34) if pitch > 130 else Style(24, 33, quiet_size=30)
        write(cell, (middle, 66), signs(scene, slot), style, "centre", pitch - 16)


def draw(scene: Scene) -> Image.Image:
    slots = [slot for slot in schedule(scene.position) if slot.tile]
    canvas = phone.sheet(scene, tr("Quick actions"), 108 + len(slots) * _ROW + 44, with_purses=True)
    panel(canvas, INNER, 96)
    if not slots:
        write(canvas, (24, 48), [Quiet(tr("This game has no quick actions."))], BODY)
        return canvas.image
    draw_spaces(canvas.at(56, 48), scene, 68)
    write(
        canvas,
        (270, 48),
        [Quiet(tr("One worker each. It acts as your turn ends."))],
        BODY,
        room=680,
    )
    for index, slot in enumerate(slots):
        row, middle = canvas.at(0, 108 + index * _ROW), _ROW / 2 - 2
        row.box(0, 0, INNER, _ROW - 4, PANEL if index else mix(PANEL, HEADING, 0.2))
        write(
            row,
            (14, middle),
            tr("Days {days}", days=slot.days),
            BODY._replace(colour=TEXT if index else HEADING),
            room=196,
        )
        write(row, (310, middle), signs(scene, slot), Style(32, 46), "centre", 190)
        text = slot_text(scene.position, slot)
        write(row, (430, middle), text, caption(30, TEXT), room=INNER - 440)
    if schedule(scene.position)[-1].tile is None:
        note = tr("The tiles of Age 2 are still face down.")
        write(canvas, (4, 108 + len(slots) * _ROW + 24), [Quiet(note)], BODY, room=INNER)
    return canvas.image
