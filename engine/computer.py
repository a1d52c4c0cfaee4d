"""What a game's computer players offer, and a random player for when one of them fails."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Protocol, TypeAlias, TypeVar

from engine.coach import Coach
from engine.game import AnyRules

ViewT_contra = TypeVar("ViewT_contra", contravariant=True)


class Computer(Protocol[ViewT_contra]):
    """A game's computer players, as a module."""

    @property
    def LEVELS(self) -> Mapping[str, str]:  # noqa: N802
        """Map each level to a few words on whom it suits, weakest and quickest first."""

    @property
    def COACH(self) -> Coach[ViewT_contra] | None:  # noqa: N802
        """Return the coach, or None for a game that has no lessons, suggestions or reviews."""

    def choose(self, view: ViewT_contra, level: str, rng: Random) -> Sequence[str]:
        """Choose the seat's steps, up to one that ends the turn or reveals something.

        Thinking is limited by work done, never by time, so a seed gives the same steps anywhere.
        """

    def tallies(self, events: Sequence[Any], seat: int) -> Mapping[str, int]:
        """Count what the arena reports beside the score, from a whole game's events."""


AnyComputer: TypeAlias = Computer[Any]


def at_random(rules: AnyRules, view: Any, seat: int, rng: Random) -> list[str]:
    """Choose random legal steps for the seat, up to one that ends the turn or reveals something."""
    state, steps = rules.imagine(view, rng), []
    while question := rules.question(state, seat):
        steps.append(step := rng.choice(question.steps))
        if rules.effect(state, seat, step).final:
            break
        state, _ = rules.apply(state, seat, step)
    return steps
