"""A board as the row of counts that master's network reads. Changing one means fitting again."""

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast import tables
from engine.tzolkin.computer.fast.board import Board
from engine.tzolkin.computer.fast.making import corn_yield
from engine.tzolkin.computer.fast.moves import blocks, can_reap, discount
from engine.tzolkin.computer.fast.rounds import days_to_food
from engine.tzolkin.computer.fast.scores import (
    eaters,
    highest_rival,
    monument_counts,
    ration,
    score,
    step_points,
    temple_points,
    unfed,
)
from engine.tzolkin.model.components import (
    BUILDING_ROW,
    CORN_PER_VP,
    FISHING,
    SPACES_AHEAD,
    STARVING_VP,
)

_BYTE = 255
_HEIGHTS = tables.TOP_HEIGHT
_FURTHEST = tuple(teeth.bit_length() for teeth in range(1 << tables.NO_TOOTH))
_SPACES = [last + 1 for last in tables.LAST_SPACE]

_TIME = (26, 7, 3, 3, 4, 6, 1)
_RIVAL = (6, 6, 3, 6, 4, 3, 3, 3, 3, *_SPACES)
_SURROUNDINGS = (*_HEIGHTS, *_TIME, *_RIVAL * (layout.MOST_SEATS - 1), *[1] * tables.GEAR_COUNT)


def is_last_round(board: Board) -> bool:
    return board[layout.DAY] >= tables.FOOD_DAY[-1]


def surroundings(board: Board) -> list[int]:
    """Encode what the mover cannot change in a turn, starting with the rivals' best heights.

    The last round is encoded as one day before a Food Day, so that the network still sees what a
    trade is good for.
    """
    row = [highest_rival(board, 0, temple) for temple in range(tables.TEMPLE_COUNT)]
    players, yet_to_move = board[layout.PLAYERS], 0
    while (
        yet_to_move + 1 < players
        and not board[layout.HAS_MARKER + (yet_to_move + 1) * layout.PLAYER]
    ):
        yet_to_move += 1
    days = 1 if is_last_round(board) else days_to_food(board)
    is_claimed = board[layout.IS_START_TAKEN] - board[layout.IS_ON_START]
    pile = min(board[layout.PILE], _BYTE)
    row.extend(
        (
            board[layout.DAY],
            days,
            board[layout.FOOD_DAYS_HELD],
            yet_to_move,
            players,
            pile,
            is_claimed,
        )
    )
    for at in range(layout.PLAYER, layout.MOST_SEATS * layout.PLAYER, layout.PLAYER):
        held = board[layout.WOOD + at] + board[layout.STONE + at] + board[layout.GOLD + at]
        row.extend((min(board[layout.CORN + at] // 3, _BYTE), min(held // 2, _BYTE)))
        row.extend(
            (board[layout.SKULLS + at], board[layout.WORKERS + at], board[layout.IN_HAND + at])
        )
        row += board[layout.AGRICULTURE + at : layout.THEOLOGY + at + 1]
        for gear in range(tables.GEAR_COUNT):
            row.append(_FURTHEST[board[layout.ON_GEAR + gear + at]])
    for gear in range(tables.GEAR_COUNT):
        row.append(board[layout.TAKEN + gear] >> (tables.TEETH[gear] - 1))
    return row


def _bits(count: int) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(number >> bit & 1 for bit in range(count)) for number in range(1 << count))


_SMALL_GEAR, _LARGE_GEAR = (
    tuple((*bits, sum(bits), _FURTHEST[teeth]) for teeth, bits in enumerate(_bits(spaces)))
    for spaces in (_SPACES[tables.PALENQUE], _SPACES[tables.CHICHEN_ITZA])
)
_OFFERED = _bits(tables.LAST_ACTION[tables.CHICHEN_ITZA])
_NEAR_BUILDING, _NEAR_MONUMENT = 3, 6
_DISTANCES = (0, 2, 4, 9)
_NOTHING_NEAR = (0,) * (len(tables.TILES) + tables.MONUMENT_COUNT + len(_DISTANCES) + 1)

TOPS = (
    *_SURROUNDINGS,
    *(24, 20, 10, 8, 8, 20, 5, 12, 12, 12, 12, 13, 3),  # Goods and hunger
    *(6, 6, 1, 1, 8, 8, 6, 2, 3, 3, 3, 3, *_HEIGHTS, 4, 6, 6, 6),  # As on the board
    *(6, 6, 6),  # Leads
    *(6, *[3] * 8, *[1] * len(_OFFERED[0])),  # The land
    *[top for spaces in _SPACES for top in (*[1] * spaces, 3, spaces, 5)],
    *[_NEAR_BUILDING] * tables.FIRST_MONUMENT,
    *[_NEAR_MONUMENT] * tables.MONUMENT_COUNT,
    *[1] * tables.MONUMENT_COUNT,
    *(*[16] * len(_DISTANCES), 4),
)


def counts(board: Board, around: list[int]) -> list[int]:
    row = around.copy()
    corn, owed = min(_corn(board), _BYTE), eaters(board, 0) * ration(board, 0)
    row.extend((corn, corn // 4, min(board[layout.WOOD], _BYTE), min(board[layout.STONE], _BYTE)))
    row.extend((min(board[layout.GOLD], _BYTE), min(blocks(board), _BYTE), board[layout.SKULLS]))
    short = max(0, owed - corn)
    still_short = max(0, short - _harvest(board, days_to_food(board))) if short else 0
    row.extend((owed, short, max(0, corn - owed), still_short, _next_offering(board)))
    row.append(
        min(tables.MEMBERS[board[layout.ON_GEAR + tables.CHICHEN_ITZA]], board[layout.SKULLS])
    )
    row += board[layout.WORKERS : layout.SHRINES + 1]
    for temple in range(tables.TEMPLE_COUNT):
        row.append(max(0, board[layout.HEIGHT + temple] - around[temple] + 3))
    row += board[layout.BANK_SKULLS : layout.TAKEN]
    row.extend(_OFFERED[board[layout.OFFERED] >> 1])
    for gear in range(tables.GEAR_COUNT):
        if gear == tables.CHICHEN_ITZA:
            row.extend(_LARGE_GEAR[board[layout.ON_GEAR + gear]])
        else:
            row.extend(_SMALL_GEAR[board[layout.ON_GEAR + gear]])
        row.append(tables.LOWEST_FREE[board[layout.TAKEN + gear]])
    _add_shopping(board, row)
    return row


def _corn(board: Board) -> int:
    return board[layout.CORN] + board[layout.PILE] * board[layout.IS_ON_START]


def _harvest(board: Board, days: int) -> int:
    """Return the corn that the mover's workers on Palenque could bring in after `days`."""
    teeth, corn = board[layout.ON_GEAR + tables.PALENQUE] if days else 0, 0
    while teeth:
        field = min(tables.LOWEST_FREE[teeth - 1] + days, tables.LAST_ACTION[tables.PALENQUE])
        teeth &= teeth - 1
        while field > FISHING and not can_reap(board, field):
            field -= 1
        corn += corn_yield(board, field)
    return corn


def _next_offering(board: Board) -> int:
    reach = _FURTHEST[board[layout.ON_GEAR + tables.CHICHEN_ITZA]]
    if reach:
        reach = min(
            reach + SPACES_AHEAD[board[layout.THEOLOGY]], tables.LAST_ACTION[tables.CHICHEN_ITZA]
        )
        while board[layout.OFFERED] >> reach & 1:
            reach -= 1
    return tables.OFFERING[reach][0]


def _add_shopping(board: Board, row: list[int]) -> None:
    """Append how nearly affordable each tile is, the monuments owned, and the best by distance."""
    first, lacking, left_out = len(row), tables.LACKING[tables.purse(board)], discount(board)
    row.extend(_NOTHING_NEAR)
    for cell in range(layout.ROW, layout.ROW + BUILDING_ROW):
        tile = board[cell]
        if tile != layout.GAP:
            short = max(0, lacking[tile] - left_out)
            row[first + tile] = max(1, _NEAR_BUILDING - short)
            row[-1] += short == 0
    counted, worth = monument_counts(board, 0), tables.MONUMENT_VP[board[layout.PLAYERS]]
    monuments, best = (
        board[layout.MONUMENTS_LEFT] | board[layout.MONUMENTS_OWNED],
        -1 - len(_DISTANCES),
    )
    while monuments:
        number = tables.LOWEST_FREE[monuments - 1]
        monuments &= monuments - 1
        tile = tables.FIRST_MONUMENT + number
        if board[layout.MONUMENTS_OWNED] >> number & 1:
            row[first + tile + tables.MONUMENT_COUNT] = 1
            continue
        row[first + tile] = max(1, _NEAR_MONUMENT - lacking[tile])
        half = worth[number][counted[number]] // 2
        for place in range(len(_DISTANCES)):
            if lacking[tile] <= _DISTANCES[place] and half > row[best + place]:
                row[best + place] = half


def in_hand(board: Board) -> float:
    """Return the points as good as scored. The network predicts only the rest."""
    corn = _corn(board)
    points = score(board, 0) + (corn - board[layout.CORN]) / CORN_PER_VP
    points += step_points(board, 0) * tables.SCORINGS_LEFT[board[layout.FOOD_DAYS_HELD]]
    if not days_to_food(board) and not is_last_round(board):
        points += unfed(board, 0, corn) * STARVING_VP
    return points


def final_score(board: Board) -> float:
    """Return the mover's final score in the last round, if nobody else moves."""
    corn = _corn(board)
    hungry = unfed(board, 0, corn)
    corn -= (eaters(board, 0) - hungry) * ration(board, 0)
    points = score(board, 0) + (corn - board[layout.CORN]) / CORN_PER_VP
    return points + temple_points(board, 0) + hungry * STARVING_VP
