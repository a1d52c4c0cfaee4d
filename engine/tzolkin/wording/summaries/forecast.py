"""What the coming days hold for one player, if the gears turn a day at a time."""

from collections.abc import Iterator

from engine.language import tr, trn
from engine.phrasing import together
from engine.tzolkin.model.components import FOOD_DAYS
from engine.tzolkin.model.pieces import Goods, Space
from engine.tzolkin.model.questions import FeedingDue
from engine.tzolkin.model.state import Player, Position, View
from engine.tzolkin.rounds import food_day, scoring
from engine.tzolkin.turns import picking
from engine.tzolkin.wording.glossary import prophecies, tolls
from engine.tzolkin.wording.glossary.spaces import worker_text
from engine.tzolkin.wording.glossary.terms import amounts, signed, temple_points_text
from engine.wording import Topic, points


def forecast(view: View, seat: int, days: int) -> list[Topic]:
    """Return a section for each of the seat's workers on the gears, then one on the Food Days.

    A last section covers any prophecies that are still to be scored.
    """
    position = view.position
    if position.over or position.choosing:
        text = (
            tr("The game is over.")
            if position.over
            else tr("Play starts when all have chosen wealth.")
        )
        return [Topic(tr("Nothing to forecast"), text)]
    workers = [
        Topic(
            tr("Worker on {title}", title=space.title),
            "\n".join(_ride(position, seat, space, days)),
        )
        for space in position.workers_of(seat)
    ]
    idle = Topic(
        tr("No workers on the gears"),
        trn("{count} worker in hand.", "{count} workers in hand.", position.in_hand(seat)),
    )
    food_days = [
        *_meals(position, seat),
        tr("The temples give, at today's steps:"),
        *_gifts(position, seat),
    ]
    sections = [*(workers or [idle]), Topic(tr("Food Days"), "\n".join(food_days))]
    if foretold := list(_prophecies(position, seat)):
        sections.append(Topic(tr("Prophecies, by what you have today"), "\n".join(foretold)))
    return sections


def _can_pick_up_today(position: Position, seat: int, space: Space) -> bool:
    if position.is_between_turns:
        return False
    if seat == position.seat:
        return space in picking.workers(position)
    return _order(position, seat) > _order(position, position.seat)


def _order(position: Position, seat: int) -> int:
    return (seat - position.first) % len(position.players)


def _ride(position: Position, seat: int, space: Space, days: int) -> Iterator[str]:
    last_day = max(FOOD_DAYS[-1].day, position.day)
    days_on_gear = position.players[seat].customs.last_space(space.gear) - space.number
    first = 0 if _can_pick_up_today(position, seat, space) else 1
    for ahead in range(first, min(days, days_on_gear, last_day - position.day) + 1):
        there = Space(space.gear, space.number + ahead)
        day = tr("Day {day}", day=position.day + ahead) if ahead else tr("Today")
        player = position.player_on(seat, position.day + ahead)
        yield f"{day} · {there} · {worker_text(there, player, position)}"
    if position.day + days_on_gear < last_day:
        yield tr("Falls off after day {day}.", day=position.day + days_on_gear)
    else:
        yield tr("The game ends on day {day}, before it falls off.", day=FOOD_DAYS[-1].day)


def _has_turn_before_feeding(position: Position, seat: int) -> bool:
    """Tell whether the seat is still to begin a turn before the next Food Day."""
    if position.is_between_turns:
        return FeedingDue() not in position.pending
    return bool(position.days_to_food) or _order(position, seat) > _order(position, position.seat)


def _at_feedings(position: Position, seat: int) -> dict[int, Player]:
    """Return the player as each coming Food Day would find them, after the feedings before it.

    The keys number the Food Days from 0.
    """
    player, found = position.players[seat].plus(Goods(corn=position.pile_due(seat))), {}
    for index in range(position.food_days, len(FOOD_DAYS)):
        if index > position.food_days or _has_turn_before_feeding(position, seat):
            player = player.plus(Goods(corn=max(0, player.customs.least_corn() - player.corn)))
        found[index] = food_day.at_feeding(position, player, index)
        player = food_day.feed(found[index])
    return found


def _meals(position: Position, seat: int) -> Iterator[str]:
    for index, player in _at_feedings(position, seat).items():
        after, hungry = food_day.feed(player), food_day.unfed(player)
        outcome = tr("{corn} left", corn=after.corn)
        if hungry:
            outcome = trn(
                "{count} worker unfed, {vp} VP",
                "{count} workers unfed, {vp} VP",
                hungry,
                vp=signed(after.vp - player.vp),
            )
        day, owed = max(FOOD_DAYS[index].day, position.date), food_day.corn_owed(player)
        yield tr(
            "Day {day} · {owed} corn owed, {corn} held → {outcome}",
            day=day,
            owed=owed,
            corn=player.corn,
            outcome=outcome,
        )
        if income := food_day.income(player, FOOD_DAYS[index].age):
            goods = amounts(income, "+") + tolls.on_each_of(player, income)
            yield tr(
                "Day {day} · income first, with its corn counted: {goods}", day=day, goods=goods
            )
    sources = []
    if pile := position.pile_due(seat):
        sources.append(tr("the pile's {pile} corn", pile=pile))
    if least := position.players[seat].customs.least_corn():
        sources.append(tr("beginning each turn with at least {least} corn", least=least))
    if sources:
        yield tr(
            "This counts {sources}, and no other corn still to be earned.",
            sources=together(sources),
        )
    else:
        yield tr("This counts no corn still to be earned.")


def _prophecies(position: Position, seat: int) -> Iterator[str]:
    feedings = _at_feedings(position, seat)
    for name in scoring.prophecies_to_score(position):
        index = position.modules.prophecies.index(name) + 1
        unfed = food_day.unfed(feedings[index]) if index in feedings else 0
        count, vp = food_day.prophecy_score(position, seat, name, unfed)
        line = tr(
            "Day {day} · {prophecy} · {counts}: {count} → {vp} VP",
            day=max(FOOD_DAYS[index].day, position.date),
            prophecy=prophecies.NAMES[name],
            counts=prophecies.omen(name, position.edition).counts,
            count=points(count),
            vp=prophecies.signed_points(vp),
        )
        edition = position.edition
        better = zip(edition.calamities[name].thresholds, edition.prophecy_points[1:], strict=True)
        goals = (
            "; " + tr("{goal} would give {vp}", goal=goal, vp=prophecies.signed_points(reward))
            for goal, reward in better
            if goal > count
        )
        yield line + next(goals, "")


def _gifts(position: Position, seat: int) -> Iterator[str]:
    steps = food_day.step_points(position.players[seat])
    for index, player in _at_feedings(position, seat).items():
        day, age, ends_age = FOOD_DAYS[index]
        if ends_age:
            gift = temple_points_text(steps, food_day.leader_bonuses(position, age)[seat])
        else:
            goods = food_day.temple_goods(position)[seat]
            gift = amounts(goods, "+") + tolls.on_each_of(player, goods) or tr("no goods")
        yield tr("Day {day}", day=max(day, position.date)) + f" · {gift}"
