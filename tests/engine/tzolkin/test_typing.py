import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.game import AmbiguousStep, IllegalStep, InvalidStep, StepError
from engine.typed import Walk, Walker
from engine.tzolkin import rules
from engine.tzolkin.model.state import Player
from engine.tzolkin.wording import english
from tests.harness import games
from tests.harness.positions import mover, position, typed

WORKERS = dict.fromkeys(["P0", "P4", "Y3", "T4", "U6", "C7"], 0)
ROW = ("farm_all", "farm_one", "tomb_build_again", "shrine_architecture", "shrine_quetzalcoatl")
BUSY = position(
    Player(corn=20, wood=6, stone=3, gold=4, skulls=1, workers=6),
    workers=WORKERS,
    buildings=ROW,
    monuments=("civics",),
)
WALKER = Walker(rules, english, 0)


@pytest.mark.parametrize(
    ("phrase", "steps"),
    [
        ("place P P Y", "place P, place P, place Y"),
        ("PLACE ppy", "place P, place P, place Y"),
        ("pla   Chichén Itzá start space tik", "place C, place S, place T"),
        ("pick Y3", "pick Y3 Y3"),
        ("pick up yaxchilan 3 as Y 2", "pick Y3 Y2"),
        ("pickup y3 1", "pick Y3 Y1"),
        ("pick palenque 4", "pick P4 P4"),
        ("pick Chichén Itzá 7", "pick C7 C7"),
        ("pick chichen 7 chichen itza 6", "pick C7 C6"),
        ("pick P0", "pick P0 none"),
        ("pick Y3 nothing", "pick Y3 none"),
        ("beg brown", "beg chaac"),
        ("burn Yellow", "burn quetzalcoatl"),
        ("climb green quetz", "climb kukulcan, climb quetzalcoatl"),
        ("tech agri", "tech agriculture"),
        ("build Builder’s Tomb", "build tomb_build_again"),
        ("build gran plain", "build farm_all plain"),
        ("build small", "build farm_one"),
        ("build civic_agriculture", "build civic_agriculture"),
        ("build palace", "monument civics"),
        ("monument Hall of Sages", "monument maxed_techs"),
        ("pay 1 gold 2 wood", "pay wood wood gold"),
        ("pay g w s", "pay wood stone gold"),
        ("pay nothing", "pay nothing"),
        ("sell 3 gold", "sell gold, sell gold, sell gold"),
        ("buy 2w stone", "buy wood, buy wood, buy stone"),
        ("do uxmal 3", "do U3"),
        ("advance two", "advance 2"),
        ("End turn", "end"),
    ],
)
def test_a_phrase_means(phrase, steps):
    assert ", ".join(english.interpret(mover(BUSY), phrase)) == steps


@pytest.mark.parametrize(
    ("phrase", "error", "reason"),
    [
        ("tech a", AmbiguousStep, "Agriculture or Architecture"),
        ("build plum", AmbiguousStep, "Plumb Shrine or Plume Shrine"),
        ("p Y3", AmbiguousStep, "place, pick or pay"),
        ("pick U6", AmbiguousStep, "`U6 U1`"),
        ("pick Y5", IllegalStep, "no worker on Yaxchilan 5. Yours are on Palenque 0"),
        ("pick Y8", InvalidStep, "no such space"),
        ("pick P4 Y3", InvalidStep, "Separate workers with commas"),
        ("place P3", InvalidStep, "lowest free space"),
        ("place", InvalidStep, "Say which gear"),
        ("sell gold 3", InvalidStep, "count first"),
        ("sell 0 gold", InvalidStep, "from 1 to 99"),
        ("sell 100000000000 gold", InvalidStep, "from 1 to 99"),
        ("dance", InvalidStep, "Try place, pick"),
    ],
)
def test_a_phrase_is_refused(phrase, error, reason):
    with pytest.raises(error) as caught:
        english.interpret(mover(BUSY), phrase)
    assert reason in caught.value.reason


def test_commas_semicolons_and_line_ends_separate_steps():
    walk = typed(position(Player(corn=9)), " place P;place Y\r\nplace T ,, end,")
    assert walk.steps == ("place P", "place Y", "place T", "end")


@pytest.mark.parametrize("name", games.RECORDED)
def test_forced_steps_may_be_typed_or_left_out(name):
    steps, own, start = [], [], None
    for before, seat, step, after, _ in games.recorded_moves(name):
        start = start or before
        steps.append(step)
        own += [] if rules.automatic(rules.view(before, seat), {}) else [step]
        if rules.effect(before, seat, step).ends_turn:
            for text in (steps, own):
                walk = typed(start, ", ".join(text), seat=seat)
                assert (list(walk.steps), walk.state) == (steps, after)
            steps, own, start = [], [], None


def test_one_typed_done_can_answer_the_question_after_a_forced_done():
    row = ("tomb_any_action", "farm_one")
    state = position(Player(wood=3, stone=1, gold=1), workers={"T4": 0}, buildings=row)
    assert typed(state, "pick T4, build seer, done, end").steps[-3:] == ("done", "done", "end")


def test_a_forced_step_may_be_typed_after_the_host_took_it():
    first = typed(BUSY, "pick T4, build granary")
    assert first.steps[-1] == "pay wood wood wood wood"
    assert WALKER.follow(first, ["pay 4 wood", "done"]).steps == (*first.steps, "done")


def test_nothing_may_be_typed_after_a_final_step():
    with pytest.raises(InvalidStep, match="nothing may be typed after"):
        typed(position(), "place P, end, place Y")


def test_a_list_of_workers_waits_for_the_questions_between_them():
    asked = typed(BUSY, "pick P4, pick Y3", queue=True)
    assert (asked.steps, asked.queued) == (("pick P4 P4",), ("pick Y3 Y3",))
    answered = WALKER.resume(WALKER.follow(asked, ["harvest wood"]))
    assert (answered.steps[1:], answered.queued) == (("harvest wood", "pick Y3 Y3"), ())


@pytest.mark.parametrize("rest", [["end"], ["pick Y3", "end"]])
def test_typing_past_the_question_does_not_skip_a_queued_worker(rest):
    asked = typed(BUSY, "pick P4, pick Y3", queue=True)
    walk = WALKER.follow(asked, ["harvest wood", *rest])
    assert walk.steps == ("pick P4 P4", "harvest wood", "pick Y3 Y3", "end")


def test_a_list_of_workers_is_refused_while_an_earlier_question_is_open():
    with pytest.raises(IllegalStep, match="open question"):
        WALKER.follow(typed(BUSY, "pick P4"), ["pick Y3"], queue=True)


def test_wealth_is_kept_by_letter():
    state, *_ = games.recorded_moves("rulebook-example")[0]
    for text in ("keep A B", "keep ba", "keep B and A", "keep yaxchilan_3 tikal_3"):
        assert typed(state, text, seat=0).steps == ("keep tikal_3 yaxchilan_3",)
    for text in ("keep A A", "keep A", "keep A B C", "keep uxmal_1 tikal_3"):
        with pytest.raises(InvalidStep, match="by their letters"):
            typed(state, text, seat=0)


def test_completions_go_on_from_what_is_typed():
    def texts(text):
        return [found for found, _ in WALKER.completions(Walk(BUSY), text)]

    assert texts("pick y3 ") == [f"pick Y3 {action}" for action in ("Y3", "Y2", "Y1", "none")]
    assert texts("pick P4, harv") == ["pick P4, harvest wood"]
    assert texts("pick palenque 4")[:2] == ["pick palenque 4", "pick palenque 4, harvest wood"]
    assert "pick T4, build Granary" in texts("pick T4,")


WORDS = (
    "place pick pay build sell climb tech do done end keep none plain P4 Y3 T4 U6 U2 2 99 gold , ;"
)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=4), max_size=9), st.booleans())
def test_any_text_is_either_played_legally_or_refused(words, queue):
    try:
        walk = typed(BUSY, " ".join(words), queue)
    except StepError:
        return
    state = BUSY
    for step in walk.steps:
        state, _ = rules.apply(state, 0, step)
    assert state == walk.state


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("place tikal and uxmal", "place T, place U"),
        ("tikal and uxmal", "place T, place U"),
        ("place Tikal 0", "place T"),
        ("Tikal 0 and Tikal 1", "place T, place T"),
        ("place P end", "place P, end"),
        ("C and then end turn", "place C, end"),
        ("Y3 end", "pick Y3 Y3, end"),
    ],
)
def test_everyday_ways_of_saying_it_are_understood(text, steps):
    assert ", ".join(typed(position(Player(corn=9), workers={"Y3": 0}), text).steps) == steps


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("place P P P", "the steps before it were played. That costs 4 corn and you have 1."),
        ("place Y, beg chaac", "were played. You can beg only before moving a worker."),
        ("beg chaac, end", "and you have 3."),
        ("place Tikal 2", "for this one that is Tikal 0."),
        ("place P tikkal", "I do not know the gear `tikkal`."),
        ("dance", "I do not know the step `dance`."),
    ],
)
def test_a_refusal_is_about_what_the_player_can_see(text, reason):
    with pytest.raises(StepError) as caught:
        typed(position(Player(corn=3)), text)
    assert reason in caught.value.reason


def test_a_suggestion_prices_all_that_was_typed():
    found = dict(WALKER.completions(Walk(position(Player(corn=9), workers={"P0": 1})), "place P, "))
    assert (found["place P, place Y"], found["place P, end"]) == ("−2 corn", "−1 corn")
