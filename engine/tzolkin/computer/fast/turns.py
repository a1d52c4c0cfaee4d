"""The legal moves on a board while no question is open: begging, placing and picking up."""

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast import customs, shopping, tables
from engine.tzolkin.computer.fast.actions import can_do
from engine.tzolkin.computer.fast.board import Board, Move
from engine.tzolkin.expansion.components import QUICK_CORN, QUICK_SPACES, QUICK_TILE_DAYS
from engine.tzolkin.model.components import THEOLOGY_SPACES_AHEAD


def turn_moves(board: Board) -> list[Move]:
    found = _placements(board) + _pickups(board)
    if customs.MAY_SELL[board[layout.FATE]] and _may_use_tribe(board):
        for block in range(len(tables.PRICE)):
            if board[layout.WOOD + block]:
                found.append((layout.SELL, block, 0, 0))
    if owes_quick_action(board):
        found.append((layout.QUICK, 0, 0, 0))
    if not has_moved(board):
        found += _pleas(board)
    if may_end(board):
        found.append((layout.END, 0, 0, 0))
    return found


def has_moved(board: Board) -> bool:
    return board[layout.PLACED] + board[layout.PICKED] > 0


def may_end(board: Board) -> bool:
    if has_moved(board):
        return not owes_quick_action(board)
    return customs.MAY_PASS[board[layout.FATE]] > 0


def _may_use_tribe(board: Board) -> bool:
    return board[layout.TRIBE_USES] < customs.USES_A_TURN[board[layout.FATE]]


def angering(board: Board, verb: int) -> list[Move]:
    """List a move for each temple in which the mover has a step to lose."""
    return [
        (verb, temple, 0, 0)
        for temple in range(tables.TEMPLE_COUNT)
        if board[layout.HEIGHT + temple]
    ]


def _pleas(board: Board) -> list[Move]:
    pleas = angering(board, layout.BEG)
    return pleas if board[layout.CORN] < customs.BEGGAR_CORN[board[layout.FATE]] else pleas[:0]


def next_space(board: Board, gear: int, skips: bool) -> int:
    """Return the space that a worker placed on the gear would take. It may be past the last."""
    closed = board[layout.TAKEN + gear] | board[layout.SKIPPED + gear]
    space = tables.LOWEST_FREE[closed]
    return tables.LOWEST_FREE[closed | 1 << space] if skips and space < tables.NO_TOOTH else space


def _offers(board: Board, manner: int) -> list[Move]:
    """List a placement on each gear that has room, whatever its price."""
    found: list[Move] = []
    fate = board[layout.FATE]
    surcharge = customs.SURCHARGE[fate][board[layout.PLACED]]
    cap = max(customs.PRICE_CAP[fate], board[layout.HIGHEST_PLACED])
    for gear in range(tables.GEAR_COUNT):
        space = next_space(board, gear, manner == layout.SKIPPING)
        if space <= customs.LAST_SPACE[fate][gear]:
            price = min(space, cap) + customs.GEAR_FEE[fate][gear] + surcharge
            found.append((layout.PLACE, gear, price, manner))
    return found


def _placements(board: Board) -> list[Move]:
    found: list[Move] = []
    if board[layout.PICKED] or board[layout.IS_DONE_MOVING] or not board[layout.IN_HAND]:
        return found
    fate, offers = board[layout.FATE], _offers(board, layout.PLAINLY)
    surcharge = customs.SURCHARGE[fate][board[layout.PLACED]]
    if not board[layout.IS_START_TAKEN]:
        offers.append((layout.PLACE, layout.START, surcharge, layout.PLAINLY))
    if customs.MAY_SKIP[fate] and _may_use_tribe(board):
        offers += _offers(board, layout.SKIPPING)
    if _has_quick_room(board) and can_do_quick_action(board, QUICK_CORN + surcharge):
        offers.append((layout.PLACE, layout.QUICK_SPACE, QUICK_CORN + surcharge, layout.PLAINLY))
    for offer in offers:
        if offer[2] <= board[layout.CORN]:
            found.append(offer)
    return found if len(found) or not _is_pitied(board) else _by_pity(board)


def _is_pitied(board: Board) -> bool:
    """Return whether a player who can afford no space has no other move, not even begging."""
    is_all_in_hand = board[layout.IN_HAND] == board[layout.WORKERS]
    return is_all_in_hand and not may_end(board) and not len(_pleas(board))


def _by_pity(board: Board) -> list[Move]:
    reaches = customs.PITY_REACHES[board[layout.FATE]]
    offers = [offer for offer in _offers(board, layout.PLAINLY) if reaches[offer[1]]]
    prices = [offer[2] for offer in offers]
    return [
        (layout.PLACE, offer[1], board[layout.CORN], layout.BY_PITY)
        for offer in offers
        if offer[2] == min(prices)
    ]


def quick_tile(board: Board, day: int) -> int:
    """Return a day's quick tile, or 0 in a game that has none."""
    index = min((day - 1) // QUICK_TILE_DAYS, customs.QUICK_TILE_COUNT[board[layout.FATE]] - 1)
    place: int = layout.DIGIT**index
    return board[layout.QUICK_TILES] // place % layout.DIGIT


def _has_quick_room(board: Board) -> bool:
    is_open = board[layout.QUICK_TILES] > 0 and board[layout.QUICK_TAKEN] < QUICK_SPACES
    return is_open and not board[layout.IS_ON_QUICK]


def owes_quick_action(board: Board) -> bool:
    return board[layout.IS_ON_QUICK] > 0 and not board[layout.IS_DONE_MOVING]


def corn_with_pile(board: Board) -> int:
    """Return the mover's corn, counting the calendar's pile if that is due to them."""
    return board[layout.CORN] + (board[layout.PILE] if board[layout.IS_ON_START] else 0)


def can_do_quick_action(board: Board, placing_price: int) -> bool:
    tile = quick_tile(board, board[layout.DAY])
    if corn_with_pile(board) - placing_price < customs.QUICK_FEE[board[layout.FATE]][tile]:
        return False
    if tile == customs.QUICK_TECH:
        return len(shopping.tracks(board)) > 0
    return tile != customs.QUICK_BUILD or len(shopping.buildings(board, 0, 0)) > 0


def _reach(board: Board, gear: int, tooth: int) -> int:
    return tooth + (
        THEOLOGY_SPACES_AHEAD[board[layout.THEOLOGY]] if gear == tables.CHICHEN_ITZA else 0
    )


def step_down_fee(board: Board, gear: int, tooth: int, action: int) -> int:
    """Return the corn that a worker pays to do an action at or below its reach."""
    steps = max(0, tooth - action)
    if _reach(board, gear, tooth) > tables.LAST_ACTION[gear]:
        return customs.FREE_CHOICE_FEE[board[layout.FATE]][steps]
    return customs.STEP_DOWN_FEE[board[layout.FATE]][steps]


def _may_pick_up(board: Board) -> bool:
    if not board[layout.PLACED]:
        return True
    on_gears = board[layout.PLACED] - board[layout.IS_ON_START] - board[layout.IS_ON_QUICK]
    allowed = customs.PICKS_AFTER_PLACING[board[layout.FATE]][on_gears]
    return board[layout.PICKED] < allowed and not board[layout.IS_DONE_MOVING]


def _pickups(board: Board) -> list[Move]:
    found: list[Move] = []
    if not _may_pick_up(board):
        return found
    fate = board[layout.FATE]
    for gear in range(tables.GEAR_COUNT):
        teeth = board[layout.ON_GEAR + gear] & ~board[layout.JUST_PLACED + gear]
        while teeth:
            tooth = tables.LOWEST_FREE[teeth - 1]
            teeth &= teeth - 1
            paired = customs.PAIRED_GEAR[fate][gear]
            for action in range(min(_reach(board, gear, tooth), tables.LAST_ACTION[gear]), 0, -1):
                corn = board[layout.CORN] - step_down_fee(board, gear, tooth, action)
                if can_do(board, gear, action, corn):
                    found.append((layout.PICK, gear, tooth, action))
                if paired != gear and can_do(board, paired, action, corn):
                    found.append((layout.PICK_ACROSS, gear, tooth, action))
            if customs.MAY_STEP_UP[fate] and _may_use_tribe(board):
                found += _going_up(board, gear, tooth)
            found.append((layout.PICK, gear, tooth, 0))
    return found


def _going_up(board: Board, gear: int, tooth: int) -> list[Move]:
    """List the actions that going a space up brings within reach, or makes cheaper."""
    fee, reach = customs.STEP_UP_FEE[board[layout.FATE]], _reach(board, gear, tooth)
    last = tables.LAST_ACTION[gear]
    actions = range(1, last + 1) if reach >= last else range(reach + 1, reach + 2)
    return [
        (layout.PICK_HIGHER, gear, tooth, action)
        for action in actions
        if (action > reach or step_down_fee(board, gear, tooth, action) > fee)
        and can_do(board, gear, action, board[layout.CORN] - fee)
    ]
