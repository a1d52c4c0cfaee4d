"""The guided game's lessons and hints."""

from random import Random

import pytest

from engine.tzolkin import rules
from engine.tzolkin.coach import coaching
from engine.tzolkin.computer import players
from tests.harness.positions import mover, play
from tests.harness.simulated.shortcuts import brief_coach

BASICS = {"wealth", "placing", "waiting", "picking up", "corn", "feeding", "food day"}
BASICS |= {"start space", "technology", "building", "temples"}
ABOUT_A_QUESTION = {
    "Keep": {"wealth"},
    "ChooseDays": {"two days"},
    "ChooseTrack": {"technology"},
    "PayForAdvance": {"technology"},
    "ChooseBuilding": {"building"},
    "ChooseConstruction": {"building"},
    "PayForBuilding": {"building"},
    "ChooseTemple": {"temples"},
    "PayForTwoTemples": {"temples"},
}


def learn(seed, choose):
    """Play a guided game to its last lesson. Return how many Food Days came before each idea."""
    rng, state, taught = Random(seed), rules.start(2, coaching.lesson_deal()), {}
    while "onward" not in taught:
        seat = rules.waiting(state)[0]
        view = rules.view(state, seat)
        if seat == 0 and (lesson := coaching.lesson(view, taught)):
            taught[lesson.idea] = state.position.food_days
        for idea in taught if seat == 0 else ():
            check_fit(state, coaching.lesson_on(view, idea))
        for step in players.choose(view, "easy", rng) if seat else choose(state, rng):
            state, _ = rules.apply(state, seat, step)
    return taught


def check_fit(state, lesson):
    if lesson is None:
        return
    question = rules.question(state, 0)
    verbs = {step.split()[0] for step in question.steps}
    assert len(lesson.text) < 420
    if question.name != "Move":
        assert lesson.idea in ABOUT_A_QUESTION.get(question.name, ())
    elif lesson.idea in ("placing", "corn"):
        assert not state.position.picked
    elif lesson.idea in ("picking up", "no free worker"):
        assert not state.position.placed
        assert lesson.idea == "picking up" or "place" not in verbs


@pytest.mark.parametrize("seed", range(25))
def test_whatever_the_learner_plays_every_idea_comes_by_the_first_food_day(seed):
    taught = learn(seed, lambda state, rng: [rng.choice(rules.question(state, 0).steps)])
    assert {idea: taught.get(idea) for idea in BASICS} == dict.fromkeys(BASICS, 0)
    assert taught["onward"] == 1


@pytest.mark.parametrize("seed", range(4))
def test_every_step_has_a_legal_hint_with_a_reason(seed):
    def mostly_by_hint(state, rng):
        hint = coaching.hint(rules.view(state, 0))
        assert hint.move.endswith(".")
        assert hint.reason.endswith(".")
        return (
            hint.steps if rng.random() > seed / 5 else [rng.choice(rules.question(state, 0).steps)]
        )

    with brief_coach():
        assert learn(seed, mostly_by_hint).keys() >= BASICS


def opening(steps):
    state = rules.start(2, coaching.lesson_deal())
    for seat in (0, 1):
        state, _ = rules.apply(state, seat, rules.question(state, seat).steps[0])
    return play(state, steps)


@pytest.mark.parametrize(
    ("steps", "idea"),
    [
        ("place S", "start space"),
        ("place P, end, place S, end, advance 1, place Y, end", "start space"),
        ("place S, end, place P, end", "two days"),
        ("place P, end, place S, end, advance 2, place Y, end", "rival's two days"),
        ("place P, place Y, place T, end, place P, end", "no free worker"),
        ("place P, end, place Y, place T, place P, end", "rival has no free worker"),
    ],
)
def test_a_lesson_comes_when_its_event_first_happens_to_either_player(steps, idea):
    view = mover(opening(steps))
    earlier = {"wealth", "placing", "corn", "waiting", "picking up"}
    assert (view.seat, coaching.lesson(view, earlier).idea) == (0, idea)
