"""Hunger and points on a board. `at` is how far a player's cells are from the mover's."""

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast import customs, tables
from engine.tzolkin.computer.fast.board import Board
from engine.tzolkin.model.components import BOTTOM_STEP, CORN_PER_VP, RATION, SKULL_VP, TOP_LEVEL

_DREAD_VP = -3
_INCOME_TILES = len(tables.INCOME_TILE)


def seats(board: Board) -> range:
    """Return each player's `at`: the offset of their cells from the mover's."""
    return range(0, board[layout.PLAYERS] * layout.PLAYER, layout.PLAYER)


def _rations(board: Board, at: int) -> tuple[int, int]:
    """Return what a worker eats with a farm, and what one eats without."""
    full = customs.RATION[board[layout.FATE + at]] - board[layout.GRANARIES + at]
    return max(0, full - RATION), max(0, full)


def corn_owed(board: Board, at: int) -> int:
    reduced, full = _rations(board, at)
    farmed = min(board[layout.FARMED + at], board[layout.WORKERS + at])
    return farmed * reduced + (board[layout.WORKERS + at] - farmed) * full


def meal(board: Board, at: int, corn: int) -> tuple[int, int]:
    """Return how much of this corn the player's workers would eat, and how many would go unfed."""
    reduced, full = _rations(board, at)
    eaten = 0
    for fed in range(board[layout.WORKERS + at]):
        ration = reduced if fed < board[layout.FARMED + at] else full
        if eaten + ration > corn:
            return eaten, board[layout.WORKERS + at] - fed
        eaten += ration
    return eaten, 0


def starving_vp(board: Board, at: int) -> int:
    points = customs.STARVING_VP[board[layout.FATE + at]]
    return points + _DREAD_VP if board[layout.DREADS_HUNGER + at] else points


def income(board: Board, at: int, cell: int, food_day: int) -> int:
    """Return how much of one kind of goods the player's tiles bring on a Food Day."""
    amount = 0
    for tile in range(_INCOME_TILES):
        if board[layout.INCOMES + at] >> tile & 1:
            amount += tables.INCOME[tile][tables.AGE[food_day] - 1][cell - layout.CORN]
    return amount


def prophecy_counts(board: Board, at: int, hungry: int) -> tuple[int, ...]:
    """Return the quantity that each prophecy counts, in the order of `customs.PROPHECY_NAMES`."""
    chaac = board[layout.HEIGHT + at] + BOTTOM_STEP
    quetzalcoatl = board[layout.HEIGHT + at + 1] + BOTTOM_STEP
    kukulcan = board[layout.HEIGHT + at + 2] + BOTTOM_STEP
    levels = learned_tracks = 0
    for cell in range(layout.AGRICULTURE + at, layout.THEOLOGY + at + 1):
        levels += board[cell]
        if board[cell] >= customs.FORGOTTEN_LEVEL[board[layout.FATE + at]]:
            learned_tracks += 1
    tiles = board[layout.FARMS + at] + board[layout.CIVICS + at]
    tiles += board[layout.TOMBS + at] + board[layout.SHRINES + at]
    return (
        0,
        chaac + quetzalcoatl + kukulcan,
        chaac,
        quetzalcoatl,
        kukulcan,
        board[layout.WOOD_TILES + at],
        board[layout.CORN_TILES + at],
        board[layout.GOLD + at],
        board[layout.SKULLS + at],
        levels,
        learned_tracks,
        tiles - tables.MEMBERS[board[layout.MONUMENTS_OWNED + at]],
        board[layout.WORKERS + at] - hungry,
        tables.MEMBERS[board[layout.ON_GEAR + tables.CHICHEN_ITZA + at]],
    )


def prophecy_points(board: Board, at: int, hungry: int) -> int:
    """Return the player's points for the prophecy in force, or 0 if there is none."""
    fate = board[layout.FATE + at]
    if not customs.PROPHECY[fate]:
        return 0
    count, reached = prophecy_counts(board, at, hungry)[customs.PROPHECY[fate]], 0
    for threshold in customs.THRESHOLDS[fate]:
        if count >= threshold:
            reached += 1
    return customs.PROPHECY_POINTS[fate][reached]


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
        if board[cell] == TOP_LEVEL:
            tops += 1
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
        tables.MEMBERS[board[layout.OFFERED]] + board[layout.SKULLS_ON_TILES],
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
