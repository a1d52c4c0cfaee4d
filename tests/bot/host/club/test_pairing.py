"""The pairing rules, for every field from 2 to 200 people."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from bot.host.club import fixtures
from bot.host.club.pairing import pair, sizes

SEATS = (2, 3, 4, 5)


def season(people, seats, rounds):
    """Pair a season, and give each round's order of standing, earlier tables and own tables."""
    rng, past, points = Random(people), [], Counter()
    for _ in range(rounds):
        field = sorted(rng.sample(range(people), people), key=lambda person: -points[person])
        tables = pair(field, seats, past, rng)
        yield field, list(past), tables
        past += tables
        for table in tables:
            points.update(dict(zip(rng.sample(table, len(table)), range(seats + 1), strict=False)))


def meetings(tables):
    return Counter(frozenset(two) for table in tables for two in combinations(table, 2))


def at_smallest(tables):
    smallest = min(map(len, tables))
    return Counter(who for table in tables if len(table) == smallest for who in table)


def repeats(tables, met):
    return sum(met[two] for two in meetings(tables))


@pytest.mark.parametrize("seats", SEATS)
def test_tables_are_as_full_as_can_be_and_differ_by_one_seat_at_most(seats):
    for people in range(2, 201):
        found = sizes(people, seats)
        assert (sum(found), min(found) >= 2, max(found) - min(found) <= 1) == (people, True, True)
        if seats == 2:
            assert found.count(3) == people % 2
        else:
            assert max(found) <= seats
            assert (len(found) - 1) * seats < people


def test_nine_people_make_three_tables_of_three():
    assert sizes(9, 4) == [3, 3, 3]


def test_everyone_sits_once_and_with_nobody_met_like_sits_with_like():
    for people in range(2, 201):
        seats = SEATS[people % 4]
        [(field, _, tables)] = season(people, seats, 1)
        assert [len(table) for table in tables] == sizes(people, seats)
        in_order = [who for table in tables for who in sorted(table, key=field.index)]
        assert in_order == field


@pytest.mark.parametrize("people", [*range(2, 14), 17, 24, 41, 98, 200])
def test_no_swap_would_spare_a_repeat_meeting(people):
    for seats in SEATS if people < 50 else [SEATS[people % 3 + 1]]:
        *_, (field, past, tables) = season(people, seats, 4)
        met, odd = meetings(past), at_smallest(past)
        assert sorted(who for table in tables for who in table) == sorted(field)
        for one, other in combinations([set(table) for table in tables], 2):
            now = repeats([one, other], met)
            # A swap between tables of two sizes must keep the odd one going round.
            swaps = [
                {a, b}
                for a in one
                for b in other
                if now and (len(one) == len(other) or odd[a] == odd[b])
            ]
            assert all(repeats([one ^ swap, other ^ swap], met) >= now for swap in swaps)


@pytest.mark.parametrize(
    ("people", "seats", "rounds"), [(9, 3, 4), (16, 4, 3), (8, 2, 5), (60, 4, 6)]
)
def test_nobody_meets_twice_where_the_numbers_allow(people, seats, rounds):
    *_, (_, past, tables) = season(people, seats, rounds)
    assert max(meetings([*past, *tables]).values()) == 1


def test_later_rounds_keep_like_standing_together():
    *_, (field, _, tables) = season(100, 4, 5)
    spreads = [max(map(field.index, table)) - min(map(field.index, table)) for table in tables]
    assert sum(spreads) / len(spreads) < 10  # By lot it would be 60.


@pytest.mark.parametrize("seats", SEATS)
def test_a_fixed_table_gives_everyone_every_seat_about_as_often(seats):
    *_, (_, past, tables) = season(seats, seats, 2 * seats)
    had = Counter(place for table in [*past, *tables] for place in enumerate(table))
    assert (len(had), max(had.values()) <= 3) == (seats * seats, True)


def test_in_a_large_field_nobody_sits_early_or_late_throughout():
    *_, (field, past, tables) = season(60, 4, 8)
    for who in field:
        had = [table.index(who) for table in [*past, *tables] if who in table]
        assert abs(sum(had) / 8 - 1.5) <= 0.5


@pytest.mark.parametrize("people", [5, 7, 9, 10, 11, 13, 22, 37])
def test_the_larger_or_smaller_table_goes_round(people):
    for seats in SEATS:
        for _, past, tables in season(people, seats, 6):
            had = at_smallest([*past, *tables])
            counts = [had[who] for who in range(people)]
            assert max(counts) - min(counts) <= 1


@pytest.mark.parametrize(
    ("people", "seats", "games"),
    [
        (2, 4, 3),
        (3, 2, 3),
        (5, 2, 4),
        (7, 3, 3),
        (8, 2, 7),
        (9, 3, 4),
        (12, 4, 4),
        (13, 4, 4),
        (11, 4, 3),
        (12, 3, 3),
        (23, 5, 4),
        (40, 4, 8),
    ],
)
def test_a_league_is_as_even_as_the_numbers_allow(people, seats, games):
    tables = fixtures.draw(range(people), seats, games, Random(0))
    assert all(len(set(table)) == len(table) for table in tables)
    assert Counter(who for table in tables for who in table) == dict.fromkeys(range(people), games)
    met, odd = meetings(tables), at_smallest(tables)
    had = Counter(place for table in tables for place in enumerate(table))
    for counts in (
        [met[frozenset(two)] for two in combinations(range(people), 2)],
        [odd[who] for who in range(people)],
        *([had[seat, who] for seat in range(min(map(len, tables)))] for who in range(people)),
    ):
        assert max(counts) - min(counts) <= 1
