import re

import msgspec
import pytest

from engine.game import IllegalStep
from engine.tzolkin import rules
from engine.tzolkin.model.components import CONSTRUCTIONS, OFFERINGS, SPACES
from engine.tzolkin.model.events import Offered, Scored
from engine.tzolkin.model.state import Player
from engine.tzolkin.wording import english
from engine.tzolkin.wording.summaries.forecast import forecast
from engine.wording import points
from tests.harness import games, positions
from tests.harness.positions import expanded, last_to_move, mover, play, position, rich, typed


def labels(state, page=""):
    menu = english.menu(mover(state), page)
    return [
        " | ".join(filter(None, (choice.label, choice.detail)))
        for g in menu.groups
        for choice in g.choices
    ]


def test_labels_include_fees_and_technologies():
    miner = Player(corn=5, tech=(0, 2, 0, 0))
    found = labels(position(miner, workers={"Y3": 0, "P4": 0}), "pick")
    assert "Yaxchilan 3 as 2 · −1 corn | +1 corn, +2 stone" in found
    assert "Palenque 4 | 4 wood or 7 corn by burning" in found


def test_a_placing_label_includes_the_surcharge():
    state = play(position(Player(corn=9), workers={"P1": 1}), "place P")
    assert labels(state)[:2] == ["Palenque 2 · −3 corn", "Yaxchilan 0 · −1 corn"]


def test_a_buildings_label_includes_architecture_and_a_lost_climb():
    builder = Player(wood=2, stone=2, tech=(0, 0, 3, 0), temples=(5, 0, 0))
    state = position(builder, workers={"T2": 0}, buildings=("tomb_chaac_kukulcan", "farm_one"))
    assert labels(play(state, "pick T2 T2")) == [
        "Serpent Tomb · −2 blocks | +1 corn, +2 VP, +1 Kukulcan, Chaac step lost",
        "Small Farm · free | +1 corn, +2 VP, 1 worker eats nothing",
    ]


@pytest.mark.parametrize("players", rules.SEATS)
def test_the_signed_amounts_in_a_label_add_up_to_what_the_tap_does(players):
    checked = 0
    for state, seat, *_ in games.random_moves(players, 5, rich):
        if state.position.choosing:
            continue
        for group in english.menu(rules.view(state, seat), "pick").groups:
            for choice in (choice for choice in group.choices if choice.steps):
                text = f"{choice.label} {'' if choice.steps.startswith('tech') else choice.detail}"
                if (
                    choice.steps.startswith(("done", "advance", "pay", "tech"))
                    or " block" in text
                    or " pile" in text
                ):
                    continue
                before, after = (
                    state.position.player,
                    typed(state, choice.steps).state.position.player,
                )
                for kind, noun in (
                    ("corn",) * 2,
                    ("wood",) * 2,
                    ("gold",) * 2,
                    ("skulls", "skull"),
                    ("vp", "VP"),
                ):
                    said = sum(
                        int(n.replace("−", "-")) for n in re.findall(rf"([+−]\d+) {noun}", text)
                    )
                    assert said == getattr(after, kind) - getattr(before, kind), text
                checked += 1
    assert checked > 300


def test_a_line_says_why_a_workers_own_action_is_closed():
    notes = english.menu(mover(position(workers={"T2": 0, "C3": 0})), "pick").notes
    assert notes == [
        "Tikal 2 is closed to you: you cannot pay for any building.",
        "Chichen Itza 3 is closed to you: you have no skull to offer.",
    ]


def test_the_market_trades_in_bulk():
    state = play(position(Player(corn=5, gold=30), workers={"U2": 0}), "pick U2 U2")
    assert {"Sell · −3 gold → +12 corn", "Sell · −30 gold → +120 corn"} <= set(labels(state))


def test_three_warnings_stand_beside_end_turn():
    player = Player(corn=5, temples=(5, 0, 0))
    state = play(position(player, workers={"U1": 0, "P7": 0}, day=8), "pick U1 U1, climb chaac")
    assert english.menu(mover(state), "").warnings == [
        "2 workers will go unfed this round: −6 VP.",
        "Your worker on Palenque 7 will fall off and do nothing.",
        "A step in Chaac is lost: you cannot climb higher there now.",
    ]


@pytest.mark.parametrize("build", [position, expanded])
@pytest.mark.parametrize(
    ("skulls", "steps", "held"),
    [
        (0, "place C", "no skull"),
        (1, "place C", "only 1 skull"),
        (2, "place C", None),
        (0, "place P", None),
        (0, "pick Y1 Y1", None),
    ],
)
def test_placing_at_chichen_itza_warns_if_there_is_no_skull_for_it(build, skulls, steps, held):
    state = play(build(Player(corn=9, skulls=skulls), workers={"C4": 0, "Y1": 0}), steps)
    warnings = english.menu(mover(state), "").warnings
    assert [f"you have {held}." in warning for warning in warnings] == ([True] if held else [])


def test_the_pile_that_is_about_to_be_taken_spares_the_warning():
    assert not english.menu(mover(play(position(day=8, pile=6), "place S")), "").warnings


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ("place P, place P, place P", "That costs 4 corn and you have 1."),
        ("end", "You cannot pass."),
        ("beg chaac", "only with less than 3 corn, and you have 3"),
        ("place P, pick T2 T2", "cannot pick up as well"),
        ("pick T2 T3", "cannot do Tikal 3. Its choices are T2, T1 or none."),
        ("pick T2 T2, build farm_all", "That costs 4 wood and you have 1 wood."),
        ("pick T2 T2, build tomb_points", "Royal Tomb is not on offer."),
        ("pick T2 T2, end", "The open question needs `build Small Farm`."),
    ],
)
def test_a_refusal_says_why(steps, reason):
    player = Player(corn=3, wood=1, workers=4)
    with pytest.raises(IllegalStep) as caught:
        play(position(player, workers={"T2": 0}, buildings=("farm_all", "farm_one")), steps)
    assert reason in caught.value.reason


def test_a_food_day_is_told_player_by_player():
    state = last_to_move(
        Player(corn=7, temples=(1, 0, 0)), Player(corn=3), day=8, workers={"P7": 0}
    )
    _, events = rules.apply(state, 1, "end")
    assert english.narrate(events, games.NAMES).lines == [
        "Food Day!",
        "Jaguar paid 6 corn; temples: +1 stone",
        "Quetzal paid 2 corn, 2 workers unfed (−6 VP); temples: nothing",
        "A worker of Jaguar fell off Palenque 7",
        "The gears turn to day 9",
    ]


def test_the_forecast_follows_a_worker_off_its_gear_and_counts_the_corn():
    state = position(Player(corn=8, tech=(0, 2, 0, 0)), workers={"Y5": 0}, day=15, food_days=2)
    ride, meals = forecast(mover(state), 0, 5)
    assert ride.text.splitlines() == [
        "Today · Y5 · 2 corn, 2 stone, 1 gold",
        "Day 16 · Y6 · any action of Yaxchilan",
        "Day 17 · Y7 · any action of Yaxchilan",
        "Falls off after day 17.",
    ]
    assert meals.text.splitlines()[:2] == [
        "Day 21 · 6 corn owed, 8 held → 2 left",
        "Day 27 · 6 corn owed, 2 held → 2 workers unfed, −6 VP",
    ]


def test_the_forecast_starts_tomorrow_once_a_player_has_moved_and_stops_with_the_game():
    state = play(position(day=26, food_days=3), "place Y, end")
    ride, _ = forecast(mover(state), 0, 5)
    assert ride.text.splitlines() == [
        "Day 27 · Y1 · 1 wood",
        "The game ends on day 27, before it falls off.",
    ]


def test_everything_on_the_board_can_be_looked_up():
    for name, space in SPACES.items():
        assert english.explain(name)[0].title == space.title
    for tile in CONSTRUCTIONS.values():
        assert english.explain(tile.name.upper())[0].picture == tile.id
    assert english.explain("")[0].title == "Introduction"
    assert english.explain("green")[0].title == "Kukulcan"
    assert english.explain("pity")[0].title == "Begging"


@pytest.mark.parametrize(
    ("score", "text"), [(0, "0"), (12.5, "12½"), (-41.25, "−41¼"), (0.75, "¾")]
)
def test_scores_keep_their_quarters(score, text):
    assert points(score) == text


@pytest.mark.parametrize("players", rules.SEATS)
def test_the_sources_of_a_score_add_up_to_it(players):
    moves = list(games.random_moves(players, 6, rich))
    result = rules.result(moves[-1][3])
    itemised = english.itemised(result, [event for *_, events in moves for event in events])
    assert [score.total for score in itemised.scores] == [score.total for score in result.scores]
    for seat, score in enumerate(itemised.scores):
        offered = [
            event.number
            for *_, told in moves
            for event in told
            if isinstance(event, Offered) and event.seat == seat
        ]
        assert dict(score.parts).get("Chichen Itza", 0) == sum(
            OFFERINGS[number].vp for number in offered
        )


def test_points_say_where_they_came_from_and_older_events_are_told_the_same():
    found = set()
    for seed in range(8):
        for *_, events in games.random_moves(4, seed, positions.rich):
            older = re.sub(rb',"source":"[^"]*"', b"", msgspec.json.encode(events))
            assert rules.load_events(older) == events
            found |= {event.source for event in events if isinstance(event, Scored)}
    assert found == {"Chichen Itza", "buildings", "technology"}


def buttons(state, page=""):
    groups = english.menu(mover(state), page).groups
    return {
        choice.label: choice.steps
        for group in groups
        if not group.title
        for choice in group.choices
    }


def test_a_workers_own_action_and_its_harvest_are_one_button_beside_placing():
    found = buttons(position(Player(corn=3), workers={"P3": 0, "Y1": 0}, pile=4))
    assert found["Palenque 3 · +2 wood"] == "pick P3 P3, harvest wood"
    assert found["Yaxchilan 1 · +1 wood"] == "pick Y1 Y1"
    assert found["Start space · +4 corn pile"] == "place S"


def test_a_crowded_panel_keeps_placing_for_a_page_of_its_own():
    state = position(
        Player(corn=9, workers=6), workers=dict.fromkeys(["P1", "P2", "Y1", "Y2", "Y3"], 0)
    )
    assert "Place instead" in buttons(state)
    assert "Back" in buttons(state, "place")


def test_the_pile_counts_in_the_status_and_the_forecast():
    state = play(position(Player(corn=2), day=8, pile=5), "place S")
    assert english.status(mover(state)).endswith("owe 6 corn, which the pile's 5 will cover")
    assert "Day 8 · 6 corn owed, 7 held → 1 left" in forecast(mover(state), 0, 5)[-1].text
    state = play(position(Player(corn=2), day=8, pile=1), "place S")
    assert english.status(mover(state)).endswith("3 more than you have with the pile's 1")


def test_the_forecast_and_a_food_day_tell_steps_from_bonuses():
    players = Player(corn=9, temples=(3, 0, 0)), Player(corn=9)
    assert forecast(mover(position(*players)), 0, 5)[-1].text.splitlines()[-4:-2] == [
        "Day 8 · +2 stone",
        "Day 14 · +15 VP (steps +6, bonuses +9)",
    ]
    _, events = rules.apply(last_to_move(*players, day=14, food_days=1), 1, "end")
    assert (
        "Jaguar paid 6 corn; temples: +15 VP (steps +6, bonuses +9)"
        in english.narrate(events, games.NAMES).lines
    )
    older = rules.load_events(re.sub(rb',"bonus":\d+', b"", msgspec.json.encode(events)))
    assert "Jaguar paid 6 corn; temples: +15 VP" in english.narrate(older, games.NAMES).lines


def test_an_open_question_is_not_told_as_nothing():
    walk = typed(position(Player(wood=2, stone=1), workers={"T3": 0, "P0": 0}), "pick P0, pick T3")
    assert english.narrate(walk.events, games.NAMES).lines == ["Palenque 0: nothing", "Tikal 3"]


def test_keeping_wealth_says_that_it_is_final():
    state, *_ = games.recorded_moves("rulebook-example")[0]
    assert "is final" in english.menu(rules.view(state, 0), "A and B").warnings[0]


@pytest.mark.parametrize("days", [1, 2])
def test_nothing_mentions_a_day_after_the_last(days):
    state, said = (
        position(Player(corn=9), Player(corn=9), workers={"Y4": 0}, day=26, food_days=3),
        [],
    )
    for step in ["place S", "end", "place P", "end", f"advance {days}", *["place T", "end"] * 2]:
        view = mover(state)
        said += [
            english.menu(view, ""),
            english.status(view),
            english.describe(view, games.NAMES[:2]),
        ]
        state, events = rules.apply(state, state.position.seat, step)
        said += [forecast(view, 0, 9), english.narrate(events, games.NAMES)]
    assert state.position.over
    assert max(map(int, re.findall(r"[Dd]ay (\d+)", str(said)))) == 27
