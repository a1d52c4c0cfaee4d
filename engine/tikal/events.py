"""What can happen in a game. Events hold seats and hex numbers, never names."""

from typing import TypeAlias

from engine.game import Event, SeatEvent


class Revealed(Event, frozen=True):
    tiles: tuple[str, ...]


class Bid(SeatEvent, frozen=True):
    points: int


class Passed(SeatEvent, frozen=True):
    broke: bool = False
    """They could not raise, so were not asked."""


class Won(SeatEvent, frozen=True):
    price: int


class Took(SeatEvent, frozen=True):
    tile: str


class Erupted(SeatEvent, frozen=True):
    pass


class Discarded(SeatEvent, frozen=True):
    tile: str


class HexEvent(SeatEvent, frozen=True):
    at: int


class Laid(HexEvent, frozen=True):
    tile: str


class Deployed(HexEvent, frozen=True):
    leader: bool


class Moved(HexEvent, frozen=True):
    start: int
    leader: bool
    cost: int


class Raised(HexEvent, frozen=True):
    value: int


class Lifted(HexEvent, frozen=True):
    treasure: str


class Camped(HexEvent, frozen=True):
    pass


class Guarded(HexEvent, frozen=True):
    leader: bool
    dismissed: int


class Swapped(SeatEvent, frozen=True):
    given: str
    taken: str
    other: int


class Scored(SeatEvent, frozen=True):
    temples: int
    treasures: int
    total: int
    is_last: bool
    """Whether this player is the last to score in this scoring."""


class Ended(SeatEvent, frozen=True):
    round: int


AnyEvent: TypeAlias = (
    Revealed
    | Bid
    | Passed
    | Won
    | Took
    | Erupted
    | Discarded
    | Laid
    | Deployed
    | Moved
    | Raised
    | Lifted
    | Camped
    | Guarded
    | Swapped
    | Scored
    | Ended
)
