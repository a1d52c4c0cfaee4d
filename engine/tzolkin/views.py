"""Hiding the secrets of a state, and inventing them again."""

from collections import Counter
from random import Random

from engine.tzolkin.components import STACKS, WEALTH, WEALTH_DEALT, WEALTH_KEPT
from engine.tzolkin.setup import shuffled
from engine.tzolkin.state import DUMMY, Position, Secrets, State, View


def view(state: State, seat: int | None) -> View:
    if seat is None or not state.position.choosing:
        return View(state.position, seat)
    return View(state.position, seat, state.secrets.hands[seat], state.secrets.kept[seat])


def imagine(view: View, rng: Random) -> State:
    position = view.position
    stacks = tuple(shuffled(face_down(position, age), rng) for age in STACKS)
    if not position.choosing:
        return State(position, Secrets((), (), stacks))

    unseen = iter(shuffled(_unseen_wealth(view), rng))
    hands, kept = [], []
    for seat in range(len(position.players)):
        if seat == view.seat:
            hands.append(view.hand)
            kept.append(view.kept)
        else:
            hands.append(tuple(next(unseen) for _ in range(WEALTH_DEALT)))
            kept.append(() if seat in position.choosing else tuple(sorted(hands[-1][:WEALTH_KEPT])))
    return State(position, Secrets(tuple(hands), tuple(kept), stacks))


def face_down(position: Position, age: int) -> list[str]:
    """The tiles that can still come from that age's stack: all that nobody has seen."""
    if age < position.age:
        return []
    seen = Counter(tile for tile in position.buildings if tile)
    for player in position.players:
        seen.update(player.built)
    return list((Counter(STACKS[age]) - seen).elements())


def _unseen_wealth(view: View) -> list[str]:
    gears = view.position.gears
    return [
        tile.id
        for tile in WEALTH.values()
        if tile.id not in view.hand and gears[tile.dummy.gear][tile.dummy.number] != DUMMY
    ]
