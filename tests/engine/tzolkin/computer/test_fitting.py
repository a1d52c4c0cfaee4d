"""Fitting the network. It runs uncompiled here, since compiling takes two minutes."""

from functools import partial
from random import Random

import numpy as np
import pytest
from click.testing import CliRunner

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast import customs, scores
from engine.tzolkin.computer.network import POINTS, Network
from tools.fitting import __main__ as fitting
from tools.fitting import learner, openings, selfplay

SHAPE = fitting.SHAPE._replace(widths=(32, 8))


@pytest.fixture(autouse=True, scope="module")
def uncompiled():
    def as_it_is(play):
        return lambda network, board, *rest: play(network, board.tolist(), *rest)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(selfplay.Tally, "of", Network)
        patch.setattr(selfplay, "compiled", as_it_is)
        yield


@pytest.fixture(scope="module")
def careers():
    return selfplay.play_all(learner.Learner(SHAPE, seed=1).weights(), ["a test"], oddity=0.5)


def test_fitting_brings_the_error_down(careers):
    student = learner.Learner(fitting.SHAPE, seed=1)
    errors = [student.learn(careers, rate=1e-3) for _ in range(30)]
    assert errors[-1] < errors[0] / 2


def test_whole_numbers_give_what_was_learnt(careers):
    student = learner.Learner(fitting.SHAPE, seed=1)
    student.learn(careers, rate=1e-3)
    counts = np.frombuffer(careers[0].rows, np.uint8).reshape(-1, len(SHAPE.tops))
    learnt = learner.forward(student.average, student.inputs(counts))[-1][:, 0]
    rows = [row.tobytes() for row in counts]
    assert Network(student.weights()).points(rows) == pytest.approx(learnt * POINTS, abs=0.2)


def test_fitting_goes_on_from_saved_weights(careers):
    teacher, student = (learner.Learner(SHAPE, seed) for seed in (1, 2))
    teacher.learn(careers, rate=1e-3)
    student.adopt(saved := teacher.weights())
    assert all(np.array_equal(layer, saved[name]) for name, layer in student.weights().items())


@pytest.mark.parametrize("has_its_games", [True, False])
def test_a_run_resumes_and_learns_only_once_it_has_games(monkeypatch, tmp_path, has_its_games):
    monkeypatch.setattr(fitting, "SHAPE", SHAPE)
    monkeypatch.setattr(fitting, "GAMES_A_LESSON", 1)
    monkeypatch.setattr(fitting, "CAREERS_A_LESSON", 2)
    out, run = tmp_path / "weights.npz", partial(CliRunner().invoke, fitting.main)
    assert run([str(out), "--games", "2"]).exit_code == 0
    before = dict(np.load(out))
    if not has_its_games:
        out.with_suffix(".pickle").unlink()
    [line] = run([str(out), "--games", "3"]).output.splitlines()
    assert line.startswith("3 games")
    after = np.load(out)
    changed = {name for name in after if not np.array_equal(after[name], before[name])}
    assert (changed != {"played"}) == has_its_games


def test_the_openings_cover_every_table_tribe_and_prophecy():
    boards = [openings.opening(Random(seed), oddity=0.2).board for seed in range(100)]
    fates = [board[layout.FATE + at] for board in boards for at in scores.seats(board)]
    assert {board[layout.PLAYERS] for board in boards} == {2, 3, 4, 5}
    assert len({customs.TRIBE[fate] for fate in fates}) == len(customs.TRIBE_NAMES)
    assert len({board[layout.PROPHECY + 1] for board in boards}) == len(customs.PROPHECY_NAMES)
