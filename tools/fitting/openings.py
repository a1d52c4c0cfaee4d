"""The starts of the games that fitting plays, with enough oddity in them to learn from."""

from random import Random
from typing import NamedTuple

from engine.tzolkin import rules
from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast.board import Board
from engine.tzolkin.computer.fast.scores import seats
from engine.tzolkin.computer.fast.translating import board_of
from engine.tzolkin.expansion.components import MODULES
from engine.tzolkin.model.components import MAX_WORKERS, TOP_LEVEL, TRACKS

_TABLES = (4, 4, 4, 4, 4, 4, 3, 3, 2, 5)
_BASE_GAMES, _WHOLE_EXPANSIONS = 0.45, 0.4
"""The shares of all games. The rest have some of the modules."""
_DREADING = 0.12
"""The share of seats that dread hunger, as the lower levels do."""


class Bent(NamedTuple):
    """A taste, in points, that leads one seat to invest early."""

    levels: tuple[float, ...] = (0,) * len(TRACKS)
    worker: float = 0

    @classmethod
    def drawn(cls, rng: Random) -> "Bent":
        favourites = rng.sample(TRACKS, rng.randint(0, 2))
        levels = tuple(rng.uniform(1, 6) if track in favourites else 0 for track in TRACKS)
        return cls(levels, rng.choice((0, rng.uniform(1, 6))))


class Opening(NamedTuple):
    board: Board
    bents: list[Bent]
    kinds: list[str]
    """By seat, the heading under which its score is reported, or "" if it is an odd one."""


def _modules(rng: Random) -> list[str]:
    draw = rng.random()
    if draw < _BASE_GAMES:
        return []
    if draw < _BASE_GAMES + _WHOLE_EXPANSIONS:
        return list(MODULES)
    return rng.sample(MODULES, rng.randint(1, len(MODULES) - 1))


def dealt(players: int, modules: list[str], rng: Random) -> Board:
    """Deal a game, and have each seat keep its starting tiles at random."""
    state = rules.start(players, rules.shuffle(players, dict.fromkeys(modules, "on"), rng))
    for seat in range(players):
        question = rules.question(state, seat)
        assert question is not None
        state, _ = rules.apply(state, seat, rng.choice(question.steps))
    return board_of(state)


def _give_head_start(board: Board, at: int, rng: Random) -> None:
    """Give a player random technology levels, and perhaps workers and goods.

    Left alone, the network would never get far enough up a track to learn what the top is worth.
    """
    for track in rng.sample(TRACKS, rng.choice((0, 1, 1, 1, 2))):
        cell = layout.AGRICULTURE + track + at
        board[cell] = max(board[cell], rng.choice((1, 2, TOP_LEVEL, TOP_LEVEL)))
    if rng.random() < 0.3:
        hired = min(rng.randint(1, 2), MAX_WORKERS - board[layout.WORKERS + at])
        board[layout.WORKERS + at] += hired
        board[layout.IN_HAND + at] += hired
    if rng.random() < 0.3:
        board[layout.CORN + at] += rng.randint(0, 8)
        for cell in (layout.WOOD, layout.STONE, layout.GOLD):
            board[cell + at] += rng.randint(0, 3)


def opening(rng: Random, oddity: float) -> Opening:
    """Draw a table. Each seat has a head start with the chance `oddity`, and likewise a bent."""
    players, modules = rng.choice(_TABLES), _modules(rng)
    board = dealt(players, modules, rng)
    kind = {(4, 0): "base game", (4, len(MODULES)): "expansion"}.get((players, len(modules)), "")
    bents, kinds = [Bent()] * layout.MOST_SEATS, [kind] * players
    for at in seats(board):
        seat = board[layout.SEAT + at]
        if rng.random() < oddity:
            _give_head_start(board, at, rng)
            kinds[seat] = ""
        if rng.random() < oddity:
            bents[seat], kinds[seat] = Bent.drawn(rng), ""
        if rng.random() < _DREADING:
            board[layout.DREADS_HUNGER + at], kinds[seat] = 1, ""
    return Opening(board, bents, kinds)
