"""The quick tiles in words."""

from typing import NamedTuple

from engine.language import Translated, mark, tr
from engine.tzolkin.expansion import quick
from engine.tzolkin.expansion.components import QUICK_GOODS, QUICK_TILE_DAYS
from engine.tzolkin.model.components import FOOD_DAYS
from engine.tzolkin.model.state import Player, Position
from engine.tzolkin.wording.glossary.terms import amounts

_ACTIONS = Translated(
    {"tech": mark("buy an advance"), "market": mark("trade at the market"), "build": mark("build")}
)


def action_text(tile: str, player: Player) -> str:
    action = amounts(QUICK_GOODS[tile]) if tile in QUICK_GOODS else _ACTIONS[tile]
    fee = quick.fee(player, tile)
    return tr("pay {fee} corn, then {action}", fee=fee, action=action) if fee else action


class Slot(NamedTuple):
    tile: str | None
    """None while it is face down."""
    first_day: int
    last_day: int

    @property
    def days(self) -> str:
        return f"{self.first_day}–{self.last_day}"


def slot_text(position: Position, slot: Slot) -> str:
    """Describe a face-up tile, whose fee may change if a prophecy begins or ends in its days."""
    assert slot.tile is not None
    first, last = (
        action_text(slot.tile, position.player_on(position.seat, day))
        for day in (slot.first_day, slot.last_day)
    )
    return (
        first
        if first == last
        else tr(
            "{action}; day {last_day}: {later_action}",
            action=first,
            last_day=slot.last_day,
            later_action=last,
        )
    )


def schedule(position: Position) -> list[Slot]:
    """Return today's quick tile and those still to come, each with its days."""
    shown, count = (
        position.modules.quick_tiles,
        sum(map(len, position.edition.quick_tiles.values())),
    )
    return [
        Slot(
            shown[index] if index < len(shown) else None,
            index * QUICK_TILE_DAYS + 1,
            (index + 1) * QUICK_TILE_DAYS if index + 1 < count else FOOD_DAYS[-1].day,
        )
        for index in range(position.quick_index, count if shown else 0)
    ]
