"""Telling what happened, from events."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.game import Result
from engine.language import tr, trn
from engine.phrasing import capitalised, commas
from engine.tikal.components import HEXES
from engine.tikal.events import (
    AnyEvent,
    Bid,
    Camped,
    Deployed,
    Discarded,
    Ended,
    Erupted,
    Guarded,
    Laid,
    Lifted,
    Moved,
    Passed,
    Raised,
    Revealed,
    Scored,
    Swapped,
    Took,
    Won,
)
from engine.tikal.wording.terms import TREASURE_NAMES, figure, tile_text
from engine.wording import Story


def narrate(events: Sequence[AnyEvent], names: Sequence[str]) -> Story:
    told = list(filter(None, _lines(events, names)))
    runs = [(line, len(list(same))) for line, same in groupby(told)]
    lines = [f"{line} ×{count}" if count > 1 else line for line, count in runs]
    scored = [event for event in events if isinstance(event, Scored)]
    return Story(
        _headline(events, names),
        lines,
        milestone=any(event.is_last for event in scored),
        shows_board=bool(scored),
    )


def _lines(events: Sequence[AnyEvent], names: Sequence[str]) -> Iterator[str]:
    """Yield a line for each event. A figure deployed and moved straight on takes one line."""
    ahead = deque(events)
    while ahead:
        match ahead.popleft(), next(iter(ahead), None):
            case Deployed(_, camp, leader), Moved(_, at, start, same) if (start, same) == (
                camp,
                leader,
            ):
                ahead.popleft()
                yield (
                    tr("New leader {place} → {goal}", place=HEXES[camp], goal=HEXES[at])
                    if leader
                    else tr("New worker {place} → {goal}", place=HEXES[camp], goal=HEXES[at])
                )
            case event, _:
                yield _line(event, names)


def _headline(events: Sequence[AnyEvent], names: Sequence[str]) -> str:
    scored = next((event for event in events if isinstance(event, Scored)), None)
    for event in events:
        match event:
            case Ended(seat) if scored:
                return tr(
                    "Scoring · {name} scored {points}",
                    name=names[seat],
                    points=scored.temples + scored.treasures,
                )
            case Ended(seat, round_):
                return tr("Round {round} · {name} explored", round=round_, name=names[seat])
            case Bid(seat, points):
                return tr("Auction · {name} bid {points}", name=names[seat], points=points)
            case Passed(seat):
                return tr("Auction · {name} passed", name=names[seat])
    return ""


def _line(event: AnyEvent, names: Sequence[str]) -> str:
    match event:
        case Laid(_, at, tile):
            return tr("Laid {tile} on {place}", tile=tile_text(tile), place=HEXES[at])
        case Deployed(_, at, leader):
            return (
                tr("New leader at {place}", place=HEXES[at])
                if leader
                else tr("New worker at {place}", place=HEXES[at])
            )
        case Moved(_, at, start, leader):
            return f"{capitalised(figure(leader))} {HEXES[start]} → {HEXES[at]}"
        case Raised(_, at, value):
            return tr("Raised {place} to {value}", place=HEXES[at], value=value)
        case Lifted(_, at, treasure):
            return tr(
                "Lifted a treasure at {place}: {treasure}",
                place=HEXES[at],
                treasure=TREASURE_NAMES[treasure],
            )
        case Swapped(_, given, taken, other):
            return tr(
                "Swapped {given} for {name}'s {taken}",
                given=TREASURE_NAMES[given],
                name=names[other],
                taken=TREASURE_NAMES[taken],
            )
        case Camped(_, at):
            return tr("Built a camp on {place}", place=HEXES[at])
        case Guarded(_, at, leader, dismissed):
            posted = tr(
                "Posted a {figure} as guard on {place}", figure=figure(leader), place=HEXES[at]
            )
            gone = trn("{count} figure left the game", "{count} figures left the game", dismissed)
            return f"{posted}; {gone}" if dismissed else posted
        case Scored(_, temples, treasures, total):
            return tr(
                "Temples {temples}, treasures {treasures}: now on {total}",
                temples=temples,
                treasures=treasures,
                total=total,
            )
        case Revealed(tiles):
            listed = commas(map(tile_text, tiles))
            return (
                tr("On offer: {tiles}", tiles=listed)
                if tiles[1:]
                else tr("Next tile: {tile}", tile=listed)
            )
        case Passed(seat, broke=True):
            return tr("{name} cannot raise, and passes", name=names[seat])
        case Won(seat, 0):
            return tr("{name} plays next, free", name=names[seat])
        case Won(seat, price):
            return tr("{name} plays next, for {price}", name=names[seat], price=price)
        case Took(seat, tile):
            return tr("{name} takes: {tile}", name=names[seat], tile=tile_text(tile))
        case Erupted():
            return tr("The volcano erupts: everyone has a scoring turn")
        case Discarded():
            return tr("That tile fits nowhere, and is discarded")
    return ""


def revealed(events: Sequence[AnyEvent]) -> list[str]:
    tiles = [tile for event in events if isinstance(event, Revealed) for tile in event.tiles]
    lifted = [
        tr(
            "the {treasure} at {place}",
            treasure=TREASURE_NAMES[event.treasure],
            place=HEXES[event.at],
        )
        for event in events
        if isinstance(event, Lifted)
    ]
    return [tr("a tile ({tile})", tile=tile_text(tile)) for tile in tiles] + lifted


def itemised(result: Result, events: Sequence[AnyEvent]) -> Result:
    """Return the result unchanged, since the rules already list points by source."""
    return result
