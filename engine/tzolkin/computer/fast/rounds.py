"""The end of a turn and of a round on a board."""

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast import tables
from engine.tzolkin.computer.fast.board import Board
from engine.tzolkin.computer.fast.scores import eaters, ration, seats, temple_points, unfed
from engine.tzolkin.model.components import BUILDING_ROW, PILE_CORN, STARVING_VP


def is_over(board: Board) -> bool:
    return board[layout.FOOD_DAYS_HELD] == len(tables.FOOD_DAY)


def days_to_food(board: Board) -> int:
    return max(0, tables.FOOD_DAY[board[layout.FOOD_DAYS_HELD]] - board[layout.DAY])


def end_turn(board: Board) -> None:
    _refill(board)
    if board[layout.IS_ON_START]:
        board[layout.CORN] += board[layout.PILE]
        board[layout.PILE] = 0
    board[layout.PLACED] = board[layout.PICKED] = 0
    _pass_on(board)
    if board[layout.HAS_MARKER]:
        if not days_to_food(board):
            _hold_food_day(board)
        _end_round(board)


def _pass_on(board: Board) -> None:
    second, end = layout.MOVER + layout.PLAYER, layout.MOVER + board[layout.PLAYERS] * layout.PLAYER
    board[layout.MOVER : end] = board[second:end] + board[layout.MOVER : second]


def _refill(board: Board) -> None:
    for cell in range(layout.ROW, layout.ROW + BUILDING_ROW):
        if board[cell] == layout.GAP and board[layout.STACK] != layout.GAP:
            board[cell] = board.pop(layout.STACK)
            board.insert(layout.NEXT_STACK - 1, layout.GAP)


def _hold_food_day(board: Board) -> None:
    today = board[layout.FOOD_DAYS_HELD]
    for at in seats(board):
        hungry = unfed(board, at, board[layout.CORN + at])
        board[layout.CORN + at] -= (eaters(board, at) - hungry) * ration(board, at)
        board[layout.VP + at] += hungry * STARVING_VP
        if tables.ENDS_AGE[today]:
            board[layout.VP + at] += temple_points(board, at)
    board[layout.FOOD_DAYS_HELD] += 1
    if not tables.ENDS_AGE[today]:
        _give_gifts(board)
    elif not is_over(board):
        for place in range(layout.STACK_ROOM):
            board[layout.STACK + place] = board[layout.NEXT_STACK + place]
            board[layout.NEXT_STACK + place] = layout.GAP
        board[layout.ROW : layout.ROW + BUILDING_ROW] = [layout.GAP] * BUILDING_ROW
        _refill(board)


def _gift(board: Board, at: int, cell: int) -> int:
    amount = 0
    for temple in range(tables.TEMPLE_COUNT):
        amount += tables.GIFTS[temple][board[layout.HEIGHT + temple + at]][cell - layout.CORN]
    return amount


def _give_gifts(board: Board) -> None:
    skulls = 0
    for at in seats(board):
        skulls += _gift(board, at, layout.SKULLS)
        for cell in range(layout.WOOD, layout.SKULLS):
            board[cell + at] += _gift(board, at, cell)
    if skulls <= board[layout.BANK_SKULLS]:
        board[layout.BANK_SKULLS] -= skulls
        for at in seats(board):
            board[layout.SKULLS + at] += _gift(board, at, layout.SKULLS)


def _end_round(board: Board) -> None:
    if not board[layout.IS_START_TAKEN]:
        board[layout.PILE] += PILE_CORN
        turn_gears(board, 1)
        return
    board[layout.HAS_MARKER] = 0
    heir = layout.PLAYER if board[layout.IS_ON_START] else 0
    while not board[layout.IS_ON_START]:
        _pass_on(board)
    board[layout.HAS_MARKER + heir] = 1
    board[layout.IS_ON_START] = board[layout.IS_START_TAKEN] = 0
    board[layout.IN_HAND] += 1
    if board[layout.IS_LIGHT] and not is_over(board) and not _is_anyone_near_the_end(board):
        board.append(layout.DAYS)
    else:
        turn_gears(board, 1)


def _is_anyone_near_the_end(board: Board) -> bool:
    near = 0
    for at in seats(board):
        for gear in range(tables.GEAR_COUNT):
            near += board[layout.ON_GEAR + gear + at] >> (tables.LAST_SPACE[gear] - 1) & 1
    return near > 0


def turn_gears(board: Board, days: int) -> None:
    for _ in range(days):
        for gear in range(tables.GEAR_COUNT):
            taken, last = board[layout.TAKEN + gear], 1 << tables.LAST_SPACE[gear]
            for at in seats(board):
                cell = layout.ON_GEAR + gear + at
                if board[cell] & last:
                    board[cell] -= last
                    taken -= last
                    board[layout.IN_HAND + at] += 1
                board[cell] <<= 1
            comes_round = taken >> (tables.TEETH[gear] - 1)
            board[layout.TAKEN + gear] = (taken << 1) % (1 << tables.TEETH[gear]) + comes_round
    board[layout.DAY] += days
    while not board[layout.HAS_MARKER]:
        _pass_on(board)
