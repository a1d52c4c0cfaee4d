"""One step being carried out."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.rows import put
from engine.tikal.events import AnyEvent
from engine.tikal.state import State


class Play:
    """Collects a step's changes and events, leaving its state untouched."""

    def __init__(self, state: State) -> None:
        self.position, self.secrets = state.position, state.secrets
        self.events: list[AnyEvent] = []

    @property
    def seat(self) -> int:
        return self.position.seat

    def tell(self, event: AnyEvent) -> None:
        self.events.append(event)

    def change(self, **fields: Any) -> None:
        self.position = replace(self.position, **fields)

    def change_player(self, seat: int, **fields: Any) -> None:
        players = self.position.players
        self.change(players=put(players, seat, replace(players[seat], **fields)))

    def change_hex(self, at: int, **fields: Any) -> None:
        self.change(hexes=put(self.position.hexes, at, replace(self.position.at(at), **fields)))


class PricedAnswer(NamedTuple):
    """A legal step's cost in action points, and the rule that it calls with the `Play` in front."""

    cost: int
    rule: Callable[..., None]
    arguments: tuple[Any, ...] = ()


PricedAnswers = dict[str, PricedAnswer]
