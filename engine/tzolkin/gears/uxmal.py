"""Uxmal: what corn can buy."""

from engine.language import tr
from engine.play import Answers
from engine.tzolkin.gears import buildings, effects
from engine.tzolkin.model.components import MARKET, UXMAL_ANY_ACTION_CORN, UXMAL_CLIMB_CORN
from engine.tzolkin.model.events import Traded
from engine.tzolkin.model.pieces import Goods
from engine.tzolkin.model.play import DONE, Play
from engine.tzolkin.model.questions import ChooseAction, ChooseBuilding, ChooseTemple, Trade
from engine.tzolkin.model.state import Player, Position

TEMPLE, MARKETPLACE, NEW_WORKER, BUILDING, ANY_ACTION = range(1, 6)


def obstacle(position: Position, player: Player, number: int) -> str | None:
    if number == TEMPLE and player.corn < UXMAL_CLIMB_CORN:
        return tr("the temple step costs {corn} corn", corn=UXMAL_CLIMB_CORN)
    if number == BUILDING and not buildings.affordable_in_corn(position, player):
        return tr("you have too little corn for any building")
    if number == ANY_ACTION and player.corn < UXMAL_ANY_ACTION_CORN:
        return tr("choosing an action costs {corn} corn", corn=UXMAL_ANY_ACTION_CORN)
    return None


def act(play: Play, number: int) -> None:
    if number == TEMPLE:
        play.pay(Goods(corn=UXMAL_CLIMB_CORN))
        play.ask(ChooseTemple())
    elif number == MARKETPLACE:
        play.ask(Trade())
    elif number == NEW_WORKER:
        effects.gain_worker(play)
    elif number == BUILDING:
        play.ask(ChooseBuilding(in_corn=True))
    else:
        play.pay(Goods(corn=UXMAL_ANY_ACTION_CORN))
        play.ask(ChooseAction())


def trade(position: Position, question: Trade) -> Answers:
    answers: Answers = {}
    for block, price in MARKET.items():
        one, corn = Goods.of(block), Goods(corn=price)
        if (asked := position.player.customs.market_price(block)) <= position.player.corn:
            answers[f"buy {block}"] = (_exchange, Goods(corn=asked), one)
        if position.player.can_pay(one):
            answers[f"sell {block}"] = (_exchange, one, corn)
    return answers | DONE


def _exchange(play: Play, given: Goods, received: Goods) -> None:
    play.tell(Traded(play.seat))
    play.pay(given)
    play.receive(received)
    play.ask(Trade())
