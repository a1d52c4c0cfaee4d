"""Recorded and random games."""

import gzip
import json
from functools import cache
from pathlib import Path
from random import Random

from msgspec.structs import replace

from engine import record
from engine.tzolkin import rules
from engine.tzolkin.expansion.prophecies import PROPHECIES
from engine.tzolkin.expansion.tribes import TRIBES

FOLDER = Path(__file__).parent.parent / "fixtures" / "games"
RECORDED = sorted(path.stem for path in FOLDER.glob("*.json"))
BY_PLAYERS = {2: "game-4368", 3: "game-8605", 4: "game-6725", 5: "expansion-2453"}
NAMES = ["Jaguar", "Quetzal", "Tapir", "Monkey", "Ocelot"]


def recorded(name):
    return record.read((FOLDER / f"{name}.json").read_bytes(), {"tzolkin": rules})


def expected_trace(name):
    with gzip.open(FOLDER / f"{name}.trace.gz") as lines:
        return [json.loads(line) for line in lines]


@cache
def recorded_moves(name):
    """List a recorded game's steps, each as (state before, seat, step, state after, events)."""
    game = recorded(name)
    moves, state = [], record.opening(rules, game)
    for played in record.replay(rules, game):
        moves.append((state, played.seat, played.step, played.state, played.events))
        state = played.state
    return moves


def after_turns(name, count):
    """Return the state after that many turns of a recorded game, and each turn's events."""
    turns, events = [], []
    for before, seat, step, after, happened in recorded_moves(name):
        events += happened
        if rules.effect(before, seat, step).ends_turn:
            turns.append(events)
            events = []
            if len(turns) == count:
                return after, turns
    return after, turns


def random_moves(players, seed, head_start=None, options=()):
    """Yield the steps of a whole random game, in the same form as `recorded_moves`.

    It seldom wastes a worker, so as to reach the deeper rules.
    """
    rng = Random(seed)
    state = rules.start(players, rules.shuffle(players, dict.fromkeys(options, "on"), rng))
    return _played_out(head_start(state) if head_start else state, rng)


EXPANSION_DEALS = range(5)
"""Enough for every tribe and every prophecy."""


def expansion_start(deal, rng):
    """Start a game of five players with every module. Each has the choice of only one tribe."""
    setup, tribes = rules.shuffle(5, {"expansion": "on"}, rng), list(TRIBES)
    prophecies = tuple([*PROPHECIES, *PROPHECIES][3 * deal :][:3])
    state = rules.start(5, replace(setup, prophecies=prophecies))
    dealt = tuple((tribes[(5 * deal + seat) % len(tribes)],) for seat in range(5))
    hidden = replace(state.secrets.hidden, tribes=dealt)
    return replace(state, secrets=replace(state.secrets, expansion=hidden))


def expansion_moves(deal, head_start=None):
    state = expansion_start(deal, rng := Random(deal))
    return _played_out(head_start(state) if head_start else state, rng)


def _played_out(state, rng):
    while waiting := rules.waiting(state):
        seat = rng.choice(waiting)
        steps = rules.question(state, seat).steps
        weights = [0.05 if step.endswith("none") else 3 if step == "end" else 1 for step in steps]
        [step] = rng.choices(steps, weights)
        after, events = rules.apply(state, seat, step)
        yield state, seat, step, after, events
        state = after
