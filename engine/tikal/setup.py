"""Shuffling, laying out the board, and inventing the hidden piles again."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice
from random import Random

from msgspec import Struct

from engine.game import InvalidSetup
from engine.language import Translated, mark
from engine.tikal import laying, turn
from engine.tikal.components import AUCTION_PURSE, COPIES, HEXES, LEVELS, PRINTED, TILES, TREASURES
from engine.tikal.play import Play
from engine.tikal.state import Auction, Player, Position, Secrets, State, View

OPTIONS = Translated({"auction": mark("with the auction")})


class Setup(Struct, frozen=True):
    """The outcome of every shuffle, top first."""

    tiles: tuple[str, ...]
    treasures: tuple[str, ...]
    auction: bool = False


def _stacked(tiles: Iterable[str], rng: Random) -> tuple[str, ...]:
    return tuple(sorted(tiles, key=lambda tile: (tile[0], rng.random())))


def shuffle(players: int, options: Mapping[str, str], rng: Random) -> Setup:
    treasures = rng.sample(TREASURES * COPIES, len(TREASURES) * COPIES)
    return Setup(_stacked(TILES, rng), tuple(treasures), "auction" in options)


def start(players: int, setup: Setup) -> State:
    letters = [tile[:1] for tile in setup.tiles]
    if sorted(setup.tiles) != sorted(TILES) or letters != sorted(letters):
        raise InvalidSetup(f'"tiles" must list exactly its {len(TILES)} tiles, letter by letter')
    if sorted(setup.treasures) != sorted(TREASURES * COPIES):
        raise InvalidSetup(
            f'"treasures" must list each of the {len(TREASURES)} kinds {COPIES} times'
        )
    position = Position(
        players=(Player(purse=AUCTION_PURSE if setup.auction else 0),) * players,
        hexes=tuple(
            laying.as_hex(PRINTED[name], 0, players) if name in PRINTED else None for name in HEXES
        ),
        levels=tuple(LEVELS.get(number, 0) for number in range(max(LEVELS) + 2)),
        auction=Auction() if setup.auction else None,
    )
    play = Play(State(position, Secrets(setup.tiles, setup.treasures, ((),) * len(HEXES))))
    turn.next_tile_turn(play, 0)
    return State(play.position, play.secrets)


def imagine(view: View, rng: Random) -> State:
    position, unseen = view.position, Counter(TREASURES * COPIES)
    for player in position.players:
        unseen.subtract(dict(zip(TREASURES, player.treasures, strict=True)))
    pool = iter(rng.sample(list(unseen.elements()), unseen.total()))
    buried = tuple(tuple(islice(pool, hex_.buried if hex_ else 0)) for hex_ in position.hexes)
    stack = _stacked((tile for tile in TILES if tile not in position.revealed), rng)
    return State(position, Secrets(stack, tuple(pool), buried))
