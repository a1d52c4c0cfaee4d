"""Where a tribe or a prophecy departs from the base game, found by asking both one question."""

from collections.abc import Callable
from typing import TypeAlias

from engine.phrasing import labelled
from engine.tzolkin.expansion.state import Fate, customs_of
from engine.tzolkin.model.components import GEARS, MAX_WORKERS, SPACES, TEMPLES, TOP_LEVEL
from engine.tzolkin.model.customs import Customs
from engine.tzolkin.wording.glossary import prophecies, tribes

Subject: TypeAlias = Callable[[Customs], object]
"""A function that returns all that the customs say on one subject."""


def tribe_differs(fate: Fate, *subjects: Subject) -> bool:
    return bool(fate.tribe) and _differs(Fate(fate.edition, tribe=fate.tribe), subjects)


def prophecy_differs(fate: Fate, *subjects: Subject) -> bool:
    return bool(fate.prophecy) and _differs(Fate(fate.edition, prophecy=fate.prophecy), subjects)


def _differs(fate: Fate, subjects: tuple[Subject, ...]) -> bool:
    usual = customs_of(Fate(fate.edition))
    return any(subject(customs_of(fate)) != subject(usual) for subject in subjects)


def told(fate: Fate, *subjects: Subject) -> str:
    """Give a line for the tribe and one for the prophecy, if it changes any of these subjects."""
    lines = ""
    if tribe_differs(fate, *subjects):
        lines += f"\n{tribes.tribe_text(fate)}"
    if prophecy_differs(fate, *subjects):
        calamity = prophecies.omen(fate.prophecy, customs_of(fate).edition).calamity
        lines += "\n" + labelled(prophecies.NAMES[fate.prophecy], calamity)
    return lines


def placing(customs: Customs) -> object:
    return customs.may_skip(), space_prices(customs)


def space_prices(customs: Customs) -> object:
    return [customs.space_price(space, ()) for space in SPACES.values()]


def surcharges(customs: Customs) -> object:
    return customs.surcharges()


def last_spaces(customs: Customs) -> object:
    return [customs.last_space(gear) for gear in GEARS]


def stepping_down(customs: Customs) -> object:
    return customs.step_down_fee(1, has_free_choice=False)


def reach(customs: Customs) -> object:
    return customs.step_up_fee(), [customs.gears_worked(gear) for gear in GEARS]


def picking_after_placing(customs: Customs) -> object:
    return customs.picks_after_placing(MAX_WORKERS)


def corn_sources(customs: Customs) -> object:
    return customs.least_corn(), customs.sale_prices()


def begging(customs: Customs) -> object:
    return customs.beggar_corn()


def feeding(customs: Customs) -> object:
    return customs.ration(), customs.starving_vp()


def technology(customs: Customs) -> object:
    prices = [customs.advance_price(level) for level in range(TOP_LEVEL + 1)]
    return prices, customs.may_choose_bonus()


def harvests(customs: Customs) -> object:
    return customs.jungle_corn(0), customs.jungle_wood(0)


def climbing(customs: Customs) -> object:
    return [customs.toll_on_step(temple) for temple in TEMPLES]


def gaining_gold(customs: Customs) -> object:
    return customs.toll_on_goods("gold")


def gaining_skulls(customs: Customs) -> object:
    return customs.toll_on_goods("skulls")


def building(customs: Customs) -> object:
    return customs.extra_blocks_to_build()
