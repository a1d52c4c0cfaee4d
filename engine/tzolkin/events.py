"""What can happen in a game. Events hold seats, never names."""

from typing import Literal, TypeAlias

from engine.game import Event, SeatEvent
from engine.tzolkin.pieces import Goods, Space, Temple, Track

Source: TypeAlias = Literal["Chichen Itza", "buildings", "technology"]
"""Of points scored during a turn. What Architecture adds to a building counts with the building."""

# Setup


class Kept(SeatEvent, frozen=True):
    tiles: tuple[str, ...]

    def visible_to(self, seat: int | None) -> bool:
        return seat == self.seat


class ChoseWealth(SeatEvent, frozen=True):
    """What everyone else sees of `Kept`."""


class RevealedWealth(SeatEvent, frozen=True):
    tiles: tuple[str, ...]


# What a player does


class Begged(SeatEvent, frozen=True):
    pass


class Placed(SeatEvent, frozen=True):
    space: Space | None
    """None is the start space."""
    pity: bool = False


class PickedUp(SeatEvent, frozen=True):
    space: Space
    action: Space | None


class Borrowed(SeatEvent, frozen=True):
    """Chose an action through Uxmal 5."""

    action: Space


class Harvested(SeatEvent, frozen=True):
    field: int
    tile: Literal["corn", "wood"] | None
    burnt: bool = False


class Traded(SeatEvent, frozen=True):
    """Bought or sold one block; `Paid` and `Gained` follow."""


class Offered(SeatEvent, frozen=True):
    number: int


class Built(SeatEvent, frozen=True):
    tile: str


# What comes of it


class Paid(SeatEvent, frozen=True):
    goods: Goods


class Gained(SeatEvent, frozen=True):
    goods: Goods


class Scored(SeatEvent, frozen=True):
    vp: int
    source: Source | None = None


class Climbed(SeatEvent, frozen=True):
    temple: Temple
    step: int


class ClimbLost(SeatEvent, frozen=True):
    temple: Temple


class Angered(SeatEvent, frozen=True):
    temple: Temple
    step: int


class TurnedLight(SeatEvent, frozen=True):
    pass


class Advanced(SeatEvent, frozen=True):
    track: Track
    level: int
    bonus: bool = False


class GainedWorker(SeatEvent, frozen=True):
    pass


# Between turns


class Ended(SeatEvent, frozen=True):
    day: int


class TookPile(SeatEvent, frozen=True):
    corn: int


class Restocked(Event, frozen=True):
    tiles: tuple[str, ...]
    new_age: bool = False


class FoodDayCame(Event, frozen=True):
    day: int


class Fed(SeatEvent, frozen=True):
    corn: int
    unfed: int
    vp: int


class Rewarded(SeatEvent, frozen=True):
    """The temples' gifts on a Food Day: goods in mid-age, points at the end of an age."""

    goods: Goods
    vp: int
    bonus: int | None = None
    """The part of `vp` that is for leading. The first release did not store it."""


class TookMarker(SeatEvent, frozen=True):
    pass


class ChoseDays(SeatEvent, frozen=True):
    days: int


class FellOff(SeatEvent, frozen=True):
    space: Space


class CalendarTurned(Event, frozen=True):
    day: int


AnyEvent: TypeAlias = (
    Kept
    | ChoseWealth
    | RevealedWealth
    | Begged
    | Placed
    | PickedUp
    | Borrowed
    | Harvested
    | Traded
    | Offered
    | Built
    | Paid
    | Gained
    | Scored
    | Climbed
    | ClimbLost
    | Angered
    | TurnedLight
    | Advanced
    | GainedWorker
    | Ended
    | TookPile
    | Restocked
    | FoodDayCame
    | Fed
    | Rewarded
    | TookMarker
    | ChoseDays
    | FellOff
    | CalendarTurned
)
