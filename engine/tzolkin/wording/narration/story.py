"""Telling what happened, from events."""

from collections import Counter
from collections.abc import Sequence

from engine.tzolkin.model import events as e
from engine.tzolkin.model.components import FOOD_DAYS
from engine.tzolkin.model.events import AnyEvent
from engine.tzolkin.model.pieces import Goods
from engine.tzolkin.wording.glossary import tolls
from engine.tzolkin.wording.glossary.terms import TILE_NAMES, amounts
from engine.tzolkin.wording.narration.aftermath import aftermath
from engine.vocabulary import counted
from engine.wording import Story

_DEEDS = (e.Begged, e.Placed, e.PickedUp, e.Sold, e.DidQuick, e.SteppedDown, e.AnsweredToll)


def total(events: Sequence[AnyEvent], kind: type[e.Paid | e.Gained]) -> Goods:
    return sum((event.goods for event in events if isinstance(event, kind)), Goods())


def costs(events: Sequence[AnyEvent]) -> list[str]:
    paid = total(events, e.Paid)
    return [cost for cost in (amounts(paid, "−"), *map(_other_cost, events)) if cost]


def _other_cost(event: AnyEvent) -> str:
    match event:
        case e.Angered(_, temple):
            return f"−1 {temple.title}"
        case e.Renovated(_, tile):
            return f"−{TILE_NAMES[tile]}"
        case e.Lowered(_, track):
            return f"−1 {track.title}"
    return ""


def gains(events: Sequence[AnyEvent]) -> list[str]:
    tiles = [TILE_NAMES[event.tile] for event in events if isinstance(event, e.Built)]
    goods = total(events, e.Gained)
    vp = sum(event.vp for event in events if isinstance(event, e.Scored))
    climbs = Counter(event.temple for event in events if isinstance(event, e.Climbed))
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
        case e.Advanced(_, track, level, bonus):
            return f"{track.title} {'bonus' if bonus else level}"
        case e.ClimbLost(_, temple):
            return f"{temple.title} step lost"
        case e.TurnedLight():
            return "light side up"
        case e.GainedWorker():
            return "+1 worker"
        case e.Declined():
            return tolls.unpaid(event)
    return ""


def exchange(paid: Sequence[str], gained: Sequence[str]) -> str:
    return " → ".join(", ".join(side) for side in (paid, gained) if side) or "nothing"


def deeds(events: Sequence[AnyEvent]) -> list[list[AnyEvent]]:
    """A turn's own events, split where the player began something, such as moving a worker."""
    found: list[list[AnyEvent]] = []
    for event in e.own_part(events):
        if isinstance(event, e.Ended):
            break
        if isinstance(event, _DEEDS):
            found.append([])
        if found:
            found[-1].append(event)
    return found


def deed_title(deed: Sequence[AnyEvent]) -> str:
    match deed[0]:
        case e.Placed(_, None, _, quick):
            return "Quick space" if quick else "Start space"
        case e.Placed(_, space, pity, _, skipping) if space:
            words = space.title
            if pity:
                words += ", by the gods' pity"
            if skipping:
                words += ", skipping a space"
            return words
        case e.Sold():
            return "Sold"
        case e.DidQuick(lost=lost):
            return "Quick action, lost" if lost else "Quick action"
        case e.SteppedDown():
            return "For the extra wealth tile"
        case e.AnsweredToll(_, is_income):
            return "Income" if is_income else "From the temples"
        case e.PickedUp(_, space, action):
            route = [action] if action and action != space else []
            route += [event.action for event in deed if isinstance(event, e.Borrowed)]
            burnt = any(isinstance(event, e.Harvested) and event.burnt for event in deed)
            stops = " as ".join(stop.title for stop in (space, *route))
            return f"{stops}, burning" if burnt else stops
    return "Begged"


def deed_line(deed: Sequence[AnyEvent], may_go_on: bool = False) -> str:
    paid, gained = costs(deed), gains(deed)
    match deed[0]:
        case e.Placed() if not paid:
            return f"{deed_title(deed)}: free"
        case e.PickedUp(action=action) if action and may_go_on and not (paid or gained):
            return deed_title(deed)
        case e.DidQuick(lost=lost) if (lost or may_go_on) and not (paid or gained):
            return deed_title(deed)
    return f"{deed_title(deed)}: {exchange(paid, gained)}"


def narrate(events: Sequence[AnyEvent], names: Sequence[str]) -> Story:
    done, is_draft = deeds(events), not any(isinstance(event, e.Ended) for event in events)
    lines = [deed_line(it, may_go_on=is_draft and it is done[-1]) for it in done]
    lines += aftermath(events, names)
    is_food_day = any(isinstance(event, e.Fed) for event in events)
    return Story(_headline(events, names), lines, milestone=is_food_day)


def revealed(events: Sequence[AnyEvent]) -> list[str]:
    drawn = [tile for event in events if isinstance(event, e.Restocked) for tile in event.tiles]
    shown = [TILE_NAMES[tile] for tile in drawn]
    if any(isinstance(event, e.RevealedWealth) for event in events):
        shown.insert(0, "everyone's wealth tiles")
    if any(isinstance(event, e.QuickTilesShown) for event in events):
        shown.append("the quick tiles of Age 2")
    return shown


def moved(events: Sequence[AnyEvent]) -> tuple[str, int]:
    """Whether the turn placed or picked up, and how many workers."""
    placed = sum(isinstance(event, e.Placed) for event in events)
    picked = sum(isinstance(event, e.PickedUp) for event in events)
    return ("placed", placed) if placed else ("picked up", picked)


def _moves(events: Sequence[AnyEvent]) -> str:
    verb, count = moved(events)
    if not count:
        return "passed"
    words = f"{verb} {counted(count, 'worker')}"
    if verb == "placed" and any(isinstance(event, e.PickedUp) for event in events):
        words += " and picked one up"
    return words


def _headline(events: Sequence[AnyEvent], names: Sequence[str]) -> str:
    for event in events:
        match event:
            case e.Ended(seat, day):
                return f"Day {min(day, FOOD_DAYS[-1].day)} · {names[seat]} {_moves(events)}"
            case e.SteppedDown(seat):
                return f"{names[seat]} stepped down in a temple"
            case e.AnsweredToll(seat):
                is_paid = not any(isinstance(it, e.Declined) for it in events)
                return f"Food Day · {names[seat]} {'paid' if is_paid else 'did not pay'} a toll"
            case e.ChoseWealth(seat):
                return f"{names[seat]} chose their starting wealth"
            case e.ChoseDays(seat, days):
                return f"{names[seat]} turned the calendar by {counted(days, 'day')}"
    return ""
