"""What can happen in a game. Events hold seats, never names."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Literal, TypeAlias

from engine.game import Event, SeatEvent
from engine.tzolkin.model.pieces import Goods, Space, Temple, Track

Source: TypeAlias = Literal["Chichen Itza", "buildings", "technology"]
"""Where a turn's points came from. What Architecture adds to a building counts with it."""

# Setup


class Kept(SeatEvent, frozen=True):
    tiles: tuple[str, ...]
    tribe: str = ""

    def visible_to(self, seat: int | None) -> bool:
        return seat == self.seat


class ChoseWealth(SeatEvent, frozen=True):
    """A player chose their wealth tiles. This is what everyone else sees of `Kept`."""


class RevealedWealth(SeatEvent, frozen=True):
    tiles: tuple[str, ...]
    tribe: str = ""


# What a player does


class Begged(SeatEvent, frozen=True):
    pass


class Placed(SeatEvent, frozen=True):
    space: Space | None
    """None is the start space, or a quick space."""
    pity: bool = False
    quick: bool = False
    skipping: bool = False


class PickedUp(SeatEvent, frozen=True):
    space: Space
    action: Space | None


class Borrowed(SeatEvent, frozen=True):
    """A player chose an action through Uxmal 5."""

    action: Space


class Harvested(SeatEvent, frozen=True):
    field: int
    tile: Literal["corn", "wood"] | None
    burnt: bool = False


class Traded(SeatEvent, frozen=True):
    """A player bought or sold one block at the market. `Paid` and `Gained` follow."""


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
    tolled: Goods | None = None
    """Further goods that were offered, each for a toll."""


class TookMarker(SeatEvent, frozen=True):
    pass


class ChoseDays(SeatEvent, frozen=True):
    days: int


class FellOff(SeatEvent, frozen=True):
    space: Space


class CalendarTurned(Event, frozen=True):
    day: int


# Events of the expansion


class SteppedDown(SeatEvent, frozen=True):
    """A player chose a temple to step down in before the first turn. `Angered` follows."""


class ToppedUp(SeatEvent, frozen=True):
    """A player's corn was topped up to their tribe's minimum as their turn began."""

    corn: int


class Sold(SeatEvent, frozen=True):
    """A player sold one block away from the market. `Paid` and `Gained` follow."""


class DidQuick(SeatEvent, frozen=True):
    tile: str
    lost: bool = False


class Renovated(SeatEvent, frozen=True):
    """A player gave up this tile to build another over it."""

    tile: str


class Lowered(SeatEvent, frozen=True):
    track: Track
    level: int


class AnsweredToll(SeatEvent, frozen=True):
    """A player answered a toll on a Food Day. `Declined`, or what was paid and gained, follows."""

    is_income: bool = False


class Declined(SeatEvent, frozen=True):
    """A player did not pay a toll, and so lost the goods, temple step or advance."""

    lost: Goods | None = None
    temple: Temple | None = None
    track: Track | None = None


class Earned(SeatEvent, frozen=True):
    """A Food Day's income."""

    goods: Goods
    tolled: Goods | None = None


class ProphecyBegan(Event, frozen=True):
    prophecy: str
    edition: int


class ProphecyScored(SeatEvent, frozen=True):
    prophecy: str
    count: int
    vp: int


class QuickTilesShown(Event, frozen=True):
    tiles: tuple[str, ...]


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
    | SteppedDown
    | ToppedUp
    | Sold
    | DidQuick
    | Renovated
    | Lowered
    | AnsweredToll
    | Declined
    | Earned
    | ProphecyBegan
    | ProphecyScored
    | QuickTilesShown
)

_AFTERMATH = (FoodDayCame, Fed, ProphecyScored, TookMarker, FellOff, CalendarTurned, ToppedUp)


def own_part(events: Iterable[AnyEvent]) -> list[AnyEvent]:
    """Return a turn's events up to the point where the game runs on by itself."""
    return list(takewhile(lambda event: not isinstance(event, _AFTERMATH), events))
