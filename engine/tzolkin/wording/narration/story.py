"""Telling what happened, from events."""

from collections import Counter
from collections.abc import Sequence

from engine.language import tr, trn
from engine.phrasing import commas, labelled
from engine.tzolkin.model.components import FOOD_DAYS, TOP_LEVEL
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
from engine.tzolkin.wording.glossary.terms import TILE_NAMES, amounts, level_name
from engine.tzolkin.wording.narration.aftermath import aftermath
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
        tr("+{vp} VP", vp=vp) if vp else "",
        *(f"+{steps} {temple.title}" for temple, steps in climbs.items()),
        *map(_other_gain, events),
    ]
    return [gain for gain in found if gain]


def _other_gain(event: AnyEvent) -> str:
    match event:
        case Advanced(_, track, level, bonus):
            return level_name(track, TOP_LEVEL + 1 if bonus else level)
        case ClimbLost(_, temple):
            return tr("{temple} step lost", temple=temple.title)
        case TurnedLight():
            return tr("light side up")
        case GainedWorker():
            return tr("+1 worker")
        case Declined():
            return tolls.unpaid(event)
    return ""


def exchange(paid: Sequence[str], gained: Sequence[str]) -> str:
    return " → ".join(commas(side) for side in (paid, gained) if side) or tr("nothing")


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
            return tr("Quick space") if quick else tr("Start space")
        case Placed(_, space, pity, _, skipping) if space:
            words = space.title
            if pity:
                words = tr("{space}, by the gods' pity", space=words)
            if skipping:
                words = tr("{space}, skipping a space", space=words)
            return words
        case Sold():
            return tr("Sold")
        case DidQuick(lost=lost):
            return tr("Quick action, lost") if lost else tr("Quick action")
        case SteppedDown():
            return tr("For the extra wealth tile")
        case AnsweredToll(_, is_income):
            return tr("Income") if is_income else tr("From the temples")
        case PickedUp(_, space, action):
            route = [action] if action and action != space else []
            route += [event.action for event in deed if isinstance(event, Borrowed)]
            burnt = any(isinstance(event, Harvested) and event.burnt for event in deed)
            stops = space.title
            for stop in route:
                stops = tr("{space} as {action}", space=stops, action=stop.title)
            return tr("{space}, burning", space=stops) if burnt else stops
    return tr("Begged")


def deed_line(deed: Sequence[AnyEvent], may_go_on: bool = False) -> str:
    paid, gained = costs(deed), gains(deed)
    match deed[0]:
        case Placed() if not paid:
            return tr("{space}: free", space=deed_title(deed))
        case PickedUp(action=action) if action and may_go_on and not (paid or gained):
            return deed_title(deed)
        case DidQuick(lost=lost) if (lost or may_go_on) and not (paid or gained):
            return deed_title(deed)
    return labelled(deed_title(deed), exchange(paid, gained))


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
        shown.insert(0, tr("everyone's wealth tiles"))
    if any(isinstance(event, QuickTilesShown) for event in events):
        shown.append(tr("the quick tiles of Age 2"))
    return shown


def moved(events: Sequence[AnyEvent]) -> tuple[int, int]:
    """Count the workers that were placed, and those that were picked up."""
    placed = sum(isinstance(event, Placed) for event in events)
    return placed, sum(isinstance(event, PickedUp) for event in events)


def _moves(events: Sequence[AnyEvent], name: str) -> str:
    placed, picked = moved(events)
    if placed and picked:
        return trn(
            "{name} placed {count} worker and picked one up",
            "{name} placed {count} workers and picked one up",
            placed,
            name=name,
        )
    if placed:
        return trn(
            "{name} placed {count} worker", "{name} placed {count} workers", placed, name=name
        )
    if picked:
        return trn(
            "{name} picked up {count} worker", "{name} picked up {count} workers", picked, name=name
        )
    return tr("{name} passed", name=name)


def _headline(events: Sequence[AnyEvent], names: Sequence[str]) -> str:
    for event in events:
        match event:
            case Ended(seat, day):
                return (
                    tr("Day {day}", day=min(day, FOOD_DAYS[-1].day))
                    + f" · {_moves(events, names[seat])}"
                )
            case SteppedDown(seat):
                return tr("{name} stepped down in a temple", name=names[seat])
            case AnsweredToll(seat):
                if any(isinstance(other, Declined) for other in events):
                    return tr("Food Day · {name} did not pay a toll", name=names[seat])
                return tr("Food Day · {name} paid a toll", name=names[seat])
            case ChoseWealth(seat):
                return tr("{name} chose their starting wealth", name=names[seat])
            case ChoseDays(seat, days):
                return trn(
                    "{name} turned the calendar by {count} day",
                    "{name} turned the calendar by {count} days",
                    days,
                    name=names[seat],
                )
    return ""
