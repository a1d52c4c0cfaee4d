"""Rules, tile texts and forecasts give the numbers that playing by them bears out."""

import re
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from engine.game import StepError
from engine.tzolkin import rules
from engine.tzolkin.expansion.prophecies import PROPHECIES
from engine.tzolkin.expansion.tribes import TRIBES
from engine.tzolkin.model.events import Fed
from engine.tzolkin.model.state import DUMMY, Player
from engine.tzolkin.wording import english
from engine.tzolkin.wording.summaries import overview
from engine.tzolkin.wording.summaries.forecast import forecast
from tests.harness import games
from tests.harness.positions import expanded, legal, mover, play, typed

NAMES = games.NAMES[:2]


def rule(title, state, seat=0):
    return english.explain(title)[0].for_reader(rules.view(state, seat)).text


def spent(before, after, kind):
    return getattr(before.position.players[0], kind) - getattr(after.position.players[0], kind)


def listed(numbers):
    return ", ".join(map(str, numbers))


def check_technology(fate):
    prices = []
    for level in range(4):
        state = expanded(Player(wood=9, tech=(0, 0, level, 0)), workers={"T1": 0}, **fate)
        prices.append(spent(state, typed(state, "pick T1, tech architecture").state, "wood"))
    text = rule("Technology", state)
    assert f"cost {listed(prices[:3])} blocks" in text
    assert f"another advance costs {prices[3]} block" in text


def check_placing(fate):
    state = expanded(Player(corn=40, workers=6), **fate)
    steps = ["place S", "place P", "place Y", "place T", "place U"]  # Each is free in itself.
    extras = [spent(state, play(state, ", ".join(steps[:count])), "corn") for count in range(2, 6)]
    text = rule("Placing", state)
    assert f"costs {listed(extras)}, " in text
    assert ("skip" in text) == ("place P skip" in legal(state))
    assert ("Chichen Itza" in text) == (spent(state, play(state, "place C"), "corn") > 0)


def check_stepping_down(fate):
    state = expanded(Player(corn=9), workers={"Y2": 0}, **fate)
    fee = spent(state, play(state, "pick Y2 Y1"), "corn")
    assert (f"for {fee} corn a space" if fee > 0 else f"earns you {-fee} corn") in rule(
        "Picking up", state
    )


def check_a_turn(fate):
    state = expanded(Player(corn=9), workers={"Y1": 0}, **fate)
    may_pass = "end" in legal(state)
    may_do_both = "pick Y1 Y1" in legal(play(state, "place P, place T"))
    for title in ("Introduction", "A turn"):
        text = rule(title, state)
        assert bool(re.search("cannot pass|at least one", text)) != may_pass
        assert bool(re.search("(cannot do|never|not) both", text)) != may_do_both
    assert ("you must beg" in rule("Begging", state)) != may_pass


def check_begging(fate):
    state = expanded(**fate)
    assert f"up to {-spent(state, play(state, 'beg chaac'), 'corn')}." in rule("Begging", state)


def check_feeding(fate):
    def after_food_day(**goods):
        state = expanded(Player(workers=1, **goods), day=14, seat=1, placed=1, **fate)
        events = rules.apply(state, 1, "end")[1]
        return state, next(event for event in events if isinstance(event, Fed))

    (state, meal), (_, famine) = after_food_day(corn=9), after_food_day()
    for title in ("Introduction", "Workers", "Food Days"):
        usual, now = re.search(
            r"eats (\d) corn(?: \((\d) corn under)?", rule(title, state)
        ).groups()
        assert int(now or usual) == meal.corn
    for title in ("Introduction", "Scoring", "Food Days"):
        assert re.search(rf"(lose|costs you) {-famine.vp} VP", rule(title, state))
    _, covered = after_food_day(corn=9, built=("farm_one",))
    promise = f"eats {meal.corn - covered.corn} corn less" if covered.corn else "eats nothing"
    for title in ("Farms", "Small Farm", "Age 1 buildings"):
        assert promise in rule(title, state)
    on_offer = replace(state.position, buildings=("farm_one",))
    assert promise in english.describe(replace(rules.view(state, 0), position=on_offer), NAMES)


def check_building(fate):
    state = expanded(Player(wood=9), workers={"T2": 0}, buildings=("farm_all",), **fate)
    paid = spent(state, typed(state, "pick T2").state, "wood")
    cost = re.search(r"Costs (.*)\.", rule("Granary", state))[1]
    assert sum(map(int, re.findall(r"\d+", cost))) == paid


def check_harvest(fate):
    state = expanded(workers={"P3": 0}, **fate)
    corn = -spent(state, play(state, "pick P3 P3, burn chaac"), "corn")
    wood = -spent(state, play(state, "pick P3 P3, harvest wood"), "wood")
    for title in ("Palenque", "Palenque 3"):
        assert f"P3: {corn} corn or {wood} wood" in rule(title, state)


CHECKS = [
    check_technology,
    check_placing,
    check_stepping_down,
    check_a_turn,
    check_begging,
    check_feeding,
    check_building,
    check_harvest,
]


@pytest.mark.parametrize("tribe", ["", *TRIBES])
def test_the_rules_say_what_happens_under_every_prophecy(tribe):
    for prophecy, check in product(["", *PROPHECIES], CHECKS):
        check({"tribe": tribe, "prophecy": prophecy})


@pytest.mark.parametrize(
    ("fate", "title", "words"),
    [
        ({"tribe": "itzamna"}, "Technology", "gives any track's bonus"),
        ({"tribe": "itzamna"}, "Technology", "That is the rule for Itzamna."),
        ({"tribe": "itzamna", "prophecy": "teacher_shortage"}, "Itzamna", "(1, 2, 3 blocks under"),
        ({"tribe": "ahau_chamahez"}, "Picking up", "one space above"),
        ({"tribe": "huracan"}, "Palenque 4", "or as Y4, 1 skull"),
        ({"tribe": "balam"}, "Tikal 6", "1 corn and any action of Tikal"),
        ({"tribe": "cit_bolon_tum"}, "Uxmal", "U8: any action"),
        ({"tribe": "cit_bolon_tum"}, "Picking up", "8 on a small gear and 11 at"),
        ({"tribe": "cit_bolon_tum", "prophecy": "high_floodwaters"}, "Placing", "(5 at Chichen"),
        ({"tribe": "ixtab"}, "Starting wealth", "secretly keep 3"),
        ({"tribe": "xaman_ek"}, "Market", "sell one block"),
        ({"tribe": "yaluk"}, "Workers", "begin with 5"),
        ({"prophecy": "wrathful_gods"}, "Temples", "toll of 1 corn"),
        ({"prophecy": "angry_chaac"}, "Rain Shrine", "(toll in Chaac: 1 block)"),
        ({"prophecy": "gold_shortage"}, "Treasury", "(toll per gold: 1 corn)"),
        ({"prophecy": "gold_shortage"}, "Quick actions", "pay 1 corn, then 1 gold"),
        ({"prophecy": "desecration"}, "Theology", "1 skull (toll per skull: a step down)"),
        ({"prophecy": "teacher_shortage"}, "Technology", "from a tile has a toll of 1 block"),
        ({"prophecy": "teacher_shortage"}, "Tikal 1", "(1 block more an advance)"),
        ({"prophecy": "forgotten_lore"}, "Extraction", "once this prophecy is over"),
        ({"prophecy": "high_floodwaters"}, "Begging", "does not reach Chichen Itza"),
    ],
)
def test_a_topic_tells_of_what_changes_it(fate, title, words):
    assert words in rule(title, expanded(**fate))
    assert words not in english.explain(title)[0].text


def test_another_players_tribe_changes_no_rule():
    for tribe, seat in product(TRIBES, (1, None)):
        view = rules.view(expanded(tribe=tribe), seat)
        assert all(topic.for_reader(view) == topic for topic in english.explain(""))


def test_an_offering_gives_the_toll_on_the_step_that_theology_sells():
    priest = Player(skulls=1, wood=2, tech=(0, 0, 0, 2))
    state = expanded(priest, prophecy="angry_kukulcan", workers={"C1": 0})
    [button, *_] = english.menu(mover(state), "").groups[0].choices
    assert button.detail == "+4 VP, +1 Chaac, may buy a step (toll in Kukulcan: 1 block)"


def test_the_tiles_in_hand_promise_yaluk_no_free_meal():
    start = games.expansion_start(0, Random(0))
    hand = ("uxmal_3", "tikal_3", "tikal_7", "uxmal_7")
    view = replace(rules.view(start, 0), hand=hand, tribes=("balam", "yaluk"))
    menu = english.menu(view, "")
    gifts = {choice.label: choice.detail for group in menu.groups for choice in group.choices}
    assert gifts["Balam with A and B"].endswith("eats nothing")
    assert gifts["Yaluk with A and B"].endswith("eats 2 corn less")
    assert "A: 3 corn, 1 wood, 1 worker eats 2 corn less" in menu.notes
    kept = replace(view, kept=hand[:2], kept_tribe="yaluk")
    assert "eats 2 corn less" in english.status(kept)


def test_the_text_board_has_the_last_space_only_for_the_tribe_that_reaches_it():
    state = expanded(tribe="cit_bolon_tum", workers={"P8": 0, "T8": DUMMY})
    own, other = (english.describe(rules.view(state, seat), NAMES) for seat in (0, 1))
    assert "Tikal: a dummy on 8." in own
    assert "Tikal: a dummy reaching 0 in 2 days." in other
    assert "Palenque: Jaguar on 8." in other


def test_the_forecast_gives_the_tolls_of_the_food_day_on_which_they_fall():
    miner = Player(corn=30, temples=(0, 2, 0), built=("civic_income",))
    state = expanded(miner, prophecy="gold_shortage", day=7, food_days=0)
    lines = forecast(mover(state), 0, 1)[1].text.splitlines()
    assert [line.split(" · ")[0] for line in lines if "toll per gold" in line] == ["Day 14"]
    foretold = replace(state.position.modules, prophecies=("drought", "gold_shortage", "hunger"))
    view = replace(mover(state), position=replace(state.position, expansion=foretold))
    assert "Day 21 · +1 gold (toll per gold: 1 corn)" in forecast(view, 0, 1)[1].text


@pytest.mark.parametrize(("day", "held"), [(13, 2), (14, 0)])
def test_the_forecast_counts_the_corn_of_bacabs_turns_to_come(day, held):
    text = forecast(mover(expanded(tribe="bacab", day=day, seat=1)), 0, 1)[1].text
    assert f"Day 14 · 6 corn owed, {held} held" in text
    assert "Day 21 · 6 corn owed, 2 held" in text


def test_a_quick_tile_gives_both_fees_if_a_prophecy_ends_within_its_days():
    state = expanded(day=15, food_days=2)
    modules = replace(
        state.position.modules,
        prophecies=("drought", "gold_shortage", "hunger"),
        quick_tiles=("gold",) * 13,
    )
    lines = overview.quick_lines(replace(state.position, expansion=modules), NAMES)
    assert "Quick action on days 21–22: pay 1 corn, then 1 gold; day 22: 1 gold." in lines


@pytest.mark.parametrize(
    ("tribe", "text", "reason"),
    [("vacub_caquix", "place P1", "as in `P skip`"), ("huracan", "pick Y2 T1", "or of Palenque")],
)
def test_a_refusal_does_not_forbid_what_the_tribe_may_do(tribe, text, reason):
    with pytest.raises(StepError) as caught:
        typed(expanded(Player(corn=9), tribe=tribe, workers={"Y2": 0}), text)
    assert reason in caught.value.reason


@pytest.mark.parametrize("deal", games.EXPANSION_DEALS)
def test_no_words_that_a_plan_can_show_call_anything_final(deal):
    """Only a menu's `is_final` says so, which a plan's card leaves out."""
    for before, seat, step, _, events in games.expansion_moves(deal):
        view = rules.view(before, seat)
        if rules.PLANNER.private_copy(view) is None:
            continue
        menu = english.menu(view, "")
        assert menu.is_final == (rules.effect(before, seat, step).final and step != "end")
        shown = [
            menu,
            english.explain(menu.topic)[0].for_reader(view).text,
            english.status(view),
            english.narrate(events, games.NAMES),
        ]
        assert not re.search(r"(?i)\bfinal", repr(shown))


def test_nor_do_the_standings_of_a_plan_that_reaches_the_end():
    ending, _ = games.after_turns(games.BY_PLAYERS[2], 999)
    assert ending.position.over
    assert "final" not in english.standings(rules.view(ending, 0)).in_full(NAMES)
