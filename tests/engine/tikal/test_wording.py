import pytest

from engine.game import StepError
from engine.tikal import rules
from engine.tikal.wording import english
from engine.typed import Walk, Walker, phrases
from tests.harness.expeditions import dealt, exploring, ground, holding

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
    labels = {it.label: it.detail for it in menu.groups[0].choices}
    assert labels["A2 temple 1 · 2 AP"] == "You would score +1"
