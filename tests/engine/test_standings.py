from itertools import pairwise

import pytest

from bot.games import GAMES
from engine.tzolkin import rules
from engine.tzolkin.model.components import MONUMENTS, STACKS
from engine.tzolkin.model.state import Player
from engine.tzolkin.wording import english
from engine.tzolkin.wording.summaries.standings import upcoming
from tests.engine.test_contract import moves
from tests.harness import games
from tests.harness.positions import last_to_move, mover, play, position


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_they_end_as_the_final_scores(name, seed):
    rules = GAMES[name].rules
    *_, (state, seat, step) = moves(rules, 3, seed, {"auction": "on"} if seed else {})
    state, _ = rules.apply(state, seat, step)
    totals = [score.total for score in rules.standings(rules.view(state, None))]
    assert totals == [score.total for score in rules.result(state).scores]


def test_a_scoring_in_tikal_changes_nobodys_standing():
    tikal, scorings = GAMES["tikal"].rules, 0
    for (before, _, step), (after, *_) in pairwise(moves(tikal, 3, 1)):
        if step == "end":
            scorings += bool(before.position.scorers)
            one, other = (
                [score.total for score in tikal.standings(tikal.view(state, None))]
                for state in (before, after)
            )
            assert one == other
    assert scorings == 11


def test_each_source_is_counted():
    leader = Player(
        vp=10, corn=5, gold=1, skulls=2, temples=(3, 0, 1), wood_tiles=2, built=("wood_tiles",)
    )
    state = position(leader, Player(temples=(0, 0, 1)))
    assert dict(rules.standings(mover(state))[0].parts) == {
        "in hand": 10,
        "temple steps": 2 * (6 + 1),
        "temple bonuses": (6 + 2) + (2 + 6) // 2 + (4 + 4) // 2,
        "monuments": 8,
        "skulls": 6,
        "corn and blocks": 2.25,
    }


@pytest.mark.parametrize(("day", "food_days"), [(14, 1), (27, 3)])
def test_the_end_of_an_age_changes_them_only_by_the_corn_eaten(day, food_days):
    players = Player(corn=8, temples=(4, 1, 0)), Player(corn=6, temples=(0, 1, 5))
    before = last_to_move(*players, day=day, food_days=food_days)
    one, other = (
        [score.total for score in rules.standings(mover(state))]
        for state in (before, play(before, "end"))
    )
    assert other == [total - 1.5 for total in one]


@pytest.mark.parametrize("tile", MONUMENTS)
def test_a_monument_on_offer_would_score_what_it_does_once_built(tile):
    builder = Player(
        wood=9,
        stone=9,
        gold=9,
        skulls=1,
        workers=4,
        tech=(3, 1, 0, 0),
        temples=(2, 0, 1),
        built=("tomb_points",),
    )
    state = position(builder, workers={"T4": 0}, monuments=(tile,), offered=(1,))
    [(_, (mine, _))] = english.standings(mover(state)).prospects
    built = play(state, f"pick T4 T4, monument {tile}")
    assert dict(rules.standings(mover(built))[0].parts)["monuments"] == mine


def test_the_buildings_to_come_are_those_in_the_stacks():
    for state, *_ in games.recorded_moves("game-6725"):
        for age, stack in zip(STACKS, state.secrets.stacks, strict=True):
            listed = upcoming(state.position).get(age, {})
            assert listed == {
                tile: stack.count(tile) for tile in stack if age >= state.position.age
            }
