"""A game in progress: a public position, and the secrets kept apart from it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from engine.tikal.components import (
    CAMPS,
    GUARDS,
    LEADER_STRENGTH,
    TILES,
    TREASURES,
    VOLCANOES,
    WORKERS,
    Terrain,
)

Phase: TypeAlias = Literal["bid", "take", "lay", "act", "over"]


class Player(Struct, frozen=True, cache_hash=True):
    """A player's points and treasures, and the figures, camps and guards still in stock."""

    purse: int = 0
    """The points given at the start of an auction game."""
    paid: int = 0
    from_temples: int = 0
    from_treasures: int = 0
    workers: int = WORKERS
    leader: bool = True
    camps: int = CAMPS
    guards: int = GUARDS
    treasures: tuple[int, ...] = (0,) * len(TREASURES)

    @property
    def score(self) -> int:
        return self.purse - self.paid + self.from_temples + self.from_treasures


class Hex(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    terrain: Terrain
    stones: tuple[int, ...]
    workers: tuple[int, ...]
    """The number of workers here, by seat."""
    value: int = 0
    buried: int = 0
    leaders: tuple[int, ...] = ()
    camp: int | None = None
    guard: int | None = None
    guard_is_leader: bool = False

    def figures(self, seat: int) -> int:
        return self.workers[seat] + 1 if seat in self.leaders else self.workers[seat]

    def strength(self, seat: int) -> int:
        return self.workers[seat] + (LEADER_STRENGTH if seat in self.leaders else 0)

    @property
    def majority(self) -> int | None:
        strengths = [self.strength(seat) for seat in range(len(self.workers))]
        best = max(strengths)
        return strengths.index(best) if strengths.count(best) == 1 else None

    @property
    def holder(self) -> int | None:
        """Return the seat that would score this hex if it is a temple, or None."""
        return self.majority if self.guard is None else self.guard


class Auction(Struct, frozen=True):
    offer: tuple[str | None, ...] = ()
    """This round's tiles, with gaps where some were taken."""
    played: tuple[int, ...] = ()
    bid: int = 0
    bidder: int | None = None
    passed: tuple[int, ...] = ()
    """The seats that have passed, in the order that they did."""


class Position(Struct, frozen=True, cache_hash=True):
    """Everything that anyone at the table can see."""

    players: tuple[Player, ...]
    hexes: tuple[Hex | None, ...]
    levels: tuple[int, ...]
    """How many temple levels are left, by their number."""
    auction: Auction | None = None
    revealed: tuple[str, ...] = ()
    turns_done: int = 0
    """Tile turns, of which a game has one for each tile."""
    scorers: tuple[int, ...] = ()
    """The seats with a scoring turn to come, the one in progress first."""
    drawer: int = 0
    """Whose tile turn it is, also while a volcano interrupts it."""
    tile: str | None = None
    """The tile that is waiting to be laid."""

    # The turn in progress
    phase: Phase = "lay"
    seat: int = 0
    points: int = 0
    dug: tuple[int, ...] = ()
    """A hex for each level raised and treasure lifted."""

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    @property
    def round(self) -> int:
        return self.turns_done // len(self.players) + 1

    @property
    def is_ending(self) -> bool:
        return self.turns_done == len(TILES)

    @property
    def laid(self) -> list[tuple[int, Hex]]:
        return [(at, hex_) for at, hex_ in enumerate(self.hexes) if hex_]

    @property
    def next_letter(self) -> str | None:
        return next((tile[0].upper() for tile in TILES if tile not in self.revealed), None)

    @property
    def volcanoes_unseen(self) -> int:
        return sum(tile not in self.revealed for tile in VOLCANOES)

    @property
    def scorings_left(self) -> int:
        """Count the scorings that have not begun, including the final one."""
        on_offer = sum(tile in VOLCANOES for tile in (self.auction.offer if self.auction else ()))
        final = 0 if self.is_ending else 1
        return self.volcanoes_unseen + on_offer + final

    def at(self, place: int) -> Hex:
        found = self.hexes[place]
        assert found is not None
        return found

    def clockwise(self, first: int) -> list[int]:
        return [(first + offset) % len(self.players) for offset in range(len(self.players))]


class Secrets(Struct, frozen=True):
    """The hidden piles of tiles and treasures, each listed top first."""

    stack: tuple[str, ...]
    pool: tuple[str, ...]
    buried: tuple[tuple[str, ...], ...]
    """The treasures buried on each hex."""


class State(Struct, frozen=True):
    position: Position
    secrets: Secrets


class View(Struct, frozen=True):
    """What one seat sees, which is the same for all. A spectator's seat is None."""

    position: Position
    seat: int | None = None
