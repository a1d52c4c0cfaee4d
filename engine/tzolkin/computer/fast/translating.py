"""From a state to a board, and from a move back to a step."""

from collections.abc import Iterable
from functools import cache

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast import customs
from engine.tzolkin.computer.fast.board import Board, Move
from engine.tzolkin.computer.fast.tables import FIRST_MONUMENT, INCOME_TILE, KIND, TILE_COUNT, TILES
from engine.tzolkin.expansion.components import PAIRED_GEARS
from engine.tzolkin.expansion.editions import Edition
from engine.tzolkin.gears.buildings import owned
from engine.tzolkin.model import questions
from engine.tzolkin.model.components import (
    BOTTOM_STEP,
    FOOD_DAYS,
    GEARS,
    MONUMENTS,
    TEMPLES,
    TRACKS,
)
from engine.tzolkin.model.payments import pay_step
from engine.tzolkin.model.pieces import BLOCKS, Goods, Space
from engine.tzolkin.model.state import DUMMY, Position, State, numbers_held
from engine.tzolkin.rounds import food_day

_FATES = {fate: number for number, fate in enumerate(customs.FATES)}


@cache
def _number(edition: Edition, tile: str) -> int:
    return TILES.index(edition.constructions[tile])


def _set(members: Iterable[int]) -> int:
    return sum(1 << member for member in members)


def _digits(numbers: Iterable[int]) -> int:
    return sum(number * layout.DIGIT**place for place, number in enumerate(numbers))


def _monuments(edition: Edition, tiles: Iterable[str]) -> int:
    return _set(_number(edition, tile) - FIRST_MONUMENT for tile in tiles if tile in MONUMENTS)


def _by_gear(spaces: Iterable[Space]) -> list[int]:
    return [_set(space.number for space in spaces if space.gear == gear) for gear in GEARS]


def board_of(state: State) -> Board:
    """Convert a state to a board. Everyone must have chosen their wealth tiles."""
    position, players = state.position, len(state.position.players)
    board = _table(state) + _modules(state) + _turn(position)
    for later in range(players):
        board += _player(position, (position.seat + later) % players)
    board += [0] * (layout.SIZE - len(board))
    return board + [_asked(position.edition, question) for question in position.pending[::-1]]


def _table(state: State) -> list[int]:
    position, stacks, edition = state.position, (*state.secrets.stacks, ()), state.position.edition

    def stack(tiles: Iterable[str | None], room: int) -> list[int]:
        numbers = [_number(edition, tile) if tile else layout.GAP for tile in tiles]
        return numbers + [layout.GAP] * (room - len(numbers))

    return [
        len(position.players),
        position.day,
        position.food_days,
        position.pile,
        int(position.start_space is not None),
        _monuments(edition, position.monuments),
        sum(_monuments(edition, player.built).bit_count() for player in position.players),
        _set(position.offered),
        position.bank_skulls,
        *[fields.open_corn for fields in position.jungle],
        *[fields.wood for fields in position.jungle],
        *[
            _set(tooth for tooth, owner in enumerate(teeth) if owner is not None)
            for teeth in position.gears
        ],
        *stack(position.buildings, layout.STACK - layout.ROW),
        *stack(stacks[position.age - 1], layout.STACK_ROOM),
        *stack(stacks[position.age], layout.STACK_ROOM),
    ]


def _modules(state: State) -> list[int]:
    position, modules = state.position, state.position.modules
    prophecies = map(position.prophecy_on, range(len(FOOD_DAYS) + 1))
    quick_tiles = modules.quick_tiles + state.secrets.hidden.quick_tiles
    return [
        int(bool(position.expansion)),
        sum(tile.cost.skulls for player in position.players for tile in owned(player)),
        *map(customs.PROPHECY_NAMES.index, prophecies),
        _digits(map(customs.QUICK_NAMES.index, quick_tiles)),
        modules.quick_spaces.count(DUMMY),
        len(modules.quick_spaces),
    ]


def _turn(position: Position) -> list[int]:
    modules = position.modules
    return [
        position.placed,
        position.picked,
        modules.tribe_uses,
        int(modules.is_done_moving),
        max((space.number for space in modules.taken), default=0),
        *_by_gear(modules.taken),
        *_by_gear([modules.skipped] if modules.skipped else []),
        0,  # WAITING
    ]


def _player(position: Position, seat: int) -> list[int]:
    player, edition = position.players[seat], position.edition
    farm, tiles = food_day.farms(player), [_number(edition, tile) for tile in player.built]
    kinds = [KIND[tile] for tile in tiles]
    return [
        seat,
        _FATES[player.fate],
        0,  # DREADS_HUNGER
        int(position.first == seat),
        int(seat in position.modules.quick_spaces),
        _set(INCOME_TILE.index(tile) for tile in tiles if tile in INCOME_TILE),
        player.vp,
        *(player.corn, player.wood, player.stone, player.gold, player.skulls),
        player.workers,
        position.in_hand(seat),
        int(position.start_space == seat),
        int(player.light),
        *(player.corn_tiles, player.wood_tiles),
        *(farm.workers, farm.discount),
        *player.tech,
        *[step - BOTTOM_STEP for step in player.temples],
        *map(kinds.count, range(layout.FARMS, layout.SHRINES + 1)),
        _monuments(edition, player.built),
        *[_set(numbers_held(teeth, seat)) for teeth in position.gears],
    ]


_PLAIN_QUESTIONS: dict[questions.Pending, int] = {
    questions.ChooseTrack(): layout.TRACK,
    questions.ChooseTrack(optional=True): layout.SECOND_TRACK,
    questions.ChooseTrack(free=True): layout.FREE_TRACK,
    questions.ChooseBuilding(in_corn=True): layout.BUILDING_IN_CORN,
    questions.ChooseConstruction(): layout.CONSTRUCTION,
    questions.ChooseMonument(): layout.MONUMENT,
    questions.PayForTwoTemples(): layout.PAY_FOR_TWO_TEMPLES,
    questions.ChooseTemple(): layout.TEMPLE,
    questions.ChooseTemple(then_another=True): layout.FIRST_TEMPLE,
    questions.Trade(): layout.TRADE,
    questions.ChooseAction(): layout.ACTION,
    questions.ChooseAction(optional=True): layout.GRANTED_ACTION,
    questions.TakeBlock(): layout.BLOCK,
    questions.Devotion(): layout.DEVOTION,
    questions.ChooseBonus(): layout.BONUS,
    questions.LowerTrack(): layout.LOWER_TRACK,
    questions.ChooseDays(): layout.DAYS,
    questions.StepDown(): layout.STEP_DOWN,
    questions.FeedingDue(): layout.FEEDING_DUE,
    questions.CalendarDue(): layout.CALENDAR_DUE,
}


def _asked(edition: Edition, question: questions.Pending) -> int:
    match question:
        case questions.Harvest(about):
            asked = layout.HARVEST
        case questions.PayForAdvance(about):
            asked = layout.PAY_FOR_ADVANCE
        case questions.ChooseBuilding(optional, architecture, in_corn=False):
            asked = layout.SECOND_BUILDING if optional else layout.BUILDING
            about = int(architecture)
        case questions.PayForBuilding(tile, architecture, over):
            asked = layout.PAY_AS_ARCHITECT if architecture else layout.PAY_IN_FULL
            about = _number(edition, tile)
            if over:
                about += TILE_COUNT * (INCOME_TILE.index(_number(edition, over)) + 1)
        case questions.ChooseTemple(other_than=temple) if temple is not None:
            asked, about = layout.OTHER_TEMPLE, temple
        case questions.PayForDevotion(about):
            asked = layout.PAY_FOR_DEVOTION
        case questions.Toll(seat=seat):
            asked = layout.TOLL if seat is None else layout.FOOD_DAY_TOLL
            about = _tolled(question) + layout.TOLLED * (seat or 0)
        case questions.AdvanceDue(about):
            asked = layout.ADVANCE_DUE
        case questions.ProphecyDue(unfed):
            asked, about = layout.PROPHECY_DUE, _digits(unfed)
        case _:
            return _PLAIN_QUESTIONS[question]
    return asked + layout.ABOUT * about


def _tolled(toll: questions.Toll) -> int:
    if toll.goods:
        [(kind, _)] = toll.goods.items()
        return Goods.__struct_fields__.index(kind)
    if toll.temple is not None:
        return layout.TOLL_ON_TEMPLE + toll.temple
    assert toll.track is not None
    return layout.TOLL_ON_TRACK + toll.track


_TEMPLES, _TRACKS = [temple.word for temple in TEMPLES], [track.word for track in TRACKS]
_STEPS = {
    layout.BEG: [f"beg {temple}" for temple in _TEMPLES],
    layout.QUICK: ["quick"],
    layout.END: ["end"],
    layout.REAP: ["harvest corn"],
    layout.FELL: ["harvest wood"],
    layout.BURN: [f"burn {temple}" for temple in _TEMPLES],
    layout.STUDY: [f"tech {track}" for track in _TRACKS],
    layout.CLIMB: [f"climb {temple}" for temple in _TEMPLES],
    layout.BUY: [f"buy {block}" for block in BLOCKS],
    layout.SELL: [f"sell {block}" for block in BLOCKS],
    layout.TAKE: [f"take {block}" for block in BLOCKS],
    layout.DONE: ["done"],
    layout.ACCEPT: ["accept"],
    layout.DECLINE: ["decline"],
    layout.ANGER: [f"anger {temple}" for temple in _TEMPLES],
    layout.TAKE_BONUS: [f"bonus {track}" for track in _TRACKS],
    layout.LOWER: [f"lower {track}" for track in _TRACKS],
}
_LETTERS = [*[gear.letter for gear in GEARS], "S", "Q"]


@cache
def step_of(move: Move) -> str:
    verb, first, second, third = move
    match verb:
        case layout.PLACE:
            step = f"place {_LETTERS[first]}"
            return f"{step} skip" if third == layout.SKIPPING else step
        case layout.PICK | layout.PICK_ACROSS | layout.PICK_HIGHER:
            gear = GEARS[first]
            worked = PAIRED_GEARS[gear] if verb == layout.PICK_ACROSS else gear
            step = f"pick {Space(gear, second)} {Space(worked, third) if third else 'none'}"
            return f"{step} up" if verb == layout.PICK_HIGHER else step
        case layout.DO:
            return f"do {Space(GEARS[first], second)}"
        case layout.PAY:
            return pay_step(Goods(0, first, second, third))
        case layout.BUILD | layout.RAISE:
            over, tile = divmod(first, TILE_COUNT)
            step = f"{'build' if verb == layout.BUILD else 'monument'} {TILES[tile].id}"
            if second:
                step += " plain"
            return f"{step} over {TILES[INCOME_TILE[over - 1]].id}" if over else step
        case layout.ADVANCE:
            return f"advance {first}"
    return _STEPS[verb][first]
