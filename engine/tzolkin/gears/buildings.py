"""Constructing buildings and monuments, with or without Architecture, and refilling the row."""

from functools import cache, lru_cache
from typing import TypeAlias

from msgspec.structs import replace

from engine.play import Answers
from engine.rows import put
from engine.tzolkin.expansion.editions import Edition
from engine.tzolkin.gears import effects
from engine.tzolkin.model.components import (
    ARCHITECTURE,
    ARCHITECTURE_CORN,
    ARCHITECTURE_DISCOUNT,
    ARCHITECTURE_VP,
    BUILDING_ROW,
    UXMAL_CORN_PER_BLOCK,
)
from engine.tzolkin.model.customs import Customs
from engine.tzolkin.model.events import Built, Paid, Renovated, Restocked
from engine.tzolkin.model.payments import any_blocks, leaving_out, payments
from engine.tzolkin.model.pieces import Goods
from engine.tzolkin.model.play import DONE, Play
from engine.tzolkin.model.questions import (
    ChooseBuilding,
    ChooseConstruction,
    ChooseMonument,
    PayForBuilding,
)
from engine.tzolkin.model.state import Player, Position
from engine.tzolkin.model.tiles import Building

Way: TypeAlias = tuple[str, str]
"""A tile, and the one that is given up for it, if any."""


def _level(player: Player, architecture: bool) -> int:
    return player.tech[ARCHITECTURE] if architecture else 0


def _discount(player: Player, architecture: bool) -> int:
    return player.customs.benefit(ARCHITECTURE_DISCOUNT, _level(player, architecture))


def cost(edition: Edition, tile: str, over: str = "") -> Goods:
    """Return a tile's printed cost, less that of the renovated tile `over`, kind for kind."""
    printed = edition.constructions[tile].cost
    if not over:
        return printed
    return Goods.of(*(printed - edition.buildings[over].cost).blocks) + Goods(skulls=printed.skulls)


def block_prices(
    player: Player, tile: str, architecture: bool = True, over: str = ""
) -> tuple[Goods, ...]:
    customs = player.customs
    due = cost(customs.edition, tile, over)
    kept = leaving_out(due, min(_discount(player, architecture), len(due.blocks)))
    extras = any_blocks(customs.extra_blocks_to_build())
    return tuple(dict.fromkeys(price + extra for price in kept for extra in extras))


def corn_price(player: Player, tile: str, over: str = "") -> int:
    return _blocks_due(player.customs, tile, over, _discount(player, True)) * UXMAL_CORN_PER_BLOCK


@cache
def _blocks_due(customs: Customs, tile: str, over: str, discount: int) -> int:
    blocks = len(cost(customs.edition, tile, over).blocks)
    return max(0, blocks - discount) + customs.extra_blocks_to_build()


def on_offer(position: Position) -> list[str]:
    """Return the buildings in the row, listing identical tiles once."""
    return [tile for tile in dict.fromkeys(position.buildings) if tile]


def renovations(player: Player) -> list[str]:
    """Return "" (no renovation), followed by the tiles that the player could build over."""
    if not player.expansion:
        return [""]
    return ["", *(building.id for building in owned(player) if building.income)]


def owned(player: Player) -> list[Building]:
    tiles = player.customs.edition.buildings
    return [tiles[tile] for tile in player.built if tile in tiles]


def _ways_in_blocks(position: Position, player: Player, architecture: bool = True) -> list[Way]:
    overs = tuple(renovations(player))
    held = player.wood, player.stone, player.gold, player.skulls
    return _ways(player.customs, position.buildings, overs, _discount(player, architecture), held)


@lru_cache(maxsize=4096)
def _ways(
    customs: Customs,
    row: tuple[str | None, ...],
    overs: tuple[str, ...],
    discount: int,
    held: tuple[int, ...],
) -> list[Way]:
    return [
        (tile, over)
        for over in overs
        for tile in dict.fromkeys(row)
        if tile and _can_pay(customs, tile, over, discount, *held)
    ]


@lru_cache(maxsize=16384)
def _can_pay(customs: Customs, tile: str, over: str, discount: int, *counts: int) -> bool:
    held = Goods(0, *counts)
    lacking = cost(customs.edition, tile, over) - held
    return (
        len(lacking.blocks) <= discount
        and lacking.skulls <= 0
        and len(held.blocks) >= _blocks_due(customs, tile, over, discount)
    )


def _ways_in_corn(position: Position, player: Player) -> list[Way]:
    customs, discount = player.customs, _discount(player, True)
    return [
        (tile, over)
        for over in renovations(player)
        for tile in on_offer(position)
        if _blocks_due(customs, tile, over, discount) * UXMAL_CORN_PER_BLOCK <= player.corn
        and customs.edition.buildings[tile].cost.skulls <= player.skulls
    ]


def _ways_to_monuments(position: Position, player: Player) -> list[Way]:
    edition = player.customs.edition
    return [
        (tile, over)
        for over in (renovations(player) if edition.renovates_into_monuments else [""])
        for tile in position.monuments
        if player.can_pay(cost(edition, tile, over))
    ]


def _tiles(ways: list[Way]) -> list[str]:
    return list(dict(ways))


def affordable(position: Position, player: Player, architecture: bool = True) -> list[str]:
    return _tiles(_ways_in_blocks(position, player, architecture))


def affordable_in_corn(position: Position, player: Player) -> list[str]:
    return _tiles(_ways_in_corn(position, player))


def affordable_monuments(position: Position, player: Player) -> list[str]:
    return _tiles(_ways_to_monuments(position, player))


def _step(words: str, over: str) -> str:
    return f"{words} over {over}" if over else words


def choose_building(position: Position, question: ChooseBuilding) -> Answers:
    player = position.player
    if question.in_corn:
        return {
            _step(f"build {tile}", over): (
                _build,
                Goods(corn=corn_price(player, tile, over)),
                PayForBuilding(tile, over=over),
            )
            for tile, over in _ways_in_corn(position, player)
        }
    answers: Answers = {
        _step(f"build {tile}", over): (Play.ask, PayForBuilding(tile, question.architecture, over))
        for tile, over in _ways_in_blocks(position, player, question.architecture)
    }
    return answers | DONE if question.optional else answers


def choose_construction(position: Position, question: ChooseConstruction) -> Answers:
    player = position.player
    is_architect = player.tech[ARCHITECTURE] > 0
    answers: Answers = {}
    for tile, over in _ways_in_blocks(position, player):
        order = PayForBuilding(tile, is_architect, over)
        answers[_step(f"build {tile}", over)] = (_build_first_of_two, order)
    for tile, over in _ways_in_blocks(position, player, False) if is_architect else ():
        order = PayForBuilding(tile, False, over)
        answers[_step(f"build {tile} plain", over)] = (_build_first_of_two, order)
    return answers | _monuments(position)


def choose_monument(position: Position, question: ChooseMonument) -> Answers:
    return _monuments(position) | DONE


def _monuments(position: Position) -> Answers:
    return {
        _step(f"monument {tile}", over): (_build_monument, tile, over)
        for tile, over in _ways_to_monuments(position, position.player)
    }


def _build_first_of_two(play: Play, order: PayForBuilding) -> None:
    play.ask(order, ChooseBuilding(optional=True, architecture=not order.architecture))


def pay_for_building(position: Position, question: PayForBuilding) -> Answers:
    prices = block_prices(position.player, question.tile, question.architecture, question.over)
    return payments(position.player, prices, _build, question)


def _build(play: Play, price: Goods, order: PayForBuilding) -> None:
    row, building = play.position.buildings, play.position.edition.buildings[order.tile]
    play.change(buildings=put(row, row.index(building.id), None))
    _acquire(play, building.id, order.over, price)
    if skulls := building.cost.skulls:  # They stay on the tile, and never go back to the bank.
        play.change_player(skulls=play.player.skulls - skulls)
        play.tell(Paid(play.seat, Goods(skulls=skulls)))
    customs, level = play.player.customs, _level(play.player, order.architecture)
    play.gain(Goods(corn=customs.benefit(ARCHITECTURE_CORN, level)))
    play.score(customs.benefit(ARCHITECTURE_VP, level), "buildings")
    for effect in building.effects:
        effects.resolve(play, effect)


def _build_monument(play: Play, tile: str, over: str) -> None:
    play.change(monuments=tuple(other for other in play.position.monuments if other != tile))
    _acquire(play, tile, over, cost(play.position.edition, tile, over))


def _acquire(play: Play, tile: str, over: str, price: Goods) -> None:
    play.tell(Built(play.seat, tile))
    if over:
        play.tell(Renovated(play.seat, over))
        play.change_modules(renovated=(*play.position.modules.renovated, over))
    play.pay(price)
    play.change_player(built=(*(other for other in play.player.built if other != over), tile))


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
