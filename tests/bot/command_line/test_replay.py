import json
from unittest.mock import Mock

import pytest
from click.testing import CliRunner
from PIL import Image

from bot.command_line.main import main
from renderer.tzolkin import pictures
from tests.harness import games

EXAMPLE, FINISHED = games.FOLDER / "rulebook-example.json", games.FOLDER / "game-6725.json"


def replay(*arguments):
    return CliRunner().invoke(main, ["replay", *map(str, arguments)], catch_exceptions=False)


def changed(**keys):
    return json.dumps(json.loads(EXAMPLE.read_text()) | keys).encode()


def test_a_trace_is_one_object_for_each_step_and_nothing_else():
    lines = [json.loads(line) for line in replay(FINISHED, "--trace").stdout.splitlines()]
    assert [line | {"legal": sorted(line["legal"])} for line in lines] == games.expected_trace(
        "game-6725"
    )


def test_a_finished_game_prints_its_scores_and_a_running_one_its_position():
    ending = games.expected_trace("game-6725")[-1]["after"]
    best = ending["players"][ending["winners"][0]]["vp"]
    assert f"(winner): {best:g} (during play" in replay(FINISHED).stdout.splitlines()[1]
    assert replay(EXAMPLE).stdout.startswith("Day 3, Age 1")


@pytest.mark.parametrize(
    ("options", "width"),
    [([], 1600), (["--part", "gears"], 1000), (["--part", "Seer's Tomb"], 1000)],
)
def test_a_picture_is_written(tmp_path, options, width):
    assert replay(EXAMPLE, "--picture", tmp_path / "out.png", *options).exit_code == 0
    assert Image.open(tmp_path / "out.png").width == width


@pytest.mark.parametrize(
    ("options", "reason"),
    [(["out.png", "--part", "moon"], "the parts are board"), (["no/such/out.png"], "Cannot write")],
)
def test_a_picture_that_cannot_be_made_is_explained(tmp_path, options, reason):
    result = replay(EXAMPLE, "--picture", tmp_path / options[0], *options[1:])
    assert result.exit_code == 1
    assert reason in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_on_windows_is_read(tmp_path, encoding):
    (tmp_path / "saved.json").write_text(EXAMPLE.read_text(), encoding=encoding, newline="\r\n")
    assert replay(tmp_path / "saved.json").stdout == replay(EXAMPLE).stdout


@pytest.mark.parametrize(("taken_up_by", "wins"), [(None, False), ("Ann", False), ("Bo", True)])
def test_a_conceded_seat_cannot_win_unless_another_person_took_it_up(tmp_path, taken_up_by, wins):
    [best] = games.expected_trace("game-6725")[-1]["after"]["winners"]
    handovers = [{"seat": best, "turns": 3, "from": "Ann", "to": "Computer", "conceded": True}]
    if taken_up_by:
        handovers.append({**handovers[0], "from": "Computer", "to": taken_up_by, "conceded": False})
    names = ["Best" if seat == best else f"Other {seat}" for seat in range(4)]
    keys = json.loads(FINISHED.read_text()) | {"names": names, "handovers": handovers}
    (tmp_path / "r.json").write_text(json.dumps(keys))
    words = replay(tmp_path / "r.json").stdout
    assert words.count("(winner)") == 1
    assert ("Best (winner)" if wins else "Best (conceded)") in words


def test_the_picture_of_a_record_is_given_its_last_turn(tmp_path, monkeypatch):
    draw = Mock(wraps=pictures.draw)
    monkeypatch.setattr(pictures, "draw", draw)
    replay(FINISHED, "--picture", tmp_path / "out.png", "--part", "gears")
    *_, recent = draw.call_args.args
    assert recent[-1]


def test_wrong_scores_in_a_record_are_pointed_out(tmp_path):
    (tmp_path / "r.json").write_text(
        json.dumps(json.loads(FINISHED.read_text()) | {"scores": [0] * 4})
    )
    result = replay(tmp_path / "r.json")
    assert (result.exit_code, "differ" in result.stderr) == (0, True)


BAD_FILES = {
    "not valid JSON": EXAMPLE.read_bytes()[:200],
    "not a game record": b"\x89PNG\r\n\x1a\n\xff\xfe",
    "Expected `object`": b"[1, 2]",
    "missing required field `format`": b'{"name": "a package"}',
    "over 1 MB": b" " * 1_000_001,
    "JSON": b'{"deep": ' + b"[" * 200_000,
    "format 2": changed(format=2),
    "'chess'": changed(game="chess"),
    "secret setup": changed(partial=True, setup=None),
    "from 2 to 5": changed(players=9),
    "different monuments": changed(players=3),
    "setup is wrong": changed(setup={"wealth": []}),
    "seat 7": changed(turns=[[7, "end"]]),
    "turn 1 (seat 0), step 'place P': First keep": changed(turns=[[0, "place\nP"]]),
}


@pytest.mark.parametrize("reason", BAD_FILES)
def test_a_bad_file_gets_one_clear_line(tmp_path, reason):
    (tmp_path / "bad.json").write_bytes(BAD_FILES[reason])
    result = replay(tmp_path / "bad.json")
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert reason in result.stderr


def test_a_missing_file_or_a_folder_gets_one_clear_line(tmp_path):
    for path in (tmp_path / "missing.json", tmp_path):
        result = replay(path)
        assert (result.exit_code, result.stderr.count("\n")) == (1, 1)


@pytest.mark.parametrize("option", ["--picture", "--movie"])
@pytest.mark.parametrize("spelling", ["game.json", "folder/../game.json", "soft", "hard"])
def test_a_record_is_never_written_over(tmp_path, option, spelling):
    (record := tmp_path / "game.json").write_bytes(EXAMPLE.read_bytes())
    (tmp_path / "folder").mkdir()
    (tmp_path / "soft").symlink_to(record)
    (tmp_path / "hard").hardlink_to(record)
    result = replay(record, option, tmp_path / spelling)
    assert (result.exit_code, "the record itself" in result.stderr) == (1, True)
    assert record.read_bytes() == EXAMPLE.read_bytes()


def test_a_picture_and_a_movie_need_a_file_each(tmp_path):
    result = replay(EXAMPLE, "--picture", tmp_path / "out", "--movie", tmp_path / "out")
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])


@pytest.mark.parametrize("name", ["a\tb", "x" * 300, "file/x"])
@pytest.mark.parametrize(
    "command",
    [
        ["replay"],
        ["replay", str(EXAMPLE), "--picture"],
        ["backup"],
        ["arena", "--seats", "easy,easy", "--records"],
    ],
)
def test_an_unusable_path_is_named_by_every_command(tmp_path, monkeypatch, command, name):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TZOLKIN_DATABASE", "file")
    (tmp_path / "file").touch()
    result = CliRunner().invoke(main, [*command, name], catch_exceptions=False)
    assert result.exit_code
    assert repr(name)[1:-1] in result.stderr
