"""Hunger and points on a board. `at` is how far a player's cells are from the mover's."""

from engine.tzolkin.computer.fast import board as b
from engine.tzolkin.computer.fast import tables as t
from engine.tzolkin.computer.fast.board import Board
from engine.tzolkin.model.components import BOTTOM_STEP, CORN_PER_VP, RATION, SKULL_VP, TOP_LEVEL


def seats(board: Board) -> range:
    """Each player's `at`."""
    return range(0, board[b.PLAYERS] * b.PLAYER, b.PLAYER)


def eaters(board: Board, at: int) -> int:
    return max(0, board[b.WORKERS + at] - board[b.FARMED + at])


def ration(board: Board, at: int) -> int:
    return max(0, RATION - board[b.GRANARIES + at])


def unfed(board: Board, at: int, corn: int) -> int:
    each = ration(board, at)
    return max(0, eaters(board, at) - corn // each) if each else 0


def step_points(board: Board, at: int) -> int:
    cell, vp = b.HEIGHT + at, t.HEIGHT_VP
    return vp[0][board[cell]] + vp[1][board[cell + 1]] + vp[2][board[cell + 2]]


def highest_rival(board: Board, at: int, temple: int) -> int:
    highest = 0
    for other in seats(board):
        if other != at:
            highest = max(highest, board[b.HEIGHT + temple + other])
    return highest


def temple_points(board: Board, at: int) -> int:
    """At the end of this age."""
    points = step_points(board, at)
    for temple in range(t.TEMPLE_COUNT):
        lead = board[b.HEIGHT + temple + at] - highest_rival(board, at, temple)
        if lead >= 0:
            points += t.LEADER_BONUS[temple][board[b.FOOD_DAYS_HELD]] // (1 if lead else 2)
    return points


def monument_counts(board: Board, at: int) -> tuple[int, ...]:
    """What each monument counts."""
    tombs, civics, shrines = board[b.TOMBS + at], board[b.CIVICS + at], board[b.SHRINES + at]
    levels = tops = 0
    for cell in range(b.AGRICULTURE + at, b.THEOLOGY + at + 1):
        levels += board[cell]
        tops += board[cell] == TOP_LEVEL
    height = max(board[b.HEIGHT + at], board[b.HEIGHT + at + 1], board[b.HEIGHT + at + 2])
    return (
        tombs,
        board[b.FARMS + at] + civics + tombs + shrines,
        board[b.MONUMENTS_BUILT],
        board[b.CORN_TILES + at],
        board[b.WOOD_TILES + at],
        civics,
        board[b.WORKERS + at],
        levels,
        tops,
        shrines,
        max(0, height + BOTTOM_STEP),
        step_points(board, at),
        t.MEMBERS[board[b.OFFERED]],
    )


def score(board: Board, at: int) -> float:
    """If the game were over."""
    points, owned = (
        board[b.VP + at] + board[b.SKULLS + at] * SKULL_VP,
        board[b.MONUMENTS_OWNED + at],
    )
    if owned:
        counts = monument_counts(board, at)
        while owned:
            number = t.LOWEST_FREE[owned - 1]
            owned &= owned - 1
            points += t.MONUMENT_VP[board[b.PLAYERS]][number][counts[number]]
    corn = board[b.CORN + at] + board[b.WOOD + at] * t.PRICE[0]
    corn += board[b.STONE + at] * t.PRICE[1] + board[b.GOLD + at] * t.PRICE[2]
    return points + corn / CORN_PER_VP
