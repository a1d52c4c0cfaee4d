"""Games of the network against itself, with enough oddity in them to learn from."""

import math
from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.rows import put
from engine.tzolkin import rules
from engine.tzolkin.answers import answers
from engine.tzolkin.computer import features, lookahead
from engine.tzolkin.computer.network import Network
from engine.tzolkin.computer.search import Beam, candidates
from engine.tzolkin.computer.value import HUNGER, Appraiser, is_last_round
from engine.tzolkin.model.components import MAX_WORKERS, TIKAL, TOP_LEVEL, TRACKS
from engine.tzolkin.model.events import Fed
from engine.tzolkin.model.pieces import Goods
from engine.tzolkin.model.state import Player, Position, State
from engine.tzolkin.rounds import scoring
from engine.tzolkin.setup import keeps
from tools.fitting.learner import Career, Shape

SHAPE = Shape(features.TOPS, widths=(128, 32), batch=256)
BEAM = Beam(width=1, margin=2)
TABLES = (4, 4, 4, 4, 4, 3, 2)
WHIMSY = 0.3
"""In points: how far from its best a turn is likely to stray."""


def head_start(player: Player, rng: Random) -> Player:
    """Give a player random technology levels, and perhaps workers and goods.

    Left alone, the network would never get far enough up a track to learn what the top is worth.
    """
    for track in rng.sample(TRACKS, rng.choice((0, 1, 1, 1, 2))):
        level = max(player.tech[track], rng.choice((1, 2, TOP_LEVEL, TOP_LEVEL)))
        player = replace(player, tech=put(player.tech, track, level))
    if rng.random() < 0.3:
        player = replace(player, workers=min(MAX_WORKERS, player.workers + rng.randint(1, 2)))
    if rng.random() < 0.3:
        player = player.plus(Goods(rng.randint(0, 8), *(rng.randint(0, 3) for _ in range(3))))
    return player


class Bent(NamedTuple):
    """A taste, in points, that leads one seat to try investing early."""

    worker: float = 0
    levels: tuple[float, ...] = (0,) * len(TRACKS)

    @classmethod
    def drawn(cls, rng: Random) -> "Bent":
        favourites = rng.sample(TRACKS, rng.randint(0, 2))
        tastes = {track: rng.uniform(1, 6) for track in TRACKS}
        levels = tuple(tastes[track] if track in favourites else 0 for track in TRACKS)
        return cls(rng.choice((0, rng.uniform(1, 6))), levels)

    def liking(self, position: Position) -> float:
        if position.food_days > 1:
            return 0
        player, liking = position.player, self.worker * min(position.player.workers, 5)
        for taste, level in zip(self.levels, player.tech, strict=True):
            liking += taste * level
            if (
                level < TOP_LEVEL
                and player.blocks > level
                and position.seat in position.gears[TIKAL]
            ):
                liking += taste / 3
        return liking


def opening(rng: Random, head_starts: float) -> tuple[State, list[bool]]:
    count = rng.choice(TABLES)
    state = rules.start(count, rules.shuffle(count, {}, rng))
    for seat in range(count):
        state, _ = rules.apply(
            state, seat, rng.choice(list(keeps(state.secrets.hands[seat], seat)))
        )
    dealt = state.position.players
    players = tuple(
        head_start(player, rng) if rng.random() < head_starts else player for player in dealt
    )
    typical = [count == 4 and one == other for one, other in zip(dealt, players, strict=True)]
    return replace(state, position=replace(state.position, players=players)), typical


def whim(rng: Random) -> float:
    return -WHIMSY * math.log(-math.log(rng.random()))


def play(network: Network, seed: str, head_starts: float) -> list[Career]:
    rng = Random(seed)
    state, typical = opening(rng, head_starts)
    turns: list[list[tuple[bytes, float, float]]] = [[] for _ in typical]
    unfed = [0] * len(typical)
    bents = [Bent.drawn(rng) if rng.random() < head_starts else Bent() for _ in typical]
    typical = [plain and bent == Bent() for plain, bent in zip(typical, bents, strict=True)]
    while not state.position.over:
        seat = state.position.seat
        if state.position.is_choosing_days:
            options = [lookahead.after(state, step) for step in answers(state.position)]
            state = max(
                options, key=lambda option: lookahead.outlook(network, option, seat) + whim(rng)
            )
            continue
        found, bent = candidates(network, state, BEAM), bents[seat]
        liked = sorted(
            found, key=lambda option: -option.value - bent.liking(option.state.position)
        )[:6]
        candidate = max(
            liked, key=lambda option: option.value + bent.liking(option.state.position) + whim(rng)
        )
        if not is_last_round(state.position):
            row, in_hand = Appraiser(network, state.position).read(candidate.state.position)
            regret = found[0].value - candidate.value
            turns[seat].append((row, in_hand + HUNGER * unfed[seat], regret))
        state, events = rules.apply(candidate.state, seat, "end")
        for event in events:
            if isinstance(event, Fed):
                unfed[event.seat] += event.unfed
    careers = []
    for seat, score in enumerate(scoring.result(state.position).scores):
        rows, held, regrets = zip(*turns[seat], strict=True)
        penalty = HUNGER * unfed[seat]
        careers.append(Career(b"".join(rows), held, regrets, score.total, penalty, typical[seat]))
    return careers


def play_all(weights: Mapping[str, Any], seeds: list[str], head_starts: float) -> list[Career]:
    network = Network(weights)
    return [career for seed in seeds for career in play(network, seed, head_starts)]
