from unittest.mock import patch

from bot.chat.cards import turn_panel
from bot.host.club import pairing as pairer
from engine.tzolkin.model.state import Player
from engine.tzolkin.wording.choices import picks, places
from engine.wording import Group
from tests.benchmarks import master, pairing, review, taps
from tests.harness.positions import mover, position


def test_taps_counts_buttons_that_become_lists():
    as_built = sum(taps.one(0))

    def listed(choices, *_, **__):
        return Group(choices, "A list")

    with patch.object(picks, "Group", listed), patch.object(places, "Group", listed):
        assert sum(taps.one(0)) > as_built * 1.2


def test_pairing_counts_repeat_meetings():
    assert pairing.measure(people=60, rounds=3)["repeat_meetings"] == 0
    with patch.multiple(pairer, _improved=lambda tables, *_: tables, _EFFORT=0):
        assert pairing.measure(people=60, rounds=3)["repeat_meetings"] > 0


def test_review_counts_bad_advice_as_a_loss():
    view = mover(position(Player(skulls=1), workers={"C9": 0}, day=25, round=25, food_days=3))
    wasted, offered = ("pick C9 none", "end"), ("pick C9 C9", "take gold", "end")
    [gain], [loss] = (
        review.gains(view, advised, played, seeds=[0], level="strong")
        for played, advised in ((wasted, offered), (offered, wasted))
    )
    assert gain > 5 > -5 > loss


async def test_taps_counts_the_way_round_without_next_game(tmp_path):
    async def nothing(*_):
        return []

    assert (await taps.through_five_games(tmp_path / "a"))["taps_between_games"] == 1
    with patch.object(turn_panel, "_next_game", nothing):
        assert (await taps.through_five_games(tmp_path / "b"))["taps_between_games"] == 3


def test_master_counts_a_weaker_player_as_behind():
    with master.checkout("HEAD") as folder:
        assert master.against_old(folder, 1, [], level="easy", old_level="normal") < -10
