"""Shuffling, laying out the board, and choosing starting wealth."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from engine.game import InvalidSetup
from engine.play import Answers
from engine.rows import put
from engine.tzolkin import effects
from engine.tzolkin.components import (
    BUILDING_ROW,
    DUMMIES,
    JUNGLE,
    MONUMENTS,
    MONUMENTS_IN_PLAY,
    OPPOSITE_TOOTH,
    PALENQUE_WOOD,
    SMALL_GEARS,
    STACKS,
    WEALTH,
    WEALTH_DEALT,
    WEALTH_KEPT,
    WHEELS,
)
from engine.tzolkin.events import ChoseWealth, Kept, RevealedWealth
from engine.tzolkin.pieces import Space
from engine.tzolkin.play import Play
from engine.tzolkin.state import DUMMY, Fields, Player, Position, Secrets, State


class Setup(Struct, frozen=True):
    """The outcome of every shuffle, top first."""

    wealth: tuple[str, ...]
    age1: tuple[str, ...]
    age2: tuple[str, ...]
    monuments: tuple[str, ...]


def shuffled(tiles: Iterable[str], rng: Random) -> tuple[str, ...]:
    stack = list(tiles)
    rng.shuffle(stack)
    return tuple(stack)


def shuffle(players: int, options: Mapping[str, str], rng: Random) -> Setup:
    return Setup(
        wealth=shuffled(WEALTH, rng),
        age1=shuffled(STACKS[1], rng),
        age2=shuffled(STACKS[2], rng),
        monuments=shuffled(MONUMENTS, rng)[: MONUMENTS_IN_PLAY[players]],
    )


def deal(wealth: Sequence[str], players: int) -> tuple[tuple[str, ...], ...]:
    return tuple(
        tuple(wealth[seat * WEALTH_DEALT : (seat + 1) * WEALTH_DEALT]) for seat in range(players)
    )


def start(players: int, setup: Setup) -> State:
    _check(players, setup)
    dummies = dummy_spaces(setup.wealth[players * WEALTH_DEALT :], DUMMIES[players])
    position = Position(
        players=(Player(),) * players,
        gears=tuple(
            tuple(DUMMY if (gear, tooth) in dummies else None for tooth in range(wheel.teeth))
            for gear, wheel in WHEELS.items()
        ),
        jungle=tuple(Fields(players, players if n in PALENQUE_WOOD else 0) for n in JUNGLE),
        buildings=setup.age1[:BUILDING_ROW],
        monuments=setup.monuments,
        choosing=tuple(range(players)),
    )
    secrets = Secrets(
        hands=deal(setup.wealth, players),
        kept=((),) * players,
        stacks=(setup.age1[BUILDING_ROW:], setup.age2),
    )
    return State(position, secrets)


def _check(players: int, setup: Setup) -> None:
    for name, stack, tiles in (
        ("wealth", setup.wealth, tuple(WEALTH)),
        ("age1", setup.age1, STACKS[1]),
        ("age2", setup.age2, STACKS[2]),
    ):
        if sorted(stack) != sorted(tiles):
            raise InvalidSetup(f'"{name}" must list exactly its {len(tiles)} tiles')
    count = MONUMENTS_IN_PLAY[players]
    if len(setup.monuments) != count or len(MONUMENTS.keys() & setup.monuments) != count:
        raise InvalidSetup(f'"monuments" must list {count} different monuments')


def dummy_spaces(drawn: Iterable[str], count: int) -> list[Space]:
    spaces: list[Space] = []
    for tile in drawn:
        gear, number = space = WEALTH[tile].dummy
        is_first = all(other.gear != gear for other in spaces)
        spaces.append(space)
        if is_first and gear in SMALL_GEARS:
            spaces.append(Space(gear, (number + OPPOSITE_TOOTH) % WHEELS[gear].teeth))
    return spaces[:count]


def keep_step(tiles: Iterable[str]) -> str:
    return "keep " + " ".join(sorted(tiles))


def keeps(hand: Sequence[str], seat: int) -> Answers:
    return {
        keep_step(tiles): (_keep, seat, tuple(sorted(tiles)))
        for tiles in combinations(hand, WEALTH_KEPT)
    }


def _keep(play: Play, seat: int, tiles: tuple[str, ...]) -> None:
    play.secrets = replace(play.secrets, kept=put(play.secrets.kept, seat, tiles))
    play.change(choosing=tuple(other for other in play.position.choosing if other != seat))
    play.tell(Kept(seat, tiles))
    play.tell(ChoseWealth(seat))
    if not play.position.choosing:
        _reveal(play)


def _reveal(play: Play) -> None:
    for seat, tiles in enumerate(play.secrets.kept):
        play.change(seat=seat)
        play.change_player(wealth=tiles)
        play.tell(RevealedWealth(seat, tiles))
        for tile in tiles:
            for effect in WEALTH[tile].effects:
                effects.resolve(play, effect)
    play.change(seat=play.position.first, round=1)
    play.secrets = replace(play.secrets, hands=(), kept=())
