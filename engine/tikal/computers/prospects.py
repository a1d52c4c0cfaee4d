"""How the strong computer judges a turn: what it brings at each scoring, less what rivals get."""

from functools import lru_cache
from statistics import mean

from engine.tikal import paths
from engine.tikal.components import COPIES, MOST_DIGS, SET_POINTS, TILES, VOLCANOES
from engine.tikal.state import Hex, Position

_RIVALRY = 0.7
"""How much the others' points count against one's own, shared among them."""
_SETS_TO_COME = (0, 1.35, 3.4, 6)
"""A single or a pair may yet grow."""
_FADING = 0.8
"""The part of a hold on a temple that outlasts a round."""
_LASTING = 0.45
"""The part that never fades."""
_FIGURE = 0.2
"""For each scoring to come."""
_LEADER, _ON_THE_MAP = 4, 1.1
"""Both are in workers still in stock."""
_DIGGER = 0.3
"""Of a lift's worth, for each figure that stands ready to make one."""
_GUARD_IN_STOCK = 1.0
"""For each scoring after the next, as a higher temple may turn up."""
_CAMP = 0.2 / 12
"""For each turn left, and each point of prize that a camp brings one action point nearer."""
_PRIZES = {"temple": 5, "treasure": 3, "vacant": 2}
_FAR = 10
_LIFT = 1.55
"""A treasure is worth more than it scores: it can be swapped, and no rival gets it."""


def rounds_to_scorings(position: Position) -> list[float]:
    """Until each that has not begun. A volcano lies somewhere among the tiles of its letter."""
    unseen = [it for it in TILES if it not in position.revealed]
    offered = list(filter(None, position.auction.offer if position.auction else ()))
    tiles = [1.0 for it in offered if it in VOLCANOES]
    for volcano in (it for it in unseen if it in VOLCANOES):
        tiles.append(len(offered) + mean(n for n, it in enumerate(unseen) if it[0] == volcano[0]))
    if not position.is_ending:
        tiles.append(len(offered) + len(unseen))
    return [it / len(position.players) for it in tiles]


@lru_cache(maxsize=8192)
def _hold(temple: Hex, seat: int) -> float:
    """The chance of scoring it soon, given that each player gets a turn just before they score."""
    rival = max(temple.strength(other) for other in range(len(temple.workers)) if other != seat)
    lead = temple.strength(seat) - rival
    if not temple.strength(seat):
        return 0
    return min(0.95, 0.65 + 0.08 * lead) if lead > 0 else max(0.03, 0.45 + 0.13 * lead)


class Prospects:
    """Those of the player to move, for any position later in the same turn."""

    def __init__(self, position: Position) -> None:
        seat, *rivals = position.clockwise(position.seat)
        rounds = rounds_to_scorings(position)
        self._seat, self._later = seat, len(rounds)
        self._weights = {seat: 1} | {it: -_RIVALRY / len(rivals) for it in rivals}
        self._held = sum(_LASTING + (1 - _LASTING) * _FADING**it for it in rounds)
        """How many scorings a hold on an unguarded temple is good for."""
        self._turns_left = rounds[-1] + len(rounds) if rounds else 0
        self._scorers = position.scorers
        self._temples: dict[Hex, float] = {}
        self._lift = self._mean_lift(position) * _LIFT

    def worth(self, position: Position, lifted: int) -> float:
        """`lifted` counts treasures that are not in the position, since they are yet unseen."""
        total = lifted * self._lift + sum(
            weight * sum(self._set(seat, count) for count in position.players[seat].treasures)
            for seat, weight in self._weights.items()
        )
        player, figures, diggers = position.player, 0.0, 0
        for _, it in position.laid:
            leader = _LEADER if self._seat in it.leaders else 0
            figures += _ON_THE_MAP * (it.workers[self._seat] + leader)
            diggers += min(it.buried, MOST_DIGS, it.figures(self._seat))
            if it.value:
                if it not in self._temples:
                    self._temples[it] = self._temple(it)
                total += self._temples[it]
        if self._later:
            total += _FIGURE * self._later * (figures + player.workers + _LEADER * player.leader)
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
            for _ in range(COPIES - sum(it.treasures[kind] for it in position.players))
        ]
        return mean(gains or [0])

    def _temple(self, it: Hex) -> float:
        total = 0.0
        for seat, weight in self._weights.items():
            is_scoring = seat in self._scorers
            if it.guard is not None:
                times = float(self._later + is_scoring) if it.guard == seat else 0.0
            else:
                now = it.holder == seat if seat == self._seat else _hold(it, seat)
                times = _hold(it, seat) * self._held
                if is_scoring:
                    times += now
            total += weight * times
        return total * it.value


def _nearness(position: Position) -> float:
    """Of the player's camps to all that is worth going to, vacant hexes included."""
    camps, total = paths.camps(position, position.seat), 0.0
    for at, cost in paths.costs(paths.layout(position), camps, camps[0]).items():
        it = position.at(at)
        open_sides = sum(n is not None and not position.hexes[n] for n in paths.NEIGHBOURS[at])
        # What this turn can change is left out, or guarding a temple would count as losing it.
        prize = _PRIZES.get(it.terrain, 0) if it.guard in (None, position.seat) else 0
        total += (prize + _PRIZES["vacant"] * open_sides) * max(0, _FAR - cost)
    return total
