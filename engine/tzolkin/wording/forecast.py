"""What the coming days hold for one player, if the gears turn a day at a time."""

from collections.abc import Iterator

from engine.tzolkin import food_day
from engine.tzolkin.components import FOOD_DAYS, WHEELS
from engine.tzolkin.pieces import Goods, Space
from engine.tzolkin.state import Position, View
from engine.tzolkin.wording.spaces import space_text
from engine.tzolkin.wording.terms import amounts, signed, temple_points_text
from engine.vocabulary import counted
from engine.wording import Topic


def forecast(view: View, seat: int, days: int) -> list[Topic]:
    """A section for each of the seat's workers on the gears, then one on the Food Days."""
    position = view.position
    if position.over or position.choosing:
        text = "The game is over." if position.over else "Play starts when all have chosen wealth."
        return [Topic("Nothing to forecast", text)]
    workers = [
        Topic(f"Worker on {space.title}", "\n".join(_ride(position, seat, space, days)))
        for space in position.workers_of(seat)
    ]
    idle = Topic("No workers on the gears", f"{counted(position.in_hand(seat), 'worker')} in hand.")
    food_days = [
        *_meals(position, seat),
        "The temples give, at today's steps:",
        *_gifts(position, seat),
    ]
    return [*(workers or [idle]), Topic("Food Days", "\n".join(food_days))]


def _can_pick_up_today(position: Position, seat: int) -> bool:
    if position.is_choosing_days or (seat == position.seat and position.placed):
        return False
    players = len(position.players)
    return (seat - position.first) % players >= (position.seat - position.first) % players


def _ride(position: Position, seat: int, space: Space, days: int) -> Iterator[str]:
    last_day = max(FOOD_DAYS[-1].day, position.day)
    days_on_gear = WHEELS[space.gear].last_space - space.number
    first = 0 if _can_pick_up_today(position, seat) else 1
    for ahead in range(first, min(days, days_on_gear, last_day - position.day) + 1):
        there = Space(space.gear, space.number + ahead)
        day = f"Day {position.day + ahead}" if ahead else "Today"
        yield f"{day} · {there} · {space_text(there, position.players[seat], position)}"
    if position.day + days_on_gear < last_day:
        yield f"Falls off after day {position.day + days_on_gear}."
    else:
        yield f"The game ends on day {FOOD_DAYS[-1].day}, before it falls off."


def _meals(position: Position, seat: int) -> Iterator[str]:
    pile = position.pile_due(seat)
    player = position.players[seat].plus(Goods(corn=pile))
    for day, _, _ in FOOD_DAYS[position.food_days :]:
        after, hungry = food_day.feed(player), food_day.unfed(player)
        outcome = f"{after.corn} left"
        if hungry:
            outcome = f"{counted(hungry, 'worker')} unfed, {signed(after.vp - player.vp)} VP"
        owed = food_day.corn_owed(player)
        yield f"Day {max(day, position.date)} · {owed} corn owed, {player.corn} held → {outcome}"
        player = after
    if pile:
        yield f"This counts the pile's {pile} corn, and no other corn still to be earned."
    else:
        yield "This counts no corn still to be earned."


def _gifts(position: Position, seat: int) -> Iterator[str]:
    steps = food_day.step_points(position.players[seat])
    for day, age, ends_age in FOOD_DAYS[position.food_days :]:
        if ends_age:
            gift = temple_points_text(steps, food_day.leader_bonuses(position, age)[seat])
        else:
            gift = amounts(food_day.temple_goods(position)[seat], "+") or "no goods"
        yield f"Day {max(day, position.date)} · {gift}"
