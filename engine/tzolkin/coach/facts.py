"""What a suggested turn does, in sentences that the rules bear out."""

from collections.abc import Iterator, Sequence
from random import Random

from engine.coach import Advice
from engine.tzolkin import rules
from engine.tzolkin.model.components import FOOD_DAYS, TEETH_BY_NAME
from engine.tzolkin.model.events import AnyEvent
from engine.tzolkin.model.state import Position, View
from engine.tzolkin.rounds import food_day
from engine.tzolkin.steps import parse
from engine.tzolkin.wording.choices import menus
from engine.tzolkin.wording.glossary import tribes
from engine.tzolkin.wording.glossary.spaces import space_text
from engine.tzolkin.wording.glossary.terms import signed
from engine.tzolkin.wording.narration import story
from engine.vocabulary import counted


def tried(view: View, steps: Sequence[str]) -> tuple[Position, list[AnyEvent]]:
    """Play all but a turn's last step, and return the position and the events.

    Nothing hidden comes to light before the last step, which ends the turn.
    """
    state, events = rules.imagine(view, Random(0)), []
    for step in steps[:-1]:
        state, happened = rules.apply(state, view.position.seat, step)
        events += happened
    return state.position, events


def reasons(view: View, advice: Advice) -> list[str]:
    if view.position.choosing or view.position.is_between_turns:
        return [_answer(view, advice.steps[0])]
    after, events = tried(view, advice.steps)
    verb, count = story.moved(events)
    what = "Place {}." if verb == "placed" else "Pick up {}."
    return [
        what.format(counted(count, "worker")) if count else "Pass.",
        *(story.deed_line(deed) for deed in story.deeds(events)),
        *_arrivals(after, advice),
        _larder(after),
    ]


def _answer(view: View, step: str) -> str:
    parsed = parse(step)
    typed, outcome = menus.suggest(view, step)
    if parsed.verb == "keep":
        advice = f"Keep {typed.removeprefix('keep ')}. You start with {outcome}."
        if view.tribes:
            advice += f" {tribes.tribe_text(view.reader.under(tribe=parsed.tribe).fate)}"
        return advice
    if parsed.verb == "advance":
        return f"Turn the calendar by {counted(parsed.days, 'day')}."
    return f"Answer `{typed}`. It comes to {outcome}." if outcome else f"Answer `{typed}`."


def _arrivals(position: Position, advice: Advice) -> Iterator[str]:
    for start, aim in advice.aims.items():
        here, there = TEETH_BY_NAME[start], TEETH_BY_NAME[aim]
        days = there.number - here.number
        gift = space_text(there, position.player_on(position.seat, position.day + days), position)
        when = counted(days, "day")
        yield f"The worker on {here.title} reaches {there.title} in {when} ({gift})."


def _larder(position: Position) -> str:
    player = food_day.at_next_feeding(position, position.seat)
    owed, hungry = food_day.corn_owed(player), food_day.unfed(player)
    if position.days_to_food:
        day = FOOD_DAYS[position.food_days].day
        return f"That leaves {player.corn} corn for the Food Day of day {day}, which takes {owed}."
    if hungry:
        loss = signed(hungry * player.customs.starving_vp())
        return f"That leaves {counted(hungry, 'worker')} unfed this round, for {loss} VP."
    return f"That leaves {player.corn} corn for this round's Food Day, which takes {owed}."
