from fractions import Fraction

import pytest

from bot.host.club import standings
from bot.store.queries.seasons import Entrant, Finish, Pairing, Season


@pytest.mark.parametrize(
    ("table", "points", "shares"),
    [
        (
            [(1, 80), (2, 60), (3, 40), (4, 20)],
            [1, Fraction(2, 3), Fraction(1, 3), 0],
            [1, 0.75, 0.5, 0.25],
        ),
        ([(3, 10), (1, 40), (2, 30)], [0, 1, 0.5], [0.25, 1, 0.75]),
        ([(1, 50), (2, 50)], [1, 0], [1, 1]),
        ([(1, 8), (2, 4), (2, 4), (4, -3)], [1, 0.5, 0.5, 0], [1, 0.5, 0.5, 0]),
        ([(1, 0), (2, -9)], [1, 0], [1, 1]),
        ([(1, -2), (2, -9)], [1, 0], [1, 1]),
        ([(1, 90, True), (2, 60), (3, 30)], [0, 1, 0.5], [0, 1, 0.5]),
        ([(1, 0, True), (1, 0, True)], [0, 0], [0, 0]),
    ],
)
def test_what_a_game_is_worth(table, points, shares):
    earned = list(standings.earned([Finish(*finish) for finish in table]))
    assert ([award.points for award in earned], [award.share for award in earned]) == (
        points,
        shares,
    )


def test_ties_go_to_the_share_and_only_then_are_places_shared():
    games = [(0, 1, 100, 90), (2, 3, 50, 20), (4, 5, 10, 4)]
    pairings = [
        Pairing(1, n, (one, other), finishes=(Finish(1, high), Finish(2, low)))
        for n, (one, other, high, low) in enumerate(games, 1)
    ]
    entrants = tuple(Entrant(n + 1, name) for n, name in enumerate("abcdef"))
    season = Season(1, 1, 1, 1, "tikal", "S", 1, "daily", 2, {}, "finished", 1, entrants, pairings)
    found = [(row.place, row.entrant.name) for row in standings.of(season)]
    assert found == [(1, "a"), (1, "c"), (1, "e"), (4, "b"), (5, "d"), (5, "f")]
