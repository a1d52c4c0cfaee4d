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


def hex_text(it: Hex) -> str:
    if it.terrain == "temple":
        return f"temple {it.value}" if it.guard is None else f"temple {it.value}, guarded"
    if it.camp is not None:
        return "camp"
    if it.terrain == "treasure":
        return counted(it.buried, "treasure") if it.buried else "empty ruin"
    return "base camp" if it.terrain == "base" else it.terrain


def place_text(position: Position, at: int) -> str:
    return f"{HEXES[at]} {hex_text(position.at(at))}"


def figure(is_leader: bool) -> str:
    return "leader" if is_leader else "worker"
