from itertools import islice

import pytest

from engine.game import StepError
from engine.tikal import rules
from engine.tikal.components import TILES
from engine.tikal.state import Player
from engine.tikal.wording import english
from engine.typed import Walk, Walker, phrases
from tests.engine.test_contract import moves
from tests.harness.expeditions import dealt, exploring, ground, holding, idle, play

SWAPPERS = exploring(holding(jar=1), holding(mask=1), holding(mask=1, idol=1))
LEADER_ALONE = exploring(B2=ground(leaders=(0,)))


def typed(state, text):
    return ", ".join(Walker(rules, english, 0).follow(Walk(state), phrases(text)).steps)


@pytest.mark.parametrize(
    ("state", "text", "steps"),
    [
        (dealt(), "Lay on b3 facing south-west", "lay B3 SW"),
        (exploring(phase="lay", tile="d4"), "lay B3 NW", "lay B3 E"),
        (exploring(A3=ground(stones=(0,) * 6), phase="lay", tile="c5"), "lay a4", "lay A4 W"),
        (exploring(), "dep x2; MOVE a1 to b 2; end turn", "deploy A1, deploy A1, move A1 B2, end"),
        (LEADER_ALONE, "move B2 A1", "move B2 A1 leader"),
        (SWAPPERS, "swap jar for idol", "swap jar idol lime"),
        (SWAPPERS, "swap j mask with Blue", "swap jar mask blue"),
        (dealt(auction=True), "bid 04", "bid 4"),
    ],
)
def test_steps_as_people_type_them(state, text, steps):
    assert typed(state, text) == steps


@pytest.mark.parametrize(
    ("state", "text", "advice"),
    [
        (dealt(), "lay B3", "Say which way"),
        (SWAPPERS, "swap jar mask", "blue or lime"),
        (exploring(), "move A1", "`move A1 B2`"),
        (exploring(), "deploy B2", "only at A1"),
        (exploring(), "raise H5", "No tile lies on H5"),
        (exploring(B3=ground("treasure", (1, 0), buried=2)), "lift B3, end", "is final"),
        (dealt(auction=True), "bid 21", "from 1 to 20"),
    ],
)
def test_a_refusal_says_what_to_do(state, text, advice):
    with pytest.raises(StepError) as caught:
        typed(state, text)
    assert advice in caught.value.reason


def test_a_move_shows_its_cheapest_cost_and_what_it_would_score():
    view = rules.view(exploring(A1=ground("base", (1, 0), (1, 1, 1, 0, 0, 0))), 0)
    menu = english.menu(view, "A1")
    assert menu.prompt == "10 action points left"
    labels = {choice.label: choice.detail for choice in menu.groups[0].choices}
    assert labels["A2 temple 1 · 2 AP"] == "You would score +1"


def offered(state, page=""):
    menu = english.menu(rules.view(state, 0), page)
    return {choice.label: choice for group in menu.groups for choice in group.choices}


def test_a_destination_comes_first_and_one_tap_sends_several():
    base = ground("base", (2, 0), (1, 1, 1, 0, 0, 0), leaders=(0,))
    state = exploring(Player(leader=False), A1=base)
    parties = offered(state, offered(state)["To A2 · 2+ AP"].page)
    assert parties["2 workers from A1 · 4 AP"].steps == "move A1 A2, move A1 A2"
    assert parties["3 new workers · 9 AP"].steps == ", ".join(["deploy A1, move A1 A2"] * 3)
    assert parties["Leader from A1 · 2 AP"].detail == "You would score +1"


def test_every_choice_shows_its_true_cost():
    for state, seat, _ in islice(moves(rules, 4, 2), 0, None, 9):
        if state.position.phase != "act":
            continue
        view = rules.view(state, seat)
        for first in (
            choice for group in english.menu(view, "").groups for choice in group.choices
        ):
            if first.page in ("from", "far"):
                continue
            later = [
                choice
                for group in english.menu(view, first.page).groups
                for choice in group.choices
            ]
            costs = []
            for taken in [first] if first.steps else filter(lambda choice: choice.steps, later):
                costs.append(state.position.points - play(state, taken.steps).position.points)
                assert taken.label.endswith(f" · {costs[-1]} AP")
            assert first.label.replace("+", "").endswith(f" · {min(costs)} AP")


@pytest.mark.parametrize(
    ("workers", "label", "warning"),
    [
        (1, "worker", "Your leader will leave the game"),
        (3, "worker", "Your leader and 2 workers will leave the game"),
        (2, "leader", "2 workers of yours will leave the game"),
        (0, "leader", ""),
    ],
)
def test_a_guards_warning_names_who_is_lost(workers, label, warning):
    state = exploring(B3=ground("temple", (workers, 0), value=4, leaders=(0,)))
    assert offered(state)[f"Guard B3 with a {label} · 5 AP"].detail == warning


def test_whoever_has_had_their_last_scoring_would_score_no_more():
    state = exploring(
        holding(jar=3), holding(mask=2), revealed=tuple(TILES), turns_done=36, scorers=(0, 1)
    )
    first, second = (english.status(rules.view(play(state, "end"), seat)) for seat in (0, 1))
    assert ("would score" in first, "would score 3" in second) == (False, True)


def test_the_auction_names_who_has_bid_passed_and_played():
    state = play(dealt(4, auction=True), "bid 1, pass, pass, pass, take 1")
    state = play(idle(state), "pass, bid 2")
    notes = english.menu(rules.view(state, 3), "", ["Ant", "Bat", "Cat", "Dog"]).notes
    assert notes[1:4] == ["Cat has bid 2.", "Bat has passed.", "Ant has played this round."]


def test_a_volcano_on_offer_is_not_among_the_tiles_left():
    state = dealt(2, first=("b6", "b1"), auction=True)
    while "b6" not in state.position.revealed:
        state = idle(state)
    outlook = english.outlook(rules.view(state, None))
    assert outlook == "32 tiles left, with 2 volcanoes, and a volcano on offer"
