"""Judging a choice by playing on from it, every seat with a quick search."""

from typing import NamedTuple

from engine.tzolkin import rules
from engine.tzolkin.answers import answers
from engine.tzolkin.computer.network import Network
from engine.tzolkin.computer.search import Beam, Candidate, candidates
from engine.tzolkin.model.state import State

QUICK = Beam(width=1, margin=2)
_WIDE = Beam(width=5, margin=5, thorough=True)
_LINES_BY_ROUND = (8, 5, 3, 2)
_HOPELESS = 4
_TRUST = 0.6
"""How far a later round's value replaces the earlier ones. The others may not play as imagined."""


class _Line(NamedTuple):
    candidate: Candidate
    state: State
    """The state some rounds later, with the seat about to end a turn."""
    value: float


def after(state: State, step: str) -> State:
    return rules.apply(state, state.position.seat, step)[0]


def first_answer(state: State) -> str:
    """Return the first legal step. Between turns, it pays a toll or advances one day."""
    return next(iter(answers(state.position)))


def next_turn(network: Network, state: State, seat: int) -> State:
    """Play the others until it is that seat's turn or the game is over."""
    while not state.position.over:
        if state.position.is_between_turns:
            state = after(state, first_answer(state))
        elif state.position.seat == seat:
            break
        else:
            state = after(candidates(network, state, QUICK)[0].state, "end")
    return state


def outlook(network: Network, state: State, seat: int) -> float:
    """Return the value of the seat's best next turn."""
    return _best_turn(network, next_turn(network, state, seat), seat)[1]


def _best_turn(network: Network, state: State, seat: int) -> tuple[State, float]:
    if result := rules.result(state):
        return state, result.scores[seat].total
    best = candidates(network, state, QUICK)[0]
    return best.state, best.value


def best_candidate(network: Network, state: State) -> Candidate:
    """Play on from the likeliest candidates a round at a time, dropping those that fall behind."""
    seat = state.position.seat
    lines = [
        _Line(candidate, candidate.state, candidate.value)
        for candidate in candidates(network, state, _WIDE)
    ]
    for count in _LINES_BY_ROUND:
        lines = [line for line in lines[:count] if line.value >= lines[0].value - _HOPELESS]
        if len(lines) == 1:
            break
        lines = [_a_round_later(network, line, seat) for line in lines]
        lines.sort(key=lambda line: -line.value)
    return lines[0].candidate


def _a_round_later(network: Network, line: _Line, seat: int) -> _Line:
    state = line.state
    if not state.position.over:
        state = next_turn(network, after(state, "end"), seat)
    state, value = _best_turn(network, state, seat)
    return _Line(line.candidate, state, line.value + _TRUST * (value - line.value))
