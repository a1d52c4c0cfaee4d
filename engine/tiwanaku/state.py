"""A game in progress: a public position, and the scenario kept apart from it."""

from typing import Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType

from engine.tiwanaku.components import ROWS, STARTING_SCORE, TERRAINS, Grid, grid

Phase: TypeAlias = Literal["choose", "divining", "offer", "done", "last guess", "over"]


class Player(Struct, frozen=True):
    stock: int
    """Pawns off the grid."""
    pawns: tuple[int, ...] = ()
    tracks: tuple[int, ...] = (0,) * len(TERRAINS)
    tokens: tuple[int, ...] = ()
    explored: int = 0
    divined: int = 0
    missed: int = 0
    offered: int = 0
    is_out: bool = False

    @property
    def score(self) -> int:
        return STARTING_SCORE + self.explored + self.divined - self.missed + self.offered


class Position(Struct, frozen=True):
    """Everything that anyone at the table can see."""

    players: tuple[Player, ...]
    terrain: tuple[str | None, ...]
    crops: tuple[int | None, ...]
    reserve: tuple[int, ...]
    """The hidden cells, by terrain."""
    top: int
    round: int = 1
    seat: int = 0
    phase: Phase = "choose"
    has_seen: bool = False
    """This turn has revealed something."""
    solution: tuple[int, ...] = ()
    """Empty until the game is over."""
    par: int | UnsetType = UNSET
    """The score that a lone player must beat."""

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    @property
    def grid(self) -> Grid:
        return grid(len(self.terrain) // ROWS)

    @property
    def winners(self) -> tuple[int, ...]:
        """Return the seats that would win if the game ended on these scores."""
        best = max(player.score for player in self.players)
        if self.par is not UNSET and best <= self.par:
            return ()
        return tuple(seat for seat, player in enumerate(self.players) if player.score == best)

    def pawn_at(self, cell: int) -> int | None:
        return next(
            (seat for seat, player in enumerate(self.players) if cell in player.pawns), None
        )


class State(Struct, frozen=True):
    position: Position
    terrain: str
    crops: tuple[int, ...]
    """`terrain` and `crops` hold the whole scenario, including the hidden cells."""


class View(Struct, frozen=True, omit_defaults=True):
    """What one seat sees. A spectator's seat is None."""

    position: Position
    seat: int | None = None
    marks: tuple[tuple[str, str], ...] = ()
    """That seat's pencil marks, by cell. They are no part of the game."""
