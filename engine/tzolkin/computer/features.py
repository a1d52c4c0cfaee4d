"""A board as the row of counts that the network reads. Changing one means fitting again."""

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast import customs, scores, shopping, tables
from engine.tzolkin.computer.fast.actions import can_reap, corn_yield
from engine.tzolkin.computer.fast.board import Board
from engine.tzolkin.computer.fast.rounds import days_to_food, is_last_round
from engine.tzolkin.computer.fast.turns import corn_with_pile, quick_tile
from engine.tzolkin.model.components import BUILDING_ROW, FISHING_SPACE, THEOLOGY_SPACES_AHEAD

_BYTE = 255
_SPACES = [max(by_fate) + 1 for by_fate in zip(*customs.LAST_SPACE, strict=True)]
_TRIBES, _PROPHECIES = len(customs.TRIBE_NAMES), len(customs.PROPHECY_NAMES)
_QUICK_TILES, _INCOME_TILES = len(customs.QUICK_NAMES), len(tables.INCOME_TILE)
_FOOD_DAYS = len(tables.FOOD_DAY)
_NEAR_BUILDING, _NEAR_MONUMENT, _NEAR_THRESHOLD = 3, 6, 5
_DISTANCES = (0, 2, 4, 9)
"""The best monument is given for each of these numbers of lacking blocks."""


def _flags(count: int) -> tuple[int, ...]:
    return (1,) * count


def _gear_inputs(gear: int) -> dict[str, tuple[int, ...]]:
    return {
        f"own teeth on gear {gear}": _flags(_SPACES[gear]),
        f"workers, furthest worker and next price on gear {gear}": (3, _SPACES[gear], 5),
    }


INPUTS = {
    # These come from `surroundings`.
    "rivals' best heights": tables.TOP_HEIGHT,
    "day, days to food, Food Days held": (26, 7, 3),
    "players yet to move, players, pile, start space claimed": (4, 5, 6, 1),
    "each rival's goods, workers, technology and gears": (6, 6, 3, 6, 4, 3, 3, 3, 3, *_SPACES)
    * (layout.MOST_SEATS - 1),
    "a dummy comes round": _flags(tables.GEAR_COUNT),
    "dreads hunger": _flags(1),
    "tribe": _flags(_TRIBES),
    "how soon each prophecy is in force": (_FOOD_DAYS,) * _PROPHECIES,
    "tomorrow's quick tile": _flags(_QUICK_TILES),
    # These come from `counts`.
    "corn, corn in fours, wood, stone, gold, blocks, skulls": (24, 20, 10, 8, 8, 20, 5),
    "corn owed, short, spare, and short after a harvest": (18, 12, 12, 12),
    "next offering, skulls on their way": (13, 3),
    "workers, in hand, on start, light side up": (6, 6, 1, 1),
    "corn tiles, wood tiles, workers farmed, granaries": (8, 8, 6, 2),
    "technology": (3, 3, 3, 3),
    "heights": tables.TOP_HEIGHT,
    "farms, civic buildings, tombs, shrines": (4, 6, 6, 6),
    "leads in the temples": (6, 6, 6),
    "skulls in the bank, corn fields, forests": (6, *[3] * 8),
    "offerings made": _flags(tables.LAST_ACTION[tables.CHICHEN_ITZA]),
    **{
        name: tops for gear in range(tables.GEAR_COUNT) for name, tops in _gear_inputs(gear).items()
    },
    "incomes": _flags(_INCOME_TILES),
    "rank and nearness to the next, for each Food Day's prophecy": (4, _NEAR_THRESHOLD)
    * _FOOD_DAYS,
    "nearness to each building": (_NEAR_BUILDING,) * tables.FIRST_MONUMENT,
    "nearness to each monument": (_NEAR_MONUMENT,) * tables.MONUMENT_COUNT,
    "monuments owned": _flags(tables.MONUMENT_COUNT),
    "best monument at each distance": (16,) * len(_DISTANCES),
    "buildings affordable": (4,),
}
"""The counts in their order, each with the highest value that the network tells apart."""
TOPS = tuple(top for tops in INPUTS.values() for top in tops)


def _bits(count: int) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(number >> bit & 1 for bit in range(count)) for number in range(1 << count))


_FURTHEST = tuple(teeth.bit_length() for teeth in range(1 << tables.NO_TOOTH))
_SMALL_GEAR, _LARGE_GEAR = (
    tuple((*bits, sum(bits), _FURTHEST[teeth]) for teeth, bits in enumerate(_bits(spaces)))
    for spaces in (_SPACES[tables.PALENQUE], _SPACES[tables.CHICHEN_ITZA])
)
_OFFERED = _bits(tables.LAST_ACTION[tables.CHICHEN_ITZA])
_INCOMES = _bits(_INCOME_TILES)
_NO_PROPHECIES = (0, 0) * _FOOD_DAYS
_NOTHING_NEAR = (0,) * (tables.TILE_COUNT + tables.MONUMENT_COUNT + len(_DISTANCES) + 1)


def surroundings(board: Board) -> list[int]:
    """Encode what the mover cannot change in a turn, starting with the rivals' best heights.

    The last round is encoded as one day before a Food Day, so that the network still sees what a
    trade is good for.
    """
    row = [scores.highest_rival(board, 0, temple) for temple in range(tables.TEMPLE_COUNT)]
    days = 1 if is_last_round(board) else days_to_food(board)
    row.extend((board[layout.DAY], days, board[layout.FOOD_DAYS_HELD]))
    is_claimed = board[layout.IS_START_TAKEN] - board[layout.IS_ON_START]
    row.extend((_yet_to_move(board), board[layout.PLAYERS], board[layout.PILE], is_claimed))
    for at in range(layout.PLAYER, layout.MOST_SEATS * layout.PLAYER, layout.PLAYER):
        _add_rival(board, at, row)
    for gear in range(tables.GEAR_COUNT):
        row.append(board[layout.TAKEN + gear] >> (tables.TEETH[gear] - 1))
    row.append(board[layout.DREADS_HUNGER])
    _add_one_of(_TRIBES, customs.TRIBE[board[layout.FATE]], row)
    first = len(row)
    row += [0] * _PROPHECIES
    for ahead in range(_FOOD_DAYS):
        prophecy = _prophecy(board, ahead)
        if prophecy:
            row[first + prophecy] = _FOOD_DAYS - ahead
    _add_one_of(_QUICK_TILES, quick_tile(board, board[layout.DAY] + 1), row)
    return row


def _yet_to_move(board: Board) -> int:
    for later in range(1, board[layout.PLAYERS]):
        if board[layout.HAS_MARKER + later * layout.PLAYER]:
            return later - 1
    return board[layout.PLAYERS] - 1


def _add_rival(board: Board, at: int, row: list[int]) -> None:
    blocks = board[layout.WOOD + at] + board[layout.STONE + at] + board[layout.GOLD + at]
    row.extend((min(board[layout.CORN + at] // 3, _BYTE), min(blocks // 2, _BYTE)))
    in_hand = board[layout.IN_HAND + at] + board[layout.IS_ON_QUICK + at]
    row.extend((board[layout.SKULLS + at], board[layout.WORKERS + at], in_hand))
    row += board[layout.AGRICULTURE + at : layout.THEOLOGY + at + 1]
    for gear in range(tables.GEAR_COUNT):
        row.append(_FURTHEST[board[layout.ON_GEAR + gear + at]])


def _add_one_of(count: int, chosen: int, row: list[int]) -> None:
    """Append `count` flags, and raise the chosen one. Choosing 0 stands for none."""
    for number in range(count):
        row.append(1 if chosen and number == chosen else 0)


def _prophecy(board: Board, ahead: int) -> int:
    """Return the prophecy to be scored that many Food Days after the next, or 0 if none is."""
    food_day = board[layout.FOOD_DAYS_HELD] + ahead
    return board[layout.PROPHECY + food_day] if food_day < _FOOD_DAYS else 0


def counts(board: Board, around: list[int]) -> list[int]:
    """Return the whole row. `around` is what `surroundings` gave at the start of the turn."""
    row = around.copy()
    _add_goods(board, row)
    row.extend((board[layout.WORKERS], board[layout.IN_HAND] + board[layout.IS_ON_QUICK]))
    row += board[layout.IS_ON_START : layout.SHRINES + 1]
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
    row.extend(_INCOMES[board[layout.INCOMES]])
    _add_prophecies(board, row)
    _add_shopping(board, row)
    return row


def _add_goods(board: Board, row: list[int]) -> None:
    corn, owed = min(corn_with_pile(board), _BYTE), scores.corn_owed(board, 0)
    row.extend((corn, corn // 4, min(board[layout.WOOD], _BYTE), min(board[layout.STONE], _BYTE)))
    row.extend((min(board[layout.GOLD], _BYTE), min(shopping.blocks(board), _BYTE)))
    short = max(0, owed - corn)
    still_short = max(0, short - _harvest(board, days_to_food(board))) if short else 0
    row.extend((board[layout.SKULLS], owed, short, max(0, corn - owed), still_short))
    pilgrims = tables.MEMBERS[board[layout.ON_GEAR + tables.CHICHEN_ITZA]]
    row.extend((_next_offering(board), min(pilgrims, board[layout.SKULLS])))


def _harvest(board: Board, days: int) -> int:
    """Return the corn that the mover's workers on Palenque could bring in after `days`."""
    teeth, corn = board[layout.ON_GEAR + tables.PALENQUE] if days else 0, 0
    while teeth:
        field = min(tables.LOWEST_FREE[teeth - 1] + days, tables.LAST_ACTION[tables.PALENQUE])
        teeth &= teeth - 1
        while field > FISHING_SPACE and not can_reap(board, field):
            field -= 1
        corn += corn_yield(board, field)
    return corn


def _next_offering(board: Board) -> int:
    """Return the points for the best free space that a worker on Chichen Itza reaches today."""
    reach = _FURTHEST[board[layout.ON_GEAR + tables.CHICHEN_ITZA]]
    if reach:
        reach += THEOLOGY_SPACES_AHEAD[board[layout.THEOLOGY]]
        reach = min(reach, tables.LAST_ACTION[tables.CHICHEN_ITZA])
        while board[layout.OFFERED] >> reach & 1:
            reach -= 1
    return tables.OFFERING[reach][0]


def _add_prophecies(board: Board, row: list[int]) -> None:
    """Append how the mover stands in each prophecy. One that is scored today is already in hand."""
    first = len(row)
    row.extend(_NO_PROPHECIES)
    if not board[layout.PROPHECY + 1]:
        return
    counted = scores.prophecy_counts(board, 0, 0)
    for ahead in range(0 if days_to_food(board) else 1, _FOOD_DAYS):
        prophecy = _prophecy(board, ahead)
        if prophecy:
            rank, nearness = 1, 0
            for threshold in customs.THRESHOLDS[customs.under(board[layout.FATE], prophecy)]:
                if counted[prophecy] < threshold:
                    nearness = max(0, _NEAR_THRESHOLD + 1 + counted[prophecy] - threshold)
                    break
                rank += 1
            row[first + 2 * ahead], row[first + 2 * ahead + 1] = rank, nearness


def _add_shopping(board: Board, row: list[int]) -> None:
    """Append how nearly affordable each tile is, the monuments owned, and the best by distance."""
    first, lacking = len(row), tables.LACKING[tables.purse(board)]
    left_out = shopping.discount(board)
    row.extend(_NOTHING_NEAR)
    for tile in board[layout.ROW : layout.ROW + BUILDING_ROW]:
        if tile == layout.GAP:
            continue
        short = lacking[tile] - left_out
        if short <= 0:
            row[first + tile] = _NEAR_BUILDING
            row[-1] += 1
        else:
            row[first + tile] = _NEAR_BUILDING - short if short < _NEAR_BUILDING else 1
    counted, worth = scores.monument_counts(board, 0), tables.MONUMENT_VP[board[layout.PLAYERS]]
    owned, best = board[layout.MONUMENTS_OWNED], len(row) - 1 - len(_DISTANCES)
    monuments = board[layout.MONUMENTS_LEFT] | owned
    while monuments:
        number = tables.LOWEST_FREE[monuments - 1]
        monuments &= monuments - 1
        tile = tables.FIRST_MONUMENT + number
        if owned >> number & 1:
            row[first + tile + tables.MONUMENT_COUNT] = 1
            continue
        short, half = lacking[tile], worth[number][counted[number]] // 2
        row[first + tile] = _NEAR_MONUMENT - short if short < _NEAR_MONUMENT else 1
        place = len(_DISTANCES) - 1
        while place >= 0 and short <= _DISTANCES[place]:
            if half > row[best + place]:
                row[best + place] = half
            place -= 1
