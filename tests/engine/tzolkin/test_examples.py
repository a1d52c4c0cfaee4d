"""Cases with known answers: examples from the rulebook, then mistakes of other programs."""

import pytest

from engine.game import IllegalStep
from engine.tzolkin import rules
from engine.tzolkin.model.pieces import Goods
from engine.tzolkin.model.state import Player
from engine.tzolkin.rounds.food_day import corn_owed, feed, temple_goods, temple_points
from engine.tzolkin.rounds.scoring import final_score, monument_points
from engine.tzolkin.setup import dummy_spaces
from tests.harness import games
from tests.harness.positions import last_to_move, legal, play, position

BOTTOM = (-1, -1, -1)
WORSHIPPERS = [Player(temples=steps) for steps in ((1, 0, 5), (3, 0, 3), (3, 0, -1))]


def spaces_of(state, seat):
    return [str(space) for space in state.position.workers_of(seat)]


def test_the_first_dummy_on_palenque_5_brings_a_second_to_palenque_0():
    assert [str(space) for space in dummy_spaces(["palenque_5"], 6)] == ["P5", "P0"]


def test_workers_go_round_an_occupied_space_and_pay_the_surcharge():
    after = play(position(Player(corn=5), workers={"P1": 1}), "place P, place P, place Y")
    assert (spaces_of(after, 0), after.position.player.corn) == (["P0", "P2", "Y0"], 0)


def test_two_workers_above_three_taken_spaces_cost_eight():
    before = position(Player(corn=8), workers={"P0": 1, "P1": 1, "P2": 1})
    after = play(before, "place P, place P")
    assert (spaces_of(after, 0), after.position.player.corn) == (["P3", "P4"], 0)


def test_corn_from_one_action_pays_for_stepping_down_with_the_next():
    before = position(workers={"Y1": 0, "Y2": 0, "Y3": 0})
    assert play(before, "pick Y2 Y2, pick Y3 Y2").position.player.goods == Goods(corn=1, stone=2)
    assert "pick Y3 Y2" not in legal(before)


def test_wood_at_palenque_3_and_burning_at_palenque_4():
    before = position(workers={"P3": 0, "P4": 0})
    player = play(before, "pick P3 P3, harvest wood, pick P4 P4, burn chaac").position.player
    assert (player.goods, player.temples) == (Goods(corn=7, wood=2), (-1, 0, 0))
    assert (player.corn_tiles, player.wood_tiles) == (1, 1)


def test_stepping_down_to_freshly_cleared_corn_angers_nobody_but_needs_a_corn():
    steps, workers = "pick P3 P3, harvest wood, pick P4 P3, harvest corn", {"P3": 0, "P4": 0}
    player = play(position(Player(corn=1), workers=workers), steps).position.player
    assert (player.corn, player.temples) == (5, (0, 0, 0))
    with pytest.raises(IllegalStep, match="costs 1 corn and you have 0"):
        play(position(workers=workers), steps)


def test_a_worker_on_chichen_itza_7_steps_down_to_6():
    before = position(Player(corn=1, skulls=1), workers={"C7": 0})
    player = play(before, "pick C7 C6, take gold").position.player
    assert (player.vp, player.temples, player.goods) == (8, (0, 0, 1), Goods(gold=1))


@pytest.mark.parametrize(
    ("workers", "is_asked"), [({"P6": 0, "Y7": 1}, False), ({"P6": 0}, False), ({"Y7": 1}, True)]
)
def test_a_worker_on_6_forbids_two_days_and_one_on_7_does_not(workers, is_asked):
    after = play(last_to_move(workers=workers, start_space=1), "end")
    assert ("advance 2" in legal(after)) == is_asked


def test_five_workers_with_two_small_farms_and_a_granary_eat_three_corn():
    assert corn_owed(Player(workers=5, built=("farm_one", "farm_one", "farm_all"))) == 3


def test_a_worker_is_never_half_fed():
    after = feed(Player(workers=3, corn=5))
    assert (after.corn, after.vp) == (1, -3)


def test_mid_age_gives_the_goods_on_and_below_each_step():
    assert temple_goods(position(*WORSHIPPERS).position) == [
        Goods(stone=1, wood=2, skulls=1),
        Goods(stone=2, wood=2),
        Goods(stone=2),
    ]


@pytest.mark.parametrize(("age", "points"), [(1, [16, 15, 7]), (2, [18, 15, 7])])
def test_the_end_of_an_age_scores_steps_and_leaders(age, points):
    assert temple_points(position(*WORSHIPPERS).position, age) == points


def test_the_rulebooks_two_rounds_of_four_players():
    *_, state, _ = games.recorded_moves("rulebook-example")[-1]
    assert rules.trace(state) == games.expected_trace("rulebook-example")[-1]["after"]
    assert (state.position.day, state.position.first) == (3, 3)


def test_pity_places_one_worker_on_a_cheapest_space_for_all_the_corn():
    taken = ["P0", "P1", "Y0", "Y1", "T0", "T1", "T2", "U0", "U1", "U2", "C0", "C1", "C2"]
    others = [Player(workers=6)] * 3
    workers = {space: 1 + index % 3 for index, space in enumerate(taken)}
    before = position(Player(corn=1, temples=BOTTOM), *others, workers=workers, start_space=3)
    assert legal(before) == {"place P", "place Y"}
    after = play(before, "place Y")
    assert (spaces_of(after, 0), after.position.player.corn, legal(after)) == (["Y2"], 0, {"end"})


def test_one_temple_above_the_bottom_still_allows_begging_and_burning():
    before = position(Player(temples=(-1, 0, -1)), workers={"P3": 0})
    assert {step for step in legal(before) if "beg" in step} == {"beg quetzalcoatl"}
    assert legal(play(before, "pick P3 P3")) == {"harvest wood", "burn quetzalcoatl"}


def test_the_markers_holder_passes_it_left_but_still_decides_on_two_days():
    after = play(last_to_move(seats=3, start_space=0), "end")
    assert (after.position.first, rules.waiting(after)) == (1, (0,))
    assert legal(after) == {"advance 1", "advance 2"}


def test_order_stays_clockwise_from_a_new_start_player():
    state, order = play(last_to_move(seats=4, start_space=2), "end, advance 1"), []
    for gear in "PYTU":
        order += rules.waiting(state)
        state = play(state, f"place {gear}, end")
    assert order == [2, 3, 0, 1]


@pytest.mark.parametrize(("day", "held"), [(7, 0), (13, 1), (20, 2), (26, 3)])
def test_a_jumped_food_day_ends_the_next_round(day, held):
    state = play(last_to_move(day=day, food_days=held, start_space=1), "end, advance 2")
    state = play(state, "place P, end")
    assert (state.position.day, state.position.food_days) == (day + 2, held)
    state = play(state, "place Y, end")
    assert (state.position.day, state.position.food_days) == (day + 3, held + 1)


def test_the_corn_pile_does_not_grow_over_two_days():
    assert play(last_to_move(start_space=1, pile=3), "end, advance 2").position.pile == 0


def test_workers_on_gears_and_on_the_start_space_eat_and_count_for_the_monument():
    owner = Player(corn=9, workers=4, built=("workers",))
    before = last_to_move(owner, workers={"P1": 0, "C3": 0}, start_space=0, day=8)
    assert monument_points(before.position, owner, "workers") == 6
    assert play(before, "end").position.players[0].corn == 1


def test_two_granaries_make_feeding_free():
    assert feed(before := Player(workers=6, built=("farm_all", "farm_all"))) == before


@pytest.mark.parametrize("players", [3, 4])
def test_each_of_many_tied_leaders_gets_half_the_bonus(players):
    assert temple_points(position(seats=players).position, 1) == [3 + 1 + 2] * players


def test_the_rest_of_an_action_stands_when_its_climb_is_blocked():
    before = position(
        Player(skulls=1, temples=(4, 0, 0)), Player(temples=(5, 0, 0)), workers={"C1": 0}
    )
    after = play(before, "pick C1 C1").position
    assert (after.player.vp, after.player.temples, after.offered) == (4, (4, 0, 0), (1,))


def test_climbing_from_a_top_step_does_not_turn_the_board_light():
    before = position(Player(corn=3, temples=(5, 0, 0), light=False), workers={"U1": 0})
    assert not play(before, "pick U1 U1, climb chaac").position.player.light


def test_advancing_at_level_3_costs_one_block():
    before = position(Player(wood=3, tech=(0, 0, 3, 0)), workers={"T1": 0})
    asked = play(before, "pick T1 T1, tech architecture")
    assert legal(asked) == {"pay wood"}
    player = play(asked, "pay wood").position.player
    assert (player.vp, player.wood, player.tech) == (3, 2, (0, 0, 3, 0))


def test_theology_reaches_the_next_space_past_a_skull_on_its_own():
    before = position(Player(corn=3, skulls=1, tech=(0, 0, 0, 1)), workers={"C1": 0}, offered=(1,))
    assert {step for step in legal(before) if "pick" in step} == {"pick C1 C2", "pick C1 none"}


def test_the_seers_tomb_can_be_built_with_no_corn_for_its_action():
    builder = Player(wood=2, stone=1, gold=1)
    before = position(builder, workers={"T2": 0}, buildings=("tomb_any_action",))
    after = play(before, "pick T2 T2, build tomb_any_action, pay wood wood stone gold")
    assert (after.position.player.vp, legal(after)) == (2, {"done"})


def test_a_burnt_wood_tile_counts_for_no_monument():
    after = play(position(workers={"P3": 0}), "pick P3 P3, burn chaac").position
    assert monument_points(after, after.player, "wood_tiles") == 0


def test_one_corn_at_the_end_is_a_quarter_point():
    assert final_score(position().position, Player(corn=1)).total == 0.25


def test_a_worker_on_7_falls_off_before_the_tie_break():
    before = last_to_move(workers={"P7": 0, "P5": 1}, day=27, food_days=3)
    result = rules.result(play(before, "end"))
    assert result.scores[0].total == result.scores[1].total
    assert result.winners == (1,)
