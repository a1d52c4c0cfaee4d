"""A game in progress: a public position, and the secrets kept apart from it."""

from functools import lru_cache

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from engine.tzolkin.expansion.components import QUICK_TILE_DAYS
from engine.tzolkin.expansion.editions import Edition
from engine.tzolkin.expansion.state import Fate, Hidden, Modules, customs_of
from engine.tzolkin.model.components import (
    FOOD_DAYS,
    GEARS,
    JUNGLE,
    SKULLS,
    STARTING_WORKERS,
    TEETH,
)
from engine.tzolkin.model.customs import Customs
from engine.tzolkin.model.pieces import Gear, Goods, Space, Temple
from engine.tzolkin.model.questions import ChooseDays, Pending, StepDown, Toll

DUMMY = -1
"""Marks a tooth that holds a dummy worker, in place of a seat number."""

_NO_FATE, _NO_MODULES = Fate(), Modules()
_BASE_CUSTOMS = customs_of(_NO_FATE)


class Player(Struct, frozen=True, cache_hash=True):
    vp: int = 0
    corn: int = 0
    wood: int = 0
    stone: int = 0
    gold: int = 0
    skulls: int = 0
    workers: int = STARTING_WORKERS
    """How many workers the player has in play, wherever they stand."""
    temples: tuple[int, ...] = (0, 0, 0)
    tech: tuple[int, ...] = (0, 0, 0, 0)
    corn_tiles: int = 0
    wood_tiles: int = 0
    light: bool = True
    built: tuple[str, ...] = ()
    """Buildings and monuments, in the order built."""
    wealth: tuple[str, ...] = ()
    """The tiles kept at setup, once revealed."""
    expansion: Fate | UnsetType = UNSET
    handicap: int | UnsetType = UNSET
    """The part of `vp` with which they started."""

    @property
    def fate(self) -> Fate:
        return self.expansion or _NO_FATE

    @property
    def customs(self) -> Customs:
        return _BASE_CUSTOMS if self.expansion is UNSET else customs_of(self.expansion)

    def under(self, **changes: str) -> "Player":
        """Return a copy of the player with another tribe or prophecy."""
        return replace(self, expansion=replace(self.fate, **changes))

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

    expansion: Modules | UnsetType = UNSET

    @property
    def modules(self) -> Modules:
        return _NO_MODULES if self.expansion is UNSET else self.expansion

    @property
    def edition(self) -> Edition:
        return self.players[0].customs.edition

    @property
    def prophecy(self) -> str:
        """Return the prophecy in force, or "" if there is none."""
        return self.players[0].fate.prophecy

    def prophecy_on(self, food_day: int) -> str:
        """Return the prophecy in force on a Food Day (counted from 0), and scored at its end."""
        return next(iter(self.modules.prophecies[food_day - 1 :]), "") if food_day else ""

    def player_on(self, seat: int, day: int) -> Player:
        """Return the player under that day's prophecy, assuming the gears turn a day at a time."""
        if day <= self.day or not self.modules.prophecies:
            return self.players[seat]
        held = self.food_days + sum(food_day.day < day for food_day in FOOD_DAYS[self.food_days :])
        return self.players[seat].under(prophecy=self.prophecy_on(held))

    @property
    def quick_index(self) -> int:
        """Return the index of today's quick tile. The last tile stays to the end of the game."""
        tiles = sum(map(len, self.edition.quick_tiles.values()))
        return min((self.day - 1) // QUICK_TILE_DAYS, tiles - 1)

    @property
    def quick_tile(self) -> str | None:
        """Return today's quick tile.

        It is None without the quick actions module, or in a plan that has run past the face-up
        tiles.
        """
        return next(iter(self.modules.quick_tiles[self.quick_index :]), None)

    @property
    def may_use_tribe(self) -> bool:
        return self.modules.tribe_uses < self.player.customs.uses_a_turn()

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
        """Return the day to show to players. A two-day turn can carry `day` past the last day."""
        return min(self.day, FOOD_DAYS[-1].day)

    @property
    def days_to_food(self) -> int | None:
        """Count the days to the next Food Day: 0 if it ends this round, None after the game."""
        return None if self.over else max(0, FOOD_DAYS[self.food_days].day - self.day)

    @property
    def is_choosing_days(self) -> bool:
        return self.pending == (ChooseDays(),)

    @property
    def asks_for_a_turn(self) -> bool:
        """Return whether a turn is due, and not a lone answer such as which wealth to keep."""
        return not (self.choosing or self.is_between_turns)

    @property
    def is_between_turns(self) -> bool:
        """Return whether the open question is outside any turn, which makes its answer final."""
        match self.pending:
            case (ChooseDays() | StepDown() | Toll(seat=int()), *_):
                return True
        return False

    def fields(self, number: int) -> Fields:
        return self.jungle[number - JUNGLE[0]]

    def workers_of(self, seat: int) -> list[Space]:
        """Return the spaces where a seat's workers stand on the gears."""
        return [
            TEETH[gear][number]
            for gear in GEARS
            if seat in self.gears[gear]
            for number in numbers_held(self.gears[gear], seat)
        ]

    def in_hand(self, seat: int) -> int:
        out = sum(self.gears, self.modules.quick_spaces).count(seat)
        if self.start_space == seat:
            out += 1
        return self.players[seat].workers - out

    def pile_due(self, seat: int) -> int:
        """Return the corn that the start space will give a seat at the end of its turn."""
        return self.pile if self.start_space == seat else 0

    def lowest_free(self, gear: Gear) -> int | None:
        return next(iter(self.free_spaces(gear)), None)

    def free_spaces(self, gear: Gear) -> list[int]:
        """Return the spaces of a gear that are open to the player to move, lowest first."""
        teeth = self.gears[gear][: self.player.customs.last_space(gear) + 1]
        skipped = self.modules.skipped
        return [
            number
            for number, owner in enumerate(teeth)
            if owner is None and (gear, number) != skipped
        ]


@lru_cache(maxsize=4096)
def numbers_held(teeth: tuple[int | None, ...], seat: int) -> tuple[int, ...]:
    return tuple(number for number, owner in enumerate(teeth) if owner == seat)


class Secrets(Struct, frozen=True):
    hands: tuple[tuple[str, ...], ...]
    kept: tuple[tuple[str, ...], ...]
    stacks: tuple[tuple[str, ...], ...]
    """The face-down buildings of each age, top first."""
    expansion: Hidden | UnsetType = UNSET

    @property
    def hidden(self) -> Hidden:
        return self.expansion or Hidden()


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
    tribes: tuple[str, ...] = ()
    """The tribes dealt to this seat along with the wealth tiles."""
    kept_tribe: str = ""

    @property
    def reader(self) -> Player:
        """Return the player whose numbers are shown. A spectator has no tribe or technology."""
        if self.seat is None:
            return Player(expansion=replace(self.position.player.fate, tribe=""))
        player = self.position.players[self.seat]
        return player.under(tribe=self.kept_tribe) if self.kept_tribe else player
