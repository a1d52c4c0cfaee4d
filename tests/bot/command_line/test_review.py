import json

from click.testing import CliRunner

from bot.command_line.main import main
from tests.harness import games


def run(tmp_path, *flags, **changes):
    record = json.loads((games.FOLDER / "game-4368.json").read_text())
    (path := tmp_path / "game.json").write_text(
        json.dumps(record | {"turns": record["turns"][:6]} | changes)
    )
    return CliRunner().invoke(main, ["review", str(path), *flags])


def test_json_and_words_tell_the_same_review(tmp_path):
    players = json.loads(run(tmp_path, "--json").stdout)["players"]
    words = run(tmp_path).stdout
    assert [(player["seat"], len(player["expected"]), player["score"]) for player in players] == [
        (0, 2, None),
        (1, 2, None),
    ]
    for turn in (turn for player in players for turn in player["costliest"]):
        assert f"Day {turn['day']} cost about {round(turn['loss'])} points" in words
        assert (turn["turn"] > 2, turn["better"].endswith("end")) == (True, True)
        assert 0 < turn["standard_error"] <= turn["loss"] / 2.5
    assert words.count("Better:") == sum(len(player["costliest"]) for player in players) > 0


def test_what_cannot_be_reviewed_is_refused_in_one_line(tmp_path):
    for changes, words in (
        ({"game": "tikal"}, "has no coach"),
        ({"turns": [[0, "end"]]}, "turn 1"),
        ({"partial": True}, "secret setup"),
    ):
        result = run(tmp_path, **changes)
        assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
        assert words in result.stderr


def test_the_demos_lesson_refuses_flags_that_it_would_ignore():
    for flags in (["--players", "4"], ["--game", "tikal"], ["--variant", "tribes"]):
        result = CliRunner().invoke(main, ["demo", "--learn", *flags])
        assert (result.exit_code, "Leave out" in result.stderr) == (2, True)
