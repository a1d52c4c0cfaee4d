from unittest.mock import patch

from engine.tzolkin.wording import moves
from engine.wording import Group
from tests.benchmarks import taps


def test_taps_counts_buttons_that_become_lists():
    as_built = sum(taps.one(0))
    with patch.object(moves, "Group", lambda choices, *_, **__: Group(choices, "A list")):
        assert sum(taps.one(0)) > as_built * 1.2
