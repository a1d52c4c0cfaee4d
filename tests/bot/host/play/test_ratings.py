"""Pairwise Elo."""

import pytest

from bot.host.play import ratings


def test_elo_is_zero_sum_and_pays_more_for_an_upset():
    assert ratings.changes({1: 1000, 2: 1000}, {1: (True, 50), 2: (False, 50)}) == {1: 16, 2: -16}
    assert ratings.changes({1: 1000, 2: 1000}, {1: (True, 50), 2: (True, 50)}) == {1: 0, 2: 0}
    assert ratings.changes({1: 1000}, {1: (True, 50)}) == {}
    moved = ratings.changes({1: 800, 2: 1000, 3: 1200}, {n: (n == 1, -n) for n in (1, 2, 3)})
    assert (sum(moved.values()), moved[1]) == pytest.approx((0, 26.7), abs=0.05)
