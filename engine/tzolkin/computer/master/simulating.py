"""Two ways to simulate play: on the fast path, or by the rules for the expansion."""

from typing import Any, NamedTuple, Protocol

from engine.tzolkin import rules
from engine.tzolkin.computer import lookahead
from engine.tzolkin.computer.fast.translating import board_of, step_of
from engine.tzolkin.computer.master import features, search
from engine.tzolkin.computer.master.playing_on import play_on
from engine.tzolkin.computer.network import Network, shipped
from engine.tzolkin.computer.search import Beam, candidates
from engine.tzolkin.computer.value import Appraiser
from engine.tzolkin.model.state import State

WEIGHTS = "master.npz"
_WIDE = Beam(width=4, margin=5, thorough=True)
_LATER = Beam(width=2, margin=3)


class Turn(NamedTuple):
    day: int
    steps: tuple[str, ...]


class Simulator(Protocol):
    """A way to simulate play. A scene is a game between two turns, in the simulator's own form."""

    def turns(self, state: State) -> list[tuple[float, tuple[str, ...]]]:
        """List ways to finish the turn, short of `end`, best first, with the mover's values."""

    def value(self, state: State) -> float:
        """Return the mover's expected final score if the turn ends here."""

    def scene(self, state: State) -> Any: ...

    def a_round_on(self, scene: Any, values: list[float], seat: int) -> tuple[Any, Turn]:
        """Play through the seat's next turn, and return the new scene and that turn.

        Each seat's entry in `values` becomes the score that it then expects.
        """


class _Fast(NamedTuple):
    network: Network

    def turns(self, state: State) -> list[tuple[float, tuple[str, ...]]]:
        lines = sorted(
            search.turns(self.network, board_of(state), _WIDE), key=lambda line: -line.value
        )
        return [(line.value, tuple(map(step_of, line.moves))) for line in lines]

    def value(self, state: State) -> float:
        board = board_of(state)
        if features.is_last_round(board):
            return features.final_score(board)
        row = features.counts(board, features.surroundings(board))
        return features.in_hand(board) + search.predict(self.network, [row])[0]

    def scene(self, state: State) -> list[int]:
        return board_of(state)

    def a_round_on(self, scene: Any, values: list[float], seat: int) -> tuple[Any, Turn]:
        day, line = play_on(self.network, scene, values, seat, _LATER)
        return line.board, Turn(day, tuple(map(step_of, line.moves)))


class _ByTheRules(NamedTuple):
    network: Network

    def turns(self, state: State) -> list[tuple[float, tuple[str, ...]]]:
        return [
            (candidate.value, candidate.steps)
            for candidate in candidates(self.network, state, _WIDE)
        ]

    def value(self, state: State) -> float:
        return Appraiser(self.network, state.position).values([state.position])[0]

    def scene(self, state: State) -> State:
        return state

    def a_round_on(self, scene: Any, values: list[float], seat: int) -> tuple[Any, Turn]:
        state, own = scene, None
        while not (own or state.position.over):
            position = state.position
            if position.is_between_turns:
                state = lookahead.after(state, lookahead.first_answer(state))
                continue
            best = candidates(self.network, state, lookahead.QUICK)[0]
            values[position.seat], state = best.value, lookahead.after(best.state, "end")
            own = Turn(position.day, best.steps) if position.seat == seat else None
        if result := rules.result(state):
            values[:] = [score.total for score in result.scores]
        return state, own or Turn(state.position.day, ())


def simulator_for(state: State) -> Simulator:
    return _ByTheRules(shipped()) if state.position.expansion else _Fast(shipped(WEIGHTS))
