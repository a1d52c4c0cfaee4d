import json

import pytest
from click.testing import CliRunner

from bot.command_line import arena
from bot.command_line.main import main


def run(*arguments):
    return CliRunner().invoke(main, ["arena", "--game", "tzolkin", *map(str, arguments)])


def test_levels_rank_in_order_with_rotated_seats_and_records_that_replay(tmp_path):
    result = run("--seats", "normal,easy,random", "--games", 6, "--records", tmp_path, "--json")
    normal, easy, random = json.loads(result.stdout)["levels"].values()
    assert normal["mean_score"] > easy["mean_score"] > 25 > random["mean_score"]
    assert normal["win_rate_95"][0] < normal["win_rate"] <= normal["win_rate_95"][1]
    assert random["per_game"]["unfed"] > normal["per_game"]["unfed"]

    paths = sorted(tmp_path.iterdir())
    assert [json.loads(path.read_text())["names"].index("normal") for path in paths] == [
        0,
        1,
        2,
    ] * 2
    replayed = CliRunner().invoke(main, ["replay", str(paths[0])])
    assert (replayed.exit_code, replayed.stderr) == (0, "")


def test_five_seats_play_the_variants_asked_for_and_the_one_that_they_need(tmp_path):
    run(
        "--seats",
        "easy" + ",random" * 4,
        "--variant",
        "tribes",
        "--games",
        1,
        "--records",
        tmp_path,
    )
    [path] = tmp_path.iterdir()
    assert json.loads(path.read_text())["setup"]["modules"] == ["tribes", "quick"]
    replayed = CliRunner().invoke(main, ["replay", str(path)])
    assert (replayed.exit_code, replayed.stderr) == (0, "")


def test_a_stopped_run_resumes_and_a_seed_gives_the_same_game_in_any_process(tmp_path):
    arguments = ("--seats", "easy, Random", "--seed", 3, "--records", tmp_path)
    run(*arguments, "--games", 2)
    whole, cut = sorted(tmp_path.iterdir())
    kept, turns = whole.stat().st_mtime_ns, json.loads(cut.read_text())["turns"]
    cut.write_text(cut.read_text()[:500])
    assert "3 games" in run(*arguments, "--games", 3).stdout
    assert (whole.stat().st_mtime_ns, json.loads(cut.read_text())["turns"]) == (kept, turns)
    _, here = arena.play(arena.Contest.of("tzolkin", "easy,random", 3), 1)
    assert json.loads(here)["turns"] == turns


@pytest.mark.parametrize(("seats", "advice"), [("easy", "2 to 5"), ("easy,hard", "master, random")])
def test_bad_seats_are_explained(seats, advice):
    result = run("--seats", seats)
    assert (result.exit_code, advice in result.stderr) == (2, True)


def test_the_interval_is_wilsons():
    assert arena.wilson(0.45, 100) == pytest.approx((0.3561, 0.5476), abs=1e-4)
    assert arena.wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
