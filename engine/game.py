"""What every game offers its host: a pure state machine, moved by short phrases called steps."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from msgspec import Struct

SetupT = TypeVar("SetupT")
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")
ViewT_contra = TypeVar("ViewT_contra", contravariant=True)


class StepError(Exception):
    """A step was refused, for a reason that a player understands."""

    def __init__(self, step: str, reason: str) -> None:
        super().__init__(f"{step}: {reason}")
        self.step = step
        self.reason = reason


class IllegalStep(StepError):
    """The step is understood, but the rules do not allow it now."""


class InvalidStep(StepError):
    """The text is not a step of this game."""


class AmbiguousStep(StepError):
    """The text could mean several steps."""


class InvalidSetup(Exception):
    """No shuffle could have dealt this setup."""


class Event(Struct, frozen=True, tag=True, omit_defaults=True):
    """Something that happened. Events are stored under their class names, so those never change."""

    def visible_to(self, seat: int | None) -> bool:
        """Return whether the seat (None for a spectator) may know of this event."""
        return True


class SeatEvent(Event, frozen=True):
    seat: int


class Question(Struct, frozen=True):
    """What a seat is asked, and every legal answer."""

    name: str
    steps: tuple[str, ...]
    follow_up: bool = False
    """An earlier step of this turn opened it, and the turn waits for the answer."""
    recurs: bool = False
    """It is often asked again at once, and the same answer twice is then no slip."""


class Effect(Struct, frozen=True):
    """What taking a step commits a player to."""

    reveals: bool = False
    ends_turn: bool = False

    @property
    def final(self) -> bool:
        return self.reveals or self.ends_turn


class Score(Struct, frozen=True):
    """One player's points, by source. A source is a marked message, to be shown through `tr`."""

    parts: tuple[tuple[str, float], ...]

    @property
    def total(self) -> float:
        return sum(points for _, points in self.parts)


class Result(Struct, frozen=True):
    scores: tuple[Score, ...]
    winners: tuple[int, ...]
    """There are none only if a lone player has not beaten par."""
    par: float | None = None

    @classmethod
    def shared(cls, scores: Iterable[Score]) -> "Result":
        """Build the result of a game with no tie-break, where all the top scorers win."""
        scores = tuple(scores)
        best = max(score.total for score in scores)
        return cls(scores, tuple(seat for seat, score in enumerate(scores) if score.total == best))

    def with_conceded(self, conceded: Collection[int]) -> "Result":
        """Return the result with its winners adjusted, since a conceded seat cannot win."""
        if self.par is not None:
            return self
        others = [seat for seat in self.ranking if seat not in conceded]
        best = [seat for seat in others if self.scores[seat].total == self.scores[others[0]].total]
        return Result(self.scores, tuple([seat for seat in self.winners if seat in others] or best))

    @property
    def ranking(self) -> list[int]:
        """List the seats, best first."""
        seats = range(len(self.scores))
        return sorted(seats, key=lambda seat: (seat not in self.winners, -self.scores[seat].total))


class Turn(NamedTuple):
    """An entry of a record: a seat, and its canonical steps joined by commas."""

    seat: int
    steps: str


class Planner(Protocol[StateT, ViewT_contra]):
    """A module that lets a player look ahead alone, and have a turn played later."""

    def private_copy(self, view: ViewT_contra) -> StateT | None:
        """Return a state with nothing hidden that could leak, or None if it is too early."""

    def stand_still(self, state: StateT, seat: int) -> tuple[StateT, Sequence[Event]]:
        """Advance a private copy to the seat's next question or the end, with nobody moving."""

    def terms(self, events: Sequence[Any]) -> Sequence[Event]:
        """Select the events that must come out as shown for a step to count as the planned one."""

    @property
    def ALLOWANCES(self) -> Mapping[int, str]:  # noqa: N802
        """Map each extra cost that a player may allow a planned turn to its label, 0 first."""

    def extra_cost(self, planned: Sequence[Any], found: Sequence[Any]) -> int | None:
        """Return how much dearer a step is than planned, or None if more than its price differs."""

    def harm_of_extra(self, view: ViewT_contra, extra: int) -> str:
        """Say what harm, if any, comes of ending the turn in `view` having paid `extra`."""

    def what_changed(
        self, view: ViewT_contra, planned: Sequence[Any], held: int, found: Sequence[Any] | str
    ) -> str:
        """Explain why only the first `held` terms of a planned turn hold, as far as `view`.

        `found` has the next step's terms as they are now, or the reason why it is refused.
        """


class Rules(Protocol[SetupT, StateT, ViewT]):
    """A game's `rules` module. States are immutable and can be stored between any two steps."""

    @property
    def NAME(self) -> str: ...  # noqa: N802

    @property
    def SEATS(self) -> range: ...  # noqa: N802

    @property
    def OPTIONS(self) -> Mapping[str, str]:  # noqa: N802
        """Map each variant that `shuffle` knows to the words a lobby shows when it is on."""

    @property
    def SNAPSHOT_VERSION(self) -> int: ...  # noqa: N802

    @property
    def REWINDS_REVEALS(self) -> bool:  # noqa: N802
        """Return whether players may agree to go back past something that was revealed."""

    @property
    def PLANNER(self) -> Planner[StateT, ViewT] | None:  # noqa: N802
        """Return the planner, or None for a game that offers no plans."""

    def load_setup(self, data: bytes) -> SetupT: ...

    def load_state(self, data: bytes, version: int) -> StateT:
        """Read a snapshot written by this or any earlier release."""

    def load_events(self, data: bytes) -> Sequence[Event]: ...

    def shuffle(self, players: int, options: Mapping[str, str], rng: Random) -> SetupT:
        """Settle all of a game's chance. It may take a second or so."""

    def start(self, players: int, setup: SetupT) -> StateT:
        """Return the opening state, or raise `InvalidSetup`."""

    def waiting(self, state: StateT) -> tuple[int, ...]:
        """Return the seats with an open question. There are none once the game is over."""

    def question(self, state: StateT, seat: int) -> Question | None:
        """Return the seat's open question, or None if it is not waiting.

        The question is the only source of which steps are legal.
        """

    def apply(self, state: StateT, seat: int, step: str) -> tuple[StateT, Sequence[Event]]:
        """Take a step, or raise `IllegalStep`."""

    def effect(self, state: StateT, seat: int, step: str) -> Effect:
        """Return what a step commits the player to, judged from public facts alone."""

    def view(self, state: StateT, seat: int | None) -> ViewT:
        """Return what the seat (None for a spectator) may know."""

    def imagine(self, view: ViewT, rng: Random) -> StateT:
        """Build a state that gives this view, inventing the hidden parts."""

    def round_of(self, view: ViewT) -> int:
        """Return the round in play. The board is posted whenever it changes."""

    def automatic(self, view: ViewT, preferences: Mapping[str, str]) -> str | None:
        """Return a step for the host to take unasked on behalf of the view's seat, if any.

        `preferences` holds the seat's standing answers, by name.
        """

    def scores(self, view: ViewT) -> Sequence[float]:
        """Return each seat's score if the game ended here."""

    def standings(self, view: ViewT) -> Sequence[Score]:
        """Project each seat's score, counting every scoring still to come as things stand.

        All the scores list the same sources.
        """

    def result(self, state: StateT) -> Result | None:
        """Return the final scores, or None until the game is over."""

    def public_turns(self, view: ViewT, turns: Sequence[Turn]) -> list[Turn]:
        """Return the turns played so far as a record lists them, omitting those still secret."""

    def trace(self, state: StateT) -> dict[str, Any]:
        """Return the public position, as `replay --trace` prints it."""


AnyRules: TypeAlias = Rules[Any, Any, Any]


def seen_by(seat: int | None, events: Sequence[Event]) -> list[Event]:
    return [event for event in events if event.visible_to(seat)]
