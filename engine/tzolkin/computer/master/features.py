"""A board as the row of counts that master's network reads. Changing one means fitting again."""

from engine.tzolkin.computer.fast import board as b
from engine.tzolkin.computer.fast import tables as t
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
_HEIGHTS = t.TOP_HEIGHT
_FURTHEST = tuple(it.bit_length() for it in range(1 << t.NO_TOOTH))
_SPACES = [last + 1 for last in t.LAST_SPACE]

_TIME = (26, 7, 3, 3, 4, 6, 1)
_RIVAL = (6, 6, 3, 6, 4, 3, 3, 3, 3, *_SPACES)
_SURROUNDINGS = (*_HEIGHTS, *_TIME, *_RIVAL * (b.MOST_SEATS - 1), *[1] * t.GEAR_COUNT)


def is_last_round(board: Board) -> bool:
    return board[b.DAY] >= t.FOOD_DAY[-1]


def surroundings(board: Board) -> list[int]:
    """What the mover cannot change in a turn, starting with the rivals' best heights.

    The last round reads as its eve, so that the network still sees what a trade is good for.
    """
    row = [highest_rival(board, 0, temple) for temple in range(t.TEMPLE_COUNT)]
    players, yet_to_move = board[b.PLAYERS], 0
    while yet_to_move + 1 < players and not board[b.HAS_MARKER + (yet_to_move + 1) * b.PLAYER]:
        yet_to_move += 1
    days = 1 if is_last_round(board) else days_to_food(board)
    is_claimed = board[b.IS_START_TAKEN] - board[b.IS_ON_START]
    pile = min(board[b.PILE], _BYTE)
    row.extend(
        (board[b.DAY], days, board[b.FOOD_DAYS_HELD], yet_to_move, players, pile, is_claimed)
    )
    for at in range(b.PLAYER, b.MOST_SEATS * b.PLAYER, b.PLAYER):
        held = board[b.WOOD + at] + board[b.STONE + at] + board[b.GOLD + at]
        row.extend((min(board[b.CORN + at] // 3, _BYTE), min(held // 2, _BYTE)))
        row.extend((board[b.SKULLS + at], board[b.WORKERS + at], board[b.IN_HAND + at]))
        row += board[b.AGRICULTURE + at : b.THEOLOGY + at + 1]
        for gear in range(t.GEAR_COUNT):
            row.append(_FURTHEST[board[b.ON_GEAR + gear + at]])
    for gear in range(t.GEAR_COUNT):
        row.append(board[b.TAKEN + gear] >> (t.TEETH[gear] - 1))
    return row


def _bits(count: int) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(it >> n & 1 for n in range(count)) for it in range(1 << count))


_SMALL_GEAR, _LARGE_GEAR = (
    tuple((*bits, sum(bits), _FURTHEST[teeth]) for teeth, bits in enumerate(_bits(spaces)))
    for spaces in (_SPACES[t.PALENQUE], _SPACES[t.CHICHEN_ITZA])
)
_OFFERED = _bits(t.LAST_ACTION[t.CHICHEN_ITZA])
_NEAR_BUILDING, _NEAR_MONUMENT = 3, 6
_DISTANCES = (0, 2, 4, 9)
_NOTHING_NEAR = (0,) * (len(t.TILES) + t.MONUMENT_COUNT + len(_DISTANCES) + 1)

TOPS = (
    *_SURROUNDINGS,
    *(24, 20, 10, 8, 8, 20, 5, 12, 12, 12, 12, 13, 3),  # Goods and hunger
    *(6, 6, 1, 1, 8, 8, 6, 2, 3, 3, 3, 3, *_HEIGHTS, 4, 6, 6, 6),  # As on the board
    *(6, 6, 6),  # Leads
    *(6, *[3] * 8, *[1] * len(_OFFERED[0])),  # The land
    *[top for spaces in _SPACES for top in (*[1] * spaces, 3, spaces, 5)],
    *[_NEAR_BUILDING] * t.FIRST_MONUMENT,
    *[_NEAR_MONUMENT] * t.MONUMENT_COUNT,
    *[1] * t.MONUMENT_COUNT,
    *(*[16] * len(_DISTANCES), 4),
)


def counts(board: Board, around: list[int]) -> list[int]:
    row = around.copy()
    corn, owed = min(_corn(board), _BYTE), eaters(board, 0) * ration(board, 0)
    row.extend((corn, corn // 4, min(board[b.WOOD], _BYTE), min(board[b.STONE], _BYTE)))
    row.extend((min(board[b.GOLD], _BYTE), min(blocks(board), _BYTE), board[b.SKULLS]))
    short = max(0, owed - corn)
    still_short = max(0, short - _harvest(board, days_to_food(board))) if short else 0
    row.extend((owed, short, max(0, corn - owed), still_short, _next_offering(board)))
    row.append(min(t.MEMBERS[board[b.ON_GEAR + t.CHICHEN_ITZA]], board[b.SKULLS]))
    row += board[b.WORKERS : b.SHRINES + 1]
    for temple in range(t.TEMPLE_COUNT):
        row.append(max(0, board[b.HEIGHT + temple] - around[temple] + 3))
    row += board[b.BANK_SKULLS : b.TAKEN]
    row.extend(_OFFERED[board[b.OFFERED] >> 1])
    for gear in range(t.GEAR_COUNT):
        if gear == t.CHICHEN_ITZA:
            row.extend(_LARGE_GEAR[board[b.ON_GEAR + gear]])
        else:
            row.extend(_SMALL_GEAR[board[b.ON_GEAR + gear]])
        row.append(t.LOWEST_FREE[board[b.TAKEN + gear]])
    _add_shopping(board, row)
    return row


def _corn(board: Board) -> int:
    return board[b.CORN] + board[b.PILE] * board[b.IS_ON_START]


def _harvest(board: Board, days: int) -> int:
    """The corn that the workers on Palenque could bring in after that long."""
    teeth, corn = board[b.ON_GEAR + t.PALENQUE] if days else 0, 0
    while teeth:
        field = min(t.LOWEST_FREE[teeth - 1] + days, t.LAST_ACTION[t.PALENQUE])
        teeth &= teeth - 1
        while field > FISHING and not can_reap(board, field):
            field -= 1
        corn += corn_yield(board, field)
    return corn


def _next_offering(board: Board) -> int:
    reach = _FURTHEST[board[b.ON_GEAR + t.CHICHEN_ITZA]]
    if reach:
        reach = min(reach + SPACES_AHEAD[board[b.THEOLOGY]], t.LAST_ACTION[t.CHICHEN_ITZA])
        while board[b.OFFERED] >> reach & 1:
            reach -= 1
    return t.OFFERING[reach][0]


def _add_shopping(board: Board, row: list[int]) -> None:
    """How near each tile is, the monuments owned, and the best one at each distance."""
    first, lacking, left_out = len(row), t.LACKING[t.purse(board)], discount(board)
    row.extend(_NOTHING_NEAR)
    for cell in range(b.ROW, b.ROW + BUILDING_ROW):
        tile = board[cell]
        if tile != b.GAP:
            short = max(0, lacking[tile] - left_out)
            row[first + tile] = max(1, _NEAR_BUILDING - short)
            row[-1] += short == 0
    counted, worth = monument_counts(board, 0), t.MONUMENT_VP[board[b.PLAYERS]]
    monuments, best = board[b.MONUMENTS_LEFT] | board[b.MONUMENTS_OWNED], -1 - len(_DISTANCES)
    while monuments:
        number = t.LOWEST_FREE[monuments - 1]
        monuments &= monuments - 1
        tile = t.FIRST_MONUMENT + number
        if board[b.MONUMENTS_OWNED] >> number & 1:
            row[first + tile + t.MONUMENT_COUNT] = 1
            continue
        row[first + tile] = max(1, _NEAR_MONUMENT - lacking[tile])
        half = worth[number][counted[number]] // 2
        for place in range(len(_DISTANCES)):
            if lacking[tile] <= _DISTANCES[place] and half > row[best + place]:
                row[best + place] = half


def in_hand(board: Board) -> float:
    """The points as good as scored. The network foretells only the rest."""
    corn = _corn(board)
    points = score(board, 0) + (corn - board[b.CORN]) / CORN_PER_VP
    points += step_points(board, 0) * t.SCORINGS_LEFT[board[b.FOOD_DAYS_HELD]]
    if not days_to_food(board) and not is_last_round(board):
        points += unfed(board, 0, corn) * STARVING_VP
    return points


def final_score(board: Board) -> float:
    """In the last round, if nobody else moves."""
    corn = _corn(board)
    hungry = unfed(board, 0, corn)
    corn -= (eaters(board, 0) - hungry) * ration(board, 0)
    points = score(board, 0) + (corn - board[b.CORN]) / CORN_PER_VP
    return points + temple_points(board, 0) + hungry * STARVING_VP
