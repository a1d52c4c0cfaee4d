"""Tzolk'in as `engine.game.Planner` describes planning ahead."""

from collections.abc import Sequence
from itertools import takewhile

from engine.tzolkin import calendar, turn
from engine.tzolkin import events as e
from engine.tzolkin.answers import answers
from engine.tzolkin.components import STACKS
from engine.tzolkin.events import AnyEvent
from engine.tzolkin.play import Play, carry_out
from engine.tzolkin.state import Secrets, State, View
from engine.tzolkin.wording.changes import what_changed as what_changed

_BETWEEN_ROUNDS = (e.FoodDayCame, e.TookMarker, e.FellOff, e.CalendarTurned)


def private_copy(view: View) -> State | None:
    """Its stacks are empty, so gaps in the row stay as they are."""
    if view.position.choosing:
        return None
    return State(view.position, Secrets((), (), stacks=((),) * len(STACKS)))


def stand_still(state: State, seat: int) -> tuple[State, list[AnyEvent]]:
    """Whoever else holds the start space turns the calendar by one day."""
    events: list[AnyEvent] = []
    while not state.position.over and state.position.seat != seat:
        if state.position.is_choosing_days:
            play = carry_out(state, answers(state.position)["advance 1"])
        else:
            play = Play(state)
            play.change(seat=turn.next_seat(play.position))
            if play.seat == play.position.first:
                calendar.end_round(play)
        state, events = play.finish(), events + play.events
    return state, events


def terms(events: Sequence[AnyEvent]) -> list[AnyEvent]:
    """The player's own deeds, the day and the pile. What follows the turn is not their doing."""
    own = takewhile(lambda it: not isinstance(it, _BETWEEN_ROUNDS), events)
    return [it for it in own if not isinstance(it, e.Restocked)]
