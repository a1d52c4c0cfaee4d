"""The three prophecies, with where every player stands."""

from PIL import Image

from engine.language import tr
from engine.tzolkin.rounds import food_day, scoring
from engine.tzolkin.wording.glossary import prophecies as words
from engine.wording import points
from renderer.canvas import Canvas
from renderer.ornament import stepped, stepped_top
from renderer.palette import BACKGROUND, FADED, INK, LINE, PANEL, PAYMENT, POINTS, TEXT, WHITE, mix
from renderer.text import Quiet, Runs, Style, caption, write
from renderer.tzolkin.art import board_icons, colours
from renderer.tzolkin.parts.scene import Scene
from renderer.tzolkin.parts.spaces import spaced
from renderer.tzolkin.phone_views import phone

WIDTH, HEIGHT = 516, 212
_TITLE, _BANDS = 38, 104
_IN_A_ROW = 2


def draw_card(canvas: Canvas, scene: Scene, order: int) -> None:
    position = scene.position
    name = position.modules.prophecies[order]
    is_in_force, is_over = (
        name == position.prophecy,
        name not in scoring.prophecies_to_score(position),
    )
    omen, ink = words.omen(name, position.edition), FADED if is_over else TEXT
    stepped(canvas, WIDTH, HEIGHT, colours.OMEN if is_in_force else LINE, step=4)
    stepped(canvas.at(3, 3), WIDTH - 6, HEIGHT - 6, PANEL, step=4)
    head = colours.OMEN if is_in_force else mix(PANEL, colours.OMEN, 0.05 if is_over else 0.25)
    stepped_top(canvas, WIDTH, _TITLE, head, step=4)
    style = Style(24, colour=INK if is_in_force else ink)
    used = write(canvas, (16, _TITLE / 2 + 1), words.NAMES[name], style, room=250)
    timing, style = words.timing(position, order), style._replace(size=19)
    write(canvas, (WIDTH - 16, _TITLE / 2 + 1), timing, style, "right", WIDTH - used - 44)
    calamity: Runs = [board_icons.OMEN, f" {omen.calamity}"] if is_in_force else [omen.calamity]
    write(canvas, (16, 57), calamity, caption(19, ink)._replace(icon=22), room=WIDTH - 32)
    write(
        canvas,
        (16, 86),
        [Quiet(tr("Scores your {counts}:", counts=omen.counts))],
        Style(19, quiet_size=19),
        room=WIDTH - 32,
    )

    scores = [food_day.prophecy_score(position, seat, name) for seat in range(len(scene.names))]
    bands = words.bands(name, position.edition)
    width = (WIDTH - 20) / len(bands)
    for index, (span, vp) in enumerate(bands):
        cell = canvas.at(12 + index * width, _BANDS)
        cell.box(0, 0, width - 4, HEIGHT - _BANDS - 12, BACKGROUND, 6)
        plaque = PAYMENT if vp < 0 else POINTS if vp else LINE
        cell.box(0, 0, width - 4, 30, mix(PANEL, plaque, 0.4) if is_over else plaque, 6)
        style = Style(21, colour=WHITE)
        used = write(cell, (width - 10, 15), words.signed_points(vp), style, "right")
        write(cell, (6, 15), f"{span}:", caption(19, WHITE), room=width - used - 20)
        here: list[Runs] = [
            [scene.tokens[seat], points(count)]
            for seat, (count, scored) in enumerate(scores)
            if scored == vp and not is_over
        ]
        half = (len(here) + 1) // 2
        rows = [here[:half], here[half:]] if len(here) > _IN_A_ROW else [here]
        for row, tokens in enumerate(rows):
            y = 63 if len(rows) == 1 else 47 + row * 31
            style = Style(21, 30) if len(tokens) <= _IN_A_ROW else Style(19, 22)
            write(cell, (width / 2 - 2, y), spaced(tokens), style, "centre", width - 8)


def draw(scene: Scene) -> Image.Image:
    count, zoom = len(scene.position.modules.prophecies), phone.INNER / WIDTH
    pitch = HEIGHT * zoom + 14
    canvas = phone.sheet(scene, tr("Prophecies"), count * pitch + 44)
    for order in range(count):
        draw_card(canvas.at(0, 6 + order * pitch, zoom), scene, order)
    note = (
        tr("Each player is shown with today’s count.")
        if count
        else tr("This game has no prophecies.")
    )
    write(canvas, (4, count * pitch + 24), [Quiet(note)], phone.BODY, room=phone.INNER)
    return canvas.image
