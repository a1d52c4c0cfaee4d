"""Every icon with its meaning, for a phone."""

from PIL import Image

from engine.tzolkin.model.pieces import Temple, Track
from renderer.ornament import SPARK, stepped, token
from renderer.palette import PANEL, TEXT
from renderer.text import Run, Style, Tinted, caption, write
from renderer.tzolkin.art import board_icons as icons
from renderer.tzolkin.art import goods_icons as goods
from renderer.tzolkin.art.colours import BOOSTED
from renderer.tzolkin.parts.scene import Scene
from renderer.tzolkin.parts.spaces import pay
from renderer.tzolkin.phone_views import phone

_COLUMNS, _ROW, _GAP = 3, 76, 6

_SIGNS: list[tuple[Run, str]] = [
    *((icon, kind) for kind, icon in goods.GOODS.items()),
    (goods.ANY_BLOCK, "any block"),
    (goods.vp(7), "victory points"),
    (pay(1, goods.CORN), "pay this"),
    (goods.FOOD, "Food Day"),
    (goods.CORN_TILE, "corn tile"),
    (goods.WOOD_TILE, "wood over corn"),
    (goods.BARE_FIELD, "bare field"),
    *((icons.TEMPLE[temple], temple.title) for temple in Temple),
    (icons.TEMPLE[None], "any temple"),
    (icons.LIGHT, "light side"),
    (icons.DARK, "dark side"),
    *((icons.TRACK[track], track.title) for track in Track),
    (icons.TRACK[None], "any technology"),
    (Tinted("5", BOOSTED), "with technology"),
    *((icon, kind) for kind, icon in icons.KIND.items()),
    (icons.BUILDING, "building"),
    (icons.MONUMENT, "monument"),
    (icons.MARKET, "market"),
    (goods.NEW_WORKER, "extra worker"),
    (icons.ANY_ACTION, "any action"),
    (icons.START_MARKER, "start player"),
    (icons.FREE_SPACE, "next free space"),
    (icons.DUMMY, "dummy worker"),
    (goods.WORKER, "worker in hand"),
    (SPARK, "just changed"),
]


def draw(scene: Scene) -> Image.Image:
    signs = [*_SIGNS, (token(0, scene.names[0], hollow=True), "just picked up")]
    if scene.position.modules.prophecies:
        signs.append((icons.OMEN, "prophecy’s price"))
    canvas = phone.sheet(scene, "Icons", -(-len(signs) // _COLUMNS) * _ROW)
    pitch = (phone.INNER + _GAP) / _COLUMNS
    for index, (sign, meaning) in enumerate(signs):
        cell, middle = canvas.at(index % _COLUMNS * pitch, index // _COLUMNS * _ROW + _GAP), 35
        stepped(cell, pitch - _GAP, _ROW - _GAP, PANEL, step=4)
        write(cell, (47, middle), [sign], Style(40, 52), "centre", room=84)
        write(cell, (94, middle), meaning, caption(30, TEXT), room=pitch - 106)
    return canvas.image
