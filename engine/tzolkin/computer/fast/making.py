"""Making a move on a board."""

from engine.tzolkin.computer.fast import board as b
from engine.tzolkin.computer.fast import tables as t
from engine.tzolkin.computer.fast.board import Board, Move
from engine.tzolkin.computer.fast.moves import corn_price, step_down_fee
from engine.tzolkin.computer.fast.rounds import end_turn, turn_gears
from engine.tzolkin.gears import tikal, uxmal
from engine.tzolkin.model import components as printed

_TIKAL_QUESTIONS = (0, b.TRACK, b.BUILDING, b.TRACK, b.CONSTRUCTION, b.PAY_FOR_TWO_TEMPLES)


def make(board: Board, move: Move) -> None:
    verb, first, second, third = move
    if len(board) > b.SIZE:
        asked = board.pop()
        _answer(board, asked % b.ABOUT, asked // b.ABOUT, move)
    elif verb == b.PICK:
        board[b.TAKEN + first] -= 1 << second
        board[b.ON_GEAR + first] -= 1 << second
        board[b.IN_HAND] += 1
        board[b.PICKED] += 1
        if third:
            board[b.CORN] -= step_down_fee(board, first, second, third)
            _act(board, first, third)
    elif verb == b.PLACE:
        _place(board, first, second)
    elif verb == b.BEG:
        board[b.CORN] = printed.BEGGAR_CORN
        board[b.HEIGHT + first] -= 1
    else:
        end_turn(board)


def _place(board: Board, gear: int, price: int) -> None:
    board[b.CORN] -= price
    board[b.IN_HAND] -= 1
    board[b.PLACED] += 1
    if gear == b.START:
        board[b.IS_ON_START] = board[b.IS_START_TAKEN] = 1
    else:
        tooth = 1 << t.LOWEST_FREE[board[b.TAKEN + gear]]
        board[b.TAKEN + gear] += tooth
        board[b.ON_GEAR + gear] += tooth


def _ask(board: Board, question: int, about: int) -> None:
    board.append(question + b.ABOUT * about)


def _gain(board: Board, cell: int, amount: int) -> None:
    if cell == b.SKULLS:
        amount = min(amount, board[b.BANK_SKULLS])
        board[b.BANK_SKULLS] -= amount
    board[cell] += amount


def corn_yield(board: Board, number: int) -> int:
    if number == printed.FISHING:
        return t.FIELD_CORN[number] + printed.FISHING_EXTRA_CORN[board[b.AGRICULTURE]]
    return t.FIELD_CORN[number] + printed.JUNGLE_EXTRA_CORN[board[b.AGRICULTURE]]


def _act(board: Board, gear: int, number: int) -> None:
    if gear == t.PALENQUE:
        if number == printed.FISHING:
            board[b.CORN] += corn_yield(board, number)
        else:
            _ask(board, b.HARVEST, number)
    elif gear == t.YAXCHILAN:
        _mine(board, number)
    elif gear == t.TIKAL:
        if number == tikal.TWO_ADVANCES:
            board.append(b.SECOND_TRACK)
        board.append(_TIKAL_QUESTIONS[number])
    elif gear == t.UXMAL:
        _spend(board, number)
    else:
        _offer(board, number)


def _mine(board: Board, number: int) -> None:
    goods, level = t.MINED[number], board[b.EXTRACTION]
    board[b.CORN] += goods[0]
    if goods[1]:
        board[b.WOOD] += goods[1] + printed.EXTRA_WOOD[level]
    if goods[2]:
        board[b.STONE] += goods[2] + printed.EXTRA_STONE[level]
    if goods[3]:
        board[b.GOLD] += goods[3] + printed.EXTRA_GOLD[level]
    if goods[4]:
        _gain(board, b.SKULLS, goods[4] + printed.EXTRA_SKULLS[board[b.THEOLOGY]])


def _spend(board: Board, number: int) -> None:
    if number == uxmal.TEMPLE:
        board[b.CORN] -= printed.UXMAL_CLIMB_CORN
        board.append(b.TEMPLE)
    elif number == uxmal.MARKETPLACE:
        board.append(b.TRADE)
    elif number == uxmal.NEW_WORKER:
        _hire(board)
    elif number == uxmal.BUILDING:
        board.append(b.BUILDING_IN_CORN)
    else:
        board[b.CORN] -= printed.UXMAL_ANY_ACTION_CORN
        board.append(b.ACTION)


def _offer(board: Board, number: int) -> None:
    offering = t.OFFERING[number]
    board[b.SKULLS] -= 1
    board[b.OFFERED] += 1 << number
    board[b.VP] += offering[0]
    _climb(board, offering[1])
    if board[b.THEOLOGY] >= printed.THEOLOGY_CLIMB_LEVEL:
        board.append(b.DEVOTION)
    if offering[2]:
        board.append(b.BLOCK)


def _hire(board: Board) -> None:
    if board[b.WORKERS] < printed.MAX_WORKERS:
        board[b.WORKERS] += 1
        board[b.IN_HAND] += 1


def _climb(board: Board, temple: int) -> None:
    cell, top = b.HEIGHT + temple, t.TOP_HEIGHT[temple]
    if board[cell] + 1 < top:
        board[cell] += 1
    elif top not in board[cell : b.SIZE : b.PLAYER]:
        board[cell] = top
        board[b.IS_LIGHT] = 1


def _advance(board: Board, track: int) -> None:
    cell = b.AGRICULTURE + track
    if board[cell] < printed.TOP_LEVEL:
        board[cell] += 1
    elif cell == b.AGRICULTURE:
        board.append(b.TEMPLE)
    elif cell == b.EXTRACTION:
        board.extend([b.BLOCK] * printed.EXTRACTION_BONUS_BLOCKS)
    elif cell == b.ARCHITECTURE:
        board[b.VP] += printed.ARCHITECTURE_BONUS_VP
    else:
        _gain(board, b.SKULLS, printed.THEOLOGY_BONUS_SKULLS)


def _build(board: Board, tile: int, architecture: int) -> None:
    board[board.index(tile, b.ROW)] = b.GAP
    board[t.KIND[tile]] += 1
    board[b.CORN] += printed.ARCHITECTURE_CORN[architecture]
    board[b.VP] += printed.ARCHITECTURE_VP[architecture]
    for effect in t.EFFECTS[tile]:
        if effect[0] == t.GAIN:
            _gain(board, effect[1], effect[2])
        elif effect[0] == t.STEP_UP:
            _climb(board, effect[1])
        elif effect[0] == t.LEVEL_UP:
            _advance(board, effect[1])
        elif effect[0] == t.HIRE:
            _hire(board)
        elif effect[0] == t.ASK:
            board.append(effect[1])


def _raise(board: Board, tile: int) -> None:
    board[b.MONUMENTS_LEFT] -= 1 << (tile - t.FIRST_MONUMENT)
    board[b.MONUMENTS_OWNED] += 1 << (tile - t.FIRST_MONUMENT)
    board[b.MONUMENTS_BUILT] += 1
    board[t.KIND[tile]] += 1
    for kind in range(len(t.COST[tile])):
        _gain(board, b.CORN + kind, -t.COST[tile][kind])


def _harvest(board: Board, number: int, verb: int, temple: int) -> None:
    field = number - t.FIRST_FIELD
    if verb == b.FELL:
        board[b.FOREST + field] -= 1
        board[b.OPEN_CORN + field] += 1
        board[b.WOOD_TILES] += 1
        board[b.WOOD] += t.FIELD_WOOD[number] + printed.EXTRA_WOOD[board[b.EXTRACTION]]
        return
    board[b.CORN] += corn_yield(board, number)
    if verb == b.BURN:
        board[b.FOREST + field] -= 1
        board[b.CORN_TILES] += 1
        board[b.HEIGHT + temple] -= 1
    elif board[b.OPEN_CORN + field]:
        board[b.OPEN_CORN + field] -= 1
        board[b.CORN_TILES] += 1


def _pay_for(board: Board, question: int, about: int) -> None:
    if question == b.PAY_FOR_ADVANCE:
        _advance(board, about)
    elif question == b.PAY_FOR_TWO_TEMPLES:
        board.append(b.FIRST_TEMPLE)
    elif question == b.PAY_FOR_DEVOTION:
        _climb(board, about)
    else:
        _build(board, about, board[b.ARCHITECTURE] if question == b.PAY_AS_ARCHITECT else 0)


def _order(board: Board, question: int, about: int, tile: int, is_plain: int) -> None:
    if question == b.BUILDING_IN_CORN:
        board[b.CORN] -= corn_price(board, tile)
        _build(board, tile, board[b.ARCHITECTURE])
        return
    as_architect = question == b.BUILDING or about > 0
    if question == b.CONSTRUCTION:
        as_architect = board[b.ARCHITECTURE] > 0 and not is_plain
        _ask(board, b.SECOND_BUILDING, int(not as_architect))
    _ask(board, b.PAY_AS_ARCHITECT if as_architect else b.PAY_IN_FULL, tile)


def _answer(board: Board, question: int, about: int, move: Move) -> None:
    verb, first, second, third = move
    if verb == b.PAY:
        board[b.WOOD] -= first
        board[b.STONE] -= second
        board[b.GOLD] -= third
        _pay_for(board, question, about)
    elif question == b.HARVEST:
        _harvest(board, about, verb, first)
    elif verb == b.STUDY and question == b.FREE_TRACK:
        _advance(board, first)
    elif verb == b.STUDY:
        _ask(board, b.PAY_FOR_ADVANCE, first)
    elif verb == b.BUILD:
        _order(board, question, about, first, second)
    elif verb == b.RAISE:
        _raise(board, first)
    elif verb == b.CLIMB and question == b.DEVOTION:
        _ask(board, b.PAY_FOR_DEVOTION, first)
    elif verb == b.CLIMB:
        _climb(board, first)
        if question == b.FIRST_TEMPLE:
            _ask(board, b.OTHER_TEMPLE, first)
    elif verb in (b.BUY, b.SELL):
        bought = 1 if verb == b.BUY else -1
        board[b.WOOD + first] += bought
        board[b.CORN] -= bought * t.PRICE[first]
        board.append(b.TRADE)
    elif verb == b.DO:
        if question == b.GRANTED_ACTION:
            board[b.CORN] -= printed.UXMAL_ANY_ACTION_CORN
        _act(board, first, second)
    elif verb == b.TAKE:
        board[b.WOOD + first] += 1
    elif verb == b.ADVANCE:
        board[b.IS_LIGHT] = int(first == 1)
        turn_gears(board, first)
