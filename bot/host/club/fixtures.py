"""Drawing all of a league's games at once."""

import math
from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from itertools import accumulate, combinations, cycle, islice, pairwise, permutations
from random import Random

from bot.host.club.pairing import sizes

_LEAST_TRIES, _TRIES_A_SEAT = 300_000, 30
_AT_RANDOM = 4
"""One try in this many may move anyone."""
_WARMTH = 0.4
"""How readily a swap that makes the meetings less even is taken, to get out of a dead end."""


def draw(field: Sequence[int], seats: int, games: int, rng: Random) -> list[tuple[int, ...]]:
    """Give everyone that many games, each listing its people by seat, in a good order to play."""
    people = rng.sample(field, len(field))
    places = list(islice(cycle(people), len(people) * games))
    bounds = pairwise([0, *accumulate(sizes(len(places), min(seats, len(people))))])
    # Dealing them round gives the larger or smaller tables to as many different people as can be.
    tables = [places[begin:end] for begin, end in bounds]
    _even_out_meetings(tables, people, rng)
    _even_out_seats(tables)
    return _in_waves(tables)


def _even_out_meetings(tables: list[list[int]], people: Sequence[int], rng: Random) -> None:
    """Swap people between tables of one size, to lower the sum of the squares of their meetings."""
    met = {who: Counter[int]() for who in people}
    for table in tables:
        for one, other in permutations(table, 2):
            met[one][other] += 1
    meetings = [met[one][other] for one, other in combinations(people, 2)]
    each, extra = divmod(sum(meetings), len(meetings))
    most = each + 1 if extra else each
    best_possible = extra * (each + 1) ** 2 + (len(meetings) - extra) * each**2
    excess = least_excess = sum(count**2 for count in meetings) - best_possible
    best = [table.copy() for table in tables]

    def move(leaving: int, coming: int, table: list[int]) -> int:
        """Put one person in another's place, and return the change in the sum of squares."""
        change = 0
        for other in table:
            if other != leaving:
                change += 2 * (met[coming][other] - met[leaving][other] + 1)
                met[leaving][other] = met[other][leaving] = met[leaving][other] - 1
                met[coming][other] = met[other][coming] = met[coming][other] + 1
        table[table.index(leaving)] = coming
        return change

    tries = _LEAST_TRIES + _TRIES_A_SEAT * sum(map(len, tables))
    for tried in range(tries if len(people) > len(tables[0]) else 0):
        if excess == 0:
            return
        one = rng.choice(here := rng.choice(tables))
        # Most of the tries go to people who meet someone at their table too often.
        if tried % _AT_RANDOM and all(met[one][rival] <= most for rival in here):
            continue
        other = rng.choice(there := rng.choice(tables))
        if len(here) != len(there) or one in there or other in here:
            continue
        change = move(one, other, here) + move(other, one, there)
        if change > 0 and rng.random() >= math.exp(-change / _WARMTH):
            move(one, other, there)
            move(other, one, here)
            continue
        excess += change
        if excess < least_excess and tried > tries // 2:  # Copying is too slow to do throughout.
            best, least_excess = [table.copy() for table in tables], excess
    if least_excess < excess:
        tables[:] = best


def _even_out_seats(tables: list[list[int]]) -> None:
    """Reorder the tables until nobody has one seat twice more than another, where that can be."""
    had: dict[int, Counter[int]] = defaultdict(Counter)
    tables_of = defaultdict(list)
    for table in tables:
        for seat, who in enumerate(table):
            had[who][seat] += 1
            tables_of[who].append(table)

    def pass_on(giver: int, often: int, seldom: int) -> bool:
        """Find a chain of swaps of the two seats that ends with someone who needs the first."""
        chains: dict[int, list[list[int]]] = {giver: []}
        waiting = deque([giver])
        while waiting:
            who = waiting.popleft()
            if who != giver and had[who][seldom] > had[who][often]:
                for table in chains[who]:
                    table[often], table[seldom] = table[seldom], table[often]
                had[giver].update({often: -1, seldom: 1})
                had[who].update({often: 1, seldom: -1})
                return True
            for table in tables_of[who]:
                is_usable = len(table) > max(often, seldom) and table[often] == who
                if is_usable and table[seldom] not in chains:
                    chains[table[seldom]] = [*chains[who], table]
                    waiting.append(table[seldom])
        return False

    has_changed = True
    while has_changed:
        has_changed = False
        for who, counts in had.items():
            for often, seldom in permutations(range(max(map(len, tables_of[who]))), 2):
                if counts[often] - counts[seldom] > 1 and pass_on(who, often, seldom):
                    has_changed = True


def _in_waves(tables: list[list[int]]) -> list[tuple[int, ...]]:
    """Order the games so that those which share no player come together, and can open together."""
    ordered = []
    while tables:
        busy: set[int] = set()
        later = []
        for table in tables:
            if busy.isdisjoint(table):
                ordered.append(tuple(table))
                busy.update(table)
            else:
                later.append(table)
        tables = later
    return ordered
