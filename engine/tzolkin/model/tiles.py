"""The shapes of buildings, monuments and wealth tiles, and of the effects printed on them."""

from typing import Literal, TypeAlias

from msgspec import Struct

from engine.tzolkin.model.pieces import Goods, Space, Temple, Track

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
    """An effect that lasts all game: some workers eat nothing, or every ration shrinks."""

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


class Income(Struct, frozen=True):
    """Goods that come on every Food Day, until the tile is given up for a renovation."""

    by_age: tuple[Goods, Goods]


class GrantMonument(Struct, frozen=True):
    """An optional chance to build a monument."""


class ExchangeLevels(Struct, frozen=True):
    """An effect that lowers one technology track and advances each of the others."""


class OfferSkull(Struct, frozen=True):
    """An offering as at Chichen Itza, using the skull in the tile's cost. Any temple is climbed."""

    vp: int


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
    | Income
    | GrantMonument
    | ExchangeLevels
    | OfferSkull
)


class Building(Struct, frozen=True):
    id: str
    name: str
    age: int
    kind: Kind
    cost: Goods
    effects: tuple[TileEffect, ...]
    copies: int = 1

    @property
    def income(self) -> Income | None:
        return next((effect for effect in self.effects if isinstance(effect, Income)), None)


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
