"""Names for tiles and hexes."""

from engine.language import Translated, mark, tr, trc, trn, trnc
from engine.tikal.components import DIRECTIONS, HEXES, TILES
from engine.tikal.state import Hex, Position

COMPASS = dict(
    zip(
        DIRECTIONS,
        ("east", "south-east", "south-west", "west", "north-west", "north-east"),
        strict=True,
    )
)


TREASURE_NAMES = Translated(
    {
        "amulet": mark("amulet"),
        "bowl": mark("bowl"),
        "codex": mark("codex"),
        "dagger": mark("dagger"),
        "idol": mark("idol"),
        "jar": mark("jar"),
        "mask": mark("mask"),
        "necklace": mark("necklace"),
    }
)
_TERRAINS = Translated(
    {"jungle": mark("jungle"), "volcano": mark("volcano"), "base": mark("base camp")}
)


def _treasures(count: int) -> str:
    return trn("{count} treasure", "{count} treasures", count)


def tile_text(tile: str) -> str:
    terrain, _, number = TILES[tile]
    if terrain == "temple":
        return tr("temple {value}", value=number)
    return _treasures(number) if terrain == "treasure" else _TERRAINS[terrain]


def hex_text(hex_: Hex) -> str:
    if hex_.terrain == "temple":
        return (
            tr("temple {value}", value=hex_.value)
            if hex_.guard is None
            else tr("temple {value}, guarded", value=hex_.value)
        )
    if hex_.camp is not None:
        return tr("camp")
    if hex_.terrain == "treasure":
        return _treasures(hex_.buried) if hex_.buried else tr("empty ruin")
    return _TERRAINS[hex_.terrain]


def place_text(position: Position, at: int) -> str:
    return f"{HEXES[at]} {hex_text(position.at(at))}"


def figure(is_leader: bool) -> str:
    return tr("leader") if is_leader else trc("Tikal", "worker")


def workers_text(count: int) -> str:
    return trnc("Tikal", "{count} worker", "{count} workers", count)
