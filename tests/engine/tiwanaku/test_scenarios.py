import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from engine.game import InvalidSetup
from engine.tiwanaku import rules, scenarios
from engine.tiwanaku.components import CLUES, CROP_TILES, LONG, SHORT, TERRAIN_TILES
from engine.tiwanaku.setup import scenario_of
from engine.tiwanaku.solver import Puzzle
from tests.benchmarks.scenarios import low_share

FIXTURES = json.loads((Path(__file__).parents[2] / "fixtures" / "scenarios.json").read_text())


def setup_of(fixture):
    return rules.load_setup(json.dumps(fixture).encode())


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda case: case["name"])
def test_the_solver_counts_the_fixtures_solutions(fixture):
    puzzle = Puzzle.of("".join(fixture["terrain"]))
    assert puzzle.count({}) == fixture["solutions_without_clues"]
    if "crops" in fixture:
        _, crops, clues = scenario_of(setup_of(fixture))
        assert (
            puzzle.count({cell: crops[cell] for cell in clues}) == fixture["solutions_with_clues"]
        )


@pytest.mark.parametrize(("columns", "count"), [(SHORT, 30), (LONG, 12)])
def test_w1_1_and_6_fresh_scenarios_are_lawful_in_the_box_and_settled_by_deduction(columns, count):
    made = [scenarios.make(columns, Random(seed)) for seed in range(count)]
    for scenario in made:
        terrain, crops, clues = scenario
        assert (len(terrain), scenarios.flaw(scenario)) == (5 * columns, None)
        assert Counter(terrain) <= Counter(TERRAIN_TILES)
        assert Counter(crops) <= Counter(CROP_TILES)
        assert len(clues) in CLUES[columns]
        deduced = Puzzle.of(terrain).deduce({cell: crops[cell] for cell in clues})
        assert deduced == [1 << crop - 1 for crop in crops]
    assert len({scenario.terrain for scenario in made}) == count
    assert columns == SHORT or abs(low_share(made, 0) - low_share(made, 1)) < 15


@pytest.mark.parametrize(
    ("key", "row", "text", "reason"),
    [
        pytest.param("terrain", 2, "GGGGG", "more than 5", id="w1_2"),
        pytest.param("terrain", 4, "GSSRG", "each crop up to its size", id="w1_4"),
        pytest.param("terrain", 4, "GGSRR", "share a corner", id="w1_3"),
        pytest.param("crops", 0, "41231", "touch", id="w1_5"),
        pytest.param("crops", 0, "1423", "5 rows of", id="ragged"),
        pytest.param("crops", 0, "1423²", "digits", id="letters"),
    ],
)
def test_a_scenario_that_breaks_a_rule_is_refused(key, row, text, reason):
    setup = setup_of(FIXTURES[0])
    rows = list(getattr(setup, key))
    rows[row] = text
    with pytest.raises(InvalidSetup, match=reason):
        rules.start(2, replace(setup, **{key: tuple(rows)}))
