"""What players read and type under tribes and prophecies."""

from itertools import combinations
from random import Random

import pytest

from engine.game import StepError
from engine.tzolkin import rules
from engine.tzolkin.expansion.prophecies import PROPHECIES
from engine.tzolkin.expansion.tribes import TRIBES
from engine.tzolkin.model.components import WEALTH
from engine.tzolkin.model.state import Player
from engine.tzolkin.wording import english
from engine.tzolkin.wording.glossary import prophecies, tribes
from engine.tzolkin.wording.glossary.terms import TILE_NAMES
from engine.tzolkin.wording.glossary.tiles import wealth_text
from engine.tzolkin.wording.summaries.forecast import forecast
from tests.harness import games
from tests.harness.positions import expanded, mover, play, position, typed

RICH = Player(corn=9, wood=2, stone=2, gold=2, skulls=1, workers=4)


def at(workers="", player=RICH, **fields):
    return expanded(player, workers=dict.fromkeys(workers.split(), 0), **fields)


def labels(state, page=""):
    groups = english.menu(mover(state), page).groups
    return {
        choice.steps: f"{choice.label} {choice.detail}".strip()
        for group in groups
        for choice in group.choices
    }


@pytest.mark.parametrize(
    ("state", "step", "label"),
    [
        (at("Y3", tribe="balam"), "pick Y3 Y1", "Yaxchilan 3 as 1 · +1 corn, +1 wood"),
        (at("P2", tribe="huracan"), "pick P2 Y2", "Palenque 2 as Y2 · +1 corn, +1 stone"),
        (at("Y3", tribe="ahau_chamahez"), "pick Y3 Y4 up", "Yaxchilan 3 as 4 · −1 corn +1 skull"),
        (at(tribe="vacub_caquix"), "place T skip", "Tikal 1 · −1 corn"),
        (play(at(tribe="yumkaax"), "place P"), "place Y", "Yaxchilan 0 · free"),
        (at(prophecy="high_floodwaters"), "place C", "Chichen Itza 0 · −2 corn"),
        (at("P2", prophecy="drought"), "pick P2 P2", "Palenque 2 · +3 corn"),
        (
            at("Y3", prophecy="gold_shortage"),
            "pick Y3 Y3",
            "Yaxchilan 3 +2 corn, 1 gold for 1 corn",
        ),
        (at("Y4", prophecy="desecration"), "pick Y4 Y4", "Yaxchilan 4 1 skull for a step down"),
        (
            at("U1", Player(corn=3), prophecy="wrathful_gods"),
            "pick U1 U1",
            "Uxmal 1 · −3 corn a step in any temple (toll per step: 1 corn, which you lack)",
        ),
        (
            at("C1", Player(skulls=1), prophecy="angry_chaac"),
            "pick C1 C1",
            "Chichen Itza 1 · −1 skull +4 VP, 1 Chaac step forgone",
        ),
        (
            at(prophecy="gold_shortage", quick="gold"),
            "place Q",
            "Quick space · −1 corn pay 1 corn, then 1 gold, as your turn ends",
        ),
        (
            play(at("U2", prophecy="gold_shortage"), "pick U2 U2"),
            "buy 1 gold",
            "Buy · −5 corn → +1 gold",
        ),
        (
            play(at("T1", prophecy="teacher_shortage"), "pick T1 T1"),
            "tech agriculture",
            "Agriculture 1 · −2 blocks +1 corn from the jungle",
        ),
        (
            play(
                at(
                    "T2",
                    prophecy="crowded_cities",
                    buildings=("farm_income",),
                    player=Player(wood=4),
                ),
                "pick T2 T2",
            ),
            "build farm_income",
            "Milpa · −4 wood 3 corn each Food Day",
        ),
    ],
)
def test_a_label_gives_the_true_cost_and_gain(state, step, label):
    assert labels(state)[step] == label


def test_a_free_advance_shows_its_toll():
    state = at(
        "T2", prophecy="teacher_shortage", buildings=("civic_tech_stone",), player=Player(wood=4)
    )
    asked = typed(state, "pick T2, build masons").state
    assert labels(asked)["tech theology"].startswith("Theology 1 · −1 block")


def test_end_turn_does_a_quick_action_that_asks_nothing():
    simple, asking = (
        english.menu(mover(play(at(quick=quick), "place Q")), "") for quick in ("corn", "tech")
    )
    assert (simple.finish.steps, asking.finish) == ("quick, end", None)
    assert typed(at(quick="corn"), "Q, end").steps == ("place Q", "quick", "end")


@pytest.mark.parametrize(
    ("state", "text", "steps"),
    [
        (at(quick="corn"), "place PQ end", "place P, place Q, quick, end"),
        (at(quick="market"), "place quick space, quick, done", "place Q, quick, done"),
        (at(tribe="vacub_caquix"), "place P skip P2", "place P skip, place P"),
        (at("Y2", tribe="ahau_chamahez"), "pick up Y2 up", "pick Y2 Y3 up"),
        (at("P8", tribe="cit_bolon_tum"), "Palenque 8 as 1", "pick P8 P1"),
        (at("P2", tribe="huracan"), "pick P2 as Yaxchilan 1", "pick P2 Y1"),
        (at(tribe="ahmakiq"), "pass", "end"),
        (at("Y3", prophecy="gold_shortage"), "Y3, a", "pick Y3 Y3, accept"),
        (at("Y4", prophecy="desecration"), "Y4, anger green", "pick Y4 Y4, anger kukulcan"),
        (
            at("U4", Player(built=("farm_income",)), buildings=("farm_corn",)),
            "U4, build harvest feast over milpa",
            "pick U4 U4, build farm_corn over farm_income",
        ),
    ],
)
def test_the_new_steps_can_be_typed_loosely(state, text, steps):
    assert ", ".join(typed(state, text).steps) == steps


@pytest.mark.parametrize(
    ("state", "text", "reason"),
    [
        (at(quick="tech"), "Q, end", "First do your quick action"),
        (at(quick="corn"), "Q Q", "only one worker on the quick spaces"),
        (at(player=Player(corn=5), quick="tech"), "Q", "too few blocks for an advance"),
        (at(), "P skip", "Only Vacub-Caquix may skip"),
        (at(tribe="vacub_caquix"), "P skip Y skip", "already used your tribe"),
        (at("Y2"), "pick Y2 up", "Only Ahau Chamahez"),
        (at("Y2", tribe="ahau_chamahez"), "pick Y2 Y3", "say `pick Y2 Y3 up`"),
        (at("Y2", tribe="ah_chuy_kak"), "P, pick Y2", "After placing 2 or more"),
        (at(tribe="xaman_ek"), "sell 2 gold", "already used your tribe"),
        (
            at("T2", Player(wood=9), buildings=("farm_one", "farm_all")),
            "T2, build small over milpa",
            "of your own",
        ),
        (
            at(
                "T2",
                Player(wood=9, built=("farm_one", "farm_one", "farm_income")),
                buildings=("farm_all",),
            ),
            "T2, build granary over zzz",
            "Try Milpa.",
        ),
        (at(tribe="balam"), "P Y0", "That could be"),
        (position(), "place Q", "I do not know the gear"),
        (position(), "pick P8 P1", "no such space"),
    ],
)
def test_a_refusal_says_why(state, text, reason):
    with pytest.raises(StepError) as caught:
        typed(state, text)
    assert reason in caught.value.reason


def test_a_tribe_is_named_at_either_end_and_never_guessed_from_a_tiles_letter():
    state = games.expansion_start(0, Random(0))
    view = rules.view(state, 2)
    [step] = english.interpret(view, "keep Ahmakiq A and B")
    assert (
        english.interpret(view, "keep ba ahm")
        == [step]
        == [f"keep ahmakiq {' '.join(sorted(view.hand[:2]))}"]
    )
    for text in ("keep A B C", "keep A B", "keep balam A B", "keep ahmakiq A B C"):
        with pytest.raises(StepError, match="as in `keep Ahmakiq A B`"):
            english.interpret(view, text)


def test_every_piece_has_a_topic():
    titles = [*map(tribes.NAMES.get, TRIBES), *map(prophecies.NAMES.get, PROPHECIES)]
    titles += [*TILE_NAMES.values(), "Expansion", "Tolls", "Quick actions", "Renovation"]
    assert [english.explain(title)[0].title for title in titles] == titles
    assert english.explain("drought")[0].text.endswith(
        "It counts your corn tiles: −5 VP for under 2, 0 VP for 2–3, +6 VP for 4–6, +13 VP for 7+."
    )


def test_the_forecast_follows_the_prophecies_and_the_income():
    player = Player(corn=10, corn_tiles=3, built=("farm_income",))
    state = at("P2", player, prophecy="drought", tribe="cit_bolon_tum", day=13)
    worker, food_days, foretold = (
        section.text.splitlines() for section in forecast(mover(state), 0, 2)
    )
    assert worker == [
        "Today · P2 · 3 corn",
        "Day 14 · P3 · 4 corn by burning or 2 wood",
        "Day 15 · P4 · 7 corn by burning or 3 wood",
        "Falls off after day 19.",
    ]
    assert "Day 14 · 6 corn owed, 13 held → 7 left" in food_days
    assert "Day 21 · 9 corn owed, 10 held → 1 left" in food_days
    assert foretold[0] == "Day 14 · Drought · corn tiles: 3 → 0 VP; 4 would give +6"


def test_the_status_and_the_warning_count_a_tribes_hunger():
    state = play(at("", Player(corn=7), tribe="yaluk", prophecy="hunger", day=14), "place P")
    assert english.status(mover(state)).splitlines()[1:] == [
        "Tribe: Yaluk · Hunger: On its Food Day each worker eats 1 corn more.",
        "Food Day ends this round: you will owe 12 corn, 5 more than you have",
    ]
    assert english.menu(mover(state), "").warnings == [
        "2 workers will go unfed this round: −10 VP."
    ]


def test_standings_count_the_prophecies_to_come_and_the_ending_those_scored():
    state = at(player=Player(corn_tiles=7, workers=5), prophecy="drought")
    assert dict(rules.standings(mover(state))[0].parts)["prophecies"] == 13 + 6 - 5

    ending, turns = games.after_turns(games.BY_PLAYERS[5], 999)
    result = rules.result(ending)
    itemised = english.itemised(result, [event for turn in turns for event in turn])
    assert [score.total for score in itemised.scores] == [score.total for score in result.scores]
    assert any("prophecies" in dict(score.parts) for score in itemised.scores)


def test_a_food_day_is_told_across_its_tolls():
    owner = Player(corn=9, built=("civic_income",))
    state = expanded(owner, prophecy="gold_shortage", day=14, seat=1, placed=1)
    state, ended = rules.apply(state, 1, "end")
    _, answered = rules.apply(state, 0, "accept")
    first, second = (english.narrate(events, ["Jaguar", "Tapir"]) for events in (ended, answered))
    assert first.lines == ["Food Day!", "Income for Jaguar: 1 gold for a toll"]
    assert second.headline == "Food Day · Jaguar paid a toll"
    assert second.lines[0] == "Income: −1 corn → +1 gold"
    assert second.lines[1].endswith("; Gold Shortage: −5 VP for 1")
    assert second.lines[-1] == "The prophecy of Drought comes true. The jungle gives 1 corn less."
    assert (first.milestone, second.milestone) == (False, True)


def test_any_three_wealth_tiles_fit_an_entry_of_a_list():
    assert max(len(wealth_text(tiles, Player())) for tiles in combinations(WEALTH, 3)) <= 100
