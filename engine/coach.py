"""What a game's coach offers: lessons, suggestions and verdicts, each from one seat's view.

Advice and verdicts are stored, so they hold no words.
"""

from collections.abc import Collection, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from msgspec import Struct

ViewT_contra = TypeVar("ViewT_contra", contravariant=True)

CLEAR_POINTS, CLEAR_ERRORS = 1.5, 2.5
"""A gain is clear if it is at least this many points, and this many standard errors."""


class Consequence(Struct, frozen=True, omit_defaults=True):
    """Something of which one turn led to more than another did, in most play-outs."""

    kind: str
    subject: int
    """Which temple or track, for the kinds that are about one."""
    day: int
    amount: int
    times: int
    """In how many of the play-outs it held."""


class Check(Struct, frozen=True, omit_defaults=True):
    """How much one turn gained over another, when the game was played on from both many times."""

    gain: float
    error: float
    """The standard error of the gain."""
    playouts: int
    consequences: tuple[Consequence, ...] = ()

    @property
    def is_clear(self) -> bool:
        return self.gain >= max(CLEAR_POINTS, CLEAR_ERRORS * self.error)


class Advice(Struct, frozen=True, omit_defaults=True):
    """A way to take a turn."""

    steps: tuple[str, ...]
    """The turn's steps, up to and including the first final one."""
    score: float
    """The final score that can be expected, with good play from there."""
    aims: dict[str, str] = {}
    """Where the coach means to take the pieces that it moves, in the game's notation."""
    behind: Check | None = None
    """How much more the first suggestion gains, or the turn that has this one as `safer`."""
    safer: "Advice | None" = None
    """If this turn takes a penalty on purpose, the best turn that takes less of one."""
    is_safest: bool = False
    """It takes a penalty, and the coach found no turn that takes less of one."""


class Verdict(Struct, frozen=True, omit_defaults=True):
    """The coach's assessment of a turn that was played."""

    score: float
    better: Advice | None = None
    runner_up: Advice | None = None
    """The coach's second choice, if the turn that was played was its first."""
    check: Check | None = None
    """What play-outs made of `better` over the turn, or of the turn over `runner_up`."""

    @property
    def loss(self) -> float:
        """Return the points given up: by the play-outs if there were any, or else at a glance."""
        if self.better is None:
            return 0
        return max(0, self.check.gain) if self.check else self.better.score - self.score


class Contrast(NamedTuple):
    """How one turn differs from another, in words."""

    own: Sequence[str]
    """What only this turn does."""
    others: Sequence[str]
    """What only the other turn does."""
    advantages: Sequence[str]
    """What is better after this turn than after the other, largest first."""
    picture: str
    """The part of the board on which the difference shows."""


class Hint(NamedTuple):
    """A move to offer a learner, from wherever their turn has got to."""

    steps: tuple[str, ...]
    move: str
    reason: str


class Lesson(Struct, frozen=True):
    idea: str
    """The lesson's id. It is stored, so it must never change."""
    title: str
    text: str


class Coach(Protocol[ViewT_contra]):
    """A game's coach, as a module. Its thinking is limited by work done, never by time."""

    def suggest(self, view: ViewT_contra, rng: Random) -> Sequence[Advice]:
        """Suggest up to three different turns, best first, given the view at the turn's start."""

    def screen(self, view: ViewT_contra, steps: Sequence[str], rng: Random) -> Verdict | None:
        """Assess a turn quickly. Return None for an answer that is no turn, such as a toll's."""

    def check(
        self, view: ViewT_contra, steps: Sequence[str], verdict: Verdict, rng: Random
    ) -> Verdict:
        """Test what `screen` found by play-outs, and return the verdict with its `check`."""

    def judge(self, view: ViewT_contra, steps: Sequence[str], rng: Random) -> Verdict | None:
        """Screen a turn, and check it if it looks like a mistake."""

    def outlooks(self, view: ViewT_contra, rng: Random) -> list[list[float]]:
        """Play on from a position many times. Return each play-out's expected scores, by seat."""

    def reasons(self, view: ViewT_contra, advice: Advice) -> Sequence[str]:
        """Say what the advice does: a headline, and then facts of the rules."""

    def contrast(self, view: ViewT_contra, advice: Advice, other: Advice) -> Contrast: ...

    def consequences(self, check: Check) -> Sequence[str]:
        """Say what followed from the better turn in the play-outs, largest first."""

    def hint(self, view: ViewT_contra) -> Hint:
        """Choose the next move for a learner, who may be in the middle of a turn."""

    def is_teaching(self, view: ViewT_contra) -> bool:
        """Say whether a guided game is still in the part where every turn has a hint."""

    def lesson_deal(self) -> Any:
        """Return the setup of the guided game for two, in which the learner has the first seat."""

    def lesson(self, view: ViewT_contra, taught: Collection[str]) -> Lesson | None:
        """Return the first lesson that has not been taught and matters now, if any."""

    def lesson_on(self, view: ViewT_contra, idea: str) -> Lesson | None:
        """Return a lesson that is already being taught, if it fits the step that is asked for."""


AnyCoach: TypeAlias = Coach[Any]
