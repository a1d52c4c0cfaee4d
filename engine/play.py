"""One step being carried out, in any game."""

from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from msgspec.structs import replace

from engine.rows import put

Answer: TypeAlias = tuple[Callable[..., None], *tuple[Any, ...]]
"""A rule and its arguments, to be called as `rule(play, *arguments)`."""

Answers: TypeAlias = dict[str, Answer]
"""A question's legal steps, each with what it does, so that the two cannot disagree."""


class _Position(Protocol):
    """What `BasePlay` needs of a position. It and its players must be frozen `Struct`s."""

    @property
    def seat(self) -> int: ...

    @property
    def players(self) -> tuple[Any, ...]: ...


PositionT = TypeVar("PositionT", bound=_Position)
EventT = TypeVar("EventT")


class BasePlay(Generic[PositionT, EventT]):
    """Collects a step's changes and events, leaving its state untouched."""

    __slots__ = ("events", "position")

    def __init__(self, position: PositionT) -> None:
        self.position = position
        self.events: list[EventT] = []

    @property
    def seat(self) -> int:
        return self.position.seat

    def tell(self, event: EventT) -> None:
        self.events.append(event)

    def change(self, **fields: Any) -> None:
        self.position = replace(self.position, **fields)  # type: ignore[type-var]

    def change_player(self, seat: int | None = None, **fields: Any) -> None:
        """Change fields of the player in `seat`, by default the player to move."""
        seat = self.position.seat if seat is None else seat
        self.set_player(seat, replace(self.position.players[seat], **fields))

    def set_player(self, seat: int, player: Any) -> None:
        players = put(self.position.players, seat, player)
        self.position = replace(self.position, players=players)  # type: ignore[type-var]
