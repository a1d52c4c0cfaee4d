"""Every value printed in the base game. The tiles' ids and names are this project's."""

from typing import NamedTuple, TypeVar

from engine.language import mark
from engine.tzolkin.model.pieces import Block, Gear, Goods, Space, Temple, Track
from engine.tzolkin.model.tiles import (
    Building,
    Climb,
    ExtraWorker,
    Farm,
    FreeAdvance,
    GrantAnyAction,
    GrantBuild,
    GrantMarket,
    Monument,
    Points,
    WealthTile,
)

PALENQUE, YAXCHILAN, TIKAL, UXMAL, CHICHEN_ITZA = GEARS = tuple(Gear)
CHAAC, QUETZALCOATL, KUKULCAN = TEMPLES = tuple(Temple)
AGRICULTURE, EXTRACTION, ARCHITECTURE, THEOLOGY = TRACKS = tuple(Track)
SMALL_GEARS = (PALENQUE, YAXCHILAN, TIKAL, UXMAL)

# Supply

SKULLS = 13
STARTING_WORKERS = 3
MAX_WORKERS = 6
BUILDING_ROW = 6
WEALTH_DEALT = 4
WEALTH_KEPT = 2
MONUMENTS_IN_PLAY = {2: 4, 3: 5, 4: 6}
DUMMIES = {2: 12, 3: 6, 4: 0}
OPPOSITE_TOOTH = 5
"""How far round a small gear its first dummy worker gets a companion."""

# Calendar


class FoodDay(NamedTuple):
    day: int
    age: int
    ends_age: bool


CALENDAR_TEETH = 26
FOOD_DAYS = (
    FoodDay(8, 1, False),
    FoodDay(14, 1, True),
    FoodDay(21, 2, False),
    FoodDay(27, 2, True),
)
PILE_CORN = 1
RATION = 2
STARVING_VP = -3

# Turns

SURCHARGE = (0, 0, 1, 3, 6, 10, 15)
"""The total extra corn for placing that many workers."""
STEP_DOWN_CORN = 1
BEGGAR_CORN = 3
"""A player may beg only with less corn than this, and then has this much."""

# Gears


class Wheel(NamedTuple):
    teeth: int
    last_space: int
    last_action: int
    """Higher spaces give a free choice of the gear's actions."""


WHEELS = dict.fromkeys(SMALL_GEARS, Wheel(10, 7, 5)) | {CHICHEN_ITZA: Wheel(13, 10, 9)}
TEETH = {gear: tuple(Space(gear, number) for number in range(WHEELS[gear].teeth)) for gear in GEARS}
SPACES = {
    str(Space(gear, number)): Space(gear, number)
    for gear, wheel in WHEELS.items()
    for number in range(wheel.last_space + 1)
}
TEETH_BY_NAME = {str(tooth): tooth for teeth in TEETH.values() for tooth in teeth}

FISHING_SPACE = 1
PALENQUE_CORN = {1: 3, 2: 4, 3: 5, 4: 7, 5: 9}
PALENQUE_WOOD = {3: 2, 4: 3, 5: 4}
JUNGLE = (2, 3, 4, 5)

YAXCHILAN_GOODS = {
    1: Goods(wood=1),
    2: Goods(corn=1, stone=1),
    3: Goods(corn=2, gold=1),
    4: Goods(skulls=1),
    5: Goods(corn=2, stone=1, gold=1),
}

TIKAL_CLIMB_BLOCKS = 1
UXMAL_CLIMB_CORN = 3
UXMAL_CORN_PER_BLOCK = 2
UXMAL_ANY_ACTION_CORN = 1
MARKET: dict[Block, int] = {"wood": 2, "stone": 3, "gold": 4}


class Offering(NamedTuple):
    vp: int
    temple: Temple
    block: bool = False
    """The player also gains a block of their choice."""


OFFERINGS = {
    1: Offering(4, CHAAC),
    2: Offering(5, CHAAC),
    3: Offering(6, CHAAC),
    4: Offering(7, KUKULCAN),
    5: Offering(8, KUKULCAN),
    6: Offering(8, KUKULCAN, block=True),
    7: Offering(10, QUETZALCOATL),
    8: Offering(11, QUETZALCOATL, block=True),
    9: Offering(13, QUETZALCOATL, block=True),
}

# Technology. Each tuple is indexed by level. A benefit includes what the lower levels give.

TOP_LEVEL = 3
ADVANCE_BLOCKS = (1, 2, 3, 1)
"""The price of the next advance; at the top level it buys the bonus."""

JUNGLE_EXTRA_CORN = (0, 1, 1, 3)
FISHING_EXTRA_CORN = (0, 0, 1, 1)
HARVEST_WITHOUT_TILE_LEVEL = 2

EXTRA_WOOD = (0, 1, 1, 1)
EXTRA_STONE = (0, 0, 1, 1)
EXTRA_GOLD = (0, 0, 0, 1)
EXTRACTION_BONUS_BLOCKS = 2

ARCHITECTURE_CORN = (0, 1, 1, 1)
ARCHITECTURE_VP = (0, 0, 2, 2)
ARCHITECTURE_DISCOUNT = (0, 0, 0, 1)
ARCHITECTURE_BONUS_VP = 3

THEOLOGY_SPACES_AHEAD = (0, 1, 1, 1)
THEOLOGY_CLIMB_LEVEL = 2
THEOLOGY_CLIMB_BLOCKS = 1
EXTRA_SKULLS = (0, 0, 0, 1)
THEOLOGY_BONUS_SKULLS = 1

# Temples

BOTTOM_STEP = -1


class Pyramid(NamedTuple):
    colour: str
    vp: dict[int, int]
    goods: dict[int, Goods]
    leader_bonus: dict[int, int]
    """The points for leading this temple, by age."""

    @property
    def top(self) -> int:
        return len(self.vp) + BOTTOM_STEP - 1


PYRAMIDS = {
    CHAAC: Pyramid(
        "brown",
        vp=dict(enumerate((-1, 0, 2, 4, 6, 7, 8), BOTTOM_STEP)),
        goods={1: Goods(stone=1), 3: Goods(stone=1)},
        leader_bonus={1: 6, 2: 2},
    ),
    QUETZALCOATL: Pyramid(
        "yellow",
        vp=dict(enumerate((-2, 0, 1, 2, 4, 6, 9, 12, 13), BOTTOM_STEP)),
        goods={2: Goods(gold=1), 4: Goods(gold=1)},
        leader_bonus={1: 2, 2: 6},
    ),
    KUKULCAN: Pyramid(
        "green",
        vp=dict(enumerate((-3, 0, 1, 3, 5, 7, 9, 10), BOTTOM_STEP)),
        goods={1: Goods(wood=1), 3: Goods(wood=1), 4: Goods(skulls=1)},
        leader_bonus={1: 4, 2: 4},
    ),
}

# Final scoring

CORN_PER_VP = 4
SKULL_VP = 3

# Tiles

_Tile = TypeVar("_Tile", Building, Monument, WealthTile)


def _by_id(*tiles: _Tile) -> dict[str, _Tile]:
    return {tile.id: tile for tile in tiles}


# fmt: off
BUILDINGS = _by_id(
    Building("farm_one", mark("Small Farm"), 1, "farm", Goods(wood=1),
             (Farm(workers=1),), copies=3),
    Building("farm_all", mark("Granary"), 1, "farm", Goods(wood=4),
             (Farm(discount=1),), copies=2),
    Building("civic_agriculture", mark("Seed House"), 1, "civic", Goods(wood=2),
             (FreeAdvance(AGRICULTURE),)),
    Building("civic_agriculture_stone", mark("Terraces"), 1, "civic", Goods(wood=3),
             (Goods(stone=1), FreeAdvance(AGRICULTURE))),
    Building("civic_extraction_corn", mark("Lumber Camp"), 1, "civic", Goods(wood=1, stone=1),
             (Goods(corn=1), FreeAdvance(EXTRACTION))),
    Building("civic_extraction_gold", mark("Gold Mine"), 1, "civic", Goods(wood=2, stone=1),
             (Goods(gold=1), FreeAdvance(EXTRACTION))),
    Building("tomb_chaac_quetzalcoatl", mark("Feather Tomb"), 1, "tomb", Goods(wood=2, stone=1),
             (Climb(CHAAC), Climb(QUETZALCOATL))),
    Building("tomb_chaac_kukulcan", mark("Serpent Tomb"), 1, "tomb", Goods(wood=1, stone=2),
             (Climb(CHAAC), Climb(KUKULCAN))),
    Building("tomb_build_again", mark("Builder's Tomb"), 1, "tomb", Goods(wood=1, gold=1),
             (Climb(None), GrantBuild())),
    Building("shrine_architecture", mark("Plumb Shrine"), 1, "shrine", Goods(gold=1),
             (FreeAdvance(ARCHITECTURE),)),
    Building("shrine_theology", mark("Incense Shrine"), 1, "shrine", Goods(stone=1, gold=1),
             (Climb(KUKULCAN), FreeAdvance(THEOLOGY))),
    Building("farm_three", mark("Great Farm"), 2, "farm", Goods(wood=2),
             (Farm(workers=3),), copies=3),
    Building("civic_tech_stone", mark("Masons' Hall"), 2, "civic", Goods(wood=3),
             (Goods(stone=1), FreeAdvance(None))),
    Building("civic_tech_gold", mark("Goldsmith"), 2, "civic", Goods(wood=2, stone=1),
             (Goods(gold=1), FreeAdvance(None))),
    Building("civic_tech_corn", mark("Storehouse"), 2, "civic", Goods(wood=3, stone=1),
             (Goods(corn=6), FreeAdvance(None))),
    Building("civic_tech_skull", mark("Skull Carver"), 2, "civic", Goods(wood=2, stone=2),
             (Goods(skulls=1), FreeAdvance(None))),
    Building("tomb_market", mark("Trader's Tomb"), 2, "tomb", Goods(stone=3),
             (Points(6), GrantMarket())),
    Building("tomb_worker", mark("Heir's Tomb"), 2, "tomb", Goods(wood=1, stone=1, gold=1),
             (Points(6), ExtraWorker())),
    Building("tomb_points", mark("Royal Tomb"), 2, "tomb", Goods(wood=1, gold=2),
             (Points(8),)),
    Building("tomb_any_action", mark("Seer's Tomb"), 2, "tomb", Goods(wood=2, stone=1, gold=1),
             (Points(2), GrantAnyAction())),
    Building("tomb_three_temples", mark("Priest's Tomb"), 2, "tomb", Goods(wood=1, stone=2, gold=1),
             (Points(3), Climb(CHAAC), Climb(QUETZALCOATL), Climb(KUKULCAN))),
    Building("shrine_chaac", mark("Rain Shrine"), 2, "shrine", Goods(stone=2),
             (Points(2), Climb(CHAAC, steps=2))),
    Building("shrine_kukulcan", mark("Jade Shrine"), 2, "shrine", Goods(gold=2),
             (Points(3), Climb(KUKULCAN, steps=2))),
    Building("shrine_quetzalcoatl", mark("Plume Shrine"), 2, "shrine", Goods(gold=3),
             (Points(4), Climb(QUETZALCOATL, steps=2))),
    Building("shrine_architecture_points", mark("Arch Shrine"), 2, "shrine", Goods(stone=1, gold=1),
             (Points(3), FreeAdvance(ARCHITECTURE))),
    Building("shrine_theology_temples", mark("Oracle"), 2, "shrine", Goods(stone=2, gold=1),
             (Climb(CHAAC), Climb(KUKULCAN), FreeAdvance(THEOLOGY))),
    Building("shrine_two_techs", mark("Observatory"), 2, "shrine", Goods(stone=1, gold=2),
             (FreeAdvance(None, advances=2),)),
)

MONUMENTS = _by_id(
    Monument("tombs", mark("Necropolis"), "tomb", Goods(wood=3, stone=2, gold=1), vp_each=4),
    Monument("all_constructions", mark("Great City"), "tomb",
             Goods(wood=1, stone=3, gold=2), vp_each=2),
    Monument("all_monuments", mark("Grand Plaza"), "tomb", Goods(wood=2, stone=2, gold=2),
             vp_each_by_players={2: 6, 3: 5, 4: 4, 5: 3}),  # 3 for five is our own ruling.
    Monument("corn_tiles", mark("Maize Stela"), "tomb", Goods(wood=1, stone=1, gold=4), vp_each=4),
    Monument("wood_tiles", mark("Ceiba Stela"), "tomb", Goods(wood=1, gold=4), vp_each=4),
    Monument("civics", mark("Palace"), "civic", Goods(wood=2, stone=3, gold=1), vp_each=4),
    Monument("workers", mark("Ball Court"), "civic", Goods(wood=3, gold=3),
             vp_by_count={3: 0, 4: 6, 5: 12, 6: 18}),
    Monument("tech_levels", mark("Library"), "civic", Goods(wood=2, stone=1, gold=3), vp_each=3),
    Monument("maxed_techs", mark("Hall of Sages"), "civic", Goods(wood=1, stone=1, gold=3),
             vp_by_count={0: 0, 1: 9, 2: 20, 3: 33, 4: 33}),
    Monument("shrines", mark("Sacred Way"), "shrine", Goods(stone=2, gold=3), vp_each=4),
    Monument("best_temple", mark("High Stair"), "shrine", Goods(stone=3, gold=3), vp_each=3),
    Monument("temples_again", mark("Acropolis"), "shrine", Goods(stone=4, gold=3), vp_each=1),
    Monument("placed_skulls", mark("Skull Wall"), "shrine", Goods(gold=4, skulls=1), vp_each=3),
)

WEALTH = _by_id(
    WealthTile("palenque_1", Space(PALENQUE, 1),
               (Goods(corn=3), Climb(QUETZALCOATL), FreeAdvance(AGRICULTURE))),
    WealthTile("palenque_3", Space(PALENQUE, 3), (Goods(corn=5, gold=1), Climb(QUETZALCOATL))),
    WealthTile("palenque_5", Space(PALENQUE, 5),
               (Goods(stone=1, gold=1), FreeAdvance(AGRICULTURE))),
    WealthTile("palenque_7", Space(PALENQUE, 7), (Goods(corn=9, stone=1),)),
    WealthTile("yaxchilan_1", Space(YAXCHILAN, 1),
               (Goods(wood=1), Climb(KUKULCAN), FreeAdvance(EXTRACTION))),
    WealthTile("yaxchilan_3", Space(YAXCHILAN, 3), (Goods(corn=2, wood=2), Climb(KUKULCAN))),
    WealthTile("yaxchilan_5", Space(YAXCHILAN, 5),
               (Goods(corn=4, wood=1), FreeAdvance(EXTRACTION))),
    WealthTile("yaxchilan_7", Space(YAXCHILAN, 7), (Goods(corn=3, wood=2, stone=1),)),
    WealthTile("tikal_1", Space(TIKAL, 1),
               (Goods(corn=2), Climb(CHAAC), FreeAdvance(ARCHITECTURE))),
    WealthTile("tikal_3", Space(TIKAL, 3), (Goods(corn=6, stone=2),)),
    WealthTile("tikal_5", Space(TIKAL, 5), (Goods(corn=3, gold=1), FreeAdvance(ARCHITECTURE))),
    WealthTile("tikal_7", Space(TIKAL, 7), (Goods(corn=6, wood=1, stone=1),)),
    WealthTile("uxmal_1", Space(UXMAL, 1), (Goods(corn=5, stone=1), Climb(CHAAC))),
    WealthTile("uxmal_3", Space(UXMAL, 3), (Goods(corn=3, wood=1), Farm(workers=1))),
    WealthTile("uxmal_5", Space(UXMAL, 5), (ExtraWorker(),)),
    WealthTile("uxmal_7", Space(UXMAL, 7), (Goods(corn=8, gold=1),)),
    WealthTile("chichen_itza_0", Space(CHICHEN_ITZA, 0), (Goods(corn=4, wood=1, skulls=1),)),
    WealthTile("chichen_itza_3", Space(CHICHEN_ITZA, 3),
               (Goods(corn=5, stone=1), FreeAdvance(THEOLOGY))),
    WealthTile("chichen_itza_5", Space(CHICHEN_ITZA, 5), (Goods(corn=4, wood=3),)),
    WealthTile("chichen_itza_7", Space(CHICHEN_ITZA, 7),
               (Goods(corn=2, wood=2), FreeAdvance(THEOLOGY))),
    WealthTile("chichen_itza_10", Space(CHICHEN_ITZA, 10), (Goods(corn=7, wood=2),)),
)
# fmt: on

CONSTRUCTIONS: dict[str, Building | Monument] = {**BUILDINGS, **MONUMENTS}
STACKS = {
    age: tuple(
        tile.id for tile in BUILDINGS.values() if tile.age == age for _ in range(tile.copies)
    )
    for age in (1, 2)
}

HANDICAP = (-5, 0, 0, 2)
"""Starting points by seat, as four-player tournaments use. It is not in the rulebook."""
