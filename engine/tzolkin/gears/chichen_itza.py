"""Chichen Itza: offering crystal skulls."""

from engine.language import tr
from engine.play import Answers
from engine.tzolkin.gears import technology, temples
from engine.tzolkin.model.components import (
    OFFERINGS,
    TEMPLES,
    THEOLOGY,
    THEOLOGY_CLIMB_BLOCKS,
    THEOLOGY_CLIMB_LEVEL,
)
from engine.tzolkin.model.events import Offered, Paid
from engine.tzolkin.model.payments import any_blocks, payments
from engine.tzolkin.model.pieces import Goods, Temple
from engine.tzolkin.model.play import DONE, Play
from engine.tzolkin.model.questions import Devotion, PayForDevotion, TakeBlock
from engine.tzolkin.model.state import Player, Position


def obstacle(position: Position, player: Player, number: int) -> str | None:
    if number in position.offered:
        return tr("a skull already lies there")
    return None if player.skulls else tr("you have no skull to offer")


def act(play: Play, number: int) -> None:
    # The skull stays on the board instead of going back to the bank.
    play.change_player(skulls=play.player.skulls - 1)
    play.change(offered=tuple(sorted((*play.position.offered, number))))
    play.tell(Offered(play.seat, number))
    play.tell(Paid(play.seat, Goods(skulls=1)))

    offering = OFFERINGS[number]
    play.score(offering.vp, "Chichen Itza")
    if offering.block:
        play.ask(TakeBlock())  # Asked first, since the block may pay the step's toll.
    temples.climb(play, offering.temple)
    after_offering(play)


def after_offering(play: Play) -> None:
    if technology.has(play.player, THEOLOGY, THEOLOGY_CLIMB_LEVEL):
        play.ask(Devotion())


def devotion(position: Position, question: Devotion) -> Answers:
    if position.player.blocks < THEOLOGY_CLIMB_BLOCKS:
        return DONE
    answers: Answers = {
        f"climb {temple.word}": (Play.ask, PayForDevotion(temple)) for temple in TEMPLES
    }
    return answers | DONE


def pay_for_devotion(position: Position, question: PayForDevotion) -> Answers:
    return payments(position.player, any_blocks(THEOLOGY_CLIMB_BLOCKS), _buy_step, question.temple)


def _buy_step(play: Play, block: Goods, temple: Temple) -> None:
    play.pay(block)
    temples.climb(play, temple)
