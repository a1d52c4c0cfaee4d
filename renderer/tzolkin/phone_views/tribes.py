"""Each player's tribe, or the two that the reader was dealt: as cards, and as the board's strip."""

from typing import NamedTuple

from PIL import Image

from engine.language import tr
from engine.tzolkin.wording.glossary.tribes import NAMES, gift
from renderer.canvas import Canvas
from renderer.ornament import panel, stepped
from renderer.palette import HEADING, PANEL, SEATS, TEXT, Colour, mix
from renderer.text import Quiet, Runs, Style, breakable, caption, shortened, wrapped, write
from renderer.tzolkin.parts.scene import Scene
from renderer.tzolkin.phone_views import phone
from renderer.tzolkin.phone_views.phone import BODY, INNER

_TITLE, _LINE, _GAP = 70, 42, 12
_STRIP_ROW, _STRIP_EDGE = 32, 8
_TEXT = caption(32, TEXT)


class Card(NamedTuple):
    tribe: str
    whose: Runs
    colour: Colour
    lines: list[Runs]

    @property
    def height(self) -> float:
        return _TITLE + len(self.lines) * _LINE + 14


def cards(scene: Scene) -> list[Card]:
    ruler, view = Canvas.blank(1, 1), scene.view

    def card(tribe: str, whose: Runs, colour: Colour) -> Card:
        ability = gift(scene.reader.under(tribe=tribe).fate)
        words: list[Runs] = [[word] for word in breakable(ability.brief)]
        return Card(tribe, whose, colour, list(wrapped(ruler, words, _TEXT, INNER - 48)))

    dealt = [
        card(tribe, [tr("kept")] if tribe == view.kept_tribe else [], HEADING)
        for tribe in view.tribes
    ]
    return dealt or [
        card(
            player.fate.tribe,
            [shortened(ruler, scene.names[seat], 32, 400), " ", scene.tokens[seat]],
            SEATS[seat].colour,
        )
        for seat, player in enumerate(view.position.players)
        if player.fate.tribe
    ]


def height(shown: list[Card]) -> float:
    return sum(card.height + _GAP for card in shown)


def draw_cards(canvas: Canvas, shown: list[Card]) -> None:
    for index, card in enumerate(shown):
        at = canvas.at(0, height(shown[:index]))
        stepped(at, INNER, card.height, mix(PANEL, card.colour, 0.12), step=6)
        write(at, (24, 38), NAMES[card.tribe], Style(42, colour=card.colour))
        write(at, (INNER - 24, 38), card.whose, Style(32, 46), "right", INNER / 2)
        for number, line in enumerate(card.lines):
            write(at, (24, _TITLE + (number + 0.5) * _LINE), line, _TEXT)


def strip_height(scene: Scene) -> int:
    """Measure the board's strip of tribes, which is absent until they are revealed."""
    players = scene.position.players
    is_revealed = any(player.fate.tribe for player in players)
    return len(players) * _STRIP_ROW + 2 * _STRIP_EDGE if is_revealed else 0


def draw_strip(canvas: Canvas, scene: Scene, width: float) -> None:
    """Draw a line for each player's tribe, for the whole board."""
    panel(canvas, width, strip_height(scene))
    for seat, player in enumerate(scene.position.players):
        if tribe := player.fate.tribe:
            y = _STRIP_EDGE + (seat + 0.5) * _STRIP_ROW
            title: Runs = [scene.tokens[seat], f" {NAMES[tribe]}"]
            write(canvas, (16, y), title, Style(20, 26, SEATS[seat].colour), room=194)
            write(canvas, (216, y), gift(player.fate).brief, caption(20, TEXT), room=width - 232)


def draw(scene: Scene) -> Image.Image:
    shown = cards(scene)
    canvas = phone.sheet(scene, tr("Tribes"), max(60, height(shown)))
    draw_cards(canvas.at(0, 8), shown)
    if not shown:
        is_secret = "tribes" in scene.position.modules.names
        note = (
            tr("The tribes are secret until everyone has chosen.")
            if is_secret
            else tr("This game has no tribes.")
        )
        write(canvas, (4, 36), [Quiet(note)], BODY, room=INNER)
    return canvas.image
