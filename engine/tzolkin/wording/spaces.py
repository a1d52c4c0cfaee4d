"""What each space of the gears gives, in words."""

from engine.tzolkin import components as printed
from engine.tzolkin import palenque, yaxchilan
from engine.tzolkin.pieces import Gear, Space
from engine.tzolkin.state import Fields, Player, Position
from engine.tzolkin.wording.terms import amounts
from engine.vocabulary import counted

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
    """With that player's technologies, and with what the position has used up if there is one."""
    gear, number = space
    if number == 0:
        return "no action"
    if number > printed.WHEELS[gear].last_action:
        return f"any action of {gear.title}"
    match gear:
        case Gear.PALENQUE:
            return _palenque(number, player, position)
        case Gear.YAXCHILAN:
            return amounts(yaxchilan.goods_yield(player, number))
        case Gear.TIKAL:
            return _TIKAL[number - 1]
        case Gear.UXMAL:
            return _UXMAL[number - 1]
    if position and number in position.offered:
        return "already used"
    vp, temple, block = printed.OFFERINGS[number]
    return f"offer a skull for {vp} VP, a {temple.title} step{', any block' * block}"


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
