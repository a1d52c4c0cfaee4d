"""Short lines on where a game and a player stand."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.language import tr, trn
from engine.phrasing import labelled
from engine.tzolkin.model.components import CHICHEN_ITZA, FOOD_DAYS
from engine.tzolkin.model.pieces import Goods, Space
from engine.tzolkin.model.questions import StepDown, Toll
from engine.tzolkin.model.state import Position, View
from engine.tzolkin.rounds import food_day
from engine.tzolkin.rules import DAYS
from engine.tzolkin.wording.glossary import prophecies, tolls, tribes
from engine.tzolkin.wording.glossary.terms import amount_text, amounts, signed
from engine.tzolkin.wording.glossary.tiles import wealth_text
from engine.wording import StandingAnswer, points


def date(view: View) -> int:
    return view.position.date


def when(view: View) -> str:
    position = view.position
    return (
        tr("Game over")
        if position.over
        else tr("Setup")
        if position.choosing
        else tr("Day {day}", day=position.date)
    )


def task(view: View) -> str:
    position = view.position
    if position.choosing:
        has_tribes = "tribes" in position.modules.names
        return (
            tr("choose your tribe and wealth") if has_tribes else tr("choose your starting wealth")
        )
    match position.pending:
        case (StepDown(),):
            return tr("step down in a temple")
        case (Toll(seat=int()), *_):
            return tr("answer a Food Day's toll")
    return tr("turn the calendar") if position.is_choosing_days else tr("your turn")


def outlook(view: View) -> str:
    days = view.position.days_to_food
    if days is None:
        return tr("No Food Days are left")
    if view.position.food_days < len(FOOD_DAYS) - 1:
        if not days:
            return tr("Food Day ends this round")
        return trn("Food Day in {count} day", "Food Day in {count} days", days)
    if not days:
        return tr("Last Food Day ends this round")
    return trn("Last Food Day in {count} day", "Last Food Day in {count} days", days)


def holdings(position: Position, seat: int, icons: Mapping[str, str] = {}) -> str:
    player = position.players[seat]
    others = replace(player.goods, corn=0)
    goods = {"corn": amount_text("corn", player.corn)}
    goods |= {kind: amounts(Goods(**{kind: amount})) for kind, amount in others.items()}
    return " · ".join(
        [
            *(f"{icons.get(kind, '')} {words}".lstrip() for kind, words in goods.items()),
            tr("{vp} VP", vp=points(player.vp)),
            tr(
                "{in_hand} of {workers} workers in hand",
                in_hand=position.in_hand(seat),
                workers=player.workers,
            ),
        ]
    )


def status(view: View, icons: Mapping[str, str] = {}) -> str:
    position, seat = view.position, view.seat
    if seat is None:
        return outlook(view)
    if position.choosing:
        return " ".join([*_kept(view), tr("Nobody else can see your tiles.")])
    if position.over:
        return holdings(position, seat, icons)
    lines = [holdings(position, seat, icons), _fate(position, seat)]
    return "\n".join([*filter(None, lines), labelled(outlook(view), _owing(position, seat))])


def _kept(view: View) -> list[str]:
    if not view.kept:
        return []
    wealth = wealth_text(view.kept, view.reader)
    if view.kept_tribe:
        return [
            tr(
                "You kept {tribe}, with {wealth}.",
                tribe=tribes.NAMES[view.kept_tribe],
                wealth=wealth,
            )
        ]
    return [tr("You kept {wealth}.", wealth=wealth)]


def _fate(position: Position, seat: int) -> str:
    fate = position.players[seat].fate
    parts = [tr("Tribe: {name}", name=tribes.NAMES[fate.tribe])] if fate.tribe else []
    if fate.prophecy:
        calamity = prophecies.omen(fate.prophecy, position.edition).calamity
        parts.append(labelled(prophecies.NAMES[fate.prophecy], calamity))
    return " · ".join(parts)


def _owing(position: Position, seat: int) -> str:
    held, pile = position.players[seat].corn, position.pile_due(seat)
    later = food_day.at_next_feeding(position, seat)
    owed, coming = food_day.corn_owed(later), later.corn - held
    short = owed - later.corn
    if short > 0 and not coming:
        return tr("you will owe {owed} corn, {short} more than you have", owed=owed, short=short)
    if short > 0 and coming == pile:
        return tr(
            "you will owe {owed} corn, {short} more than you have with the pile's {pile}",
            owed=owed,
            short=short,
            pile=pile,
        )
    if short > 0:
        return tr(
            "you will owe {owed} corn, {short} more than you have with the {coming} still due to "
            "you",
            owed=owed,
            short=short,
            coming=coming,
        )
    if owed > held and coming == pile:
        return tr(
            "you will owe {owed} corn, which the pile's {pile} will cover", owed=owed, pile=pile
        )
    if owed > held:
        return tr(
            "you will owe {owed} corn, which the {coming} still due to you will cover",
            owed=owed,
            coming=coming,
        )
    return tr("you will owe {owed} corn", owed=owed)


def standing(view: View) -> StandingAnswer | None:
    position = view.position
    if view.seat is None or position.start_space != view.seat:
        return None
    if not position.players[view.seat].light or position.day >= FOOD_DAYS[-1].day:
        return None
    answers = {"ask": tr("Ask me"), "1": tr("One day"), "2": tr("Two days if allowed")}
    return StandingAnswer(DAYS, tr("Turning the calendar"), answers)


def warnings(view: View) -> list[str]:
    """List what the player to move may regret about ending the turn now."""
    position, found = view.position, []
    customs = position.player.customs
    hungry = food_day.unfed(food_day.at_next_feeding(position, position.seat))
    if hungry and position.days_to_food == 0:
        loss = signed(hungry * customs.starving_vp())
        found.append(
            trn(
                "{count} worker will go unfed this round: {loss} VP.",
                "{count} workers will go unfed this round: {loss} VP.",
                hungry,
                loss=loss,
            )
        )
    for space in position.workers_of(position.seat):
        if space.number == customs.last_space(space.gear):
            found.append(
                tr("Your worker on {title} will fall off and do nothing.", title=space.title)
            )
    found += _short_of_skulls(position)
    for temple in dict.fromkeys(position.lost_climbs):
        found.append(
            tr("A step in {title} is lost: you cannot climb higher there now.", title=temple.title)
        )
    return found


def _short_of_skulls(position: Position) -> list[str]:
    there = [space for space in position.workers_of(position.seat) if space.gear == CHICHEN_ITZA]
    skulls = position.player.skulls
    if len(there) <= skulls or not any(_may_be_new(position, space) for space in there):
        return []
    if skulls:
        lack = trn(
            "A worker at Chichen Itza needs a skull to offer when you pick it up, and you have "
            "only {count} skull.",
            "A worker at Chichen Itza needs a skull to offer when you pick it up, and you have "
            "only {count} skulls.",
            skulls,
        )
    else:
        lack = tr(
            "A worker at Chichen Itza needs a skull to offer when you pick it up, and you have no "
            "skull."
        )
    toll = tolls.on_goods(position.player, "skulls", is_now=False)
    return [f"{lack} " + tr("Yaxchilan 4 gives one{toll}.", toll=toll)]


def _may_be_new(position: Position, space: Space) -> bool:
    """Return whether the worker on a space may have been placed this turn.

    The base game does not record this turn's spaces, but a new worker has no free space below it.
    """
    if position.expansion:
        return space in position.modules.taken
    return bool(position.placed) and None not in position.gears[space.gear][: space.number]
