"""Shuffling, laying out the board, and choosing starting wealth."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.game import InvalidSetup
from engine.language import Translated, mark
from engine.play import Answers
from engine.rows import put
from engine.tzolkin.expansion.components import (
    DUMMIES_WITH_QUICK,
    MODULES,
    MOST_PLAYERS,
    PROPHECIES_DRAWN,
    TRIBES_DEALT,
)
from engine.tzolkin.expansion.editions import EDITIONS, FIRST, Edition, latest
from engine.tzolkin.expansion.prophecies import PROPHECIES
from engine.tzolkin.expansion.state import Fate, Hidden, Modules, customs_of
from engine.tzolkin.expansion.tribes import TRIBES
from engine.tzolkin.gears import effects, temples
from engine.tzolkin.model.components import (
    BUILDING_ROW,
    DUMMIES,
    HANDICAP,
    JUNGLE,
    MONUMENTS,
    MONUMENTS_IN_PLAY,
    OPPOSITE_TOOTH,
    PALENQUE_WOOD,
    SMALL_GEARS,
    STACKS,
    WEALTH,
    WEALTH_DEALT,
    WHEELS,
)
from engine.tzolkin.model.events import ChoseWealth, Kept, RevealedWealth, SteppedDown
from engine.tzolkin.model.pieces import Space, Temple
from engine.tzolkin.model.play import Play
from engine.tzolkin.model.questions import StepDown
from engine.tzolkin.model.state import DUMMY, Fields, Player, Position, Secrets, State
from engine.tzolkin.turns import begging

OPTIONS = Translated(
    {
        "expansion": mark("with all of Tribes & Prophecies"),
        "tribes": mark("with tribes"),
        "prophecies": mark("with prophecies"),
        "buildings": mark("with the new buildings"),
        "quick": mark("with quick actions"),
        "handicap": mark("with the handicap for four"),
    }
)


class Setup(Struct, frozen=True, omit_defaults=True):
    """The outcome of every shuffle, top first."""

    wealth: tuple[str, ...]
    age1: tuple[str, ...]
    age2: tuple[str, ...]
    monuments: tuple[str, ...]
    modules: tuple[str, ...] = ()
    edition: int | None = None
    tribes: tuple[str, ...] = ()
    prophecies: tuple[str, ...] = ()
    quick1: tuple[str, ...] = ()
    quick2: tuple[str, ...] = ()
    handicap: tuple[int, ...] = ()


def modules_for(players: int, options: Collection[str]) -> tuple[str, ...]:
    """Return the modules that the options ask for. Five players always need the quick spaces."""
    wanted = {*(MODULES if "expansion" in options else options)}
    return tuple(
        module
        for module in MODULES
        if module in wanted or (module, players) == ("quick", MOST_PLAYERS)
    )


def stack(age: int, modules: Collection[str], edition: Edition) -> tuple[str, ...]:
    added = edition.new_buildings if "buildings" in modules else ()
    return STACKS[age] + tuple(
        tile.id for tile in added if tile.age == age for _ in range(tile.copies)
    )


class _Pile(NamedTuple):
    tiles: Collection[str]
    drawn: int | None = None
    """How many tiles are drawn, or None for all of them."""


def _piles(players: int, modules: Collection[str], edition: Edition) -> dict[str, _Pile]:
    """Return the piles to shuffle, keyed by their field names in `Setup`."""
    piles = {
        "wealth": _Pile(WEALTH),
        "age1": _Pile(stack(1, modules, edition)),
        "age2": _Pile(stack(2, modules, edition)),
        "monuments": _Pile(MONUMENTS, MONUMENTS_IN_PLAY.get(players, edition.monuments_for_five)),
    }
    for module, name, pile in (
        ("tribes", "tribes", _Pile(TRIBES)),
        ("prophecies", "prophecies", _Pile(PROPHECIES, PROPHECIES_DRAWN)),
        ("quick", "quick1", _Pile(edition.quick_tiles[1])),
        ("quick", "quick2", _Pile(edition.quick_tiles[2])),
    ):
        piles[name] = pile if module in modules else _Pile(())
    return piles


def shuffled(tiles: Iterable[str], rng: Random) -> tuple[str, ...]:
    stack = list(tiles)
    rng.shuffle(stack)
    return tuple(stack)


def shuffle(players: int, options: Mapping[str, str], rng: Random) -> Setup:
    modules = modules_for(players, options)
    piles = _piles(players, modules, EDITIONS[latest()])
    return Setup(
        modules=modules,
        edition=latest() if modules else None,
        handicap=HANDICAP if "handicap" in options and players == len(HANDICAP) else (),
        **{name: shuffled(tiles, rng)[:drawn] for name, (tiles, drawn) in piles.items()},
    )


def deal(
    wealth: Sequence[str], players: int, each: int = WEALTH_DEALT
) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(wealth[seat * each : (seat + 1) * each]) for seat in range(players))


def start(players: int, setup: Setup) -> State:
    _check(players, setup)
    on_gears = (DUMMIES_WITH_QUICK if "quick" in setup.modules else DUMMIES)[players]
    dummies = dummy_spaces(setup.wealth[players * WEALTH_DEALT :], on_gears)
    position = Position(
        players=tuple(Player(vp, handicap=vp) for vp in setup.handicap) or (Player(),) * players,
        gears=tuple(
            tuple(DUMMY if (gear, tooth) in dummies else None for tooth in range(wheel.teeth))
            for gear, wheel in WHEELS.items()
        ),
        jungle=tuple(
            Fields(players, players if number in PALENQUE_WOOD else 0) for number in JUNGLE
        ),
        buildings=setup.age1[:BUILDING_ROW],
        monuments=setup.monuments,
        choosing=tuple(range(players)),
    )
    secrets = Secrets(
        hands=deal(setup.wealth, players),
        kept=((),) * players,
        stacks=(setup.age1[BUILDING_ROW:], setup.age2),
    )
    return _with_modules(position, secrets, setup) if setup.modules else State(position, secrets)


def _with_modules(position: Position, secrets: Secrets, setup: Setup) -> State:
    players, fate = len(position.players), Fate(setup.edition or FIRST)
    dummies = EDITIONS[fate.edition].quick_dummies[players] if setup.quick1 else 0
    modules = Modules(setup.modules, setup.prophecies, setup.quick1, (DUMMY,) * dummies)
    hidden = Hidden(deal(setup.tribes, players, TRIBES_DEALT), ("",) * players, setup.quick2)
    return State(
        replace(
            position,
            players=tuple(replace(player, expansion=fate) for player in position.players),
            expansion=modules,
        ),
        replace(secrets, expansion=hidden),
    )


def _check(players: int, setup: Setup) -> None:
    if setup.modules != tuple(module for module in MODULES if module in setup.modules):
        raise InvalidSetup(f'"modules" may list only {", ".join(MODULES)}, in that order')
    if setup.modules != modules_for(players, setup.modules):
        raise InvalidSetup(f'"modules" must list quick for {players} players')
    if setup.handicap and (setup.handicap, players) != (HANDICAP, len(HANDICAP)):
        raise InvalidSetup(f'"handicap" must be {list(HANDICAP)}, and needs four players')
    if (edition := EDITIONS.get(FIRST if setup.edition is None else setup.edition)) is None:
        raise InvalidSetup(
            f'"edition" is {setup.edition}, and this release knows {latest()} at most'
        )
    for name, (tiles, drawn) in _piles(players, setup.modules, edition).items():
        listed = getattr(setup, name)
        if drawn:
            if len(listed) != drawn or len(set(tiles) & set(listed)) != drawn:
                raise InvalidSetup(f'"{name}" must list {drawn} different {name}')
        elif listed and not tiles:
            raise InvalidSetup(f'"{name}" needs its module in "modules"')
        elif sorted(listed) != sorted(tiles):
            raise InvalidSetup(f'"{name}" must list exactly its {len(tiles)} tiles')


def dummy_spaces(drawn: Iterable[str], count: int) -> list[Space]:
    spaces: list[Space] = []
    for tile in drawn:
        gear, number = space = WEALTH[tile].dummy
        is_first = all(other.gear != gear for other in spaces)
        spaces.append(space)
        if is_first and gear in SMALL_GEARS:
            spaces.append(Space(gear, (number + OPPOSITE_TOOTH) % WHEELS[gear].teeth))
    return spaces[:count]


def keep_step(tiles: Iterable[str], tribe: str = "") -> str:
    words = ["keep", tribe] if tribe else ["keep"]
    return " ".join([*words, *sorted(tiles)])


def wealth_kept(tribe: str) -> int:
    return customs_of(Fate(tribe=tribe)).wealth_kept()


def keeps(hand: Sequence[str], seat: int, tribes: Sequence[str] = ()) -> Answers:
    return {
        keep_step(tiles, tribe): (_keep, seat, tuple(sorted(tiles)), tribe)
        for tribe in tribes or [""]
        for tiles in combinations(hand, wealth_kept(tribe))
    }


def _keep(play: Play, seat: int, tiles: tuple[str, ...], tribe: str) -> None:
    play.secrets = replace(play.secrets, kept=put(play.secrets.kept, seat, tiles))
    if hidden := play.secrets.expansion:
        hidden = replace(hidden, kept=put(hidden.kept, seat, tribe))
        play.secrets = replace(play.secrets, expansion=hidden)
    play.change(choosing=tuple(other for other in play.position.choosing if other != seat))
    play.tell(Kept(seat, tiles, tribe))
    play.tell(ChoseWealth(seat))
    if not play.position.choosing:
        _reveal(play)


def _reveal(play: Play) -> None:
    hidden = play.secrets.expansion
    for seat, tiles in enumerate(play.secrets.kept):
        play.change(seat=seat)
        if hidden:
            play.set_player(seat, play.player.under(tribe=hidden.kept[seat]))
        play.change_player(wealth=tiles, workers=play.player.customs.starting_workers())
        play.tell(RevealedWealth(seat, tiles, play.player.fate.tribe))
        for tile in tiles:
            for effect in WEALTH[tile].effects:
                effects.resolve(play, effect)
    play.change(round=1)
    hidden = hidden and Hidden(quick_tiles=hidden.quick_tiles)
    play.secrets = replace(play.secrets, hands=(), kept=(), expansion=hidden)
    for seat, player in enumerate(play.position.players):
        if player.customs.starts_a_step_down():
            play.change(seat=seat)
            play.ask(StepDown())
            return
    _begin(play)


def step_down(position: Position, question: StepDown) -> Answers:
    return {
        f"anger {temple.word}": (_step_down, temple)
        for temple in temples.can_anger(position.player)
    }


def _step_down(play: Play, temple: Temple) -> None:
    play.tell(SteppedDown(play.seat))
    temples.anger(play, temple)
    _begin(play)


def _begin(play: Play) -> None:
    play.change(seat=play.position.first)
    begging.top_up(play)
