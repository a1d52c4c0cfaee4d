from random import Random

import pytest
from msgspec.structs import replace

from engine.tikal import rules
from engine.tikal.components import TILES
from engine.tikal.computers import computer, prospects
from tests.harness.expeditions import dealt, exploring, ground, holding

LAST = {"revealed": tuple(TILES), "turns_done": len(TILES), "scorers": (0, 1)}


def chosen(state, seed=0):
    return computer.choose(rules.view(state, 0), "strong", Random(seed))


def test_it_swaps_to_complete_a_set():
    state = exploring(holding(jar=2, mask=1), holding(jar=1, idol=1), points=3, **LAST)
    assert chosen(state) == ("swap mask jar blue", "end")


def test_it_guards_a_high_temple_that_it_might_lose():
    state = exploring(B3=ground("temple", (2, 1), value=10), points=5)
    assert chosen(state)[0] == "guard B3"


def test_it_lifts_early_and_never_by_what_it_imagines_is_buried():
    state = exploring(holding(jar=2), B3=ground("treasure", (1, 0), buried=3), points=6)
    [steps] = {chosen(state, seed) for seed in range(6)}
    assert steps[-1] == "lift B3"


def test_it_knows_how_near_each_volcano_is():
    opening = dealt(4).position
    assert prospects.rounds_to_scorings(opening) == pytest.approx([7.5 / 4, 4.5, 7.0, 8.75])
    overdue = replace(opening, revealed=tuple(TILES)[:11])
    assert prospects.rounds_to_scorings(overdue)[0] == 0
