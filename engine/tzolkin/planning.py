"""Tzolk'in as `engine.game.Planner` describes planning ahead."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from engine.language import Translated, tr
from engine.tzolkin.answers import answers
from engine.tzolkin.model.components import STACKS
from engine.tzolkin.model.events import AnyEvent, Paid, Placed, Restocked, own_part
from engine.tzolkin.model.pieces import Space
from engine.tzolkin.model.play import Play, carry_out
from engine.tzolkin.model.questions import StepDown
from engine.tzolkin.model.state import Secrets, State, View
from engine.tzolkin.rounds import food_day
from engine.tzolkin.turns import turn
from engine.tzolkin.wording.narration.changes import what_changed as what_changed


def _allowance(corn: int) -> str:
    if not corn:
        return tr("Exactly as planned")
    return tr("Up to {corn} more corn for a higher space", corn=corn)


ALLOWANCES = Translated({corn: partial(_allowance, corn) for corn in range(4)})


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


def extra_cost(planned: Sequence[AnyEvent], found: Sequence[AnyEvent]) -> int | None:
    """Return the extra corn for placing a worker on a higher space of the planned gear."""
    match planned, found:
        case [Placed(space=Space() as meant) as then, *paid], [
            Placed(space=Space() as got) as now,
            *owed,
        ]:
            is_higher = got.gear == meant.gear and got.number > meant.number
            only_pays = all(isinstance(event, Paid) for event in (*paid, *owed))
            if is_higher and only_pays and replace(now, space=meant) == then:
                return max(0, _corn(owed) - _corn(paid))
    return None


def _corn(events: Sequence[AnyEvent]) -> int:
    return sum(event.goods.corn for event in events if isinstance(event, Paid))


def harm_of_extra(view: View, extra: int) -> str:
    """Say if paying more than planned would leave a worker unfed at the end of this round."""
    position = view.position
    if position.days_to_food == 0:
        player = food_day.at_next_feeding(position, position.seat)
        if food_day.unfed(player) > food_day.unfed(replace(player, corn=player.corn + extra)):
            return tr(
                "A higher space costs {extra} more corn, which would leave a worker unfed.",
                extra=extra,
            )
    return ""
