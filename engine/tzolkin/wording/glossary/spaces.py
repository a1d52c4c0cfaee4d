"""What each space of the gears gives, in words."""

from engine.tzolkin.gears import palenque, yaxchilan
from engine.tzolkin.model import components as printed
from engine.tzolkin.model.pieces import Gear, Space
from engine.tzolkin.model.state import Fields, Player, Position
from engine.tzolkin.wording.glossary import tolls
from engine.tzolkin.wording.glossary.terms import amounts
from engine.vocabulary import counted, either

_TIKAL = (
    "buy a technology advance",
    "build a building",
    "buy 1 or 2 technology advances",
    "build 1 or 2 buildings, or a monument",
    f"pay {counted(printed.TIKAL_CLIMB_BLOCKS, 'block')} for a step in 2 different temples",
)
_UXMAL = (
    f"pay {printed.UXMAL_CLIMB_CORN} corn for a step in any temple",
    "trade at the market",
    "an extra worker",
    f"build a building for {printed.UXMAL_CORN_PER_BLOCK} corn a block",
    f"pay {printed.UXMAL_ANY_ACTION_CORN} corn for any action of a small gear",
)


def space_text(space: Space, player: Player, position: Position | None = None) -> str:
    """Describe what a space gives the player, allowing for what any `position` has used up."""
    if position and space.gear == Gear.CHICHEN_ITZA and space.number in position.offered:
        return "already used"
    return _action(space, player, position) + (calamity(space, player) if player.expansion else "")


def worker_text(space: Space, player: Player, position: Position | None = None) -> str:
    """Describe what a worker on a space can do: its own action, or that of a paired gear."""
    texts = [space_text(space, player, position)]
    if 0 < space.number <= printed.WHEELS[space.gear].last_action:
        for gear in player.customs.gears_worked(space.gear)[1:]:
            paired = Space(gear, space.number)
            texts.append(f"or as {paired}, {space_text(paired, player, position)}")
    return "; ".join(texts)


def calamity(space: Space, player: Player) -> str:
    """Return a note on what the prophecy adds to the action's price, or "" if nothing."""
    customs, (gear, number) = player.customs, space
    if gear == Gear.YAXCHILAN and number in printed.YAXCHILAN_GOODS:
        return tolls.on_each_of(player, printed.YAXCHILAN_GOODS[number])
    if gear == Gear.CHICHEN_ITZA and number in printed.OFFERINGS:
        _, temple, block = printed.OFFERINGS[number]
        on_block = tolls.on_goods(player, "gold", is_now=False) if block else ""
        return tolls.on_step_in(player, temple) + on_block
    extra, gold = customs.extra_blocks_to_build(), customs.market_price("gold")
    dearer = customs.advance_price(0) - player.under(prophecy="").customs.advance_price(0)
    match str(space):
        case "T5" | "U1":
            return tolls.on_steps(player, is_now=False)
        case "T1" | "T3" if dearer:
            return f" ({counted(dearer, 'block')} more an advance)"
        case "T2" | "T4" | "U4" if extra:
            return f" ({counted(extra, 'block')} more a building)"
        case "U2" if gold != printed.MARKET["gold"]:
            return f" (gold costs {gold})"
    return ""


def _action(space: Space, player: Player, position: Position | None) -> str:
    gear, number = space
    if number == 0:
        return "no action"
    if number > printed.WHEELS[gear].last_action:
        return _free_choice(gear, player)
    match gear:
        case Gear.PALENQUE:
            return _palenque(number, player, position)
        case Gear.YAXCHILAN:
            return amounts(yaxchilan.goods_yield(player, number))
        case Gear.TIKAL:
            return _TIKAL[number - 1]
        case Gear.UXMAL:
            return _UXMAL[number - 1]
    vp, temple, block = printed.OFFERINGS[number]
    words = f"offer a skull for {vp} VP, a {temple.title} step"
    return f"{words}, any block" if block else words


def _free_choice(gear: Gear, player: Player) -> str:
    choice = f"any action of {either([each.title for each in player.customs.gears_worked(gear)])}"
    earned = -player.customs.step_down_fee(1, has_free_choice=True)
    return f"{earned} corn and {choice}" if earned else choice


def _palenque(number: int, player: Player, position: Position | None) -> str:
    corn = f"{palenque.corn_yield(player, number)} corn"
    if number == printed.FISHING:
        return corn
    if position and palenque.obstacle(position, player, number):
        return "fields bare"
    if number not in printed.PALENQUE_WOOD or (position and not position.fields(number).wood):
        return corn
    if position and not palenque.can_take_corn(position, player, number):
        corn += " by burning"
    return f"{corn} or {palenque.wood_yield(player, number)} wood"


def fields_text(fields: Fields) -> str:
    return f"{fields.wood} wood over corn, {fields.open_corn} corn in the open"
