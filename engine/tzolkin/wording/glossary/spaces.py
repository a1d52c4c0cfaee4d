"""What each space of the gears gives, in words."""

from engine.language import Translated, mark, tr, trn
from engine.phrasing import either
from engine.tzolkin.gears import palenque, yaxchilan
from engine.tzolkin.model import components as printed
from engine.tzolkin.model.pieces import Gear, Space
from engine.tzolkin.model.state import Fields, Player, Position
from engine.tzolkin.wording.glossary import tolls
from engine.tzolkin.wording.glossary.terms import amount_text, amounts, blocks_text

_ACTIONS = Translated(
    {
        "T1": mark("buy a technology advance"),
        "T2": mark("build a building"),
        "T3": mark("buy 1 or 2 technology advances"),
        "T4": mark("build 1 or 2 buildings, or a monument"),
        "T5": lambda: tr(
            "pay {blocks} for a step in 2 different temples",
            blocks=blocks_text(printed.TIKAL_CLIMB_BLOCKS),
        ),
        "U1": lambda: tr("pay {corn} corn for a step in any temple", corn=printed.UXMAL_CLIMB_CORN),
        "U2": mark("trade at the market"),
        "U3": mark("an extra worker"),
        "U4": lambda: tr(
            "build a building for {corn} corn a block", corn=printed.UXMAL_CORN_PER_BLOCK
        ),
        "U5": lambda: tr(
            "pay {corn} corn for any action of a small gear", corn=printed.UXMAL_ANY_ACTION_CORN
        ),
    }
)


def space_text(space: Space, player: Player, position: Position | None = None) -> str:
    """Describe what a space gives the player, allowing for what any `position` has used up."""
    if position and space.gear == Gear.CHICHEN_ITZA and space.number in position.offered:
        return tr("already used")
    return _action(space, player, position) + (calamity(space, player) if player.expansion else "")


def worker_text(space: Space, player: Player, position: Position | None = None) -> str:
    """Describe what a worker on a space can do: its own action, or that of a paired gear."""
    texts = [space_text(space, player, position)]
    if 0 < space.number <= printed.WHEELS[space.gear].last_action:
        for gear in player.customs.gears_worked(space.gear)[1:]:
            paired = Space(gear, space.number)
            texts.append(
                tr(
                    "or as {paired}, {action}",
                    paired=paired,
                    action=space_text(paired, player, position),
                )
            )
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
            return " " + trn(
                "({count} block more an advance)", "({count} blocks more an advance)", dearer
            )
        case "T2" | "T4" | "U4" if extra:
            return " " + trn(
                "({count} block more a building)", "({count} blocks more a building)", extra
            )
        case "U2" if gold != printed.MARKET["gold"]:
            return " " + tr("(gold costs {gold})", gold=gold)
    return ""


def _action(space: Space, player: Player, position: Position | None) -> str:
    gear, number = space
    if number == 0:
        return tr("no action")
    if number > printed.WHEELS[gear].last_action:
        return _free_choice(gear, player)
    match gear:
        case Gear.PALENQUE:
            return _palenque(number, player, position)
        case Gear.YAXCHILAN:
            return amounts(yaxchilan.goods_yield(player, number))
        case Gear.TIKAL | Gear.UXMAL:
            return _ACTIONS[str(space)]
    vp, temple, block = printed.OFFERINGS[number]
    if block:
        return tr(
            "offer a skull for {vp} VP, a {temple} step, any block", vp=vp, temple=temple.title
        )
    return tr("offer a skull for {vp} VP, a {temple} step", vp=vp, temple=temple.title)


def _free_choice(gear: Gear, player: Player) -> str:
    choice = tr(
        "any action of {gears}",
        gears=either([each.title for each in player.customs.gears_worked(gear)]),
    )
    earned = -player.customs.step_down_fee(1, has_free_choice=True)
    return tr("{earned} corn and {choice}", earned=earned, choice=choice) if earned else choice


def _palenque(number: int, player: Player, position: Position | None) -> str:
    corn = amount_text("corn", palenque.corn_yield(player, number))
    if number == printed.FISHING_SPACE:
        return corn
    if position and palenque.obstacle(position, player, number):
        return tr("fields bare")
    if number not in printed.PALENQUE_WOOD or (position and not position.fields(number).wood):
        return corn
    if position and not palenque.can_take_corn(position, player, number):
        corn = tr("{harvest} by burning", harvest=corn)
    return either([corn, amount_text("wood", palenque.wood_yield(player, number))])


def fields_text(fields: Fields) -> str:
    return tr(
        "{wood} wood over corn, {open_corn} corn in the open",
        wood=fields.wood,
        open_corn=fields.open_corn,
    )
