"""Tzolk'in's computer players, as `engine.computer.Computer` describes them."""

from collections.abc import Sequence
from random import Random

from engine.tzolkin import rules
from engine.tzolkin.coach import coaching
from engine.tzolkin.computer import lookahead
from engine.tzolkin.computer.master import choosing
from engine.tzolkin.computer.network import Network, shipped
from engine.tzolkin.computer.search import Beam, Candidate, candidates
from engine.tzolkin.model.events import AnyEvent, Fed
from engine.tzolkin.model.state import State, View
from engine.tzolkin.steps import parse

LEVELS = {
    "easy": "For a first game",
    "normal": "Plays each turn well",
    "strong": "Plans several rounds ahead",
    "master": "Knows more plans, and plays to win",
}
COACH = coaching

_EASY_SLIPS = 28.0
"""Easy misjudges each candidate by up to this many points."""
_NORMAL = Beam(width=2, margin=3)


def choose(view: View, level: str, rng: Random) -> Sequence[str]:
    assert view.seat is not None
    if level == "master":
        return choosing.choose(view, rng)
    network, state = shipped(), rules.imagine(view, rng)
    if state.position.choosing:
        return [_keep(network, state, view.seat, level, rng)]
    if state.position.is_between_turns:
        if level == "easy":
            return [lookahead.first_answer(state)]
        return [_best_step(network, state, view.seat)]
    return [*_candidate(network, state, level, rng).steps, "end"]


def _candidate(network: Network, state: State, level: str, rng: Random) -> Candidate:
    if level == "easy":
        best, *others = candidates(network, state, lookahead.QUICK)
        found = [best, *(candidate for candidate in others if not _looks_absurd(candidate))]
        return max(found, key=lambda candidate: candidate.value + rng.random() * _EASY_SLIPS)
    if level == "normal":
        return candidates(network, state, _NORMAL)[0]
    return lookahead.best_candidate(network, state)


def _looks_absurd(candidate: Candidate) -> bool:
    """Return whether the turn begs or wastes a worker. A beginner's mistakes are of timing."""
    steps = map(parse, candidate.steps)
    return any(step.verb == "beg" or (step.worker and not step.action) for step in steps)


def _legal(state: State, seat: int) -> tuple[str, ...]:
    question = rules.question(state, seat)
    assert question is not None
    return question.steps


def _keep(network: Network, state: State, seat: int, level: str, rng: Random) -> str:
    if level == "easy":
        return rng.choice(_legal(state, seat))
    for other in state.position.choosing:
        if other != seat:
            state, _ = rules.apply(state, other, rng.choice(_legal(state, other)))
    return _best_step(network, state, seat)


def _best_step(network: Network, state: State, seat: int) -> str:
    def outlook(step: str) -> float:
        return lookahead.outlook(network, rules.apply(state, seat, step)[0], seat)

    return max(_legal(state, seat), key=outlook)


def tallies(events: Sequence[AnyEvent], seat: int) -> dict[str, int]:
    return {
        "unfed": sum(
            event.unfed for event in events if isinstance(event, Fed) and event.seat == seat
        )
    }
