"""Food Days: income, feeding, the change of age, the temples' rewards and the prophecy."""

from functools import lru_cache
from itertools import accumulate

from msgspec.structs import replace

from engine.tzolkin.expansion import quick, tolls
from engine.tzolkin.expansion.prophecies import PROPHECIES, Holdings
from engine.tzolkin.gears import buildings
from engine.tzolkin.model.components import (
    BUILDINGS,
    FOOD_DAYS,
    PYRAMIDS,
    RATION,
    WEALTH,
)
from engine.tzolkin.model.events import Earned, Fed, FoodDayCame, ProphecyScored, Rewarded
from engine.tzolkin.model.pieces import Gear, Goods
from engine.tzolkin.model.play import Play
from engine.tzolkin.model.questions import FeedingDue, ProphecyDue
from engine.tzolkin.model.state import Player, Position
from engine.tzolkin.model.tiles import Farm


def farms(player: Player) -> Farm:
    """Add up all of a player's farms, including the one on a wealth tile."""
    return _farms(player.built, player.wealth)


@lru_cache(maxsize=1024)
def _farms(built: tuple[str, ...], wealth: tuple[str, ...]) -> Farm:
    printed = [BUILDINGS[tile].effects for tile in built if tile in BUILDINGS]
    printed += [WEALTH[tile].effects for tile in wealth]
    owned = [effect for effects in printed for effect in effects if isinstance(effect, Farm)]
    return Farm(sum(farm.workers for farm in owned), sum(farm.discount for farm in owned))


def rations(player: Player) -> list[int]:
    """Return the corn that each worker eats, least first."""
    farm = farms(player)
    covered, full = min(farm.workers, player.workers), player.customs.ration() - farm.discount
    # A farm covers the base ration, so its worker still eats any extra that a prophecy adds.
    return [max(0, full - RATION)] * covered + [max(0, full)] * (player.workers - covered)


def corn_owed(player: Player) -> int:
    return sum(rations(player))


def unfed(player: Player) -> int:
    return sum(total > player.corn for total in accumulate(rations(player)))


def feed(player: Player) -> Player:
    hungry = unfed(player)
    eaten = sum(rations(player)[: player.workers - hungry])
    return replace(
        player, corn=player.corn - eaten, vp=player.vp + hungry * player.customs.starving_vp()
    )


def income(player: Player, age: int) -> Goods:
    incomes = (building.income for building in buildings.owned(player))
    return sum((payout.by_age[age - 1] for payout in incomes if payout), Goods())


def at_feeding(position: Position, player: Player, food_day: int) -> Player:
    """Return the player as they would be when fed on a Food Day (counted from 0).

    They are under that day's prophecy, and have received its income of corn.
    """
    if not player.expansion:
        return player
    if food_day == position.food_days and tolls.is_on_income(position):
        return player  # The income has been paid already.
    corn = income(player, FOOD_DAYS[food_day].age).corn
    return player.under(prophecy=position.prophecy_on(food_day)).plus(Goods(corn=corn))


def at_next_feeding(position: Position, seat: int) -> Player:
    """Return the player as they would be at the next feeding, with any calendar pile due."""
    player = position.players[seat].plus(Goods(corn=position.pile_due(seat)))
    return player if position.over else at_feeding(position, player, position.food_days)


def temple_goods(position: Position) -> list[Goods]:
    """Return the goods that a mid-age Food Day gives each seat."""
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
    """Return the temple points that the end of an age gives each seat."""
    bonuses = zip(position.players, leader_bonuses(position, age), strict=True)
    return [step_points(player) + bonus for player, bonus in bonuses]


def prophecy_score(position: Position, seat: int, name: str, hungry: int = 0) -> tuple[int, int]:
    """Return what a prophecy counts for the seat now, and the points for that count."""
    prophecy = PROPHECIES[name](position.edition)
    player = position.players[seat]
    holdings = Holdings(
        temples=player.temples,
        tech=player.tech,
        built=player.built,
        wood_tiles=player.wood_tiles,
        corn_tiles=player.corn_tiles,
        gold=player.gold,
        skulls=player.skulls,
        fed_workers=player.workers - hungry,
        workers_in_chichen_itza=position.gears[Gear.CHICHEN_ITZA].count(seat),
    )
    count = prophecy.count(holdings)
    return count, prophecy.points(count)


def hold(play: Play) -> None:
    """Hold a Food Day: pay the income, and once its tolls are answered, feed and reward."""
    today = FOOD_DAYS[play.position.food_days]
    play.tell(FoodDayCame(today.day))
    due = [income(player, today.age) for player in play.position.players]
    for seat, (goods, tolled) in _hand_out(play, due):
        if goods or tolled:
            play.tell(Earned(seat, goods, tolled))
    play.then(feed_and_reward, FeedingDue())


def _hand_out(play: Play, due: list[Goods]) -> list[tuple[int, tuple[Goods, Goods | None]]]:
    """Give everybody the goods that carry no toll, and offer the rest in the round's turn order.

    Return each seat with the goods that it was given and those that it was offered.
    """
    seats, given = range(len(due)), {}
    for seat in (*seats[play.position.first :], *seats[: play.position.first]):
        goods = play.offer_tolled(due[seat], seat)
        free, tolled = (_from_bank(play.position, part) for part in (goods, due[seat] - goods))
        play.hand_over(seat, free)
        given[seat] = (free, tolled or None)
    return sorted(given.items())


def _from_bank(position: Position, goods: Goods) -> Goods:
    return replace(goods, skulls=min(goods.skulls, position.bank_skulls))


def feed_and_reward(play: Play, due: FeedingDue) -> None:
    today, hungry = FOOD_DAYS[play.position.food_days], tuple(map(unfed, play.position.players))
    for seat, player in enumerate(play.position.players):
        after = feed(player)
        play.set_player(seat, after)
        play.tell(Fed(seat, player.corn - after.corn, hungry[seat], after.vp - player.vp))

    play.change(food_days=play.position.food_days + 1)
    if play.position.age != today.age:
        buildings.refill(play, new_age=True)
        quick.show_second_age(play)

    if today.ends_age:
        for seat, vp in enumerate(temple_points(play.position, today.age)):
            player = play.position.players[seat]
            play.set_player(seat, replace(player, vp=player.vp + vp))
            play.tell(Rewarded(seat, Goods(), vp, bonus=vp - step_points(player)))
    else:
        for seat, (goods, tolled) in _hand_out(play, temple_goods(play.position)):
            play.tell(Rewarded(seat, goods, 0, tolled=tolled))
    if play.position.prophecy:
        play.then(score_prophecy, ProphecyDue(hungry))


def score_prophecy(play: Play, due: ProphecyDue) -> None:
    position = play.position
    for seat, player in enumerate(position.players):
        count, vp = prophecy_score(position, seat, position.prophecy, due.unfed[seat])
        play.change_player(seat, vp=player.vp + vp)
        play.tell(ProphecyScored(seat, position.prophecy, count, vp))
