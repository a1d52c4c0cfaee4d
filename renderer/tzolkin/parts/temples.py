"""The three temples, with each player's step."""

from typing import NamedTuple

from engine.language import tr, trc
from engine.tzolkin.model.components import BOTTOM_STEP, PYRAMIDS
from engine.tzolkin.model.pieces import Temple
from engine.wording import points
from renderer.canvas import Canvas
from renderer.ornament import piece
from renderer.palette import BACKGROUND, INK, PAYMENT, POINTS, TEXT, WHITE, mix
from renderer.text import Quiet, Runs, Style, write
from renderer.tzolkin.art import board_icons, colours
from renderer.tzolkin.art.goods_icons import GOODS, vp
from renderer.tzolkin.parts.scene import Scene

_TAPER = 0.4
"""Any steeper, and four players would not fit on the step below the top."""


class Layout(NamedTuple):
    """The temples' geometry. The origin is at the left, at the foot of the lowest steps."""

    width: float
    step_height: float
    text: float

    def centre(self, temple: Temple) -> float:
        return self.width * (temple + 0.5)

    def step_width(self, temple: Temple, step: int) -> float:
        climbed = (step - BOTTOM_STEP) / (PYRAMIDS[temple].top - BOTTOM_STEP)
        return (self.width - 18) * (1 - _TAPER * climbed)

    def places(self, temple: Temple, step: int, tokens: int) -> tuple[float, float]:
        """Return the x of the first token's centre on a step, and the distance between tokens.

        Many tokens spread into the room at the right if no gift is drawn there.
        """
        pyramid, half = PYRAMIDS[temple], self.step_width(temple, step) / 2
        has_gift = step in pyramid.goods or step == pyramid.top
        left = -half + self.step_height * 1.08
        right = half - self.step_height * 0.95 if has_gift else half
        pitch = min(self.step_height, (right - left) / max(1, tokens))
        return max(left, -pitch * tokens / 2) + pitch / 2, pitch

    def step_top(self, step: int) -> float:
        return -(step - BOTTOM_STEP + 1) * self.step_height


def draw_masonry(canvas: Canvas, layout: Layout) -> None:
    for temple, pyramid in PYRAMIDS.items():
        site, colour = canvas.at(layout.centre(temple), 0), colours.TEMPLE[temple]
        for step in pyramid.vp:
            _draw_step(site.at(0, layout.step_top(step)), layout, temple, step)
        _draw_shrine(site.at(0, layout.step_top(pyramid.top), layout.step_height / 32), temple)
        site.box(-layout.width / 2 + 5, 0, layout.width - 10, layout.text * 1.5, colour)


def _draw_step(canvas: Canvas, layout: Layout, temple: Temple, step: int) -> None:
    pyramid, colour, face = PYRAMIDS[temple], colours.TEMPLE[temple], colours.TEMPLE_FACE[temple]
    width, height, stairs = layout.step_width(temple, step), layout.step_height, layout.width * 0.2
    if step < 0:
        colour, face = mix(face, colour, 0.4), mix(face, BACKGROUND, 0.45)
    canvas.box(-width / 2, 0, width, height, face)
    for tread in (0.1, 0.41, 0.72):
        canvas.box(-stairs / 2, height * tread, stairs, height * 0.26, mix(face, colour, 0.2))
    canvas.box(-width / 2 - 2, 0, width + 4, height * 0.1, colour)

    plaque = PAYMENT if step < 0 else POINTS if step else mix(face, INK, 0.4)
    left, middle = -width / 2 + height * 0.1, height * 0.55
    canvas.box(left, height * 0.19, height * 0.94, height * 0.72, plaque, height * 0.16)
    style = Style(layout.text, colour=WHITE)
    write(canvas, (left + height * 0.47, middle), points(pyramid.vp[step]), style, "centre")
    gifts = (
        [GOODS[kind] for kind, _ in pyramid.goods[step].items()] if step in pyramid.goods else []
    )
    if step == pyramid.top:
        gifts.append(board_icons.LIGHT)
    for icon in gifts:
        canvas.icon(icon, (width / 2 - height * 0.5, middle), height * 0.74)


def _draw_shrine(canvas: Canvas, temple: Temple) -> None:
    colour = colours.TEMPLE[temple]
    canvas.box(-36, -16, 72, 16, colour)
    canvas.box(-44, -19, 88, 5, mix(colour, TEXT, 0.35))
    canvas.box(-24, -24, 48, 5, colour)
    for door in (-20, 0, 20):
        canvas.box(door - 5, -10, 10, 10, INK)


def draw_play(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    position, height = scene.position, layout.step_height
    for temple, pyramid in PYRAMIDS.items():
        site = canvas.at(layout.centre(temple), 0)
        for step in pyramid.vp:
            seats = [
                owner
                for owner, player in enumerate(position.players)
                if player.temples[temple] == step
            ]
            first, pitch = layout.places(temple, step, len(seats))
            for place, seat in enumerate(seats):
                at = first + place * pitch, layout.step_top(step) + height * 0.55
                changed = scene.changes.seat == seat and temple in scene.changes.temples
                piece(site, scene.tokens[seat], at, pitch * 0.9, changed)

        other_age, other_bonus = next(
            entry for entry in pyramid.leader_bonus.items() if entry[0] != position.age
        )
        if other_age < position.age:
            other = tr("Age {age} gave {vp}", age=other_age, vp=other_bonus)
        else:
            other = tr("Age {age} gives {vp}", age=other_age, vp=other_bonus)
        bonus = vp(pyramid.leader_bonus[position.age])
        leader: Runs = [trc("in a temple", "Leader") + " ", bonus, Quiet(f" {other}")]
        title: Runs = [board_icons.TEMPLE[temple], f" {temple.title}"]
        style = Style(layout.text, layout.text * 1.1, INK)
        write(site, (0, layout.text * 0.75), title, style, "centre", layout.width - 16)
        style = Style(layout.text * 0.9, layout.text * 1.5, quiet_size=layout.text * 0.85)
        write(site, (0, layout.text * 2.55), leader, style, "centre", layout.width - 10)
