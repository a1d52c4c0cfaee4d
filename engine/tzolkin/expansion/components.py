"""The expansion's values on which its sources agree. The rest are in `editions`."""

from engine.tzolkin.model.components import PALENQUE, TIKAL, UXMAL, YAXCHILAN
from engine.tzolkin.model.pieces import Goods

MODULES = ("tribes", "prophecies", "buildings", "quick")
MOST_PLAYERS = 5
TRIBES_DEALT = 2
"""Each player is dealt this many tribes and keeps one."""
PROPHECIES_DRAWN = 3

PLACED_BEFORE_PICKING = 2
"""Ah Chuy Kak may also pick up a worker after placing at least this many on gears."""
STEP_UP_CORN = 1
"""Ahau Chamahez pays this to do the action one space above a worker."""
PAIRED_GEARS = {PALENQUE: YAXCHILAN, YAXCHILAN: PALENQUE, TIKAL: UXMAL, UXMAL: TIKAL}
"""Huracan's worker on one gear of a pair may act as if it were on the other."""
ITZAMNA_ADVANCE_BLOCKS = (0, 1, 2, 1)
"""Itzamna pays these to advance a technology, by its present level. The last buys the bonus."""
IXTAB_WEALTH = 3
"""Ixtab keeps this many starting wealth tiles."""
YALUK_WORKERS = 5
"""Yaluk starts with this many workers."""
YALUK_EXTRA_CORN = 1
"""Each of Yaluk's workers eats this much more on a Food Day."""
YALUK_STARVING_VP = -5
"""Yaluk scores this for each worker that is not fed."""

QUICK_SPACES = 3
QUICK_CORN = 1
"""Placing a worker on a quick space costs this, before the extra for several workers."""
QUICK_BUILD_CORN = 1
"""The quick tile "build" costs this on top of the building's price."""
QUICK_TILE_DAYS = 2
"""The quick tile changes after this many days."""
QUICK_GOODS = {
    "corn": Goods(corn=3),
    "wood_corn": Goods(corn=1, wood=1),
    "stone": Goods(stone=1),
    "gold": Goods(gold=1),
}
"""A player gains these goods from a quick tile, by the tile's name."""
DUMMIES_WITH_QUICK = {2: 16, 3: 11, 4: 5, 5: 0}
"""With quick actions, this many dummy workers ride the gears, by the number of players."""
