"""A test for each rule: 1 setup, 2 tiles, 3 actions, 4 scoring, 5 volcano, 6 end, 7 auction."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from engine.game import IllegalStep, InvalidSetup
from engine.tikal import paths, rules, scoring
from engine.tikal.components import HEXES, LEVELS, TILES, TREASURES
from engine.tikal.state import Auction, Player
from tests.engine.test_contract import moves
from tests.harness.expeditions import at, dealt, exploring, ground, holding, idle, legal, play

WALLED = (0,) * 6
VOLCANO = ground("volcano", stones=WALLED)


def refusal(state, step):
    with pytest.raises(IllegalStep) as caught:
        play(state, step)
    return caught.value.reason


def temple(value, workers=(0, 0), **more):
    return ground("temple", workers, value=value, **more)


def seats_in_turn(state, count):
    order = []
    for _ in range(count):
        order.append(state.position.seat)
        state = idle(state)
    return order, state


def scores(state):
    return [player.score for player in state.position.players]


def test_t1_1_two_to_four_play_clockwise_from_no_points():
    assert (list(rules.SEATS), scores(dealt(3))) == ([2, 3, 4], [0, 0, 0])
    assert seats_in_turn(dealt(3), 4)[0] == [0, 1, 2, 0]


def test_t1_2_the_stock():
    player = dealt().position.player
    assert (player.workers, player.leader, player.camps) == (18, True, 2)
    assert not any(hex_.figures(0) for _, hex_ in dealt().position.laid)


def test_t1_3_four_printed_hexes_and_one_for_each_tile():
    laid = {HEXES[n]: (hex_.terrain, hex_.value) for n, hex_ in dealt().position.laid}
    assert laid == {
        "A1": ("base", 0),
        "A2": ("temple", 1),
        "B1": ("temple", 1),
        "B2": ("jungle", 0),
    }
    assert len(HEXES) == len(TILES) + 4 == 40
    ground_ = paths.layout(dealt().position)
    assert paths.borders(ground_, 0, ground_[0]) == {1: 2, 6: 1, 5: 2}


def test_t1_4_tiles_are_shuffled_within_their_letters():
    setups = [rules.shuffle(2, {}, Random(seed)) for seed in range(2)]
    assert setups[0].tiles != setups[1].tiles
    assert all([tile[0] for tile in setup.tiles] == [tile[0] for tile in TILES] for setup in setups)
    assert seats_in_turn(dealt(), 5)[1].position.next_letter == "B"
    with pytest.raises(InvalidSetup):
        rules.start(2, replace(setups[0], tiles=setups[0].tiles[::-1]))


def test_t1_5_twenty_four_treasures_and_forty_eight_levels():
    assert Counter(rules.shuffle(2, {}, Random(0)).treasures) == dict.fromkeys(TREASURES, 3)
    assert sum(tile.number for tile in TILES.values() if tile.terrain == "treasure") == 24
    assert sum(dealt().position.levels) == 48


def test_t2_1_the_tile_comes_before_any_action():
    assert refusal(dealt(), "deploy A1") == refusal(dealt(), "end") == "First lay your tile."
    assert "deploy A1" in legal(play(dealt(), "lay A3 W"))


def test_t2_2_a_tile_borders_a_laid_hex_turned_any_way():
    assert {step.split()[1] for step in legal(dealt())} == {"A3", "B3", "C1", "C2"}
    assert len(legal(dealt(), "lay B3")) == 6
    assert at(play(dealt(), "lay B3 SW"), "B3").stones == (0, 0, 2, 1, 0, 0)
    assert "touches no tile" in refusal(dealt(), "lay H5 E")


def test_t2_3_a_border_costs_the_stones_on_both_sides_and_none_is_a_wall():
    state = exploring(
        B2=ground(workers=(1, 0), stones=(1, 0, 0, 0, 0, 0)), B3=ground(stones=(0, 0, 0, 3, 0, 0))
    )
    assert play(state, "move B2 B3").position.points == 6
    assert "No path" in refusal(exploring(A4=ground(workers=(1, 0)), B4=ground()), "move A4 B4")


def test_t2_4_a_tile_needs_a_way_in_and_a_volcano_gives_none():
    assert len(legal(dealt(), "lay A3")) == 6  # A2 supplies the stone.
    state = exploring(A3=ground(stones=WALLED), phase="lay", tile="c5")
    assert legal(state, "lay A4") == {"lay A4 W"}
    assert not legal(exploring(A3=VOLCANO, phase="lay", tile="c5"), "lay A4")


def test_t2_5_a_volcano_needs_no_path_and_is_never_entered():
    assert "lay A4" in legal(exploring(A3=ground(stones=WALLED), phase="lay", tile="b6"))
    assert "No path" in refusal(exploring(A2=temple(1, (1, 0)), A3=VOLCANO), "move A2 A3")


def test_t2_6_a_treasure_tile_gets_one_treasure_for_each_mask():
    state = play(exploring(phase="lay", tile="c3"), "lay B3 W")
    assert (at(state, "B3").buried, len(state.secrets.buried[HEXES.index("B3")])) == (3, 3)


def test_t2_7_a_tile_that_fits_nowhere_is_discarded():
    full = {name: ground() for name in HEXES[2:-1]} | {"H4": VOLCANO, "G4": VOLCANO, "G5": VOLCANO}
    position = play(exploring(**full), "end").position
    assert (position.phase, position.tile, position.points) == ("act", None, 10)


def test_t3_1_ten_points_that_need_not_be_spent_and_do_not_carry_over():
    assert legal(play(exploring(), ", ".join(["deploy A1"] * 10))) == {"end"}
    assert idle(play(exploring(), "end")).position.points == 10
    assert refusal(exploring(points=4), "camp B2") == "That costs 5 action points and you have 4."


def test_t3_2_deploying_is_at_the_base_camp_or_ones_own():
    state = play(exploring(B3=ground(camp=0)), "deploy B3, deploy A1 leader")
    assert (at(state, "B3").workers[0], at(state, "A1").leaders, state.position.points) == (
        1,
        (0,),
        8,
    )
    assert legal(state, "deploy") == {"deploy A1", "deploy B3"}
    assert legal(exploring(Player(workers=0, leader=False)), "deploy") == set()


def test_t3_3_a_transfer_between_camps_costs_one():
    state = exploring(H5=ground(workers=(1, 0), camp=0), G1=ground(camp=0))
    assert [play(state, f"move H5 {to}").position.points for to in ("G1", "A1", "B2")] == [9, 9, 8]


def test_t3_4_walking_takes_the_cheapest_way_and_nothing_blocks_it():
    crowded = ground(workers=(0, 9), stones=(1, 1, 1, 0, 0, 0), camp=1)
    state = play(exploring(B2=crowded, B3=ground()), "deploy A1, move A1 B3")
    assert (at(state, "B3").workers, at(state, "A1").workers, state.position.points) == (
        (1, 0),
        (0, 0),
        7,
    )


def test_t3_5_raising_takes_the_next_level_from_the_stock():
    state = play(exploring(A2=temple(8, (2, 5))), "raise A2, raise A2")
    assert (at(state, "A2").value, state.position.points, state.position.levels[9:11]) == (
        10,
        6,
        (1, 0),
    )
    assert "no level 10" in refusal(
        exploring(A2=temple(9, (1, 0)), levels=state.position.levels), "raise A2"
    )
    assert "guarded" in refusal(exploring(A2=temple(2, (1, 0), guard=0)), "raise A2")


def test_t3_6_lifting_takes_the_top_treasure_and_is_final():
    state = exploring(B3=ground("treasure", (1, 0), buried=2))
    top = state.secrets.buried[HEXES.index("B3")][0]
    after = play(state, "lift B3").position
    assert (after.player.treasures[TREASURES.index(top)], after.points) == (1, 7)
    assert rules.effect(state, 0, "lift B3").reveals


@pytest.mark.parametrize(
    ("workers", "leaders", "times"), [(0, (), 0), (0, (0,), 1), (1, (0,), 2), (5, (), 2)]
)
def test_t3_7_a_hex_is_dug_once_for_each_figure_and_at_most_twice(workers, leaders, times):
    for step, hex_ in (("raise B3", temple(2)), ("lift B3", ground("treasure", buried=4))):
        state = exploring(B3=replace(hex_, workers=(workers, 0), leaders=leaders))
        for _ in range(times):
            state = play(state, step)
        assert step not in legal(state)


def test_t3_8_only_single_treasures_are_swapped():
    state = exploring(holding(jar=1, idol=2), holding(mask=1, bowl=2, jar=1))
    assert legal(state, "swap") == {"swap jar mask blue"}
    after = play(state, "swap jar mask blue").position
    assert after.players == (holding(mask=1, idol=2), holding(bowl=2, jar=2))
    assert after.points == 7


def test_t3_9_camps_go_on_jungle_or_an_emptied_treasure_hex():
    state = exploring(A3=ground("treasure"), A4=ground("treasure", buried=1), A5=ground(camp=1))
    assert legal(state, "camp") == {"camp B2", "camp A3"}
    after = play(state, "camp B2, camp A3").position
    assert (after.points, after.player.camps) == (0, 0)
    assert "both" in refusal(exploring(Player(camps=0)), "camp B2")


def test_t3_10_anothers_camp_can_be_stood_on_but_not_used():
    state = exploring(H5=ground(workers=(1, 0), camp=1))
    assert (legal(state, "move"), "deploy H5" in legal(state)) == (set(), False)


def test_t3_11_a_guard_needs_the_majority_and_sends_the_rest_out_of_the_game():
    state = exploring(Player(workers=16, leader=False), A2=temple(5, (2, 4), leaders=(0,)))
    assert legal(state, "guard") == {"guard A2", "guard A2 leader"}
    after = play(state, "guard A2")
    assert (at(after, "A2").workers, at(after, "A2").leaders, at(after, "A2").guard) == (
        (0, 4),
        (),
        0,
    )
    assert after.position.player == Player(workers=16, leader=False, guards=1)
    assert "majority" in refusal(exploring(A2=temple(5, (2, 2))), "guard A2")
    assert "both" in refusal(exploring(Player(guards=0), A2=temple(5, (1, 0))), "guard A2")


def test_t3_12_a_guarded_hex_can_be_entered_and_left():
    state = play(exploring(A2=temple(5, guard=1)), "deploy A1, move A1 A2, move A2 A1")
    assert at(state, "A1").workers == (1, 0)


@pytest.mark.parametrize(
    ("workers", "leaders", "holder"),
    [((0, 0, 0), (), None), ((2, 0, 0), (1,), 1), ((3, 0, 0), (1,), None), ((3, 2, 2), (), 0)],
)
def test_t4_1_the_majority_beats_each_opponent_singly(workers, leaders, holder):
    assert temple(1, workers, leaders=leaders).majority == holder


def test_t4_2_a_guard_scores_whoever_else_is_there():
    position = exploring(
        A2=temple(7, (0, 9), guard=0), B1=temple(4, (1, 0)), B3=ground(workers=(0, 1))
    ).position
    assert [scoring.temple_points(position, seat) for seat in (0, 1)] == [11, 0]


def test_t4_3_treasures_score_one_three_or_six_every_time():
    state = play(exploring(holding(jar=1, idol=2, mask=3), scorers=(0, 1)), "end")
    assert (scores(state), sum(state.position.players[0].treasures)) == ([10, 0], 6)


def test_t5_1_a_volcano_gives_everyone_a_scoring_turn_from_its_drawer():
    state = idle(dealt(3, first=["b6"]))
    assert (state.position.phase, state.position.points) == ("act", 10)
    assert seats_in_turn(state, 3)[0] == [1, 2, 0]


def test_t5_2_one_temple_can_pay_twice():
    state = exploring(A2=temple(5, (1, 1)), scorers=(0, 1), tile="b6")
    state = play(state, "deploy A1, move A1 A2, end, deploy A1 leader, move A1 A2 leader, end")
    assert scores(state) == [5, 5]


def test_t5_3_then_the_drawer_lays_it_and_digs_afresh():
    state = exploring(A2=temple(1, (1, 0)), scorers=(0, 1), tile="b6")
    state = play(state, "raise A2, end, end, lay A3, raise A2")
    assert (state.position.points, play(state, "end").position.seat) == (8, 1)


def test_t6_1_the_layer_of_the_last_tile_scores_last():
    order, state = seats_in_turn(exploring(seats=3, turns_done=35, seat=1, drawer=1), 4)
    assert (order, rules.waiting(state)) == ([1, 2, 0, 1], ())


@pytest.mark.parametrize(("points", "winners"), [((250, 249), (0,)), ((7, 7), (0, 1))])
def test_t6_2_and_3_the_highest_total_wins_and_a_tie_is_shared(points, winners):
    state = exploring(*(Player(from_temples=scored) for scored in points), phase="over")
    assert rules.result(state).winners == winners


def test_t7_1_bids_are_paid_from_twenty_points():
    assert scores(play(dealt(auction=True), "bid 3, pass")) == [17, 20]


def test_t7_2_a_round_has_one_tile_and_one_turn_for_each_player():
    state = dealt(3, auction=True)
    assert state.position.auction.offer == ("a1", "a2", "a3")
    while state.position.turns_done < 3:
        state = idle(state)
    assert state.position.auction == Auction(("a4", "a5", "a6"))


def test_t7_3_the_winner_picks_any_tile_and_bids_no_more_this_round():
    state = play(dealt(3, auction=True), "pass, bid 1, pass")
    assert (state.position.seat, legal(state)) == (1, {"take 1", "take 2", "take 3"})
    assert seats_in_turn(idle(play(state, "take 3")), 2)[0] == [2, 0]


def test_t7_4_bidding_goes_round_again_without_those_who_passed():
    state = play(dealt(3, auction=True), "bid 1, pass, bid 2")
    assert (state.position.seat, "bid 2" in legal(state)) == (0, False)
    state = play(state, "bid 5, pass")
    assert (state.position.seat, scores(state)) == (0, [15, 20, 20])


def test_t7_5_with_no_bid_the_first_to_pass_plays_free():
    state = play(dealt(3, auction=True), "pass, pass, pass")
    assert (state.position.seat, state.position.phase, scores(state)) == (0, "take", [20] * 3)


def test_t7_6_the_last_player_gets_the_last_tile_free():
    state = idle(play(dealt(auction=True), "bid 1, pass, take 2"))
    assert (state.position.seat, state.position.tile, scores(state)) == (1, "a1", [19, 20])


def test_t7_7_the_next_auction_opens_left_of_whoever_played():
    state = idle(idle(play(dealt(auction=True), "pass, bid 1")))
    assert (state.position.phase, state.position.seat) == ("bid", 1)


def test_t7_8_a_volcano_erupts_when_taken_and_uses_up_no_turn():
    offer = Auction(("a2", "b6", "a3"), played=(1,))
    state = exploring(seats=3, auction=offer, phase="take", seat=1)
    assert not play(state, "take 1").position.scorers
    order, state = seats_in_turn(play(state, "take 2"), 4)
    assert (order, state.position.auction.played) == ([1, 2, 0, 1], (1, 2))


def test_t7_9_the_last_scoring_runs_from_the_lowest_score():
    players = [Player(purse=purse) for purse in (9, 5, 5, 5)]
    state = exploring(*players, auction=Auction(), turns_done=35, seat=2, drawer=2)
    assert seats_in_turn(state, 5)[0] == [2, 3, 1, 2, 0]


def test_t7_10_bids_are_whole_and_within_ones_score():
    assert legal(dealt(auction=True)) == {"pass", *(f"bid {n}" for n in range(1, 21))}
    assert play(dealt(3, auction=True), "bid 20").position.phase == "take"


@pytest.mark.parametrize("options", [{}, {"auction": "on"}])
@pytest.mark.parametrize("players", rules.SEATS)
def test_pieces_are_conserved(players, options):
    dismissed = Counter()
    for state, seat, step in moves(rules, players, 8, options):
        position, laid = state.position, [hex_ for _, hex_ in state.position.laid]
        for number, player in enumerate(position.players):
            guards = sum(hex_.guard == number for hex_ in laid)
            figures = sum(hex_.figures(number) for hex_ in laid) + player.workers + player.leader
            assert figures + guards + dismissed[number] == 19
            assert (
                guards + player.guards,
                sum(hex_.camp == number for hex_ in laid) + player.camps,
            ) == (2, 2)
        held = Counter(state.secrets.pool + sum(state.secrets.buried, ()))
        for player in position.players:
            held.update(dict(zip(TREASURES, player.treasures, strict=True)))
        assert held == dict.fromkeys(TREASURES, 3)
        assert [len(pile) for pile in state.secrets.buried] == [
            hex_.buried if hex_ else 0 for hex_ in position.hexes
        ]
        assert sorted(position.revealed + state.secrets.stack) == sorted(TILES)
        after, events = rules.apply(state, seat, step)
        raised = sum(hex_.value for _, hex_ in after.position.laid) - sum(
            hex_.value for hex_ in laid
        )
        assert step.startswith("lay") or raised == sum(position.levels) - sum(after.position.levels)
        dismissed[seat] += sum(getattr(event, "dismissed", 0) for event in events)
    assert 0 < sum(position.levels) < sum(LEVELS.values())
