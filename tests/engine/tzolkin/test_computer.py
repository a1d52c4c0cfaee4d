from random import Random

import numpy as np
import pytest

from engine.tzolkin import rules
from engine.tzolkin.computer import features, players
from engine.tzolkin.computer.network import POINTS, Network, shipped
from engine.tzolkin.computer.value import Appraiser
from engine.tzolkin.state import Player
from tests.harness import games
from tests.harness.positions import mover, play, position, rich
from tools.fitting import learner, selfplay


def chosen(state, level):
    return ", ".join(players.choose(mover(state), level, Random(0)))


def test_the_shipped_weights_were_fitted_to_these_features():
    assert tuple(shipped().tops) == features.TOPS


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_it_fetches_corn_before_a_food_day(level):
    state = position(Player(corn=0), Player(corn=9), workers={"P4": 0}, day=8, round=8)
    assert play(state, chosen(state, level)).position.players[0].corn >= 6


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_it_chains_actions_into_a_monument_in_the_last_round(level):
    builder = Player(corn=12, wood=3, gold=2, workers=6)
    ending = {"day": 27, "round": 27, "food_days": 3, "monuments": ("workers",)}
    state = position(builder, workers={"Y3": 0, "T4": 0}, **ending)
    assert chosen(state, level) == "pick Y3 Y3, pick T4 T4, monument workers, end"


def test_great_wealth_does_not_overflow_a_feature_or_stall_the_market():
    state = position(Player(corn=400, wood=300), Player(gold=300), workers={"U2": 0, "U6": 0})
    assert play(state, chosen(state, "normal")).position.seat == 1


def test_whole_numbers_give_what_was_learnt():
    student = learner.Learner(seed=1)
    student.learn(selfplay.play(shipped(), "a test", head_starts=0.5), rate=1e-3)
    moves = list(games.random_moves(3, 4, rich))[10:200:10]
    rows = [Appraiser(shipped(), it.position).read(it.position)[0] for it, *_ in moves]
    counts = np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)
    learnt = learner.forward(student.average, learner.rungs(counts) - student.centre)[-1][:, 0]
    assert Network(student.weights()).points(rows) == pytest.approx(learnt * POINTS, abs=0.2)


def test_fitting_brings_the_error_down():
    student, careers = learner.Learner(seed=1), selfplay.play(shipped(), "a test", head_starts=0)
    errors = [student.learn(careers, rate=1e-3) for _ in range(30)]
    assert errors[-1] < errors[0] / 2


def test_a_standing_answer_is_only_for_the_two_day_question():
    state = position(start_space=0, seat=1, placed=1)
    assert rules.automatic(mover(state), {"days": "2"}) is None
    asked = mover(play(state, "end"))
    answers = [rules.automatic(asked, {"days": it}) for it in ("ask", "1", "2")]
    assert answers == [None, "advance 1", "advance 2"]
