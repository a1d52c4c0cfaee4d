"""The actions of all five gears, however they are reached."""

from typing import Protocol

from msgspec.structs import replace

from engine.language import tr
from engine.play import Answers
from engine.tzolkin.gears import chichen_itza, palenque, tikal, uxmal, yaxchilan
from engine.tzolkin.model.components import GEARS, SMALL_GEARS, UXMAL, UXMAL_ANY_ACTION_CORN, WHEELS
from engine.tzolkin.model.events import Borrowed
from engine.tzolkin.model.pieces import Goods, Space
from engine.tzolkin.model.play import DONE, Play
from engine.tzolkin.model.questions import ChooseAction
from engine.tzolkin.model.state import Player, Position


class City(Protocol):
    def obstacle(self, position: Position, player: Player, number: int) -> str | None: ...

    def act(self, play: Play, number: int) -> None: ...


_CITIES: tuple[City, ...] = (palenque, yaxchilan, tikal, uxmal, chichen_itza)

ACTIONS = {
    gear: tuple(Space(gear, number) for number in range(1, WHEELS[gear].last_action + 1))
    for gear in GEARS
}
BORROWABLE = tuple(
    action
    for gear in SMALL_GEARS
    for action in ACTIONS[gear]
    if action != (UXMAL, uxmal.ANY_ACTION)
)


def obstacle(position: Position, action: Space, fee: int = 0) -> str | None:
    """Return why the action cannot be done once the fee is paid, or None if it can."""
    player = position.players[position.seat]  # Faster than `position.player`, on a very hot path.
    if fee > player.corn:
        return tr("that costs {fee} corn and you have {corn}", fee=fee, corn=player.corn)
    if fee:
        player = replace(player, corn=player.corn - fee)
    return _CITIES[action.gear].obstacle(position, player, action.number)


def act(play: Play, action: Space, fee: int = 0) -> None:
    if fee > 0:
        play.pay(Goods(corn=fee))
    elif fee < 0:
        play.gain(Goods(corn=-fee))
    _CITIES[action.gear].act(play, action.number)


def borrowing_fee(question: ChooseAction) -> int:
    return UXMAL_ANY_ACTION_CORN if question.optional else 0


def choose_action(position: Position, question: ChooseAction) -> Answers:
    fee = borrowing_fee(question)
    answers: Answers = {
        f"do {action}": (_borrow, action, fee)
        for action in BORROWABLE
        if not obstacle(position, action, fee)
    }
    return answers | DONE if question.optional else answers


def _borrow(play: Play, action: Space, fee: int) -> None:
    play.tell(Borrowed(play.seat, action))
    act(play, action, fee)
