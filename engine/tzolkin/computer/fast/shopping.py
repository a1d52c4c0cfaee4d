"""What the mover on a board can pay for. `tables` says how the ways to build are numbered."""

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast import customs, tables
from engine.tzolkin.computer.fast.board import Board, Move
from engine.tzolkin.model.components import BUILDING_ROW, TRACKS, UXMAL_CORN_PER_BLOCK

_TRACKS, _INCOME_TILES = len(TRACKS), len(tables.INCOME_TILE)


def blocks(board: Board) -> int:
    return board[layout.WOOD] + board[layout.STONE] + board[layout.GOLD]


def discount(board: Board) -> int:
    return customs.ARCHITECTURE_DISCOUNT[board[layout.FATE]][board[layout.ARCHITECTURE]]


def advance_price(board: Board, track: int) -> int:
    return customs.ADVANCE_PRICE[board[layout.FATE]][board[layout.AGRICULTURE + track]]


def tracks(board: Board) -> list[Move]:
    held = blocks(board)
    return [
        (layout.STUDY, track, 0, 0)
        for track in range(_TRACKS)
        if advance_price(board, track) <= held
    ]


def _blocks_due(board: Board, way: int, left_out: int) -> int:
    return max(0, tables.BLOCKS_DUE[way] - left_out) + customs.EXTRA_BLOCKS[board[layout.FATE]]


def corn_price(board: Board, way: int) -> int:
    return _blocks_due(board, way, discount(board)) * UXMAL_CORN_PER_BLOCK


def _with_renovations(board: Board, tiles: list[int]) -> list[int]:
    if not board[layout.INCOMES]:
        return tiles
    ways = tiles.copy()
    for over in range(_INCOME_TILES):
        if board[layout.INCOMES] >> over & 1:
            ways += [tile + (over + 1) * tables.TILE_COUNT for tile in tiles]
    return ways


def _ways_in_the_row(board: Board) -> list[int]:
    tiles = [
        board[cell]
        for cell in range(layout.ROW, layout.ROW + BUILDING_ROW)
        if board[cell] != layout.GAP and board.index(board[cell], layout.ROW) == cell
    ]
    return _with_renovations(board, tiles)


def _has_the_skulls(board: Board, way: int) -> bool:
    return tables.COST[way][-1] <= board[layout.SKULLS]


def buildings(board: Board, left_out: int, is_plain: int) -> list[Move]:
    lacking = tables.LACKING[tables.purse(board)]
    return [
        (layout.BUILD, way, is_plain, 0)
        for way in _ways_in_the_row(board)
        if lacking[way] <= left_out
        and _has_the_skulls(board, way)
        and _blocks_due(board, way, left_out) <= blocks(board)
    ]


def buildings_in_corn(board: Board, corn: int) -> list[Move]:
    return [
        (layout.BUILD, way, 0, 0)
        for way in _ways_in_the_row(board)
        if corn_price(board, way) <= corn and _has_the_skulls(board, way)
    ]


def monuments(board: Board) -> list[Move]:
    lacking = tables.LACKING[tables.purse(board)]
    ways = [
        tables.FIRST_MONUMENT + number
        for number in range(tables.MONUMENT_COUNT)
        if board[layout.MONUMENTS_LEFT] >> number & 1
    ]
    if customs.RENOVATES_INTO_MONUMENTS[board[layout.FATE]]:
        ways = _with_renovations(board, ways)
    return [
        (layout.RAISE, way, 0, 0)
        for way in ways
        if not lacking[way] and _has_the_skulls(board, way)
    ]


def any_blocks(board: Board, count: int) -> list[Move]:
    """List the ways to pay that many blocks, cheapest first."""
    found: list[Move] = []
    for gold in range(min(count, board[layout.GOLD]) + 1):
        for stone in range(min(count - gold, board[layout.STONE]) + 1):
            if count - gold - stone <= board[layout.WOOD]:
                found.append((layout.PAY, count - gold - stone, stone, gold))
    return found


def payments(board: Board, way: int, left_out: int) -> list[Move]:
    """List the ways to pay for a building: its own blocks less any left out, and any extra."""
    cost, of_its_own = tables.COST[way], tables.BLOCKS_DUE[way] - left_out
    return [
        move
        for move in any_blocks(board, _blocks_due(board, way, left_out))
        if min(move[1], cost[1]) + min(move[2], cost[2]) + min(move[3], cost[3]) >= of_its_own
    ]


def trades(board: Board) -> list[Move]:
    found: list[Move] = []
    for block in range(len(tables.PRICE)):
        if customs.MARKET_PRICE[board[layout.FATE]][block] <= board[layout.CORN]:
            found.append((layout.BUY, block, 0, 0))
        if board[layout.WOOD + block]:
            found.append((layout.SELL, block, 0, 0))
    return found
