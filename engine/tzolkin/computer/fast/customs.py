"""What each tribe and prophecy changes, as tables with a row for every `Fate`.

The rows are read from `Customs`, so no value of a tribe or a prophecy is repeated here.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from engine.tzolkin.expansion import quick
from engine.tzolkin.expansion.editions import EDITIONS
from engine.tzolkin.expansion.prophecies import PROPHECIES
from engine.tzolkin.expansion.state import Fate, customs_of
from engine.tzolkin.expansion.tribes import TRIBES
from engine.tzolkin.model import components as printed
from engine.tzolkin.model.customs import Customs, Price
from engine.tzolkin.model.pieces import BLOCKS, Goods, Space
from engine.tzolkin.model.state import Player

TRIBE_NAMES, PROPHECY_NAMES = ("", *TRIBES), ("", *PROPHECIES)
QUICK_NAMES = ("", "tech", "market", "build", "corn", "wood_corn", "stone", "gold")
QUICK_TECH, QUICK_MARKET, QUICK_BUILD = 1, 2, 3

FATES = [
    Fate(edition, tribe, prophecy)
    for edition in EDITIONS
    for tribe in TRIBE_NAMES
    for prophecy in PROPHECY_NAMES
]
_CUSTOMS = [customs_of(fate) for fate in FATES]

TRIBE = tuple(TRIBE_NAMES.index(fate.tribe) for fate in FATES)
PROPHECY = tuple(PROPHECY_NAMES.index(fate.prophecy) for fate in FATES)


def under(fate: int, prophecy: int) -> int:
    """Return the row for the same tribe under another prophecy."""
    return fate - PROPHECY[fate] + prophecy


def _column(answer: Callable[[Customs], int]) -> tuple[int, ...]:
    return tuple(int(answer(customs)) for customs in _CUSTOMS)


def _table(
    answer: Callable[[Customs, Any], int], cases: Iterable[Any]
) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(int(answer(customs, case)) for case in cases) for customs in _CUSTOMS)


_LEVELS = range(printed.TOP_LEVEL + 1)
_WORKERS = range(printed.MAX_WORKERS + 1)
_TEETH = range(max(wheel.teeth for wheel in printed.WHEELS.values()))
_FIELDS = range(max(printed.JUNGLE) + 1)


def _benefits(by_level: Sequence[int]) -> tuple[tuple[int, ...], ...]:
    return _table(lambda customs, level: customs.benefit(by_level, level), _LEVELS)


def _next_surcharge(customs: Customs, placed: int) -> int:
    count = min(placed + 1, printed.MAX_WORKERS)
    return customs.surcharges()[count] - customs.surcharges()[count - 1]


# A turn

LEAST_CORN = _column(lambda customs: customs.least_corn())
BEGGAR_CORN = _column(lambda customs: customs.beggar_corn())
MAY_PASS = _column(lambda customs: customs.may_pass())
USES_A_TURN = _column(lambda customs: customs.uses_a_turn())
MAY_SELL = _column(lambda customs: bool(customs.sale_prices()))
SALE_PRICE = _table(lambda customs, block: customs.sale_prices().get(block, 0), BLOCKS)

# Placing

LAST_SPACE = _table(lambda customs, gear: customs.last_space(gear), printed.GEARS)
GEAR_FEE = _table(lambda customs, gear: customs.space_price(Space(gear, 0), ()), printed.GEARS)
PRICE_CAP = _column(lambda customs: customs.space_price(Space(printed.PALENQUE, len(_TEETH)), ()))
"""The most that the turn's highest space costs."""
SURCHARGE = _table(_next_surcharge, _WORKERS)
"""The extra corn for the next worker, by how many have been placed."""
MAY_SKIP = _column(lambda customs: customs.may_skip())
PITY_REACHES = _table(lambda customs, gear: customs.pity_reaches(gear), printed.GEARS)
QUICK_FEE = tuple(
    tuple(quick.fee(Player(expansion=fate), tile) for tile in QUICK_NAMES) for fate in FATES
)
QUICK_TILE_COUNT = _column(lambda customs: sum(map(len, customs.edition.quick_tiles.values())))

# Picking up

PICKS_AFTER_PLACING = _table(lambda customs, placed: customs.picks_after_placing(placed), _WORKERS)
PAIRED_GEAR = _table(lambda customs, gear: customs.gears_worked(gear)[-1], printed.GEARS)
STEP_DOWN_FEE = _table(lambda customs, steps: customs.step_down_fee(steps, False), _TEETH)
FREE_CHOICE_FEE = _table(lambda customs, steps: customs.step_down_fee(steps, True), _TEETH)
MAY_STEP_UP = _column(lambda customs: customs.step_up_fee() is not None)
STEP_UP_FEE = _column(lambda customs: customs.step_up_fee() or 0)

# Actions and technology

JUNGLE_CORN = _table(
    lambda customs, field: customs.jungle_corn(printed.PALENQUE_CORN.get(field, 0)), _FIELDS
)
JUNGLE_WOOD = _table(
    lambda customs, field: customs.jungle_wood(printed.PALENQUE_WOOD.get(field, 0)), _FIELDS
)
MARKET_PRICE = _table(lambda customs, block: customs.market_price(block), BLOCKS)
EXTRA_BLOCKS = _column(lambda customs: customs.extra_blocks_to_build())
RENOVATES_INTO_MONUMENTS = _column(lambda customs: customs.edition.renovates_into_monuments)
ADVANCE_PRICE = _table(lambda customs, level: customs.advance_price(level), _LEVELS)
MAY_CHOOSE_BONUS = _column(lambda customs: customs.may_choose_bonus())
LEVEL_WORKS = _table(lambda customs, level: customs.level_works(level), _LEVELS)
FORGOTTEN_LEVEL = _column(lambda customs: customs.edition.calamities["forgotten_lore"].size)

JUNGLE_EXTRA_CORN = _benefits(printed.JUNGLE_EXTRA_CORN)
FISHING_EXTRA_CORN = _benefits(printed.FISHING_EXTRA_CORN)
EXTRA_WOOD = _benefits(printed.EXTRA_WOOD)
EXTRA_STONE = _benefits(printed.EXTRA_STONE)
EXTRA_GOLD = _benefits(printed.EXTRA_GOLD)
EXTRA_SKULLS = _benefits(printed.EXTRA_SKULLS)
ARCHITECTURE_CORN = _benefits(printed.ARCHITECTURE_CORN)
ARCHITECTURE_VP = _benefits(printed.ARCHITECTURE_VP)
ARCHITECTURE_DISCOUNT = _benefits(printed.ARCHITECTURE_DISCOUNT)

# Tolls, by what they are about


def _tolls(customs: Customs) -> list[Price | None]:
    return [
        *map(customs.toll_on_goods, Goods.__struct_fields__),
        *map(customs.toll_on_step, printed.TEMPLES),
        *[customs.toll_on_free_advance() for _ in printed.TRACKS],
    ]


_TOLLS = [_tolls(customs) for customs in _CUSTOMS]
HAS_TOLL = tuple(tuple(int(toll is not None) for toll in tolls) for tolls in _TOLLS)
TOLL_CORN = tuple(tuple(toll.corn if toll else 0 for toll in tolls) for tolls in _TOLLS)
TOLL_BLOCKS = tuple(tuple(toll.blocks if toll else 0 for toll in tolls) for tolls in _TOLLS)

# Food Days

RATION = _column(lambda customs: customs.ration())
STARVING_VP = _column(lambda customs: customs.starving_vp())
PROPHECY_POINTS = tuple(customs.edition.prophecy_points for customs in _CUSTOMS)
THRESHOLDS = tuple(
    EDITIONS[fate.edition].calamities[fate.prophecy].thresholds if fate.prophecy else (0, 0, 0)
    for fate in FATES
)
