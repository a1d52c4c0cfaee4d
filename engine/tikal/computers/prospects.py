"""How a computer judges a turn: what it brings at each scoring, less what rivals get."""

from functools import lru_cache
from statistics import mean

from engine.tikal import paths
from engine.tikal.components import COPIES, MOST_DIGS, SET_POINTS, TILES, VOLCANOES
from engine.tikal.state import Hex, Position

_RIVALRY = 0.7
"""How much the others' points count against one's own, shared among them."""
_SETS_TO_COME = (0, 1.35, 3.4, 6)
"""The worth of holding 0 to 3 of a kind, given that a single or a pair may yet grow."""
_FADING = 0.8
"""The part of a hold on a temple that outlasts a round."""
_LASTING = 0.45
"""The part that never fades."""
_FIGURE = 0.2
"""The worth of a figure, for each scoring to come."""
_LEADER, _ON_THE_MAP = 4, 1.1
"""The worth of the leader, and of a figure on the map, as multiples of a worker in stock."""
_DIGGER = 0.3
"""The share of a lift's worth credited for each figure that stands ready to make one."""
_GUARD_IN_STOCK = 1.0
"""An unused guard's worth for each scoring after the next, as a higher temple may turn up."""
_CAMP = 0.2 / 12
"""For each turn left, and each point of prize that a camp brings one action point nearer."""
_PRIZES = {"temple": 5, "treasure": 3, "vacant": 2}
_FAR = 10
_LIFT = 1.55
"""A treasure is worth more than it scores: it can be swapped, and no rival gets it."""


def tile_worth(tile: str) -> float:
    """Estimate what a tile in the auction is worth to whoever lays it."""
    terrain, _, number = TILES[tile]
    return {"temple": number, "treasure": 1.5 * number, "volcano": 2}.get(terrain, 1)


def rounds_to_scorings(position: Position) -> list[float]:
    """Estimate the number of rounds until each scoring that has not begun.

    An unseen volcano is assumed to lie in the middle of the unseen tiles of its letter.
    """
    unseen = [tile for tile in TILES if tile not in position.revealed]
    offered = list(filter(None, position.auction.offer if position.auction else ()))
    tiles = [1.0 for tile in offered if tile in VOLCANOES]
    for volcano in (tile for tile in unseen if tile in VOLCANOES):
        tiles.append(
            len(offered) + mean(index for index, tile in enumerate(unseen) if tile[0] == volcano[0])
        )
    if not position.is_ending:
        tiles.append(len(offered) + len(unseen))
    return [count / len(position.players) for count in tiles]


@lru_cache(maxsize=8192)
def _hold(temple: Hex, seat: int) -> float:
    """Estimate the seat's chance of scoring a temple soon, given a turn just before each scores."""
    rival = max(temple.strength(other) for other in range(len(temple.workers)) if other != seat)
    lead = temple.strength(seat) - rival
    if not temple.strength(seat):
        return 0
    return min(0.95, 0.65 + 0.08 * lead) if lead > 0 else max(0.03, 0.45 + 0.13 * lead)


class Prospects:
    """An evaluator for the player to move, valid for any position later in the same turn."""

    def __init__(self, position: Position) -> None:
        seat, *rivals = position.clockwise(position.seat)
        rounds = rounds_to_scorings(position)
        self._seat, self._later = seat, len(rounds)
        self._weights = {seat: 1} | {rival: -_RIVALRY / len(rivals) for rival in rivals}
        self._held = sum(_LASTING + (1 - _LASTING) * _FADING**wait for wait in rounds)
        """How many scorings a hold on an unguarded temple is good for."""
        self._turns_left = rounds[-1] + len(rounds) if rounds else 0
        self._scorers = position.scorers
        self._temples: dict[Hex, float] = {}
        self._lift = self._mean_lift(position) * _LIFT

    def worth(self, position: Position, lifted: int = 0) -> float:
        """Estimate what a position is worth to the player.

        `lifted` counts treasures lifted this turn that the position omits, as they are unseen.
        """
        total = lifted * self._lift + sum(
            weight * sum(self._set(seat, count) for count in position.players[seat].treasures)
            for seat, weight in self._weights.items()
        )
        player, figures, diggers = position.player, 0.0, 0
        for _, hex_ in position.laid:
            leader = _LEADER if self._seat in hex_.leaders else 0
            figures += _ON_THE_MAP * (hex_.workers[self._seat] + leader)
            diggers += min(hex_.buried, MOST_DIGS, hex_.figures(self._seat))
            if hex_.value:
                if hex_ not in self._temples:
                    self._temples[hex_] = self._temple(hex_)
                total += self._temples[hex_]
        if self._later:
            spare_leader = _LEADER if player.leader else 0
            total += _FIGURE * self._later * (figures + player.workers + spare_leader)
            total += _DIGGER * diggers * self._lift
            total += _GUARD_IN_STOCK * player.guards * (self._later - 1)
            total += _CAMP * _nearness(position) * self._turns_left
        return total

    def _set(self, seat: int, count: int) -> float:
        potential = _SETS_TO_COME[count] if self._later > 1 else SET_POINTS[count]
        scored_now = SET_POINTS[count] if seat in self._scorers else 0
        return self._later * potential + scored_now

    def _mean_lift(self, position: Position) -> float:
        gains = [
            self._set(self._seat, own + 1) - self._set(self._seat, own)
            for kind, own in enumerate(position.player.treasures)
            for _ in range(COPIES - sum(player.treasures[kind] for player in position.players))
        ]
        return mean(gains or [0])

    def _temple(self, temple: Hex) -> float:
        total = 0.0
        for seat, weight in self._weights.items():
            is_scoring = seat in self._scorers
            if temple.guard is not None:
                scorings = self._later + 1 if is_scoring else self._later
                times = float(scorings) if temple.guard == seat else 0.0
            else:
                now = temple.holder == seat if seat == self._seat else _hold(temple, seat)
                times = _hold(temple, seat) * self._held
                if is_scoring:
                    times += now
            total += weight * times
        return total * temple.value


def _nearness(position: Position) -> float:
    """Rate how near the player's camps are to temples, treasures and vacant hexes."""
    camps, total = paths.camps(position, position.seat), 0.0
    for at, cost in paths.costs(paths.layout(position), camps, camps[0]).items():
        hex_ = position.at(at)
        open_sides = sum(
            neighbour is not None and not position.hexes[neighbour]
            for neighbour in paths.NEIGHBOURS[at]
        )
        # What this turn can change is left out, or guarding a temple would count as losing it.
        prize = _PRIZES.get(hex_.terrain, 0) if hex_.guard in (None, position.seat) else 0
        total += (prize + _PRIZES["vacant"] * open_sides) * max(0, _FAR - cost)
    return total
