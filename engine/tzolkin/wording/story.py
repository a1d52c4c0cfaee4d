"""Telling what happened, from events."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.tzolkin import events as e
from engine.tzolkin.components import CONSTRUCTIONS, FOOD_DAYS
from engine.tzolkin.events import AnyEvent
from engine.tzolkin.pieces import Goods
from engine.tzolkin.wording.terms import amounts, signed, temple_points_text, wealth_text
from engine.vocabulary import counted
from engine.wording import Story


def total(events: Sequence[AnyEvent], kind: type[e.Paid | e.Gained]) -> Goods:
    return sum((event.goods for event in events if isinstance(event, kind)), Goods())


def costs(events: Sequence[AnyEvent]) -> list[str]:
    paid = total(events, e.Paid)
    angered = [f"−1 {event.temple.title}" for event in events if isinstance(event, e.Angered)]
    return [amounts(paid, "−"), *angered] if paid else angered


def gains(events: Sequence[AnyEvent]) -> list[str]:
    tiles = [CONSTRUCTIONS[event.tile].name for event in events if isinstance(event, e.Built)]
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
    return ""


def exchange(paid: Sequence[str], gained: Sequence[str]) -> str:
    return " → ".join(", ".join(side) for side in (paid, gained) if side) or "nothing"


def deeds(events: Sequence[AnyEvent]) -> list[list[AnyEvent]]:
    """A turn's own events, split where the player begged or moved a worker."""
    found: list[list[AnyEvent]] = []
    for event in events:
        if isinstance(event, e.Ended):
            break
        if isinstance(event, e.Begged | e.Placed | e.PickedUp):
            found.append([])
        if found:
            found[-1].append(event)
    return found


def deed_title(deed: Sequence[AnyEvent]) -> str:
    match deed[0]:
        case e.Placed(_, space, pity):
            return (space.title if space else "Start space") + (", by the gods' pity" * pity)
        case e.PickedUp(_, space, action):
            route = [action] if action and action != space else []
            route += [event.action for event in deed if isinstance(event, e.Borrowed)]
            burnt = any(isinstance(event, e.Harvested) and event.burnt for event in deed)
            return " as ".join(stop.title for stop in (space, *route)) + (", burning" * burnt)
    return "Begged"


def deed_line(deed: Sequence[AnyEvent], may_go_on: bool = False) -> str:
    paid, gained = costs(deed), gains(deed)
    match deed[0]:
        case e.Placed() if not paid:
            return f"{deed_title(deed)}: free"
        case e.PickedUp(action=action) if action and may_go_on and not (paid or gained):
            return deed_title(deed)
    return f"{deed_title(deed)}: {exchange(paid, gained)}"


def narrate(events: Sequence[AnyEvent], names: Sequence[str]) -> Story:
    done, is_draft = deeds(events), not any(isinstance(event, e.Ended) for event in events)
    lines = [deed_line(it, may_go_on=is_draft and it is done[-1]) for it in done]
    lines += _aftermath(events, names)
    is_food_day = any(isinstance(event, e.FoodDayCame) for event in events)
    return Story(_headline(events, names), lines, milestone=is_food_day)


def revealed(events: Sequence[AnyEvent]) -> list[str]:
    drawn = [tile for event in events if isinstance(event, e.Restocked) for tile in event.tiles]
    wealth = any(isinstance(event, e.RevealedWealth) for event in events)
    return ["everyone's wealth tiles"] * wealth + [CONSTRUCTIONS[tile].name for tile in drawn]


def moved(events: Sequence[AnyEvent]) -> tuple[str, int]:
    """Whether the turn placed or picked up, and how many workers."""
    placed = sum(isinstance(event, e.Placed) for event in events)
    picked = sum(isinstance(event, e.PickedUp) for event in events)
    return ("placed", placed) if placed else ("picked up", picked)


def _headline(events: Sequence[AnyEvent], names: Sequence[str]) -> str:
    for event in events:
        match event:
            case e.Ended(seat, day):
                verb, count = moved(events)
                date = min(day, FOOD_DAYS[-1].day)
                return f"Day {date} · {names[seat]} {verb} {counted(count, 'worker')}"
            case e.ChoseWealth(seat):
                return f"{names[seat]} chose their starting wealth"
            case e.ChoseDays(seat, days):
                return f"{names[seat]} turned the calendar by {counted(days, 'day')}"
    return ""


def _aftermath(events: Sequence[AnyEvent], names: Sequence[str]) -> Iterator[str]:
    rewards = {event.seat: event for event in events if isinstance(event, e.Rewarded)}
    is_over = e.FoodDayCame(FOOD_DAYS[-1].day) in events
    for event in events:
        match event:
            case e.RevealedWealth(seat, tiles):
                yield f"{names[seat]} starts with {wealth_text(tiles)}"
            case e.TookPile(seat, corn) if corn:
                yield f"From the calendar pile: +{corn} corn"
            case e.Restocked(tiles, new_age):
                listed = ", ".join(CONSTRUCTIONS[tile].name for tile in tiles)
                yield f"{'Age 2 begins, with' if new_age else 'New on offer:'} {listed}"
            case e.FoodDayCame():
                yield "Food Day!"
            case e.Fed(seat):
                yield f"{names[seat]} {_meal(event)}; temples: {_reward(rewards[seat])}"
            case e.TookMarker(seat) if not is_over:
                yield f"{names[seat]} is now the start player"
            case e.ChoseDays(seat, days) if days > 1:
                yield f"{names[seat]} turns dark side up"
            case e.FellOff(seat, space):
                yield f"A worker of {names[seat]} fell off {space.title}"
            case e.CalendarTurned() if is_over:
                yield "The gears turn for the last time"
            case e.CalendarTurned(day) if day > FOOD_DAYS[-1].day:
                yield "The gears turn twice, to the last round"
            case e.CalendarTurned(day):
                yield f"The gears turn to day {day}"


def _meal(fed: e.Fed) -> str:
    hunger = f", {counted(fed.unfed, 'worker')} unfed ({signed(fed.vp)} VP)" if fed.unfed else ""
    return f"paid {fed.corn} corn{hunger}"


def _reward(reward: e.Rewarded) -> str:
    if reward.bonus is not None:
        return temple_points_text(reward.vp - reward.bonus, reward.bonus)
    return f"{signed(reward.vp)} VP" if reward.vp else amounts(reward.goods, "+") or "nothing"
