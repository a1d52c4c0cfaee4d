"""The searches' fast path against the rules, step by step."""

from collections import Counter

import pytest

from engine.tzolkin import rules
from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast import making, moves, scores
from engine.tzolkin.computer.fast.translating import board_of, step_of
from engine.tzolkin.model.components import CONSTRUCTIONS
from tests.harness import games
from tests.harness.positions import rich


def hold_equal(played):
    """Every legal step is tried, not only the one that was played. Returns what was met."""
    met = Counter()
    for before, seat, _, after, _ in played:
        if before.position.choosing:
            continue
        board = board_of(before)
        legal = moves.moves(board)
        assert sorted(map(step_of, legal)) == sorted(rules.question(before, seat).steps)
        for move in legal:
            made, state = board.copy(), rules.apply(before, seat, step_of(move))[0]
            making.make(made, move)
            assert made == board_of(state), step_of(move)
            met[step_of(move).removesuffix(" plain")] += 1
        if result := rules.result(after):
            board = board_of(after)
            found = {board[layout.SEAT + at]: scores.score(board, at) for at in scores.seats(board)}
            assert found == {seat: it.total for seat, it in enumerate(result.scores)}
    return met


@pytest.mark.parametrize("name", [it for it in games.RECORDED if it.startswith("game")])
def test_recorded_games(name):
    assert hold_equal(games.recorded_moves(name))


def test_random_games_reach_every_tile():
    met = Counter()
    for seed in range(15):
        met += hold_equal(games.random_moves(2 + seed % 3, seed, rich if seed > 2 else None))

    assert {it.split()[1] for it in met if it.startswith(("build", "monument"))} == {*CONSTRUCTIONS}
