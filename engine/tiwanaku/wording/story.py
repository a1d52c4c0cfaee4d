"""Telling what happened, from events."""

from collections.abc import Sequence

from engine.game import Result
from engine.tiwanaku.components import CROPS, TERRAINS
from engine.tiwanaku.events import (
    AnyEvent,
    Discovered,
    Ended,
    Guessed,
    LastGuesses,
    Moved,
    Offered,
    WentOut,
)
from engine.vocabulary import counted
from engine.wording import Story


def narrate(events: Sequence[AnyEvent], names: Sequence[str]) -> Story:
    headline = ""
    for event in events:
        if isinstance(event, Ended):
            deed = {Moved: "explored", Guessed: "divined"}.get(type(events[0]), "passed")
            when = "Last guesses" if event.is_last else f"Round {event.round}"
            headline = f"{when} · {names[event.seat]} {deed}"
    lines = [line for event in events if (line := _line(event, names))]
    is_ending = any(isinstance(event, LastGuesses) for event in events)
    found = [_line(event, names) for event in events if isinstance(event, Discovered | Guessed)]
    return Story(headline, lines, milestone=is_ending, shows_board=is_ending, found=found)


def _line(event: AnyEvent, names: Sequence[str]) -> str:
    match event:
        case Moved(_, start, cell):
            return f"Pawn {start or 'from stock'} → {cell or 'stock'}"
        case Discovered(_, cell, terrain, points):
            return f"{cell} is {TERRAINS[terrain]}: +{points}"
        case Guessed(_, cell, guess, crop):
            verdict = f"right, +{crop}" if guess == crop else f"not {guess}, so −{crop}"
            return f"{cell} grows {CROPS[crop]} ({crop}): {verdict}"
        case Offered(seat, tokens, points):
            return f"{names[seat]} offered {counted(tokens, 'token')}: +{points}"
        case LastGuesses():
            return "All the terrain is known. The last guesses begin."
        case WentOut(seat):
            return f"{names[seat]} is out"
    return ""


def revealed(events: Sequence[AnyEvent]) -> list[str]:
    return [event.cell for event in events if isinstance(event, Discovered | Guessed)]


def itemised(result: Result, events: Sequence[AnyEvent]) -> Result:
    """Return the result unchanged, since the rules already list points by source."""
    return result
