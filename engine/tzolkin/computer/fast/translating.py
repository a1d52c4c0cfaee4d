"""From a state to a board, and from a move back to a step."""

from collections.abc import Iterable

from engine.tzolkin.computer.fast import board as b
from engine.tzolkin.computer.fast.board import Board, Move
from engine.tzolkin.computer.fast.tables import FIRST_MONUMENT, KIND, TILES
from engine.tzolkin.model import questions
from engine.tzolkin.model.components import BOTTOM_STEP, GEARS, MONUMENTS, TEMPLES, TRACKS
from engine.tzolkin.model.payments import pay_step
from engine.tzolkin.model.pieces import BLOCKS, Goods, Space
from engine.tzolkin.model.state import Position, State, numbers_held
from engine.tzolkin.rounds import food_day


def _set(members: Iterable[int]) -> int:
    return sum(1 << it for it in members)


def _monuments(tiles: Iterable[str]) -> int:
    return _set(TILES.index(it) - FIRST_MONUMENT for it in tiles if it in MONUMENTS)


def _stack(tiles: Iterable[str | None], room: int) -> list[int]:
    numbers = [TILES.index(it) if it else b.GAP for it in tiles]
    return numbers + [b.GAP] * (room - len(numbers))


def board_of(state: State) -> Board:
    """Of a base game, once everybody has kept their wealth tiles."""
    position, stacks = state.position, (*state.secrets.stacks, ())
    assert not position.expansion
    players = len(position.players)
    board = [
        *(players, position.day, position.food_days, position.pile),
        *(position.placed, position.picked, int(position.start_space is not None)),
        _monuments(position.monuments),
        sum(_monuments(it.built).bit_count() for it in position.players),
        *(_set(position.offered), position.bank_skulls),
        *[it.open_corn for it in position.jungle],
        *[it.wood for it in position.jungle],
        *[_set(n for n, it in enumerate(teeth) if it is not None) for teeth in position.gears],
        *_stack(position.buildings, b.STACK - b.ROW),
        *_stack(stacks[position.age - 1], b.STACK_ROOM),
        *_stack(stacks[position.age], b.STACK_ROOM),
    ]
    for later in range(players):
        board += _player(position, (position.seat + later) % players)
    return board + [0] * (b.SIZE - len(board)) + [_asked(it) for it in position.pending[::-1]]


def _player(position: Position, seat: int) -> list[int]:
    it = position.players[seat]
    farm, kinds = food_day.farms(it), [KIND[TILES.index(tile)] for tile in it.built]
    return [
        *(seat, int(position.first == seat), it.vp, it.corn, it.wood, it.stone, it.gold, it.skulls),
        *(it.workers, position.in_hand(seat), int(position.start_space == seat), int(it.light)),
        *(it.corn_tiles, it.wood_tiles, farm.workers, farm.discount, *it.tech),
        *[step - BOTTOM_STEP for step in it.temples],
        *map(kinds.count, range(b.FARMS, b.SHRINES + 1)),
        _monuments(it.built),
        *[_set(numbers_held(teeth, seat)) for teeth in position.gears],
    ]


_PLAIN_QUESTIONS: dict[questions.Pending, int] = {
    questions.ChooseTrack(): b.TRACK,
    questions.ChooseTrack(optional=True): b.SECOND_TRACK,
    questions.ChooseTrack(free=True): b.FREE_TRACK,
    questions.ChooseBuilding(): b.BUILDING,
    questions.ChooseBuilding(in_corn=True): b.BUILDING_IN_CORN,
    questions.ChooseBuilding(optional=True): b.SECOND_BUILDING + b.ABOUT,
    questions.ChooseBuilding(optional=True, architecture=False): b.SECOND_BUILDING,
    questions.ChooseConstruction(): b.CONSTRUCTION,
    questions.PayForTwoTemples(): b.PAY_FOR_TWO_TEMPLES,
    questions.ChooseTemple(): b.TEMPLE,
    questions.ChooseTemple(then_another=True): b.FIRST_TEMPLE,
    questions.Trade(): b.TRADE,
    questions.ChooseAction(): b.ACTION,
    questions.ChooseAction(optional=True): b.GRANTED_ACTION,
    questions.TakeBlock(): b.BLOCK,
    questions.Devotion(): b.DEVOTION,
    questions.ChooseDays(): b.DAYS,
}


def _asked(question: questions.Pending) -> int:
    match question:
        case questions.Harvest(field):
            return b.HARVEST + b.ABOUT * field
        case questions.PayForAdvance(track):
            return b.PAY_FOR_ADVANCE + b.ABOUT * track
        case questions.PayForBuilding(tile, architecture):
            asked = b.PAY_AS_ARCHITECT if architecture else b.PAY_IN_FULL
            return asked + b.ABOUT * TILES.index(tile)
        case questions.ChooseTemple(other_than=temple) if temple is not None:
            return b.OTHER_TEMPLE + b.ABOUT * temple
        case questions.PayForDevotion(temple):
            return b.PAY_FOR_DEVOTION + b.ABOUT * temple
    return _PLAIN_QUESTIONS[question]


_TEMPLES = [it.word for it in TEMPLES]
_STEPS = {
    b.PLACE: [f"place {it}" for it in (*[gear.letter for gear in GEARS], "S")],
    b.BEG: [f"beg {it}" for it in _TEMPLES],
    b.END: ["end"],
    b.REAP: ["harvest corn"],
    b.FELL: ["harvest wood"],
    b.BURN: [f"burn {it}" for it in _TEMPLES],
    b.STUDY: [f"tech {it.word}" for it in TRACKS],
    b.RAISE: [f"monument {it}" for it in TILES],
    b.CLIMB: [f"climb {it}" for it in _TEMPLES],
    b.BUY: [f"buy {it}" for it in BLOCKS],
    b.SELL: [f"sell {it}" for it in BLOCKS],
    b.TAKE: [f"take {it}" for it in BLOCKS],
    b.DONE: ["done"],
}


def step_of(move: Move) -> str:
    verb, first, second, third = move
    match verb:
        case b.PICK:
            gear = GEARS[first]
            return f"pick {Space(gear, second)} {Space(gear, third) if third else 'none'}"
        case b.DO:
            return f"do {Space(GEARS[first], second)}"
        case b.PAY:
            return pay_step(Goods(0, first, second, third))
        case b.BUILD:
            return f"build {TILES[first]} plain" if second else f"build {TILES[first]}"
        case b.ADVANCE:
            return f"advance {first}"
    return _STEPS[verb][first]
