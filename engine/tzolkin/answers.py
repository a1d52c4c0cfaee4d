"""Which rule answers which question."""

from collections.abc import Callable
from typing import Any

from cachebox import FIFOCache

from engine.play import Answer, Answers
from engine.tzolkin import setup
from engine.tzolkin.expansion import tolls
from engine.tzolkin.gears import (
    actions,
    buildings,
    chichen_itza,
    palenque,
    technology,
    temples,
    tikal,
    uxmal,
)
from engine.tzolkin.model import questions
from engine.tzolkin.model.play import Play
from engine.tzolkin.model.state import Position
from engine.tzolkin.rounds import calendar, food_day
from engine.tzolkin.turns import turn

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
    questions.StepDown: setup.step_down,
    questions.Toll: tolls.toll,
    questions.ChooseBonus: technology.choose_bonus,
    questions.ChooseMonument: buildings.choose_monument,
    questions.LowerTrack: technology.lower_track,
}
_WHEN_DUE: dict[type, Callable[[Play, Any], None]] = {
    questions.Toll: tolls.fall_due,
    questions.AdvanceDue: technology.advance_due,
    questions.FeedingDue: food_day.feed_and_reward,
    questions.ProphecyDue: food_day.score_prophecy,
    questions.CalendarDue: calendar.calendar_step,
}


_RECENT: FIFOCache[int, tuple[Position, Answers]] = FIFOCache(64)
"""A cache of answers, since they are listed and then one is taken.

The key is the position's identity, because a position is slow to hash.
"""


def answers(position: Position) -> Answers:
    """Return what the seat to move may do. After setup this never depends on a secret."""
    if (known := _RECENT.get(id(position))) is None:
        known = _RECENT[id(position)] = position, _listed(position)
    return known[1]


def _listed(position: Position) -> Answers:
    if not position.pending:
        return turn.moves(position)
    question = position.pending[0]
    found = _RULES[type(question)](position, question)
    if position.expansion and len(position.pending) > 1:
        return {step: (_and_what_is_due, answer) for step, answer in found.items()}
    return found


def _and_what_is_due(play: Play, answer: Answer) -> None:
    answer[0](play, *answer[1:])
    while not play.is_asking and (pending := play.position.pending):
        if type(pending[0]) not in _WHEN_DUE:
            break
        play.change(pending=pending[1:])
        _WHEN_DUE[type(pending[0])](play, pending[0])
