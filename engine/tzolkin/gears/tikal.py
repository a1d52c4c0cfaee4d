"""Tikal: technology, construction and two temples at once."""

from engine.language import tr
from engine.play import Answers
from engine.tzolkin.gears import buildings, technology
from engine.tzolkin.model.components import TIKAL_CLIMB_BLOCKS
from engine.tzolkin.model.payments import any_blocks, payments
from engine.tzolkin.model.pieces import Goods
from engine.tzolkin.model.play import Play
from engine.tzolkin.model.questions import (
    ChooseBuilding,
    ChooseConstruction,
    ChooseTemple,
    ChooseTrack,
    PayForTwoTemples,
    Pending,
)
from engine.tzolkin.model.state import Player, Position

ONE_ADVANCE, ONE_BUILDING, TWO_ADVANCES, CONSTRUCTION, TWO_TEMPLES = range(1, 6)

_QUESTIONS: dict[int, tuple[Pending, ...]] = {
    ONE_ADVANCE: (ChooseTrack(),),
    ONE_BUILDING: (ChooseBuilding(),),
    TWO_ADVANCES: (ChooseTrack(), ChooseTrack(optional=True)),
    CONSTRUCTION: (ChooseConstruction(),),
    TWO_TEMPLES: (PayForTwoTemples(),),
}


def obstacle(position: Position, player: Player, number: int) -> str | None:
    if number in (ONE_ADVANCE, TWO_ADVANCES):
        return (
            None if technology.affordable(player) else tr("you have too few blocks for an advance")
        )
    if number == TWO_TEMPLES:
        return None if player.blocks >= TIKAL_CLIMB_BLOCKS else tr("you have no block to pay")
    if buildings.affordable(position, player):
        return None
    if number == ONE_BUILDING:
        return tr("you cannot pay for any building")
    if buildings.affordable_monuments(position, player):
        return None
    return tr("you cannot pay for any building or monument")


def act(play: Play, number: int) -> None:
    play.ask(*_QUESTIONS[number])


def pay_for_two_temples(position: Position, question: PayForTwoTemples) -> Answers:
    prices = any_blocks(TIKAL_CLIMB_BLOCKS)
    return payments(position.player, prices, _buy_steps, ChooseTemple(then_another=True))


def _buy_steps(play: Play, block: Goods, which: ChooseTemple) -> None:
    play.pay(block)
    play.ask(which)
