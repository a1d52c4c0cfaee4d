"""Games of the network against itself, with enough oddity in them to learn from."""

import math
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from engine.tzolkin import rules
from engine.tzolkin.components import MAX_WORKERS, TOP_LEVEL, TRACKS
from engine.tzolkin.computer import lookahead
from engine.tzolkin.computer.network import Network
from engine.tzolkin.computer.search import Beam, plans
from engine.tzolkin.computer.value import HUNGER, Appraiser, is_last_round
from engine.tzolkin.events import Fed
from engine.tzolkin.pieces import Goods
from engine.tzolkin.play import put

BEAM = Beam(width=1, margin=2)
TABLES = (4, 4, 4, 4, 4, 3, 2)
WHIMSY = 0.3
"""In points: how far from its best a turn is likely to stray."""


class Career(NamedTuple):
    """One seat's game, turn by turn."""

    rows: list[bytes]
    in_hand: list[float]
    regrets: list[float]
    """What each turn gave up on a whim, which is not held against the turns before it."""
    score: float
    unfed: int
    typical: bool
    """In a four-player game, with no head start."""


def head_start(player, rng):
    """Left alone, it would never get far enough up a track to learn what the top is worth."""
    for track in rng.sample(TRACKS, rng.choice((0, 1, 1, 1, 2))):
        level = max(player.tech[track], rng.choice((1, 2, TOP_LEVEL, TOP_LEVEL)))
        player = replace(player, tech=put(player.tech, track, level))
    if rng.random() < 0.3:
        player = replace(player, workers=min(MAX_WORKERS, player.workers + rng.randint(1, 2)))
    if rng.random() < 0.3:
        player = player.plus(Goods(rng.randint(0, 8), *(rng.randint(0, 3) for _ in range(3))))
    return player


def opening(rng, head_starts):
    count = rng.choice(TABLES)
    state = rules.start(count, rules.shuffle(count, {}, rng))
    for seat in range(count):
        state, _ = rules.apply(state, seat, rng.choice(rules.question(state, seat).steps))
    dealt = state.position.players
    players = tuple(head_start(it, rng) if rng.random() < head_starts else it for it in dealt)
    typical = [count == 4 and one == other for one, other in zip(dealt, players, strict=True)]
    return replace(state, position=replace(state.position, players=players)), typical


def whim(rng):
    return -WHIMSY * math.log(-math.log(rng.random()))


def play(network, seed, head_starts):
    rng = Random(seed)
    state, typical = opening(rng, head_starts)
    turns, unfed = [[] for _ in typical], [0] * len(typical)
    while not state.position.over:
        seat = state.position.seat
        if lookahead.is_asked_days(state):
            options = [lookahead.after(state, step) for step in rules.question(state, seat).steps]
            state = max(options, key=lambda it: lookahead.outlook(network, it, seat) + whim(rng))
            continue
        found = plans(network, state, BEAM)[:6]
        plan = max(found, key=lambda it: it.value + whim(rng))
        if not is_last_round(state.position):
            row, in_hand = Appraiser(network, state.position).read(plan.state.position)
            turns[seat].append((row, in_hand + HUNGER * unfed[seat], found[0].value - plan.value))
        state, events = rules.apply(plan.state, seat, "end")
        for event in events:
            if isinstance(event, Fed):
                unfed[event.seat] += event.unfed
    return [
        Career(*map(list, zip(*turns[seat], strict=True)), score.total, unfed[seat], typical[seat])
        for seat, score in enumerate(rules.result(state).scores)
    ]


def play_all(weights, seeds, head_starts):
    network = Network(weights)
    return [career for seed in seeds for career in play(network, seed, head_starts)]
