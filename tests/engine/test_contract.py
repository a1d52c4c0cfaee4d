"""What every game promises its host, held under seeded random play."""

from functools import cache
from random import Random

import msgspec
import pytest

from bot.games import GAMES
from engine.game import IllegalStep, seen_by
from engine.tzolkin.computer.levels import SETTINGS

MODULE_SEATS = {
    "expansion": (2, 5),
    "tribes": (4,),
    "prophecies": (3,),
    "buildings": (2,),
    "quick": (3,),
}
TABLES = [
    pytest.param(name, players, options, id="-".join([name, str(players), *options]))
    for name, game in GAMES.items()
    for options in ({}, *({option: "on"} for option in game.rules.OPTIONS))
    for players in game.rules.SEATS
    if all(players in MODULE_SEATS.get(option, (2, 4)) for option in options)
]
LONGEST_GAME = 5000
ENOUGH_STEPS = 20_000
"""More than ten games of Tzolk'in offer. The other games offer that many in a few."""


@cache
def dealt(rules, players, seed, options):
    """Return an opening and the generator's state after it, since Tiwanaku is slow to deal."""
    rng = Random(seed)
    return rules.start(players, rules.shuffle(players, dict(options), rng)), rng.getstate()


def moves(rules, players, seed, options=()):
    state, after_dealing = dealt(rules, players, seed, tuple(dict(options).items()))
    rng = Random()
    rng.setstate(after_dealing)
    for _ in range(LONGEST_GAME):
        if not (waiting := rules.waiting(state)):
            assert rules.result(state).winners or players == 1
            return
        assert rules.result(state) is None
        seat = rng.choice(waiting)
        step = rng.choice(rules.question(state, seat).steps)
        yield state, seat, step
        state, _ = rules.apply(state, seat, step)
    pytest.fail("the game did not end")


def refusal(rules, state, seat, step):
    try:
        rules.apply(state, seat, step)
    except IllegalStep as error:  # `pytest.raises` would take as long as the rules do.
        return error.reason
    pytest.fail(f"{step!r} was not refused")


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_no_step_leads_to_a_dead_end_and_all_survives_storing(name, players, options):
    rules = GAMES[name].rules
    tried = 0
    for seed in range(10):
        tries_every_step = tried <= ENOUGH_STEPS
        for state, seat, step in moves(rules, players, seed, options):
            check_storing(rules, *rules.apply(state, seat, step))
            for other_step in rules.question(state, seat).steps if tries_every_step else ():
                tried += 1
                after, _ = rules.apply(state, seat, other_step)
                assert all(rules.question(after, other).steps for other in rules.waiting(after))
                assert rules.waiting(after) or rules.result(after)


def check_storing(rules, state, events):
    assert rules.load_state(msgspec.json.encode(state), rules.SNAPSHOT_VERSION) == state
    assert rules.load_events(msgspec.json.encode(events)) == events


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_steps_that_are_not_offered_are_refused_with_a_reason(name, players, options):
    rules, rng = GAMES[name].rules, Random(0)
    game = list(moves(rules, players, 0, options))
    vocabulary = sorted(
        {step for state, seat, _ in game for step in rules.question(state, seat).steps}
    )
    for state, seat, step in game:
        for other in {*rng.sample(vocabulary, 30), "", "place"} - {
            *rules.question(state, seat).steps
        }:
            assert "None" not in refusal(rules, state, seat, other)
        for idle in set(range(players)) - set(rules.waiting(state)):
            assert rules.question(state, idle) is None
            assert refusal(rules, state, idle, step)


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_changing_the_hidden_part_changes_no_view_question_or_refusal(name, players, options):
    rules, secrets_differed = GAMES[name].rules, False
    for number, (state, seat, step) in enumerate(moves(rules, players, 3, options)):
        for viewer in (seat, (seat + 1) % players, None):
            view = rules.view(state, viewer)
            other = rules.imagine(view, Random(number))
            secrets_differed |= other != state
            assert rules.view(other, viewer) == view
            assert rules.waiting(other) == rules.waiting(state)

        other = rules.imagine(rules.view(state, seat), Random(number))
        assert rules.question(other, seat) == rules.question(state, seat)
        assert refusal(rules, other, seat, "nonsense") == refusal(rules, state, seat, "nonsense")
        assert rules.effect(other, seat, step) == rules.effect(state, seat, step)
        if not rules.effect(state, seat, step).reveals:
            (one, told), (two, retold) = (rules.apply(twin, seat, step) for twin in (state, other))
            assert rules.view(one, seat) == rules.view(two, seat)
            assert seen_by(seat, told) == seen_by(seat, retold)
    assert secrets_differed


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_a_computers_choice_is_legal_and_follows_from_its_seed(name, players, options, monkeypatch):
    master = SETTINGS["master"]
    brief = master.effort._replace(kept=(3, 2), plans=2)  # The same steps, on fewer choices.
    monkeypatch.setitem(SETTINGS, "master", master._replace(effort=brief))
    rules, _, _, computer = GAMES[name]
    levels = list(computer.LEVELS)
    for number, (state, seat, _) in enumerate(moves(rules, players, 5, options)):
        if number % 90 == 0:
            tried = levels
        elif number < players or number % 7 == 0:
            tried = levels[:1]
        else:
            continue
        for level in tried:
            steps, again = (
                computer.choose(rules.view(state, seat), level, Random(7)) for _ in range(2)
            )
            assert steps == again
            after = state
            for taken, step in enumerate(steps, 1):
                assert rules.effect(after, seat, step).final == (taken == len(steps))
                after, _ = rules.apply(after, seat, step)
