"""The end of a turn and of a round on a board."""

from engine.tzolkin.computer.fast import board as b
from engine.tzolkin.computer.fast import tables as t
from engine.tzolkin.computer.fast.board import Board
from engine.tzolkin.computer.fast.scores import eaters, ration, seats, temple_points, unfed
from engine.tzolkin.model.components import BUILDING_ROW, PILE_CORN, STARVING_VP


def is_over(board: Board) -> bool:
    return board[b.FOOD_DAYS_HELD] == len(t.FOOD_DAY)


def days_to_food(board: Board) -> int:
    return max(0, t.FOOD_DAY[board[b.FOOD_DAYS_HELD]] - board[b.DAY])


def end_turn(board: Board) -> None:
    _refill(board)
    if board[b.IS_ON_START]:
        board[b.CORN] += board[b.PILE]
        board[b.PILE] = 0
    board[b.PLACED] = board[b.PICKED] = 0
    _pass_on(board)
    if board[b.HAS_MARKER]:
        if not days_to_food(board):
            _hold_food_day(board)
        _end_round(board)


def _pass_on(board: Board) -> None:
    second, end = b.MOVER + b.PLAYER, b.MOVER + board[b.PLAYERS] * b.PLAYER
    board[b.MOVER : end] = board[second:end] + board[b.MOVER : second]


def _refill(board: Board) -> None:
    for cell in range(b.ROW, b.ROW + BUILDING_ROW):
        if board[cell] == b.GAP and board[b.STACK] != b.GAP:
            board[cell] = board.pop(b.STACK)
            board.insert(b.NEXT_STACK - 1, b.GAP)


def _hold_food_day(board: Board) -> None:
    today = board[b.FOOD_DAYS_HELD]
    for at in seats(board):
        hungry = unfed(board, at, board[b.CORN + at])
        board[b.CORN + at] -= (eaters(board, at) - hungry) * ration(board, at)
        board[b.VP + at] += hungry * STARVING_VP
        if t.ENDS_AGE[today]:
            board[b.VP + at] += temple_points(board, at)
    board[b.FOOD_DAYS_HELD] += 1
    if not t.ENDS_AGE[today]:
        _give_gifts(board)
    elif not is_over(board):
        for place in range(b.STACK_ROOM):
            board[b.STACK + place] = board[b.NEXT_STACK + place]
            board[b.NEXT_STACK + place] = b.GAP
        board[b.ROW : b.ROW + BUILDING_ROW] = [b.GAP] * BUILDING_ROW
        _refill(board)


def _gift(board: Board, at: int, cell: int) -> int:
    amount = 0
    for temple in range(t.TEMPLE_COUNT):
        amount += t.GIFTS[temple][board[b.HEIGHT + temple + at]][cell - b.CORN]
    return amount


def _give_gifts(board: Board) -> None:
    skulls = 0
    for at in seats(board):
        skulls += _gift(board, at, b.SKULLS)
        for cell in range(b.WOOD, b.SKULLS):
            board[cell + at] += _gift(board, at, cell)
    if skulls <= board[b.BANK_SKULLS]:
        board[b.BANK_SKULLS] -= skulls
        for at in seats(board):
            board[b.SKULLS + at] += _gift(board, at, b.SKULLS)


def _end_round(board: Board) -> None:
    if not board[b.IS_START_TAKEN]:
        board[b.PILE] += PILE_CORN
        turn_gears(board, 1)
        return
    board[b.HAS_MARKER] = 0
    heir = b.PLAYER if board[b.IS_ON_START] else 0
    while not board[b.IS_ON_START]:
        _pass_on(board)
    board[b.HAS_MARKER + heir] = 1
    board[b.IS_ON_START] = board[b.IS_START_TAKEN] = 0
    board[b.IN_HAND] += 1
    if board[b.IS_LIGHT] and not is_over(board) and not _is_anyone_near_the_end(board):
        board.append(b.DAYS)
    else:
        turn_gears(board, 1)


def _is_anyone_near_the_end(board: Board) -> bool:
    near = 0
    for at in seats(board):
        for gear in range(t.GEAR_COUNT):
            near += board[b.ON_GEAR + gear + at] >> (t.LAST_SPACE[gear] - 1) & 1
    return near > 0


def turn_gears(board: Board, days: int) -> None:
    for _ in range(days):
        for gear in range(t.GEAR_COUNT):
            taken, last = board[b.TAKEN + gear], 1 << t.LAST_SPACE[gear]
            for at in seats(board):
                cell = b.ON_GEAR + gear + at
                if board[cell] & last:
                    board[cell] -= last
                    taken -= last
                    board[b.IN_HAND + at] += 1
                board[cell] <<= 1
            comes_round = taken >> (t.TEETH[gear] - 1)
            board[b.TAKEN + gear] = (taken << 1) % (1 << t.TEETH[gear]) + comes_round
    board[b.DAY] += days
    while not board[b.HAS_MARKER]:
        _pass_on(board)
