"""Telling what happened, from events."""

from collections.abc import Sequence

from engine.game import Result
from engine.language import tr, trn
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
from engine.wording import Story


def narrate(events: Sequence[AnyEvent], names: Sequence[str]) -> Story:
    headline = ""
    for event in events:
        if isinstance(event, Ended):
            when = tr("Last guesses") if event.is_last else tr("Round {round}", round=event.round)
            headline = f"{when} · {_deed(events[0], names[event.seat])}"
    lines = [line for event in events if (line := _line(event, names))]
    is_ending = any(isinstance(event, LastGuesses) for event in events)
    found = [_line(event, names) for event in events if isinstance(event, Discovered | Guessed)]
    return Story(headline, lines, milestone=is_ending, shows_board=is_ending, found=found)


def _deed(first: AnyEvent, name: str) -> str:
    match first:
        case Moved():
            return tr("{name} explored", name=name)
        case Guessed():
            return tr("{name} divined", name=name)
    return tr("{name} passed", name=name)


def _line(event: AnyEvent, names: Sequence[str]) -> str:
    match event:
        case Moved(_, start, cell):
            return tr(
                "Pawn {start} → {cell}", start=start or tr("from stock"), cell=cell or tr("stock")
            )
        case Discovered(_, cell, terrain, points):
            return tr(
                "{cell} is {terrain}: +{points}",
                cell=cell,
                terrain=TERRAINS[terrain],
                points=points,
            )
        case Guessed(_, cell, guess, crop):
            verdict = (
                tr("right, +{crop}", crop=crop)
                if guess == crop
                else tr("not {guess}, so −{crop}", guess=guess, crop=crop)
            )
            return tr(
                "{cell} grows {crop} ({value}): {verdict}",
                cell=cell,
                crop=CROPS[crop],
                value=crop,
                verdict=verdict,
            )
        case Offered(seat, tokens, points):
            return trn(
                "{name} offered {count} token: +{points}",
                "{name} offered {count} tokens: +{points}",
                tokens,
                name=names[seat],
                points=points,
            )
        case LastGuesses():
            return tr("All the terrain is known. The last guesses begin.")
        case WentOut(seat):
            return tr("{name} is out", name=names[seat])
    return ""


def revealed(events: Sequence[AnyEvent]) -> list[str]:
    return [event.cell for event in events if isinstance(event, Discovered | Guessed)]


def itemised(result: Result, events: Sequence[AnyEvent]) -> Result:
    """Return the result unchanged, since the rules already list points by source."""
    return result
