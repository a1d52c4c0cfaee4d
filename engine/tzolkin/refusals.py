"""Why a step is not allowed, in words for the player. Legality itself is decided elsewhere."""

from engine.language import mark, tr, trn
from engine.matching.vocabulary import some_of
from engine.phrasing import commas, either
from engine.tzolkin.answers import answers
from engine.tzolkin.expansion import quick
from engine.tzolkin.gears import actions, buildings, technology
from engine.tzolkin.model.components import GEARS, MONUMENTS
from engine.tzolkin.model.pieces import GOODS_NAMES, Gear, Goods, Space, Temple, Track
from engine.tzolkin.model.questions import (
    ChooseAction,
    ChooseBuilding,
    ChooseConstruction,
    ChooseMonument,
    ChooseTemple,
    ChooseTrack,
    Harvest,
    Trade,
)
from engine.tzolkin.model.state import Position, View
from engine.tzolkin.setup import wealth_kept
from engine.tzolkin.steps import Step, parse
from engine.tzolkin.turns import picking, placing
from engine.tzolkin.wording.glossary import tribes
from engine.tzolkin.wording.glossary.terms import HAND_LETTERS, TILE_NAMES, amounts, readable

_GEAR_LETTERS = {gear.letter: gear for gear in GEARS}
_MOST_EXAMPLES = 6
_USED = mark("You have already used your tribe for that this turn.")


def why_not(view: View, step: str) -> str:
    position = view.position
    if position.over:
        return tr("The game is over.")
    if position.choosing:
        if view.seat in position.choosing:
            if view.tribes:
                return tr("First choose your tribe. {how_to_keep}", how_to_keep=how_to_keep(view))
            return tr(
                "First keep {number} of your own wealth tiles, as in `keep A C`.",
                number=wealth_kept(""),
            )
        return tr("You have chosen your wealth. Play starts when everyone has.")
    if view.seat != position.seat:
        return tr("It is not your turn.")
    if position.pending:
        return _why_not_answer(position, parse(step)) or _expected(position)
    return _why_not_move(position, parse(step)) or (
        tr("Nothing asks for that now. Place or pick up workers, then end your turn.")
    )


def how_to_keep(view: View) -> str:
    if not view.tribes:
        return tr(
            "Name {number} of your tiles by their letters, as in `keep A C`.",
            number=wealth_kept(""),
        )
    examples = [
        f"`keep {tribes.NAMES[tribe]} {' '.join(HAND_LETTERS[: wealth_kept(tribe)])}`"
        for tribe in view.tribes
    ]
    return tr(
        "Name a tribe, and tiles by their letters, as in {examples}.", examples=either(examples)
    )


def _expected(position: Position) -> str:
    legal = [f"`{readable(step)}`" for step in answers(position)]
    return tr("The open question needs {examples}.", examples=some_of(legal, _MOST_EXAMPLES))


def _why_not_move(position: Position, step: Step) -> str | None:
    match step:
        case Step("end") if quick.is_owed(position):
            return tr("First do your quick action, with `quick`.")
        case Step("end"):
            return tr("You cannot pass. Place or pick up at least one worker first.")
        case Step("beg", temple=Temple() as temple):
            if position.placed or position.picked:
                return tr("You can beg only before moving a worker.")
            corn, limit = position.player.corn, position.player.customs.beggar_corn()
            if corn >= limit:
                return tr(
                    "You can beg only with less than {limit} corn, and you have {corn}.",
                    limit=limit,
                    corn=corn,
                )
            return _at_bottom(temple)
        case Step("place", letter=letter) if letter in (*_GEAR_LETTERS, "S", "Q"):
            return _why_not_place(position, letter, step.skips)
        case Step("pick", worker=Space() as space):
            return _why_not_pick(position, space, step.action, step.goes_up)
        case Step("sell", blocks=[block]) if block in position.player.customs.sale_prices():
            return (
                tr("You have no {block} to sell.", block=GOODS_NAMES[block])
                if position.may_use_tribe
                else tr(_USED)
            )
        case Step("quick") if position.seat in position.modules.quick_spaces:
            return tr("You have done your quick action.")
    return None


def _at_bottom(temple: Temple) -> str:
    return tr(
        "You are at the bottom of {title}, so you cannot step down there.", title=temple.title
    )


def _too_dear(position: Position, price: Goods) -> str:
    held = Goods(**{kind: getattr(position.player, kind) for kind, _ in price.items()})
    if price == Goods(corn=price.corn):
        return tr("That costs {corn} corn and you have {held}.", corn=price.corn, held=held.corn)
    if not held:
        return tr("That costs {price} and you have none of it.", price=amounts(price))
    return tr("That costs {price} and you have {held}.", price=amounts(price), held=amounts(held))


def _why_not_place(position: Position, letter: str, skips: bool) -> str:
    if position.picked:
        return tr("You have picked up this turn, so you cannot place as well.")
    if not position.in_hand(position.seat):
        return tr("You have no worker in hand.")
    if position.modules.is_done_moving:
        return tr("You can place no more workers this turn.")
    gear = _GEAR_LETTERS.get(letter)
    if letter == "Q":
        return _why_not_quick(position)
    if skips:
        return _why_not_skip(position, gear)
    for space, price in placing.prices(position).items():
        if (space.gear if space else None) == gear:
            return _too_dear(position, Goods(corn=price))
    return (
        tr("The start space is taken.")
        if gear is None
        else tr("{title} is full.", title=gear.title)
    )


def _why_not_quick(position: Position) -> str:
    if not position.quick_tile:
        return tr("No quick tile is face up.")
    if position.seat in position.modules.quick_spaces:
        return tr("You may put only one worker on the quick spaces.")
    if not quick.has_room(position):
        return tr("The quick spaces are taken.")
    if (price := placing.quick_price(position)) > position.player.corn:
        return _too_dear(position, Goods(corn=price))
    return tr(
        "You cannot take a quick space: {obstacle}.", obstacle=quick.obstacle(position, price)
    )


def _why_not_skip(position: Position, gear: Gear | None) -> str:
    if not position.player.customs.may_skip():
        return tr("Only {name} may skip a space.", name=tribes.NAMES["vacub_caquix"])
    for space, price in placing.prices_after_skipping(position).items():
        if space.gear == gear:
            return _too_dear(position, Goods(corn=price))
    return tr("There is no free space above the lowest.") if position.may_use_tribe else tr(_USED)


def no_worker(position: Position, space: Space) -> str:
    yours = commas(worker.title for worker in position.workers_of(position.seat))
    hint = tr("Yours are on {yours}.", yours=yours) if yours else tr("You have none on the gears.")
    return tr("You have no worker on {title}. {hint}", title=space.title, hint=hint)


def _why_not_pick(
    position: Position, space: Space, action: Space | None, goes_up: bool
) -> str | None:
    if position.placed and space not in picking.workers(position):
        if not position.player.customs.picks_after_placing(position.player.workers):
            return tr("You have placed this turn, so you cannot pick up as well.")
        return tr("You cannot pick that up now. {gift}", gift=_gift(position))
    if space not in position.workers_of(position.seat):
        return no_worker(position, space)
    fees = picking.fees(position.player, space)
    if action is None:
        return None
    above = picking.fees_going_up(position, space)
    if goes_up and action not in above:
        if position.player.customs.step_up_fee() is None:
            return tr("Only {name} may go a space up.", name=tribes.NAMES["ahau_chamahez"])
        return (
            tr("Going up does not help with that action.") if position.may_use_tribe else tr(_USED)
        )
    if action in above and action not in fees and not goes_up:
        return tr(
            "To pay for going a space up, say `pick {space} {action} up`.",
            space=space,
            action=action,
        )
    fees = above if goes_up else fees
    if action not in fees:
        reach = either([*map(str, fees), "none"])
        return tr(
            "A worker on {space} cannot do {action}. Its choices are {reach}.",
            space=space.title,
            action=action.title,
            reach=reach,
        )
    return tr(
        "You cannot do {title}: {obstacle}.",
        title=action.title,
        obstacle=actions.obstacle(position, action, fees[action]),
    )


def _gift(position: Position) -> str:
    return tribes.gift(position.player.fate).brief


def _why_not_answer(position: Position, step: Step) -> str | None:
    player = position.player
    match position.pending[0], step:
        case Harvest(field), Step("harvest", crop="corn"):
            return tr(
                "The corn at Palenque {field} is under jungle. Take the wood, or burn it.",
                field=field,
            )
        case Harvest(field), Step(crop="wood") | Step("burn") if not position.fields(field).wood:
            return tr("There is no wood at Palenque {field}.", field=field)
        case Harvest(), Step("burn", temple=Temple() as temple):
            return _at_bottom(temple)
        case ChooseTrack(), Step("tech", track=Track() as track):
            price = technology.price(player, track)
            return trn(
                "That costs {count} block and you have {blocks}.",
                "That costs {count} blocks and you have {blocks}.",
                price,
                blocks=player.blocks,
            )
        case ChooseTemple(), Step("climb", temple=Temple()):
            return tr("The two steps must be in different temples.")
        case Trade(), Step("buy", blocks=[block]):
            return _too_dear(position, Goods(corn=player.customs.market_price(block)))
        case Trade(), Step("sell", blocks=[block]):
            return tr("You have no more {block} to sell.", block=GOODS_NAMES[block])
        case ChooseAction() as question, Step("do", action=Space() as action) if (
            action in actions.BORROWABLE
        ):
            obstacle = actions.obstacle(position, action, actions.borrowing_fee(question))
            return tr("You cannot do {title}: {obstacle}.", title=action.title, obstacle=obstacle)
        case ChooseConstruction() | ChooseMonument(), Step("monument") if step.tile in MONUMENTS:
            return _why_not_build(position, step)
        case ChooseBuilding() | ChooseConstruction(), Step("build") if (
            step.tile in position.edition.buildings
        ):
            return _why_not_build(position, step)
    return None


def _why_not_build(position: Position, step: Step) -> str:
    player, question = position.player, position.pending[0]
    tile, over = step.tile, step.over
    if tile not in (*position.buildings, *position.monuments):
        return tr("{tile_name} is not on offer.", tile_name=TILE_NAMES[tile])
    if over not in buildings.renovations(player):
        return tr("You can build only over a building of your own that gives income.")
    if step.is_plain and not any(parse(legal).is_plain for legal in answers(position)):
        return tr(
            "`plain` saves Architecture for a second building at Tikal 4, and is not open to you."
        )
    cost = buildings.cost(position.edition, tile, over)
    if isinstance(question, ChooseBuilding) and question.in_corn:
        cost = Goods(corn=buildings.corn_price(player, tile, over), skulls=cost.skulls)
    elif tile not in MONUMENTS and (extra := player.customs.extra_blocks_to_build()):
        return f"{_too_dear(position, cost)} " + trn(
            "The prophecy adds any {count} block.", "The prophecy adds any {count} blocks.", extra
        )
    return _too_dear(position, cost)
