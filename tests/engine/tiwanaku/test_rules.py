"""A test for each numbered rule, on this scenario. Its clues are A1, B3 and C3.

     A  B  C  D  E
1    E1 E4 E2 S3 G1
2    R2 E3 S1 S4 S2
3    R1 G4 G5 G3 G1
4    S2 S3 G2 R4 R2
5    G1 S4 S1 R3 R1
"""

from random import Random

import pytest
from msgspec.structs import replace

from engine.game import IllegalStep, StepError
from engine.tiwanaku import computer, rules, turn
from engine.tiwanaku.components import grid
from engine.tiwanaku.solver import Puzzle
from engine.tiwanaku.state import Player
from engine.tiwanaku.wording import english
from engine.typed import Walk, Walker, phrases
from tests.engine.test_contract import moves
from tests.engine.tiwanaku.test_scenarios import FIXTURES, setup_of

SETUP, NAMES = setup_of(FIXTURES[0]), grid(5).names
EVERYWHERE = " ".join(NAMES)


def cells(names):
    return tuple(sorted(map(NAMES.index, names.split())))


def player(on="", **more):
    return Player(5 - len(cells(on)), cells(on), **more)


def position(*players, shown="", planted="", **fields):
    players = (*players, *[player()] * (2 - len(players)))
    seen = {*cells(f"{shown} {planted} A1 B3 C3"), *(pawn for one in players for pawn in one.pawns)}
    state = rules.start(2, SETUP)
    terrain = tuple(letter if n in seen else None for n, letter in enumerate(state.terrain))
    crops = tuple(
        crop if n in cells(f"{planted} A1 B3 C3") else None for n, crop in enumerate(state.crops)
    )
    reserve = tuple(state.terrain.count(letter) - terrain.count(letter) for letter in "ESGR")
    changed = {"players": players, "terrain": terrain, "crops": crops, "reserve": reserve}
    return replace(state, position=replace(state.position, **changed, **fields))


def play(state, steps):
    for step in steps.split(", "):
        state, _ = rules.apply(state, state.position.seat, step)
    return state


def legal(state, start=""):
    return {
        step for step in rules.question(state, state.position.seat).steps if step.startswith(start)
    }


def reach(state, start):
    return " ".join(sorted(step.split()[-1] for step in legal(state, start)))


def scores(state):
    return [player.score for player in state.position.players]


def test_w2_1_and_2_pawns_points_and_markers():
    for count, pawns in ((2, 5), (3, 4), (4, 3)):
        players = rules.start(count, SETUP).position.players
        assert [
            (player.stock, player.pawns, player.score, player.tracks) for player in players
        ] == [(pawns, (), 10, (0,) * 4)] * count


def test_w2_3_and_4_clues_show_and_the_reserve_holds_the_rest():
    start = rules.start(2, SETUP).position
    shown = {
        NAMES[n]: known
        for n, known in enumerate(zip(start.terrain, start.crops, strict=True))
        if any(known)
    }
    assert shown == {"A1": ("E", 1), "B3": ("G", 4), "C3": ("G", 5)}
    assert start.reserve == (3, 8, 5, 6)


def test_w2_5_tokens_never_run_short():
    after = play(position(player("B1"), player(tokens=(4,))), "guess B1 4")
    assert [player.tokens for player in after.position.players] == [(4,), (4,)]


def test_w2_6_a_turn_needs_an_action_and_play_is_clockwise():
    assert not legal(position()) & {"end", "pass"}
    assert play(rules.start(3, SETUP), "enter A2, end, enter A3, end").position.seat == 2


def test_w3_1_a_pawn_enters_at_the_edge_moves_or_goes_back():
    assert reach(position(), "enter") == "A1 A2 A3 A4 A5 B1 B5 C1 C5 D1 D5 E1 E2 E3 E4 E5"
    assert play(position(player("B1")), "recall B1").position.player == player()
    assert not legal(position(player("A2 A3 A4 A5 B5")), "enter")


def test_w3_2_and_5_a_pawn_steps_sideways_and_may_turn_or_stop_on_crops():
    assert reach(position(player("A3")), "move") == "A2 A4 B2 B3 B4 C2 C3 C4 D3"


def test_w3_3_an_opposing_pawn_blocks_the_way():
    assert reach(position(player("A3"), player("B3")), "move") == "A2 A4"


def test_w3_4_ones_own_pawn_is_stepped_over():
    assert reach(position(player("E5 D5")), "move E5") == "C5 D4 E4"


def test_w3_6_a_pawn_stops_where_there_is_no_crop():
    assert reach(position(player("E5"), shown="D5"), "move") == "D5 E4"


def test_w3_7_a_pawn_finishes_somewhere_else():
    assert "E5" not in reach(position(player("E5"), planted="E5 D5 D4 E4"), "move")


def test_w3_8_only_a_hidden_cell_is_revealed_and_scores():
    after = play(position(), "enter A2")
    assert (after.position.terrain[5], after.position.crops[5], after.position.reserve[3]) == (
        "R",
        None,
        5,
    )
    assert scores(play(position(shown="A2"), "enter A2")) == [10, 10]


@pytest.mark.parametrize(("cell", "points"), [("E1", 3), ("B1", 1)])
def test_w3_9_a_reveal_scores_the_markers_on_its_new_step(cell, points):
    assert scores(play(position(player(tracks=(2, 2, 1, 0))), f"enter {cell}"))[0] == 10 + points


@pytest.mark.parametrize(("top", "tracks", "points"), [(5, (5, 5, 5, 5), 1), (6, (6, 5, 5, 5), 1)])
def test_w3_10_a_marker_at_the_top_stays_and_scores_one(top, tracks, points):
    after = play(position(player(tracks=(5,) * 4), top=top), "enter B1").position.player
    assert (after.tracks, after.explored) == (tracks, points)
    assert rules.shuffle(2, {"top-6": "on"}, Random(0)).top == 6


def test_w3_11_no_offering_follows_a_recall_and_a_pawn_enters_over_its_own():
    state = position(player("C5", tokens=(1, 2)))
    assert (legal(play(state, "recall C5")), "enter C4" in legal(state)) == ({"end"}, True)


def test_w4_1_the_true_crop_is_placed_and_the_pawn_stays():
    state = position(player("B1 B3"))
    assert legal(state, "guess") == {f"guess B1 {n}" for n in range(1, 6)}
    after = play(state, "guess B1 2").position
    assert (after.crops[1], after.player.pawns) == (4, cells("B1 B3"))


def test_w4_2_a_right_guess_scores_takes_a_token_and_may_go_on():
    after = play(position(player("B1 C1")), "guess B1 4")
    assert (scores(after)[0], {"guess C1 2", "end"} <= legal(after)) == (14, True)
    assert not legal(after, "move")


def test_w4_3_and_4_a_wrong_guess_costs_the_true_value_even_below_zero():
    after = play(position(player("B1 C1", missed=8)), "guess B1 1")
    assert (scores(after)[0], after.position.player.tokens, legal(after)) == (-2, (), {"end"})


def test_w5_1_nobody_holds_two_of_a_token():
    assert play(position(player("B1", tokens=(4,))), "guess B1 4").position.player.tokens == (4,)


@pytest.mark.parametrize(
    ("tokens", "points"), [("5", 0), ("1 5", 1), ("1 2 3", 3), ("2 3 4 5", 6), ("1 2 3 4 5", 10)]
)
def test_w5_2_and_3_one_offering_after_the_action_pays_by_its_size(tokens, points):
    state = position(player(tokens=(1, 2, 3, 4, 5)))
    assert not legal(state, "offer")
    after = play(state, f"enter A1, offer {tokens}")
    assert (scores(after)[0], legal(after)) == (10 + points, {"end"})
    assert len(after.position.player.tokens) == 5 - len(tokens.split())


def last_guesses():
    first, second = player("B1 C1", tokens=(1,)), player("D1 E2", tokens=(1, 5))
    return play(
        position(first, second, shown=EVERYWHERE.replace("E5", ""), seat=1), "enter E5, end"
    )


def test_w6_1_and_2_after_the_last_terrain_there_is_one_guess_each_from_its_revealer():
    state = last_guesses()
    assert (state.position.seat, {step.split()[0] for step in legal(state)}) == (
        1,
        {"guess", "pass"},
    )
    assert [
        play(state, steps).position.seat for steps in ("guess D1 3", "guess D1 3, guess B1 4")
    ] == [
        0,
        1,
    ]


@pytest.mark.parametrize("step", ["pass", "guess D1 1"])
def test_w6_3_a_pass_or_a_wrong_guess_puts_a_player_out(step):
    assert play(last_guesses(), f"{step}, guess B1 4").position.seat == 0


def test_w6_4_and_5_the_last_offering_comes_only_when_all_are_out_and_a_tie_is_shared():
    state = play(last_guesses(), "pass, guess B1 4")
    assert not legal(state, "offer")
    state = play(state, "guess C1 2")
    assert (scores(state), rules.result(state).winners) == ([19, 12], (0,))
    assert (None in state.position.crops, state.position.solution) == (True, state.crops)
    assert rules.result(position(phase="over")).winners == (0, 1)


def test_a_refusal_never_depends_on_the_crop():
    state, walker = position(player("B1")), Walker(rules, english, 0)
    for text in ("guess B1 {}, end", "guess C1 {}", "guess B1 {}, offer"):
        reasons = set()
        for value in range(1, 6):
            with pytest.raises(StepError) as caught:
                walker.follow(Walk(state), phrases(text.format(value)))
            reasons.add(caught.value.reason)
        assert len(reasons) == 1
    with pytest.raises(IllegalStep, match="No way leads there"):
        play(state, "move B1 E5")


def test_a_turn_with_nothing_left_ends_by_itself_and_still_counts_as_revealing():
    walk = Walker(rules, english, 0).follow(Walk(position(player("B1"))), ["Divine b1 is chili"])
    assert (walk.steps, walk.effect.reveals, walk.effect.ends_turn) == (
        ("guess B1 3", "end"),
        True,
        True,
    )


@pytest.mark.parametrize("options", [{}, {"long": "on"}])
def test_normal_makes_every_guess_that_is_settled_and_deduces_nothing_false(options):
    settled = 0
    for state, seat, _ in (move for seed in range(3) for move in moves(rules, 2, seed, options)):
        now, known = state.position, computer.candidates(state.position)
        assert all(crop in possible for crop, possible in zip(state.crops, known, strict=True))
        assert sum(player.stock + len(player.pawns) for player in now.players) == 10
        if not any(now.reserve):
            planted = {cell: crop for cell, crop in enumerate(now.crops) if crop}
            assert [1 << possible[0] - 1 for possible in known] == Puzzle.of(state.terrain).deduce(
                planted
            )
        if legal(state, "guess") and any(
            len(known[cell]) == 1 for cell in turn.unplanted(now, seat)
        ):
            [step] = computer.choose(rules.view(state, seat), "normal", Random(0))
            assert play(state, step).position.players[seat].divined > now.player.divined
            settled += 1
    assert settled > 10
