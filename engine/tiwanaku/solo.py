"""The game for one, a house rule: par is what the normal computer scores on the same scenario."""

from random import Random

from msgspec.structs import replace

from engine.tiwanaku import computer, turn
from engine.tiwanaku.state import State, View


def par(opening: State) -> int:
    state, rng = opening, Random(0)
    while state.position.phase != "over":
        for step in computer.choose(View(state.position, 0), "normal", rng):
            rule, *arguments = turn.answers(state.position)[step]
            rule(play := turn.Play(state), *arguments)
            state = replace(state, position=play.position)
    return state.position.player.score
