"""Under every tribe and prophecy together, each offered step does what its words say.

The words are read as a player would read them, and compared with the state after the tap.
"""

import re
from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest

from engine.tzolkin import rules
from engine.tzolkin.expansion.editions import EDITIONS, FIRST
from engine.tzolkin.expansion.prophecies import PROPHECIES
from engine.tzolkin.expansion.tribes import TRIBES
from engine.tzolkin.model import questions
from engine.tzolkin.model.components import GEARS, MONUMENTS, TEETH, TEMPLES, TRACKS
from engine.tzolkin.model.events import Paid
from engine.tzolkin.model.state import Player
from engine.tzolkin.rounds import food_day
from engine.tzolkin.wording import english
from tests.harness.positions import expanded, legal, mover, play, typed

EDITION = EDITIONS[FIRST]
SEEDS = range(2)
TAPS = 7
"""How far each position is played on."""
MOST_CHOICES = 14
"""How many of a long menu's choices are tried."""
BLOCKS = ("wood", "stone", "gold")
NOUNS = "|".join(["corn", *BLOCKS, "skull", "block", "VP", "worker", *(t.title for t in TEMPLES)])
PAYMENTS = (
    questions.PayForAdvance,
    questions.PayForBuilding,
    questions.PayForTwoTemples,
    questions.PayForDevotion,
)
FREE_PICKS = (questions.ChooseTemple, questions.TakeBlock)


def random_position(tribe, prophecy, rng):
    most = rng.choice([1, 4])
    player = Player(
        corn=rng.choice([0, 2, 6, 15]),
        **{block: rng.randint(0, most) for block in BLOCKS},
        skulls=rng.randint(0, 2),
        workers=6,
        temples=tuple(rng.randint(-1, 3) for _ in TEMPLES),
        tech=tuple(rng.randint(0, 3) for _ in TRACKS),
        built=tuple(rng.sample(["farm_all", "farm_income", "civic_income"], rng.randint(0, 1))),
    )
    workers = {}
    for gear in GEARS:
        workers |= dict.fromkeys(map(str, TEETH[gear][: rng.choice([0, 0, 1, 5])]), 1)
    for gear in rng.sample(GEARS, 4):
        last = player.under(tribe=tribe).customs.last_space(gear)
        workers[str(TEETH[gear][rng.randint(0, last)])] = 0
    others = [tile for tile in EDITION.buildings if tile not in player.built]
    return expanded(
        player,
        tribe=tribe,
        prophecy=prophecy,
        quick=rng.choice(EDITION.quick_tiles[2]),
        workers=workers,
        buildings=(rng.choice(["farm_one", "farm_three"]), *rng.sample(others, 3)),
        monuments=tuple(rng.sample(list(MONUMENTS), 1)),
    )


def holdings(state):
    player = state.position.players[0]
    return Counter(
        {noun: getattr(player, noun) for noun in ("corn", *BLOCKS)}
        | {"skull": player.skulls, "VP": player.vp, "worker": player.workers}
        | {temple.title: player.temples[temple] for temple in TEMPLES}
    )


def change(before, after):
    difference = holdings(after)
    difference.subtract(holdings(before))
    return {noun: amount for noun, amount in difference.items() if amount}


def signed_amounts(words):
    said = Counter()
    for amount, noun in re.findall(rf"([+−]\d+) ({NOUNS})", words):
        said[noun] += int(amount.replace("−", "-"))
    return {noun: amount for noun, amount in said.items() if amount}


def in_blocks(amounts):
    """Count wood, stone and gold as blocks, for a price that does not say which."""
    merged = Counter()
    for noun, amount in amounts.items():
        merged["block" if noun in BLOCKS else noun] += amount
    return {noun: amount for noun, amount in merged.items() if amount}


def asked(state):
    return next(iter(state.position.pending), None)


def count_tolls(state):
    return sum(isinstance(question, questions.Toll) for question in state.position.pending)


def leads_to_toll(state):
    """Tell whether the open question gives a step, block or advance that may have a toll."""
    question = asked(state)
    if not (isinstance(question, FREE_PICKS) or question == questions.ChooseTrack(free=True)):
        return False
    return any(count_tolls(play(state, step)) > count_tolls(state) for step in legal(state))


def agreeing(state):
    """Answer the open payment or toll by paying, if that can be done."""
    ways = sorted(legal(state) - {"decline"})
    return play(state, ways[0]) if ways else None


def check_amounts(words, before, after):
    if isinstance(asked(after), PAYMENTS):
        assert in_blocks(signed_amounts(words)) == in_blocks(change(before, agreeing(after)))
        return "open price"
    assert signed_amounts(words) == change(before, after)
    return "amounts"


def check_price(words, before, step):
    """Check a choice that gives only its price, because the prompt has named what it buys."""
    paid = [event.goods for event in rules.apply(before, 0, step)[1] if isinstance(event, Paid)]
    due = {kind: -amount for goods in paid[:1] for kind, amount in goods.items()}
    due.pop("skulls", None)  # A tile's skull is not part of the choice.
    if step.startswith("anger"):
        due = {step.split()[1].title(): -1}
    assert signed_amounts(words) == due
    return "price"


def check_advance(choice, before):
    """Check a technology's price and level. Its other amounts are those of later actions."""
    track = next(track for track in TRACKS if track.word in choice.steps)
    after = play(before, choice.steps)
    if isinstance(asked(after), (questions.PayForAdvance, questions.Toll)):
        after = agreeing(after)
    if after is None:
        assert "lost" in choice.detail
        return "advance"
    costs = re.findall(r"−\d+ \w+", f"{choice.label} {choice.detail}")
    price = in_blocks(signed_amounts(" ".join(costs))).get("block", 0)
    assert price == after.position.player.blocks - before.position.player.blocks
    level = after.position.player.tech[track]
    is_bonus = level == before.position.player.tech[track]
    assert choice.label.startswith(f"{track.title} {'bonus' if is_bonus else level}")
    return "advance"


def check_toll_offer(words, after):
    paid = change(after, agreeing(after))
    offers = re.findall(rf"1 ({NOUNS}|\w+ advance)(?: step)? for (\d+|a) (corn|block|step)", words)
    assert offers
    prize, amount, noun = offers[0]
    if "advance" not in prize:
        assert paid.pop(prize) == 1
    if noun == "step":
        assert list(paid.values()) == [-1]
    else:
        assert in_blocks(paid)[noun] == -int(amount)
    return "toll offer"


def check_harvests(words, after):
    crops = set()
    for step in legal(after):
        gained = change(after, play(after, step)).items()
        crops |= {f"{amount} {noun}" for noun, amount in gained if amount > 0}
    assert set(re.findall(r"(?<![+−\d])\d+ (?:corn|wood)", words)) == crops
    return "harvest"


def check_farm(words, before, after):
    hungry, fed = (food_day.rations(state.position.player) for state in (before, after))
    count, meal = re.search(r"(\d) workers? eats? (nothing|\d corn less)", words).groups()
    covered = fed[: int(count)]
    if meal == "nothing":
        assert not any(covered)
        return "farm that feeds"
    assert sum(hungry) - sum(fed) == int(count) * int(meal[0])
    assert all(covered)
    return "farm that saves"


def check_choice(state, choice):
    """Yield the name of each kind of claim that was checked."""
    words, verb = f"{choice.label} {choice.detail}", choice.steps.split()[0]
    if verb == "tech":
        yield check_advance(choice, state)
        return
    if isinstance(asked(state), (*PAYMENTS, questions.Toll)):
        if verb != "decline":
            yield check_price(words, state, choice.steps)
        return
    if verb == "done":
        return
    after = typed(state, choice.steps).state
    yield check_amounts(words, state, after)
    # A question that was already waiting is no part of this choice.
    waiting = state.position.pending[1:]
    question = asked(after) if len(after.position.pending) > len(waiting) else None
    if isinstance(question, questions.Toll):
        yield check_toll_offer(words, after)
    elif isinstance(question, questions.Harvest):
        yield check_harvests(words, after)
    elif isinstance(question, PAYMENTS):
        after = agreeing(after)
    elif question and leads_to_toll(after):
        assert "toll" in words
        yield "toll to come"
    if re.match(r"build farm_(one|three)", choice.steps):
        yield check_farm(words, state, after)


def pages(view):
    first = english.menu(view, "")
    links = {choice.page for group in first.groups for choice in group.choices} - {""}
    return [first, *(english.menu(view, page) for page in sorted(links))]


@cache
def claims_checked(tribe):
    checked = Counter()
    for prophecy, seed in product(("", *PROPHECIES), SEEDS):
        rng = Random(f"{tribe} {prophecy} {seed}")
        state = random_position(tribe, prophecy, rng)
        for _ in range(TAPS):
            menus = pages(mover(state))
            groups = [group for menu in menus for group in menu.groups]
            choices = [choice for group in groups for choice in group.choices if choice.steps]
            if not choices:
                break
            for choice in rng.sample(choices, min(MOST_CHOICES, len(choices))):
                try:
                    checked.update(check_choice(state, choice))
                except AssertionError as error:
                    error.add_note(f"{tribe} under {prophecy}: {choice}")
                    raise
            # Steps that open a question lead to the menus that are otherwise seldom seen.
            results = [typed(state, choice.steps).state for choice in rng.choices(choices, k=3)]
            state = next((result for result in results if asked(result)), results[0])
    return checked


@pytest.mark.parametrize("tribe", ["", *TRIBES])
def test_each_offered_step_does_what_it_says_under_every_prophecy(tribe):
    assert claims_checked(tribe).total() > 300


def test_every_kind_of_claim_is_met():
    checked = sum(map(claims_checked, ["", *TRIBES]), Counter())
    assert {kind for kind, times in checked.items() if times >= 5} == {
        "advance",
        "amounts",
        "farm that feeds",
        "farm that saves",
        "harvest",
        "open price",
        "price",
        "toll offer",
        "toll to come",
    }, checked
