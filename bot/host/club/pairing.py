"""Who plays whom in a round, and in which seats."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate, combinations, pairwise, permutations
from random import Random

_EFFORT = 30_000
"""Divided by the square of the field, it is how many more starts are tried to avoid a repeat."""


def sizes(people: int, seats: int) -> list[int]:
    """Return the sizes of a round's tables, as full as can be and with nobody alone.

    So an odd field that plays in pairs gets one table of three.
    """
    tables = min(math.ceil(people / seats), people // 2)
    if not tables:
        return []
    size, larger_tables = divmod(people, tables)
    return [size + 1] * larger_tables + [size] * (tables - larger_tables)


def pair(
    field: Sequence[int], seats: int, past: Sequence[Sequence[int]], rng: Random
) -> list[tuple[int, ...]]:
    """Divide the field into tables, each listing its people by seat, as those in `past` do.

    `field` is in order of standing. The first aim is that the larger or smaller table goes round,
    the second is the fewest repeat meetings, and the last is the least distance in the standings.
    """
    count, rank = len(field), {who: n for n, who in enumerate(field)}
    repeat = seats * count * count  # More than all the distances of a round together.
    cost = [[abs(one - other) for other in range(count)] for one in range(count)]
    for table in past:
        for one, other in combinations([rank[who] for who in table if who in rank], 2):
            cost[one][other] += repeat
            cost[other][one] += repeat

    def total(tables: list[list[int]]) -> int:
        return sum(cost[one][other] for group in tables for one, other in combinations(group, 2))

    order, bounds = list(range(count)), list(pairwise([0, *accumulate(sizes(count, seats))]))
    unfair = sum(map(sum, cost)) + 1  # More than everything else together.
    had_odd: Counter[int] = Counter()
    for table in past:
        had_odd.update(dict.fromkeys(table, abs(len(table) - seats)))
    oddity = [
        [unfair * had_odd[who] * abs(end - begin - seats) for who in field] for begin, end in bounds
    ]
    best = _improved([order[begin:end] for begin, end in bounds], cost, oddity)
    for _ in range(min(200, _EFFORT // count**2)):
        if total(best) < repeat:
            break
        rng.shuffle(order)
        again = _improved([order[begin:end] for begin, end in bounds], cost, oddity)
        best = min(best, again, key=total)

    had = defaultdict(list)
    for table in past:
        for seat, who in enumerate(table):
            had[who].append(seat / (len(table) - 1))
    return [_seated([field[n] for n in group], had, rng) for group in sorted(best, key=min)]


def _improved(
    tables: list[list[int]], cost: list[list[int]], oddity: list[list[int]]
) -> list[list[int]]:
    """Swap two people for as long as that lowers the cost.

    `cost` is for each two people who meet, and `oddity` is for each person at each table.
    """

    def against(number: int) -> list[int]:
        rows = [oddity[number], *(cost[who] for who in tables[number])]
        return list(map(sum, zip(*rows, strict=True)))

    at = [n for _, n in sorted((who, n) for n, table in enumerate(tables) for who in table)]
    loads, has_swapped = [against(number) for number in range(len(tables))], True
    while has_swapped:
        has_swapped = False
        for one, own in enumerate(cost):
            here = loads[at[one]]
            change, other = min(
                (loads[n][one] + here[who] - 2 * own[who] - here[one] - loads[n][who], who)
                if n != at[one]
                else (0, who)
                for who, n in enumerate(at)
            )
            if change < 0:
                for leaving, coming in ((one, other), (other, one)):
                    table = tables[at[leaving]]
                    table[table.index(leaving)] = coming
                    loads[at[leaving]] = against(at[leaving])
                at[one], at[other], has_swapped = at[other], at[one], True
    return tables


def _seated(people: list[int], had: dict[int, list[float]], rng: Random) -> tuple[int, ...]:
    """Order a table's people so that over the season each gets every seat, and none is favoured.

    A seat is a number from 0 for first to 1 for last, so each person should average a half.
    """

    def unfairness(who: int, seat: float) -> float:
        return had[who].count(seat) + (sum(earlier - 0.5 for earlier in had[who]) + seat - 0.5) ** 2

    rng.shuffle(people)
    seats = [n / (len(people) - 1) for n in range(len(people))]
    costs = {who: [unfairness(who, seat) for seat in seats] for who in people}
    return min(
        permutations(people), key=lambda order: sum(costs[who][n] for n, who in enumerate(order))
    )
