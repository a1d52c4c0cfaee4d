"""Why a step is not allowed, in words for the player. Legality itself is decided elsewhere."""

from engine.tzolkin import actions, buildings, picking, placing, technology
from engine.tzolkin.answers import answers
from engine.tzolkin.components import (
    BEGGAR_CORN,
    BUILDINGS,
    GEARS,
    MARKET,
    MONUMENTS,
    SPACES,
    TEMPLES,
    TRACKS,
    WEALTH_KEPT,
)
from engine.tzolkin.pieces import BLOCKS, Goods, Space
from engine.tzolkin.questions import (
    ChooseAction,
    ChooseBuilding,
    ChooseConstruction,
    ChooseTemple,
    ChooseTrack,
    Harvest,
    Trade,
)
from engine.tzolkin.state import Position, View
from engine.tzolkin.wording.terms import amounts, readable
from engine.vocabulary import counted, either

_GEAR_LETTERS = {gear.letter: gear for gear in GEARS}
_TEMPLE_WORDS = {temple.word: temple for temple in TEMPLES}
_TRACK_WORDS = {track.word: track for track in TRACKS}
_MOST_EXAMPLES = 6


def why_not(view: View, step: str) -> str:
    position = view.position
    if position.over:
        return "The game is over."
    if position.choosing:
        if view.seat in position.choosing:
            return f"First keep {WEALTH_KEPT} of your own wealth tiles, as in `keep A C`."
        return "You have chosen your wealth. Play starts when everyone has."
    if view.seat != position.seat:
        return "It is not your turn."
    if position.pending:
        return _why_not_answer(position, step.split()) or _expected(position)
    return _why_not_move(position, step.split()) or (
        "Nothing asks for that now. Place or pick up workers, then end your turn."
    )


def _expected(position: Position) -> str:
    legal = [f"`{readable(step)}`" for step in answers(position)]
    examples = legal if len(legal) <= _MOST_EXAMPLES else [*legal[:_MOST_EXAMPLES], "another"]
    return f"The open question needs {either(examples)}."


def _why_not_move(position: Position, words: list[str]) -> str | None:
    match words:
        case ["end"]:
            return "You cannot pass. Place or pick up at least one worker first."
        case ["beg", temple] if temple in _TEMPLE_WORDS:
            if position.placed or position.picked:
                return "You can beg only before moving a worker."
            if position.player.corn >= BEGGAR_CORN:
                corn = position.player.corn
                return f"You can beg only with less than {BEGGAR_CORN} corn, and you have {corn}."
            return _at_bottom(temple)
        case ["place", letter] if letter in _GEAR_LETTERS or letter == "S":
            return _why_not_place(position, letter)
        case ["pick", space, action] if space in SPACES:
            return _why_not_pick(position, space, action)
    return None


def _at_bottom(temple: str) -> str:
    return f"You are at the bottom of {_TEMPLE_WORDS[temple].title}, so you cannot step down there."


def _too_dear(position: Position, price: Goods) -> str:
    held = Goods(**{kind: getattr(position.player, kind) for kind, _ in price.items()})
    if price == Goods(corn=price.corn):
        return f"That costs {price.corn} corn and you have {held.corn}."
    return f"That costs {amounts(price)} and you have {amounts(held) or 'none of it'}."


def _why_not_place(position: Position, letter: str) -> str:
    if position.picked:
        return "You have picked up this turn, so you cannot place as well."
    if not position.in_hand(position.seat):
        return "You have no worker in hand."
    gear = _GEAR_LETTERS.get(letter)
    for space, price in placing.prices(position).items():
        if (space.gear if space else None) == gear:
            return _too_dear(position, Goods(corn=price))
    return "The start space is taken." if gear is None else f"{gear.title} is full."


def no_worker(position: Position, space: Space) -> str:
    yours = ", ".join(worker.title for worker in position.workers_of(position.seat))
    hint = f"Yours are on {yours}." if yours else "You have none on the gears."
    return f"You have no worker on {space.title}. {hint}"


def _why_not_pick(position: Position, where: str, what: str) -> str | None:
    space = SPACES[where]
    if position.placed:
        return "You have placed this turn, so you cannot pick up as well."
    if space not in position.workers_of(position.seat):
        return no_worker(position, space)
    action, fees = SPACES.get(what), picking.fees(position.player, space)
    if action is None:
        return None
    if action not in fees:
        reach = either([*map(str, fees), "none"])
        return f"A worker on {space.title} cannot do {action.title}. Its choices are {reach}."
    return f"You cannot do {action.title}: {actions.obstacle(position, action, fees[action])}."


def _why_not_answer(position: Position, words: list[str]) -> str | None:
    player = position.player
    match position.pending[0], words:
        case Harvest(field), ["harvest", "corn"]:
            return f"The corn at Palenque {field} is under jungle. Take the wood, or burn it."
        case Harvest(field), ["harvest", "wood"] | ["burn", _] if not position.fields(field).wood:
            return f"There is no wood at Palenque {field}."
        case Harvest(), ["burn", temple] if temple in _TEMPLE_WORDS:
            return _at_bottom(temple)
        case ChooseTrack(), ["tech", track] if track in _TRACK_WORDS:
            price = technology.price(player, _TRACK_WORDS[track])
            return f"That costs {counted(price, 'block')} and you have {player.blocks}."
        case ChooseTemple(), ["climb", temple] if temple in _TEMPLE_WORDS:
            return "The two steps must be in different temples."
        case Trade(), ["buy", block] if block in BLOCKS:
            return _too_dear(position, Goods(corn=MARKET[block]))
        case Trade(), ["sell", block] if block in BLOCKS:
            return f"You have no more {block} to sell."
        case ChooseAction() as question, ["do", what] if SPACES.get(what) in actions.BORROWABLE:
            obstacle = actions.obstacle(position, SPACES[what], actions.borrowing_fee(question))
            return f"You cannot do {SPACES[what].title}: {obstacle}."
        case ChooseConstruction(), ["monument", tile] if tile in MONUMENTS:
            if tile not in position.monuments:
                return f"{MONUMENTS[tile].name} is not on offer."
            return _too_dear(position, MONUMENTS[tile].cost)
        case ChooseBuilding() | ChooseConstruction(), ["build", tile, *plain] if tile in BUILDINGS:
            return _why_not_build(position, tile, bool(plain))
    return None


def _why_not_build(position: Position, tile: str, plain: bool) -> str:
    question = position.pending[0]
    if tile not in position.buildings:
        return f"{BUILDINGS[tile].name} is not on offer."
    if plain and not any(step.endswith(" plain") for step in answers(position)):
        return (
            "`plain` saves Architecture for a second building at Tikal 4, and is not open to you."
        )
    if isinstance(question, ChooseBuilding) and question.in_corn:
        return _too_dear(position, Goods(corn=buildings.corn_price(position.player, tile)))
    return _too_dear(position, BUILDINGS[tile].cost)
