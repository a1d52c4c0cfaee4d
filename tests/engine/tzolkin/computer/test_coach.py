"""Suggestions and verdicts, from views alone."""

import re
from random import Random

import pytest
from msgspec import Raw
from msgspec.json import encode
from msgspec.structs import replace

from engine import review, reviewing
from engine.coach import Advice, Check, Verdict
from engine.game import Result, Score
from engine.review import Review
from engine.tzolkin import rules
from engine.tzolkin.coach import coaching, judging
from engine.tzolkin.model.events import Fed
from engine.tzolkin.model.state import Player
from engine.tzolkin.wording import english
from tests.harness import games
from tests.harness.positions import mover, play, position
from tests.harness.simulated.shortcuts import brief_coach

ENDING = {"day": 27, "round": 27, "food_days": 3, "monuments": ("workers",)}


def moments(name):
    return review.moments(rules, games.recorded(name))[0]


@pytest.mark.parametrize(
    ("name", "turn"),
    [("game-4368", 0), ("game-4368", 2), ("game-8605", 40), ("expansion-2453", 120)],
)
def test_suggestions_are_whole_legal_different_and_in_order(name, turn):
    view = moments(name)[turn].view
    with brief_coach():
        found, reached = coaching.suggest(view, Random(0)), set()
    assert 1 < len(found) <= 3
    gaps = [advice.behind.gain for advice in found[1:]]
    assert gaps == sorted(gaps)
    assert not any(replace(other.behind, gain=-other.behind.gain).is_clear for other in found[1:])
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
    told = [
        (advice, line)
        for advice in found
        for other in found
        for line in coaching.contrast(mover(state), advice, other).advantages
    ]
    said = [
        (advice, re.search(r"on (.+) reaches (.+) in (\d+) day", line)) for advice, line in told
    ]
    said = [(advice, *match.groups()) for advice, match in said if match]
    assert said
    for advice, start, end, days in said:
        after = play(state, ", ".join(advice.steps))
        place = [space.title for space in after.position.workers_of(0)].index(start)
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
        for event in (
            event for _ in moment.steps for event in next(steps)[-1] if isinstance(event, Fed)
        ):
            unfed = re.findall(r"(\d) workers? unfed today, for −(\d+) VP", said.pop(event.seat))
            assert unfed == ([(str(event.unfed), str(-event.vp))] if event.unfed else [])
            checked += 1
    assert checked == 4 * len(here.players)


def test_a_missed_monument_is_priced_exactly_and_the_best_turn_costs_nothing():
    builder = Player(corn=12, wood=3, gold=2, workers=6)
    state = position(builder, workers={"Y3": 0, "T4": 0}, first=1, **ENDING)
    wasted = coaching.judge(mover(state), ("pick Y3 Y3", "end"), Random(0))
    best = "pick Y3 Y3, pick T4 T4, monument workers, end"
    assert ", ".join(wasted.better.steps) == best
    scores = [
        rules.result(play(state, steps)).scores[0].total for steps in ("pick Y3 Y3, end", best)
    ]
    assert (wasted.score, wasted.better.score) == tuple(scores)
    assert (wasted.loss, wasted.check.error) == (scores[1] - scores[0], 0)
    right = coaching.judge(mover(state), best.split(", "), Random(0))
    assert (right.score, right.better, right.loss) == (scores[1], None, 0)


def test_a_verdict_does_not_depend_on_the_tiles_still_to_come():
    game = games.recorded("game-4368")
    setup = rules.load_setup(bytes(game.setup))
    other = replace(setup, age1=(*setup.age1[:6], *setup.age1[:5:-1]), age2=setup.age2[::-1])
    cut = [
        replace(game, setup=Raw(encode(dealt)), turns=game.turns[:4]) for dealt in (setup, other)
    ]
    with brief_coach():
        one, two = (
            reviewing.findings_of(coaching, review.moments(rules, cut_game)[0]) for cut_game in cut
        )
    assert one == two
    assert [verdict is None for verdict in one.verdicts] == [True, True, False, False]


def reviewed(verdicts_by_turn):
    """Review game-4368 with these verdicts on the first seat's turns, and plain ones elsewhere."""
    played, result = review.moments(rules, games.recorded("game-4368"))
    own = [moment.number for moment in played if moment.seat == 0 and moment.steps[-1] == "end"]
    given = dict(zip(own, verdicts_by_turn, strict=False))
    verdicts = [
        given.get(moment.number, Verdict(50)) if moment.steps[-1] == "end" else None
        for moment in played
    ]
    return Review.of(2, played, verdicts, result)


def suspect(quick_loss, gain=None, error=0.5):
    check = None if gain is None else Check(gain, error, 16)
    return Verdict(50, Advice(("end",), 50 + quick_loss), check=check)


def test_only_what_play_outs_bear_out_is_shown_and_with_their_figure():
    noise, unsure, unchecked = suspect(12, -1), suspect(11, 5, error=3), suspect(6)
    found = reviewed([noise, unsure, suspect(9, 3), suspect(7, 8), unchecked, suspect(1)])
    assert [verdict.loss for _, verdict in found.costliest(0)] == [8, 3]
    assert [verdict.better.score - 50 for _, verdict in found.nominated(0)] == [12, 11, 9, 7]
    assert found.loss(0) == pytest.approx((5 + 3 + 8 + 6 + 1) / len(found.turns_of(0)))
    assert (found.loss(1), found.costliest(1), found.best(1)) == (0, [], None)
    assert found.expected_scores()[-2:] == [
        [50, 50],
        [score.total for score in found.result.scores],
    ]


def test_the_best_turn_has_a_figure_only_if_it_was_borne_out():
    moment = reviewed([]).turns_of(0)[1][0]
    with brief_coach():
        other = next(
            advice
            for advice in coaching.suggest(moment.view, Random(0))
            if advice.steps != moment.steps
        )
    for check, has_figure in ((Check(4, 1, 16), True), (Check(4, 2, 16), False)):
        ahead = Verdict(50, runner_up=replace(other, score=44), check=check)
        found = reviewed([Verdict(50, runner_up=replace(other, score=49)), ahead])
        assert found.best(0) == (moment, ahead)
        words = " ".join(review.praised(english, coaching, *found.best(0)))
        assert ("about 4 points" in words) == has_figure


def test_a_false_alarm_is_dropped_by_the_play_outs():
    state = position(Player(skulls=1), workers={"C9": 0}, day=25, round=25, food_days=3)
    offered, wasted = ("pick C9 C9", "take gold", "end"), ("pick C9 none", "end")
    alarm = Verdict(10, Advice(wasted, 25))
    checked = coaching.check(mover(state), offered, alarm, Random(0))
    assert (alarm.loss, checked.loss, checked.check.is_clear) == (15, 0, False)
    assert checked.check.playouts == judging.BUDGET.fewest


def test_what_follows_from_a_better_turn_is_taken_from_the_play_outs():
    state = position(Player(skulls=1, corn=9), workers={"C9": 0}, day=15, round=15, food_days=2)
    offered, wasted = ("pick C9 C9", "take gold", "end"), ("pick C9 none", "end")
    check = coaching.check(mover(state), wasted, Verdict(0, Advice(offered, 9)), Random(0)).check
    [points] = [each for each in check.consequences if each.kind == "points"]
    at_once = play(state, ", ".join(offered)).position.players[0].vp
    assert (check.is_clear, points.day, points.times) == (True, 20, check.playouts)
    assert at_once / 2 < points.amount <= at_once, "the skull that was kept can still be offered"
    assert f"scored {points.amount} more VP by day 20" in coaching.consequences(check)[0]


def test_a_worker_that_would_have_been_fed_is_named_with_its_day():
    state = position(Player(corn=2, workers=3), workers={"P5": 0}, day=26, round=26, food_days=3)
    reaped, wasted = ("pick P5 P5", "burn chaac", "end"), ("pick P5 none", "end")
    check = coaching.check(mover(state), wasted, Verdict(0, Advice(reaped, 9)), Random(0)).check
    assert "You would have fed everyone on day 27." in coaching.consequences(check)[0]


def test_the_gap_to_the_winner_adds_up_and_the_start_is_claimed_only_if_clear():
    scores = (Score((("temples", 30), ("hunger", -6))), Score((("temples", 20), ("buildings", 15))))
    found = Review(2, [], Result(scores, (1,)), outlooks=[[90, 94], [91, 94], [90, 95]])
    assert review.won_and_lost(found, 0, ["A", "B"]) == [
        "A finished 11 VP behind B.",
        "B did better on: buildings 15, hunger 6.",
        "A did better on: temples 10.",
        "The starting tiles and seats gave B about 4 points of a start.",
    ]
    noisy = found._replace(outlooks=[[90, 104], [97, 94], [90, 91]])
    first, *_, last = review.won_and_lost(noisy, 1, ["A", "B"])
    assert (first, "neither" in last) == ("B finished 11 VP ahead of A.", True)


def test_a_worker_goes_unfed_only_with_a_reason_that_was_checked():
    on_purpose = 0
    for moment in moments("game-6725"):
        if moment.view.position.day != 8 or moment.view.position.pending:
            continue
        with brief_coach():
            suggested = coaching.suggest(moment.view, Random(0))
        for advice in suggested:
            words = " ".join(coaching.reasons(moment.view, advice))
            assert ("unfed" in words) == ("on purpose" in words or "found no turn" in words)
            if advice.safer:
                assert advice.safer.behind.is_clear
                assert f"feeds more by {round(advice.safer.behind.gain)} point" in words
                on_purpose += 1
    assert on_purpose
