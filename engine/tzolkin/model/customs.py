"""The questions that the rules ask about a player, with the base game's answers.

A tribe or a prophecy overrides a few of them, so no rule needs to know which is in play.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.tzolkin.expansion.editions import Edition
from engine.tzolkin.model import components as printed
from engine.tzolkin.model.pieces import Block, Gear, Space, Temple


class Price(NamedTuple):
    """The price of a toll: corn, blocks or steps down a temple, but only one of them."""

    corn: int = 0
    blocks: int = 0
    steps_down: int = 0


class Customs:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition

    # Setup

    def starting_workers(self) -> int:
        return printed.STARTING_WORKERS

    def wealth_kept(self) -> int:
        return printed.WEALTH_KEPT

    def starts_a_step_down(self) -> bool:
        return False

    # A turn

    def least_corn(self) -> int:
        """Return the amount that the player's corn is topped up to as a turn begins."""
        return 0

    def beggar_corn(self) -> int:
        """Return the corn that a player has after begging. Only a player with less may beg."""
        return printed.BEGGAR_CORN

    def may_pass(self) -> bool:
        return False

    def sale_prices(self) -> Mapping[Block, int]:
        """Return the price of each block that may be sold away from the market."""
        return {}

    def uses_a_turn(self) -> int:
        """Return how many times a turn the player may use a tribe's sale, skip or step up."""
        return 1

    # Placing

    def last_space(self, gear: Gear) -> int:
        return printed.WHEELS[gear].last_space

    def space_price(self, space: Space, taken: Sequence[Space]) -> int:
        """Return the corn that a space costs, given the spaces already `taken` this turn."""
        return space.number

    def surcharges(self) -> Sequence[int]:
        """Return the total extra corn for placing workers, indexed by how many are placed."""
        return printed.SURCHARGE

    def may_skip(self) -> bool:
        return False

    def pity_reaches(self, gear: Gear) -> bool:
        return True

    # Picking up

    def picks_after_placing(self, on_gears: int) -> int:
        return 0

    def gears_worked(self, gear: Gear) -> Sequence[Gear]:
        """Return the gears whose actions a worker on this gear may do."""
        return (gear,)

    def step_down_fee(self, steps: int, has_free_choice: bool) -> int:
        """Return the corn paid to do an action `steps` spaces lower. A negative fee is a gain."""
        return 0 if has_free_choice else steps * printed.STEP_DOWN_CORN

    def step_up_fee(self) -> int | None:
        """Return the corn paid to use the next higher space, or None if that is not allowed."""
        return None

    # Actions

    def jungle_corn(self, amount: int) -> int:
        return amount

    def jungle_wood(self, amount: int) -> int:
        return amount

    def market_price(self, block: Block) -> int:
        """Return the corn it costs to buy a block. Selling always pays the printed price."""
        return printed.MARKET[block]

    def extra_blocks_to_build(self) -> int:
        return 0

    # Technology

    def advance_price(self, level: int) -> int:
        """Return how many blocks it costs to advance from this level."""
        return printed.ADVANCE_BLOCKS[level]

    def may_choose_bonus(self) -> bool:
        """Return whether advancing at the top of one track may give any track's bonus."""
        return False

    def benefit(self, by_level: Sequence[int], level: int) -> int:
        return by_level[level]

    def level_works(self, level: int) -> bool:
        return True

    # Tolls

    def toll_on_step(self, temple: Temple) -> Price | None:
        return None

    def toll_on_goods(self, kind: str) -> Price | None:
        return None

    def toll_on_free_advance(self) -> Price | None:
        return None

    # Food Days

    def ration(self) -> int:
        """Return the corn that a worker eats, before farms are counted."""
        return printed.RATION

    def starving_vp(self) -> int:
        return printed.STARVING_VP
