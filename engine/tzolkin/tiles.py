"""The shapes of buildings, monuments and wealth tiles, and of the effects printed on them."""

from typing import Literal, TypeAlias

from msgspec import Struct

from engine.tzolkin.pieces import Goods, Space, Temple, Track

Kind: TypeAlias = Literal["farm", "civic", "tomb", "shrine"]


class Points(Struct, frozen=True):
    vp: int


class Climb(Struct, frozen=True):
    temple: Temple | None
    """None is the player's choice."""
    steps: int = 1


class FreeAdvance(Struct, frozen=True):
    track: Track | None
    """None is the player's choice."""
    advances: int = 1


class Farm(Struct, frozen=True):
    """Lasts all game: some workers eat nothing, or every ration shrinks."""

    workers: int = 0
    discount: int = 0


class ExtraWorker(Struct, frozen=True):
    pass


class GrantBuild(Struct, frozen=True):
    """An optional Tikal 2 action."""


class GrantMarket(Struct, frozen=True):
    """An Uxmal 2 action."""


class GrantAnyAction(Struct, frozen=True):
    """An optional Uxmal 5 action."""


TileEffect: TypeAlias = (
    Goods
    | Points
    | Climb
    | FreeAdvance
    | Farm
    | ExtraWorker
    | GrantBuild
    | GrantMarket
    | GrantAnyAction
)


class Building(Struct, frozen=True):
    id: str
    name: str
    age: int
    kind: Kind
    cost: Goods
    effects: tuple[TileEffect, ...]
    copies: int = 1


class Monument(Struct, frozen=True):
    """Scores `vp_each` for each thing it counts, unless one of its tables says otherwise."""

    id: str
    name: str
    kind: Kind
    cost: Goods
    vp_each: int = 0
    vp_each_by_players: dict[int, int] | None = None
    vp_by_count: dict[int, int] | None = None

    def rate(self, players: int) -> int:
        return self.vp_each_by_players[players] if self.vp_each_by_players else self.vp_each


class WealthTile(Struct, frozen=True):
    id: str
    dummy: Space
    effects: tuple[TileEffect, ...]
