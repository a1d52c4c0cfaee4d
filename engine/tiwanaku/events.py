"""What can happen in a game. Events hold seats and the names of cells."""

from typing import TypeAlias

from engine.game import Event, SeatEvent


class Moved(SeatEvent, frozen=True):
    start: str | None
    cell: str | None
    """None is the stock."""


class Discovered(SeatEvent, frozen=True):
    cell: str
    terrain: str
    points: int


class Guessed(SeatEvent, frozen=True):
    cell: str
    guess: int
    crop: int


class Offered(SeatEvent, frozen=True):
    tokens: int
    points: int


class Ended(SeatEvent, frozen=True):
    round: int
    is_last: bool = False
    """It was a turn of the last guesses."""


class WentOut(SeatEvent, frozen=True):
    pass


class LastGuesses(Event, frozen=True):
    pass


AnyEvent: TypeAlias = Moved | Discovered | Guessed | Offered | Ended | WentOut | LastGuesses
