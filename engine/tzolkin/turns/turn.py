"""A turn: beg, then place or pick up, then end."""

from engine.play import Answers
from engine.tzolkin.expansion import quick
from engine.tzolkin.gears import buildings
from engine.tzolkin.model.events import Ended, Sold
from engine.tzolkin.model.pieces import Goods
from engine.tzolkin.model.play import Play
from engine.tzolkin.model.state import Position
from engine.tzolkin.rounds import calendar
from engine.tzolkin.turns import begging, picking, placing


def moves(position: Position) -> Answers:
    answers = placing.placements(position) | picking.pickups(position)
    if position.expansion:
        answers |= _sales(position) | quick.action(position)
    if may_end(position):
        answers["end"] = (_end,)
    if not (position.placed or position.picked):
        answers |= begging.pleas(position.player)
    return answers


def may_end(position: Position) -> bool:
    """Return whether the player may end their turn, assuming that no question is open."""
    if position.placed:
        return not (position.expansion and quick.is_owed(position))
    return position.picked > 0 or position.player.customs.may_pass()


def _sales(position: Position) -> Answers:
    player = position.player
    return {
        f"sell {block}": (_sell, Goods.of(block), Goods(corn=price))
        for block, price in player.customs.sale_prices().items()
        if position.may_use_tribe and getattr(player, block)
    }


def _sell(play: Play, block: Goods, corn: Goods) -> None:
    play.tell(Sold(play.seat))
    play.count_tribe_use()
    play.pay(block)
    play.gain(corn)


def next_seat(position: Position) -> int:
    return (position.seat + 1) % len(position.players)


def _end(play: Play) -> None:
    play.tell(Ended(play.seat, play.position.day))
    buildings.refill(play)
    play.take_pile()
    pass_on(play)


def pass_on(play: Play) -> None:
    """Pass the turn to the next player, or end the round after the last one."""
    play.change(seat=next_seat(play.position), placed=0, picked=0, lost_climbs=())
    if play.position.expansion:
        play.change_modules(taken=(), skipped=None, tribe_uses=0, is_done_moving=False)
    if play.seat == play.position.first:
        calendar.end_round(play)
    else:
        begging.top_up(play)
