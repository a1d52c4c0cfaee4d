"""Hiding the secrets of a state, and inventing them again."""

from collections import Counter
from random import Random

from msgspec import UNSET

from engine.rows import put
from engine.tzolkin.expansion.components import TRIBES_DEALT
from engine.tzolkin.expansion.state import Hidden
from engine.tzolkin.expansion.tribes import TRIBES
from engine.tzolkin.model.components import STACKS, WEALTH, WEALTH_DEALT
from engine.tzolkin.model.state import DUMMY, Position, Secrets, State, View
from engine.tzolkin.setup import deal, shuffled, stack, wealth_kept


def view(state: State, seat: int | None) -> View:
    if seat is None or not state.position.choosing:
        return View(state.position, seat)
    secrets, hidden = state.secrets, state.secrets.expansion
    tribes, kept_tribe = (hidden.tribes[seat], hidden.kept[seat]) if hidden else ((), "")
    return View(state.position, seat, secrets.hands[seat], secrets.kept[seat], tribes, kept_tribe)


def imagine(view: View, rng: Random) -> State:
    position = view.position
    stacks = tuple(shuffled(face_down(position, age), rng) for age in STACKS)
    hidden = _imagine_modules(view, rng) if position.expansion else UNSET
    if not position.choosing:
        return State(position, Secrets((), (), stacks, hidden))

    unseen = iter(shuffled(_unseen_wealth(view), rng))
    hands, kept = [], []
    for seat in range(len(position.players)):
        if seat == view.seat:
            hands.append(view.hand)
            kept.append(view.kept)
        else:
            hands.append(tuple(next(unseen) for _ in range(WEALTH_DEALT)))
            count = wealth_kept(hidden.kept[seat] if hidden else "")
            kept.append(() if seat in position.choosing else tuple(sorted(hands[-1][:count])))
    return State(position, Secrets(tuple(hands), tuple(kept), stacks, hidden))


def _imagine_modules(view: View, rng: Random) -> Hidden:
    position, players = view.position, len(view.position.players)
    quick_tiles = shuffled(quick_tiles_face_down(position), rng)
    if not position.choosing:
        return Hidden(quick_tiles=quick_tiles)
    unseen = [
        tribe for tribe in TRIBES if tribe not in view.tribes and "tribes" in position.modules.names
    ]
    dealt = deal(shuffled(unseen, rng), players, TRIBES_DEALT)
    kept = tuple(
        tribes[0] if tribes and seat not in position.choosing else ""
        for seat, tribes in enumerate(dealt)
    )
    if view.seat is not None:
        dealt, kept = put(dealt, view.seat, view.tribes), put(kept, view.seat, view.kept_tribe)
    return Hidden(dealt, kept, quick_tiles)


def quick_tiles_face_down(position: Position) -> tuple[str, ...]:
    by_age = position.edition.quick_tiles
    return by_age[2] if len(position.modules.quick_tiles) == len(by_age[1]) else ()


def face_down(position: Position, age: int) -> list[str]:
    """Return the tiles that can still come from an age's stack: all that nobody has seen."""
    if age < position.age:
        return []
    seen = Counter(tile for tile in (*position.buildings, *position.modules.renovated) if tile)
    for player in position.players:
        seen.update(player.built)
    return list((Counter(stack(age, position.modules.names, position.edition)) - seen).elements())


def _unseen_wealth(view: View) -> list[str]:
    gears = view.position.gears
    return [
        tile.id
        for tile in WEALTH.values()
        if tile.id not in view.hand and gears[tile.dummy.gear][tile.dummy.number] != DUMMY
    ]
