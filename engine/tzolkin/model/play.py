"""One step being carried out."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from engine.play import Answer, Answers, BasePlay
from engine.rows import put
from engine.tzolkin.model.events import AnyEvent, Gained, Paid, Scored, Source, TookPile
from engine.tzolkin.model.pieces import Goods, Space
from engine.tzolkin.model.questions import Pending, Toll
from engine.tzolkin.model.state import Player, Position, State

DueT = TypeVar("DueT", bound=Pending)


class Play(BasePlay[Position, AnyEvent]):
    """A step being carried out, which can ask follow-up questions and give goods and points."""

    __slots__ = ("_asked", "secrets")

    def __init__(self, state: State) -> None:
        # Searches make millions, and calling the base class would slow them by several percent.
        self.position, self.secrets, self.events = state.position, state.secrets, []
        self._asked: list[Pending] = []

    @property
    def player(self) -> Player:
        return self.position.players[self.position.seat]

    def finish(self) -> State:
        """Return the new state, with follow-up questions ahead of those already waiting."""
        if self._asked:
            self.change(pending=(*self._asked, *self.position.pending))
        return State(self.position, self.secrets)

    def ask(self, *questions: Pending) -> None:
        self._asked += questions

    @property
    def is_asking(self) -> bool:
        return bool(self._asked)

    def then(self, rule: Callable[["Play", DueT], None], due: DueT) -> None:
        """Run the rule now, or queue `due` behind the questions that this step has opened."""
        if self._asked:
            self._asked.append(due)
        else:
            rule(self, due)

    def change_modules(self, **fields: Any) -> None:
        """Update the expansion's state. A base game has none and needs none, so it is unchanged."""
        if self.position.expansion:
            self.change(expansion=replace(self.position.expansion, **fields))

    def count_tribe_use(self) -> None:
        self.change_modules(tribe_uses=self.position.modules.tribe_uses + 1)

    def stand(self, space: Space, owner: int | None) -> None:
        gears = self.position.gears
        teeth = put(gears[space.gear], space.number, owner)
        self.position = replace(self.position, gears=put(gears, space.gear, teeth))

    def hand_over(self, seat: int, goods: Goods) -> None:
        """Move goods from the bank to a seat, or back if they are negative."""
        self.set_player(seat, self.position.players[seat].plus(goods))
        if goods.skulls:
            self.change(bank_skulls=self.position.bank_skulls - goods.skulls)

    def offer_tolled(self, goods: Goods, seat: int | None = None) -> Goods:
        """Offer each good that carries a toll, and return the goods that come free.

        On a Food Day, `seat` says who gets the offer.
        """
        customs = self.player.customs  # Tolls come from the prophecy, so every seat has the same.
        for kind, amount in goods.items() if self.player.expansion else ():
            if customs.toll_on_goods(kind):
                goods = replace(goods, **{kind: 0})
                for _ in range(amount):
                    self.offer(Toll(goods=Goods(**{kind: 1}), seat=seat))
        return goods

    def offer(self, toll: Toll) -> None:
        """Ask whether to pay a toll for goods, provided that the bank has them."""
        if toll.goods and toll.goods.skulls <= self.position.bank_skulls:
            # The first toll takes the move now. Each later one takes it when it falls due.
            if toll.seat is not None and not self._asked:
                self.change(seat=toll.seat)
            self.ask(toll)

    def gain(self, goods: Goods) -> None:
        # Only gold and skulls can carry a toll, and this path is hot.
        self.receive(self.offer_tolled(goods) if goods.gold or goods.skulls else goods)

    def receive(self, goods: Goods) -> None:
        """Give the player goods without asking for a toll: there is none, or it has been paid."""
        if goods.skulls > self.position.bank_skulls:
            goods = replace(goods, skulls=self.position.bank_skulls)
        if goods:
            self.hand_over(self.seat, goods)
            self.tell(Gained(self.seat, goods))

    def pay(self, goods: Goods) -> None:
        if goods:
            self.hand_over(self.seat, -goods)
            self.tell(Paid(self.seat, goods))

    def take_pile(self) -> None:
        """Give the player the calendar's pile of corn, if they hold the start space."""
        if self.position.start_space == self.seat:
            self.tell(TookPile(self.seat, self.position.pile))
            self.hand_over(self.seat, Goods(corn=self.position.pile))
            self.change(pile=0)

    def score(self, vp: int, source: Source | None = None) -> None:
        if vp:
            self.change_player(vp=self.player.vp + vp)
            self.tell(Scored(self.seat, vp, source))


def carry_out(state: State, answer: Answer) -> Play:
    """Close the open question, and run an answer: a function followed by its arguments."""
    play = Play(state)
    if state.position.pending:
        play.change(pending=state.position.pending[1:])
    answer[0](play, *answer[1:])
    return play


def _decline(play: Play) -> None:
    pass


DONE: Answers = {"done": (_decline,)}
