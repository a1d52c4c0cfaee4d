"""Yaxchilan: blocks and skulls from the mountains."""

from functools import cache

from engine.tzolkin.model.components import (
    EXTRA_GOLD,
    EXTRA_SKULLS,
    EXTRA_STONE,
    EXTRA_WOOD,
    EXTRACTION,
    THEOLOGY,
    YAXCHILAN_GOODS,
)
from engine.tzolkin.model.customs import Customs
from engine.tzolkin.model.pieces import Goods
from engine.tzolkin.model.play import Play
from engine.tzolkin.model.state import Player, Position


def goods_yield(player: Player, number: int) -> Goods:
    tech = player.tech
    return _yield(YAXCHILAN_GOODS[number], tech[EXTRACTION], tech[THEOLOGY], player.customs)


@cache
def _yield(printed: Goods, extraction: int, theology: int, customs: Customs) -> Goods:
    """Add technology's extras to the printed goods, but only to kinds that the space gives."""
    return printed + Goods(
        wood=customs.benefit(EXTRA_WOOD, extraction) if printed.wood else 0,
        stone=customs.benefit(EXTRA_STONE, extraction) if printed.stone else 0,
        gold=customs.benefit(EXTRA_GOLD, extraction) if printed.gold else 0,
        skulls=customs.benefit(EXTRA_SKULLS, theology) if printed.skulls else 0,
    )


def obstacle(position: Position, player: Player, number: int) -> str | None:
    return None


def act(play: Play, number: int) -> None:
    play.gain(goods_yield(play.player, number))
