"""Which rule answers which question."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from engine.play import Answers
from engine.tzolkin import (
    actions,
    buildings,
    calendar,
    chichen_itza,
    palenque,
    questions,
    technology,
    temples,
    tikal,
    turn,
    uxmal,
)
from engine.tzolkin.state import Position

_RULES: dict[type, Callable[[Position, Any], Answers]] = {
    questions.Harvest: palenque.harvest,
    questions.ChooseTrack: technology.choose_track,
    questions.PayForAdvance: technology.pay_for_advance,
    questions.TakeBlock: technology.take_block,
    questions.ChooseBuilding: buildings.choose_building,
    questions.ChooseConstruction: buildings.choose_construction,
    questions.PayForBuilding: buildings.pay_for_building,
    questions.PayForTwoTemples: tikal.pay_for_two_temples,
    questions.ChooseTemple: temples.choose_temple,
    questions.Trade: uxmal.trade,
    questions.ChooseAction: actions.choose_action,
    questions.Devotion: chichen_itza.devotion,
    questions.PayForDevotion: chichen_itza.pay_for_devotion,
    questions.ChooseDays: calendar.choose_days,
}


@lru_cache(maxsize=64)  # They are listed, and then one is taken.
def answers(position: Position) -> Answers:
    """What the seat to move may do. After setup this never depends on a secret."""
    if not position.pending:
        return turn.moves(position)
    question = position.pending[0]
    return _RULES[type(question)](position, question)
