"""The ways of handing over blocks."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import combinations, combinations_with_replacement

from engine.play import Answers
from engine.tzolkin.model.pieces import BLOCKS, Goods
from engine.tzolkin.model.state import Player


@cache
def any_blocks(count: int) -> tuple[Goods, ...]:
    return tuple(Goods.of(*blocks) for blocks in combinations_with_replacement(BLOCKS, count))


@cache
def leaving_out(cost: Goods, count: int) -> tuple[Goods, ...]:
    """Return every way to pay a cost with `count` blocks left out."""
    kept = combinations(cost.blocks, len(cost.blocks) - count)
    return tuple(dict.fromkeys(Goods.of(*blocks) for blocks in kept))


@cache
def pay_step(price: Goods) -> str:
    return "pay " + (" ".join(price.blocks) or "nothing")


def payments(
    player: Player, prices: Iterable[Goods], rule: Callable[..., None], about: object
) -> Answers:
    """Return a `pay` step for each price that the player can afford.

    The step calls `rule` with the price and `about`, which says what the payment is for.
    """
    return {pay_step(price): (rule, price, about) for price in prices if player.can_pay(price)}
