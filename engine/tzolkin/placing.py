"""Placing workers."""

from functools import cache

from engine.play import Answers
from engine.tzolkin import temples
from engine.tzolkin.components import GEARS, MAX_WORKERS, SURCHARGE, TEETH
from engine.tzolkin.events import Placed
from engine.tzolkin.pieces import Goods, Space
from engine.tzolkin.play import Play
from engine.tzolkin.state import Position


def prices(position: Position) -> dict[Space | None, int]:
    """What the next worker costs on each open space; None is the start space."""
    count = min(position.placed + 1, MAX_WORKERS)
    surcharge = SURCHARGE[count] - SURCHARGE[count - 1]
    spaces: dict[Space | None, int] = {
        TEETH[gear][number]: number + surcharge
        for gear in GEARS
        if (number := position.lowest_free(gear)) is not None
    }
    if position.start_space is None:
        spaces[None] = surcharge
    return spaces


def placements(position: Position) -> Answers:
    if position.picked or not position.in_hand(position.seat):
        return {}
    open_spaces, corn = prices(position), position.player.corn
    answers: Answers = {
        _step(space): (_place, space, price)
        for space, price in open_spaces.items()
        if price <= corn
    }
    if answers or not _is_pitied(position):
        return answers
    cheapest = min(open_spaces.values())
    return {
        _step(space): (_place, space, corn, True)
        for space, price in open_spaces.items()
        if price == cheapest
    }


def _is_pitied(position: Position) -> bool:
    """Whether a player who can afford no space has no other move, not even begging."""
    return not (
        position.placed or position.workers_of(position.seat) or temples.can_anger(position.player)
    )


@cache
def _step(space: Space | None) -> str:
    return f"place {space.gear.letter if space else 'S'}"


def _place(play: Play, space: Space | None, price: int, pity: bool = False) -> None:
    play.tell(Placed(play.seat, space, pity))
    play.pay(Goods(corn=price))
    play.change(placed=play.position.placed + 1)
    if space:
        play.stand(space, play.seat)
    else:
        play.change(start_space=play.seat)
