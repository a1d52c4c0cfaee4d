"""What a game's coach offers: lessons, suggestions and verdicts, each from one seat's view."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Any, Protocol, TypeAlias, TypeVar

from msgspec import Struct

ViewT_contra = TypeVar("ViewT_contra", contravariant=True)


class Advice(Struct, frozen=True, omit_defaults=True):
    """A way to take a turn. It is stored, so it holds no words."""

    steps: tuple[str, ...]
    """The turn's steps, up to and including the first final one."""
    score: float
    """The final score that can be expected, with good play from there."""
    aims: dict[str, str] = {}
    """Where the coach means to take the pieces that it moves, in the game's notation."""


class Verdict(Struct, frozen=True, omit_defaults=True):
    """The coach's assessment of a turn that was played."""

    score: float
    better: Advice | None = None

    @property
    def loss(self) -> float:
        return self.better.score - self.score if self.better else 0


class Lesson(Struct, frozen=True):
    idea: str
    """The lesson's id. It is stored, so it must never change."""
    title: str
    text: str


class Coach(Protocol[ViewT_contra]):
    """A game's coach, as a module. Its thinking is limited by work done, never by time."""

    def suggest(self, view: ViewT_contra, rng: Random) -> Sequence[Advice]:
        """Suggest up to three different turns, best first, given the view at the turn's start."""

    def judge(self, view: ViewT_contra, steps: Sequence[str], rng: Random) -> Verdict | None:
        """Assess a turn. Return None for an answer that is no turn, such as the secret choice."""

    def reasons(self, view: ViewT_contra, advice: Advice) -> Sequence[str]:
        """Describe what the advice does, in facts of the rules and never the coach's opinion."""

    def lesson_deal(self) -> Any:
        """Return the setup of the guided game for two, in which the learner has the first seat."""

    def lesson(self, view: ViewT_contra, taught: Collection[str]) -> Lesson | None:
        """Return the first lesson that has not been taught and matters now, if any."""

    def lesson_on(self, view: ViewT_contra, idea: str) -> Lesson | None:
        """Return a lesson that is already being taught, worded for the current position."""


AnyCoach: TypeAlias = Coach[Any]
