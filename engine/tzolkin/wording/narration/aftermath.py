"""Telling what follows a turn by itself: new tiles, a Food Day, the turning of the gears."""

from collections.abc import Iterator, Sequence

from engine.tzolkin.expansion.editions import EDITIONS
from engine.tzolkin.model.components import FOOD_DAYS
from engine.tzolkin.model.events import (
    AnyEvent,
    CalendarTurned,
    ChoseDays,
    Earned,
    Fed,
    FellOff,
    FoodDayCame,
    ProphecyBegan,
    ProphecyScored,
    QuickTilesShown,
    Restocked,
    RevealedWealth,
    Rewarded,
    TookMarker,
    TookPile,
    ToppedUp,
)
from engine.tzolkin.model.pieces import Goods
from engine.tzolkin.model.state import Player
from engine.tzolkin.wording.glossary import prophecies, quick, tribes
from engine.tzolkin.wording.glossary.terms import TILE_NAMES, amounts, signed, temple_points_text
from engine.tzolkin.wording.glossary.tiles import wealth_text
from engine.vocabulary import counted
from engine.wording import points


def aftermath(events: Sequence[AnyEvent], names: Sequence[str]) -> Iterator[str]:
    rewards = {event.seat: event for event in events if isinstance(event, Rewarded)}
    is_past_the_end = any(
        isinstance(event, CalendarTurned) and event.day > FOOD_DAYS[-1].day for event in events
    )
    is_over = is_past_the_end and bool(rewards)
    # Keyed by seat, since a plan reports only its own seat's events.
    scored = {event.seat: event for event in events if isinstance(event, ProphecyScored)}
    for event in events:
        match event:
            case RevealedWealth(seat, tiles, tribe):
                leads = f" leads {tribes.NAMES[tribe]} and" if tribe else ""
                wealth = wealth_text(tiles, Player().under(tribe=tribe))
                yield f"{names[seat]}{leads} starts with {wealth}"
            case TookPile(seat, corn) if corn:
                yield f"From the calendar pile: +{corn} corn"
            case Restocked(tiles, new_age):
                listed = ", ".join(TILE_NAMES[tile] for tile in tiles)
                yield f"{'Age 2 begins, with' if new_age else 'New on offer:'} {listed}"
            case FoodDayCame():
                yield "Food Day!"
            case Earned(seat, goods, tolled):
                yield f"Income for {names[seat]}: {_gifts(goods, tolled)}"
            case Fed(seat):
                line = f"{names[seat]} {_meal(event)}; temples: {_reward(rewards[seat])}"
                yield line + (
                    f"; {prophecies.NAMES[scored[seat].prophecy]}: {_score(scored[seat])}"
                    if seat in scored
                    else ""
                )
            case ProphecyScored(seat) if seat == min(scored) and not rewards:  # After tolls.
                yield _prophecy_scores(list(scored.values()), names)
            case TookMarker(seat) if not is_over:
                yield f"{names[seat]} is now the start player"
            case ChoseDays(seat, days) if days > 1:
                yield f"{names[seat]} turns dark side up"
            case FellOff(seat, space):
                yield f"A worker of {names[seat]} fell off {space.title}"
            case CalendarTurned() if is_over:
                yield "The gears turn for the last time"
            case CalendarTurned() if is_past_the_end:
                yield "The gears turn twice, to the last round"
            case CalendarTurned(day):
                yield f"The gears turn to day {day}"
            case ProphecyBegan(prophecy, edition):
                calamity = prophecies.omen(prophecy, EDITIONS[edition]).calamity
                yield f"The prophecy of {prophecies.NAMES[prophecy]} comes true. {calamity}"
            case QuickTilesShown(tiles):
                listed = "; ".join(quick.action_text(tile, Player()) for tile in tiles)
                yield f"The quick tiles of Age 2: {listed}"
            case ToppedUp(seat, corn):
                yield f"{names[seat]} gains {corn} corn to begin the turn"


def _meal(fed: Fed) -> str:
    hunger = f", {counted(fed.unfed, 'worker')} unfed ({signed(fed.vp)} VP)" if fed.unfed else ""
    return f"paid {fed.corn} corn{hunger}"


def _gifts(goods: Goods, tolled: Goods | None) -> str:
    parts = [amounts(goods, "+"), f"{amounts(tolled)} for a toll" if tolled else ""]
    return ", ".join(filter(None, parts)) or "nothing"


def _reward(reward: Rewarded) -> str:
    if reward.bonus is not None:
        return temple_points_text(reward.vp - reward.bonus, reward.bonus)
    return f"{signed(reward.vp)} VP" if reward.vp else _gifts(reward.goods, reward.tolled)


def _score(scored: ProphecyScored) -> str:
    return f"{prophecies.signed_points(scored.vp)} VP for {points(scored.count)}"


def _prophecy_scores(scored: Sequence[ProphecyScored], names: Sequence[str]) -> str:
    scores = ", ".join(f"{names[event.seat]} {_score(event)}" for event in scored)
    return f"{prophecies.NAMES[scored[0].prophecy]} is scored: {scores}"
