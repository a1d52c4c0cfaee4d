"""Modules and editions in a setup, and computers among tribes."""

from dataclasses import replace as corrected
from itertools import combinations
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from engine import record
from engine.game import InvalidSetup
from engine.tzolkin import rules
from engine.tzolkin.computer import players as computer
from engine.tzolkin.expansion.components import MODULES
from engine.tzolkin.expansion.editions import EDITIONS, Calamity
from engine.tzolkin.expansion.state import customs_of
from engine.tzolkin.model.state import DUMMY, Player
from tests.harness import games
from tests.harness.positions import expanded

MIXES = [mix for count in range(1, 5) for mix in combinations(MODULES, count)]


def test_a_base_game_stores_nothing_of_the_expansion():
    setup = rules.shuffle(4, {}, Random(0))
    assert list(msgspec.to_builtins(setup)) == ["wealth", "age1", "age2", "monuments"]
    for _, _, _, after, events in games.recorded_moves(games.BY_PLAYERS[4]):
        stored = msgspec.json.encode([after, events])
        assert not [
            word for word in (b"expansion", b"tribe", b"quick", b"toll", b"over") if word in stored
        ]


@pytest.mark.parametrize(
    ("players", "monuments", "on_gears", "on_quick_spaces"),
    [(2, 4, 16, 2), (3, 5, 11, 1), (4, 6, 5, 1), (5, 7, 0, 0)],
)
def test_the_layout_with_quick_actions(players, monuments, on_gears, on_quick_spaces):
    board = rules.start(players, rules.shuffle(players, {"quick": "on"}, Random(1))).position
    assert (len(board.monuments), sum(board.gears, ()).count(DUMMY)) == (monuments, on_gears)
    assert (board.modules.quick_spaces, board.fields(5).corn) == (
        (DUMMY,) * on_quick_spaces,
        players,
    )


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"modules": ("tribes",)}, "must list quick"),
        ({"modules": ("quick", "tribes")}, "in that order"),
        ({"edition": 99}, "knows 1 at most"),
        ({"prophecies": ("hunger",) * 3}, "3 different prophecies"),
        ({"tribes": ("balam",)}, "exactly its 13"),
        ({"modules": ("prophecies", "buildings", "quick")}, "needs its module"),
    ],
)
def test_a_faulty_setup_is_refused_with_the_fault(change, complaint):
    setup = rules.shuffle(5, {"expansion": "on"}, Random(0))
    with pytest.raises(InvalidSetup, match=complaint):
        rules.start(5, replace(setup, **change))


def test_a_correction_reaches_new_games_and_strands_no_old_one(monkeypatch):
    first = EDITIONS[1]
    harsher = {
        name: Calamity(calamity.size, (7, 8, 9)) for name, calamity in first.calamities.items()
    }
    monkeypatch.setitem(EDITIONS, 2, corrected(first, calamities=harsher, bacab_least_corn=5))
    try:
        name = games.BY_PLAYERS[5]
        *_, last = record.replay(rules, games.recorded(name))
        assert rules.trace(last.state) == games.expected_trace(name)[-1]["after"]

        setup = rules.shuffle(2, {"tribes": "on"}, Random(0))
        for edition, corn in ((setup.edition, 5), (1, 2), (None, 2)):
            state = rules.start(2, replace(setup, edition=edition))
            stored = rules.load_state(msgspec.json.encode(state), rules.SNAPSHOT_VERSION)
            assert stored.position.player.under(tribe="bacab").customs.least_corn() == corn
    finally:
        customs_of.cache_clear()


def played(state, level):
    """Have computers play to the end of the game, and return each seat's turns."""
    turns = [[] for _ in state.position.players]
    while waiting := rules.waiting(state):
        seat = waiting[0]
        turns[seat].append(computer.choose(rules.view(state, seat), level, Random(0)))
        for step in turns[seat][-1]:
            state, _ = rules.apply(state, seat, step)
    return state, turns


@pytest.mark.parametrize("mix", MIXES, ids="-".join)
def test_computers_finish_a_game_of_every_mix(mix):
    setup = rules.shuffle(2, dict.fromkeys(mix, "on"), Random(MIXES.index(mix)))
    state, turns = played(rules.start(2, setup), "easy")
    assert rules.result(state).winners
    assert "quick" in mix or not [turn for turn in turns[0] if "place Q" in turn]


def verbs(turn):
    return {step.split()[0] for step in turn}


def pickups(turn):
    return [step.split()[1:3] for step in turn if step.startswith("pick") and "none" not in step]


USES = {
    "ah_chuy_kak": lambda turn: {"place", "pick"} <= verbs(turn),
    "ahau_chamahez": lambda turn: any(step.endswith(" up") for step in turn),
    "ahmakiq": lambda turn: not {"place", "pick"} & verbs(turn) and turn[-1] == "end",
    "balam": lambda turn: any(action < space for space, action in pickups(turn)),
    "huracan": lambda turn: any(action[0] != space[0] for space, action in pickups(turn)),
    "itzamna": lambda turn: "pay nothing" in turn,
    "vacub_caquix": lambda turn: any(step.endswith(" skip") for step in turn),
    "xaman_ek": lambda turn: turn[0].startswith("sell"),
}
"""The other tribes work unasked."""


@pytest.mark.parametrize("deal", range(3))
def test_computers_use_their_tribes_and_the_quick_spaces(deal):
    unused = {
        dealt[0] for dealt in games.expansion_start(deal, Random(0)).secrets.hidden.tribes
    } & {*USES}
    for seed in range(3):  # A chance to use some of them may not come in one game.
        state, turns = played(games.expansion_start(deal, Random(seed)), "normal")
        assert any("place Q" in turn for own in turns for turn in own)
        for player, own in zip(state.position.players, turns, strict=True):
            if player.fate.tribe in unused and any(map(USES[player.fate.tribe], own)):
                unused.remove(player.fate.tribe)
        if not unused:
            break
    assert not unused


@pytest.mark.parametrize(("prophecy", "crop"), [("forest_fires", "wood"), ("drought", "corn")])
def test_a_computer_reaches_for_a_prophecys_points(prophecy, crop):
    player = Player(corn=9, wood=2, wood_tiles=5, corn_tiles=6, workers=3)
    workers = {"P3": 0, "Y0": 0, "U0": 0}
    state = expanded(player, prophecy=prophecy, workers=workers, day=14)
    open_corn = tuple(replace(field, wood=min(1, field.wood)) for field in state.position.jungle)
    view = replace(rules.view(state, 0), position=replace(state.position, jungle=open_corn))
    assert f"harvest {crop}" in computer.choose(view, "normal", Random(0))
