"""Every icon with its meaning, for a phone."""

import math

from PIL import Image

from engine.language import tr
from engine.tzolkin.model.pieces import GOODS_NAMES, Temple, Track
from engine.tzolkin.wording.glossary.terms import KIND_NAMES
from renderer.ornament import SPARK, stepped, token
from renderer.palette import PANEL, TEXT
from renderer.text import Run, Style, Tinted, caption, write
from renderer.tzolkin.art import board_icons as icons
from renderer.tzolkin.art import goods_icons as goods
from renderer.tzolkin.art.colours import BOOSTED
from renderer.tzolkin.parts.scene import Scene
from renderer.tzolkin.parts.spaces import pay
from renderer.tzolkin.phone_views import phone

_COLUMNS = 3
_GAP = 6
_CELL_HEIGHT = 70
_ROW_PITCH = _CELL_HEIGHT + _GAP

# Each cell has a sign on the left and its meaning on the right.
_SIGN_CENTRE = 47
_SIGN_WIDTH = 84
_SIGN_STYLE = Style(size=40, icon=52)
_MEANING_LEFT = 94
_MEANING_STYLE = caption(size=30, colour=TEXT)
_RIGHT_MARGIN = 6


def _signs() -> list[tuple[Run, str]]:
    return [
        *((icon, GOODS_NAMES[kind]) for kind, icon in goods.GOODS.items()),
        (goods.ANY_BLOCK, tr("any block")),
        (goods.vp(7), tr("victory points")),
        (pay(1, goods.CORN), tr("pay this")),
        (goods.FOOD, tr("Food Day")),
        (goods.CORN_TILE, tr("corn tile")),
        (goods.WOOD_TILE, tr("wood over corn")),
        (goods.BARE_FIELD, tr("bare field")),
        *((icons.TEMPLE[temple], temple.title) for temple in Temple),
        (icons.TEMPLE[None], tr("any temple")),
        (icons.LIGHT, tr("light side")),
        (icons.DARK, tr("dark side")),
        *((icons.TRACK[track], track.title) for track in Track),
        (icons.TRACK[None], tr("any technology")),
        (Tinted("5", BOOSTED), tr("with technology")),
        *((icon, KIND_NAMES[kind]) for kind, icon in icons.KIND.items()),
        (icons.BUILDING, tr("building")),
        (icons.MONUMENT, tr("monument")),
        (icons.MARKET, tr("market")),
        (goods.NEW_WORKER, tr("extra worker")),
        (icons.ANY_ACTION, tr("any action")),
        (icons.START_MARKER, tr("start player")),
        (icons.FREE_SPACE, tr("next free space")),
        (icons.DUMMY, tr("dummy worker")),
        (goods.WORKER, tr("worker in hand")),
        (SPARK, tr("just changed")),
    ]


def draw(scene: Scene) -> Image.Image:
    signs = [*_signs(), (token(0, scene.names[0], hollow=True), tr("just picked up"))]
    if scene.position.modules.prophecies:
        signs.append((icons.OMEN, tr("prophecy’s price")))
    rows = math.ceil(len(signs) / _COLUMNS)
    canvas = phone.sheet(scene, tr("Icons"), rows * _ROW_PITCH)
    column_pitch = (phone.INNER + _GAP) / _COLUMNS
    cell_width = column_pitch - _GAP
    meaning_width = cell_width - _MEANING_LEFT - _RIGHT_MARGIN
    middle = _CELL_HEIGHT // 2
    for index, (sign, meaning) in enumerate(signs):
        row, column = divmod(index, _COLUMNS)
        cell = canvas.at(column * column_pitch, row * _ROW_PITCH + _GAP)
        stepped(cell, cell_width, _CELL_HEIGHT, PANEL, step=4)
        write(cell, (_SIGN_CENTRE, middle), [sign], _SIGN_STYLE, "centre", room=_SIGN_WIDTH)
        write(cell, (_MEANING_LEFT, middle), meaning, _MEANING_STYLE, room=meaning_width)
    return canvas.image
