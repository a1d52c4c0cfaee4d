"""Records, snapshots and events as a release stored them. Tzolk'in's are in the old databases."""

import json
from pathlib import Path

import pytest

from bot.games import GAMES
from engine import record

STORED = sorted((Path(__file__).parents[1] / "fixtures" / "stored").glob("*.json"))


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_they_still_open_and_agree(path):
    stored = json.loads(path.read_bytes())
    rules, wording, *_ = GAMES[stored["game"]]
    played = list(record.replay(rules, record.read(path.read_bytes(), {rules.NAME: rules})))
    assert [score.total for score in rules.result(played[-1].state).scores] == stored["scores"]

    snapshot = stored["snapshot"]
    state = rules.load_state(json.dumps(snapshot["state"]).encode(), snapshot["version"])
    assert state == played[snapshot["after_steps"] - 1].state
    events = rules.load_events(json.dumps(stored["events"]).encode())
    assert all(any(event in move.events for move in played) for event in events)
    assert wording.narrate(events, stored["names"]).lines
