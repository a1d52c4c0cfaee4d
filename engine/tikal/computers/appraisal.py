"""What a position is likely to bring a player over the scorings to come, less what others get."""

from functools import lru_cache

from engine.tikal import paths
from engine.tikal.components import SET_POINTS, TILES
from engine.tikal.state import Hex, Position

_RIVALRY = 0.7
"""How much the others' points count against one's own, shared among them."""
_SETS_TO_COME = (0, 1.7, 3.7, 6)
_FIGURE = 0.25
_CAMP = 0.2
"""For each point of temple value or buried treasure that a camp brings one action point nearer."""
_FAR = 12


def tile_worth(tile: str) -> float:
    terrain, _, number = TILES[tile]
    return {"temple": number, "treasure": 1.5 * number, "volcano": 2}.get(terrain, 1)


def worth(position: Position, seat: int) -> float:
    later, rivals = position.scorings_left, position.clockwise(seat)[1:]
    weights = {other: -_RIVALRY / len(rivals) for other in rivals} | {seat: 1}
    temples = [hex_ for hex_ in position.hexes if hex_ and hex_.value]
    total = 0.0
    for other, weight in weights.items():
        treasures, scores_now = position.players[other].treasures, other in position.scorers
        held = sum(temple.value * _grip(temple, other) for temple in temples)
        total += weight * later * (held + sum(_SETS_TO_COME[count] for count in treasures))
        if scores_now:
            sure = (
                sum(temple.value for temple in temples if temple.holder == other)
                if other == seat
                else held
            )
            total += weight * (sure + sum(SET_POINTS[count] for count in treasures))
    if later:
        spare = (
            sum(hex_.figures(seat) for hex_ in position.hexes if hex_)
            + position.players[seat].workers
        )
        total += _FIGURE * later * (spare + position.players[seat].leader)
        total += _CAMP * _nearness(position, seat) * (later - 0.7) / 3
    return total


@lru_cache(maxsize=8192)
def _grip(temple: Hex, seat: int) -> float:
    """Estimate the seat's chance of scoring a temple, given a turn just before each scores."""
    if temple.guard is not None:
        return temple.guard == seat
    rival = max(temple.strength(other) for other in range(len(temple.workers)) if other != seat)
    lead = temple.strength(seat) - rival
    if not temple.strength(seat):
        return 0
    return min(0.8, 0.55 + 0.08 * lead) if lead > 0 else max(0.05, 0.35 + 0.12 * lead)


def _nearness(position: Position, seat: int) -> float:
    """Rate how near the seat's camps are to temples, treasures and vacant hexes."""
    camps = paths.camps(position, seat)
    costs = paths.costs(paths.layout(position), camps, camps[0])
    total = 0.0
    for at, cost in costs.items():
        terrain = position.at(at).terrain
        open_sides = sum(
            neighbour is not None and not position.hexes[neighbour]
            for neighbour in paths.NEIGHBOURS[at]
        )
        prize = {"temple": 4, "treasure": 3}.get(terrain, 0) + open_sides
        total += prize * max(0, _FAR - cost)
    return total
