"""Making a move on a board."""

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast import tables
from engine.tzolkin.computer.fast.board import Board, Move
from engine.tzolkin.computer.fast.moves import corn_price, step_down_fee
from engine.tzolkin.computer.fast.rounds import end_turn, turn_gears
from engine.tzolkin.gears import tikal, uxmal
from engine.tzolkin.model import components as printed

_TIKAL_QUESTIONS = (
    0,
    layout.TRACK,
    layout.BUILDING,
    layout.TRACK,
    layout.CONSTRUCTION,
    layout.PAY_FOR_TWO_TEMPLES,
)


def make(board: Board, move: Move) -> None:
    verb, first, second, third = move
    if len(board) > layout.SIZE:
        asked = board.pop()
        _answer(board, asked % layout.ABOUT, asked // layout.ABOUT, move)
    elif verb == layout.PICK:
        board[layout.TAKEN + first] -= 1 << second
        board[layout.ON_GEAR + first] -= 1 << second
        board[layout.IN_HAND] += 1
        board[layout.PICKED] += 1
        if third:
            board[layout.CORN] -= step_down_fee(board, first, second, third)
            _act(board, first, third)
    elif verb == layout.PLACE:
        _place(board, first, second)
    elif verb == layout.BEG:
        board[layout.CORN] = printed.BEGGAR_CORN
        board[layout.HEIGHT + first] -= 1
    else:
        end_turn(board)


def _place(board: Board, gear: int, price: int) -> None:
    board[layout.CORN] -= price
    board[layout.IN_HAND] -= 1
    board[layout.PLACED] += 1
    if gear == layout.START:
        board[layout.IS_ON_START] = board[layout.IS_START_TAKEN] = 1
    else:
        tooth = 1 << tables.LOWEST_FREE[board[layout.TAKEN + gear]]
        board[layout.TAKEN + gear] += tooth
        board[layout.ON_GEAR + gear] += tooth


def _ask(board: Board, question: int, about: int) -> None:
    board.append(question + layout.ABOUT * about)


def _gain(board: Board, cell: int, amount: int) -> None:
    if cell == layout.SKULLS:
        amount = min(amount, board[layout.BANK_SKULLS])
        board[layout.BANK_SKULLS] -= amount
    board[cell] += amount


def corn_yield(board: Board, number: int) -> int:
    if number == printed.FISHING:
        return tables.FIELD_CORN[number] + printed.FISHING_EXTRA_CORN[board[layout.AGRICULTURE]]
    return tables.FIELD_CORN[number] + printed.JUNGLE_EXTRA_CORN[board[layout.AGRICULTURE]]


def _act(board: Board, gear: int, number: int) -> None:
    if gear == tables.PALENQUE:
        if number == printed.FISHING:
            board[layout.CORN] += corn_yield(board, number)
        else:
            _ask(board, layout.HARVEST, number)
    elif gear == tables.YAXCHILAN:
        _mine(board, number)
    elif gear == tables.TIKAL:
        if number == tikal.TWO_ADVANCES:
            board.append(layout.SECOND_TRACK)
        board.append(_TIKAL_QUESTIONS[number])
    elif gear == tables.UXMAL:
        _spend(board, number)
    else:
        _offer(board, number)


def _mine(board: Board, number: int) -> None:
    goods, level = tables.MINED[number], board[layout.EXTRACTION]
    board[layout.CORN] += goods[0]
    if goods[1]:
        board[layout.WOOD] += goods[1] + printed.EXTRA_WOOD[level]
    if goods[2]:
        board[layout.STONE] += goods[2] + printed.EXTRA_STONE[level]
    if goods[3]:
        board[layout.GOLD] += goods[3] + printed.EXTRA_GOLD[level]
    if goods[4]:
        _gain(board, layout.SKULLS, goods[4] + printed.EXTRA_SKULLS[board[layout.THEOLOGY]])


def _spend(board: Board, number: int) -> None:
    if number == uxmal.TEMPLE:
        board[layout.CORN] -= printed.UXMAL_CLIMB_CORN
        board.append(layout.TEMPLE)
    elif number == uxmal.MARKETPLACE:
        board.append(layout.TRADE)
    elif number == uxmal.NEW_WORKER:
        _hire(board)
    elif number == uxmal.BUILDING:
        board.append(layout.BUILDING_IN_CORN)
    else:
        board[layout.CORN] -= printed.UXMAL_ANY_ACTION_CORN
        board.append(layout.ACTION)


def _offer(board: Board, number: int) -> None:
    offering = tables.OFFERING[number]
    board[layout.SKULLS] -= 1
    board[layout.OFFERED] += 1 << number
    board[layout.VP] += offering[0]
    _climb(board, offering[1])
    if board[layout.THEOLOGY] >= printed.THEOLOGY_CLIMB_LEVEL:
        board.append(layout.DEVOTION)
    if offering[2]:
        board.append(layout.BLOCK)


def _hire(board: Board) -> None:
    if board[layout.WORKERS] < printed.MAX_WORKERS:
        board[layout.WORKERS] += 1
        board[layout.IN_HAND] += 1


def _climb(board: Board, temple: int) -> None:
    cell, top = layout.HEIGHT + temple, tables.TOP_HEIGHT[temple]
    if board[cell] + 1 < top:
        board[cell] += 1
    elif top not in board[cell : layout.SIZE : layout.PLAYER]:
        board[cell] = top
        board[layout.IS_LIGHT] = 1


def _advance(board: Board, track: int) -> None:
    cell = layout.AGRICULTURE + track
    if board[cell] < printed.TOP_LEVEL:
        board[cell] += 1
    elif cell == layout.AGRICULTURE:
        board.append(layout.TEMPLE)
    elif cell == layout.EXTRACTION:
        board.extend([layout.BLOCK] * printed.EXTRACTION_BONUS_BLOCKS)
    elif cell == layout.ARCHITECTURE:
        board[layout.VP] += printed.ARCHITECTURE_BONUS_VP
    else:
        _gain(board, layout.SKULLS, printed.THEOLOGY_BONUS_SKULLS)


def _build(board: Board, tile: int, architecture: int) -> None:
    board[board.index(tile, layout.ROW)] = layout.GAP
    board[tables.KIND[tile]] += 1
    board[layout.CORN] += printed.ARCHITECTURE_CORN[architecture]
    board[layout.VP] += printed.ARCHITECTURE_VP[architecture]
    for effect in tables.EFFECTS[tile]:
        if effect[0] == tables.GAIN:
            _gain(board, effect[1], effect[2])
        elif effect[0] == tables.STEP_UP:
            _climb(board, effect[1])
        elif effect[0] == tables.LEVEL_UP:
            _advance(board, effect[1])
        elif effect[0] == tables.HIRE:
            _hire(board)
        elif effect[0] == tables.ASK:
            board.append(effect[1])


def _raise(board: Board, tile: int) -> None:
    board[layout.MONUMENTS_LEFT] -= 1 << (tile - tables.FIRST_MONUMENT)
    board[layout.MONUMENTS_OWNED] += 1 << (tile - tables.FIRST_MONUMENT)
    board[layout.MONUMENTS_BUILT] += 1
    board[tables.KIND[tile]] += 1
    for kind in range(len(tables.COST[tile])):
        _gain(board, layout.CORN + kind, -tables.COST[tile][kind])


def _harvest(board: Board, number: int, verb: int, temple: int) -> None:
    field = number - tables.FIRST_FIELD
    if verb == layout.FELL:
        board[layout.FOREST + field] -= 1
        board[layout.OPEN_CORN + field] += 1
        board[layout.WOOD_TILES] += 1
        board[layout.WOOD] += (
            tables.FIELD_WOOD[number] + printed.EXTRA_WOOD[board[layout.EXTRACTION]]
        )
        return
    board[layout.CORN] += corn_yield(board, number)
    if verb == layout.BURN:
        board[layout.FOREST + field] -= 1
        board[layout.CORN_TILES] += 1
        board[layout.HEIGHT + temple] -= 1
    elif board[layout.OPEN_CORN + field]:
        board[layout.OPEN_CORN + field] -= 1
        board[layout.CORN_TILES] += 1


def _pay_for(board: Board, question: int, about: int) -> None:
    if question == layout.PAY_FOR_ADVANCE:
        _advance(board, about)
    elif question == layout.PAY_FOR_TWO_TEMPLES:
        board.append(layout.FIRST_TEMPLE)
    elif question == layout.PAY_FOR_DEVOTION:
        _climb(board, about)
    else:
        _build(
            board, about, board[layout.ARCHITECTURE] if question == layout.PAY_AS_ARCHITECT else 0
        )


def _order(board: Board, question: int, about: int, tile: int, is_plain: int) -> None:
    if question == layout.BUILDING_IN_CORN:
        board[layout.CORN] -= corn_price(board, tile)
        _build(board, tile, board[layout.ARCHITECTURE])
        return
    as_architect = question == layout.BUILDING or about > 0
    if question == layout.CONSTRUCTION:
        as_architect = board[layout.ARCHITECTURE] > 0 and not is_plain
        _ask(board, layout.SECOND_BUILDING, int(not as_architect))
    _ask(board, layout.PAY_AS_ARCHITECT if as_architect else layout.PAY_IN_FULL, tile)


def _answer(board: Board, question: int, about: int, move: Move) -> None:
    verb, first, second, third = move
    if verb == layout.PAY:
        board[layout.WOOD] -= first
        board[layout.STONE] -= second
        board[layout.GOLD] -= third
        _pay_for(board, question, about)
    elif question == layout.HARVEST:
        _harvest(board, about, verb, first)
    elif verb == layout.STUDY and question == layout.FREE_TRACK:
        _advance(board, first)
    elif verb == layout.STUDY:
        _ask(board, layout.PAY_FOR_ADVANCE, first)
    elif verb == layout.BUILD:
        _order(board, question, about, first, second)
    elif verb == layout.RAISE:
        _raise(board, first)
    elif verb == layout.CLIMB and question == layout.DEVOTION:
        _ask(board, layout.PAY_FOR_DEVOTION, first)
    elif verb == layout.CLIMB:
        _climb(board, first)
        if question == layout.FIRST_TEMPLE:
            _ask(board, layout.OTHER_TEMPLE, first)
    elif verb in (layout.BUY, layout.SELL):
        bought = 1 if verb == layout.BUY else -1
        board[layout.WOOD + first] += bought
        board[layout.CORN] -= bought * tables.PRICE[first]
        board.append(layout.TRADE)
    elif verb == layout.DO:
        if question == layout.GRANTED_ACTION:
            board[layout.CORN] -= printed.UXMAL_ANY_ACTION_CORN
        _act(board, first, second)
    elif verb == layout.TAKE:
        board[layout.WOOD + first] += 1
    elif verb == layout.ADVANCE:
        board[layout.IS_LIGHT] = int(first == 1)
        turn_gears(board, first)
