from functools import partial
from random import Random

import numpy as np
import pytest
from click.testing import CliRunner

from engine.tzolkin import rules
from engine.tzolkin.computer import features, players
from engine.tzolkin.computer.master.choosing import promise
from engine.tzolkin.computer.master.simulating import WEIGHTS
from engine.tzolkin.computer.master.weighing import Prospect
from engine.tzolkin.computer.network import POINTS, Network, shipped
from engine.tzolkin.computer.value import Appraiser
from engine.tzolkin.model.state import Fields, Player
from tests.harness import games
from tests.harness.positions import mover, play, position, rich
from tools.fitting import __main__ as fitting
from tools.fitting import learner, master, selfplay


def chosen(state, level):
    return ", ".join(players.choose(mover(state), level, Random(0)))


def test_the_shipped_weights_were_fitted_to_these_features():
    assert tuple(shipped().tops) == features.TOPS
    assert tuple(shipped(WEIGHTS).tops) == master.SHAPE.tops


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
    richer, ahead = Prospect((), None, {0: 100, 1: 103}), Prospect((), None, {0: 97, 1: 93})
    assert promise(richer, 0, day=2) > promise(ahead, 0, day=2)
    assert promise(richer, 0, day=26) < promise(ahead, 0, day=26)


def test_masters_games_against_itself_can_be_learnt_from(monkeypatch):
    """Uncompiled, since compiling takes over a minute."""
    monkeypatch.setattr(master.Tally, "of", Network)
    monkeypatch.setattr(
        master, "compiled", lambda play: lambda net, board, *rest: play(net, board.tolist(), *rest)
    )
    student = learner.Learner(master.SHAPE, seed=1)
    careers = master.play_all(student.weights(), ["a test"], head_starts=0.5)
    errors = [student.learn(careers, rate=1e-3) for _ in range(30)]
    assert errors[-1] < errors[0] / 2


@pytest.mark.parametrize("level", ["normal", "master"])
def test_great_wealth_does_not_overflow_a_feature_or_stall_the_market(level):
    state = position(Player(corn=400, wood=300), Player(gold=300), workers={"U2": 0, "U6": 0})
    assert play(state, chosen(state, level)).position.seat == 1


def test_whole_numbers_give_what_was_learnt():
    student = learner.Learner(selfplay.SHAPE, seed=1)
    student.learn(selfplay.play(shipped(), "a test", head_starts=0.5), rate=1e-3)
    moves = list(games.random_moves(3, 4, rich))[10:200:10]
    rows = [Appraiser(shipped(), it.position).read(it.position)[0] for it, *_ in moves]
    counts = np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)
    learnt = learner.forward(student.average, student.inputs(counts))[-1][:, 0]
    assert Network(student.weights()).points(rows) == pytest.approx(learnt * POINTS, abs=0.2)


def test_fitting_goes_on_from_saved_weights():
    teacher, student = (learner.Learner(selfplay.SHAPE, seed) for seed in (1, 2))
    teacher.learn(selfplay.play(shipped(), "a test", head_starts=0), rate=1e-3)
    student.adopt(saved := teacher.weights())
    assert all(np.array_equal(it, saved[name]) for name, it in student.weights().items())


@pytest.mark.parametrize("has_its_games", [True, False])
def test_a_fitting_run_resumes_and_learns_only_once_it_has_games(
    monkeypatch, tmp_path, has_its_games
):
    monkeypatch.setattr(fitting, "FIRST", fitting.FIRST._replace(games_a_lesson=2))
    out, run = tmp_path / "weights.npz", partial(CliRunner().invoke, fitting.main)
    assert run([str(out), "--games", "4"]).exit_code == 0
    before = dict(np.load(out))
    if not has_its_games:
        out.with_suffix(".pickle").unlink()
    [line] = run([str(out), "--games", "6"]).output.splitlines()
    assert line.startswith("6 games")
    changed = {name for name, it in np.load(out).items() if not np.array_equal(it, before[name])}
    assert (changed != {"played"}) == has_its_games


def test_fitting_brings_the_error_down():
    student, careers = (
        learner.Learner(selfplay.SHAPE, seed=1),
        selfplay.play(shipped(), "a test", head_starts=0),
    )
    errors = [student.learn(careers, rate=1e-3) for _ in range(30)]
    assert errors[-1] < errors[0] / 2


def test_a_standing_answer_is_only_for_the_two_day_question():
    state = position(start_space=0, seat=1, placed=1)
    assert rules.automatic(mover(state), {"days": "2"}) is None
    asked = mover(play(state, "end"))
    answers = [rules.automatic(asked, {"days": it}) for it in ("ask", "1", "2")]
    assert answers == [None, "advance 1", "advance 2"]
