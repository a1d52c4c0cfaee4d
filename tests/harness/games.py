"""Recorded and random games."""

import gzip
import json
from functools import cache
from pathlib import Path
from random import Random

from engine import record
from engine.tzolkin import rules

FOLDER = Path(__file__).parent.parent / "fixtures" / "games"
RECORDED = sorted(path.stem for path in FOLDER.glob("*.json"))
BY_PLAYERS = {2: "game-4368", 3: "game-8605", 4: "game-6725"}
NAMES = ["Jaguar", "Quetzal", "Tapir", "Monkey"]


def recorded(name):
    return record.read((FOLDER / f"{name}.json").read_bytes(), {"tzolkin": rules})


def expected_trace(name):
    with gzip.open(FOLDER / f"{name}.trace.gz") as lines:
        return [json.loads(line) for line in lines]


@cache
def recorded_moves(name):
    """Each step as (state before, seat, step, state after, events)."""
    game = recorded(name)
    moves, state = [], record.opening(rules, game)
    for played in record.replay(rules, game):
        moves.append((state, played.seat, played.step, played.state, played.events))
        state = played.state
    return moves


def after_turns(name, count):
    """The state after that many turns of a recorded game, and each turn's events."""
    turns, events = [], []
    for before, seat, step, after, happened in recorded_moves(name):
        events += happened
        if rules.effect(before, seat, step).ends_turn:
            turns.append(events)
            events = []
            if len(turns) == count:
                return after, turns
    return after, turns


def random_moves(players, seed, head_start=None):
    """A whole game in the same form. It shuns wasted workers, so as to reach the deeper rules."""
    rng = Random(seed)
    state = rules.start(players, rules.shuffle(players, {}, rng))
    if head_start:
        state = head_start(state)
    while waiting := rules.waiting(state):
        seat = rng.choice(waiting)
        steps = rules.question(state, seat).steps
        weights = [0.05 if step.endswith("none") else 3 if step == "end" else 1 for step in steps]
        [step] = rng.choices(steps, weights)
        after, events = rules.apply(state, seat, step)
        yield state, seat, step, after, events
        state = after
