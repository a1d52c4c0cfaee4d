"""The five gears on the board, each in its ring of actions."""

from engine.language import tr
from engine.tzolkin.gears import uxmal
from engine.tzolkin.model.components import JUNGLE, MARKET, WHEELS
from engine.tzolkin.model.pieces import Gear, Space
from engine.tzolkin.model.state import DUMMY
from renderer import shapes
from renderer.canvas import Canvas
from renderer.palette import BACKGROUND, INK, SHADOW, mix
from renderer.shapes import polar
from renderer.text import Style, caption, filled, write
from renderer.tzolkin.art import board_icons, colours, goods_icons
from renderer.tzolkin.parts import spaces
from renderer.tzolkin.parts.scene import Scene
from renderer.tzolkin.whole_board.cogs import COGS

_RING = dict.fromkeys(Gear, 238) | {Gear.CHICHEN_ITZA: 266}
_ANNEXES = {Gear.PALENQUE: (JUNGLE, 54), Gear.UXMAL: ((uxmal.MARKETPLACE,), 104)}
"""Spaces that reach further out, and by how much: for the fields and the market's prices."""
EMBLEMS = {
    Gear.PALENQUE: goods_icons.CORN,
    Gear.YAXCHILAN: goods_icons.STONE,
    Gear.TIKAL: board_icons.BUILDING,
    Gear.UXMAL: board_icons.MARKET,
    Gear.CHICHEN_ITZA: goods_icons.SKULL,
}
_FIELD_SIZES = {4: 31, 5: 26}
_SWIRL = 0.3
"""Chichen Itza's ring leans back by this much of a tooth, to bring space 10 out of the calendar."""


def _lean(gear: Gear, tooth: float) -> float:
    return tooth - _SWIRL * max(0, tooth) / 10 if gear == Gear.CHICHEN_ITZA else tooth


def _shown_spaces(gear: Gear) -> range:
    """Return the spaces that get a label. All free-choice spaces share the first one's."""
    return range(WHEELS[gear].last_action + 2)


def draw_ring(canvas: Canvas, gear: Gear) -> None:
    cog, radius, colour = COGS[gear], _RING[gear], colours.SPACE[gear]
    wide, reach = _ANNEXES.get(gear, ((), 0))
    for edge, tone in ((4, mix(colour, colours.GEAR[gear], 0.6)), (1, BACKGROUND)):
        canvas.disc(cog.centre, radius + edge, tone)
        if wide:
            angles = cog.angle(wide[0] - 0.5), cog.angle(wide[-1] + 0.5)
            annex = shapes.wedge(cog.centre, (radius - 9, radius + reach + 2 + edge), angles, -edge)
            canvas.fill(annex, tone)

    dim, numbers = colours.IDLE_SPACE[gear], _shown_spaces(gear)
    for number in numbers:
        last = WHEELS[gear].last_space if number == numbers[-1] else number
        angles = cog.angle(_lean(gear, number - 0.5)), cog.angle(_lean(gear, last + 0.5))
        if number in wide:
            canvas.fill(shapes.wedge(cog.centre, (radius - 4, radius + reach), angles, 2), dim)
        cell = shapes.wedge(cog.centre, (60, radius - 2), angles, 2)
        canvas.fill(cell, colour if number else dim)

    if gear == Gear.UXMAL:
        for line, price in enumerate(spaces.market_prices()):
            write(canvas, _market_line(line), price, Style(20, 26), "centre")


def _market_line(line: int) -> shapes.Point:
    return COGS[Gear.UXMAL].point(_RING[Gear.UXMAL] + 52, uxmal.MARKETPLACE + line * 0.26 - 0.22)


def draw_cog(canvas: Canvas, gear: Gear) -> None:
    cog, colour = COGS[gear], colours.GEAR[gear]
    canvas.at(0, 4).fill(cog.outline(), SHADOW)
    canvas.fill(cog.outline(), colour)
    canvas.outline(cog.outline(), INK, 1.5)
    for inset, tone in (
        (21, mix(colour, INK, 0.1)),
        (49, colour),
        (62, mix(colour, INK, 0.35)),
        (65, colours.IDLE_SPACE[gear]),
    ):
        canvas.disc(cog.centre, cog.radius - inset, tone)
    for number in range(WHEELS[gear].last_space + 1):
        at = cog.point(cog.radius + 1.5, number)
        write(canvas, at, str(number), Style(21, colour=INK), "centre")
    _draw_hub(canvas.at(*cog.centre), gear)


def draw_words(canvas: Canvas, gear: Gear) -> None:
    hub = canvas.at(*COGS[gear].centre)
    if gear == Gear.CHICHEN_ITZA:
        write(hub, (0, -16), gear.title, Style(25), "centre", 176)
        price = filled(tr("{price} each"), price=spaces.pay(1, goods_icons.SKULL))
        write(hub, (0, 18), price, Style(19, 28), "centre", 170)
        write(hub, (0, 46), tr("once per space"), caption(17), "centre", 150)
    else:
        write(hub, (0, 2), gear.title, Style(20), "centre", 98)


def _draw_hub(canvas: Canvas, gear: Gear) -> None:
    if gear == Gear.CHICHEN_ITZA:
        canvas.icon(EMBLEMS[gear], (0, -56), 38)
        radius, sweep = 77, 24
    else:
        canvas.icon(EMBLEMS[gear], (0, -28), 29)
        radius, sweep = 40, 36
    arrow = shapes.arc((0, 0), radius, 180 - sweep, 174 + sweep)
    head = [
        polar(arrow[-1], distance, 266 + sweep + turn)
        for distance, turn in ((10, 0), (6, 100), (6, -100))
    ]
    canvas.stroke(arrow, colours.GEAR[gear], 3)
    canvas.fill(head, colours.GEAR[gear])


def _label_place(space: Space) -> shapes.Point:
    cog, (gear, number) = COGS[space.gear], space
    is_past_actions = number > WHEELS[gear].last_action
    if gear == Gear.CHICHEN_ITZA:
        lean = _lean(gear, number)
        return cog.point(219, lean - 0.1 if is_past_actions else lean)
    if number == 0:
        return cog.point(203, 0.11)
    return cog.point(187, number + 0.25 if is_past_actions else number)


def draw_play(canvas: Canvas, scene: Scene, gear: Gear) -> None:
    """Draw the parts of a gear that depend on the position."""
    cog, position = COGS[gear], scene.position
    for number in _shown_spaces(gear)[gear == Gear.CHICHEN_ITZA :]:
        space = Space(gear, number)
        label = canvas.at(*_label_place(space))
        if gear == Gear.CHICHEN_ITZA and number in scene.changes.offered:
            spaces.mark_offering(label)
        spaces.stack(label, spaces.reward(space, scene.reader, position), room=96)
        spaces.mark_calamity(
            canvas, scene, space, cog.point(_RING[gear], _lean(gear, number) - 0.3), 26
        )
    for number in range(WHEELS[gear].last_space + 1, cog.teeth):
        has_rider = position.gears[gear][number] not in (None, DUMMY)
        if has_rider or number <= scene.reader.customs.last_space(gear):
            at = cog.point(cog.radius + 1.5, number)
            write(canvas, at, str(number), Style(21, colour=INK), "centre")
    for number in range(cog.teeth):
        at = cog.point(cog.radius - 36, number)
        spaces.socket(canvas, scene, Space(gear, number), at, 46, colours.GEAR[gear])

    if gear == Gear.UXMAL and (dearer := spaces.dearer_at_market(scene.reader)):
        x, y = _market_line(len(MARKET) - 1)
        write(canvas, (x, y + 22), dearer, Style(17), "centre")
    if gear == Gear.PALENQUE:
        players = len(position.players)
        for number in JUNGLE:
            for place, tile in enumerate(spaces.field_tiles(position.fields(number), players)):
                tooth = number + (place - (players - 1) / 2) * 0.9 / players
                canvas.icon(tile, cog.point(_RING[gear] + 26, tooth), _FIELD_SIZES.get(players, 35))
