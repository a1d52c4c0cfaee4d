"""Suggestions, verdicts and lessons, from views alone."""

import re
from random import Random

import pytest
from msgspec import Raw
from msgspec.json import encode
from msgspec.structs import replace

from engine import review
from engine.coach import Advice, Verdict
from engine.review import Review
from engine.tzolkin import rules
from engine.tzolkin.coach import coaching
from engine.tzolkin.computer import players
from engine.tzolkin.model.events import Fed
from engine.tzolkin.model.state import Player
from tests.harness import games
from tests.harness.positions import mover, play, position

ENDING = {"day": 27, "round": 27, "food_days": 3, "monuments": ("workers",)}


def moments(name):
    return review.moments(rules, games.recorded(name))[0]


@pytest.mark.parametrize(
    ("name", "turn"),
    [("game-4368", 0), ("game-4368", 2), ("game-8605", 40), ("expansion-2453", 120)],
)
def test_suggestions_are_whole_legal_different_and_in_order(name, turn):
    view = moments(name)[turn].view
    found, reached = coaching.suggest(view, Random(0)), set()
    assert 1 < len(found) <= 3
    assert [it.score for it in found] == sorted((it.score for it in found), reverse=True)
    for advice in found:
        state = rules.imagine(view, Random(0))
        for taken, step in enumerate(advice.steps, 1):
            assert rules.effect(state, view.seat, step).ends_turn == (taken == len(advice.steps))
            state, _ = rules.apply(state, view.seat, step)
        reached.add(state)
        assert coaching.reasons(view, advice)[0].endswith(".")
    assert len(reached) == len(found)


def test_where_a_worker_is_said_to_arrive_is_where_the_gears_take_it():
    state = position(Player(corn=9, wood=2), Player(corn=9), workers={"U0": 1})
    found = coaching.suggest(mover(state), Random(0))
    told = [(it, line) for it in found for line in coaching.reasons(mover(state), it)]
    said = [(it, re.search(r"on (.+) reaches (.+) in (\d+) day", line)) for it, line in told]
    said = [(it, *match.groups()) for it, match in said if match]
    assert said
    for advice, start, end, days in said:
        after = play(state, ", ".join(advice.steps))
        place = [it.title for it in after.position.workers_of(0)].index(start)
        later = rules.PLANNER.private_copy(rules.view(after, 0))
        later = rules.PLANNER.stand_still(later, 0)[0]
        space = later.position.workers_of(0)[place]
        assert space._replace(number=space.number + int(days) - 1).title == end


@pytest.mark.parametrize("name", ["game-8605", "expansion-2453"])
def test_what_is_said_of_a_food_day_is_what_then_happens(name):
    said, checked = {}, 0
    steps = iter(games.recorded_moves(name))
    for moment in moments(name):
        here = moment.view.position
        if here.days_to_food == 0 and not here.is_between_turns:
            said[moment.seat] = coaching.reasons(moment.view, Advice(moment.steps, 0))[-1]
        for event in (it for _ in moment.steps for it in next(steps)[-1] if isinstance(it, Fed)):
            wanted = rf"{event.unfed} workers? unfed" if event.unfed else f"takes {event.corn}\\."
            assert re.search(wanted, said.pop(event.seat))
            checked += 1
    assert checked == 4 * len(here.players)


def test_a_missed_monument_is_priced_exactly_and_the_best_turn_costs_nothing():
    builder = Player(corn=12, wood=3, gold=2, workers=6)
    state = position(builder, workers={"Y3": 0, "T4": 0}, first=1, **ENDING)
    wasted = coaching.judge(mover(state), ("pick Y3 Y3", "end"), Random(0))
    best = "pick Y3 Y3, pick T4 T4, monument workers, end"
    assert ", ".join(wasted.better.steps) == best
    scores = [rules.result(play(state, it)).scores[0].total for it in ("pick Y3 Y3, end", best)]
    assert (wasted.score, wasted.better.score) == tuple(scores)
    assert coaching.judge(mover(state), best.split(", "), Random(0)) == Verdict(scores[1])


def test_a_verdict_does_not_depend_on_the_tiles_still_to_come():
    game = games.recorded("game-4368")
    setup = rules.load_setup(bytes(game.setup))
    other = replace(setup, age1=(*setup.age1[:6], *setup.age1[:5:-1]), age2=setup.age2[::-1])
    cut = [replace(game, setup=Raw(encode(it)), turns=game.turns[:4]) for it in (setup, other)]
    one, two = (review.judged(coaching.judge, review.moments(rules, it)[0]) for it in cut)
    assert one == two
    assert [it is None for it in one] == [True, True, False, False]


def test_a_review_adds_up_its_verdicts():
    played, result = review.moments(rules, games.recorded("game-4368"))
    costs = {10: 2.0, 12: 9.0, 20: 0.2, 30: 4.0, 40: 1.0}
    own = [it for it in played[2:] if it.seat == 0]
    losses = {own[index // 2].number: cost for index, cost in costs.items()}
    verdicts = [
        Verdict(50, Advice(("end",), 50 + losses[it.number]) if it.number in losses else None)
        if it.steps[-1] == "end"
        else None
        for it in played
    ]
    found = Review.of(2, played, verdicts, result)
    assert [it.loss for _, it in found.costliest(0)] == [9, 4, 2]
    assert found.loss(0) == pytest.approx(16.2 / len(found.turns_of(0)))
    assert (found.loss(1), found.costliest(1)) == (0, [])
    assert found.expected_scores()[-2:] == [[50, 50], [it.total for it in result.scores]]


@pytest.mark.parametrize("seed", range(25))
def test_whatever_the_learner_plays_every_idea_comes_by_the_first_food_day(seed):
    rng, state, taught = Random(seed), rules.start(2, coaching.lesson_deal()), {}
    while "onward" not in taught:
        seat = rules.waiting(state)[0]
        view = rules.view(state, seat)
        if seat == 0 and (lesson := coaching.lesson(view, taught)):
            taught[lesson.idea] = state.position.food_days
        for idea in [*taught][-1:] * (seat == 0):  # It stays up for the rest of the turn.
            is_stale = idea == "wealth" and not view.hand
            assert is_stale or len(coaching.lesson_on(view, idea).text) < 420
        steps = (
            players.choose(view, "easy", rng)
            if seat
            else [rng.choice(rules.question(state, 0).steps)]
        )
        for step in steps:
            state, _ = rules.apply(state, seat, step)
    ideas = ("placing", "waiting", "picking up", "corn", "technology", "building", "temples")
    assert taught == dict.fromkeys(("wealth", *ideas, "feeding"), 0) | {"onward": 1}
