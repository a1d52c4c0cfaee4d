"""What a release offered keeps working."""

import copy
import json

import pytest

from bot import config
from tests.promises import offer
from tests.promises.pinning import RELEASES


@pytest.fixture(params=sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
def released(request):
    return json.loads((request.param / "interface.json").read_bytes())


def test_no_slash_command_or_option_is_lost(released):
    assert not list(offer.lost_commands(released["slash"], offer.slash_commands()))


def test_no_flag_is_lost(released):
    assert not list(offer.lost_commands(released["command_line"], offer.command_line()))


@pytest.mark.parametrize(
    "pins", sorted(RELEASES.glob("*/python.json")), ids=lambda path: path.parent.name
)
def test_no_python_name_or_argument_is_lost(pins):
    """The first release offered no Python names."""
    offered = json.loads(pins.read_bytes())
    assert offered["engine.tzolkin.rules"]
    assert not list(offer.lost_names(offered))


def test_every_setting_is_still_read(released, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    values = {
        "TZOLKIN_DOCS_URL": ("https://example.org/a", "https://example.org/b"),
        "TZOLKIN_ALERT_OWNER": ("true", "false"),
    }
    for name in released["settings"]:
        monkeypatch.setenv(name, values.get(name, ("DEBUG", "ERROR"))[0])
    for name in released["settings"]:
        before = config.load()
        monkeypatch.setenv(name, values.get(name, ("DEBUG", "ERROR"))[1])
        assert config.load() != before, name


@pytest.mark.parametrize(
    "loss",
    [
        lambda now: now.pop("game undo"),
        lambda now: now["game list"].update(contexts=[0]),
        lambda now: now["tikal new"]["options"].pop("auction"),
        lambda now: now["tikal new"]["options"]["seats"].update(max_value=3),
        lambda now: now["tikal new"]["options"]["seats"].update(required=True),
        lambda now: now["tikal new"]["options"]["pace"]["choices"].remove("live"),
        lambda now: now["game play"]["options"]["steps"].update(autocomplete=False),
        lambda now: now["game undo"]["options"].update(steps={"required": True}),
    ],
)
def test_a_narrower_command_is_noticed(loss):
    then = offer.slash_commands()
    loss(now := copy.deepcopy(then))
    assert len(list(offer.lost_commands(then, now))) == 1


@pytest.mark.parametrize(
    ("then", "is_lost"),
    [
        ({"engine.gone": {}}, True),
        ({"engine.rows": {"gone": None}}, True),
        ({"engine.rows": {"put": ["row", "value", "index"]}}, True),
        ({"engine.rows": {"put": ["row", "index"]}}, True),
        ({"engine.rows": {"put": ["row", "index", "value="]}}, True),
        ({"engine.rows": {"put": ["async", "row", "index", "value"]}}, True),
        ({"engine.game": {"Effect": {"gone": None}}}, True),
        ({"engine.game": {"Effect": {"()": ["ends_turn="]}}}, True),
        ({"engine.game": {"Effect": {"()": ["reveals"]}}}, False),
    ],
)
def test_a_narrower_function_or_class_is_noticed(then, is_lost):
    assert len(list(offer.lost_names(then))) == is_lost
