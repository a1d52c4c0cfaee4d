"""Placing workers."""

from collections.abc import Mapping
from functools import cache, lru_cache

from engine.play import Answers
from engine.rows import put
from engine.tzolkin.expansion import quick
from engine.tzolkin.expansion.components import QUICK_CORN
from engine.tzolkin.model.components import GEARS, MAX_WORKERS, TEETH
from engine.tzolkin.model.customs import Customs
from engine.tzolkin.model.events import Placed
from engine.tzolkin.model.pieces import Goods, Space
from engine.tzolkin.model.play import Play
from engine.tzolkin.model.state import DUMMY, Position
from engine.tzolkin.turns import begging

_Teeth = tuple[int | None, ...]


def _surcharge(customs: Customs, placed: int) -> int:
    count, totals = min(placed + 1, MAX_WORKERS), customs.surcharges()
    return totals[count] - totals[count - 1]


def prices(position: Position) -> dict[Space | None, int]:
    """Return what the next worker costs on each open space. The key None is the start space."""
    return dict(_prices(position, position.gears))


def prices_after_skipping(position: Position) -> dict[Space, int]:
    if not (position.player.customs.may_skip() and position.may_use_tribe):
        return {}
    closed = tuple(
        put(teeth, teeth.index(None), DUMMY) if None in teeth else teeth for teeth in position.gears
    )
    return {space: price for space, price in _prices(position, closed).items() if space}


def quick_price(position: Position) -> int:
    return QUICK_CORN + _surcharge(position.player.customs, position.placed)


def _prices(position: Position, gears: tuple[_Teeth, ...]) -> Mapping[Space | None, int]:
    modules = position.modules
    if skipped := modules.skipped:
        gears = put(gears, skipped.gear, put(gears[skipped.gear], skipped.number, DUMMY))
    lowest = tuple([teeth.index(None) if None in teeth else len(teeth) for teeth in gears])
    has_start = position.start_space is None
    return _priced(lowest, has_start, position.player.customs, position.placed, modules.taken)


@lru_cache(maxsize=4096)  # Searches ask for the same few over and over.
def _priced(
    lowest: tuple[int, ...],
    has_start: bool,
    customs: Customs,
    placed: int,
    taken: tuple[Space, ...],
) -> Mapping[Space | None, int]:
    surcharge = _surcharge(customs, placed)
    spaces = [
        TEETH[gear][number]
        for gear in GEARS
        if (number := lowest[gear]) <= customs.last_space(gear)
    ]
    prices: dict[Space | None, int] = {
        space: customs.space_price(space, taken) + surcharge for space in spaces
    }
    if has_start:
        prices[None] = surcharge
    return prices


def placements(position: Position) -> Answers:
    if position.picked or position.modules.is_done_moving or not position.in_hand(position.seat):
        return {}
    open_spaces, corn = _prices(position, position.gears), position.player.corn
    answers: Answers = {
        _step(space): (_place, space, price)
        for space, price in open_spaces.items()
        if price <= corn
    }
    if position.expansion:
        answers |= _skips(position) | _quick_placement(position)
    return answers if answers or not _is_pitied(position) else _by_pity(position, open_spaces)


def _skips(position: Position) -> Answers:
    return {
        f"{_step(space)} skip": (_skip, space, price)
        for space, price in prices_after_skipping(position).items()
        if price <= position.player.corn
    }


def _quick_placement(position: Position) -> Answers:
    price = quick_price(position)
    if not quick.has_room(position) or price > position.player.corn:
        return {}
    return {} if quick.obstacle(position, price) else {"place Q": (_place_quick, price)}


def _is_pitied(position: Position) -> bool:
    """Return whether a player who can afford no space has no other move, not even begging."""
    player = position.player
    return not (
        position.placed
        or position.workers_of(position.seat)
        or player.customs.may_pass()
        or begging.pleas(player)
    )


def _by_pity(position: Position, open_spaces: Mapping[Space | None, int]) -> Answers:
    player = position.player
    reached = {
        space: price
        for space, price in open_spaces.items()
        if space and player.customs.pity_reaches(space.gear)
    }
    return {
        _step(space): (_place_by_pity, space)
        for space, price in reached.items()
        if price == min(reached.values())
    }


@cache
def _step(space: Space | None) -> str:
    return f"place {space.gear.letter if space else 'S'}"


def _place(play: Play, space: Space | None, price: int, **how: bool) -> None:
    play.tell(Placed(play.seat, space, **how))
    play.pay(Goods(corn=price))
    play.change(placed=play.position.placed + 1)
    if space:
        play.stand(space, play.seat)
        if play.position.expansion:
            play.change_modules(taken=(*play.position.modules.taken, space))
    elif how.get("quick"):
        play.change_modules(quick_spaces=(*play.position.modules.quick_spaces, play.seat))
    else:
        play.change(start_space=play.seat)


def _place_by_pity(play: Play, space: Space) -> None:
    _place(play, space, play.player.corn, pity=True)
    play.change_modules(is_done_moving=True)


def _skip(play: Play, space: Space, price: int) -> None:
    lowest = play.position.gears[space.gear].index(None)
    play.change_modules(skipped=Space(space.gear, lowest))
    play.count_tribe_use()
    _place(play, space, price, skipping=True)


def _place_quick(play: Play, price: int) -> None:
    _place(play, None, price, quick=True)
