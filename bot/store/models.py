"""A table as it is stored. Fields keep their names for ever, and new ones need defaults."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

Status: TypeAlias = Literal["lobby", "playing", "paused", "finished", "ended"]
"""A game is "finished" by its rules, or "ended" early by its players."""

Motion: TypeAlias = Literal["end", "pause", "resume", "rewind", "move"]


class DraftEntry(Struct, frozen=True, omit_defaults=True):
    """One click or command in a draft, with the steps that followed from it."""

    steps: tuple[str, ...]
    forced: tuple[str, ...] = ()
    """Those at the end that the host took unasked."""
    queued: tuple[str, ...] = ()
    final: bool = False
    """It revealed something, so it cannot be undone."""


class Occupant(Struct, frozen=True, omit_defaults=True):
    """A person, or a computer of some level."""

    user_id: int | None = None
    name: str = ""
    computer: str | None = None


class Takeover(Struct, frozen=True):
    """The warning that an overdue player has been given."""

    warned_at: float
    successor: Occupant


class Call(Struct, frozen=True, omit_defaults=True):
    """A seat has been asked to move."""

    id: int
    """The seat's revision at that moment, so no two of its calls share one."""
    asked_at: float
    clock_from: float
    heard_at: float
    """When the player was last pinged or last touched the draft."""
    spent: float = 0
    """What the clock had used before `clock_from`."""
    recall_at: float | None = None
    """A ping is owed, after a snooze or a silent message. Reminders wait for it."""
    drafted_at: float | None = None
    nudged: bool = False
    takeover: Takeover | None = None


class Seat(Struct, frozen=True):
    number: int
    user_id: int | None
    name: str
    computer: str | None = None
    owner_id: int | None = None
    """Who may take this seat back from the computer."""
    held: bool = False
    """Kept in a lobby for someone who is invited."""
    revision: int = 0
    draft: tuple[DraftEntry, ...] = ()
    call: Call | None = None
    """None while the seat is not awaited."""
    note: str = ""
    preferences: dict[str, str] = {}
    """Standing answers, which last until the round ends."""


class Vote(Struct, frozen=True, omit_defaults=True):
    id: str
    motion: Motion
    opened_at: float
    ayes: frozenset[int]
    noes: frozenset[int] = frozenset()
    """Both hold user ids."""
    target: int = 0
    """The turn to go back to, or the channel to move to."""
    seen: tuple[str, ...] = ()
    """What the turns to be rewound have revealed."""


class Table(Struct, frozen=True):
    id: int
    game: str
    guild_id: int
    channel_id: int
    creator_id: int | None
    size: int
    pace: str
    options: dict[str, str]
    status: Status
    turn: int
    opened_at: float
    started_at: float | None = None
    closed_at: float | None = None
    idle_since: float | None = None
    parked: Literal["channel", "damaged"] | None = None
    """Why the game cannot go on as it is, if it cannot."""
    former_channels: tuple[int, ...] = ()
    votes: tuple[Vote, ...] = ()
    wake_at: float | None = None
    """When the first thing on its agenda falls due."""
    seats: tuple[Seat, ...] = ()

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def awaited(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.call]

    @property
    def people(self) -> list[int]:
        return [seat.user_id for seat in self.seats if seat.user_id is not None]

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.user_id == user_id), None)

    def seat_owned_by(self, user_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.owner_id == user_id), None)

    def with_seat(self, seat: Seat) -> "Table":
        seats = tuple(seat if other.number == seat.number else other for other in self.seats)
        return replace(self, seats=seats)

    def with_call(self, seat: Seat, **changes: object) -> "Table":
        assert seat.call is not None
        return self.with_seat(replace(seat, call=replace(seat.call, **changes)))

    def vote_on(self, motion: str) -> Vote | None:
        return next((vote for vote in self.votes if vote.motion == motion), None)

    def without_votes(self, *motions: Motion) -> "Table":
        return replace(self, votes=tuple(it for it in self.votes if it.motion not in motions))
