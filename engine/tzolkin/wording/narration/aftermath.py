"""Telling what follows a turn by itself: new tiles, a Food Day, the turning of the gears."""

from collections.abc import Iterator, Sequence

from engine.language import tr, trn
from engine.phrasing import commas, labelled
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
                wealth = wealth_text(tiles, Player().under(tribe=tribe))
                if tribe:
                    yield tr(
                        "{name} leads {tribe} and starts with {wealth}",
                        name=names[seat],
                        tribe=tribes.NAMES[tribe],
                        wealth=wealth,
                    )
                else:
                    yield tr("{name} starts with {wealth}", name=names[seat], wealth=wealth)
            case TookPile(seat, corn) if corn:
                yield tr("From the calendar pile: +{corn} corn", corn=corn)
            case Restocked(tiles, new_age):
                listed = commas(TILE_NAMES[tile] for tile in tiles)
                if new_age:
                    yield tr("Age 2 begins, with {buildings}", buildings=listed)
                else:
                    yield tr("New on offer: {buildings}", buildings=listed)
            case FoodDayCame():
                yield tr("Food Day!")
            case Earned(seat, goods, tolled):
                yield tr(
                    "Income for {name}: {gifts}", name=names[seat], gifts=_gifts(goods, tolled)
                )
            case Fed(seat):
                line = tr(
                    "{meal}; temples: {reward}",
                    meal=_meal(event, names[seat]),
                    reward=_reward(rewards[seat]),
                )
                yield line + (
                    "; " + labelled(prophecies.NAMES[scored[seat].prophecy], _score(scored[seat]))
                    if seat in scored
                    else ""
                )
            case ProphecyScored(seat) if seat == min(scored) and not rewards:  # After tolls.
                yield _prophecy_scores(list(scored.values()), names)
            case TookMarker(seat) if not is_over:
                yield tr("{name} is now the start player", name=names[seat])
            case ChoseDays(seat, days) if days > 1:
                yield tr("{name} turns dark side up", name=names[seat])
            case FellOff(seat, space):
                yield tr("A worker of {name} fell off {space}", name=names[seat], space=space.title)
            case CalendarTurned() if is_over:
                yield tr("The gears turn for the last time")
            case CalendarTurned() if is_past_the_end:
                yield tr("The gears turn twice, to the last round")
            case CalendarTurned(day):
                yield tr("The gears turn to day {day}", day=day)
            case ProphecyBegan(prophecy, edition):
                calamity = prophecies.omen(prophecy, EDITIONS[edition]).calamity
                yield tr(
                    "The prophecy of {prophecy} comes true. {calamity}",
                    prophecy=prophecies.NAMES[prophecy],
                    calamity=calamity,
                )
            case QuickTilesShown(tiles):
                listed = "; ".join(quick.action_text(tile, Player()) for tile in tiles)
                yield tr("The quick tiles of Age 2: {listed}", listed=listed)
            case ToppedUp(seat, corn):
                yield tr("{name} gains {corn} corn to begin the turn", name=names[seat], corn=corn)


def _meal(fed: Fed, name: str) -> str:
    if fed.unfed:
        return trn(
            "{name} paid {corn} corn, {count} worker unfed ({vp} VP)",
            "{name} paid {corn} corn, {count} workers unfed ({vp} VP)",
            fed.unfed,
            name=name,
            corn=fed.corn,
            vp=signed(fed.vp),
        )
    return tr("{name} paid {corn} corn", name=name, corn=fed.corn)


def _gifts(goods: Goods, tolled: Goods | None) -> str:
    parts = [
        amounts(goods, "+"),
        tr("{amounts} for a toll", amounts=amounts(tolled)) if tolled else "",
    ]
    return commas(filter(None, parts)) or tr("nothing")


def _reward(reward: Rewarded) -> str:
    if reward.bonus is not None:
        return temple_points_text(reward.vp - reward.bonus, reward.bonus)
    return tr("{vp} VP", vp=signed(reward.vp)) if reward.vp else _gifts(reward.goods, reward.tolled)


def _score(scored: ProphecyScored) -> str:
    return tr(
        "{vp} VP for {span}", vp=prophecies.signed_points(scored.vp), span=points(scored.count)
    )


def _prophecy_scores(scored: Sequence[ProphecyScored], names: Sequence[str]) -> str:
    scores = commas(f"{names[event.seat]} {_score(event)}" for event in scored)
    return tr(
        "{prophecy} is scored: {scores}",
        prophecy=prophecies.NAMES[scored[0].prophecy],
        scores=scores,
    )
