"""The expansion's values on which its sources agree. The rest are in `editions`."""

from engine.tzolkin.model.components import PALENQUE, TIKAL, UXMAL, YAXCHILAN
from engine.tzolkin.model.pieces import Goods

MODULES = ("tribes", "prophecies", "buildings", "quick")
MOST_PLAYERS = 5
TRIBES_DEALT = 2
PROPHECIES_DRAWN = 3

PLACED_BEFORE_PICKING = 2
STEP_UP_CORN = 1
PAIRED_GEARS = {PALENQUE: YAXCHILAN, YAXCHILAN: PALENQUE, TIKAL: UXMAL, UXMAL: TIKAL}
ITZAMNA_ADVANCE_BLOCKS = (0, 1, 2, 1)
IXTAB_WEALTH = 3
YALUK_WORKERS = 5
YALUK_EXTRA_CORN = 1
YALUK_STARVING_VP = -5

QUICK_SPACES = 3
QUICK_CORN = 1
QUICK_BUILD_CORN = 1
QUICK_TILE_DAYS = 2
QUICK_GOODS = {
    "corn": Goods(corn=3),
    "wood_corn": Goods(corn=1, wood=1),
    "stone": Goods(stone=1),
    "gold": Goods(gold=1),
}
DUMMIES_WITH_QUICK = {2: 16, 3: 11, 4: 5, 5: 0}
