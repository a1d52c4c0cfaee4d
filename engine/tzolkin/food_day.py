"""Food Days: feeding, the change of age and the temples' rewards."""

from functools import lru_cache

from msgspec.structs import replace

from engine.tzolkin import buildings
from engine.tzolkin.components import (
    BUILDINGS,
    FOOD_DAYS,
    PYRAMIDS,
    RATION,
    STARVING_VP,
    WEALTH,
)
from engine.tzolkin.events import Fed, FoodDayCame, Rewarded
from engine.tzolkin.pieces import Goods
from engine.tzolkin.play import Play
from engine.tzolkin.state import Player, Position
from engine.tzolkin.tiles import Farm


def farms(player: Player) -> Farm:
    """All of a player's farms added up, the one on a wealth tile included."""
    return _farms(player.built, player.wealth)


@lru_cache(maxsize=1024)
def _farms(built: tuple[str, ...], wealth: tuple[str, ...]) -> Farm:
    printed = [BUILDINGS[tile].effects for tile in built if tile in BUILDINGS]
    printed += [WEALTH[tile].effects for tile in wealth]
    owned = [effect for effects in printed for effect in effects if isinstance(effect, Farm)]
    return Farm(sum(farm.workers for farm in owned), sum(farm.discount for farm in owned))


def _mouths_and_ration(player: Player) -> tuple[int, int]:
    farm = farms(player)
    return max(0, player.workers - farm.workers), max(0, RATION - farm.discount)


def corn_owed(player: Player) -> int:
    mouths, ration = _mouths_and_ration(player)
    return mouths * ration


def unfed(player: Player) -> int:
    mouths, ration = _mouths_and_ration(player)
    return max(0, mouths - player.corn // ration) if ration else 0


def feed(player: Player) -> Player:
    mouths, ration = _mouths_and_ration(player)
    hungry = unfed(player)
    return replace(
        player, corn=player.corn - (mouths - hungry) * ration, vp=player.vp + hungry * STARVING_VP
    )


def temple_goods(position: Position) -> list[Goods]:
    """What a mid-age Food Day gives each seat."""
    due = [_goods_up_to(player) for player in position.players]
    if sum(goods.skulls for goods in due) > position.bank_skulls:
        return [replace(goods, skulls=0) for goods in due]
    return due


def _goods_up_to(player: Player) -> Goods:
    gifts = (
        goods
        for temple, pyramid in PYRAMIDS.items()
        for step, goods in pyramid.goods.items()
        if step <= player.temples[temple]
    )
    return sum(gifts, Goods())


def step_points(player: Player) -> int:
    return sum(pyramid.vp[player.temples[temple]] for temple, pyramid in PYRAMIDS.items())


def leader_bonuses(position: Position, age: int) -> list[int]:
    points = [0] * len(position.players)
    for temple, pyramid in PYRAMIDS.items():
        steps = [player.temples[temple] for player in position.players]
        leaders = [seat for seat, step in enumerate(steps) if step == max(steps)]
        bonus = pyramid.leader_bonus[age]
        for seat in leaders:
            points[seat] += bonus if len(leaders) == 1 else bonus // 2
    return points


def temple_points(position: Position, age: int) -> list[int]:
    """What the end of that age gives each seat."""
    bonuses = zip(position.players, leader_bonuses(position, age), strict=True)
    return [step_points(player) + bonus for player, bonus in bonuses]


def hold(play: Play) -> None:
    today = FOOD_DAYS[play.position.food_days]
    play.tell(FoodDayCame(today.day))
    for seat, player in enumerate(play.position.players):
        after = feed(player)
        play.set_player(seat, after)
        play.tell(Fed(seat, player.corn - after.corn, unfed(player), after.vp - player.vp))

    play.change(food_days=play.position.food_days + 1)
    if play.position.age != today.age:
        buildings.refill(play, new_age=True)

    if today.ends_age:
        for seat, vp in enumerate(temple_points(play.position, today.age)):
            player = play.position.players[seat]
            play.set_player(seat, replace(player, vp=player.vp + vp))
            play.tell(Rewarded(seat, Goods(), vp, bonus=vp - step_points(player)))
    else:
        for seat, goods in enumerate(temple_goods(play.position)):
            play.hand_over(seat, goods)
            play.tell(Rewarded(seat, goods, 0))
