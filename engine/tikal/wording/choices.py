"""Steps as things to tap. Their words come from taking them in an imagined game."""

from collections.abc import Sequence
from random import Random

from engine.tikal import paths, rules, scoring
from engine.tikal.components import HEXES
from engine.tikal.events import (
    AnyEvent,
    Camped,
    Deployed,
    Guarded,
    Laid,
    Lifted,
    Moved,
    Raised,
    Swapped,
    Took,
)
from engine.tikal.state import Position, View
from engine.tikal.steps import parse, with_verb
from engine.tikal.wording.terms import figure, place_text, tile_text
from engine.vocabulary import counted
from engine.wording import COLOURS, Choice

NO_UNDOING = "It is revealed, so there is no undoing this"


def legal(position: Position, *verbs: str) -> list[str]:
    """List the legal steps that have one of these verbs."""
    return with_verb(rules.answers(position), *verbs)


def _after(position: Position, steps: Sequence[str]) -> tuple[Position, AnyEvent]:
    state = rules.imagine(View(position), Random(0))
    for step in steps:
        state, events = rules.apply(state, position.seat, step)
    return state.position, events[0]


def priced(label: str, position: Position, steps: Sequence[str], detail: str = "") -> Choice:
    """Build a choice whose label shows its cost in action points.

    Unless `detail` is given, the detail says how the steps would change the next scoring.
    """
    after, seat = _after(position, steps)[0], position.seat
    gain = scoring.would_score(after, seat) - scoring.would_score(position, seat)
    if gain and not detail:
        detail = f"You would score {gain:+}".replace("-", "−")
    return Choice(f"{label} · {position.points - after.points} AP", ", ".join(steps), detail=detail)


def choice(position: Position, step: str) -> Choice:
    (after, event), detail = _after(position, [step]), ""
    match event:
        case Deployed(_, at, leader):
            label = f"{figure(leader).title()} to {HEXES[at]}"
        case Moved(_, at):
            label = place_text(position, at)
        case Raised(_, at, value):
            label = f"Raise {HEXES[at]} to {value}"
        case Lifted(_, at):
            label, detail = f"Lift at {HEXES[at]}", NO_UNDOING
        case Camped(_, at):
            label = f"Camp on {place_text(position, at)}"
        case Guarded(_, at, leader):
            label, detail = f"Guard {HEXES[at]} with a {figure(leader)}", _loss(position, event)
        case Swapped(_, given, taken, other):
            label = f"Your {given} for {COLOURS[other]}'s {taken}"
        case Laid(_, at):
            ways = paths.borders(paths.layout(after), at, after.at(at).stones)
            label = ", ".join(f"{HEXES[other]} for {cost}" for other, cost in ways.items())
            facing = parse(step).facing
            return Choice(f"{facing}: {label}" if facing else HEXES[at], step)
        case Took(_, tile):
            return Choice(f"{parse(step).number}: {tile_text(tile)}", step)
        case _:
            return Choice(step.capitalize(), step)
    return priced(label, position, [step], detail)


def choices(position: Position, steps: Sequence[str]) -> list[Choice]:
    return [choice(position, step) for step in steps]


def _loss(position: Position, guarded: Guarded) -> str:
    workers = position.at(guarded.at).workers[guarded.seat] - (not guarded.leader)
    if guarded.dismissed > workers:
        if workers:
            return f"Your leader and {counted(workers, 'worker')} will leave the game"
        return "Your leader will leave the game"
    return f"{counted(workers, 'worker')} of yours will leave the game" if workers else ""
