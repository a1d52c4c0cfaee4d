"""Rules that the worked examples leave out."""

from random import Random

import pytest

from engine.game import IllegalStep
from engine.tzolkin import rules
from engine.tzolkin.model import components
from engine.tzolkin.model.pieces import Goods
from engine.tzolkin.model.state import DUMMY, Fields, Player
from engine.tzolkin.rounds.food_day import corn_owed, temple_goods
from engine.tzolkin.rounds.scoring import final_score, monument_points
from tests.harness import games
from tests.harness.positions import last_to_move, legal, play, position


def did(player, space, steps, **fields):
    return play(position(player, workers={space: 0}, **fields), steps)


@pytest.mark.parametrize("name", games.RECORDED)
def test_a_recorded_game_offers_the_same_steps_and_reaches_the_same_positions(name):
    moves, trace = games.recorded_moves(name), games.expected_trace(name)
    for (before, seat, step, after, _), line in zip(moves, trace, strict=True):
        assert sorted(rules.question(before, seat).steps) == sorted(line["legal"])
        assert rules.effect(before, seat, step).ends_turn == ("after" in line)
        if "after" in line:
            assert rules.trace(after) == line["after"]


def test_the_box_holds_32_buildings_13_monuments_and_21_wealth_tiles():
    assert [len(stack) for stack in components.STACKS.values()] == [14, 18]
    assert (len(components.MONUMENTS), len(components.WEALTH)) == (13, 21)


@pytest.mark.parametrize(("players", "dummies"), [(2, 12), (3, 6), (4, 0)])
def test_fewer_players_get_more_dummies(players, dummies):
    for seed in range(50):
        state = rules.start(players, rules.shuffle(players, {}, Random(seed)))
        assert sum(teeth.count(DUMMY) for teeth in state.position.gears) == dummies


def test_a_dummy_rides_past_the_last_space_and_allows_two_days():
    after = play(last_to_move(workers={"P6": DUMMY, "Y7": DUMMY}, start_space=1), "end, advance 2")
    assert (after.position.gears[0][8], after.position.gears[1][9]) == (DUMMY, DUMMY)


def test_two_days_turn_the_board_dark_and_a_dark_board_is_not_asked():
    after = play(last_to_move(start_space=1), "end, advance 2")
    assert not after.position.players[1].light
    dark = play(last_to_move(Player(), Player(light=False), start_space=1), "end")
    assert (dark.position.day, dark.position.pending) == (2, ())


def test_a_player_who_can_afford_no_space_must_beg():
    taken = dict.fromkeys(["P0", "Y0", "T0", "U0", "C0"], 1)
    state = position(Player(), Player(workers=6), workers=taken, start_space=1)
    assert legal(state) == {"beg chaac", "beg quetzalcoatl", "beg kukulcan"}


def test_the_pile_comes_too_late_for_placing_but_in_time_for_feeding():
    state = play(position(pile=6, day=8), "place S")
    assert legal(state) == {"end"}
    assert play(state, "end, place P, end").position.players[0].vp == 0


def test_a_full_gear_cannot_be_chosen():
    full = {f"P{number}": 1 + number % 2 for number in range(8)}
    state = position(Player(corn=30), Player(workers=4), Player(workers=4), workers=full)
    with pytest.raises(IllegalStep, match="Palenque is full"):
        play(state, "place P")


@pytest.mark.parametrize(
    ("level", "fished", "harvested"), [(0, 3, 4), (1, 3, 5), (2, 4, 5), (3, 4, 7)]
)
def test_agriculture_adds_corn(level, fished, harvested):
    farmer = Player(tech=(level, 0, 0, 0))
    assert did(farmer, "P1", "pick P1 P1").position.player.corn == fished
    assert did(farmer, "P2", "pick P2 P2, harvest corn").position.player.corn == harvested


def test_agriculture_2_takes_corn_from_bare_or_covered_fields_without_a_tile():
    jungle = (Fields(0, 0), *[Fields(2, 2)] * 3)
    for space in ("P2", "P3"):
        steps = f"pick {space} {space}, harvest corn"
        after = did(Player(tech=(2, 0, 0, 0)), space, steps, jungle=jungle).position
        assert (after.player.corn_tiles, after.jungle) == (0, jungle)
    assert "pick P2 P2" not in legal(position(workers={"P2": 0}, jungle=jungle))


def test_extraction_adds_one_of_each_block_that_a_space_gives():
    after = did(Player(tech=(0, 3, 0, 0)), "Y5", "pick Y5 Y5")
    assert after.position.player.goods == Goods(corn=2, stone=2, gold=2)


def test_a_skull_gain_takes_what_the_bank_has():
    after = did(Player(tech=(0, 0, 0, 3)), "Y4", "pick Y4 Y4", bank_skulls=1).position
    assert (after.player.skulls, after.bank_skulls) == (1, 0)


def test_nobody_gets_a_temple_skull_unless_all_who_are_due_one_can():
    high = Player(temples=(0, 0, 4))
    assert temple_goods(position(high, high, bank_skulls=1).position) == [Goods(wood=2)] * 2


def test_a_monuments_skull_goes_back_to_the_bank():
    steps, fields = "pick T4 T4, monument placed_skulls", {"monuments": ("placed_skulls",)}
    assert (
        did(Player(gold=4, skulls=1), "T4", steps, bank_skulls=0, **fields).position.bank_skulls
        == 1
    )


def test_architecture_3_can_make_a_building_free():
    architect, row = Player(tech=(0, 0, 3, 0)), ("farm_one",)
    steps = "pick T2 T2, build farm_one, pay nothing"
    in_blocks = did(architect, "T2", steps, buildings=row).position.player
    in_corn = did(architect, "U4", "pick U4 U4, build farm_one", buildings=row).position.player
    assert (in_blocks.corn, in_blocks.vp) == (in_corn.corn, in_corn.vp) == (1, 2)


@pytest.mark.parametrize(
    ("first", "vp"), [("shrine_architecture", 0), ("shrine_architecture plain", 2)]
)
def test_architecture_serves_only_one_of_two_buildings(first, vp):
    steps = f"pick T4 T4, build {first}, pay gold, build farm_one, pay wood"
    row = ("shrine_architecture", "farm_one")
    player = did(
        Player(wood=1, gold=1, tech=(0, 0, 1, 0)), "T4", steps, buildings=row
    ).position.player
    assert (player.corn, player.vp) == (1, vp)


def test_the_builders_tomb_does_not_use_up_the_second_building():
    steps = (
        "pick T4 T4, build tomb_build_again, pay wood gold, climb chaac, "
        "build farm_one, pay wood, build farm_one, pay wood"
    )
    row = ("tomb_build_again", "farm_one", "farm_one")
    player = did(
        Player(wood=3, gold=1, tech=(0, 0, 1, 0)), "T4", steps, buildings=row
    ).position.player
    assert (len(player.built), player.corn) == (3, 2)


def test_uxmal_5_costs_its_corn_from_a_free_choice_too_and_never_reaches_chichen_itza():
    asked = did(Player(corn=1, skulls=1), "U7", "pick U7 U5")
    assert asked.position.player.corn == 0
    assert not {"do C1", "do U5", "do U1"} & legal(asked)


def test_from_chichen_itza_9_theology_makes_every_action_free():
    assert did(Player(skulls=1, tech=(0, 0, 0, 1)), "C9", "pick C9 C1").position.player.vp == 4


def test_theology_2_may_spend_the_block_just_gained():
    steps = "pick C6 C6, take wood, climb chaac, pay wood"
    assert did(Player(skulls=1, tech=(0, 0, 0, 2)), "C6", steps).position.player.temples == (
        1,
        0,
        1,
    )


def test_arriving_on_a_top_step_turns_the_board_light():
    climber = Player(corn=3, temples=(4, 0, 0), light=False)
    assert did(climber, "U1", "pick U1 U1, climb chaac").position.player.light


def test_a_seventh_worker_is_not_given():
    assert did(Player(workers=6), "U3", "pick U3 U3").position.player.workers == 6


def test_a_wealth_tiles_farm_feeds_but_is_no_building():
    player = Player(wealth=("uxmal_3",), built=("all_constructions",))
    assert corn_owed(player) == 4
    assert monument_points(position().position, player, "all_constructions") == 2


@pytest.mark.parametrize(
    ("tile", "points"),
    {
        "tombs": 8, "civics": 4, "shrines": 4, "all_constructions": 8, "all_monuments": 12,
        "corn_tiles": 12, "wood_tiles": 4, "workers": 12, "tech_levels": 21, "maxed_techs": 20,
        "best_temple": 12, "temples_again": 12, "placed_skulls": 6,
    }.items(),
)  # fmt: skip
def test_each_monument_scores_its_formula(tile, points):
    built = ("tombs", "tomb_points", "shrine_chaac", "civic_agriculture")
    owner = Player(
        workers=5, temples=(4, -1, 4), tech=(3, 3, 1, 0), corn_tiles=3, wood_tiles=1, built=built
    )
    board = position(owner, Player(built=("civics",)), offered=(1, 5)).position
    assert monument_points(board, owner, tile) == points


def test_the_best_temple_never_scores_below_zero_but_the_temples_again_can():
    board, outcast = position().position, Player(temples=(-1, -1, -1))
    assert monument_points(board, outcast, "best_temple") == 0
    assert monument_points(board, outcast, "temples_again") == -6


def test_blocks_count_as_corn_and_skulls_as_three_points():
    player = Player(vp=10, corn=2, wood=1, stone=1, gold=1, skulls=2)
    assert final_score(position().position, player).total == 18.75


def test_a_tie_on_workers_too_is_shared_and_nobody_is_asked_about_the_last_day():
    after = play(last_to_move(day=27, food_days=3, start_space=1), "end")
    assert (rules.waiting(after), after.position.day, rules.result(after).winners) == (
        (),
        28,
        (0, 1),
    )
