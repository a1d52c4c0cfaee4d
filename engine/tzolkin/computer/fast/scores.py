"""Hunger and points on a board. `at` is how far a player's cells are from the mover's."""

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast import tables
from engine.tzolkin.computer.fast.board import Board
from engine.tzolkin.model.components import BOTTOM_STEP, CORN_PER_VP, RATION, SKULL_VP, TOP_LEVEL


def seats(board: Board) -> range:
    """Return each player's `at`: the offset of their cells from the mover's."""
    return range(0, board[layout.PLAYERS] * layout.PLAYER, layout.PLAYER)


def eaters(board: Board, at: int) -> int:
    return max(0, board[layout.WORKERS + at] - board[layout.FARMED + at])


def ration(board: Board, at: int) -> int:
    return max(0, RATION - board[layout.GRANARIES + at])


def unfed(board: Board, at: int, corn: int) -> int:
    each = ration(board, at)
    return max(0, eaters(board, at) - corn // each) if each else 0


def step_points(board: Board, at: int) -> int:
    cell, vp = layout.HEIGHT + at, tables.HEIGHT_VP
    return vp[0][board[cell]] + vp[1][board[cell + 1]] + vp[2][board[cell + 2]]


def highest_rival(board: Board, at: int, temple: int) -> int:
    highest = 0
    for other in seats(board):
        if other != at:
            highest = max(highest, board[layout.HEIGHT + temple + other])
    return highest


def temple_points(board: Board, at: int) -> int:
    """Return the player's temple points for the end of this age, with leader bonuses."""
    points = step_points(board, at)
    for temple in range(tables.TEMPLE_COUNT):
        lead = board[layout.HEIGHT + temple + at] - highest_rival(board, at, temple)
        if lead >= 0:
            points += tables.LEADER_BONUS[temple][board[layout.FOOD_DAYS_HELD]] // (
                1 if lead else 2
            )
    return points


def monument_counts(board: Board, at: int) -> tuple[int, ...]:
    """Return the quantity that each monument scores for, in the monuments' printed order."""
    tombs, civics, shrines = (
        board[layout.TOMBS + at],
        board[layout.CIVICS + at],
        board[layout.SHRINES + at],
    )
    levels = tops = 0
    for cell in range(layout.AGRICULTURE + at, layout.THEOLOGY + at + 1):
        levels += board[cell]
        tops += board[cell] == TOP_LEVEL
    height = max(
        board[layout.HEIGHT + at], board[layout.HEIGHT + at + 1], board[layout.HEIGHT + at + 2]
    )
    return (
        tombs,
        board[layout.FARMS + at] + civics + tombs + shrines,
        board[layout.MONUMENTS_BUILT],
        board[layout.CORN_TILES + at],
        board[layout.WOOD_TILES + at],
        civics,
        board[layout.WORKERS + at],
        levels,
        tops,
        shrines,
        max(0, height + BOTTOM_STEP),
        step_points(board, at),
        tables.MEMBERS[board[layout.OFFERED]],
    )


def score(board: Board, at: int) -> float:
    """Return the player's score if the game were over."""
    points, owned = (
        board[layout.VP + at] + board[layout.SKULLS + at] * SKULL_VP,
        board[layout.MONUMENTS_OWNED + at],
    )
    if owned:
        counts = monument_counts(board, at)
        while owned:
            number = tables.LOWEST_FREE[owned - 1]
            owned &= owned - 1
            points += tables.MONUMENT_VP[board[layout.PLAYERS]][number][counts[number]]
    corn = board[layout.CORN + at] + board[layout.WOOD + at] * tables.PRICE[0]
    corn += board[layout.STONE + at] * tables.PRICE[1] + board[layout.GOLD + at] * tables.PRICE[2]
    return points + corn / CORN_PER_VP
