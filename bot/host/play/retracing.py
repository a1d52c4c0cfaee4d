"""How much of a plan holds: in a private copy of the game, or in the game when its time comes."""

import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.host.game import Game
from bot.store.database import as_json
from bot.store.models import DraftEntry, PlannedStep, PlannedTurn, Seat
from engine.game import Event, IllegalStep, Planner, SeatEvent
from engine.language import mark, tr
from engine.typed import Walk, Walker

_OTHER_DRAFT = mark("You have begun this turn in another way than you planned.")
_UNPLANNED = mark("You would now be asked something that the plan does not answer.")
_UNREADABLE = mark("That turn would not go as you planned it.")


class Held(NamedTuple):
    turn: PlannedTurn
    """The turn, cut to the steps that still hold."""
    walk: Walk
    change: str = ""
    """What keeps the rest from holding."""


class Retraced(NamedTuple):
    """A plan as far as it holds, and the private copy at that point."""

    whole: tuple[PlannedTurn, ...]
    """The turns that have been ended."""
    turn: PlannedTurn | None
    """The one being planned. None if the game would be over."""
    walk: Walk
    told: tuple[Sequence[Event], ...]
    """The seat's own events before the first turn, and then in and after each whole one."""
    drafted: int
    """How many of its first steps are the real draft's."""
    change: str = ""

    @property
    def turns(self) -> tuple[PlannedTurn, ...]:
        return (*self.whole, self.turn) if self.turn and self.turn.steps else self.whole

    @property
    def mark(self) -> int:
        """Return a checksum of the plan. Its controls carry this, so none acts on another plan."""
        return zlib.crc32(as_json((self.whole, self.turn)).encode())


def _planner(game: Game) -> Planner[Any, Any]:
    assert game.rules.PLANNER is not None
    return game.rules.PLANNER


def can_plan(game: Game, view: Any) -> bool:
    return game.rules.PLANNER is not None and game.rules.PLANNER.private_copy(view) is not None


def turn_due(game: Game, state: Any, seat: Seat) -> PlannedTurn | None:
    """Return the turn that the state asks of a seat, with no steps yet, or None if it asks none."""
    question = game.rules.question(state, seat.number)
    round_ = game.rules.round_of(game.rules.view(state, None))
    return PlannedTurn(round_, question.name) if question else None


def is_for(turn: PlannedTurn, due: PlannedTurn) -> bool:
    return (turn.round, turn.question) == (due.round, due.question)


def _is_forced(game: Game, state: Any, seat: Seat) -> bool:
    return game.rules.automatic(game.rules.view(state, seat.number), {}) is not None


def noted(game: Game, state: Any, seat: Seat, steps: Sequence[str]) -> tuple[PlannedStep, ...]:
    """Turn the steps of one click or command into planned steps, each recording what it does."""
    found: list[PlannedStep] = []
    for step in steps:
        forced = _is_forced(game, state, seat)
        state, events = game.rules.apply(state, seat.number, step)
        found.append(PlannedStep(step, as_json(_planner(game).terms(events)), forced, bool(found)))
    return tuple(found)


def held(game: Game, state: Any, seat: Seat, turn: PlannedTurn) -> Held:
    """Replay a planned turn for as long as each step does just what it was shown to do.

    Its steps may together cost as much more as the seat's plan allows.
    """
    walker, walks, change = Walker(game.rules, game.wording, seat.number), [Walk(state)], ""
    extra = 0
    for count, planned in enumerate(turn.steps):
        found: Sequence[Event] | str
        try:
            after = walker.take(walks[-1], planned.step)
            found = _planner(game).terms(after.events[len(walks[-1].events) :])
        except IllegalStep as error:
            found = error.reason
        if as_json(found) != planned.terms:
            dearer = _extra_cost(game, planned, found) if seat.plan.allowance else None
            if dearer is None or extra + dearer > seat.plan.allowance:
                view = game.rules.view(walks[-1].state, seat.number)
                change = _change(game, view, turn, count, found)
                break
            extra += dearer
        if extra and after.effect.ends_turn:
            view = game.rules.view(walks[-1].state, seat.number)
            if change := _planner(game).harm_of_extra(view, extra):
                break
        walks.append(after)
    # A question with one answer is never left open, and that answer is not the planned one.
    while (
        not walks[-1].effect.ends_turn
        and len(walks) > 1
        and _is_forced(game, walks[-1].state, seat)
    ):
        walks.pop()
    steps = turn.steps[: len(walks) - 1]
    if steps != turn.steps:
        turn = PlannedTurn(turn.round, turn.question, steps)
    return Held(turn, walks[-1], change)


def why_refused(game: Game, state: Any, seat: Seat) -> str:
    """Say why a seat's queued turn was not played, if so. The game still waits for that turn."""
    if seat.plan.refused is None:
        return seat.plan.stopped
    return held(game, state, seat, seat.plan.refused).change or tr(_UNREADABLE)


def _extra_cost(game: Game, planned: PlannedStep, found: Sequence[Event] | str) -> int | None:
    if isinstance(found, str):
        return None
    try:
        return _planner(game).extra_cost(game.rules.load_events(planned.terms.encode()), found)
    except ValueError:
        return None


def _change(
    game: Game, view: Any, turn: PlannedTurn, count: int, found: Sequence[Event] | str
) -> str:
    try:
        terms = [game.rules.load_events(step.terms.encode()) for step in turn.steps]
    except ValueError:
        return tr(_UNREADABLE)
    planned = [event for events in terms for event in events]
    return _planner(game).what_changed(view, planned, sum(map(len, terms[:count])), found)


def as_draft(turn: PlannedTurn) -> tuple[DraftEntry, ...]:
    """Convert a planned turn to a draft, with an entry for each step that the player chose."""
    entries: list[DraftEntry] = []
    for planned in turn.steps:
        if planned.forced and entries:
            last = entries.pop()
            entries.append(DraftEntry((*last.steps, planned.step), (*last.forced, planned.step)))
        else:
            entries.append(DraftEntry((planned.step,)))
    return tuple(entries)


def _from_draft(
    game: Game, state: Any, seat: Seat, due: PlannedTurn, turns: Sequence[PlannedTurn]
) -> tuple[list[PlannedTurn], str]:
    """Return the planned turns if they go on from the real draft, or else the draft alone.

    The text beside them tells the player if the draft departs from the plan.
    """
    drafted = [step for entry in seat.draft for step in entry.steps]
    planned = (
        [planned_step.step for planned_step in turns[0].steps]
        if turns and is_for(turns[0], due)
        else []
    )
    if planned[: len(drafted)] == drafted:
        return list(turns), ""
    change = "" if drafted[: len(planned)] == planned else tr(_OTHER_DRAFT)
    return [replace(due, steps=noted(game, state, seat, drafted))], change


def retrace(game: Game, real: Any, seat: Seat) -> Retraced:
    """Replay a seat's plan on a private copy, made only from the seat's view of the real state."""
    planner, number = _planner(game), seat.number
    state, events = planner.stand_still(planner.private_copy(game.rules.view(real, number)), number)
    turns, change = list(seat.plan.turns), ""
    drafted = sum(len(entry.steps) for entry in seat.draft)
    whole: list[PlannedTurn] = []
    told = [_own(events, seat)]
    while due := turn_due(game, state, seat):
        turns = [each for each in turns if each.round >= due.round]  # Some questions never come.
        if drafted and not whole:
            turns, change = _from_draft(game, state, seat, due, turns)
        if not (turns and is_for(turns[0], due)):
            change = tr(_UNPLANNED) if turns else change
            return Retraced(tuple(whole), due, Walk(state), tuple(told), drafted, change)
        turn, walk, cut = held(game, state, seat, turns.pop(0))
        if not turn.is_whole:
            forced = as_draft(turn)[-1].forced if turn.steps else ()
            walk = replace(walk, forced=forced)
            return Retraced(tuple(whole), turn, walk, tuple(told), drafted, cut or change)
        state, events = planner.stand_still(walk.state, number)
        whole.append(turn)
        told.append(_own([*walk.events, *events], seat))
    return Retraced(tuple(whole), None, Walk(state), tuple(told), drafted)


def _own(events: Sequence[Event], seat: Seat) -> list[Event]:
    return [
        event for event in events if not isinstance(event, SeatEvent) or event.seat == seat.number
    ]
