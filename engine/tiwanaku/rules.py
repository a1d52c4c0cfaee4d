"""Tiwanaku as `engine.game.Rules` describes a game."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from engine.game import Effect, IllegalStep, Question, Result, Score, Turn
from engine.language import mark
from engine.storing import Stored
from engine.tiwanaku import turn
from engine.tiwanaku.components import OFFERING, STARTING_SCORE
from engine.tiwanaku.components import SEATS as SEATS
from engine.tiwanaku.events import AnyEvent
from engine.tiwanaku.refusals import why_not
from engine.tiwanaku.setup import OPTIONS as OPTIONS
from engine.tiwanaku.setup import Setup
from engine.tiwanaku.setup import imagine as imagine
from engine.tiwanaku.setup import shuffle as shuffle
from engine.tiwanaku.setup import start as start
from engine.tiwanaku.state import Player, State, View
from engine.tiwanaku.steps import parse

NAME = "tiwanaku"
REWINDS_REVEALS = False
PLANNER = None


_STORED = Stored(Setup, State, list[AnyEvent], upgrades=())
SNAPSHOT_VERSION = _STORED.version
load_setup, load_state = _STORED.load_setup, _STORED.load_state
load_events = _STORED.load_events


def waiting(state: State) -> tuple[int, ...]:
    return () if state.position.phase == "over" else (state.position.seat,)


def question(state: State, seat: int) -> Question | None:
    steps = tuple(turn.answers(state.position)) if seat in waiting(state) else ()
    return Question(state.position.phase.title(), steps) if steps else None


def apply(state: State, seat: int, step: str) -> tuple[State, list[AnyEvent]]:
    answer = turn.answers(state.position).get(step) if seat in waiting(state) else None
    if answer is None:
        raise IllegalStep(step, why_not(state.position, seat, step))
    play = turn.Play(state)
    answer[0](play, *answer[1:])
    return replace(state, position=play.position), play.events


def effect(state: State, seat: int, step: str) -> Effect:
    position, parsed = state.position, parse(step, state.position)
    verb, hidden = parsed.verb, {cell for cell in position.grid.cells if not position.terrain[cell]}
    if not hidden and (verb == "end" or position.phase == "last guess"):
        return Effect(reveals=True, ends_turn=True)  # The game may end, which shows the solution.
    stops_on_hidden = bool(parsed.cells) and parsed.cells[-1] in hidden
    return Effect(reveals=verb == "guess" or stops_on_hidden, ends_turn=verb == "end")


def view(state: State, seat: int | None) -> View:
    return View(state.position, seat)


def round_of(view: View) -> int:
    return view.position.round


def automatic(view: View, preferences: Mapping[str, str]) -> str | None:
    """Return "end" for a turn with nothing to undo and nothing left to choose, or else None."""
    position = view.position
    is_spent = view.seat == position.seat and position.has_seen and position.phase != "done"
    return "end" if is_spent and list(turn.answers(position)) == ["end"] else None


def scores(view: View) -> list[int]:
    return [player.score + OFFERING[len(player.tokens)] for player in view.position.players]


def standings(view: View) -> list[Score]:
    return [
        Score(((mark("in hand"), player.score), (mark("tokens"), OFFERING[len(player.tokens)])))
        for player in view.position.players
    ]


def result(state: State) -> Result | None:
    def score(player: Player) -> Score:
        earned = (
            (mark("exploring"), player.explored),
            (mark("divining"), player.divined),
            (mark("offerings"), player.offered),
        )
        return Score(
            ((mark("start"), STARTING_SCORE), *earned, (mark("wrong guesses"), -player.missed))
        )

    if waiting(state):
        return None
    position = state.position
    par = None if position.par is msgspec.UNSET else position.par
    return Result(tuple(map(score, position.players)), position.winners, par)


def public_turns(view: View, turns: Sequence[Turn]) -> list[Turn]:
    return list(turns)


def trace(state: State) -> dict[str, Any]:
    ending, position = result(state), msgspec.to_builtins(state.position)
    return {**position, "scores": scores(view(state, None)), "winners": ending and ending.winners}
