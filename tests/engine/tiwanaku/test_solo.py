from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from bot.chat.ui import phrasing
from engine.tiwanaku import computer, rules
from engine.tiwanaku.wording import english
from tests.engine.test_contract import moves


def played_by_normal(setup):
    state, rng = rules.start(1, setup), Random(0)
    while rules.waiting(state):
        for step in computer.choose(rules.view(state, 0), "normal", rng):
            state, _ = rules.apply(state, 0, step)
    return rules.result(state)


@pytest.mark.parametrize("options", [{}, {"long": "on"}])
def test_w7_2_par_is_normals_score_and_only_more_wins(options):
    setup = rules.shuffle(1, options, Random(1))
    assert rules.start(1, setup).position.player.stock == 5
    for par, winners, words in [(1, (), "1 short of"), (0, (), "equals"), (-1, (0,), "beats")]:
        result = played_by_normal(replace(setup, par=setup.par + par))
        assert (result.scores[0].total, result.winners) == (setup.par, winners)
        assert words in phrasing.standings(result, ["Tapir"])


def test_par_is_worked_out_for_a_setup_without_it_and_only_for_one_player():
    alone, shared = (rules.shuffle(players, {}, Random(2)) for players in (1, 2))
    assert rules.start(1, shared).position.par == alone.par
    assert b"par" not in msgspec.json.encode([shared, rules.start(2, alone)])


def test_the_long_boards_lists_fit_and_warn_once():
    for state, seat, _ in moves(rules, 2, 1, {"long": "on"}):
        menu = english.menu(rules.view(state, seat), "")
        entering = [group for group in menu.groups if group.title.startswith("Bring")]
        assert not any(choice.detail for group in entering for choice in group.choices)
        assert not any(" of " in group.title for group in entering)
        assert "".join(menu.notes).count("cannot be undone") == (state.position.phase == "choose")


def test_the_last_guesses_are_headed_so():
    headed = set()
    for state, seat, step in moves(rules, 3, 0):
        story = english.narrate(rules.apply(state, seat, step)[1], "abc")
        if story.headline:
            headed.add((state.position.phase == "last guess", story.headline.split()[0]))
    assert headed == {(False, "Round"), (True, "Last")}
