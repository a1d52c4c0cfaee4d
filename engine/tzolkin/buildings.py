"""Constructing buildings and monuments, with or without Architecture, and refilling the row."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from engine.play import Answers
from engine.rows import put
from engine.tzolkin import effects
from engine.tzolkin.components import (
    ARCHITECTURE,
    ARCHITECTURE_CORN,
    ARCHITECTURE_DISCOUNT,
    ARCHITECTURE_VP,
    BUILDING_ROW,
    BUILDINGS,
    CONSTRUCTIONS,
    MONUMENTS,
    UXMAL_CORN_PER_BLOCK,
)
from engine.tzolkin.events import Built, Restocked
from engine.tzolkin.payments import leaving_out, payments
from engine.tzolkin.pieces import Goods
from engine.tzolkin.play import DONE, Play
from engine.tzolkin.questions import ChooseBuilding, ChooseConstruction, PayForBuilding
from engine.tzolkin.state import Player, Position


def _level(player: Player, architecture: bool) -> int:
    return player.tech[ARCHITECTURE] if architecture else 0


def block_prices(player: Player, tile: str, architecture: bool = True) -> tuple[Goods, ...]:
    return leaving_out(BUILDINGS[tile].cost, ARCHITECTURE_DISCOUNT[_level(player, architecture)])


def corn_price(player: Player, tile: str) -> int:
    cost, discount = BUILDINGS[tile].cost, ARCHITECTURE_DISCOUNT[player.tech[ARCHITECTURE]]
    return (cost.wood + cost.stone + cost.gold - discount) * UXMAL_CORN_PER_BLOCK


def on_offer(position: Position) -> list[str]:
    """Identical tiles appear once."""
    return [tile for tile in dict.fromkeys(position.buildings) if tile]


def affordable(position: Position, player: Player, architecture: bool = True) -> list[str]:
    discount = ARCHITECTURE_DISCOUNT[_level(player, architecture)]
    lacking = blocks_lacking(player.wood, player.stone, player.gold)
    return [tile for tile in on_offer(position) if lacking[tile] <= discount]


@lru_cache(maxsize=1024)
def blocks_lacking(wood: int, stone: int, gold: int) -> Mapping[str, int]:
    """How far those blocks fall short of each building and monument."""
    held = Goods(wood=wood, stone=stone, gold=gold)
    return {name: len((tile.cost - held).blocks) for name, tile in CONSTRUCTIONS.items()}


def affordable_in_corn(position: Position, player: Player) -> list[str]:
    return [tile for tile in on_offer(position) if corn_price(player, tile) <= player.corn]


def affordable_monuments(position: Position, player: Player) -> list[str]:
    return [tile for tile in position.monuments if player.can_pay(MONUMENTS[tile].cost)]


def choose_building(position: Position, question: ChooseBuilding) -> Answers:
    player = position.player
    if question.in_corn:
        return {
            f"build {tile}": (_build, Goods(corn=corn_price(player, tile)), PayForBuilding(tile))
            for tile in affordable_in_corn(position, player)
        }
    answers: Answers = {
        f"build {tile}": (Play.ask, PayForBuilding(tile, question.architecture))
        for tile in affordable(position, player, question.architecture)
    }
    return answers | DONE if question.optional else answers


def choose_construction(position: Position, question: ChooseConstruction) -> Answers:
    player = position.player
    is_architect = player.tech[ARCHITECTURE] > 0
    answers: Answers = {}
    for tile in affordable(position, player):
        answers[f"build {tile}"] = (_build_first_of_two, tile, is_architect)
    if is_architect:
        for tile in affordable(position, player, architecture=False):
            answers[f"build {tile} plain"] = (_build_first_of_two, tile, False)
    for tile in affordable_monuments(position, player):
        answers[f"monument {tile}"] = (_build_monument, tile)
    return answers


def _build_first_of_two(play: Play, tile: str, architecture: bool) -> None:
    second = ChooseBuilding(optional=True, architecture=not architecture)
    play.ask(PayForBuilding(tile, architecture), second)


def pay_for_building(position: Position, question: PayForBuilding) -> Answers:
    prices = block_prices(position.player, question.tile, question.architecture)
    return payments(position.player, prices, _build, question)


def _build(play: Play, price: Goods, order: PayForBuilding) -> None:
    row, tile = play.position.buildings, order.tile
    play.change(buildings=put(row, row.index(tile), None))
    _acquire(play, tile, price)
    level = _level(play.player, order.architecture)
    play.gain(Goods(corn=ARCHITECTURE_CORN[level]))
    play.score(ARCHITECTURE_VP[level], "buildings")
    for effect in BUILDINGS[tile].effects:
        effects.resolve(play, effect)


def _build_monument(play: Play, tile: str) -> None:
    play.change(monuments=tuple(other for other in play.position.monuments if other != tile))
    _acquire(play, tile, MONUMENTS[tile].cost)


def _acquire(play: Play, tile: str, price: Goods) -> None:
    play.tell(Built(play.seat, tile))
    play.pay(price)
    play.change_player(built=(*play.player.built, tile))


def refill(play: Play, new_age: bool = False) -> None:
    """Fill the gaps while the stack lasts; a new age sweeps the row first."""
    row = (None,) * BUILDING_ROW if new_age else play.position.buildings
    stacks, index = play.secrets.stacks, play.position.age - 1
    drawn = stacks[index][: row.count(None)]
    if drawn:
        tiles = iter(drawn)
        play.change(buildings=tuple(tile or next(tiles, None) for tile in row))
        play.secrets = replace(play.secrets, stacks=put(stacks, index, stacks[index][len(drawn) :]))
        play.tell(Restocked(drawn, new_age))
    elif new_age:  # Only in a plan, which has no stacks.
        play.change(buildings=row)
