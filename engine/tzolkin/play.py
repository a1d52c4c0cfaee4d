"""One step being carried out."""

from msgspec.structs import replace

from engine.play import Answer, Answers, BasePlay
from engine.rows import put
from engine.tzolkin.events import AnyEvent, Gained, Paid, Scored, Source
from engine.tzolkin.pieces import Goods, Space
from engine.tzolkin.questions import Pending
from engine.tzolkin.state import Player, Position, State


class Play(BasePlay[Position, AnyEvent]):
    """With follow-up questions, goods and points."""

    __slots__ = ("_asked", "secrets")

    def __init__(self, state: State) -> None:
        # Searches make millions, and calling the base class would slow them by several percent.
        self.position, self.secrets, self.events = state.position, state.secrets, []
        self._asked: list[Pending] = []

    @property
    def player(self) -> Player:
        return self.position.players[self.position.seat]

    def finish(self) -> State:
        """Follow-up questions come before those that were already waiting."""
        if self._asked:
            self.change(pending=(*self._asked, *self.position.pending))
        return State(self.position, self.secrets)

    def ask(self, *questions: Pending) -> None:
        self._asked += questions

    def stand(self, space: Space, owner: int | None) -> None:
        gears = self.position.gears
        teeth = put(gears[space.gear], space.number, owner)
        self.position = replace(self.position, gears=put(gears, space.gear, teeth))

    def hand_over(self, seat: int, goods: Goods) -> None:
        """Move goods from the bank to a seat, or back if they are negative."""
        self.set_player(seat, self.position.players[seat].plus(goods))
        if goods.skulls:
            self.change(bank_skulls=self.position.bank_skulls - goods.skulls)

    def gain(self, goods: Goods) -> None:
        if goods.skulls > self.position.bank_skulls:
            goods = replace(goods, skulls=self.position.bank_skulls)
        if goods:
            self.hand_over(self.seat, goods)
            self.tell(Gained(self.seat, goods))

    def pay(self, goods: Goods) -> None:
        if goods:
            self.hand_over(self.seat, -goods)
            self.tell(Paid(self.seat, goods))

    def score(self, vp: int, source: Source | None = None) -> None:
        if vp:
            self.change_player(vp=self.player.vp + vp)
            self.tell(Scored(self.seat, vp, source))


def carry_out(state: State, answer: Answer) -> Play:
    play = Play(state)
    if state.position.pending:
        play.change(pending=state.position.pending[1:])
    answer[0](play, *answer[1:])
    return play


def _decline(play: Play) -> None:
    pass


DONE: Answers = {"done": (_decline,)}
