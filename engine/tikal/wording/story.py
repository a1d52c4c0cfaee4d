"""Telling what happened, from events."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.game import Result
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
from engine.tikal.wording.terms import figure, tile_text
from engine.vocabulary import counted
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
                yield f"New {figure(leader)} {HEXES[camp]} → {HEXES[at]}"
            case event, _:
                yield _line(event, names)


def _headline(events: Sequence[AnyEvent], names: Sequence[str]) -> str:
    scored = next((event for event in events if isinstance(event, Scored)), None)
    for event in events:
        match event:
            case Ended(seat) if scored:
                return f"Scoring · {names[seat]} scored {scored.temples + scored.treasures}"
            case Ended(seat, round_):
                return f"Round {round_} · {names[seat]} explored"
            case Bid(seat, points):
                return f"Auction · {names[seat]} bid {points}"
            case Passed(seat):
                return f"Auction · {names[seat]} passed"
    return ""


def _line(event: AnyEvent, names: Sequence[str]) -> str:
    match event:
        case Laid(_, at, tile):
            return f"Laid {tile_text(tile)} on {HEXES[at]}"
        case Deployed(_, at, leader):
            return f"New {figure(leader)} at {HEXES[at]}"
        case Moved(_, at, start, leader):
            return f"{figure(leader).title()} {HEXES[start]} → {HEXES[at]}"
        case Raised(_, at, value):
            return f"Raised {HEXES[at]} to {value}"
        case Lifted(_, at, treasure):
            return f"Lifted a treasure at {HEXES[at]}: {treasure}"
        case Swapped(_, given, taken, other):
            return f"Swapped {given} for {names[other]}'s {taken}"
        case Camped(_, at):
            return f"Built a camp on {HEXES[at]}"
        case Guarded(_, at, leader, dismissed):
            gone = f"; {counted(dismissed, 'figure')} left the game" if dismissed else ""
            return f"Posted a {figure(leader)} as guard on {HEXES[at]}{gone}"
        case Scored(_, temples, treasures, total):
            return f"Temples {temples}, treasures {treasures}: now on {total}"
        case Revealed(tiles):
            return f"{'On offer' if tiles[1:] else 'Next tile'}: {', '.join(map(tile_text, tiles))}"
        case Passed(seat, broke=True):
            return f"{names[seat]} cannot raise, and passes"
        case Won(seat, price):
            return f"{names[seat]} plays next, {f'for {price}' if price else 'free'}"
        case Took(seat, tile):
            return f"{names[seat]} takes: {tile_text(tile)}"
        case Erupted():
            return "The volcano erupts: everyone has a scoring turn"
        case Discarded():
            return "That tile fits nowhere, and is discarded"
    return ""


def revealed(events: Sequence[AnyEvent]) -> list[str]:
    tiles = [tile for event in events if isinstance(event, Revealed) for tile in event.tiles]
    lifted = [
        f"the {event.treasure} at {HEXES[event.at]}"
        for event in events
        if isinstance(event, Lifted)
    ]
    return [f"a tile ({tile_text(tile)})" for tile in tiles] + lifted


def itemised(result: Result, events: Sequence[AnyEvent]) -> Result:
    """Return the result unchanged, since the rules already list points by source."""
    return result
