"""Tzolk'in as `engine.game.Rules` describes a game."""

from collections.abc import Mapping, Sequence

from engine.game import Effect, IllegalStep, Question, Result, Score, Turn
from engine.play import Answers
from engine.storing import Stored
from engine.tzolkin import planning, setup
from engine.tzolkin.answers import answers
from engine.tzolkin.expansion import tolls
from engine.tzolkin.expansion.components import MOST_PLAYERS
from engine.tzolkin.model.components import FOOD_DAYS, MONUMENTS_IN_PLAY
from engine.tzolkin.model.events import AnyEvent
from engine.tzolkin.model.old_events import with_sources
from engine.tzolkin.model.play import carry_out
from engine.tzolkin.model.questions import Toll
from engine.tzolkin.model.state import Position, State, View
from engine.tzolkin.refusals import why_not
from engine.tzolkin.rounds import calendar, scoring
from engine.tzolkin.setup import OPTIONS as OPTIONS
from engine.tzolkin.setup import Setup
from engine.tzolkin.setup import shuffle as shuffle
from engine.tzolkin.setup import start as start
from engine.tzolkin.steps import parse
from engine.tzolkin.trace import trace as trace
from engine.tzolkin.turns import turn
from engine.tzolkin.views import face_down, quick_tiles_face_down
from engine.tzolkin.views import imagine as imagine
from engine.tzolkin.views import view as view

NAME = "tzolkin"
SEATS = range(min(MONUMENTS_IN_PLAY), MOST_PLAYERS + 1)
REWINDS_REVEALS = True
PLANNER = planning
DAYS = "days"
"""The name of the standing answer to the two-day question."""


_STORED = Stored(Setup, State, list[AnyEvent], upgrades=())
SNAPSHOT_VERSION = _STORED.version
load_setup, load_state = _STORED.load_setup, _STORED.load_state


def load_events(data: bytes) -> list[AnyEvent]:
    return with_sources(_STORED.load_events(data))


def awaited(position: Position) -> tuple[int, ...]:
    return () if position.over else position.choosing or (position.seat,)


def waiting(state: State) -> tuple[int, ...]:
    return awaited(state.position)


def _answers(state: State, seat: int) -> Answers:
    position = state.position
    if seat in position.choosing:
        return setup.keeps(state.secrets.hands[seat], seat, view(state, seat).tribes)
    if position.choosing or seat != position.seat or position.over:
        return {}
    return answers(position)


def question(state: State, seat: int) -> Question | None:
    position, steps = state.position, tuple(_answers(state, seat))
    if not steps:
        return None
    if not position.pending:
        return Question("Keep" if position.choosing else "Move", steps)
    pending = position.pending[0]
    if isinstance(pending, Toll) and pending.seat is not None:
        # A plan tells a round's questions apart by their names.
        source = "Income" if tolls.is_on_income(position) else "Temple"
        return Question(f"{source}Toll{position.pending.count(pending)}", steps, follow_up=True)
    return Question(type(pending).__name__, steps, follow_up=not position.is_between_turns)


def apply(state: State, seat: int, step: str) -> tuple[State, list[AnyEvent]]:
    answer = _answers(state, seat).get(step)
    if answer is None:
        raise IllegalStep(step, why_not(view(state, seat), step))
    play = carry_out(state, answer)
    return play.finish(), play.events


def effect(state: State, seat: int, step: str) -> Effect:
    verb = parse(step).verb
    if verb == "keep":
        return Effect(reveals=state.position.choosing == (seat,), ends_turn=True)
    if verb == "end":
        return Effect(reveals=_ending_draws_tiles(state.position), ends_turn=True)
    if state.position.is_between_turns:
        return Effect(reveals=_answer_shows_tiles(state.position, step), ends_turn=True)
    return Effect()


def _brings_new_age(position: Position) -> bool:
    food_day = FOOD_DAYS[position.food_days]
    return position.days_to_food == 0 and food_day.ends_age and food_day != FOOD_DAYS[-1]


def _answer_shows_tiles(position: Position, step: str) -> bool:
    if step == "advance 2" and calendar.reaches_second_age(position.day + 2):
        return bool(quick_tiles_face_down(position))
    return tolls.is_on_income(position) and _brings_new_age(position)


def _ending_draws_tiles(position: Position) -> bool:
    if turn.next_seat(position) == position.first and _brings_new_age(position):
        return True
    return None in position.buildings and bool(face_down(position, position.age))


def round_of(view: View) -> int:
    return view.position.round


def automatic(view: View, preferences: Mapping[str, str]) -> str | None:
    """Return a step to play unasked: a standing answer, or a question's only legal answer.

    Moving a worker is always left to the player.
    """
    position = view.position
    if view.seat != position.seat or not position.pending:
        return None
    legal = answers(position)
    if (standing := f"advance {preferences.get(DAYS)}") in legal:
        return standing
    return next(iter(legal)) if len(legal) == 1 else None


def scores(view: View) -> list[float]:
    return [scoring.final_score(view.position, player).total for player in view.position.players]


def standings(view: View) -> list[Score]:
    return [scoring.standing(view.position, seat) for seat in range(len(view.position.players))]


def result(state: State) -> Result | None:
    return scoring.result(state.position) if state.position.over else None


def public_turns(view: View, turns: Sequence[Turn]) -> list[Turn]:
    if view.position.choosing:
        return []
    players = len(view.position.players)
    return [*sorted(turns[:players]), *turns[players:]]
