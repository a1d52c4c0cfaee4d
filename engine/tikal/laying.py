"""Laying a tile."""

from msgspec.structs import replace

from engine.rows import put
from engine.tikal import paths
from engine.tikal.components import DIRECTIONS, HEXES, TILES, Tile
from engine.tikal.events import Laid
from engine.tikal.play import Play, PricedAnswer, PricedAnswers
from engine.tikal.state import Hex, Position


def turned(tile: Tile, facing: int) -> tuple[int, ...]:
    """Return the tile's stones, clockwise from the east, when its fullest edge faces that way."""
    return tile.stones[-facing:] + tile.stones[:-facing]


def as_hex(tile: Tile, facing: int, players: int) -> Hex:
    value = tile.number if tile.terrain == "temple" else 0
    buried = tile.number if tile.terrain == "treasure" else 0
    return Hex(tile.terrain, turned(tile, facing), (0,) * players, value, buried)


def vacancies(position: Position) -> list[int]:
    """List the vacant hexes that border a laid one."""
    return [
        place
        for place, hex_ in enumerate(position.hexes)
        if not hex_
        and any(
            neighbour is not None and position.hexes[neighbour]
            for neighbour in paths.NEIGHBOURS[place]
        )
    ]


def facings(position: Position, tile: Tile, place: int) -> list[int]:
    """List the legal ways to turn the tile on a hex. Ways that look the same count once."""
    if tile.terrain == "volcano":
        return [0]
    ground, first = (
        paths.layout(position),
        {turned(tile, facing): facing for facing in reversed(range(6))},
    )
    return sorted(
        facing for stones, facing in first.items() if paths.borders(ground, place, stones)
    )


def step(tile: Tile, place: int, facing: int) -> str:
    if tile.terrain == "volcano":
        return f"lay {HEXES[place]}"
    return f"lay {HEXES[place]} {DIRECTIONS[facing]}"


def placements(position: Position) -> PricedAnswers:
    tile = TILES[position.tile or ""]
    return {
        step(tile, place, facing): PricedAnswer(0, _lay, (place, facing))
        for place in vacancies(position)
        for facing in facings(position, tile, place)
    }


def _lay(play: Play, place: int, facing: int) -> None:
    position, (pool, buried) = play.position, (play.secrets.pool, play.secrets.buried)
    name = position.tile or ""
    laid = as_hex(TILES[name], facing, len(position.players))
    play.change(hexes=put(position.hexes, place, laid), tile=None, phase="act")
    buried = put(buried, place, pool[: laid.buried])
    play.secrets = replace(play.secrets, pool=pool[laid.buried :], buried=buried)
    play.tell(Laid(play.seat, place, name))
