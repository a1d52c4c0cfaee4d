"""The computer levels: what they choose, and how they differ."""

from random import Random
from unittest.mock import patch

import pytest

from engine.tzolkin import rules
from engine.tzolkin.computer import features, players, value
from engine.tzolkin.computer.choosing import chance_of_winning
from engine.tzolkin.computer.fast.translating import board_of
from engine.tzolkin.computer.levels import SETTINGS
from engine.tzolkin.computer.network import shipped
from engine.tzolkin.model.state import Fields, Player
from tests.harness.positions import mover, play, position


def chosen(state, level):
    return ", ".join(players.choose(mover(state), level, Random(0)))


def test_the_shipped_weights_were_fitted_to_these_features():
    assert tuple(shipped().tops) == features.TOPS


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_it_fetches_corn_before_a_food_day(level):
    state = position(Player(corn=0), Player(corn=9), workers={"P4": 0}, day=8, round=8)
    assert play(state, chosen(state, level)).position.players[0].corn >= 6


def test_master_feeds_its_workers_once_corn_is_worth_less_than_the_penalty():
    """On the first Food Day it may rather keep its corn, or its turn."""
    late = {"day": 21, "round": 21, "food_days": 2}
    state = position(Player(corn=0), Player(corn=9), workers={"P4": 0}, **late)
    assert play(state, chosen(state, "master")).position.players[0].corn >= 6


@pytest.mark.parametrize("level", ["normal", "strong", "master"])
def test_it_chains_actions_into_a_monument_in_the_last_round(level):
    builder = Player(corn=12, wood=3, gold=2, workers=6)
    ending = {"day": 27, "round": 27, "food_days": 3, "monuments": ("workers",)}
    state = position(builder, workers={"Y3": 0, "T4": 0}, **ending)
    assert chosen(state, level) == "pick Y3 Y3, pick T4 T4, monument workers, end"


@pytest.mark.parametrize(("rivals_vp", "field"), [(21, "P4"), (0, "P5")])
def test_master_takes_the_field_that_would_feed_its_rival_if_that_wins(rivals_vp, field):
    jungle = (Fields(0, 0), Fields(0, 0), Fields(1, 0), Fields(1, 0))
    ending = {"day": 27, "round": 27, "food_days": 3, "jungle": jungle}
    me = Player(corn=10, temples=(1, 1, 1))
    state = position(me, Player(corn=0, vp=rivals_vp), workers={"P7": 0, "P4": 1}, **ending)
    assert chosen(state, "strong").startswith("pick P7 P5")
    assert chosen(state, "master").startswith(f"pick P7 {field}")


def test_master_minds_the_leader_more_as_the_end_nears():
    def worth(own, rival, day):
        return own + SETTINGS["master"].win * chance_of_winning(own - rival, day)

    assert worth(100, 103, day=2) > worth(97, 93, day=2)
    assert worth(100, 103, day=26) < worth(97, 93, day=26)


@pytest.mark.parametrize("level", ["normal", "master"])
def test_great_wealth_does_not_overflow_a_feature_or_stall_the_market(level):
    state = position(Player(corn=400, wood=300), Player(gold=300), workers={"U2": 0, "U6": 0})
    assert play(state, chosen(state, level)).position.seat == 1


def test_a_standing_answer_is_only_for_the_two_day_question():
    state = position(start_space=0, seat=1, placed=1)
    assert rules.automatic(mover(state), {"days": "2"}) is None
    asked = mover(play(state, "end"))
    answers = [rules.automatic(asked, {"days": days}) for days in ("ask", "1", "2")]
    assert answers == [None, "advance 1", "advance 2"]


def test_equal_boards_are_worked_out_once_with_the_same_values():
    poor, rich = (board_of(position(Player(corn=corn))) for corn in (3, 30))
    boards, around, network = [poor, rich, poor.copy()], features.surroundings(poor), shipped()
    plain = value.values(network, boards, around, 1)
    with patch.object(value, "predict", wraps=value.predict) as predict:
        assert value.values_without_repeats(network, boards, around, 1) == plain
    assert (len(predict.call_args.args[1]), plain[0] < plain[1]) == (2, True)
