"""One step being carried out."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.play import BasePlay
from engine.rows import put
from engine.tikal.events import AnyEvent
from engine.tikal.state import Position, State


class Play(BasePlay[Position, AnyEvent]):
    def __init__(self, state: State) -> None:
        super().__init__(state.position)
        self.secrets = state.secrets

    def change_hex(self, at: int, **fields: Any) -> None:
        self.change(hexes=put(self.position.hexes, at, replace(self.position.at(at), **fields)))


class PricedAnswer(NamedTuple):
    """A legal step's cost in action points, and the rule to call as `rule(play, *arguments)`."""

    cost: int
    rule: Callable[..., None]
    arguments: tuple[Any, ...] = ()


PricedAnswers = dict[str, PricedAnswer]
