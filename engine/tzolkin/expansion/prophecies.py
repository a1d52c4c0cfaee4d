"""The thirteen prophecies: each one's calamity, and what it counts."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from engine.tzolkin.model.components import CHICHEN_ITZA, MONUMENTS
from engine.tzolkin.model.customs import Customs, Price
from engine.tzolkin.model.pieces import Block, Gear, Space, Temple


class Holdings(NamedTuple):
    """Everything of a player's that some prophecy counts."""

    temples: Sequence[int]
    tech: Sequence[int]
    built: Sequence[str]
    wood_tiles: int
    corn_tiles: int
    gold: int
    skulls: int
    fed_workers: int
    workers_in_chichen_itza: int


class Prophecy(Customs, ABC):
    id: ClassVar[str]

    @property
    def size(self) -> int:
        return self.edition.calamities[self.id].size

    @abstractmethod
    def count(self, player: Holdings) -> int: ...

    def points(self, count: int) -> int:
        thresholds = self.edition.calamities[self.id].thresholds
        return self.edition.prophecy_points[sum(count >= threshold for threshold in thresholds)]


class WrathfulGods(Prophecy):
    id = "wrathful_gods"

    def toll_on_step(self, temple: Temple) -> Price:
        return Price(corn=self.size)

    def count(self, player: Holdings) -> int:
        return sum(player.temples)


class AngryGod(Prophecy):
    temple: ClassVar[Temple]

    def toll_on_step(self, temple: Temple) -> Price | None:
        return Price(blocks=self.size) if temple == self.temple else None

    def count(self, player: Holdings) -> int:
        return player.temples[self.temple]


class AngryChaac(AngryGod):
    id, temple = "angry_chaac", Temple.CHAAC


class AngryQuetzalcoatl(AngryGod):
    id, temple = "angry_quetzalcoatl", Temple.QUETZALCOATL


class AngryKukulcan(AngryGod):
    id, temple = "angry_kukulcan", Temple.KUKULCAN


class ForestFires(Prophecy):
    id = "forest_fires"

    def jungle_wood(self, amount: int) -> int:
        return amount - self.size

    def count(self, player: Holdings) -> int:
        return player.wood_tiles


class Drought(Prophecy):
    id = "drought"

    def jungle_corn(self, amount: int) -> int:
        return amount - self.size

    def count(self, player: Holdings) -> int:
        return player.corn_tiles


class GoldShortage(Prophecy):
    id = "gold_shortage"

    def toll_on_goods(self, kind: str) -> Price | None:
        return Price(corn=self.size) if kind == "gold" else None

    def market_price(self, block: Block) -> int:
        return super().market_price(block) + (self.size if block == "gold" else 0)

    def count(self, player: Holdings) -> int:
        return player.gold


class Desecration(Prophecy):
    id = "desecration"

    def toll_on_goods(self, kind: str) -> Price | None:
        return Price(steps_down=self.size) if kind == "skulls" else None

    def count(self, player: Holdings) -> int:
        return player.skulls


class TeacherShortage(Prophecy):
    id = "teacher_shortage"

    def advance_price(self, level: int) -> int:
        return super().advance_price(level) + self.size

    def toll_on_free_advance(self) -> Price:
        return Price(blocks=self.size)

    def count(self, player: Holdings) -> int:
        return sum(player.tech)


class ForgottenLore(Prophecy):
    id = "forgotten_lore"

    def level_works(self, level: int) -> bool:
        return level != self.size

    def benefit(self, by_level: Sequence[int], level: int) -> int:
        lost = by_level[self.size] - by_level[self.size - 1] if level >= self.size else 0
        return by_level[level] - lost

    def count(self, player: Holdings) -> int:
        return sum(level >= self.size for level in player.tech)


class CrowdedCities(Prophecy):
    id = "crowded_cities"

    def extra_blocks_to_build(self) -> int:
        return self.size

    def count(self, player: Holdings) -> int:
        return sum(tile not in MONUMENTS for tile in player.built)


class Hunger(Prophecy):
    id = "hunger"

    def ration(self) -> int:
        return super().ration() + self.size

    def count(self, player: Holdings) -> int:
        return player.fed_workers


class HighFloodwaters(Prophecy):
    id = "high_floodwaters"

    def space_price(self, space: Space, taken: Sequence[Space]) -> int:
        return super().space_price(space, taken) + (self.size if space.gear == CHICHEN_ITZA else 0)

    def pity_reaches(self, gear: Gear) -> bool:
        return gear != CHICHEN_ITZA

    def count(self, player: Holdings) -> int:
        return player.workers_in_chichen_itza


PROPHECIES: dict[str, type[Prophecy]] = {
    prophecy.id: prophecy
    for prophecy in (
        WrathfulGods,
        AngryChaac,
        AngryQuetzalcoatl,
        AngryKukulcan,
        ForestFires,
        Drought,
        GoldShortage,
        Desecration,
        TeacherShortage,
        ForgottenLore,
        CrowdedCities,
        Hunger,
        HighFloodwaters,
    )
}
