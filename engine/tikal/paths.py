"""Which hexes touch, what a border costs, and the cheapest way from one hex to another."""

import heapq
from collections.abc import Mapping
from functools import lru_cache

from engine.tikal.components import BASE, HEXES, ROW_LENGTH, ROWS, TRANSFER
from engine.tikal.state import Position

Layout = tuple[tuple[int, ...] | None, ...]
"""The stones of each hex that a figure may enter."""


def _neighbours(place: int) -> tuple[int | None, ...]:
    """Return a hex's six neighbours, clockwise from the east, with None for off the map.

    Rows B, D, F and H stand half a hex to the left.
    """
    row, number = divmod(place, ROW_LENGTH)
    right = 1 - row % 2
    steps = ((0, 1), (1, right), (1, right - 1), (0, -1), (-1, right - 1), (-1, right))
    return tuple(
        (row + down) * ROW_LENGTH + number + across
        if 0 <= row + down < len(ROWS) and 0 <= number + across < ROW_LENGTH
        else None
        for down, across in steps
    )


NEIGHBOURS = tuple(map(_neighbours, range(len(HEXES))))


def layout(position: Position) -> Layout:
    return tuple(
        hex_.stones if hex_ and hex_.terrain != "volcano" else None for hex_ in position.hexes
    )


def borders(ground: Layout, place: int, stones: tuple[int, ...]) -> dict[int, int]:
    """Return the cost of crossing to each neighbour of a tile with these stones, omitting walls."""
    return {
        other: cost
        for edge, other in enumerate(NEIGHBOURS[place])
        if other is not None
        and (facing := ground[other])
        and (cost := stones[edge] + facing[(edge + 3) % 6])
    }


def camps(position: Position, seat: int) -> tuple[int, ...]:
    """Return the hexes of the base camp and of the seat's own camps."""
    return (BASE, *(at for at, hex_ in enumerate(position.hexes) if hex_ and hex_.camp == seat))


@lru_cache(maxsize=64)
def _all_borders(ground: Layout) -> dict[int, dict[int, int]]:
    return {place: borders(ground, place, stones) for place, stones in enumerate(ground) if stones}


@lru_cache(maxsize=4096)
def costs(ground: Layout, own_camps: tuple[int, ...], start: int) -> Mapping[int, int]:
    """Return the least cost to each reachable hex, by walking and by transfers between camps."""
    found: dict[int, int] = {}
    frontier, ways_from = [(0, start)], _all_borders(ground)
    while frontier:
        cost, place = heapq.heappop(frontier)
        if place not in found:
            found[place] = cost
            onward = ways_from.get(place, {})
            if place in own_camps:
                onward = onward | dict.fromkeys(own_camps, TRANSFER)
            for other, more in onward.items():
                if other not in found:
                    heapq.heappush(frontier, (cost + more, other))
    return found
