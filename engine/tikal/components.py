"""Every value printed on the board and the tiles. The tiles' ids and the names are this project's.

The map is shown a quarter turn clockwise from the printed board, so that it stands upright on a
phone: eight rows A to H of five hexes, with the base camp at A1.
"""

from typing import Literal, NamedTuple, TypeAlias

Terrain: TypeAlias = Literal["base", "jungle", "temple", "treasure", "volcano"]


class Tile(NamedTuple):
    terrain: Terrain
    stones: tuple[int, ...]
    """The stones on each edge, clockwise from the fullest edge (from the east in `PRINTED`)."""
    number: int = 0
    """A temple's value, or how many treasures are buried."""


ROWS, ROW_LENGTH = "ABCDEFGH", 5
HEXES = tuple(f"{row}{number + 1}" for row in ROWS for number in range(ROW_LENGTH))
DIRECTIONS = ("E", "SE", "SW", "W", "NW", "NE")
BASE = 0

PRINTED = {
    "A1": Tile("base", (1, 1, 1, 0, 0, 0)),
    "A2": Tile("temple", (1, 1, 0, 1, 0, 0), 1),
    "B1": Tile("temple", (0, 1, 0, 0, 0, 1), 1),
    "B2": Tile("jungle", (1, 1, 1, 0, 0, 0)),
}

TILES = {
    "a1": Tile("temple", (2, 1, 0, 0, 0, 0), 1),
    "a2": Tile("temple", (2, 0, 0, 1, 0, 0), 2),
    "a3": Tile("temple", (2, 0, 1, 0, 0, 0), 2),
    "a4": Tile("treasure", (2, 0, 0, 0, 1, 0), 4),
    "a5": Tile("treasure", (2, 0, 1, 0, 0, 0), 4),
    "a6": Tile("jungle", (1, 1, 0, 1, 0, 0)),
    "b1": Tile("temple", (2, 0, 0, 0, 1, 0), 2),
    "b2": Tile("temple", (2, 0, 0, 1, 0, 0), 3),
    "b3": Tile("treasure", (2, 0, 0, 0, 0, 1), 4),
    "b4": Tile("jungle", (2, 0, 1, 0, 0, 0)),
    "b5": Tile("jungle", (2, 1, 0, 0, 0, 0)),
    "b6": Tile("volcano", (0, 0, 0, 0, 0, 0)),
    "c1": Tile("temple", (3, 0, 0, 0, 0, 0), 3),
    "c2": Tile("temple", (2, 0, 0, 0, 1, 0), 4),
    "c3": Tile("treasure", (3, 0, 0, 0, 0, 0), 3),
    "c4": Tile("jungle", (1, 1, 0, 1, 0, 0)),
    "c5": Tile("jungle", (3, 0, 0, 0, 0, 0)),
    "d1": Tile("temple", (2, 0, 0, 1, 0, 0), 5),
    "d2": Tile("temple", (3, 0, 0, 0, 0, 0), 5),
    "d3": Tile("treasure", (3, 0, 0, 0, 0, 0), 3),
    "d4": Tile("jungle", (1, 0, 1, 0, 1, 0)),
    "d5": Tile("volcano", (0, 0, 0, 0, 0, 0)),
    "e1": Tile("temple", (3, 0, 0, 0, 0, 0), 5),
    "e2": Tile("temple", (3, 0, 0, 0, 0, 0), 6),
    "e3": Tile("treasure", (2, 0, 0, 0, 0, 1), 2),
    "e4": Tile("jungle", (2, 0, 0, 1, 0, 0)),
    "e5": Tile("jungle", (2, 0, 0, 1, 0, 0)),
    "f1": Tile("temple", (2, 1, 0, 0, 0, 0), 4),
    "f2": Tile("temple", (3, 0, 0, 0, 0, 0), 4),
    "f3": Tile("treasure", (2, 0, 0, 1, 0, 0), 2),
    "f4": Tile("jungle", (2, 0, 0, 1, 0, 0)),
    "f5": Tile("volcano", (0, 0, 0, 0, 0, 0)),
    "g1": Tile("temple", (2, 0, 0, 0, 0, 1), 3),
    "g2": Tile("temple", (2, 0, 1, 0, 0, 0), 3),
    "g3": Tile("treasure", (3, 0, 0, 0, 0, 0), 2),
    "g4": Tile("jungle", (2, 0, 0, 1, 0, 0)),
}
"""An id begins with the letter on the tile's back."""
VOLCANOES = tuple(name for name, tile in TILES.items() if tile.terrain == "volcano")

LEVELS = {2: 3, 3: 6, 4: 9, 5: 11, 6: 8, 7: 5, 8: 3, 9: 2, 10: 1}
TREASURES = ("amulet", "bowl", "codex", "dagger", "idol", "jar", "mask", "necklace")
COPIES = 3
SET_POINTS = (0, 1, 3, 6)

SEATS = range(2, 5)
WORKERS, CAMPS, GUARDS = 18, 2, 2
LEADER_STRENGTH = 3
AUCTION_PURSE = 20

ACTION_POINTS = 10
DEPLOY, TRANSFER, RAISE, LIFT, SWAP, CAMP, GUARD = 1, 1, 2, 3, 3, 5, 5
MOST_DIGS = 2
"""How often a player may raise or lift on one hex in one turn."""
