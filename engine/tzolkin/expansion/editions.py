"""The expansion's values that have not been checked against a box.

A setup names its edition. To correct a value, add an edition and leave the earlier ones alone,
so that running games and records go on as they began.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from engine.language import mark
from engine.tzolkin.model.components import BUILDINGS, MONUMENTS
from engine.tzolkin.model.pieces import Block, Goods
from engine.tzolkin.model.tiles import (
    Building,
    ExchangeLevels,
    GrantMonument,
    Income,
    Monument,
    OfferSkull,
    Points,
)


class Calamity(NamedTuple):
    size: int
    """The one number in its rule: a toll, an extra cost, a loss or a level."""
    thresholds: tuple[int, ...]
    """The counts from which it scores more."""


@dataclass(frozen=True, eq=False)
class Edition:
    calamities: Mapping[str, Calamity]
    prophecy_points: tuple[int, ...]
    """The points scored, indexed by how many thresholds are reached."""
    ahau_chamahez_uses: int
    bacab_least_corn: int
    bacab_beggar_corn: int
    balam_corn: int
    cit_bolon_tum_price: int
    xaman_ek_prices: Mapping[Block, int]
    yumkaax_surcharges: tuple[int, ...]
    new_buildings: tuple[Building, ...]
    renovates_into_monuments: bool
    quick_tiles: Mapping[int, tuple[str, ...]]
    """The quick tiles of each age."""
    quick_dummies: Mapping[int, int]
    """How many dummy workers stand on the quick spaces, by the number of players."""
    monuments_for_five: int

    @cached_property
    def buildings(self) -> Mapping[str, Building]:
        """Return every building by its id, including those of the base game."""
        return BUILDINGS | {building.id: building for building in self.new_buildings}

    @cached_property
    def constructions(self) -> Mapping[str, Building | Monument]:
        return {**self.buildings, **MONUMENTS}


# fmt: off
EDITIONS = {
    1: Edition(
        calamities={
            "wrathful_gods": Calamity(1, (1, 4, 10)),
            "angry_chaac": Calamity(1, (0, 2, 4)),
            "angry_quetzalcoatl": Calamity(1, (0, 2, 4)),
            "angry_kukulcan": Calamity(1, (0, 2, 4)),
            "forest_fires": Calamity(1, (1, 3, 6)),
            "drought": Calamity(1, (2, 4, 7)),
            "gold_shortage": Calamity(1, (2, 4, 6)),
            "desecration": Calamity(1, (1, 3, 5)),
            "teacher_shortage": Calamity(1, (3, 5, 7)),
            "forgotten_lore": Calamity(2, (1, 2, 3)),
            "crowded_cities": Calamity(1, (2, 4, 7)),
            "hunger": Calamity(1, (4, 5, 6)),
            "high_floodwaters": Calamity(2, (1, 2, 3)),
        },
        prophecy_points=(-5, 0, 6, 13),
        ahau_chamahez_uses=1,
        bacab_least_corn=2,
        bacab_beggar_corn=4,
        balam_corn=1,
        cit_bolon_tum_price=3,
        xaman_ek_prices={"wood": 2, "stone": 3, "gold": 4},
        yumkaax_surcharges=(0, 0, 0, 2, 5, 9, 13),
        new_buildings=(
            Building("farm_income", mark("Milpa"), 1, "farm", Goods(wood=3),
                     (Income((Goods(corn=3), Goods(corn=3))),)),
            Building("tomb_income", mark("Elder's Tomb"), 1, "tomb", Goods(wood=2, gold=1),
                     (Income((Goods(wood=1), Goods(skulls=1))),)),
            Building("civic_income", mark("Treasury"), 1, "civic", Goods(wood=1, stone=2),
                     (Income((Goods(gold=1), Goods(gold=1))),)),
            Building("shrine_income", mark("Cliff Shrine"), 1, "shrine", Goods(gold=2),
                     (Income((Goods(stone=1), Goods(stone=1))),)),
            Building("farm_corn", mark("Harvest Feast"), 2, "farm", Goods(wood=2),
                     (Goods(corn=8),)),
            Building("tomb_monument", mark("Founder's Tomb"), 2, "tomb", Goods(wood=1, gold=1),
                     (Points(1), GrantMonument())),
            Building("civic_exchange", mark("Scribes' Hall"), 2, "civic", Goods(wood=1, stone=1),
                     (ExchangeLevels(),)),
            Building("shrine_skull", mark("Skull Shrine"), 2, "shrine", Goods(gold=1, skulls=1),
                     (OfferSkull(7),)),
        ),
        renovates_into_monuments=True,
        quick_tiles={
            1: ("corn", "wood_corn", "stone", "tech", "tech", "market", "build"),
            2: ("corn", "stone", "gold", "tech", "market", "build"),
        },
        quick_dummies={2: 2, 3: 1, 4: 1, 5: 0},
        monuments_for_five=7,
    ),
}
# fmt: on

FIRST = 1
"""The edition used by a setup that names none."""


def latest() -> int:
    return max(EDITIONS)
