"""The levels. They share one network and one search, and differ only in these settings."""

from typing import NamedTuple

from engine.language import mark
from engine.tzolkin.computer.search import QUICK, WIDE, Beam
from engine.tzolkin.computer.weighing import Effort


class Level(NamedTuple):
    suits: str
    """A few words on whom it suits."""
    beam: Beam
    slips: float = 0
    """It misjudges which workers to move by up to this many points."""
    effort: Effort | None = None
    """How hard it looks ahead, if it does."""
    dreads_hunger: bool = True
    """Whether an unfed worker counts double. To a newcomer, starving on purpose looks broken."""
    win: float = 0
    """What winning is worth to it, in points."""


SETTINGS = {
    "easy": Level(mark("For your first game"), QUICK._replace(sight=0.35), slips=6),
    "casual": Level(
        mark("For someone who has played a few games"), QUICK._replace(sight=0.6), slips=4
    ),
    "normal": Level(mark("For a regular player"), QUICK._replace(sight=0.9), slips=2),
    "strong": Level(
        mark("For someone who often scores 100"), Beam(width=3, margin=4.0, thorough=True)
    ),
    "master": Level(
        mark("For a tournament player"),
        WIDE,
        effort=Effort(kept=(8, 5, 4, 3), plans=5),
        dreads_hunger=False,
        win=8,
    ),
}
