from unittest.mock import patch

from engine.tzolkin.wording import picks, places
from engine.wording import Group
from tests.benchmarks import taps


def test_taps_counts_buttons_that_become_lists():
    as_built = sum(taps.one(0))

    def listed(choices, *_, **__):
        return Group(choices, "A list")

    with patch.object(picks, "Group", listed), patch.object(places, "Group", listed):
        assert sum(taps.one(0)) > as_built * 1.2
