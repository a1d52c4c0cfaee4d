"""From a state to a board, and from a move back to a step."""

from collections.abc import Iterable

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast.board import Board, Move
from engine.tzolkin.computer.fast.tables import FIRST_MONUMENT, KIND, TILES
from engine.tzolkin.model import questions
from engine.tzolkin.model.components import BOTTOM_STEP, GEARS, MONUMENTS, TEMPLES, TRACKS
from engine.tzolkin.model.payments import pay_step
from engine.tzolkin.model.pieces import BLOCKS, Goods, Space
from engine.tzolkin.model.state import Position, State, numbers_held
from engine.tzolkin.rounds import food_day


def _set(members: Iterable[int]) -> int:
    return sum(1 << member for member in members)


def _monuments(tiles: Iterable[str]) -> int:
    return _set(TILES.index(tile) - FIRST_MONUMENT for tile in tiles if tile in MONUMENTS)


def _stack(tiles: Iterable[str | None], room: int) -> list[int]:
    numbers = [TILES.index(tile) if tile else layout.GAP for tile in tiles]
    return numbers + [layout.GAP] * (room - len(numbers))


def board_of(state: State) -> Board:
    """Convert a state to a board. It must be a base game, with all wealth tiles chosen."""
    position, stacks = state.position, (*state.secrets.stacks, ())
    assert not position.expansion
    players = len(position.players)
    board = [
        *(players, position.day, position.food_days, position.pile),
        *(position.placed, position.picked, int(position.start_space is not None)),
        _monuments(position.monuments),
        sum(_monuments(player.built).bit_count() for player in position.players),
        *(_set(position.offered), position.bank_skulls),
        *[fields.open_corn for fields in position.jungle],
        *[fields.wood for fields in position.jungle],
        *[
            _set(tooth for tooth, owner in enumerate(teeth) if owner is not None)
            for teeth in position.gears
        ],
        *_stack(position.buildings, layout.STACK - layout.ROW),
        *_stack(stacks[position.age - 1], layout.STACK_ROOM),
        *_stack(stacks[position.age], layout.STACK_ROOM),
    ]
    for later in range(players):
        board += _player(position, (position.seat + later) % players)
    return (
        board
        + [0] * (layout.SIZE - len(board))
        + [_asked(question) for question in position.pending[::-1]]
    )


def _player(position: Position, seat: int) -> list[int]:
    player = position.players[seat]
    farm, kinds = food_day.farms(player), [KIND[TILES.index(tile)] for tile in player.built]
    return [
        *(
            seat,
            int(position.first == seat),
            player.vp,
            player.corn,
            player.wood,
            player.stone,
            player.gold,
            player.skulls,
        ),
        *(
            player.workers,
            position.in_hand(seat),
            int(position.start_space == seat),
            int(player.light),
        ),
        *(player.corn_tiles, player.wood_tiles, farm.workers, farm.discount, *player.tech),
        *[step - BOTTOM_STEP for step in player.temples],
        *map(kinds.count, range(layout.FARMS, layout.SHRINES + 1)),
        _monuments(player.built),
        *[_set(numbers_held(teeth, seat)) for teeth in position.gears],
    ]


_PLAIN_QUESTIONS: dict[questions.Pending, int] = {
    questions.ChooseTrack(): layout.TRACK,
    questions.ChooseTrack(optional=True): layout.SECOND_TRACK,
    questions.ChooseTrack(free=True): layout.FREE_TRACK,
    questions.ChooseBuilding(): layout.BUILDING,
    questions.ChooseBuilding(in_corn=True): layout.BUILDING_IN_CORN,
    questions.ChooseBuilding(optional=True): layout.SECOND_BUILDING + layout.ABOUT,
    questions.ChooseBuilding(optional=True, architecture=False): layout.SECOND_BUILDING,
    questions.ChooseConstruction(): layout.CONSTRUCTION,
    questions.PayForTwoTemples(): layout.PAY_FOR_TWO_TEMPLES,
    questions.ChooseTemple(): layout.TEMPLE,
    questions.ChooseTemple(then_another=True): layout.FIRST_TEMPLE,
    questions.Trade(): layout.TRADE,
    questions.ChooseAction(): layout.ACTION,
    questions.ChooseAction(optional=True): layout.GRANTED_ACTION,
    questions.TakeBlock(): layout.BLOCK,
    questions.Devotion(): layout.DEVOTION,
    questions.ChooseDays(): layout.DAYS,
}


def _asked(question: questions.Pending) -> int:
    match question:
        case questions.Harvest(field):
            return layout.HARVEST + layout.ABOUT * field
        case questions.PayForAdvance(track):
            return layout.PAY_FOR_ADVANCE + layout.ABOUT * track
        case questions.PayForBuilding(tile, architecture):
            asked = layout.PAY_AS_ARCHITECT if architecture else layout.PAY_IN_FULL
            return asked + layout.ABOUT * TILES.index(tile)
        case questions.ChooseTemple(other_than=temple) if temple is not None:
            return layout.OTHER_TEMPLE + layout.ABOUT * temple
        case questions.PayForDevotion(temple):
            return layout.PAY_FOR_DEVOTION + layout.ABOUT * temple
    return _PLAIN_QUESTIONS[question]


_TEMPLES = [temple.word for temple in TEMPLES]
_STEPS = {
    layout.PLACE: [f"place {letter}" for letter in (*[gear.letter for gear in GEARS], "S")],
    layout.BEG: [f"beg {temple}" for temple in _TEMPLES],
    layout.END: ["end"],
    layout.REAP: ["harvest corn"],
    layout.FELL: ["harvest wood"],
    layout.BURN: [f"burn {temple}" for temple in _TEMPLES],
    layout.STUDY: [f"tech {track.word}" for track in TRACKS],
    layout.RAISE: [f"monument {tile}" for tile in TILES],
    layout.CLIMB: [f"climb {temple}" for temple in _TEMPLES],
    layout.BUY: [f"buy {block}" for block in BLOCKS],
    layout.SELL: [f"sell {block}" for block in BLOCKS],
    layout.TAKE: [f"take {block}" for block in BLOCKS],
    layout.DONE: ["done"],
}


def step_of(move: Move) -> str:
    verb, first, second, third = move
    match verb:
        case layout.PICK:
            gear = GEARS[first]
            return f"pick {Space(gear, second)} {Space(gear, third) if third else 'none'}"
        case layout.DO:
            return f"do {Space(GEARS[first], second)}"
        case layout.PAY:
            return pay_step(Goods(0, first, second, third))
        case layout.BUILD:
            return f"build {TILES[first]} plain" if second else f"build {TILES[first]}"
        case layout.ADVANCE:
            return f"advance {first}"
    return _STEPS[verb][first]
