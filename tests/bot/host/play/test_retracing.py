"""Random plans in random games of Tzolk'in."""

from random import Random

import pytest
from msgspec.structs import replace

from bot.games import GAMES
from bot.host.play import retracing
from bot.store.models import Plan, PlannedTurn, Seat
from engine.computer import at_random
from engine.game import SeatEvent
from engine.tzolkin import rules
from engine.tzolkin.model import events
from engine.tzolkin.model.state import Player
from tests.harness import games
from tests.harness.positions import position, rich

GAME = GAMES["tzolkin"]


def planned(state, seat, rng, turns=3):
    """Plan some more turns, and return the seat and the events that it was shown."""
    for _ in range(turns):
        plan = retracing.retrace(GAME, state, seat)
        if plan.turn:
            steps = at_random(rules, rules.view(plan.walk.state, seat.number), seat.number, rng)
            noted = retracing.noted(GAME, plan.walk.state, seat, steps)
            turn = replace(plan.turn, steps=noted, is_whole=True)
            seat = replace(seat, plan=Plan((*plan.whole, turn)))
    return seat, retracing.retrace(GAME, state, seat)


def between_turns(players, seed, head_start=rich):
    moves = games.random_moves(players, seed, head_start)
    return [
        move[3]
        for move in moves
        if move[2].startswith(("end", "advance")) and rules.waiting(move[3])
    ]


@pytest.mark.parametrize("players", rules.SEATS)
def test_a_plan_reveals_nothing_and_moves_nobody_else(players):
    rng = Random(players)
    for state in between_turns(players, 1)[::3]:
        seat, plan = planned(state, Seat(rng.randrange(players), 1, "Jaguar"), rng)
        assert (plan.whole, plan.change) == (seat.plan.turns, "")
        twin = rules.imagine(rules.view(state, seat.number), rng)
        assert retracing.retrace(GAME, twin, seat) == plan
        before, after = state.position, plan.walk.state.position
        assert set(after.buildings) - {None} <= set(before.buildings)
        others = [number for number in range(players) if number != seat.number]
        assert [after.players[other].built for other in others] == [
            before.players[other].built for other in others
        ]
        assert all(
            event.seat == seat.number
            for told in plan.told
            for event in told
            if isinstance(event, SeatEvent)
        )


@pytest.mark.parametrize("players", rules.SEATS)
def test_a_turn_holds_only_if_it_changes_its_player_as_shown_and_else_says_why(players):
    rng, outcomes = Random(players), set()
    for seed in range(4):
        states = between_turns(players, seed, rich if seed % 2 else None)
        for number, state in enumerate(states):
            seat, plan = planned(
                state, Seat((state.position.seat - 1) % players, 1, "Jaguar"), rng, 1
            )
            due = (later for later in states[number:] if later.position.seat == seat.number)
            if not (plan.whole and (real := next(due, None))):
                continue
            if not retracing.is_for(plan.whole[0], retracing.turn_due(GAME, real, seat)):
                continue
            part, walk, change = retracing.held(GAME, real, seat, plan.whole[0])
            outcomes.add(change.partition("but")[2][:12])
            assert part.is_whole == walk.effect.ends_turn == (not change)
            assert part.is_whole or not rules.automatic(rules.view(walk.state, seat.number), {})
            assert [step for entry in retracing.as_draft(part) for step in entry.steps] == list(
                walk.steps
            )
            if part.is_whole:
                kinds = (
                    events.Placed,
                    events.PickedUp,
                    events.Paid,
                    events.Gained,
                    events.Built,
                    events.Scored,
                    events.Climbed,
                    events.Ended,
                    events.TookPile,
                )
                shown, done = (
                    [event for event in told if isinstance(event, kinds)]
                    for told in (plan.told[1], walk.events)
                )
                assert shown == done
    assert {"", " it comes ou", " that is no "} <= outcomes


@pytest.mark.parametrize(("corn", "day", "holds"), [(7, 8, True), (6, 8, False), (6, 7, True)])
def test_an_allowance_never_leaves_a_worker_unfed_on_a_food_day(corn, day, holds):
    game, seat = GAMES["tzolkin"], Seat(0, 1, "A", plan=Plan(allowance=3))
    free, taken = (
        position(Player(corn=corn), workers=workers, day=day, round=day)
        for workers in ({}, {"T0": 1})
    )
    steps = retracing.noted(game, free, seat, ["place T", "end"])
    held = retracing.held(game, taken, seat, PlannedTurn(day, "Move", steps, is_whole=True))
    assert (held.turn.is_whole, "unfed" in held.change) == (holds, not holds)
