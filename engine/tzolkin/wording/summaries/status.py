"""Short lines on where a game and a player stand."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.tzolkin.model.components import CHICHEN_ITZA, FOOD_DAYS
from engine.tzolkin.model.pieces import Goods, Space
from engine.tzolkin.model.questions import StepDown, Toll
from engine.tzolkin.model.state import Position, View
from engine.tzolkin.rounds import food_day
from engine.tzolkin.rules import DAYS
from engine.tzolkin.wording.glossary import prophecies, tolls, tribes
from engine.tzolkin.wording.glossary.terms import amounts, signed
from engine.tzolkin.wording.glossary.tiles import wealth_text
from engine.vocabulary import counted
from engine.wording import StandingAnswer, points


def date(view: View) -> int:
    return view.position.date


def when(view: View) -> str:
    position = view.position
    return (
        "Game over" if position.over else "Setup" if position.choosing else f"Day {position.date}"
    )


def task(view: View) -> str:
    position = view.position
    if position.choosing:
        has_tribes = "tribes" in position.modules.names
        return "choose your tribe and wealth" if has_tribes else "choose your starting wealth"
    match position.pending:
        case (StepDown(),):
            return "step down in a temple"
        case (Toll(seat=int()), *_):
            return "answer a Food Day's toll"
    return "turn the calendar" if position.is_choosing_days else "your turn"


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
        tribe = f"{tribes.NAMES[view.kept_tribe]}, with " if view.kept_tribe else ""
        kept = f"You kept {tribe}{wealth_text(view.kept, view.reader)}. " if view.kept else ""
        return f"{kept}Nobody else can see your tiles."
    if position.over:
        return holdings(position, seat, icons)
    lines = [holdings(position, seat, icons), _fate(position, seat)]
    return "\n".join([*filter(None, lines), f"{outlook(view)}: {_owing(position, seat)}"])


def _fate(position: Position, seat: int) -> str:
    fate = position.players[seat].fate
    parts = [f"Tribe: {tribes.NAMES[fate.tribe]}"] if fate.tribe else []
    if fate.prophecy:
        calamity = prophecies.omen(fate.prophecy, position.edition).calamity
        parts.append(f"{prophecies.NAMES[fate.prophecy]}: {calamity}")
    return " · ".join(parts)


def _owing(position: Position, seat: int) -> str:
    held, pile = position.players[seat].corn, position.pile_due(seat)
    later = food_day.at_next_feeding(position, seat)
    owed, coming = food_day.corn_owed(later), later.corn - held
    source = f"the pile's {pile}" if coming == pile else f"the {coming} still due to you"
    if owed > later.corn:
        short = f"you will owe {owed} corn, {owed - later.corn} more than you have"
        return f"{short} with {source}" if coming else short
    if owed > held:
        return f"you will owe {owed} corn, which {source} will cover"
    return f"you will owe {owed} corn"


def standing(view: View) -> StandingAnswer | None:
    position = view.position
    if view.seat is None or position.start_space != view.seat:
        return None
    if not position.players[view.seat].light or position.day >= FOOD_DAYS[-1].day:
        return None
    answers = {"ask": "Ask me", "1": "One day", "2": "Two days if allowed"}
    return StandingAnswer(DAYS, "Turning the calendar", answers)


def warnings(view: View) -> list[str]:
    """List what the player to move may regret about ending the turn now."""
    position, found = view.position, []
    customs = position.player.customs
    hungry = food_day.unfed(food_day.at_next_feeding(position, position.seat))
    if hungry and position.days_to_food == 0:
        loss = signed(hungry * customs.starving_vp())
        found.append(f"{counted(hungry, 'worker')} will go unfed this round: {loss} VP.")
    for space in position.workers_of(position.seat):
        if space.number == customs.last_space(space.gear):
            found.append(f"Your worker on {space.title} will fall off and do nothing.")
    found += _short_of_skulls(position)
    for temple in dict.fromkeys(position.lost_climbs):
        found.append(f"A step in {temple.title} is lost: you cannot climb higher there now.")
    return found


def _short_of_skulls(position: Position) -> list[str]:
    there = [space for space in position.workers_of(position.seat) if space.gear == CHICHEN_ITZA]
    skulls = position.player.skulls
    if len(there) <= skulls or not any(_may_be_new(position, space) for space in there):
        return []
    held = f"only {counted(skulls, 'skull')}" if skulls else "no skull"
    return [
        f"A worker at Chichen Itza needs a skull to offer when you pick it up, and you have {held}."
        f" Yaxchilan 4 gives one{tolls.on_goods(position.player, 'skulls', is_now=False)}."
    ]


def _may_be_new(position: Position, space: Space) -> bool:
    """Return whether the worker on a space may have been placed this turn.

    The base game does not record this turn's spaces, but a new worker has no free space below it.
    """
    if position.expansion:
        return space in position.modules.taken
    return bool(position.placed) and None not in position.gears[space.gear][: space.number]
