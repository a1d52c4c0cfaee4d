"""The map: tiles, paths, and what stands on them."""

import math
from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

from engine.tikal import laying, paths
from engine.tikal.components import HEXES, ROW_LENGTH, ROWS, TILES
from engine.tikal.events import AnyEvent, HexEvent
from engine.tikal.state import Hex, Position, View
from renderer import shapes
from renderer.canvas import Canvas, Icon
from renderer.fonts import Name, legible
from renderer.ornament import SPARK, token
from renderer.palette import BACKGROUND, FADED, HEADING, HIGHLIGHT, INK, PANEL, SEATS, TEXT, mix
from renderer.shapes import Point, polar
from renderer.text import Runs, Style, write
from renderer.tikal import colours, icons

RADIUS = 102
PITCH = RADIUS * math.sqrt(3)
WIDTH, HEIGHT = PITCH * (ROW_LENGTH + 0.5), RADIUS * (1.5 * len(ROWS) + 0.5)
_FIGURES = 43
"""How far below a hex's centre the figures stand."""


class Scene(NamedTuple):
    position: Position
    names: list[Name]
    changed: Collection[int] = ()
    """The hexes that the last turn, or the draft, worked on."""

    @classmethod
    def of(
        cls, view: View, names: Sequence[str], recent: Sequence[Sequence[AnyEvent]] = ()
    ) -> "Scene":
        turns = (
            {event.at for event in events if isinstance(event, HexEvent)}
            for events in reversed(recent)
        )
        shown = [legible(name, SEATS[seat].name) for seat, name in enumerate(names)]
        return cls(view.position, shown, next(filter(None, turns), ()))

    def token(self, seat: int) -> Icon:
        return token(seat, self.names[seat])


def centre(place: int) -> Point:
    row, number = divmod(place, ROW_LENGTH)
    return PITCH * (number + 1 - row % 2 / 2), RADIUS * (1 + 1.5 * row)


def _edge(edge: int, distance: float) -> Point:
    return polar((0, 0), distance, 90 + 60 * edge)


@cache
def _outline(inset: float) -> list[Point]:
    return shapes.polygon((0, 0), RADIUS - inset, 6)


def draw_map(canvas: Canvas, scene: Scene, rows: int = len(ROWS)) -> None:
    position, ground = scene.position, paths.layout(scene.position)
    open_hexes = set()
    if position.phase == "lay":
        tile = TILES[position.tile or ""]
        open_hexes = {
            free for free in laying.vacancies(position) if laying.facings(position, tile, free)
        }
    for place, hex_ in enumerate(position.hexes[: rows * ROW_LENGTH]):
        spot = canvas.at(*map(round, centre(place)))
        if hex_:
            open_edges = [
                neighbour is not None and not position.hexes[neighbour]
                for neighbour in paths.NEIGHBOURS[place]
            ]
            draw_tile(spot, scene, hex_, HEXES[place], open_edges, place in scene.changed)
        else:
            _draw_vacancy(spot, HEXES[place], place in open_hexes)
    for place, stones in enumerate(ground):
        for other, cost in paths.borders(ground, place, stones).items() if stones else ():
            if other > place:
                draw_path(
                    canvas.at(*map(round, centre(place))),
                    paths.NEIGHBOURS[place].index(other),
                    cost,
                )
    # Draw the crowns last, so that no path's cost can hide one.
    for place, hex_ in position.laid:
        _draw_crowns(canvas.at(*map(round, centre(place))).at(0, _FIGURES), hex_)


def _draw_vacancy(canvas: Canvas, name: str, is_open: bool) -> None:
    if is_open:
        canvas.fill(_outline(5), HEADING)
    canvas.fill(_outline(9 if is_open else 4), mix(PANEL, HEADING, 0.12) if is_open else PANEL)
    style = Style(52, colour=HEADING) if is_open else Style(30, colour=FADED, face="regular")
    write(canvas, (0, 0), name, style, "centre")


def draw_path(canvas: Canvas, edge: int, cost: int) -> None:
    """Draw one stone on a border, showing the total of the stones on both sides."""
    at = _edge(edge, PITCH / 2)
    canvas.disc(at, 21, BACKGROUND)
    canvas.disc(at, 18, colours.STONE)
    write(canvas, at, str(cost), Style(29, colour=INK), "centre")


def draw_tile(
    canvas: Canvas,
    scene: Scene,
    hex_: Hex,
    name: str = "",
    open_edges: Sequence[bool] = (True,) * 6,
    is_changed: bool = False,
) -> None:
    ground = colours.GROUND[hex_.terrain]
    canvas.fill(_outline(3), HIGHLIGHT if is_changed else mix(ground, TEXT, 0.22))
    canvas.fill(_outline(8 if is_changed else 6), ground)
    for edge, count in enumerate(hex_.stones):
        if count and open_edges[edge]:
            canvas.patch(_draw_stones, edge, count)
    write(canvas, (0, -68), name, Style(28), "centre")
    if is_changed:
        canvas.icon(SPARK, (0, -95), 28)
    parties = _parties(hex_)
    _draw_feature(canvas.at(0, -15 if parties else 0), scene, hex_, is_crowded=bool(parties))
    for seat, at, size in parties:
        canvas.at(0, _FIGURES).icon(icons.party(seat, hex_.strength(seat)), at, size)


def _draw_stones(canvas: Canvas, edge: int, count: int) -> None:
    for stone in range(count):
        at = polar(_edge(edge, PITCH / 2 - 13), (stone - (count - 1) / 2) * 23, 180 + 60 * edge)
        canvas.disc(at, 11.5, INK)
        canvas.disc(at, 9.5, colours.STONE)


def draw_sketch(canvas: Canvas, hex_: Hex, name: str) -> None:
    canvas.fill(_outline(4), colours.GROUND[hex_.terrain])
    write(canvas, (0, 0), name, Style(78), "centre")


def _draw_feature(canvas: Canvas, scene: Scene, hex_: Hex, is_crowded: bool) -> None:
    size = 76 if is_crowded else 96
    if hex_.terrain == "temple" and hex_.guard is not None:
        canvas.icon(icons.temple(hex_.value, hex_.holder), (-20, 0), size)
        canvas.icon(icons.GUARD, (40, -14), 54)
        canvas.icon(scene.token(hex_.guard), (40, -8), 36)
    elif hex_.terrain == "temple":
        canvas.icon(icons.temple(hex_.value, hex_.holder), (0, 0), size)
    elif hex_.camp is not None:
        canvas.icon(icons.camp(hex_.camp, scene.names[hex_.camp]), (0, 0), size * 0.9)
    elif hex_.terrain == "treasure":
        buried: Runs = [str(hex_.buried), icons.BURIED]
        write(
            canvas, (0, 0), buried, Style(48, 52) if hex_.buried else Style(34, 34, FADED), "centre"
        )
    else:
        icon = {"base": icons.BASE_CAMP, "volcano": icons.VOLCANO}.get(hex_.terrain, icons.JUNGLE)
        canvas.icon(icon, (0, 0), size * (1.1 if hex_.terrain == "volcano" else 0.9))


def _parties(hex_: Hex) -> list[tuple[int, Point, int]]:
    """List each seat that has figures on the hex, with where and how large they are drawn."""
    seats = [seat for seat in range(len(hex_.workers)) if hex_.figures(seat)]
    size = (50, 48, 43, 38)[len(seats) - 1]
    offsets = {seat: index - (len(seats) - 1) / 2 for index, seat in enumerate(seats)}
    return [
        (seat, (offset * (size + 1), -(offset**2) * 4.5), size) for seat, offset in offsets.items()
    ]


def _draw_crowns(canvas: Canvas, hex_: Hex) -> None:
    """Draw a crown on each party that includes its leader.

    Crowns sit on top, where no path comes. If there is room, they lean clear of the temple.
    """
    parties = _parties(hex_)
    for seat, (x, y), size in parties:
        if seat in hex_.leaders:
            lean = math.copysign(0.42, x + 1) if len(parties) <= 2 else 0
            canvas.icon(icons.CROWN, (x + size * lean, y - size * 0.48), size * 0.58)
