"""Making a move on a board."""

from engine.tzolkin.computer.fast import actions, customs, rounds, shopping, tables, turns
from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast.board import Board, Move
from engine.tzolkin.computer.fast.gaining import (
    advance,
    advance_freely,
    ask,
    climb,
    gain,
    grant,
    is_asking,
    offer,
    take_bonus,
)
from engine.tzolkin.model import components as printed

_TRACKS = len(printed.TRACKS)


def make(board: Board, move: Move) -> None:
    if len(board) == layout.SIZE:
        board[layout.WAITING] = layout.SIZE
        _move(board, move)
    else:
        about, question = _next_question(board)
        _answer(board, question, about, move)
        while len(board) > layout.SIZE and not is_asking(board):
            if board[-1] % layout.ABOUT < layout.TOLL:
                break
            about, question = _next_question(board)
            _fall_due(board, question, about)
    board[layout.WAITING] = 0
    if len(board) > layout.SIZE and board[-1] % layout.ABOUT == layout.FOOD_DAY_TOLL:
        rounds.turn_to(board, board[-1] // layout.ABOUT // layout.TOLLED)


def end_turn(board: Board) -> None:
    make(board, (layout.END, 0, 0, 0))


def _next_question(board: Board) -> tuple[int, int]:
    """Take the next question off the board, and return what it is about and what it asks."""
    asked = board.pop()
    board[layout.WAITING] = len(board)
    return divmod(asked, layout.ABOUT)


def _move(board: Board, move: Move) -> None:
    verb, first, second, third = move
    if verb == layout.PLACE:
        _place(board, first, second, third)
    elif verb in (layout.PICK, layout.PICK_ACROSS, layout.PICK_HIGHER):
        _pick_up(board, verb, first, second, third)
    elif verb == layout.BEG:
        board[layout.CORN] = customs.BEGGAR_CORN[board[layout.FATE]]
        board[layout.HEIGHT + first] -= 1
    elif verb == layout.SELL:
        board[layout.TRIBE_USES] += 1
        board[layout.WOOD + first] -= 1
        board[layout.CORN] += customs.SALE_PRICE[board[layout.FATE]][first]
    elif verb == layout.QUICK:
        _do_quick_action(board)
    else:
        rounds.end_turn(board)


def _place(board: Board, gear: int, price: int, manner: int) -> None:
    board[layout.CORN] -= price
    board[layout.IN_HAND] -= 1
    board[layout.PLACED] += 1
    if gear == layout.START:
        board[layout.IS_ON_START] = board[layout.IS_START_TAKEN] = 1
        return
    if gear == layout.QUICK_SPACE:
        board[layout.IS_ON_QUICK] = 1
        board[layout.QUICK_TAKEN] += 1
        return
    if manner == layout.SKIPPING:
        board[layout.SKIPPED + gear] = 1 << turns.next_space(board, gear, False)
        board[layout.TRIBE_USES] += 1
    space = turns.next_space(board, gear, False)
    board[layout.TAKEN + gear] += 1 << space
    board[layout.ON_GEAR + gear] += 1 << space
    if board[layout.HAS_MODULES]:  # The rules keep no such record in a base game.
        board[layout.JUST_PLACED + gear] += 1 << space
        board[layout.HIGHEST_PLACED] = max(board[layout.HIGHEST_PLACED], space)
        if manner == layout.BY_PITY:
            board[layout.IS_DONE_MOVING] = 1


def _pick_up(board: Board, verb: int, gear: int, tooth: int, action: int) -> None:
    board[layout.TAKEN + gear] -= 1 << tooth
    board[layout.ON_GEAR + gear] -= 1 << tooth
    board[layout.IN_HAND] += 1
    board[layout.PICKED] += 1
    if not action:
        return
    if verb == layout.PICK_HIGHER:
        board[layout.TRIBE_USES] += 1
        board[layout.CORN] -= customs.STEP_UP_FEE[board[layout.FATE]]
    else:
        board[layout.CORN] -= turns.step_down_fee(board, gear, tooth, action)
    if verb == layout.PICK_ACROSS:
        gear = customs.PAIRED_GEAR[board[layout.FATE]][gear]
    actions.act(board, gear, action)


def _do_quick_action(board: Board) -> None:
    rounds.take_pile(board)
    board[layout.IS_DONE_MOVING] = 1
    if not turns.can_do_quick_action(board, 0):
        return
    tile = turns.quick_tile(board, board[layout.DAY])
    board[layout.CORN] -= customs.QUICK_FEE[board[layout.FATE]][tile]
    if tile == customs.QUICK_TECH:
        ask(board, layout.TRACK, 0)
    elif tile == customs.QUICK_MARKET:
        ask(board, layout.TRADE, 0)
    elif tile == customs.QUICK_BUILD:
        ask(board, layout.BUILDING, 0)
    else:
        for kind in range(len(tables.QUICKLY_GAINED[tile])):
            board[layout.CORN + kind] += tables.QUICKLY_GAINED[tile][kind]


def _answer(board: Board, question: int, about: int, move: Move) -> None:
    verb, first, second, third = move
    if verb == layout.PAY:
        board[layout.WOOD] -= first
        board[layout.STONE] -= second
        board[layout.GOLD] -= third
        _paid_for(board, question, about)
    elif question == layout.HARVEST:
        actions.harvest(board, about, verb, first)
    elif verb == layout.STUDY and question == layout.FREE_TRACK:
        advance_freely(board, first)
    elif verb == layout.STUDY:
        ask(board, layout.PAY_FOR_ADVANCE, first)
    elif verb == layout.BUILD:
        _order(board, question, about, first, second)
    elif verb == layout.RAISE:
        actions.raise_monument(board, first)
    elif verb == layout.CLIMB and question == layout.DEVOTION:
        ask(board, layout.PAY_FOR_DEVOTION, first)
    elif verb == layout.CLIMB:
        climb(board, first)
        if question == layout.FIRST_TEMPLE:
            ask(board, layout.OTHER_TEMPLE, first)
    elif verb in (layout.BUY, layout.SELL):
        _trade(board, verb, first)
    elif verb == layout.DO:
        if question == layout.GRANTED_ACTION:
            board[layout.CORN] -= printed.UXMAL_ANY_ACTION_CORN
        actions.act(board, first, second)
    elif verb == layout.TAKE:
        gain(board, layout.WOOD + first, 1)
    elif verb == layout.ADVANCE:
        board[layout.IS_LIGHT] = 1 if first == 1 else 0
        rounds.turn_gears(board, first)
    elif verb == layout.ACCEPT:
        board[layout.CORN] -= customs.TOLL_CORN[board[layout.FATE]][about % layout.TOLLED]
        _paid_for(board, question, about)
    elif verb == layout.ANGER:
        board[layout.HEIGHT + first] -= 1
        _paid_for(board, question, about)
    elif verb == layout.TAKE_BONUS:
        take_bonus(board, first)
    elif verb == layout.LOWER:
        _exchange_levels(board, first)


def _paid_for(board: Board, question: int, about: int) -> None:
    if question == layout.PAY_FOR_ADVANCE:
        advance(board, about)
    elif question == layout.PAY_FOR_TWO_TEMPLES:
        ask(board, layout.FIRST_TEMPLE, 0)
    elif question == layout.PAY_FOR_DEVOTION:
        climb(board, about)
    elif question == layout.PAY_AS_ARCHITECT:
        actions.build(board, about, board[layout.ARCHITECTURE])
    elif question == layout.PAY_IN_FULL:
        actions.build(board, about, 0)
    elif question == layout.STEP_DOWN:
        rounds.begin_round(board)
    else:
        grant(board, about % layout.TOLLED)


def _order(board: Board, question: int, about: int, way: int, is_plain: int) -> None:
    if question == layout.BUILDING_IN_CORN:
        board[layout.CORN] -= shopping.corn_price(board, way)
        actions.build(board, way, board[layout.ARCHITECTURE])
        return
    as_architect = about > 0
    if question == layout.CONSTRUCTION:
        as_architect = board[layout.ARCHITECTURE] > 0 and not is_plain
    ask(board, layout.PAY_AS_ARCHITECT if as_architect else layout.PAY_IN_FULL, way)
    if question == layout.CONSTRUCTION:
        ask(board, layout.SECOND_BUILDING, 0 if as_architect else 1)


def _trade(board: Board, verb: int, block: int) -> None:
    if verb == layout.BUY:
        board[layout.WOOD + block] += 1
        board[layout.CORN] -= customs.MARKET_PRICE[board[layout.FATE]][block]
    else:
        board[layout.WOOD + block] -= 1
        board[layout.CORN] += tables.PRICE[block]
    ask(board, layout.TRADE, 0)


def _exchange_levels(board: Board, lowered: int) -> None:
    board[layout.AGRICULTURE + lowered] -= 1
    for track in range(_TRACKS):
        if track != lowered and is_asking(board):
            ask(board, layout.ADVANCE_DUE, track)
        elif track != lowered:
            advance_freely(board, track)


def _fall_due(board: Board, question: int, about: int) -> None:
    """Carry out something that waited for earlier questions. A toll may have lost its point."""
    if question == layout.ADVANCE_DUE:
        advance_freely(board, about)
    elif question == layout.FEEDING_DUE:
        rounds.feed_and_reward(board)
    elif question == layout.PROPHECY_DUE:
        rounds.score_prophecy(board, about)
    elif question == layout.CALENDAR_DUE:
        rounds.calendar_step(board)
    elif about % layout.TOLLED < layout.TOLL_ON_TEMPLE:
        offer(board, question, about)
    elif about < layout.TOLL_ON_TRACK:
        climb(board, about - layout.TOLL_ON_TEMPLE)
    else:
        ask(board, question, about)
