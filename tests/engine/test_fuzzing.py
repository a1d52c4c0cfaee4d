"""Whatever is typed or saved is either understood or refused in words."""

import json
from contextlib import suppress
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games import GAMES
from engine import record
from engine.game import StepError, Turn
from engine.typed import Walk, Walker, phrases
from tests.engine.test_contract import moves

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=300)
ODDITIES = [
    "0",
    "-1",
    "99999999999999999999",
    "²",
    "٣",
    "()",
    "(",
    "`",
    "\u200b",
    "İ",
    "ß",
    "\n",
    "",
]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=5,
)


@cache
def game_of(name):
    played = list(moves(GAMES[name].rules, 3, 1))
    return played, sorted({word for *_, step in played for word in step.split()})


@pytest.mark.parametrize("name", GAMES)
@SEEDED
@given(data=st.data())
def test_typed_text(name, data):
    (rules, wording, *_), (played, words) = GAMES[name], game_of(name)
    state, seat, step = played[data.draw(st.integers(0, len(played) - 1))]
    piece = st.sampled_from([*step.split() * 20, *words, *ODDITIES, *",,,;"]) | st.text(max_size=5)
    text = " ".join(data.draw(st.lists(piece, max_size=8)))
    walker = Walker(rules, wording, seat)
    with suppress(StepError):
        walker.completions(Walk(state), text)
    try:
        walk = walker.follow(Walk(state), phrases(text), queue=data.draw(st.booleans()))
    except StepError as error:
        reason = error.reason
    else:
        for taken in walk.steps:
            state, _ = rules.apply(state, seat, taken)
        assert state == walk.state
        return
    assert 0 < len(reason) < 1000


@cache
def record_of(name):
    rules, (played, _) = GAMES[name].rules, game_of(name)
    setup = rules.shuffle(3, {}, Random(1))
    return record.write(name, 3, [Turn(seat, step) for _, seat, step in played[:12]], setup=setup)


def replayed(data):
    games = {name: game.rules for name, game in GAMES.items()}
    read = record.read(data, games)
    return list(record.replay(games[read.game], read))


@pytest.mark.parametrize("name", GAMES)
@SEEDED
@given(data=st.data())
def test_a_record_with_one_value_or_some_bytes_changed(name, data):
    original = record_of(name)
    assert len(replayed(original)) == 12
    if data.draw(st.booleans()):
        start = data.draw(st.integers(0, len(original)))
        end = start + data.draw(st.integers(0, 30))
        changed = original[:start] + data.draw(st.binary(max_size=6)) + original[end:]
    else:
        whole = part = json.loads(original)
        while True:
            key = data.draw(
                st.sampled_from(list(part) if isinstance(part, dict) else range(len(part)))
            )
            if not (
                isinstance(part[key], dict | list) and part[key] and data.draw(st.integers(0, 3))
            ):
                break
            part = part[key]
        part[key] = data.draw(JSON)
        changed = json.dumps(whole).encode()
    with suppress(record.BadRecord):
        assert len(replayed(changed)) <= 12
