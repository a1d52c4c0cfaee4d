"""Worked examples of Tribes & Prophecies, each with a known answer."""

import pytest

from engine.tzolkin.model.pieces import Goods
from engine.tzolkin.model.state import Player
from engine.tzolkin.rounds import food_day
from tests.engine.tzolkin.test_examples import spaces_of
from tests.harness.positions import expanded, legal, play


def food_day_on_14(*players, **fields):
    """End the round that scores the prophecy, and return the first seat."""
    before = expanded(*players, day=14, seat=1, placed=1, **fields)
    after = play(before, "end").position
    return after.players[0], food_day.temple_points(after, 1)[0]


def did(player, steps, workers="", **fields):
    return play(expanded(player, workers=dict.fromkeys(workers.split(), 0), **fields), steps)


def picks(state):
    return {step for step in legal(state) if step.startswith("pick")}


@pytest.mark.parametrize(
    ("tribe", "prophecy", "workers", "farms", "corn", "rations", "left", "hunger", "foretold"),
    [
        ("", "hunger", 3, "all all one", 2, [0, 1, 1], 0, 0, -5),
        ("yaluk", "hunger", 5, "all three three", 5, [1] * 5, 0, 0, 6),
        ("yaluk", "hunger", 5, "all three three", 4, [1] * 5, 0, -5, 0),
        ("yaluk", "hunger", 5, "all one", 3, [1, 3, 3, 3, 3], 2, -20, -5),
        ("yaluk", "", 5, "", 14, [3] * 5, 2, -5, 0),
    ],
)
def test_feeding(tribe, prophecy, workers, farms, corn, rations, left, hunger, foretold):
    player = Player(
        corn=corn, workers=workers, built=tuple(f"farm_{farm}" for farm in farms.split())
    )
    assert food_day.rations(player.under(tribe=tribe, prophecy=prophecy)) == rations
    after, from_temples = food_day_on_14(player, tribe=tribe, prophecy=prophecy)
    assert (after.corn, after.vp - from_temples) == (left, hunger + foretold)


def test_ah_chuy_kak_picks_up_one_old_worker_after_placing_two():
    one = did(Player(corn=9, workers=4), "place P", "Y1 T1", tribe="ah_chuy_kak")
    two = play(one, "place U")
    assert not picks(one)
    assert {step.split()[1] for step in picks(two)} == {"Y1", "T1"}
    assert not picks(play(two, "pick Y1 Y1"))


def test_ahau_chamahez_adds_a_space_to_theology():
    player = Player(corn=1, skulls=1, tech=(0, 0, 0, 1))
    dear, free = (
        did(player, steps, "C7", tribe="ahau_chamahez") for steps in ("pick C7 C9 up", "pick C7 C8")
    )
    assert (dear.position.player.corn, free.position.player.corn) == (0, 1)


def test_ahau_chamahez_reaches_the_free_choice_from_5():
    before = expanded(Player(corn=9), tribe="ahau_chamahez", workers={"Y5": 0})
    going_up = sorted(step for step in legal(before) if step.endswith(" up"))
    assert going_up == ["pick Y5 Y1 up", "pick Y5 Y2 up", "pick Y5 Y3 up"]
    assert [play(before, steps).position.player.corn for steps in going_up] == [8, 8 + 1, 8 + 2]


def test_bacab_begins_with_2_corn_and_begs_up_to_4():
    turn = play(expanded(tribe="bacab", seat=1, placed=1), "end")
    assert (turn.position.player.corn, play(turn, "beg chaac").position.player.corn) == (2, 4)


def test_balam_earns_a_corn_from_a_free_choice():
    after = did(Player(), "pick Y6 Y1", "Y6", tribe="balam")
    assert after.position.player.goods == Goods(corn=1, wood=1)


@pytest.mark.parametrize(("palenque", "uxmal", "prices"), [(5, 5, (3, 6)), (4, 6, (3, 5))])
def test_cit_bolon_tum_pays_3_for_the_highest_space(palenque, uxmal, prices):
    taken = [*(f"P{n}" for n in range(palenque)), *(f"U{n}" for n in range(uxmal))]
    before = expanded(Player(corn=20), tribe="cit_bolon_tum", workers=dict.fromkeys(taken, -1))
    one = play(before, "place P")
    first, both = (20 - state.position.player.corn for state in (one, play(one, "place U")))
    assert (first, both - first) == prices


def test_cit_bolon_tum_on_6_allows_two_days_and_arrives_on_8():
    before = expanded(
        tribe="cit_bolon_tum", workers={"P6": 0}, seat=1, placed=1, start_space=0, first=0
    )
    after = play(before, "end, advance 2, place Y, end")
    assert spaces_of(after, 0) == ["P8"]
    assert picks(after) == {
        f"pick P8 {action}" for action in ("P1", "P2", "P3", "P4", "P5", "none")
    }


def test_huracan_steps_down_on_the_paired_gear():
    after = did(Player(corn=1), "pick P4 Y3", "P4", tribe="huracan")
    assert after.position.player.goods == Goods(corn=2, gold=1)


def test_huracan_uses_its_technology_on_either_gear():
    after = did(Player(tech=(0, 1, 0, 0)), "pick P1 Y1, pick Y1 Y1", "P1 Y1", tribe="huracan")
    assert after.position.player.goods == Goods(wood=4)


def test_itzamna_takes_a_first_level_for_nothing():
    after = did(Player(), "pick T1 T1, tech agriculture, pay nothing", "T1", tribe="itzamna")
    assert after.position.player.tech == (1, 0, 0, 0)


def test_itzamna_takes_any_tracks_bonus():
    steps = "pick T1 T1, tech agriculture, pay wood, bonus theology"
    after = did(Player(wood=1, tech=(3, 0, 0, 0)), steps, "T1", tribe="itzamna")
    assert after.position.player.goods == Goods(skulls=1)


def test_vacub_caquix_cannot_go_back_to_the_space_it_skipped():
    after = did(Player(corn=4), "place P skip, place P", tribe="vacub_caquix")
    assert (spaces_of(after, 0), after.position.player.corn) == (["P1", "P2"], 0)


def test_xaman_ek_sells_gold_to_pay_for_a_step():
    after = did(Player(gold=1), "sell gold, pick U1 U1, climb chaac", "U1", tribe="xaman_ek")
    assert (after.position.player.temples, after.position.player.goods) == (
        (1, 0, 0),
        Goods(corn=1),
    )


def test_an_offering_scores_though_its_toll_cannot_be_paid():
    player = did(
        Player(skulls=1), "pick C1 C1, decline", "C1", prophecy="wrathful_gods"
    ).position.player
    assert (player.vp, player.temples) == (4, (0, 0, 0))


def test_wrathful_gods_counts_a_bottom_step_against_you():
    after, from_temples = food_day_on_14(
        Player(corn=6, temples=(-1, 0, 1)), prophecy="wrathful_gods"
    )
    assert after.vp - from_temples == -5


def test_forest_fires_leave_the_tile():
    after = did(
        Player(tech=(0, 1, 0, 0)), "pick P3 P3, harvest wood", "P3", prophecy="forest_fires"
    )
    assert (after.position.player.wood, after.position.player.wood_tiles) == (2, 1)


def test_drought_spares_fishing():
    fished = did(Player(), "pick P1 P1", "P1 P2", prophecy="drought")
    harvested = play(fished, "pick P2 P2, harvest corn")
    assert (fished.position.player.corn, harvested.position.player.corn) == (3, 6)


def test_the_corn_of_yaxchilan_5_pays_for_its_gold():
    after = did(
        Player(tech=(0, 3, 0, 0)), "pick Y5 Y5, accept, decline", "Y5", prophecy="gold_shortage"
    )
    assert after.position.player.goods == Goods(corn=1, stone=2, gold=1)


def test_desecration_asks_for_each_skull_by_itself():
    player = Player(tech=(0, 0, 0, 3), temples=(-1, -1, 0))
    one = did(player, "pick Y4 Y4, anger kukulcan", "Y4", prophecy="desecration")
    assert (legal(one), play(one, "decline").position.player.skulls) == ({"decline"}, 1)


def test_a_teacher_shortage_makes_a_bonus_cost_2_blocks():
    player = Player(wood=2, tech=(0, 0, 0, 3))
    asked = did(player, "pick T1 T1, tech theology", "T1", prophecy="teacher_shortage")
    assert legal(asked) == {"pay wood wood"}
    assert play(asked, "pay wood wood").position.player.goods == Goods(skulls=1)


def test_forgotten_lore_takes_only_level_2():
    after = did(Player(tech=(0, 3, 0, 0)), "pick Y5 Y5", "Y5", prophecy="forgotten_lore")
    assert after.position.player.goods == Goods(corn=2, stone=1, gold=2)


def test_in_crowded_cities_no_building_is_free():
    player, steps = Player(wood=1, stone=1, gold=1, tech=(0, 0, 3, 0)), "pick T2 T2, build farm_one"
    asked = did(player, steps, "T2", prophecy="crowded_cities", buildings=("farm_one",))
    assert legal(asked) == {"pay wood", "pay stone", "pay gold"}
    after = play(asked, "pay gold").position.player
    assert (after.corn, after.vp) == (1, 2)


def test_high_floodwaters_count_a_worker_who_is_about_to_go_home():
    scores = [
        after.vp - from_temples
        for workers in ({"C10": 0}, {})
        for after, from_temples in [
            food_day_on_14(Player(corn=6), prophecy="high_floodwaters", workers=workers)
        ]
    ]
    assert scores == [0, -5]


def test_technology_adds_nothing_to_a_quick_tile():
    after = did(Player(corn=1, tech=(0, 3, 0, 0)), "place Q, quick, end", quick="wood_corn")
    assert after.position.players[0].goods == Goods(corn=1, wood=1)


def test_renovation_takes_off_only_what_matches():
    player = Player(corn=4, stone=2, built=("tomb_income",))
    step, row = "build tomb_three_temples over tomb_income", ("tomb_three_temples",)
    assert legal(did(player, f"pick T2 T2, {step}", "T2", buildings=row)) == {"pay stone stone"}
    after = did(player, f"pick U4 U4, {step}", "U4", buildings=row).position.player
    assert (after.goods, after.built) == (Goods(stone=2), row)
