"""Short lines on where a game and a player stand."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.tzolkin import food_day
from engine.tzolkin.components import FOOD_DAYS, STARVING_VP, WHEELS
from engine.tzolkin.pieces import Goods
from engine.tzolkin.rules import DAYS
from engine.tzolkin.state import Position, View
from engine.tzolkin.wording.terms import amounts, signed, wealth_text
from engine.vocabulary import counted
from engine.wording import StandingAnswer, points


def when(view: View) -> str:
    position = view.position
    return (
        "Game over" if position.over else "Setup" if position.choosing else f"Day {position.date}"
    )


def task(view: View) -> str:
    if view.position.choosing:
        return "choose your starting wealth"
    return "turn the calendar" if view.position.is_choosing_days else "your turn"


def outlook(view: View) -> str:
    days = view.position.days_to_food
    if days is None:
        return "No Food Days are left"
    name = "Last Food Day" if view.position.food_days == len(FOOD_DAYS) - 1 else "Food Day"
    return f"{name} in {counted(days, 'day')}" if days else f"{name} ends this round"


def holdings(position: Position, seat: int, icons: Mapping[str, str] = {}) -> str:
    player = position.players[seat]
    others = replace(player.goods, corn=0)
    goods = {"corn": f"{player.corn} corn"}
    goods |= {kind: amounts(Goods(**{kind: amount})) for kind, amount in others.items()}
    return " · ".join(
        [
            *(f"{icons.get(kind, '')} {words}".lstrip() for kind, words in goods.items()),
            f"{points(player.vp)} VP",
            f"{position.in_hand(seat)} of {player.workers} workers in hand",
        ]
    )


def status(view: View, icons: Mapping[str, str] = {}) -> str:
    position, seat = view.position, view.seat
    if seat is None:
        return outlook(view)
    if position.choosing:
        kept = f"You kept {wealth_text(view.kept)}. " if view.kept else ""
        return f"{kept}Nobody else can see your tiles."
    if position.over:
        return holdings(position, seat, icons)
    player, pile = position.players[seat], position.pile_due(seat)
    owed = food_day.corn_owed(player)
    short = owed - player.corn - pile
    remark = f", {short} more than you have" * (short > 0)
    if pile and owed > player.corn:
        remark = (
            f"{remark} with the pile's {pile}"
            if short > 0
            else f", which the pile's {pile} will cover"
        )
    return f"{holdings(position, seat, icons)}\n{outlook(view)}: you will owe {owed} corn{remark}"


def standing(view: View) -> StandingAnswer | None:
    position = view.position
    if view.seat is None or position.start_space != view.seat:
        return None
    if not position.players[view.seat].light or position.day >= FOOD_DAYS[-1].day:
        return None
    answers = {"ask": "Ask me", "1": "One day", "2": "Two days if allowed"}
    return StandingAnswer(DAYS, "Turning the calendar", answers)


def warnings(view: View) -> list[str]:
    """What the player to move may regret about ending the turn now."""
    position, found = view.position, []
    hungry = food_day.unfed(position.player.plus(Goods(corn=position.pile_due(position.seat))))
    if hungry and position.days_to_food == 0:
        loss = signed(hungry * STARVING_VP)
        found.append(f"{counted(hungry, 'worker')} will go unfed this round: {loss} VP.")
    for space in position.workers_of(position.seat):
        if space.number == WHEELS[space.gear].last_space:
            found.append(f"Your worker on {space.title} will fall off and do nothing.")
    for temple in dict.fromkeys(position.lost_climbs):
        found.append(f"A step in {temple.title} is lost: you cannot climb higher there now.")
    return found
