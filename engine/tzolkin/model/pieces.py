"""The game's nouns: gears, spaces, temples, technology tracks and goods."""

from collections.abc import Iterator
from enum import IntEnum
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from engine.language import Translated, mark

Block: TypeAlias = Literal["wood", "stone", "gold"]
BLOCKS: tuple[Block, ...] = ("wood", "stone", "gold")


GOODS_NAMES = Translated(
    {
        "corn": mark("corn"),
        "wood": mark("wood"),
        "stone": mark("stone"),
        "gold": mark("gold"),
        "skulls": mark("skull"),
    }
)
_TITLES = Translated(
    {
        "PALENQUE": mark("Palenque"),
        "YAXCHILAN": mark("Yaxchilan"),
        "TIKAL": mark("Tikal"),
        "UXMAL": mark("Uxmal"),
        "CHICHEN_ITZA": mark("Chichen Itza"),
        "CHAAC": mark("Chaac"),
        "QUETZALCOATL": mark("Quetzalcoatl"),
        "KUKULCAN": mark("Kukulcan"),
        "AGRICULTURE": mark("Agriculture"),
        "EXTRACTION": mark("Extraction"),
        "ARCHITECTURE": mark("Architecture"),
        "THEOLOGY": mark("Theology"),
    }
)


class Named(IntEnum):
    """An index into a row of the state that also has a word in steps and a printed title."""

    @property
    def word(self) -> str:
        return self._name_.lower()

    @property
    def title(self) -> str:
        return _TITLES[self._name_]


class Gear(Named):
    PALENQUE = 0
    YAXCHILAN = 1
    TIKAL = 2
    UXMAL = 3
    CHICHEN_ITZA = 4

    @property
    def letter(self) -> str:
        return self._name_[0]


class Temple(Named):
    CHAAC = 0
    QUETZALCOATL = 1
    KUKULCAN = 2


class Track(Named):
    AGRICULTURE = 0
    EXTRACTION = 1
    ARCHITECTURE = 2
    THEOLOGY = 3


class Space(NamedTuple):
    """A tooth of a gear, or the action printed beside it."""

    gear: Gear
    number: int

    def __str__(self) -> str:
        return f"{self.gear.letter}{self.number}"

    @property
    def title(self) -> str:
        return f"{self.gear.title} {self.number}"


class Goods(Struct, frozen=True, omit_defaults=True):
    corn: int = 0
    wood: int = 0
    stone: int = 0
    gold: int = 0
    skulls: int = 0

    @classmethod
    def of(cls, *blocks: Block) -> "Goods":
        return cls(0, blocks.count("wood"), blocks.count("stone"), blocks.count("gold"))

    def __add__(self, other: "Goods") -> "Goods":
        return Goods(
            self.corn + other.corn,
            self.wood + other.wood,
            self.stone + other.stone,
            self.gold + other.gold,
            self.skulls + other.skulls,
        )

    def __neg__(self) -> "Goods":
        return Goods(-self.corn, -self.wood, -self.stone, -self.gold, -self.skulls)

    def __sub__(self, other: "Goods") -> "Goods":
        return self + -other

    def __bool__(self) -> bool:
        return bool(self.corn or self.wood or self.stone or self.gold or self.skulls)

    def items(self) -> Iterator[tuple[str, int]]:
        """Yield each kind of goods that is present, with its amount."""
        for kind in self.__struct_fields__:
            if amount := getattr(self, kind):
                yield kind, amount

    @property
    def blocks(self) -> tuple[Block, ...]:
        """List the blocks one by one: wood, then stone, then gold."""
        return tuple(block for block in BLOCKS for _ in range(getattr(self, block)))
