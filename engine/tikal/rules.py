"""Tikal as `engine.game.Rules` describes a game."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import msgspec

from engine.game import Effect, IllegalStep, Question, Result, Score, Turn
from engine.storing import Stored
from engine.tikal import actions, laying, scoring, turn
from engine.tikal.components import HEXES
from engine.tikal.components import SEATS as SEATS
from engine.tikal.events import AnyEvent
from engine.tikal.play import Play, PricedAnswer, PricedAnswers
from engine.tikal.refusals import why_not
from engine.tikal.setup import OPTIONS as OPTIONS
from engine.tikal.setup import Setup
from engine.tikal.setup import imagine as imagine
from engine.tikal.setup import shuffle as shuffle
from engine.tikal.setup import start as start
from engine.tikal.state import Position, State, View
from engine.tikal.steps import parse

NAME = "tikal"
REWINDS_REVEALS = True
PLANNER = None


_STORED = Stored(Setup, State, list[AnyEvent], upgrades=())
SNAPSHOT_VERSION = _STORED.version
load_setup, load_state = _STORED.load_setup, _STORED.load_state
load_events = _STORED.load_events


@lru_cache(maxsize=32)  # Cached because the answers are listed, and then one is applied.
def answers(position: Position) -> PricedAnswers:
    match position.phase:
        case "bid":
            return turn.bids(position)
        case "take":
            return turn.choices_of_tile(position)
        case "lay":
            return laying.placements(position)
        case "act":
            return actions.within(position, position.points) | {"end": PricedAnswer(0, turn.end)}
    return {}


def waiting(state: State) -> tuple[int, ...]:
    return () if state.position.phase == "over" else (state.position.seat,)


def question(state: State, seat: int) -> Question | None:
    if seat not in waiting(state):
        return None
    phase = state.position.phase
    return Question(phase.title(), tuple(answers(state.position)), recurs=phase == "bid")


def apply(state: State, seat: int, step: str) -> tuple[State, list[AnyEvent]]:
    answer = answers(state.position).get(step) if seat in waiting(state) else None
    if answer is None:
        raise IllegalStep(step, why_not(state.position, seat, step))
    play = Play(state)
    play.change(points=state.position.points - answer.cost)
    answer.rule(play, *answer.arguments)
    return State(play.position, play.secrets), play.events


def effect(state: State, seat: int, step: str) -> Effect:
    verb = parse(step).verb
    if verb == "end":
        return Effect(reveals=turn.ending_reveals(state.position), ends_turn=True)
    return Effect(reveals=verb == "lift", ends_turn=verb in ("bid", "pass"))


def view(state: State, seat: int | None) -> View:
    return View(state.position, seat)


def round_of(view: View) -> int:
    return view.position.round


def automatic(view: View, preferences: Mapping[str, str]) -> str | None:
    """Return None: the rules already pass for a player who cannot bid, and take a lone tile."""
    return None


def scores(view: View) -> list[int]:
    """Return each seat's points, with the one more scoring that the end brings."""
    position = view.position
    to_score = position.scorers if position.is_ending else range(len(position.players))
    totals = [player.score for player in position.players]
    for seat in to_score:
        totals[seat] += scoring.would_score(position, seat)
    return totals


def standings(view: View) -> list[Score]:
    return [scoring.standing(view.position, seat) for seat in range(len(view.position.players))]


def result(state: State) -> Result | None:
    return None if waiting(state) else scoring.result(state.position)


def public_turns(view: View, turns: Sequence[Turn]) -> list[Turn]:
    return list(turns)


def trace(state: State) -> dict[str, Any]:
    position, ending = state.position, result(state)
    return msgspec.structs.asdict(position) | {
        "players": [
            {"score": player.score} | msgspec.to_builtins(player) for player in position.players
        ],
        "hexes": {HEXES[at]: msgspec.to_builtins(hex_) for at, hex_ in position.laid},
        "auction": msgspec.to_builtins(position.auction),
        "winners": ending and ending.winners,
    }
