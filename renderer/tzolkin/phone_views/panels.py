"""The phone panels other than the gears: temples, buildings, players, wealth and single tiles."""

import math
from collections import Counter
from collections.abc import Sequence

from PIL import Image

from engine.language import tr
from engine.tzolkin.model.components import FOOD_DAYS, MONUMENTS, WEALTH
from engine.tzolkin.model.pieces import Gear, Temple, Track
from engine.tzolkin.model.state import Player
from engine.tzolkin.wording.choices import wealth
from engine.tzolkin.wording.glossary.terms import HAND_LETTERS, TILE_NAMES
from engine.tzolkin.wording.rulebook import exceptions
from engine.tzolkin.wording.summaries.standings import standings as standings_of
from engine.wording import points
from renderer import standings
from renderer.canvas import Canvas
from renderer.ornament import heading, panel
from renderer.text import Quiet, Runs, filled, shortened, wrapped, write
from renderer.tzolkin.art import board_icons as icons
from renderer.tzolkin.art.goods_icons import TEMPLE_GOODS, vp
from renderer.tzolkin.parts import cards, mats, technology, temples
from renderer.tzolkin.parts.scene import Scene
from renderer.tzolkin.parts.spaces import spaced
from renderer.tzolkin.phone_views import phone, tribes
from renderer.tzolkin.phone_views.phone import BODY, INNER, MARGIN

_ZOOM = 1.6
"""Brings the board's captions up to a size that a phone can show."""
_CARD_ZOOM = (INNER - MARGIN) / 2 / cards.WIDTH
_CARD_HEIGHT = 122
_HEADING, _PRICE_NOTES, _ABOVE_NOTES = 62, 86, 10

_TEMPLES = temples.Layout(INNER / 3 - 4, 46, 30)
_TEMPLES_HEIGHT, _NOTE = 584, 38
_TECHNOLOGY = technology.Layout(INNER / _ZOOM + 4)


def _room_for(footnotes: Sequence[Runs]) -> float:
    return _ABOVE_NOTES + len(footnotes) * phone.NOTE if footnotes else 0


def _temple_notes(scene: Scene) -> list[Runs]:
    goods = ["  ", *filled(tr("take the {goods} on and below your step"), goods=TEMPLE_GOODS)]
    score = [
        "  ",
        *filled(tr("score your step’s {points}; tied leaders get half the bonus"), points=vp()),
    ]
    top = [
        tr("Top step") + "  ",
        *filled(tr("one player only; turns you {side} light side up"), side=icons.LIGHT),
    ]
    coming = FOOD_DAYS[scene.position.food_days :][:2]
    notes: list[Runs] = [
        [tr("Day {day}", day=food_day.day), *(score if food_day.ends_age else goods)]
        for food_day in coming
    ]
    return [*notes, top, *phone.calamity(scene)]


def draw_temples(scene: Scene) -> Image.Image:
    notes = _temple_notes(scene)
    height = _TEMPLES_HEIGHT + len(notes) * _NOTE - 8
    tracks_top = height + _HEADING + 28
    tracks_end = tracks_top + _TECHNOLOGY.height * _ZOOM
    footnotes = phone.tribe_notes(scene, exceptions.technology)
    canvas = phone.sheet(scene, tr("Temples"), tracks_end + _room_for(footnotes), with_purses=True)
    phone.write_notes(canvas.at(4, tracks_end + _ABOVE_NOTES), footnotes)
    panel(canvas, INNER, height)
    temples.draw_masonry(canvas.at(6, 462), _TEMPLES)
    temples.draw_play(canvas.at(6, 462), scene, _TEMPLES)
    for line, note in enumerate(notes):
        write(
            canvas,
            (24, _TEMPLES_HEIGHT + line * _NOTE),
            note,
            BODY._replace(icon=34),
            room=INNER - 48,
        )

    heading(canvas, (4, height + 36), INNER - 4, tr("Technology"), tr("levels add up"), 40)
    technology.draw_tracks(canvas.at(0, tracks_top, _ZOOM), _TECHNOLOGY)
    technology.draw_play(canvas.at(0, tracks_top, _ZOOM), scene, _TECHNOLOGY)
    return canvas.image


def _grid_height(count: int, height: float) -> float:
    return math.ceil(count / 2) * (height * _CARD_ZOOM + 12)


def _grid_cell(canvas: Canvas, index: int, height: float) -> Canvas:
    return canvas.at(
        index % 2 * (INNER + MARGIN) / 2, _grid_height(index // 2 * 2, height), _CARD_ZOOM
    )


def draw_buildings(scene: Scene) -> Image.Image:
    row, monuments = scene.position.buildings, scene.position.monuments
    middle = _PRICE_NOTES + _grid_height(len(row), _CARD_HEIGHT)
    height = middle + _HEADING + _grid_height(len(monuments), _CARD_HEIGHT) - 12
    footnotes = _tile_notes(scene)
    canvas = phone.sheet(scene, tr("Buildings"), height + _room_for(footnotes), with_purses=True)
    phone.write_notes(canvas.at(4, height + _ABOVE_NOTES), footnotes)
    paying = filled(
        tr("Pay in blocks at {first} or {second}, or in corn at {third}"),
        first=f"{Gear.TIKAL.title} 2",
        second="4",
        third=f"{Gear.UXMAL.title} 4",
    )
    write(canvas, (4, 18), paying, BODY, room=INNER - 8)
    write(canvas, (4, 58), _whose_prices(scene), BODY, room=INNER - 8)
    heading(
        canvas,
        (4, middle + 26),
        INNER - 4,
        tr("Monuments"),
        tr("Tikal 4 only · scored at the end"),
        40,
    )
    for top, tiles in ((_PRICE_NOTES, row), (middle + _HEADING, monuments)):
        for index, tile in enumerate(tiles):
            cell = _grid_cell(canvas.at(0, top), index, _CARD_HEIGHT)
            cards.draw(cell, scene, tile, height=_CARD_HEIGHT)
    return canvas.image


def _tile_notes(scene: Scene) -> list[Runs]:
    return [*phone.calamity(scene), *phone.tribe_notes(scene, exceptions.feeding)]


def _whose_prices(scene: Scene) -> Runs:
    if scene.view.seat is None:
        is_dearer = scene.reader.customs.extra_blocks_to_build()
        return [
            Quiet(tr("Prices include the prophecy") if is_dearer else tr("Prices are as printed"))
        ]
    name, level = (
        shortened(Canvas.blank(1, 1), scene.names[scene.view.seat], 30, 300),
        scene.reader.tech[Track.ARCHITECTURE],
    )
    if level:
        return filled(
            tr("Prices for {name}, with Architecture {level}"), name=name, level=Quiet(str(level))
        )
    return filled(tr("Prices for {name}, with no Architecture"), name=name)


def draw_standings(scene: Scene) -> Image.Image:
    return standings.draw(
        standings_of(scene.view), [name.text for name in scene.names], phone.date(scene)
    )


def _standing(player: Player) -> Runs:
    steps: list[Runs] = [
        [icons.TEMPLE[temple], points(player.temples[temple])] for temple in Temple
    ]
    levels: list[Runs] = [[icons.TRACK[track], str(player.tech[track])] for track in Track]
    return [
        Quiet(tr("Steps") + " "),
        *spaced(steps),
        Quiet("     " + tr("Levels") + " "),
        *spaced(levels),
    ]


def _owned(player: Player) -> list[Runs]:
    tiles = player.customs.edition.constructions
    owned: list[Runs] = []
    for tile, count in Counter(player.built).items():
        icon = icons.MONUMENT if tile in MONUMENTS else icons.KIND[tiles[tile].kind]
        times = f" ×{count}" if count > 1 else ""
        owned.append([icon, Quiet(f"{TILE_NAMES[tile]}{times}   ")])
    return owned


def draw_players(scene: Scene) -> Image.Image:
    width, line_height, gap = INNER / _ZOOM, 31, 16
    ruler = Canvas.blank(1, 1).at(0, 0, _ZOOM)
    extras: list[Sequence[Runs]] = [
        [_standing(player), *wrapped(ruler, _owned(player), mats.DETAIL, width - 32)]
        for player in scene.position.players
    ]
    heights = [mats.HEIGHT + len(lines) * line_height + gap for lines in extras]
    canvas = phone.sheet(scene, tr("Players"), sum(heights) * _ZOOM).at(0, 0, _ZOOM)
    for seat, lines in enumerate(extras):
        mat = canvas.at(0, gap + sum(heights[:seat]))
        mats.draw(mat, scene, seat, width, heights[seat] - gap)
        for number, line in enumerate(lines):
            write(
                mat,
                (16, mats.HEIGHT + 6 + number * line_height),
                line,
                mats.DETAIL,
                room=width - 32,
            )
    return canvas.image


def draw_wealth(scene: Scene) -> Image.Image:
    """Draw the reader's wealth tiles while they are secret, and afterwards what everyone kept."""
    view = scene.view
    shown: list[tuple[str, Runs, Player]] = [
        (tile, [letter], wealth.chooser(view))
        for letter, tile in zip(HAND_LETTERS, view.hand, strict=False)
    ]
    shown += [
        (tile, [scene.tokens[seat]], player)
        for seat, player in enumerate(view.position.players)
        for tile in player.wealth
    ]
    dealt = tribes.cards(scene) if view.tribes else []
    height = tribes.height(dealt) + _grid_height(len(shown), cards.HEIGHT)
    canvas = phone.sheet(scene, tr("Tribes and wealth") if dealt else tr("Wealth"), max(60, height))
    tribes.draw_cards(canvas.at(0, 8), dealt)
    for index, (tile, title, owner) in enumerate(shown):
        cell = _grid_cell(canvas.at(0, 8 + tribes.height(dealt)), index, cards.HEIGHT)
        cards.draw_wealth(
            cell, tile, [*title, " · " + tr("kept")] if tile in view.kept else title, owner
        )
    if not shown:
        write(
            canvas,
            (4, 36),
            [Quiet(tr("The tiles are secret until everyone has chosen."))],
            BODY,
            room=INNER - 8,
        )
    return canvas.image


def draw_tile(scene: Scene, tile: str) -> Image.Image:
    zoom = INNER / cards.WIDTH
    bottom = MARGIN + cards.HEIGHT * zoom
    is_building = tile in scene.position.edition.buildings
    footnotes = [_whose_prices(scene), *_tile_notes(scene)] if is_building else []
    canvas = Canvas.blank(phone.WIDTH, round(bottom + _room_for(footnotes)) + MARGIN)
    phone.write_notes(canvas.at(MARGIN + 4, bottom + _ABOVE_NOTES), footnotes)
    if tile in WEALTH:
        cards.draw_wealth(
            canvas.at(MARGIN, MARGIN, zoom), tile, [tr("Starting wealth")], scene.reader
        )
    else:
        cards.draw(canvas.at(MARGIN, MARGIN, zoom), scene, tile)
    return canvas.image
