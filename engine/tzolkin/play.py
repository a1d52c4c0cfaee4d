"""One step being carried out."""

from collections.abc import Callable
from typing import Any, TypeAlias

from msgspec.structs import replace

from engine.rows import put
from engine.tzolkin.events import AnyEvent, Gained, Paid, Scored
from engine.tzolkin.pieces import Goods, Space
from engine.tzolkin.questions import Pending
from engine.tzolkin.state import Player, State


class Play:
    """Collects a step's changes, events and follow-up questions, leaving its state untouched."""

    __slots__ = ("_asked", "events", "position", "secrets")

    def __init__(self, state: State) -> None:
        self.position = state.position
        self.secrets = state.secrets
        self.events: list[AnyEvent] = []
        self._asked: list[Pending] = []

    @property
    def seat(self) -> int:
        return self.position.seat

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

    def tell(self, event: AnyEvent) -> None:
        self.events.append(event)

    def change(self, **fields: Any) -> None:
        self.position = replace(self.position, **fields)

    def change_player(self, **fields: Any) -> None:
        self.set_player(self.seat, replace(self.player, **fields))

    def set_player(self, seat: int, player: Player) -> None:
        self.position = replace(self.position, players=put(self.position.players, seat, player))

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

    def score(self, vp: int) -> None:
        if vp:
            self.change_player(vp=self.player.vp + vp)
            self.tell(Scored(self.seat, vp))


Answer: TypeAlias = tuple[Callable[..., None], *tuple[Any, ...]]
"""A rule and its arguments, to be called with the `Play` in front."""

Answers: TypeAlias = dict[str, Answer]
"""A question's legal steps, each with what it does, so that the two cannot disagree."""


def carry_out(state: State, answer: Answer) -> Play:
    play = Play(state)
    if state.position.pending:
        play.change(pending=state.position.pending[1:])
    answer[0](play, *answer[1:])
    return play


def _decline(play: Play) -> None:
    pass


DONE: Answers = {"done": (_decline,)}
