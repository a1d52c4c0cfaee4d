"""The buildings that are still face down, a line for each."""

from PIL import Image

from engine.language import tr
from engine.tzolkin.model.components import FOOD_DAYS
from engine.tzolkin.model.state import Player
from engine.tzolkin.model.tiles import Building
from engine.tzolkin.wording.glossary.terms import TILE_NAMES
from engine.tzolkin.wording.summaries.standings import builder_in, upcoming
from renderer.canvas import Canvas
from renderer.ornament import heading
from renderer.palette import HEADING, PANEL
from renderer.text import Pay, Quiet, Runs, Style, Tinted, write
from renderer.tzolkin.art import board_icons
from renderer.tzolkin.art.goods_icons import ANY_BLOCK
from renderer.tzolkin.parts import cards
from renderer.tzolkin.parts.scene import Scene
from renderer.tzolkin.parts.spaces import amounts, spaced
from renderer.tzolkin.phone_views import phone
from renderer.tzolkin.phone_views.phone import BODY, INNER

_HEADING, _ROW = 62, 58


def draw(scene: Scene) -> Image.Image:
    stacks = upcoming(scene.position)
    height = sum(_HEADING + len(tiles) * _ROW for tiles in stacks.values())
    footer = tr("Prices are without Architecture.") if stacks else tr("The game is over.")
    notes: list[Runs] = [[Quiet(footer)], *phone.calamity(scene)]
    canvas = phone.sheet(scene, tr("Still to come"), height + 4 + len(notes) * phone.NOTE)
    for age, tiles in stacks.items():
        note = (
            tr("{number} face down, in no order", number=sum(tiles.values()))
            if tiles
            else tr("none are left")
        )
        if age > scene.position.age:
            note = tr(
                "after day {day} · {note}",
                day=max(food.day for food in FOOD_DAYS if food.age < age),
                note=note,
            )
        heading(canvas, (4, 32), INNER - 4, tr("Age {age}", age=age), note, 40)
        for row, (tile, count) in enumerate(tiles.items()):
            building, builder = scene.position.edition.buildings[tile], builder_in(scene.view, age)
            _draw_row(canvas.at(0, _HEADING + row * _ROW), building, count, builder)
        canvas = canvas.at(0, _HEADING + len(tiles) * _ROW)
    phone.write_notes(canvas.at(4, 6), notes)
    return canvas.image


def _draw_row(canvas: Canvas, building: Building, count: int, builder: Player) -> None:
    middle = _ROW / 2 - 2
    canvas.box(0, 0, INNER, _ROW - 4, PANEL)
    name: Runs = [
        board_icons.KIND[building.kind],
        f" {TILE_NAMES[building.id]}",
        Tinted(f" ×{count}" if count > 1 else "", HEADING),
    ]
    write(canvas, (10, middle), name, BODY, room=330)
    price = amounts(building.cost)
    if extra := builder.customs.extra_blocks_to_build():
        price.append([f"+{extra}", ANY_BLOCK])
    write(canvas, (350, middle), [Pay(spaced(price))], Style(32, 46), room=290)
    gifts = cards.gift_icons(building.effects, builder)
    write(canvas, (650, middle), gifts, Style(32, 44), room=INNER - 660)
