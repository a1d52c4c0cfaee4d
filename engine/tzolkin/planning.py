"""Tzolk'in as `engine.game.Planner` describes planning ahead."""

from collections.abc import Sequence

from engine.tzolkin.answers import answers
from engine.tzolkin.model.components import STACKS
from engine.tzolkin.model.events import AnyEvent, Restocked, own_part
from engine.tzolkin.model.play import Play, carry_out
from engine.tzolkin.model.questions import StepDown
from engine.tzolkin.model.state import Secrets, State, View
from engine.tzolkin.turns import turn
from engine.tzolkin.wording.narration.changes import what_changed as what_changed


def private_copy(view: View) -> State | None:
    """Return a state to plan on, built from the view alone, or None during setup.

    Its stacks are empty, so gaps in the row stay as they are, and no quick tile turns up.
    """
    if view.position.choosing or StepDown() in view.position.pending:
        return None
    return State(view.position, Secrets((), (), stacks=((),) * len(STACKS)))


def stand_still(state: State, seat: int) -> tuple[State, list[AnyEvent]]:
    """Skip ahead to the seat's next decision, with the other players doing nothing.

    They pass their turns, decline their tolls and turn the calendar by one day.
    """
    events: list[AnyEvent] = []
    while not (position := state.position).over:
        legal = answers(position) if position.is_between_turns else {}
        if position.seat == seat and len(legal) != 1:
            break
        if legal:
            play = carry_out(state, legal.get("decline") or legal["advance 1"])
        else:
            turn.pass_on(play := Play(state))
        state, events = play.finish(), events + play.events
    return state, events


def terms(events: Sequence[AnyEvent]) -> list[AnyEvent]:
    """Return the events that a plan depends on: the player's own actions, the day and the pile.

    What follows the turn is left out, because it is not the player's doing.
    """
    return [event for event in own_part(events) if not isinstance(event, Restocked)]
