"""Steps as things to tap. Their words come from taking them in an imagined game."""

from collections.abc import Sequence
from random import Random

from engine.language import mark, tr, trn
from engine.phrasing import capitalised, commas, labelled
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
from engine.tikal.wording.terms import TREASURE_NAMES, figure, place_text, tile_text
from engine.wording import COLOURS, Choice

NO_UNDOING = mark("It is revealed, so there is no undoing this")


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
        detail = tr("You would score {gain}", gain=f"{gain:+}".replace("-", "−"))
    return Choice(
        tr("{label} · {cost} AP", label=label, cost=position.points - after.points),
        ", ".join(steps),
        detail=detail,
    )


def choice(position: Position, step: str) -> Choice:
    (after, event), detail = _after(position, [step]), ""
    match event:
        case Deployed(_, at, leader):
            label = tr("{figure} to {place}", figure=capitalised(figure(leader)), place=HEXES[at])
        case Moved(_, at):
            label = place_text(position, at)
        case Raised(_, at, value):
            label = tr("Raise {place} to {value}", place=HEXES[at], value=value)
        case Lifted(_, at):
            label, detail = tr("Lift at {place}", place=HEXES[at]), tr(NO_UNDOING)
        case Camped(_, at):
            label = tr("Camp on {place}", place=place_text(position, at))
        case Guarded(_, at, leader):
            label, detail = (
                tr("Guard {place} with a {figure}", place=HEXES[at], figure=figure(leader)),
                _loss(position, event),
            )
        case Swapped(_, given, taken, other):
            label = tr(
                "Your {given} for {colour}'s {taken}",
                given=TREASURE_NAMES[given],
                colour=tr(COLOURS[other]),
                taken=TREASURE_NAMES[taken],
            )
        case Laid(_, at):
            ways = paths.borders(paths.layout(after), at, after.at(at).stones)
            label = commas(
                tr("{place} for {cost}", place=HEXES[other], cost=cost)
                for other, cost in ways.items()
            )
            facing = parse(step).facing
            return Choice(labelled(facing, label) if facing else HEXES[at], step)
        case Took(_, tile):
            return Choice(labelled(parse(step).number, tile_text(tile)), step)
        case _:
            return bid_choice(step)
    return priced(label, position, [step], detail)


def bid_choice(step: str) -> Choice:
    if step == "pass":
        return Choice(tr("Pass"), step)
    return Choice(tr("Bid {points}", points=parse(step).number), step)


def choices(position: Position, steps: Sequence[str]) -> list[Choice]:
    return [choice(position, step) for step in steps]


def _loss(position: Position, guarded: Guarded) -> str:
    workers = position.at(guarded.at).workers[guarded.seat]
    if not guarded.leader:
        workers -= 1  # One of them is the guard.
    if guarded.dismissed > workers:
        if workers:
            return trn(
                "Your leader and {count} worker will leave the game",
                "Your leader and {count} workers will leave the game",
                workers,
            )
        return tr("Your leader will leave the game")
    return (
        trn(
            "{count} worker of yours will leave the game",
            "{count} workers of yours will leave the game",
            workers,
        )
        if workers
        else ""
    )
