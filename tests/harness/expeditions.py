"""Tiny built positions of Tikal, and playing on from them."""

from random import Random

from msgspec.structs import replace

from engine.rows import put
from engine.tikal import rules
from engine.tikal.components import HEXES, TILES, TREASURES
from engine.tikal.setup import Setup
from engine.tikal.state import Hex, Player, View


def dealt(players=2, first=(), auction=False):
    """Start a game in which the tiles in `first` come first, whatever their letters."""
    setup = Setup(tuple(TILES), TREASURES * 3, auction)
    state = rules.start(players, setup)
    if first:
        rest = [tile for tile in state.secrets.stack if tile not in first]
        state = replace(state, secrets=replace(state.secrets, stack=(*first, *rest)))
    return state


def ground(terrain="jungle", workers=(0, 0), stones=(1, 0, 0, 0, 0, 0), **more):
    return Hex(terrain, stones, workers, **more)


def holding(**treasures):
    return Player(treasures=tuple(treasures.get(kind, 0) for kind in TREASURES))


def exploring(*players, seats=2, **changes):
    """Build a state in which the first player has laid a tile.

    Keys such as `A3` set hexes, and the rest set fields of the position.
    """
    position = dealt(max(seats, len(players))).position
    for name in HEXES:
        if name in changes:
            position = replace(
                position, hexes=put(position.hexes, HEXES.index(name), changes.pop(name))
            )
    fields = {
        "phase": "act",
        "tile": None,
        "players": (*players, *position.players[len(players) :]),
    }
    return rules.imagine(View(replace(position, **fields | changes)), Random(0))


def play(state, steps):
    for step in steps.split(", "):
        state, _ = rules.apply(state, state.position.seat, step)
    return state


def legal(state, verb=""):
    return {
        step for step in rules.question(state, state.position.seat).steps if step.startswith(verb)
    }


def at(state, name):
    return state.position.hexes[HEXES.index(name)]


def idle(state):
    """Finish the turn in progress, doing no more than the rules require."""
    while state.position.phase in ("take", "lay"):
        state = play(state, min(legal(state)))
    return play(state, "pass" if state.position.phase == "bid" else "end")
