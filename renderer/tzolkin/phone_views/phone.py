"""What all phone panels share: their width, their title and every player's goods at a glance."""

from collections.abc import Sequence

from engine.language import tr, trn
from engine.tzolkin.wording.glossary import prophecies, tribes
from engine.tzolkin.wording.rulebook.exceptions import Subject, tribe_differs
from renderer import mosaic
from renderer.canvas import Canvas
from renderer.ornament import stepped, titled
from renderer.palette import FADED, HIGHLIGHT, PANEL, SEATS, TEXT, mix
from renderer.text import Quiet, Runs, Style, Tinted, breakable, filled, shortened, wrapped, write
from renderer.tzolkin.art import colours
from renderer.tzolkin.art.board_icons import OMEN
from renderer.tzolkin.art.goods_icons import FOOD, GOODS, WORKER, vp
from renderer.tzolkin.parts import mats
from renderer.tzolkin.parts.scene import Scene

WIDTH, MARGIN = 1000, 16
INNER = WIDTH - 2 * MARGIN
TITLE_HEIGHT = 92
BODY = Style(30, 38, quiet_size=28)
"""Shown 400 wide, a panel's text is readable from 28 up."""
NOTE = 40
"""The height of a line of notes."""
_PURSE = 50


def sheet(scene: Scene, title: str, height: float, with_purses: bool = False) -> Canvas:
    """Start a titled picture, and return a canvas for `height` below the title and the purses."""
    players = len(scene.position.players)
    top = TITLE_HEIGHT + (players * _PURSE + 8 if with_purses else 0)
    canvas = mosaic.blank(WIDTH, round(top + height + MARGIN), scene.palette)
    titled(canvas, title, date(scene))
    for seat in range(players if with_purses else 0):
        _draw_purse(canvas.at(MARGIN, TITLE_HEIGHT + seat * _PURSE), scene, seat)
    return canvas.at(MARGIN, top)


def date(scene: Scene) -> Runs:
    day, days = tr("Day {day}", day=scene.position.date), scene.position.days_to_food
    if days is None:
        return [tr("Game over")]
    food = " " + trn("in {count} day", "in {count} days", days) if days else " " + tr("this round")
    return [day, Quiet(" · "), FOOD, Quiet(food)]


def calamity(scene: Scene) -> list[Runs]:
    """Return a line about the prophecy in force, or no lines if there is none."""
    if not (name := scene.position.prophecy):
        return []
    text = prophecies.omen(name, scene.position.edition).calamity
    return [[OMEN, Tinted(f" {text}", colours.OMEN)]]


def tribe_notes(scene: Scene, *subjects: Subject) -> list[Runs]:
    """Say whose tribe the figures follow and, for the whole table, where each tribe differs."""
    ruler, fate = Canvas.blank(1, 1), scene.reader.fate
    notes: list[Runs] = []
    if scene.view.seat is not None and tribe_differs(fate, *subjects):
        name = shortened(ruler, scene.names[scene.view.seat], BODY.size, 300)
        notes.append(
            filled(
                tr("Figures for {name}, who leads {tribe}"),
                name=name,
                tribe=tribes.NAMES[fate.tribe],
            )
        )
    for seat in scene.seats_differing(*subjects):
        fate = scene.position.players[seat].fate
        title: Runs = [scene.tokens[seat], f" {tribes.NAMES[fate.tribe]}: "]
        words: list[Runs] = [[Quiet(word)] for word in breakable(tribes.gift(fate).brief)]
        notes += wrapped(ruler, [title, *words], BODY, INNER - 40)
    return notes


def write_notes(canvas: Canvas, notes: Sequence[Runs]) -> None:
    """Write lines downwards from the canvas's origin, each `NOTE` high."""
    for line, note in enumerate(notes):
        write(canvas, (0, (line + 0.5) * NOTE), note, BODY._replace(icon=34), room=INNER - 40)


def whose_technology(canvas: Canvas, scene: Scene, size: float, room: float) -> Runs:
    """Say whose technology the teal figures include, if there can be any."""
    if scene.view.seat is None or not any(scene.reader.tech):
        return []
    name = shortened(canvas, scene.names[scene.view.seat], size, room)
    return filled(
        tr("{teal}: with {name}’s technology"), teal=Tinted(tr("Teal"), colours.BOOSTED), name=name
    )


def _draw_purse(canvas: Canvas, scene: Scene, seat: int) -> None:
    position, colour, height = scene.position, SEATS[seat].colour, _PURSE - 4
    fill, middle = mix(PANEL, colour, 0.13), height / 2
    stepped(canvas, INNER, height, colour if seat in scene.awaited else fill, step=4)
    stepped(canvas.at(3, 3), INNER - 6, height - 6, fill, step=4)
    canvas.icon(scene.tokens[seat], (32, middle), 36)
    write(canvas, (58, middle), [shortened(canvas, scene.names[seat], 30, 220)], BODY)

    counts = [(getattr(position.players[seat], kind), icon, kind) for kind, icon in GOODS.items()]
    for index, (amount, icon, kind) in enumerate([*counts, (position.in_hand(seat), WORKER, "")]):
        changed = scene.changes.seat == seat and kind in scene.changes.goods
        style = Style(31, 34, HIGHLIGHT if changed else TEXT if amount else FADED)
        write(canvas, (374 + index * 90, middle), [str(amount), icon], style, "right", 88)
    write(
        canvas,
        (INNER - 12, middle),
        [mats.score(position, seat), vp()],
        Style(31, 36),
        "right",
        124,
    )
