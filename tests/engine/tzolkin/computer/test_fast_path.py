"""The searches' fast path against the rules, step by step."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from engine.tzolkin import rules
from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast import customs, making, moves, scores
from engine.tzolkin.computer.fast.tables import TILES
from engine.tzolkin.computer.fast.translating import board_of, step_of
from engine.tzolkin.model.components import BUILDING_ROW, MONUMENTS
from engine.tzolkin.model.state import Player
from engine.tzolkin.rounds import scoring
from tests.harness import games
from tests.harness.positions import expanded, rich


def hold_equal(played):
    """Try every legal step, not only the one that was played. Count the steps that were met."""
    met = Counter()
    for before, seat, _, after, _ in played:
        if before.position.choosing:
            continue
        board = board_of(before)
        legal = moves.moves(board)
        assert sorted(map(step_of, legal)) == sorted(rules.question(before, seat).steps)
        assert moves.is_between_turns(board) == before.position.is_between_turns
        for move in legal:
            made, state = board.copy(), rules.apply(before, seat, step_of(move))[0]
            making.make(made, move)
            assert made == board_of(state), step_of(move)
            met[step_of(move)] += 1
        board, players = board_of(after), after.position.players
        found = {board[layout.SEAT + at]: scores.score(board, at) for at in scores.seats(board)}
        totals = [scoring.final_score(after.position, player).total for player in players]
        assert found == dict(enumerate(totals))
    return met


@pytest.mark.parametrize("name", games.RECORDED)
def test_recorded_games(name):
    assert hold_equal(games.recorded_moves(name))


def test_random_games():
    for seed in range(9):
        assert hold_equal(games.random_moves(2 + seed % 3, seed, rich if seed > 2 else None))


@pytest.mark.parametrize("tile", [tile.id for tile in TILES])
def test_every_tile_is_built_and_scored_alike(tile):
    goods = {"corn": 9, "wood": 7, "stone": 7, "gold": 7, "skulls": 1}
    holdings = {"tech": (1, 3, 2, 0), "temples": (3, -1, 1), "corn_tiles": 2, "wood_tiles": 3}
    builder = Player(built=("tomb_points", "civic_income", "shrine_chaac"), **goods, **holdings)
    verb, row = ("monument", "monuments") if tile in MONUMENTS else ("build", "buildings")
    empty = {"buildings": (None,) * BUILDING_ROW}
    on_offer = (tile,) if tile in MONUMENTS else (tile, *[None] * (BUILDING_ROW - 1))
    state = expanded(builder, workers={"T4": 0}, offered=(1, 2), **empty | {row: on_offer})
    steps, rng = ["pick T4 T4", f"{verb} {tile}"], Random(0)
    while state.position.seat == 0:
        step = steps.pop(0) if steps else rng.choice(rules.question(state, 0).steps)
        before, (state, _) = state, rules.apply(state, 0, step)
        hold_equal([(before, 0, step, state, [])])
    assert tile in state.position.players[0].built


def learned(state):
    """Make everyone rich, and put them at the top of a track, where the bonuses are."""
    position = rich(state).position
    players = tuple(replace(player, tech=(3, 1, 0, 3)) for player in position.players)
    return replace(state, position=replace(position, players=players))


def expansion_steps():
    met = Counter()
    for head_start in (None, learned):
        for deal in games.EXPANSION_DEALS:
            met += hold_equal(games.expansion_moves(deal, head_start))
    return met


def test_random_games_reach_every_tribe_and_prophecy():
    words = {word for step in expansion_steps() for word in step.split()}
    assert words >= {"skip", "up", "over", "quick", "accept", "decline", "anger", "bonus"}


@pytest.mark.parametrize("table", ["LEAST_CORN", "MAY_PASS", "EXTRA_BLOCKS", "PAIRED_GEAR"])
def test_a_custom_that_the_fast_path_forgets_is_noticed(monkeypatch, table):
    rows = getattr(customs, table)
    monkeypatch.setattr(customs, table, [rows[0]] * len(rows))
    with pytest.raises(AssertionError):
        expansion_steps()
