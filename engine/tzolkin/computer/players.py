"""Tzolk'in's computer players, as `engine.computer.Computer` describes them."""

from collections.abc import Sequence
from random import Random

from engine.language import Translated
from engine.tzolkin.coach import coaching
from engine.tzolkin.computer import choosing
from engine.tzolkin.computer.levels import SETTINGS
from engine.tzolkin.model.events import AnyEvent, Fed
from engine.tzolkin.model.state import View

LEVELS = Translated({name: level.suits for name, level in SETTINGS.items()})
COACH = coaching


def choose(view: View, level: str, rng: Random) -> Sequence[str]:
    return choosing.choose(view, SETTINGS[level], rng)


def tallies(events: Sequence[AnyEvent], seat: int) -> dict[str, int]:
    return {
        "unfed": sum(
            event.unfed for event in events if isinstance(event, Fed) and event.seat == seat
        )
    }
