"""A game in progress: a public position, and the secrets kept apart from it."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from engine.tzolkin.components import (
    FOOD_DAYS,
    GEARS,
    JUNGLE,
    SKULLS,
    STARTING_WORKERS,
    TEETH,
    WHEELS,
)
from engine.tzolkin.pieces import Gear, Goods, Space, Temple
from engine.tzolkin.questions import ChooseDays, Pending

DUMMY = -1
"""Stands on a tooth in place of a seat."""


class Player(Struct, frozen=True, cache_hash=True):
    vp: int = 0
    corn: int = 0
    wood: int = 0
    stone: int = 0
    gold: int = 0
    skulls: int = 0
    workers: int = STARTING_WORKERS
    """All in play, wherever they stand."""
    temples: tuple[int, ...] = (0, 0, 0)
    tech: tuple[int, ...] = (0, 0, 0, 0)
    corn_tiles: int = 0
    wood_tiles: int = 0
    light: bool = True
    built: tuple[str, ...] = ()
    """Buildings and monuments, in the order built."""
    wealth: tuple[str, ...] = ()
    """The tiles kept at setup, once revealed."""

    @property
    def goods(self) -> Goods:
        return Goods(self.corn, self.wood, self.stone, self.gold, self.skulls)

    @property
    def blocks(self) -> int:
        return self.wood + self.stone + self.gold

    def can_pay(self, cost: Goods) -> bool:
        return (
            self.wood >= cost.wood
            and self.stone >= cost.stone
            and self.gold >= cost.gold
            and self.corn >= cost.corn
            and self.skulls >= cost.skulls
        )

    def plus(self, goods: Goods) -> "Player":
        return replace(
            self,
            corn=self.corn + goods.corn,
            wood=self.wood + goods.wood,
            stone=self.stone + goods.stone,
            gold=self.gold + goods.gold,
            skulls=self.skulls + goods.skulls,
        )


class Fields(Struct, frozen=True):
    """The tiles left at one jungle space. Each wood tile covers one of the corn tiles."""

    corn: int
    wood: int

    @property
    def open_corn(self) -> int:
        return self.corn - self.wood


class Position(Struct, frozen=True, cache_hash=True):
    """Everything that anyone at the table can see."""

    players: tuple[Player, ...]
    gears: tuple[tuple[int | None, ...], ...]
    """By gear and tooth: a seat, DUMMY or nobody."""
    jungle: tuple[Fields, ...]
    buildings: tuple[str | None, ...]
    """The row, with gaps where tiles were taken."""
    monuments: tuple[str, ...]
    choosing: tuple[int, ...] = ()
    """The seats that have yet to keep their wealth tiles."""
    round: int = 0
    day: int = 1
    food_days: int = 0
    """How many have been held."""
    first: int = 0
    start_space: int | None = None
    pile: int = 0
    bank_skulls: int = SKULLS
    offered: tuple[int, ...] = ()

    # The turn in progress
    seat: int = 0
    placed: int = 0
    picked: int = 0
    lost_climbs: tuple[Temple, ...] = ()
    pending: tuple[Pending, ...] = ()
    """Open questions, the next one first."""

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    @property
    def over(self) -> bool:
        return self.food_days == len(FOOD_DAYS)

    @property
    def age(self) -> int:
        return FOOD_DAYS[-1 if self.over else self.food_days].age

    @property
    def date(self) -> int:
        """The day as players know it. Turning two days at once can carry `day` past the last."""
        return min(self.day, FOOD_DAYS[-1].day)

    @property
    def days_to_food(self) -> int | None:
        """0 when this round ends with a Food Day; None once the game is over."""
        return None if self.over else max(0, FOOD_DAYS[self.food_days].day - self.day)

    @property
    def is_choosing_days(self) -> bool:
        return self.pending == (ChooseDays(),)

    def fields(self, number: int) -> Fields:
        return self.jungle[number - JUNGLE[0]]

    def workers_of(self, seat: int) -> list[Space]:
        """Where that seat's workers stand on the gears."""
        return [
            TEETH[gear][number]
            for gear in GEARS
            if seat in self.gears[gear]
            for number in numbers_held(self.gears[gear], seat)
        ]

    def in_hand(self, seat: int) -> int:
        on_gears = sum(self.gears, ()).count(seat)
        return self.players[seat].workers - on_gears - (self.start_space == seat)

    def pile_due(self, seat: int) -> int:
        """The corn that the start space will give that seat at the end of its turn."""
        return self.pile if self.start_space == seat else 0

    def lowest_free(self, gear: Gear) -> int | None:
        teeth = self.gears[gear]
        if None in teeth and (number := teeth.index(None)) <= WHEELS[gear].last_space:
            return number
        return None


@lru_cache(maxsize=4096)
def numbers_held(teeth: tuple[int | None, ...], seat: int) -> tuple[int, ...]:
    return tuple(number for number, owner in enumerate(teeth) if owner == seat)


class Secrets(Struct, frozen=True):
    hands: tuple[tuple[str, ...], ...]
    kept: tuple[tuple[str, ...], ...]
    stacks: tuple[tuple[str, ...], ...]
    """The face-down buildings of each age, top first."""


class State(Struct, frozen=True):
    position: Position
    secrets: Secrets


class View(Struct, frozen=True):
    """What one seat knows; a spectator's seat is None."""

    position: Position
    seat: int | None = None
    hand: tuple[str, ...] = ()
    """The wealth tiles dealt to this seat, until all have chosen."""
    kept: tuple[str, ...] = ()
