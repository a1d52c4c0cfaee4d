"""Telling what happened, from events."""

from collections import Counter
from collections.abc import Sequence

from engine.tzolkin.model.components import FOOD_DAYS
from engine.tzolkin.model.events import (
    Advanced,
    Angered,
    AnsweredToll,
    AnyEvent,
    Begged,
    Borrowed,
    Built,
    ChoseDays,
    ChoseWealth,
    Climbed,
    ClimbLost,
    Declined,
    DidQuick,
    Ended,
    Fed,
    Gained,
    GainedWorker,
    Harvested,
    Lowered,
    Paid,
    PickedUp,
    Placed,
    QuickTilesShown,
    Renovated,
    Restocked,
    RevealedWealth,
    Scored,
    Sold,
    SteppedDown,
    TurnedLight,
    own_part,
)
from engine.tzolkin.model.pieces import Goods
from engine.tzolkin.wording.glossary import tolls
from engine.tzolkin.wording.glossary.terms import TILE_NAMES, amounts
from engine.tzolkin.wording.narration.aftermath import aftermath
from engine.vocabulary import counted
from engine.wording import Story

_DEEDS = (Begged, Placed, PickedUp, Sold, DidQuick, SteppedDown, AnsweredToll)


def total(events: Sequence[AnyEvent], kind: type[Paid | Gained]) -> Goods:
    return sum((event.goods for event in events if isinstance(event, kind)), Goods())


def costs(events: Sequence[AnyEvent]) -> list[str]:
    paid = total(events, Paid)
    return [cost for cost in (amounts(paid, "−"), *map(_other_cost, events)) if cost]


def _other_cost(event: AnyEvent) -> str:
    match event:
        case Angered(_, temple):
            return f"−1 {temple.title}"
        case Renovated(_, tile):
            return f"−{TILE_NAMES[tile]}"
        case Lowered(_, track):
            return f"−1 {track.title}"
    return ""


def gains(events: Sequence[AnyEvent]) -> list[str]:
    tiles = [TILE_NAMES[event.tile] for event in events if isinstance(event, Built)]
    goods = total(events, Gained)
    vp = sum(event.vp for event in events if isinstance(event, Scored))
    climbs = Counter(event.temple for event in events if isinstance(event, Climbed))
    found = [
        *tiles,
        amounts(goods, "+"),
        f"+{vp} VP" if vp else "",
        *(f"+{steps} {temple.title}" for temple, steps in climbs.items()),
        *map(_other_gain, events),
    ]
    return [gain for gain in found if gain]


def _other_gain(event: AnyEvent) -> str:
    match event:
        case Advanced(_, track, level, bonus):
            return f"{track.title} {'bonus' if bonus else level}"
        case ClimbLost(_, temple):
            return f"{temple.title} step lost"
        case TurnedLight():
            return "light side up"
        case GainedWorker():
            return "+1 worker"
        case Declined():
            return tolls.unpaid(event)
    return ""


def exchange(paid: Sequence[str], gained: Sequence[str]) -> str:
    return " → ".join(", ".join(side) for side in (paid, gained) if side) or "nothing"


def deeds(events: Sequence[AnyEvent]) -> list[list[AnyEvent]]:
    """Split a turn's own events wherever the player began something, such as moving a worker."""
    found: list[list[AnyEvent]] = []
    for event in own_part(events):
        if isinstance(event, Ended):
            break
        if isinstance(event, _DEEDS):
            found.append([])
        if found:
            found[-1].append(event)
    return found


def deed_title(deed: Sequence[AnyEvent]) -> str:
    match deed[0]:
        case Placed(_, None, _, quick):
            return "Quick space" if quick else "Start space"
        case Placed(_, space, pity, _, skipping) if space:
            words = space.title
            if pity:
                words += ", by the gods' pity"
            if skipping:
                words += ", skipping a space"
            return words
        case Sold():
            return "Sold"
        case DidQuick(lost=lost):
            return "Quick action, lost" if lost else "Quick action"
        case SteppedDown():
            return "For the extra wealth tile"
        case AnsweredToll(_, is_income):
            return "Income" if is_income else "From the temples"
        case PickedUp(_, space, action):
            route = [action] if action and action != space else []
            route += [event.action for event in deed if isinstance(event, Borrowed)]
            burnt = any(isinstance(event, Harvested) and event.burnt for event in deed)
            stops = " as ".join(stop.title for stop in (space, *route))
            return f"{stops}, burning" if burnt else stops
    return "Begged"


def deed_line(deed: Sequence[AnyEvent], may_go_on: bool = False) -> str:
    paid, gained = costs(deed), gains(deed)
    match deed[0]:
        case Placed() if not paid:
            return f"{deed_title(deed)}: free"
        case PickedUp(action=action) if action and may_go_on and not (paid or gained):
            return deed_title(deed)
        case DidQuick(lost=lost) if (lost or may_go_on) and not (paid or gained):
            return deed_title(deed)
    return f"{deed_title(deed)}: {exchange(paid, gained)}"


def narrate(events: Sequence[AnyEvent], names: Sequence[str]) -> Story:
    done, is_draft = deeds(events), not any(isinstance(event, Ended) for event in events)
    lines = [deed_line(deed, may_go_on=is_draft and deed is done[-1]) for deed in done]
    lines += aftermath(events, names)
    is_food_day = any(isinstance(event, Fed) for event in events)
    return Story(_headline(events, names), lines, milestone=is_food_day)


def revealed(events: Sequence[AnyEvent]) -> list[str]:
    drawn = [tile for event in events if isinstance(event, Restocked) for tile in event.tiles]
    shown = [TILE_NAMES[tile] for tile in drawn]
    if any(isinstance(event, RevealedWealth) for event in events):
        shown.insert(0, "everyone's wealth tiles")
    if any(isinstance(event, QuickTilesShown) for event in events):
        shown.append("the quick tiles of Age 2")
    return shown


def moved(events: Sequence[AnyEvent]) -> tuple[str, int]:
    """Return the turn's verb, "placed" or "picked up", and how many workers it moved that way."""
    placed = sum(isinstance(event, Placed) for event in events)
    picked = sum(isinstance(event, PickedUp) for event in events)
    return ("placed", placed) if placed else ("picked up", picked)


def _moves(events: Sequence[AnyEvent]) -> str:
    verb, count = moved(events)
    if not count:
        return "passed"
    words = f"{verb} {counted(count, 'worker')}"
    if verb == "placed" and any(isinstance(event, PickedUp) for event in events):
        words += " and picked one up"
    return words


def _headline(events: Sequence[AnyEvent], names: Sequence[str]) -> str:
    for event in events:
        match event:
            case Ended(seat, day):
                return f"Day {min(day, FOOD_DAYS[-1].day)} · {names[seat]} {_moves(events)}"
            case SteppedDown(seat):
                return f"{names[seat]} stepped down in a temple"
            case AnsweredToll(seat):
                is_paid = not any(isinstance(other, Declined) for other in events)
                return f"Food Day · {names[seat]} {'paid' if is_paid else 'did not pay'} a toll"
            case ChoseWealth(seat):
                return f"{names[seat]} chose their starting wealth"
            case ChoseDays(seat, days):
                return f"{names[seat]} turned the calendar by {counted(days, 'day')}"
    return ""
