"""Palenque: fishing, and harvesting or burning the jungle.

Throughout, `number` is the number of a space on the gear. Every action but fishing has a group of
fields in the jungle, and `position.fields(number)` counts the corn and wood tiles left on them.
"""

from engine.language import tr
from engine.play import Answers
from engine.rows import put
from engine.tzolkin.gears import technology, temples
from engine.tzolkin.model.components import (
    AGRICULTURE,
    EXTRA_WOOD,
    EXTRACTION,
    FISHING_EXTRA_CORN,
    FISHING_SPACE,
    HARVEST_WITHOUT_TILE_LEVEL,
    JUNGLE,
    JUNGLE_EXTRA_CORN,
    PALENQUE_CORN,
    PALENQUE_WOOD,
)
from engine.tzolkin.model.events import Harvested
from engine.tzolkin.model.pieces import Goods, Temple
from engine.tzolkin.model.play import Play
from engine.tzolkin.model.questions import Harvest
from engine.tzolkin.model.state import Fields, Player, Position


def corn_yield(player: Player, number: int) -> int:
    customs, level = player.customs, player.tech[AGRICULTURE]
    if number == FISHING_SPACE:
        return PALENQUE_CORN[number] + customs.benefit(FISHING_EXTRA_CORN, level)
    return customs.jungle_corn(PALENQUE_CORN[number]) + customs.benefit(JUNGLE_EXTRA_CORN, level)


def wood_yield(player: Player, number: int) -> int:
    customs, level = player.customs, player.tech[EXTRACTION]
    return customs.jungle_wood(PALENQUE_WOOD[number]) + customs.benefit(EXTRA_WOOD, level)


def _needs_no_tile(player: Player) -> bool:
    return technology.has(player, AGRICULTURE, HARVEST_WITHOUT_TILE_LEVEL)


def can_take_corn(position: Position, player: Player, number: int) -> bool:
    """Return whether the player can harvest corn at this space without burning the jungle."""
    return position.fields(number).open_corn > 0 or _needs_no_tile(player)


def obstacle(position: Position, player: Player, number: int) -> str | None:
    """Say why the player can gain nothing at this space, or return None if they can."""
    if number == FISHING_SPACE or position.fields(number).corn or _needs_no_tile(player):
        return None
    return tr("its fields are bare")


def act(play: Play, number: int) -> None:
    if number == FISHING_SPACE:
        play.gain(Goods(corn=corn_yield(play.player, number)))
    else:
        play.ask(Harvest(number))


def harvest(position: Position, question: Harvest) -> Answers:
    """List the ways in which the player can harvest at the space that the question names."""
    number = question.field
    answers: Answers = {}
    if can_take_corn(position, position.player, number):
        answers["harvest corn"] = (_harvest_corn, number)
    if position.fields(number).wood:
        answers["harvest wood"] = (_harvest_wood, number)
        for temple in temples.can_anger(position.player):
            answers[f"burn {temple.word}"] = (_burn, number, temple)
    return answers


def _harvest_corn(play: Play, number: int) -> None:
    has_tile = play.position.fields(number).open_corn > 0
    play.tell(Harvested(play.seat, number, "corn" if has_tile else None))
    if has_tile:
        _clear(play, number, corn=1)
        play.change_player(corn_tiles=play.player.corn_tiles + 1)
    play.gain(Goods(corn=corn_yield(play.player, number)))


def _harvest_wood(play: Play, number: int) -> None:
    play.tell(Harvested(play.seat, number, "wood"))
    _clear(play, number, wood=1)
    play.change_player(wood_tiles=play.player.wood_tiles + 1)
    play.gain(Goods(wood=wood_yield(play.player, number)))


def _burn(play: Play, number: int, temple: Temple) -> None:
    play.tell(Harvested(play.seat, number, "corn", burnt=True))
    _clear(play, number, corn=1, wood=1)
    play.change_player(corn_tiles=play.player.corn_tiles + 1)
    play.gain(Goods(corn=corn_yield(play.player, number)))
    temples.anger(play, temple)


def _clear(play: Play, number: int, corn: int = 0, wood: int = 0) -> None:
    """Take this many corn and wood tiles off the fields of a space."""
    tiles = play.position.fields(number)
    left = Fields(tiles.corn - corn, tiles.wood - wood)
    play.change(jungle=put(play.position.jungle, JUNGLE.index(number), left))
