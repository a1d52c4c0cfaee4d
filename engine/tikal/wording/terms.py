"""Names for tiles and hexes."""

from engine.tikal.components import DIRECTIONS, HEXES, TILES
from engine.tikal.state import Hex, Position
from engine.vocabulary import counted

COMPASS = dict(
    zip(
        DIRECTIONS,
        ("east", "south-east", "south-west", "west", "north-west", "north-east"),
        strict=True,
    )
)


def tile_text(tile: str) -> str:
    terrain, _, number = TILES[tile]
    return {"temple": f"temple {number}", "treasure": counted(number, "treasure")}.get(
        terrain, terrain
    )


def hex_text(hex_: Hex) -> str:
    if hex_.terrain == "temple":
        return f"temple {hex_.value}" if hex_.guard is None else f"temple {hex_.value}, guarded"
    if hex_.camp is not None:
        return "camp"
    if hex_.terrain == "treasure":
        return counted(hex_.buried, "treasure") if hex_.buried else "empty ruin"
    return "base camp" if hex_.terrain == "base" else hex_.terrain


def place_text(position: Position, at: int) -> str:
    return f"{HEXES[at]} {hex_text(position.at(at))}"


def figure(is_leader: bool) -> str:
    return "leader" if is_leader else "worker"
