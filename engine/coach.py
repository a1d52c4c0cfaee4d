"""What a game's coach offers: lessons, suggestions and verdicts, each from one seat's view."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Any, Protocol, TypeAlias, TypeVar

from msgspec import Struct

ViewT_contra = TypeVar("ViewT_contra", contravariant=True)


class Advice(Struct, frozen=True, omit_defaults=True):
    """A way to take a turn. It is stored, so it holds no words."""

    steps: tuple[str, ...]
    """Up to the one that is final."""
    score: float
    """The final score that can be expected, with good play from there."""
    aims: dict[str, str] = {}
    """Where the coach means to take the pieces that it moves, in the game's notation."""


class Verdict(Struct, frozen=True, omit_defaults=True):
    """On a turn that was played."""

    score: float
    better: Advice | None = None

    @property
    def loss(self) -> float:
        return self.better.score - self.score if self.better else 0


class Lesson(Struct, frozen=True):
    idea: str
    """Stored, so it never changes."""
    title: str
    text: str


class Coach(Protocol[ViewT_contra]):
    """A game's coach, as a module. It thinks as `Computer.choose` does: by work, never by time."""

    def suggest(self, view: ViewT_contra, rng: Random) -> Sequence[Advice]:
        """Up to three different turns, best first. The view is from the start of the turn."""

    def judge(self, view: ViewT_contra, steps: Sequence[str], rng: Random) -> Verdict | None:
        """None for an answer that is no turn, such as the secret choice."""

    def reasons(self, view: ViewT_contra, advice: Advice) -> Sequence[str]:
        """Sentences on what it does. Each is a fact of the rules, never the coach's opinion."""

    def lesson_deal(self) -> Any:
        """The setup of the guided game, which is for two. The learner has the first seat."""

    def lesson(self, view: ViewT_contra, taught: Collection[str]) -> Lesson | None:
        """The first idea that has not been taught and matters now."""

    def lesson_on(self, view: ViewT_contra, idea: str) -> Lesson | None:
        """One that is already being taught, as things now stand."""


AnyCoach: TypeAlias = Coach[Any]
