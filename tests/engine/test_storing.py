import pytest
from msgspec import Struct

from engine.storing import Stored


class Purse(Struct):
    corn: int
    wood: int


def test_a_snapshot_goes_through_each_upgrade_after_its_version():
    upgrades = (lambda old: {"corn": old["maize"]}, lambda old: old | {"wood": 1})
    stored = Stored(Purse, Purse, list[Purse], upgrades)
    written = (b'{"maize": 5}', b'{"corn": 5}', b'{"corn": 5, "wood": 1}')
    assert stored.version == 3
    assert [stored.load_state(stored_json, n) for n, stored_json in enumerate(written, 1)] == [
        Purse(5, 1)
    ] * 3
    for unknown in (0, 4):
        with pytest.raises(ValueError, match="version"):
            stored.load_state(written[-1], unknown)
