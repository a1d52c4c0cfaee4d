"""Tolls: the price of one temple step, gold, skull or free advance, which may be declined."""

from engine.play import Answers
from engine.tzolkin.gears import technology, temples
from engine.tzolkin.model.customs import Customs, Price
from engine.tzolkin.model.events import AnsweredToll, Declined
from engine.tzolkin.model.payments import any_blocks, payments
from engine.tzolkin.model.pieces import Goods, Temple
from engine.tzolkin.model.play import Play
from engine.tzolkin.model.questions import FeedingDue, Toll
from engine.tzolkin.model.state import Position


def price(customs: Customs, toll: Toll) -> Price:
    if toll.goods:
        [(kind, _)] = toll.goods.items()
        found = customs.toll_on_goods(kind)
    elif toll.temple is not None:
        found = customs.toll_on_step(toll.temple)
    else:
        found = customs.toll_on_free_advance()
    assert found is not None
    return found


def is_on_income(position: Position) -> bool:
    return FeedingDue() in position.pending


def toll(position: Position, question: Toll) -> Answers:
    player = position.player
    corn, blocks, _ = price(player.customs, question)
    answers: Answers
    if corn:
        answers = {"accept": (_pay, Goods(corn=corn), question)} if corn <= player.corn else {}
    elif blocks:
        answers = payments(player, any_blocks(blocks), _pay, question)
    else:
        answers = {
            f"anger {temple.word}": (_step_down, temple, question)
            for temple in temples.can_anger(player)
        }
    return answers | {"decline": (_decline, question)}


def fall_due(play: Play, toll: Toll) -> None:
    """Ask a queued toll, if there is still something to pay for.

    The toll before it may have taken the top step or the last skull.
    """
    if toll.goods:
        play.offer(toll)
    elif toll.temple is not None:
        temples.climb(play, toll.temple)
    else:
        play.ask(toll)


def _begin(play: Play, toll: Toll) -> None:
    if toll.seat is not None:
        play.tell(AnsweredToll(toll.seat, is_on_income(play.position)))


def _pay(play: Play, goods: Goods, toll: Toll) -> None:
    _begin(play, toll)
    play.pay(goods)
    _grant(play, toll)


def _step_down(play: Play, temple: Temple, toll: Toll) -> None:
    _begin(play, toll)
    temples.anger(play, temple)
    _grant(play, toll)


def _decline(play: Play, toll: Toll) -> None:
    _begin(play, toll)
    play.tell(Declined(play.seat, toll.goods, toll.temple, toll.track))


def _grant(play: Play, toll: Toll) -> None:
    if toll.goods:
        play.receive(toll.goods)
    elif toll.temple is not None:
        temples.step_up(play, toll.temple)
    elif toll.track is not None:
        technology.advance(play, toll.track)
