"""The end of a turn and of a round on a board."""

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast import customs, scores, tables
from engine.tzolkin.computer.fast.board import Board
from engine.tzolkin.computer.fast.gaining import ask, has_toll, is_asking, offer, receive
from engine.tzolkin.computer.fast.scores import seats
from engine.tzolkin.model.components import BUILDING_ROW, PILE_CORN


def is_over(board: Board) -> bool:
    return board[layout.FOOD_DAYS_HELD] == len(tables.FOOD_DAY)


def is_last_round(board: Board) -> bool:
    return board[layout.DAY] >= tables.FOOD_DAY[-1]


def days_to_food(board: Board) -> int:
    return max(0, tables.FOOD_DAY[board[layout.FOOD_DAYS_HELD]] - board[layout.DAY])


def take_pile(board: Board) -> None:
    if board[layout.IS_ON_START]:
        board[layout.CORN] += board[layout.PILE]
        board[layout.PILE] = 0


def end_turn(board: Board) -> None:
    _refill(board)
    take_pile(board)
    for cell in range(layout.PLACED, layout.WAITING):
        board[cell] = 0
    _pass_on(board)
    if not board[layout.HAS_MARKER]:
        _top_up(board)
        return
    if not days_to_food(board):
        _hold_food_day(board)
    if is_asking(board):
        ask(board, layout.CALENDAR_DUE, 0)
    else:
        calendar_step(board)


def _pass_on(board: Board) -> None:
    second, end = layout.MOVER + layout.PLAYER, layout.MOVER + board[layout.PLAYERS] * layout.PLAYER
    board[layout.MOVER : end] = board[second:end] + board[layout.MOVER : second]


def turn_to(board: Board, seat: int) -> None:
    while board[layout.SEAT] != seat:
        _pass_on(board)


def _turn_to_first(board: Board) -> None:
    while not board[layout.HAS_MARKER]:
        _pass_on(board)


def begin_round(board: Board) -> None:
    _turn_to_first(board)
    if not is_over(board):
        _top_up(board)


def _top_up(board: Board) -> None:
    board[layout.CORN] = max(board[layout.CORN], customs.LEAST_CORN[board[layout.FATE]])


def _refill(board: Board) -> None:
    for cell in range(layout.ROW, layout.ROW + BUILDING_ROW):
        if board[cell] == layout.GAP and board[layout.STACK] != layout.GAP:
            board[cell] = board.pop(layout.STACK)
            board.insert(layout.NEXT_STACK - 1, layout.GAP)


def _hand_out(board: Board, at: int, cell: int, amount: int) -> None:
    if has_toll(board, cell - layout.CORN):
        about = cell - layout.CORN + layout.TOLLED * board[layout.SEAT + at]
        for _ in range(amount):
            offer(board, layout.FOOD_DAY_TOLL, about)
    else:
        receive(board, at, cell, amount)


def _hold_food_day(board: Board) -> None:
    for at in seats(board):
        if board[layout.INCOMES + at]:
            for cell in range(layout.CORN, layout.SKULLS + 1):
                amount = scores.income(board, at, cell, board[layout.FOOD_DAYS_HELD])
                _hand_out(board, at, cell, amount)
    if is_asking(board):
        ask(board, layout.FEEDING_DUE, 0)
    else:
        feed_and_reward(board)


def feed_and_reward(board: Board) -> None:
    _turn_to_first(board)
    today, unfed = board[layout.FOOD_DAYS_HELD], 0
    for at in seats(board):
        eaten, hungry = scores.meal(board, at, board[layout.CORN + at])
        board[layout.CORN + at] -= eaten
        board[layout.VP + at] += hungry * scores.starving_vp(board, at)
        unfed += hungry * layout.DIGIT ** board[layout.SEAT + at]
        if tables.ENDS_AGE[today]:
            board[layout.VP + at] += scores.temple_points(board, at)
    board[layout.FOOD_DAYS_HELD] += 1
    if not tables.ENDS_AGE[today]:
        _give_gifts(board)
    elif not is_over(board):
        _begin_second_age(board)
    if not customs.PROPHECY[board[layout.FATE]]:
        return
    if is_asking(board):
        ask(board, layout.PROPHECY_DUE, unfed)
    else:
        score_prophecy(board, unfed)


def _begin_second_age(board: Board) -> None:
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
    last = layout.SKULLS if skulls <= board[layout.BANK_SKULLS] else layout.GOLD
    for at in seats(board):
        for cell in range(layout.WOOD, last + 1):
            _hand_out(board, at, cell, _gift(board, at, cell))


def score_prophecy(board: Board, unfed: int) -> None:
    """Score the prophecy in force. `unfed` has a digit for each seat."""
    for at in seats(board):
        hungry = unfed // layout.DIGIT ** board[layout.SEAT + at] % layout.DIGIT
        board[layout.VP + at] += scores.prophecy_points(board, at, hungry)


def calendar_step(board: Board) -> None:
    _turn_to_first(board)
    board[layout.QUICK_TAKEN] = board[layout.QUICK_DUMMIES]
    for at in seats(board):
        board[layout.IN_HAND + at] += board[layout.IS_ON_QUICK + at]
        board[layout.IS_ON_QUICK + at] = 0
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
        ask(board, layout.DAYS, 0)
    else:
        turn_gears(board, 1)


def _is_anyone_near_the_end(board: Board) -> bool:
    for at in seats(board):
        last_spaces = customs.LAST_SPACE[board[layout.FATE + at]]
        for gear in range(tables.GEAR_COUNT):
            if board[layout.ON_GEAR + gear + at] >> (last_spaces[gear] - 1) & 1:
                return True
    return False


def turn_gears(board: Board, days: int) -> None:
    for _ in range(days):
        for gear in range(tables.GEAR_COUNT):
            _turn_gear(board, gear)
    board[layout.DAY] += days
    prophecy = board[layout.PROPHECY + board[layout.FOOD_DAYS_HELD]]
    for at in seats(board):
        board[layout.FATE + at] = customs.under(board[layout.FATE + at], prophecy)
    begin_round(board)


def _turn_gear(board: Board, gear: int) -> None:
    taken = board[layout.TAKEN + gear]
    for at in seats(board):
        cell = layout.ON_GEAR + gear + at
        last = 1 << customs.LAST_SPACE[board[layout.FATE + at]][gear]
        if board[cell] & last:
            board[cell] -= last
            taken -= last
            board[layout.IN_HAND + at] += 1
        board[cell] <<= 1
    comes_round = taken >> (tables.TEETH[gear] - 1)
    board[layout.TAKEN + gear] = (taken << 1) % (1 << tables.TEETH[gear]) + comes_round
